//! Filled rectangles. A large one is mostly hidden by what stands on it, and that part is left out.

use super::blend;
use crate::scene::items::{Drawing, Item};
use crate::scene::shape::{Shape, Style};
use crate::scene::{Color, Image, Rect};

/// Under this many pixels, filling is quicker than looking for what hides them.
const LARGE: i64 = 100_000;

fn pixels(area: Rect) -> i64 {
    i64::from(area.w) * i64::from(area.h)
}

fn is_opaque_box(item: &Item) -> bool {
    match &item.drawing {
        Drawing::Shape {
            shape: Shape::Rect { .. },
            style: Style::Fill,
            color,
        } => color.alpha() == 255,
        Drawing::Gradient { .. } | Drawing::Image { .. } => true,
        Drawing::Shape { .. } | Drawing::Text { .. } => false,
    }
}

pub fn paint(frame: &mut Image, area: Rect, color: Color, later: &[Item]) {
    if pixels(area) < LARGE {
        return blend::rect(frame, area, color);
    }
    let covers = later.iter().filter(|item| is_opaque_box(item));
    let covers = covers.map(|item| item.bounds().intersection(item.clip).intersection(area));
    let Some(hole) = covers
        .max_by_key(|&cover| pixels(cover))
        .filter(|&cover| pixels(cover) >= LARGE)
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
        blend::rect(frame, strip, color);
    }
}
