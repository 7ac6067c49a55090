//! Points, rectangles and directions in whole pixels, with y growing downwards.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Sub};

/// The stage that every screen is drawn on.
pub const FRAME: Rect = Rect::new(0, 0, 800, 600);

/// A pixel's position, or the offset between two.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(from = "[i16; 2]", into = "[i32; 2]")]
pub struct Point {
    /// Pixels from the left.
    pub x: i32,
    /// Pixels from the top.
    pub y: i32,
}

impl Point {
    /// The point `x` from the left and `y` from the top.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) const fn shifted(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub(crate) fn distance(self, other: Self) -> i32 {
        let (dx, dy) = (i64::from(self.x - other.x), i64::from(self.y - other.y));
        (dx * dx + dy * dy).isqrt() as i32
    }

    /// The point `share` (0 to 1) of the way to `other`.
    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        let part = |length: i32| (length as f32 * share).round() as i32;
        self.shifted(part(other.x - self.x), part(other.y - self.y))
    }
}

/// A saved point is read as small numbers, so that no sum of them can overflow.
impl From<[i16; 2]> for Point {
    fn from([x, y]: [i16; 2]) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl From<Point> for [i32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.shifted(other.x, other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.shifted(-other.x, -other.y)
    }
}

/// A box of pixels. Its right and bottom edges are outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The width.
    pub w: i32,
    /// The height.
    pub h: i32,
}

impl Rect {
    pub(crate) const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    pub(crate) const fn around(centre: Point, w: i32, h: i32) -> Self {
        Self::new(centre.x - w / 2, centre.y - h / 2, w, h)
    }

    pub(crate) const fn right(self) -> i32 {
        self.x + self.w
    }

    pub(crate) const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub(crate) const fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub(crate) const fn centre(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    /// The point at an offset from the top left corner.
    pub(crate) const fn at(self, dx: i32, dy: i32) -> Point {
        Point::new(self.x + dx, self.y + dy)
    }

    /// The rectangle at an offset from the top left corner.
    pub(crate) const fn part(self, dx: i32, dy: i32, w: i32, h: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, w, h)
    }

    pub(crate) const fn shifted(self, dx: i32, dy: i32) -> Self {
        self.part(dx, dy, self.w, self.h)
    }

    /// Smaller by `margin` on every side, or larger if it is negative.
    pub(crate) const fn inset(self, margin: i32) -> Self {
        self.part(margin, margin, self.w - 2 * margin, self.h - 2 * margin)
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    pub(crate) const fn contains(self, point: Point) -> bool {
        point.x >= self.x && point.x < self.right() && point.y >= self.y && point.y < self.bottom()
    }

    pub(crate) const fn encloses(self, other: Self) -> bool {
        other.x >= self.x
            && other.y >= self.y
            && other.right() <= self.right()
            && other.bottom() <= self.bottom()
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (
            self.right().min(other.right()),
            self.bottom().min(other.bottom()),
        );
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    /// The same size, moved as little as is needed to lie inside `bounds`.
    pub(crate) fn moved_into(self, bounds: Self) -> Self {
        let x = self.x.min(bounds.right() - self.w).max(bounds.x);
        let y = self.y.min(bounds.bottom() - self.h).max(bounds.y);
        Self { x, y, ..self }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(
            x,
            y,
            self.right().max(other.right()) - x,
            self.bottom().max(other.bottom()) - y,
        )
    }

    /// Every pixel, row by row.
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        (self.y..self.bottom())
            .flat_map(move |y| (self.x..self.right()).map(move |x| Point::new(x, y)))
    }
}

impl Add<Point> for Rect {
    type Output = Self;
    fn add(self, offset: Point) -> Self {
        self.shifted(offset.x, offset.y)
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumString,
    strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub const fn step(self) -> Point {
        match self {
            Self::Left => Point::new(-1, 0),
            Self::Right => Point::new(1, 0),
            Self::Up => Point::new(0, -1),
            Self::Down => Point::new(0, 1),
        }
    }

    /// The offset of so many pixels this way.
    pub const fn by(self, pixels: i32) -> Point {
        Point::new(self.step().x * pixels, self.step().y * pixels)
    }

    /// The direction that an offset mostly points in.
    pub fn of(offset: Point) -> Option<Self> {
        let along = |way: &Self| way.step().x * offset.x + way.step().y * offset.y;
        Self::ALL
            .into_iter()
            .max_by_key(along)
            .filter(|way| along(way) > 0)
    }

    /// The nearest choice within 45 degrees of this direction, or failing that, anywhere ahead. Measuring along
    /// the axes means that a step toward any choice never leads further from it, so all can be reached.
    pub fn nearest<T>(
        self,
        from: Point,
        choices: impl IntoIterator<Item = (T, Point)>,
    ) -> Option<T> {
        let step = self.step();
        let ahead = choices.into_iter().filter_map(|(choice, at)| {
            let gap = at - from;
            let along = gap.x * step.x + gap.y * step.y;
            let aside = (gap.x * step.y + gap.y * step.x).abs();
            (along > 0).then_some((choice, (aside > along, along + aside, aside)))
        });
        ahead
            .min_by_key(|&(_, cost)| cost)
            .map(|(choice, _)| choice)
    }
}
