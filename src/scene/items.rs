//! The Scene: a flat list of things to paint, back to front. Hit testing walks the same list front to back.

use super::backdrop::Backdrop;
use super::scrolled::{Scroller, gathered};
use super::shape::{Shape, Style};
use super::speech::Speech;
use super::target::Handling;
use super::text::{self, Line};
use super::{Color, FRAME, Figure, Picture, Point, Rect, Target, TextStyle, hit};
use std::cell::Cell;
use std::rc::Rc;

const MOST_SPARE_ITEMS: usize = 8192;

#[derive(Clone, Debug, PartialEq)]
pub enum Drawing {
    Shape {
        shape: Shape,
        style: Style,
        color: Color,
    },
    /// Opaque, from top to bottom.
    Gradient {
        w: i32,
        h: i32,
        top: Color,
        bottom: Color,
    },
    /// Placed by the left end of its baseline.
    Text {
        line: Rc<Line>,
        color: Color,
        /// The box that it must stay inside.
        room: Rect,
        /// A word of it was too long for a line.
        is_cut: bool,
    },
    Image {
        picture: Rc<Picture>,
        source: Rect,
    },
    Backdrop(Rc<Backdrop>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub at: Point,
    pub drawing: Drawing,
    pub clip: Rect,
    /// Clicks pass through an item that has none, so a label never hides its button.
    pub target: Option<Target>,
}

impl Item {
    pub fn target(&mut self, action: impl Into<Target>) {
        self.target = Some(action.into());
    }

    /// The item's box before clipping.
    pub fn bounds(&self) -> Rect {
        let local = match &self.drawing {
            Drawing::Shape { shape, style, .. } => shape.bounds(*style),
            Drawing::Gradient { w, h, .. } => Rect::new(0, 0, *w, *h),
            Drawing::Text { line, .. } => line.bounds,
            Drawing::Image { source, .. } => Rect::new(0, 0, source.w, source.h),
            Drawing::Backdrop(backdrop) => backdrop.area,
        };
        local.shifted(self.at.x, self.at.y)
    }

    /// The same item moved by `offset`, and shown only inside `clip`.
    pub(crate) fn moved(&self, offset: Point, clip: Rect) -> Option<Self> {
        let clip = self.clip.shifted(offset.x, offset.y).intersection(clip);
        (!clip.is_empty()).then(|| Self {
            at: self.at + offset,
            clip,
            ..self.clone()
        })
    }

    pub(crate) fn covers(&self, point: Point) -> bool {
        self.clip.contains(point)
            && match &self.drawing {
                Drawing::Shape { shape, style, .. } => hit::covers(shape, *style, point - self.at),
                _ => self.bounds().contains(point),
            }
    }
}

/// Everything on one screen, in painting order.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub(crate) area: Rect,
    pub(crate) items: Vec<Item>,
    /// What Enter presses while nothing has the focus.
    pub(crate) default_target: Option<Target>,
    /// The page button that would lead round the end of a list. A swipe stops there.
    pub(crate) wrapping_turn: Option<Target>,
    /// Where a notice hides least, if that is not the usual place.
    pub(crate) notice_top: Option<i32>,
    pub(crate) scrollers: Vec<Scroller>,
    handlings: Vec<(Target, Handling)>,
    /// The box of the text that is drawn next.
    pub(super) room: Rect,
    pub(super) speech: Speech,
    clip: Rect,
}

thread_local! {
    /// The last Scene's list, emptied. Freeing so large a block in every frame slows the allocator down.
    static SPARE_ITEMS: Cell<Vec<Item>> = Cell::default();
}

impl Drop for Scene {
    fn drop(&mut self) {
        if self.items.capacity() <= MOST_SPARE_ITEMS {
            self.items.clear();
            let _ = SPARE_ITEMS.try_with(|spare| spare.set(std::mem::take(&mut self.items)));
        }
    }
}

impl Scene {
    /// The name of the topmost target under a pixel.
    pub fn target_at(&self, point: Point) -> Option<String> {
        self.hit(point).map(|target| target.to_string())
    }

    /// Adds everything in `other` on top, moved by `offset`.
    pub fn overlay(&mut self, other: &Self, offset: Point) {
        let offset = Point::new(
            offset.x.clamp(-1 << 20, 1 << 20),
            offset.y.clamp(-1 << 20, 1 << 20),
        );
        let moved = other
            .items
            .iter()
            .filter_map(|item| item.moved(offset, self.clip));
        self.items.extend(moved);
    }

    pub(crate) fn new() -> Self {
        Self::sized(FRAME.w, FRAME.h)
    }

    pub(crate) fn sized(w: i32, h: i32) -> Self {
        let area = Rect::new(0, 0, w, h);
        Self {
            area,
            items: SPARE_ITEMS.take(),
            default_target: None,
            wrapping_turn: None,
            notice_top: None,
            scrollers: Vec::new(),
            handlings: Vec::new(),
            room: area,
            speech: None,
            clip: area,
        }
    }

    #[inline]
    pub(super) fn push(&mut self, at: Point, drawing: Drawing) -> &mut Item {
        let index = self.items.len();
        self.items.push(Item {
            at,
            drawing,
            clip: self.clip,
            target: None,
        });
        &mut self.items[index]
    }

    pub(crate) fn fill(&mut self, figure: Figure, color: Color) -> &mut Item {
        self.push(
            figure.at,
            Drawing::Shape {
                shape: figure.shape,
                style: Style::Fill,
                color,
            },
        )
    }

    pub(crate) fn stroke(&mut self, figure: Figure, width: f32, color: Color) -> &mut Item {
        self.push(
            figure.at,
            Drawing::Shape {
                shape: figure.shape,
                style: Style::stroke(width),
                color,
            },
        )
    }

    pub(crate) fn rect(&mut self, area: Rect, color: Color) -> &mut Item {
        self.fill(Figure::rect(area), color)
    }

    pub(crate) fn round(&mut self, area: Rect, radius: i32, color: Color) -> &mut Item {
        self.fill(Figure::round(area, radius), color)
    }

    pub(crate) fn ellipse(&mut self, area: Rect, color: Color) -> &mut Item {
        self.fill(Figure::ellipse(area), color)
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: i32, color: Color) -> &mut Item {
        self.fill(Figure::circle(centre, radius), color)
    }

    pub(crate) fn line(&mut self, from: Point, to: Point, width: f32, color: Color) -> &mut Item {
        self.stroke(Figure::line(from, to), width, color)
    }

    pub(crate) fn gradient(&mut self, area: Rect, top: Color, bottom: Color) -> &mut Item {
        self.push(
            area.origin(),
            Drawing::Gradient {
                w: area.w,
                h: area.h,
                top,
                bottom,
            },
        )
    }

    pub(crate) fn image(&mut self, at: Point, picture: &Rc<Picture>, source: Rect) -> &mut Item {
        self.push(
            at,
            Drawing::Image {
                picture: Rc::clone(picture),
                source: source.intersection(picture.area()),
            },
        )
    }

    /// One line of text among artwork, with the middle of its capitals at `at.y`. Returns its box.
    pub(crate) fn text(&mut self, text: &str, at: Point, style: TextStyle) -> Rect {
        let area = self.line_of_text(text::layout(text, style.face, style.size), at, style, false);
        if self.is_spoken() && area.overlaps(self.clip) {
            self.say_line(style.face, area, text);
        }
        area
    }

    /// One line of text with the left end of its baseline at `origin`.
    pub(crate) fn text_on_baseline(&mut self, text: &str, origin: Point, style: TextStyle) {
        let line = text::layout(text, style.face, style.size);
        let middle = origin.shifted(0, -line.cap_height / 2);
        self.line_of_text(line, middle, style, false);
    }

    /// The same for a line that is laid out already. It is not spoken.
    pub(crate) fn line_of_text(
        &mut self,
        line: Rc<Line>,
        at: Point,
        style: TextStyle,
        is_cut: bool,
    ) -> Rect {
        if line.text.is_empty() {
            return Rect::around(at, 0, 0);
        }
        let origin = at.shifted(-style.align.offset(line.bounds.w), line.cap_height / 2);
        let (color, room) = (style.color, self.room);
        self.push(
            origin,
            Drawing::Text {
                line,
                color,
                room,
                is_cut,
            },
        )
        .bounds()
    }

    /// The text that `draw` adds must stay inside `area`. Nothing is clipped: the tests report text that does not.
    pub(crate) fn boxed(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.room;
        self.room = outer.intersection(area);
        draw(self);
        self.room = outer;
    }

    pub(crate) fn handle(&mut self, action: impl Into<Target>, handling: Handling) {
        self.handlings.push((action.into(), handling));
    }

    pub(crate) fn handling(&self, target: Target) -> Option<Handling> {
        self.handlings
            .iter()
            .find(|(known, _)| *known == target)
            .map(|&(_, handling)| handling)
    }

    /// Enter presses this while nothing has the focus.
    pub(crate) fn suggest(&mut self, action: impl Into<Target>) {
        self.default_target = Some(action.into());
    }

    /// The part of the frame in which what is drawn next will show.
    pub(crate) fn visible(&self) -> Rect {
        self.clip
    }

    /// Whatever `draw` adds shows only inside `area`.
    pub(crate) fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        draw(self);
        self.clip = outer;
    }

    /// All that `draw` adds answers to `target`.
    pub(crate) fn targeting(&mut self, target: Target, draw: impl FnOnce(&mut Self)) {
        let first = self.items.len();
        draw(self);
        for item in &mut self.items[first..] {
            item.target(target);
        }
    }

    /// Takes out the text that an opaque panel would hide in whole or in part.
    pub(crate) fn clear_under(&mut self, panel: Rect) {
        self.items.retain(|item| {
            !(matches!(item.drawing, Drawing::Text { .. }) && item.bounds().overlaps(panel))
        });
    }

    /// Takes out those of these items' texts that later text runs into. They are scenery, and it is not.
    pub(crate) fn give_way(&mut self, scenery: std::ops::Range<usize>) {
        let is_text = |item: &&Item| matches!(item.drawing, Drawing::Text { .. });
        for index in scenery.rev() {
            let item = &self.items[index];
            let mut later = self.items[index + 1..].iter().filter(is_text);
            if is_text(&item) && later.any(|other| other.bounds().overlaps(item.bounds())) {
                self.items.remove(index);
            }
        }
    }

    pub(crate) fn hit(&self, point: Point) -> Option<Target> {
        self.items
            .iter()
            .rev()
            .find(|item| item.target.is_some() && item.covers(point))?
            .target
    }

    pub(crate) fn shows(&self, target: Target) -> bool {
        self.items.iter().any(|item| item.target == Some(target))
    }

    pub(crate) fn target_named(&self, name: &str) -> Option<Target> {
        self.stops()
            .into_iter()
            .map(|(target, _)| target)
            .find(|target| target.to_string() == name)
    }

    /// Each target once with its visible box, in painting order.
    pub(crate) fn targets(&self) -> Vec<(Target, Rect)> {
        gathered(
            self.items
                .iter()
                .filter_map(|item| Some((item.target?, item.bounds().intersection(item.clip)))),
        )
    }

    pub(crate) fn area_of(&self, target: Target) -> Option<Rect> {
        let found = self
            .targets()
            .into_iter()
            .find(|&(known, _)| known == target);
        found.map(|(_, area)| area)
    }

    /// A pixel where a click reaches `target`: the centre of its box unless something else is there.
    pub(crate) fn point_in(&self, target: Target) -> Option<Point> {
        let area = self.area_of(target)?;
        let reaches = |point: &Point| self.hit(*point) == Some(target);
        Some(area.centre()).filter(reaches).or_else(|| {
            let mut lattice: Vec<Point> = area
                .points()
                .filter(|point| point.x % 4 == 0 && point.y % 4 == 0)
                .collect();
            lattice.sort_by_key(|point| point.distance(area.centre()));
            lattice.into_iter().find(reaches)
        })
    }
}

/// A Scene to be printed.
pub struct PrintedPage {
    pub scene: Scene,
    /// Of the paper, in points.
    pub size: Point,
}
