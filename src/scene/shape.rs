//! Shapes. A [`Shape`] has a size but no position or colour, so one coverage mask serves all its uses.

use super::{Point, Rect};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, Hash, Hasher};
use std::rc::Rc;
use std::sync::LazyLock;

/// Paths are stored in sixteenths of a pixel, which makes them exact to compare and to hash.
const GRAIN: f32 = 16.0;

/// How far along its tangents a cubic's handles lie when it stands in for a quarter circle.
const KAPPA: f32 = 0.552_284_8;

/// One step of an outline, over any kind of point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Segment<P> {
    /// Begins a contour.
    Move(P),
    /// A straight line to the point.
    Line(P),
    /// A cubic curve by two handles to the last point.
    Curve(P, P, P),
    /// Joins the contour to its beginning.
    Close,
}

impl<P: Copy> Segment<P> {
    pub(crate) fn map<Q>(self, mut convert: impl FnMut(P) -> Q) -> Segment<Q> {
        match self {
            Self::Move(to) => Segment::Move(convert(to)),
            Self::Line(to) => Segment::Line(convert(to)),
            Self::Curve(a, b, to) => Segment::Curve(convert(a), convert(b), convert(to)),
            Self::Close => Segment::Close,
        }
    }
}

pub type Xy = (f32, f32);

#[derive(Debug, PartialEq, Eq)]
pub struct Path {
    digest: u64,
    hull: Rect,
    segments: Vec<Segment<Point>>,
}

impl Hash for Path {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.digest);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Rect { w: i32, h: i32 },
    RoundRect { w: i32, h: i32, radius: i32 },
    Ellipse { w: i32, h: i32 },
    Path(Rc<Path>),
}

/// A path is stroked along its middle with round ends. Every other shape is stroked just inside its edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    Fill,
    Stroke { quarters: u16 },
}

impl Style {
    pub fn stroke(width: f32) -> Self {
        Self::Stroke {
            quarters: (width * 4.0).round().max(1.0) as u16,
        }
    }

    pub fn width(self) -> Option<f32> {
        match self {
            Self::Fill => None,
            Self::Stroke { quarters } => Some(f32::from(quarters) / 4.0),
        }
    }
}

impl Shape {
    pub fn bytes(&self) -> usize {
        match self {
            Self::Path(path) => size_of_val(&*path.segments),
            _ => 0,
        }
    }

    /// A box that holds all the paint, relative to the shape's position.
    pub fn bounds(&self, style: Style) -> Rect {
        match (self, style) {
            (&Self::Rect { w, h } | &Self::RoundRect { w, h, .. } | &Self::Ellipse { w, h }, _) => {
                Rect::new(0, 0, w, h)
            }
            (Self::Path(path), Style::Fill) => path.hull,
            (Self::Path(path), Style::Stroke { quarters }) => {
                path.hull.inset(-i32::from(quarters.div_ceil(8)))
            }
        }
    }

    /// What is painted, and hit. The stroke of a box or an ellipse is a filled ring, which is exact and cheap.
    pub fn outline(&self, style: Style) -> Outline {
        let (w, h, radii) = match *self {
            Self::Rect { w, h } => (w, h, (0.0, 0.0)),
            Self::RoundRect { w, h, radius } => (w, h, (radius as f32, radius as f32)),
            Self::Ellipse { w, h } => (w, h, (w as f32 / 2.0, h as f32 / 2.0)),
            Self::Path(ref path) => {
                let in_pixels = |point: Point| (point.x as f32 / GRAIN, point.y as f32 / GRAIN);
                let segments = path
                    .segments
                    .iter()
                    .map(|segment| segment.map(in_pixels))
                    .collect();
                return Outline {
                    segments,
                    stroke_width: style.width(),
                };
            }
        };
        let mut segments = rounded(w, h, radii, 0.0);
        if let Some(width) = style.width() {
            // Mirroring the inner contour reverses it, which makes it a hole.
            let mirror = |(x, y): Xy| (w as f32 - x, y);
            segments.extend(
                rounded(w, h, radii, width)
                    .iter()
                    .map(|segment| segment.map(mirror)),
            );
        }
        Outline {
            segments,
            stroke_width: None,
        }
    }
}

/// A line to be filled by the non-zero rule, or stroked if it has a width.
pub struct Outline {
    pub segments: Vec<Segment<Xy>>,
    pub stroke_width: Option<f32>,
}

fn rounded(w: i32, h: i32, radii: Xy, inset: f32) -> Vec<Segment<Xy>> {
    let inset = inset.min(w.min(h) as f32 / 2.0);
    let (left, top, right, bottom) = (inset, inset, w as f32 - inset, h as f32 - inset);
    let rx = (radii.0.min(w as f32 / 2.0) - inset).max(0.0);
    let ry = (radii.1.min(h as f32 / 2.0) - inset).max(0.0);
    let corners = [
        ((right - rx, top), (right, top), (right, top + ry)),
        ((right, bottom - ry), (right, bottom), (right - rx, bottom)),
        ((left + rx, bottom), (left, bottom), (left, bottom - ry)),
        ((left, top + ry), (left, top), (left + rx, top)),
    ];
    let mut segments = vec![Segment::Move((left + rx, top))];
    for (from, corner, to) in corners {
        let handle = |end: Xy| {
            (
                end.0 + (corner.0 - end.0) * KAPPA,
                end.1 + (corner.1 - end.1) * KAPPA,
            )
        };
        segments.push(Segment::Line(from));
        if from != to {
            segments.push(Segment::Curve(handle(from), handle(to), to));
        }
    }
    segments.push(Segment::Close);
    segments
}

/// A shape with a place.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub at: Point,
    pub shape: Shape,
}

impl Figure {
    pub fn rect(area: Rect) -> Self {
        Self {
            at: area.origin(),
            shape: Shape::Rect {
                w: area.w,
                h: area.h,
            },
        }
    }

    pub fn round(area: Rect, radius: i32) -> Self {
        Self {
            at: area.origin(),
            shape: Shape::RoundRect {
                w: area.w,
                h: area.h,
                radius,
            },
        }
    }

    pub fn ellipse(area: Rect) -> Self {
        Self {
            at: area.origin(),
            shape: Shape::Ellipse {
                w: area.w,
                h: area.h,
            },
        }
    }

    pub fn circle(centre: Point, radius: i32) -> Self {
        Self::ellipse(Rect::around(centre, 2 * radius, 2 * radius))
    }

    pub fn moved(&self, offset: Point) -> Self {
        Self {
            at: self.at + offset,
            shape: self.shape.clone(),
        }
    }

    pub fn line(from: Point, to: Point) -> Self {
        Self::through(&[from, to])
    }

    /// An open line through whole-pixel points.
    pub fn through(points: &[Point]) -> Self {
        let first = points.first().copied().unwrap_or_default();
        let offsets = points
            .iter()
            .map(|&point| ((point.x - first.x) as f32, (point.y - first.y) as f32));
        Pen::new().through(offsets).at(first)
    }

    /// A closed outline whose corners are offsets from `at`, multiplied by `scale`.
    pub fn polygon(at: Point, scale: f32, corners: &[Xy]) -> Self {
        Pen::scaled(scale)
            .through(corners.iter().copied())
            .close()
            .at(at)
    }

    /// An open line whose corners are offsets from `at`, multiplied by `scale`.
    pub fn polyline(at: Point, scale: f32, corners: &[Xy]) -> Self {
        Pen::scaled(scale).through(corners.iter().copied()).at(at)
    }

    pub fn star(centre: Point, radius: f32) -> Self {
        static CORNERS: LazyLock<[Xy; 10]> = LazyLock::new(|| {
            std::array::from_fn(|index| polar([1.0, 0.48][index % 2], index as f32 * 36.0 - 90.0))
        });
        Self::polygon(centre, radius, &*CORNERS)
    }
}

/// The offset `radius` away at `degrees` clockwise from the right.
pub fn polar(radius: f32, degrees: f32) -> Xy {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    (radius * cos, radius * sin)
}

const MOST_KNOWN_PATHS: usize = 2048;
const LONGEST_KNOWN_PATH: usize = 64;

thread_local! {
    /// Most paths are drawn again in the next frame. Sharing them saves allocating and comparing each one.
    static KNOWN_PATHS: RefCell<FxHashMap<u64, Rc<Path>>> = RefCell::default();
    static SPARE_SEGMENTS: Cell<Vec<Segment<Point>>> = Cell::default();
}

#[inline]
fn in_grains(segment: Segment<Xy>, scale: f32) -> Segment<Point> {
    let fixed = |value: f32| (value * scale + 0.5f32.copysign(value)) as i32;
    segment.map(|(x, y)| Point::new(fixed(x), fixed(y)))
}

/// Builds a path.
pub struct Pen {
    scale: f32,
    segments: Vec<Segment<Point>>,
}

impl Pen {
    pub fn new() -> Self {
        Self::scaled(1.0)
    }

    pub fn scaled(scale: f32) -> Self {
        Self {
            scale: scale * GRAIN,
            segments: SPARE_SEGMENTS.take(),
        }
    }

    #[inline]
    fn with(mut self, segment: Segment<Xy>) -> Self {
        self.segments.push(in_grains(segment, self.scale));
        self
    }

    #[inline]
    pub fn start(self, at: Xy) -> Self {
        self.with(Segment::Move(at))
    }

    /// A straight line, or the beginning of a contour if none is open.
    #[inline]
    pub fn line(self, to: Xy) -> Self {
        match self.segments.last() {
            None | Some(Segment::Close) => self.start(to),
            Some(_) => self.with(Segment::Line(to)),
        }
    }

    pub fn curve(self, first_handle: Xy, second_handle: Xy, to: Xy) -> Self {
        self.with(Segment::Curve(first_handle, second_handle, to))
    }

    pub fn along(mut self, segments: impl IntoIterator<Item = Segment<Xy>>) -> Self {
        let scale = self.scale;
        self.segments.extend(
            segments
                .into_iter()
                .map(|segment| in_grains(segment, scale)),
        );
        self
    }

    /// A new contour through the points.
    pub fn through(self, points: impl IntoIterator<Item = Xy>) -> Self {
        let mut points = points.into_iter();
        match points.next() {
            Some(first) => points.fold(self.start(first), Self::line),
            None => self,
        }
    }

    /// A line to the arc's beginning, then the arc. Angles are in degrees clockwise from the right.
    pub fn arc(self, centre: Xy, radius: f32, from: f32, to: f32) -> Self {
        let pieces = ((to - from).abs() / 90.0).ceil().max(1.0);
        let sweep = (to - from) / pieces;
        let reach = 4.0 / 3.0 * libm::tanf(sweep.to_radians() / 4.0);
        let on_arc = |degrees: f32, lean: f32| {
            let (x, y) = polar(radius, degrees);
            (centre.0 + x - y * lean, centre.1 + y + x * lean)
        };
        (0..pieces as i32).fold(self.line(on_arc(from, 0.0)), |pen, piece| {
            let begin = from + sweep * piece as f32;
            pen.curve(
                on_arc(begin, reach),
                on_arc(begin + sweep, -reach),
                on_arc(begin + sweep, 0.0),
            )
        })
    }

    pub fn close(self) -> Self {
        self.with(Segment::Close)
    }

    pub fn at(mut self, at: Point) -> Figure {
        let digest = FxBuildHasher.hash_one(&self.segments);
        let path = KNOWN_PATHS.with_borrow_mut(|known| {
            if let Some(path) = known
                .get(&digest)
                .filter(|path| path.segments == self.segments)
            {
                return Rc::clone(path);
            }
            let path = Rc::new(Path {
                digest,
                hull: self.hull(),
                segments: self.segments.clone(),
            });
            if known.len() >= MOST_KNOWN_PATHS {
                known.clear();
            }
            if path.segments.len() <= LONGEST_KNOWN_PATH {
                known.insert(digest, Rc::clone(&path));
            }
            path
        });
        self.segments.clear();
        SPARE_SEGMENTS.set(self.segments);
        Figure {
            at,
            shape: Shape::Path(path),
        }
    }

    fn hull(&self) -> Rect {
        let (mut low, mut high) = (
            Point::new(i32::MAX, i32::MAX),
            Point::new(i32::MIN, i32::MIN),
        );
        for segment in &self.segments {
            segment.map(|point| {
                low = Point::new(low.x.min(point.x), low.y.min(point.y));
                high = Point::new(high.x.max(point.x), high.y.max(point.y));
            });
        }
        let pixel = |value: i32| value.div_euclid(GRAIN as i32);
        let (left, top) = (pixel(low.x), pixel(low.y));
        Rect::new(
            left,
            top,
            (pixel(high.x) + 1 - left).max(0),
            (pixel(high.y) + 1 - top).max(0),
        )
    }
}
