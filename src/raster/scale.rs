//! From the frame's pixels to those of a larger picture.
//!
//! Each edge of a box is rounded for itself, so boxes that touch still touch. What is thin keeps one
//! thickness instead, or some hairlines would come out twice as heavy as others.

use crate::scene::shape::{Shape, Style};
use crate::scene::{Point, Rect};

const THICKEST_HAIRLINE: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Scale(f64);

#[derive(Debug, thiserror::Error)]
#[error("a scale is a number from 1 to 4")]
pub struct NotAScale;

impl std::str::FromStr for Scale {
    type Err = NotAScale;

    fn from_str(text: &str) -> Result<Self, NotAScale> {
        let factor = text
            .trim()
            .trim_end_matches(['x', '×'])
            .replace(',', ".")
            .parse()
            .map_err(|_| NotAScale)?;
        Some(Self(factor))
            .filter(|&scale| scale == Self::nearest(factor))
            .ok_or(NotAScale)
    }
}

impl Default for Scale {
    fn default() -> Self {
        Self::ONE
    }
}

impl Scale {
    pub const ONE: Self = Self(1.0);
    const LARGEST: f64 = 4.0;

    pub fn nearest(factor: f64) -> Self {
        Self(if factor.is_nan() {
            1.0
        } else {
            factor.clamp(1.0, Self::LARGEST)
        })
    }

    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    pub fn factor(self) -> f64 {
        self.0
    }

    #[inline]
    pub fn length(self, length: i32) -> i32 {
        // Shifted so that truncation rounds to the nearest on both sides of zero alike.
        const SHIFT: i64 = 1 << 30;
        ((f64::from(length) * self.0 + SHIFT as f64 + 0.5) as i64 - SHIFT) as i32
    }

    #[inline]
    pub fn point(self, point: Point) -> Point {
        Point::new(self.length(point.x), self.length(point.y))
    }

    #[inline]
    pub fn rect(self, area: Rect) -> Rect {
        let origin = self.point(area.origin());
        Rect::new(
            origin.x,
            origin.y,
            self.length(area.right()) - origin.x,
            self.length(area.bottom()) - origin.y,
        )
    }

    /// As [`Scale::rect`], for a box that may be a rule or a bar.
    #[inline]
    pub fn filled_rect(self, area: Rect) -> Rect {
        let side = |length: i32, between_edges: i32| {
            if length <= THICKEST_HAIRLINE {
                self.length(length)
            } else {
                between_edges
            }
        };
        let scaled = self.rect(area);
        Rect {
            w: side(area.w, scaled.w),
            h: side(area.h, scaled.h),
            ..scaled
        }
    }

    /// A shape at `at` in the larger picture's pixels. A path keeps its own, and is scaled as it is drawn.
    pub fn shape(self, at: Point, shape: &Shape, style: Style) -> (Shape, Style) {
        let boxed = |w: i32, h: i32| self.rect(Rect::new(at.x, at.y, w, h));
        let width = style.width().map(|width| width * self.0 as f32);
        let on_whole_pixels = width.map_or(Style::Fill, |width| Style::stroke(width.round()));
        match *shape {
            Shape::Rect { w, h } => {
                let Rect { w, h, .. } = boxed(w, h);
                (Shape::Rect { w, h }, on_whole_pixels)
            }
            Shape::RoundRect { w, h, radius } => {
                let Rect { w, h, .. } = boxed(w, h);
                (
                    Shape::RoundRect {
                        w,
                        h,
                        radius: self.length(radius),
                    },
                    on_whole_pixels,
                )
            }
            Shape::Ellipse { w, h } => (
                Shape::Ellipse {
                    w: self.length(w),
                    h: self.length(h),
                },
                width.map_or(Style::Fill, Style::stroke),
            ),
            Shape::Path(_) => (shape.clone(), style),
        }
    }

    /// How much a shape from [`Scale::shape`] has still to be enlarged.
    pub fn left_for(self, shape: &Shape) -> Self {
        if matches!(shape, Shape::Path(_)) {
            self
        } else {
            Self::ONE
        }
    }

    /// A box that holds all of `area`.
    pub fn around(self, area: Rect) -> Rect {
        if self == Self::ONE {
            area
        } else {
            self.rect(area).inset(-1)
        }
    }
}
