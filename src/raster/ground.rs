//! Filled rectangles. A large one is mostly hidden by what stands on it, and those parts are left out.

use super::{Scale, blend};
use crate::scene::items::{Drawing, Item};
use crate::scene::shape::{Shape, Style};
use crate::scene::{Color, Image, Rect};

/// Under this many pixels, filling is quicker than going round what hides them.
const LARGE: i64 = 8_000;
/// Short rows are slow to fill, so a narrower cover saves nothing.
const NARROWEST: i32 = 100;

fn pixels(area: Rect) -> i64 {
    i64::from(area.w) * i64::from(area.h)
}

fn is_large(area: Rect) -> bool {
    area.w >= NARROWEST && pixels(area) >= LARGE
}

/// The rows between the corners of a large, opaque box with round corners, which are quicker to fill as a rectangle.
pub fn middle_of(shape: &Shape, style: Style, color: Color) -> Option<Rect> {
    let (&Shape::RoundRect { w, h, radius }, Style::Fill, 255) = (shape, style, color.alpha())
    else {
        return None;
    };
    Some(Rect::new(0, radius, w, h - 2 * radius)).filter(|&middle| is_large(middle))
}

/// A rectangle that the item hides wholly.
fn hidden_by(item: &Item) -> Option<Rect> {
    let corner = match &item.drawing {
        Drawing::Shape {
            shape,
            style: Style::Fill,
            color,
        } if color.alpha() == 255 => match *shape {
            Shape::Rect { w, .. } if w >= NARROWEST => 0,
            Shape::RoundRect { w, radius, .. } if w >= NARROWEST => radius,
            _ => return None,
        },
        Drawing::Gradient { .. } | Drawing::Image { .. } | Drawing::Backdrop(_) => 0,
        Drawing::Shape { .. } | Drawing::Text { .. } => return None,
    };
    let whole = item.bounds();
    Some(
        whole
            .part(0, corner, whole.w, whole.h - 2 * corner)
            .intersection(item.clip),
    )
}

/// The large opaque parts of a Scene, largest first, each with the index of its item.
#[derive(Default)]
pub struct Covers(Vec<(usize, Rect)>);

impl Covers {
    pub fn of(items: &[Item], scale: Scale) -> Self {
        // An enlarged corner may be rounded a pixel further in.
        let enlarged = |area: Rect| {
            if scale == Scale::ONE {
                area
            } else {
                scale.rect(area).inset(1)
            }
        };
        let all = items
            .iter()
            .enumerate()
            .filter_map(|(index, item)| Some((index, enlarged(hidden_by(item)?))));
        let mut large = Vec::from_iter(all.filter(|&(_, area)| is_large(area)));
        large.sort_unstable_by_key(|&(_, area)| -pixels(area));
        Self(large)
    }

    /// Fills `area` for the item at `index`, except where a later item hides it.
    pub fn fill(&self, frame: &mut Image, index: usize, area: Rect, color: Color) {
        // Some rectangles only catch clicks.
        if color.alpha() == 0 {
            return;
        }
        let later = self.0.iter().filter(|cover| cover.0 > index);
        let mut holes = later.map(|cover| cover.1.intersection(area));
        let Some(hole) = is_large(area)
            .then(|| holes.find(|&hole| is_large(hole)))
            .flatten()
        else {
            return blend::rect(frame, area, color);
        };
        let around = [
            Rect::new(area.x, area.y, area.w, hole.y - area.y),
            Rect::new(area.x, hole.y, hole.x - area.x, hole.h),
            Rect::new(hole.right(), hole.y, area.right() - hole.right(), hole.h),
            Rect::new(area.x, hole.bottom(), area.w, area.bottom() - hole.bottom()),
        ];
        for strip in around.into_iter().filter(|strip| !strip.is_empty()) {
            self.fill(frame, index, strip, color);
        }
    }
}
