//! Which part of the floor is in view, and how large.
//!
//! A desk is wider than it is deep only for the sake of its name, so each axis has its own scale.

use super::actions::OnChart;
use super::grid::{DESK, Grid, Stage};
use crate::planning::chart::Desk;
use crate::planning::floor::MOST_DESKS;
use crate::scene::{Point, Rect, Target};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::Range;

const SMALLEST_TARGET: i32 = 24;
/// The scales that zooming steps through: small tiles, large tiles, given names, whole names and people.
const STEPS: [Scale; 5] = [
    Scale(0.12, 0.14),
    Scale(0.33, 0.36),
    Scale(0.66, 0.48),
    NAMES,
    Scale(1.0, 0.97),
];
const NAMES: Scale = Scale(1.0, 0.72);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Scale(f32, f32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// Steps in from the whole floor.
    pub zoom: usize,
    /// The point of the floor at the top left of the view.
    corner: [i32; 2],
    pub page: usize,
}

/// Turns the floor's pixels into the frame's, and back.
#[derive(Clone, Copy)]
pub struct Projection {
    view: Rect,
    scale: Scale,
    corner: Point,
}

pub struct DeskInView {
    pub desk: Desk,
    pub area: Rect,
    /// `None` if it is cut off, or too small to press.
    pub target: Option<Target>,
}

impl Scale {
    fn whole(grid: &Grid) -> Self {
        let Stage { view, largest, .. } = grid.stage;
        let across = (view.w as f32 / grid.size.x as f32).min(largest);
        let down = (view.h as f32 / grid.size.y as f32).min(largest);
        Self(across.min(3.0 * down), down.min(1.4 * across))
    }

    fn all(grid: &Grid) -> Vec<Self> {
        let whole = Self::whole(grid);
        let mut scales = Vec::from_iter((grid.desks.len() <= MOST_DESKS).then_some(whole));
        for step in STEPS {
            let step = Self(step.0.max(whole.0), step.1.max(whole.1));
            if scales.last().is_none_or(|last| {
                step.0 > 1.2 * last.0
                    || step.1 > 1.2 * last.1
                    || !last.shows_names() && step.shows_names()
            }) {
                scales.push(step);
            }
        }
        scales
    }

    fn shows_names(self) -> bool {
        self.0 >= 0.45 && self.has_targets()
    }

    /// How much of the floor is in view.
    fn reach(self, view: Rect) -> Point {
        Point::new(
            (view.w as f32 / self.0) as i32,
            (view.h as f32 / self.1) as i32,
        )
    }

    fn has_targets(self) -> bool {
        (DESK.x as f32 * self.0).min(DESK.y as f32 * self.1) >= SMALLEST_TARGET as f32
    }
}

impl Projection {
    fn new(grid: &Grid, scale: Scale, corner: Point) -> Self {
        // A floor that is smaller than the view stands in the middle of it.
        let spare = scale.reach(grid.stage.view) - grid.size;
        let settle = |wanted: i32, spare: i32, size: i32, desk: i32| {
            if spare >= 0 {
                -spare / 2
            } else {
                wanted.clamp(0, size - desk)
            }
        };
        let corner = Point::new(
            settle(corner.x, spare.x, grid.size.x, DESK.x),
            settle(corner.y, spare.y, grid.size.y, DESK.y),
        );
        Self {
            view: grid.stage.view,
            scale,
            corner,
        }
    }

    /// The whole floor, which is where the robot walks whatever the zoom.
    pub fn whole(grid: &Grid) -> Self {
        Self::new(grid, Scale::whole(grid), Point::default())
    }

    pub fn point(self, on_floor: Point) -> Point {
        let offset = on_floor - self.corner;
        self.view.at(
            (offset.x as f32 * self.scale.0).floor() as i32,
            (offset.y as f32 * self.scale.1).floor() as i32,
        )
    }

    pub fn area(self, on_floor: Rect) -> Rect {
        let first = self.point(on_floor.origin());
        let size = self.point(on_floor.at(on_floor.w, on_floor.h)) - first;
        Rect::new(first.x, first.y, size.x, size.y)
    }

    pub fn on_floor(self, at: Point) -> Point {
        let offset = at - self.view.origin();
        self.corner.shifted(
            (offset.x as f32 / self.scale.0) as i32,
            (offset.y as f32 / self.scale.1) as i32,
        )
    }

    pub fn has_targets(self) -> bool {
        self.scale.has_targets()
    }

    /// Targets count the desks from the front row's left.
    pub fn desks(self, grid: &Grid) -> Vec<DeskInView> {
        let placed = grid
            .desks
            .iter()
            .map(|&(desk, area)| (desk, self.area(area)))
            .enumerate();
        let shown = placed.filter(|(_, (_, area))| area.overlaps(self.view));
        shown
            .map(|(seat, (desk, area))| DeskInView {
                desk,
                area,
                target: (self.has_targets() && self.view.encloses(area))
                    .then(|| OnChart::Desk(seat).into()),
            })
            .collect()
    }
}

/// Along one axis, the runs of desks that touch. A run that is longer than `reach` is given desk by desk.
pub fn blocks_of(starts: &BTreeSet<i32>, desk: i32, reach: i32) -> Vec<Range<i32>> {
    let starts = Vec::from_iter(starts.iter().copied());
    let runs = starts.chunk_by(|one, next| *next <= one + desk);
    runs.flat_map(|run| {
        let is_whole = run[run.len() - 1] + desk - run[0] <= reach;
        run.chunks(if is_whole { run.len() } else { 1 })
            .map(|part| part[0]..part[part.len() - 1] + desk)
    })
    .collect()
}

/// Where each page begins along one axis, so that no block is cut.
pub fn page_edges(blocks: &[Range<i32>], reach: i32) -> Vec<i32> {
    let mut edges: Vec<i32> = Vec::new();
    for block in blocks {
        if edges.last().is_none_or(|edge| block.end > edge + reach) {
            edges.push(block.start);
        }
    }
    edges
}

impl Camera {
    /// The whole floor, and then its parts at a size that shows names.
    pub fn pages(grid: &Grid, is_floor: bool) -> Vec<Self> {
        let scales = Scale::all(grid);
        let zoom = scales
            .iter()
            .position(|scale| scale.shows_names())
            .unwrap_or(0);
        let reach = scales[zoom].reach(grid.stage.view);
        // On screen the next page is a key away, so each is filled desk by desk.
        let edges = |axis: fn(&Rect) -> i32, desk: i32, reach: i32| {
            let starts = grid.desks.iter().map(|(_, area)| axis(area)).collect();
            page_edges(&blocks_of(&starts, desk, desk), reach)
        };
        let lefts = edges(|area| area.x, DESK.x, reach.x);
        let tops = edges(|area| area.y, DESK.y, reach.y);
        let edge_of = |edges: &[i32], at: i32| edges[edges.partition_point(|&edge| edge <= at) - 1];
        let corners: BTreeSet<[i32; 2]> = grid
            .desks
            .iter()
            .map(|(_, area)| [edge_of(&tops, area.y), edge_of(&lefts, area.x)])
            .collect();
        let parts = corners.into_iter().filter(|_| zoom > 0).map(|[y, x]| Self {
            zoom,
            corner: [x, y],
            page: 0,
        });
        // Plain rows have no shape to show, so they open where their desks can be pressed.
        let whole = (is_floor || scales[0].has_targets()).then(Self::default);
        whole
            .into_iter()
            .chain(parts)
            .enumerate()
            .map(|(page, camera)| Self { page, ..camera })
            .collect()
    }

    pub fn closest(grid: &Grid) -> usize {
        Scale::all(grid).len() - 1
    }

    pub fn projection(self, grid: &Grid) -> Projection {
        let scales = Scale::all(grid);
        Projection::new(
            grid,
            scales[self.zoom.min(scales.len() - 1)],
            Point::new(self.corner[0], self.corner[1]),
        )
    }

    /// Puts a point of the floor at a point of the frame, or as near as keeps the view full.
    fn hold(&mut self, grid: &Grid, on_floor: Point, at: Point) {
        let projection = self.projection(grid);
        let corner = on_floor - (projection.on_floor(at) - projection.corner);
        let last = grid.size - projection.scale.reach(grid.stage.view);
        self.corner = [corner.x.min(last.x).max(0), corner.y.min(last.y).max(0)];
    }

    pub fn zoom_by(&mut self, grid: &Grid, steps: isize, at: Point) {
        let on_floor = self.projection(grid).on_floor(at);
        self.zoom = self
            .zoom
            .saturating_add_signed(steps)
            .min(Self::closest(grid));
        self.hold(grid, on_floor, at);
    }

    pub fn panned(mut self, grid: &Grid, offset: Point) -> Self {
        self.hold(
            grid,
            self.projection(grid).on_floor(grid.stage.view.centre()),
            grid.stage.view.centre() + offset,
        );
        self
    }

    /// Brings a desk into view, close enough to read its name.
    pub fn show(&mut self, grid: &Grid, desk: Desk) {
        let Some(area) = grid.area_of(desk) else {
            return;
        };
        let projection = self.projection(grid);
        if projection.scale.shows_names() && grid.stage.view.encloses(projection.area(area)) {
            return;
        }
        self.zoom = Scale::all(grid)
            .iter()
            .position(|scale| scale.shows_names())
            .unwrap_or(0)
            .max(self.zoom);
        self.hold(grid, area.centre(), grid.stage.view.centre());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_ends_at_an_aisle_unless_the_block_is_longer_than_a_page() {
        let tables = BTreeSet::from([0, 10, 20, 35, 45, 55]);
        assert_eq!(page_edges(&blocks_of(&tables, 10, 50), 50), [0, 35]);
        assert_eq!(page_edges(&blocks_of(&tables, 10, 20), 20), [0, 20, 35, 55]);
    }
}
