//! Cubic curves, and finding those stretches of a letter's outline that one of them can draw.

use crate::scene::hit::{self, distance_squared, on_curve};
use crate::scene::shape::{Segment, Style, Xy};
use crate::scene::{Figure, Point};
use std::ops::Range;

const SAMPLES: usize = 24;
/// The sine of the angle within which a direction counts as level, upright or unchanged.
const NEARLY: f32 = 0.035;

pub fn minus(a: Xy, b: Xy) -> Xy {
    (a.0 - b.0, a.1 - b.1)
}

pub fn length(a: Xy) -> f32 {
    (a.0 * a.0 + a.1 * a.1).sqrt()
}

pub fn cross(a: Xy, b: Xy) -> f32 {
    a.0 * b.1 - a.1 * b.0
}

pub fn dot(a: Xy, b: Xy) -> f32 {
    a.0 * b.0 + a.1 * b.1
}

pub fn unit(a: Xy) -> Xy {
    let length = length(a).max(f32::EPSILON);
    (a.0 / length, a.1 / length)
}

pub fn along(from: Xy, way: Xy, reach: f32) -> Xy {
    (from.0 + way.0 * reach, from.1 + way.1 * reach)
}

pub fn xy(point: Point) -> Xy {
    (point.x as f32, point.y as f32)
}

pub fn pixel((x, y): Xy) -> Point {
    Point::new(x.round() as i32, y.round() as i32)
}

pub fn samples(controls: [Xy; 4]) -> [Xy; SAMPLES + 1] {
    std::array::from_fn(|step| on_curve(controls, step as f32 / SAMPLES as f32))
}

pub fn distance(point: Xy, line: &[Xy]) -> f32 {
    let gaps = line
        .windows(2)
        .map(|edge| distance_squared((edge[0], edge[1]), point));
    gaps.fold(f32::MAX, f32::min).sqrt()
}

/// A stretch of outline from one corner or outermost point to the next, which is where type designers put points.
#[derive(Clone)]
pub struct Arc {
    /// Which segments of the outline it is.
    pub segments: Range<usize>,
    pub ends: [Xy; 2],
    /// The way that the outline leaves each end.
    pub tangents: [Xy; 2],
    /// The designer's own outline.
    pub line: Vec<Xy>,
}

impl Arc {
    fn of(curves: &[(usize, [Xy; 4])]) -> Self {
        let ((start, first), (end, last)) = (curves[0], curves[curves.len() - 1]);
        let line = curves
            .iter()
            .flat_map(|&(_, controls)| samples(controls).into_iter().step_by(2));
        Self {
            segments: start..end + 1,
            ends: [first[0], last[3]],
            tangents: [
                unit(minus(first[1], first[0])),
                unit(minus(last[2], last[3])),
            ],
            line: line.collect(),
        }
    }

    pub fn chord(&self) -> Xy {
        minus(self.ends[1], self.ends[0])
    }

    /// How far a point lies from the straight line between the ends.
    pub fn bulge(&self, point: Xy) -> f32 {
        cross(unit(self.chord()), minus(point, self.ends[0]))
    }

    pub fn curve(&self, [first, second]: [Xy; 2]) -> [Xy; 4] {
        [self.ends[0], first, second, self.ends[1]]
    }

    /// The handles that lie this far along the tangents.
    pub fn handles(&self, reaches: [f32; 2]) -> [Xy; 2] {
        [0, 1].map(|end| along(self.ends[end], self.tangents[end], reaches[end]))
    }

    /// The mean distance between the designer's outline and a curve with these handles, in pixels.
    pub fn error(&self, handles: [Xy; 2]) -> f32 {
        let drawn = samples(self.curve(handles));
        let mut nearest = [f32::MAX; SAMPLES + 1];
        // With the points innermost, several are measured at once. A deal does this hundreds of times.
        for edge in self.line.windows(2) {
            for (nearest, &point) in nearest.iter_mut().zip(&drawn) {
                let gap = distance_squared((edge[0], edge[1]), point);
                *nearest = if gap < *nearest { gap } else { *nearest };
            }
        }
        nearest.iter().map(|gap| gap.sqrt()).sum::<f32>() / drawn.len() as f32
    }

    /// How far along the tangents the handles lie when the curve fits best.
    pub fn fit(&self) -> [f32; 2] {
        let chord = length(self.chord());
        let (mut best, mut step) = ([0.39 * chord; 2], chord / 8.0);
        let mut least = self.error(self.handles(best));
        while step > 0.2 {
            let ways = [
                (1.0, 0.0),
                (0.0, 1.0),
                (1.0, -1.0),
                (-1.0, 1.0),
                (-1.0, 0.0),
                (0.0, -1.0),
            ];
            let tries = ways
                .into_iter()
                .map(|(first, second)| [best[0] + first * step, best[1] + second * step]);
            match tries
                .map(|tried| (tried, self.error(self.handles(tried))))
                .find(|&(_, error)| error < least - 0.002)
            {
                Some(better) => (best, least) = better,
                None => step /= 2.0,
            }
        }
        best
    }

    /// In some fonts one contour runs through another, where no curve can be seen.
    pub fn is_an_edge_of(&self, letter: &Figure) -> bool {
        let is_ink = |point: Xy| hit::covers(&letter.shape, Style::Fill, pixel(point));
        let count = self.line.len();
        [count / 8, count / 2, count * 7 / 8]
            .into_iter()
            .all(|place| {
                let (x, y) = unit(minus(self.line[place + 1], self.line[place - 1]));
                is_ink(along(self.line[place], (y, -x), 2.5))
                    != is_ink(along(self.line[place], (y, -x), -2.5))
            })
    }
}

pub fn arcs(outline: &[Segment<Xy>]) -> Vec<Arc> {
    let (mut curves, mut last) = (Vec::new(), (0.0, 0.0));
    for (place, &segment) in outline.iter().enumerate() {
        match segment {
            Segment::Curve(first, second, to) => {
                curves.push((place, [std::mem::replace(&mut last, to), first, second, to]))
            }
            Segment::Move(to) | Segment::Line(to) => last = to,
            Segment::Close => {}
        }
    }
    let flows_on = |(before, from): &(usize, [Xy; 4]), (after, to): &(usize, [Xy; 4])| {
        let (arriving, leaving) = (unit(minus(from[3], from[2])), unit(minus(to[1], to[0])));
        let is_outermost = leaving.0.abs() < NEARLY || leaving.1.abs() < NEARLY;
        before + 1 == *after && cross(arriving, leaving).abs() < 4.0 * NEARLY && !is_outermost
    };
    curves.chunk_by(flows_on).map(Arc::of).collect()
}
