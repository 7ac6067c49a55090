//! Meters and small charts.

use crate::scene::{Color, Figure, Point, Rect, Scene};
use crate::ui::theme::{CAPTION, EDGE, HAIRLINE};
use crate::ui::{View, art};
use std::ops::RangeInclusive;

/// A rounded bar that is `value` out of `full`.
pub fn meter<'a>(value: i32, full: i32, color: Color) -> View<'a> {
    art(40, 8, move |scene, _, area| {
        paint_meter(
            scene,
            Rect::around(area.centre(), area.w, 8),
            value,
            full,
            color,
        )
    })
}

pub fn paint_meter(scene: &mut Scene, area: Rect, value: i32, full: i32, color: Color) {
    let track = Figure::round(area, area.h / 2);
    scene.fill(track.clone(), HAIRLINE);
    let filled = (i64::from(area.w) * i64::from(value.clamp(0, full)) + i64::from(full - 1))
        / i64::from(full.max(1));
    // Clipping one shape, where a shape for each length would fill the cache.
    scene.clipped(
        Rect {
            w: filled as i32,
            ..area
        },
        |scene| _ = scene.fill(track, color),
    );
}

/// The axes of a chart: `count` samples from left to right, and `range` from bottom to top.
pub struct Plot {
    pub area: Rect,
    pub count: usize,
    pub range: RangeInclusive<i32>,
}

impl Plot {
    pub fn point(&self, index: usize, value: i32) -> Point {
        let (low, high) = (i64::from(*self.range.start()), i64::from(*self.range.end()));
        let rise = (i64::from(value).clamp(low, high.max(low)) - low) * i64::from(self.area.h)
            / (high - low).max(1);
        let run = index as i64 * i64::from(self.area.w) / (self.count as i64 - 1).max(1);
        self.area.at(run as i32, self.area.h - rise as i32)
    }

    pub fn grid(&self, scene: &mut Scene) {
        for (dy, color) in [
            (0, HAIRLINE),
            (self.area.h / 2, HAIRLINE),
            (self.area.h, EDGE),
        ] {
            scene.rect(self.area.part(0, dy, self.area.w, 1), color);
        }
    }

    /// Figures to the left of the grid's three lines.
    pub fn scale(&self, scene: &mut Scene) {
        let (low, high) = (*self.range.start(), *self.range.end());
        for value in [low, low.midpoint(high), high] {
            let at = self.point(0, value).shifted(-5, 0);
            scene.silently(|scene| scene.text(&value.to_string(), at, CAPTION.right()));
        }
    }

    pub fn line(&self, scene: &mut Scene, values: &[i32], width: f32, color: Color) {
        // One sample in three pixels is as much as can be seen, and keeps a long run's chart cheap.
        let stride = values.len().div_ceil(self.area.w as usize / 3).max(1);
        let kept = values
            .iter()
            .enumerate()
            .filter(|(index, _)| index % stride == 0 || index + 1 == values.len());
        let points: Vec<Point> = kept
            .map(|(index, &value)| self.point(index, value))
            .collect();
        scene.stroke(Figure::through(&points), width, color);
    }

    /// A line with a dot on every sample.
    pub fn dots(&self, scene: &mut Scene, values: &[i32], color: Color) {
        self.line(scene, values, 1.5, color);
        for (index, &value) in values.iter().enumerate() {
            scene.disc(self.point(index, value), 3, color);
        }
    }
}
