//! Where a part of the room lies on a page.

use crate::scene::{Point, Rect};

/// A part of the grid, drawn at a scale with its top left corner at a point of the page.
#[derive(Clone, Copy)]
pub struct Placement {
    pub part: Rect,
    scale: Point,
    pub corner: Point,
}

impl Placement {
    pub fn centred(part: Rect, scale: Point, within: Rect) -> Self {
        Self {
            part,
            scale,
            corner: Rect::around(
                within.centre(),
                part.w * scale.x / 100,
                part.h * scale.y / 100,
            )
            .origin(),
        }
    }

    pub fn area(self, area: Rect) -> Rect {
        let point = |x: i32, y: i32| {
            self.corner.shifted(
                (x - self.part.x) * self.scale.x / 100,
                (y - self.part.y) * self.scale.y / 100,
            )
        };
        let (first, last) = (point(area.x, area.y), point(area.right(), area.bottom()));
        Rect::new(first.x, first.y, last.x - first.x, last.y - first.y)
    }
}
