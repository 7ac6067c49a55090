//! High contrast, as a last pass over any Scene: text and its ground are pushed apart to 7:1, faint
//! lines become strong, and everything that can be pressed gets an outline.

use super::theme::{EDGE, HAIRLINE, INK, MUTED};
use crate::scene::items::{Drawing, Item};
use crate::scene::shape::{Shape, Style};
use crate::scene::{Color, Scene};
use std::cell::Cell;

/// The luminance at which black and white stand out equally.
const MIDDLE: f32 = 0.18;

/// Anything smaller is a detail of a target, such as an eye, which an outline would blot out.
const SMALLEST_OUTLINED: i32 = 12;

// With 0.05 added to each, a light one over its dark one makes more than 7.
const DARK_TEXT: f32 = 0.02;
const LIGHT_GROUND: f32 = 0.45;
const LIGHT_TEXT: f32 = 0.8;
const DARK_GROUND: f32 = 0.07;

/// The colour mixed with just enough black, or white, to pass a luminance.
fn pushed(color: Color, towards: Color, is_enough: impl Fn(f32) -> bool) -> Color {
    let mut mixes = (0..=100)
        .step_by(4)
        .map(|percent| color.mix(towards, percent));
    mixes
        .find(|mixed| is_enough(mixed.luminance()))
        .unwrap_or(towards)
        .with_alpha(color.alpha())
}

fn at_most(color: Color, luminance: f32) -> Color {
    pushed(color, Color::BLACK, |reached| reached <= luminance)
}

fn at_least(color: Color, luminance: f32) -> Color {
    pushed(color, Color::WHITE, |reached| reached >= luminance)
}

fn strengthen_line(item: &mut Item) {
    let Drawing::Shape {
        shape,
        style,
        color,
    } = &mut item.drawing
    else {
        return;
    };
    let stronger = match *color {
        HAIRLINE => MUTED,
        EDGE => INK,
        _ => return,
    };
    let area = shape.bounds(*style);
    if *style != Style::Fill || area.w.min(area.h) <= 2 {
        *color = stronger;
    }
}

fn outline(item: &Item) -> Option<Item> {
    let Drawing::Shape {
        shape: shape @ (Shape::Ellipse { .. } | Shape::RoundRect { .. }),
        style: Style::Fill,
        ..
    } = &item.drawing
    else {
        return None;
    };
    let drawing = Drawing::Shape {
        shape: shape.clone(),
        style: Style::stroke(2.0),
        color: INK,
    };
    let area = item.bounds();
    let is_detail = area.w.min(area.h) < SMALLEST_OUTLINED;
    item.target.filter(|_| !is_detail).map(|_| Item {
        drawing,
        target: None,
        ..*item
    })
}

fn is_solid(item: &Item) -> bool {
    matches!(item.drawing, Drawing::Shape { style: Style::Fill, color, .. } if color.alpha() == 255)
}

/// `under` is all that is painted before `text`.
fn part_from_ground(text: &mut Item, under: &mut [Item]) {
    let Drawing::Text {
        color: ink, line, ..
    } = &mut text.drawing
    else {
        return;
    };
    let centre = (line.bounds + text.at).centre();
    let ground = under
        .iter_mut()
        .rev()
        .find(|item| is_solid(item) && item.covers(centre))
        .and_then(|item| match &mut item.drawing {
            Drawing::Shape { color, .. } => Some(color),
            _ => None,
        });
    let is_ink_dark = ink.luminance() < ground.as_ref().map_or(MIDDLE, |ground| ground.luminance());
    *ink = if is_ink_dark {
        at_most(*ink, DARK_TEXT)
    } else {
        at_least(*ink, LIGHT_TEXT)
    };
    if let Some(ground) = ground {
        *ground = if is_ink_dark {
            at_least(*ground, LIGHT_GROUND)
        } else {
            at_most(*ground, DARK_GROUND)
        };
    }
}

thread_local! {
    /// The list that the last frame was copied out of, emptied.
    static SPARE_ITEMS: Cell<Vec<Item>> = Cell::default();
}

impl Scene {
    pub(crate) fn heighten_contrast(&mut self) {
        let mut plain = std::mem::replace(&mut self.items, SPARE_ITEMS.take());
        for mut item in plain.drain(..) {
            strengthen_line(&mut item);
            part_from_ground(&mut item, &mut self.items);
            let outline = outline(&item);
            self.items.push(item);
            self.items.extend(outline);
        }
        SPARE_ITEMS.set(plain);
    }
}
