//! The room on paper: on one page if its names can be read there, and otherwise in parts, after a map of the parts.

use super::PrintJob;
use super::page::{self, PAGE_MARGIN};
use super::placement::Placement;
use crate::planner::ACCENT;
use crate::planner::camera::{blocks_of, page_edges};
use crate::planner::colouring::Colouring;
use crate::planner::grid::{DESK, Grid, Stage};
use crate::planner::name_plate::NameStyle;
use crate::planner::sentences::seen_from;
use crate::planner::view::{DeskLook, chair, shade_colour, swatch};
use crate::planning::chart::Chart;
use crate::planning::document::Document;
use crate::planning::rules::fittings::FixtureKind;
use crate::planning::seating_plan::Viewpoint;
use crate::planning::short_names::Called;
use crate::scene::{Color, Figure, Point, Rect, Scene};
use crate::ui::theme::{BAD, BODY, CAPTION, EDGE, HAIRLINE, INK, LEAD, MUTED, SMALL};
use crate::words::{Message, msg};
use std::collections::BTreeMap;

/// Between the walls and the desks. Rows are labelled at the sides, and the front at the top or the bottom.
const WALKWAY: Point = Point::new(52, 32);

/// The least and the greatest scales of a desk, in hundredths of its size on screen.
const SMALLEST: Point = Point::new(56, 56);
const LARGEST: Point = Point::new(190, 150);
const IN_PARTS: Point = Point::new(80, 72);
const IN_A_PICTURE: Point = Point::new(118, 118);

/// 8 points on paper.
const SMALLEST_NAME: i32 = 11;

/// The room for one entry in the key to the colours, and how many lines the key may have.
const KEY_ENTRY: Point = Point::new(200, 20);
const MOST_KEY_LINES: usize = 4;

pub struct FloorPlan<'a> {
    job: &'a PrintJob<'a>,
    grid: Grid,
    chart: Chart,
    called: Vec<Called>,
    colouring: Option<Colouring>,
    has_marks: bool,
}

fn scale_to_fit(size: Point, within: Rect) -> Point {
    let (across, down) = (
        (100 * within.w / size.x).min(LARGEST.x),
        (100 * within.h / size.y).min(LARGEST.y),
    );
    Point::new(across.min(2 * down).max(1), down.min(across * 3 / 2).max(1))
}

impl<'a> FloorPlan<'a> {
    pub fn of(job: &'a PrintJob<'a>) -> Self {
        let Document { plan, chart, .. } = job.report.document;
        let stage = Stage {
            aisle: Point::new(36, 30),
            viewpoint: job.options.viewpoint,
            is_furnished: true,
            ..Stage::default()
        };
        let mut grid = Grid::new(plan, chart, stage);
        grid.desks
            .retain(|&(desk, _)| chart.has(desk) || plan.desks_in(desk.row).is_some());
        Self {
            job,
            grid,
            chart: job.report.chart(),
            called: plan.called(),
            colouring: job.colour_by().and_then(|title| Colouring::of(plan, title)),
            has_marks: job.marked_columns().next().is_some(),
        }
    }

    /// The part of the grid that has desks or furniture.
    fn whole(&self) -> Rect {
        self.grid
            .desks
            .iter()
            .map(|&(_, area)| area)
            .chain(self.grid.pieces.iter().map(|piece| piece.area.inset(-14)))
            .reduce(Rect::union)
            .unwrap_or(Rect::new(0, 0, DESK.x, DESK.y))
    }

    /// How many entries of the key go on a line, and how many lines it has.
    fn key_shape(&self, width: i32) -> (usize, usize) {
        let across = (width / KEY_ENTRY.x).max(1) as usize;
        (
            across,
            self.colouring.as_ref().map_or(0, |colouring| {
                colouring.values.len().div_ceil(across).min(MOST_KEY_LINES)
            }),
        )
    }

    fn walls_on(&self, size: Point) -> Rect {
        let body = page::body_of(self.job, size);
        Rect {
            h: body.h - self.key_shape(body.w).1 as i32 * KEY_ENTRY.y,
            ..body
        }
    }

    fn floor_on(&self, size: Point) -> Rect {
        let walls = self.walls_on(size);
        walls.part(
            WALKWAY.x,
            WALKWAY.y,
            walls.w - WALKWAY.x - 16,
            walls.h - 2 * WALKWAY.y,
        )
    }

    /// A page with its heading, walls and key, and no desks.
    fn page(&self, size: Point, subject: &Message) -> Scene {
        let (mut scene, walls) = (page::headed(self.job, size, subject), self.walls_on(size));
        let front = if self.job.options.viewpoint == Viewpoint::Back {
            walls.y + 12
        } else {
            walls.bottom() - 12
        };
        let board = Rect::around(Point::new(walls.centre().x, front), 260, 24);
        if !self.grid.has(FixtureKind::Wall) {
            scene.stroke(Figure::rect(walls), 2.0, INK);
        }
        if !self.grid.has(FixtureKind::Board) {
            scene.rect(board, ACCENT);
            scene.text(
                &msg!("planner-front").text(),
                board.centre(),
                BODY.bold().color(Color::WHITE).centred(),
            );
        }
        let (across, lines) = self.key_shape(walls.w);
        for (shade, value) in self
            .colouring
            .iter()
            .flat_map(|colouring| colouring.values.iter().enumerate())
            .take(across * lines)
        {
            let at = walls.at(
                (shade % across) as i32 * KEY_ENTRY.x,
                walls.h + 18 + (shade / across) as i32 * KEY_ENTRY.y,
            );
            swatch(&mut scene, Rect::new(at.x, at.y - 7, 24, 14), shade);
            scene.fitted(value, at.shifted(30, 0), KEY_ENTRY.x - 38, SMALL);
        }
        scene
    }

    /// Where a desk has its name, and its private marks.
    fn rooms_on(&self, top: Rect) -> [Rect; 2] {
        let strip = if self.colouring.is_some() { 10 } else { 0 };
        let (number, marks) = (
            if top.h >= 56 || self.job.plan().has_labels() {
                12
            } else {
                9
            },
            if self.has_marks {
                (top.h / 3).clamp(14, 30)
            } else {
                0
            },
        );
        let margin = if top.w >= 100 { 8 } else { 3 };
        let name = top.part(
            strip + margin,
            number,
            top.w - strip - 2 * margin,
            top.h - number - marks - if top.h >= 56 { 6 } else { 1 },
        );
        [
            name,
            Rect::new(name.x, top.bottom() - marks - 2, name.w, marks),
        ]
    }

    fn desks(&self, scene: &mut Scene, placement: Placement) {
        let top_of = |area: Rect| placement.area(area).inset(2);
        let [room, _] = self.rooms_on(top_of(placement.part.part(0, 0, DESK.x, DESK.y)));
        let style = NameStyle::for_all(
            &self.called,
            Point::new(room.w, room.h),
            SMALLEST_NAME..=22,
            true,
        );
        let mut rows = BTreeMap::new();
        let plan = self.job.plan();
        let near = self
            .grid
            .pieces
            .iter()
            .map(|piece| (piece, piece.area.intersection(placement.part.inset(-20))))
            .filter(|(_, area)| !area.is_empty());
        let pieces = Vec::from_iter(near.map(|(piece, area)| (piece, placement.area(area))));
        pieces
            .iter()
            .for_each(|(piece, area)| piece.paint(scene, *area));
        for &(desk, area) in self
            .grid
            .desks
            .iter()
            .filter(|(_, area)| placement.part.encloses(*area))
        {
            let (top, person) = (top_of(area), self.chart.at(desk));
            let shade = self
                .colouring
                .as_ref()
                .zip(person)
                .and_then(|(colouring, id)| colouring.shades[id.0]);
            rows.entry(desk.row).or_insert(top.centre().y);
            // A plain grid of desks is clearer without chairs.
            if self.grid.has(FixtureKind::Wall)
                || plan
                    .details(desk)
                    .is_some_and(|details| details.faces.is_some())
            {
                chair(
                    scene,
                    top,
                    DeskLook::of(plan, desk, self.job.options.viewpoint).chair,
                    EDGE.lighter(30),
                );
            }
            if !pieces.is_empty() || plan.details(desk).is_some() {
                scene.round(top, 5, Color::WHITE);
            }
            if let Some(shade) = shade {
                scene.round(top, 5, shade_colour(shade).lighter(82));
                swatch(scene, top.part(1, 3, 9, top.h - 6), shade);
            }
            scene.stroke(
                Figure::round(top, 5),
                if person.is_some() { 1.5 } else { 1.0 },
                if person.is_some() {
                    INK
                } else {
                    EDGE.lighter(30)
                },
            );
            match plan.label(desk) {
                Some(label) => scene.fitted(
                    label,
                    top.at(top.w - 4, 8),
                    top.w - 8,
                    SMALL.size(10).right(),
                ),
                None => {
                    _ = scene.text(
                        &(desk.place + 1).to_string(),
                        top.at(top.w - 4, 7),
                        CAPTION.size(9).right(),
                    )
                }
            };
            let Some(id) = person else { continue };
            let [name, marks] = self.rooms_on(top);
            let sharers =
                Vec::from_iter(self.chart.all_at(desk).skip(1).map(|id| &self.called[id.0]));
            style.write_sharing(scene, name, &self.called[id.0], &sharers, INK);
            let all_marks = self
                .chart
                .all_at(desk)
                .map(|id| self.job.cells(self.job.marked_columns(), id));
            let (words, small) = (
                if self.has_marks {
                    Vec::from_iter(all_marks).join(" / ")
                } else {
                    String::new()
                },
                SMALL.size(11).color(BAD).centred(),
            );
            let lines = small.wrap_within(&words, marks.w, (marks.h / 13).max(1) as usize);
            scene.lines(
                &words,
                &lines,
                marks.centre().shifted(0, 6 - 13 * lines.len() as i32 / 2),
                13,
                small,
            );
        }
        pieces
            .iter()
            .for_each(|(piece, area)| piece.paint_name(scene, *area));
        for (row, y) in rows {
            scene.text(
                &msg!("planner-row", row = row + 1).text(),
                Point::new(placement.corner.x - 4, y),
                SMALL.size(12).color(MUTED).right(),
            );
        }
    }

    pub fn picture(&self) -> Scene {
        let whole = self.whole();
        let width = (whole.w * IN_A_PICTURE.x / 100 + WALKWAY.x + 16 + 2 * PAGE_MARGIN).max(832);
        let around = -self.floor_on(Point::new(width, 0)).h;
        let size = Point::new(width, whole.h * IN_A_PICTURE.y / 100 + around + 16);
        let mut scene = self.page(size, &seen_from(self.job.options.viewpoint));
        self.desks(
            &mut scene,
            Placement::centred(whole, IN_A_PICTURE, self.floor_on(size)),
        );
        scene
    }

    /// The parts of the grid that have a page each, so that every desk is whole on exactly one.
    fn parts(&self, size: Point) -> Vec<Rect> {
        let floor = self.floor_on(size);

        // Parts of even size look better than full ones and a sliver.
        let even = |axis: fn(&Rect) -> i32, desk: i32, reach: i32| {
            let starts = self.grid.desks.iter().map(|(_, area)| axis(area)).collect();
            let blocks = blocks_of(&starts, desk, reach);
            let fewest = page_edges(&blocks, reach);
            let tighter = (desk..reach)
                .step_by(desk as usize / 2)
                .map(|reach| page_edges(&blocks, reach));
            tighter
                .take_while(|edges| edges.len() >= fewest.len())
                .find(|edges| edges.len() == fewest.len())
                .unwrap_or(fewest)
        };
        let [lefts, tops] = [
            even(|area| area.x, DESK.x, 100 * floor.w / IN_PARTS.x),
            even(|area| area.y, DESK.y, 100 * floor.h / IN_PARTS.y),
        ];
        let mut parts: BTreeMap<[usize; 2], Rect> = BTreeMap::new();
        for &(_, area) in &self.grid.desks {
            let place = [
                tops.partition_point(|&top| top <= area.y),
                lefts.partition_point(|&left| left <= area.x),
            ];
            parts
                .entry(place)
                .and_modify(|part| *part = part.union(area))
                .or_insert(area);
        }
        parts.into_values().collect()
    }

    fn map_of(&self, parts: &[Rect], size: Point) -> Scene {
        let (whole, floor) = (self.whole(), self.floor_on(size));
        let placement = Placement::centred(
            whole,
            scale_to_fit(Point::new(whole.w, whole.h), floor),
            floor,
        );
        let mut scene = self.page(size, &msg!("planner-map-of-parts", count = parts.len()));
        for &(_, area) in &self.grid.desks {
            scene.rect(placement.area(area.inset(6)), HAIRLINE);
        }
        for (&part, number) in parts.iter().zip(1..) {
            let area = placement.area(part);
            scene.stroke(Figure::rect(area), 2.0, ACCENT);
            scene.text(
                &number.to_string(),
                area.centre(),
                LEAD.size((area.w.min(area.h) / 2).clamp(11, 44) as u16)
                    .color(ACCENT)
                    .centred(),
            );
        }
        scene
    }

    pub fn pages(&self) -> Vec<Scene> {
        let (whole, wide) = (self.whole(), page::landscape(self.job.options.paper));
        let (sizes, view) = (
            [Point::new(wide.y, wide.x), wide],
            seen_from(self.job.options.viewpoint),
        );
        let scale_on =
            |size: Point| scale_to_fit(Point::new(whole.w, whole.h), self.floor_on(size));
        let least = SMALLEST.y
            + if self.has_marks { 8 } else { 0 }
            + if self.chart.has_sharers() { 12 } else { 0 };
        let fitting = sizes
            .into_iter()
            .filter(|&size| scale_on(size).x >= SMALLEST.x && scale_on(size).y >= least);
        if let Some(size) =
            fitting.max_by_key(|&size| scale_on(size).x.min(scale_on(size).y * 3 / 2))
        {
            let mut scene = self.page(size, &view);
            self.desks(
                &mut scene,
                Placement::centred(whole, scale_on(size), self.floor_on(size)),
            );
            return vec![scene];
        }
        let (size, parts) = sizes
            .into_iter()
            .rev()
            .map(|size| (size, self.parts(size)))
            .min_by_key(|(_, parts)| parts.len())
            .unwrap_or_default();
        let largest = parts.iter().fold(Point::new(1, 1), |largest, part| {
            Point::new(largest.x.max(part.w), largest.y.max(part.h))
        });
        let pages = parts.iter().zip(1_usize..).map(|(&part, number)| {
            let mut scene = self.page(
                size,
                &msg!("planner-part-of", number, view, count = parts.len()),
            );
            self.desks(
                &mut scene,
                Placement::centred(
                    part,
                    scale_to_fit(largest, self.floor_on(size)),
                    self.floor_on(size),
                ),
            );
            scene
        });
        [self.map_of(&parts, size)]
            .into_iter()
            .chain(pages)
            .collect()
    }
}
