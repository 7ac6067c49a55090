//! Where each desk stands, in the pixels of a floor drawn at full size.

use crate::planning::chart::{Chart, Desk};
use crate::planning::floor::Floor;
use crate::planning::plan::Plan;
use crate::planning::seating_plan::{SHORTEST_ROW, Viewpoint};
use crate::scene::{Point, Rect};

pub const DESK: Point = Point::new(110, 76);
/// Plain rows that are longer than this are folded.
const LONGEST_UNFOLDED: usize = 24;
const BEHIND_A_ROW: i32 = 34;

const LEAST_ROWS: usize = 3;

/// Where a floor is shown, and how.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Stage {
    pub view: Rect,
    /// A column or a row with no desk at all is an aisle, and is narrower than a desk.
    pub aisle: Point,
    /// How many times its full size a desk may be drawn.
    pub largest: f32,
    pub viewpoint: Viewpoint,
}

#[derive(Default)]
pub struct Grid {
    pub stage: Stage,
    pub size: Point,
    /// In reading order.
    pub desks: Vec<(Desk, Rect)>,
    /// The band that each row takes up.
    pub rows: Vec<Rect>,
    /// Where a small studio has plants in place of a row.
    pub planters: Vec<Rect>,
    pub blocks: Vec<Rect>,
    /// The least room that there is to walk in, each way.
    pub aisle: Point,
}

/// Where each of `count` columns or rows begins, and where the last ends.
fn edges(count: usize, is_used: impl Fn(usize) -> bool, full: i32, narrow: i32) -> Vec<i32> {
    let mut edges = vec![0];
    for index in 0..count {
        edges.push(edges[index] + if is_used(index) { full } else { narrow });
    }
    edges
}

impl Grid {
    pub fn new(plan: &Plan, chart: &Chart, stage: Stage) -> Self {
        match &plan.floor {
            Some(floor) => Self::of_floor(floor, stage),
            None => Self::of_rows(plan, chart, stage).turned(),
        }
    }

    /// From the front, the room is seen upside down.
    fn turned(mut self) -> Self {
        let size = self.size;
        let areas = self
            .desks
            .iter_mut()
            .map(|(_, area)| area)
            .chain(&mut self.rows)
            .chain(&mut self.planters)
            .chain(&mut self.blocks);
        for area in areas.filter(|_| self.stage.viewpoint == Viewpoint::Front) {
            *area = Rect {
                x: size.x - area.right(),
                y: size.y - area.bottom(),
                ..*area
            };
        }
        self
    }

    pub fn of_floor(floor: &Floor, stage: Stage) -> Self {
        let is_used = |column: usize| floor.cells.iter().any(|cell| cell.x as usize == column);
        let lefts = edges(floor.width(), is_used, DESK.x, stage.aisle.x);
        let tops = edges(
            floor.rows.len(),
            |row| !floor.rows[row].is_empty(),
            DESK.y,
            stage.aisle.y,
        );
        let size = Point::new(lefts[floor.width()], tops[floor.rows.len()]);
        let area = |cell: &Point| {
            Rect::new(
                lefts[cell.x as usize],
                tops[cell.y as usize],
                DESK.x,
                DESK.y,
            )
        };
        let runs = floor.cells.chunk_by(|one, next| one.shifted(1, 0) == *next);
        Self {
            size,
            desks: floor
                .cells
                .iter()
                .enumerate()
                .map(|(seat, cell)| (floor.desk(seat), area(cell)))
                .collect(),
            rows: tops
                .windows(2)
                .map(|pair| Rect::new(0, pair[0], size.x, pair[1] - pair[0]))
                .collect(),
            planters: Vec::new(),
            blocks: runs
                .filter_map(|run| run.iter().map(area).reduce(Rect::union))
                .collect(),
            aisle: stage.aisle,
            stage,
        }
        .turned()
    }

    fn of_rows(plan: &Plan, chart: &Chart, stage: Stage) -> Self {
        let longest = chart.0.iter().map(Vec::len).max().unwrap_or(0);
        let wanted = (2 * plan.people.len()).isqrt().min(longest);
        let across = if longest <= LONGEST_UNFOLDED {
            longest.max(SHORTEST_ROW)
        } else {
            longest.div_ceil(longest.div_ceil(wanted)).max(SHORTEST_ROW)
        };
        let width = across as i32 * DESK.x;
        let mut grid = Self {
            aisle: Point::new(DESK.x, BEHIND_A_ROW),
            stage,
            ..Self::default()
        };
        let mut top = 0;
        for row in 0..chart.0.len().max(LEAST_ROWS) {
            let people = chart.0.get(row).map_or(0, Vec::len);
            let lines = people.div_ceil(across).max(1);
            let band = Rect::new(0, top, width, lines as i32 * DESK.y);
            grid.blocks.push(band);
            top = band.bottom() + BEHIND_A_ROW;
            if row >= chart.0.len() {
                grid.planters.push(band);
                continue;
            }
            grid.rows.push(band);
            let desks = plan
                .desks_in(row)
                .unwrap_or(usize::MAX)
                .clamp(people, lines * across);
            grid.desks.extend((0..desks).map(|place| {
                let (x, y) = (
                    (place % across) as i32 * DESK.x,
                    (place / across) as i32 * DESK.y,
                );
                (Desk { row, place }, band.part(x, y, DESK.x, DESK.y))
            }));
        }
        grid.size = Point::new(width, top - BEHIND_A_ROW);
        grid
    }

    pub fn area_of(&self, desk: Desk) -> Option<Rect> {
        let index = self
            .desks
            .binary_search_by_key(&desk, |&(desk, _)| desk)
            .ok()?;
        Some(self.desks[index].1)
    }
}
