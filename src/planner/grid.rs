//! Where each desk stands, in the pixels of a floor drawn at full size.

use super::pieces::{Piece, pieces};
use crate::planning::chart::{Chart, Desk};
use crate::planning::floor::Floor;
use crate::planning::plan::Plan;
use crate::planning::rules::fittings::{Fixture, FixtureKind};
use crate::planning::seating_plan::{SHORTEST_ROW, Viewpoint};
use crate::scene::{Point, Rect};

pub const DESK: Point = Point::new(110, 76);
/// Plain rows that are longer than this are folded.
const LONGEST_UNFOLDED: usize = 24;
const BEHIND_A_ROW: i32 = 34;

/// The depth of a row that has furniture and no desks.
const FURNITURE: i32 = 44;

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
    /// Whether walls and furniture are shown.
    pub is_furnished: bool,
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
    pub pieces: Vec<Piece>,
    /// The least room that there is to walk in, each way.
    pub aisle: Point,
}

/// Where each column or row of these sizes begins, and where the last ends.
fn edges(sizes: impl Iterator<Item = i32>) -> Vec<i32> {
    let mut edges = vec![0];
    for size in sizes {
        edges.push(edges[edges.len() - 1] + size);
    }
    edges
}

impl Grid {
    pub fn new(plan: &Plan, chart: &Chart, stage: Stage) -> Self {
        match &plan.floor {
            Some(floor) => Self::of_floor(floor, &plan.rules.fixture, stage),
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
            .chain(&mut self.blocks)
            .chain(self.pieces.iter_mut().map(|piece| &mut piece.area));
        for area in areas.filter(|_| self.stage.viewpoint == Viewpoint::Front) {
            *area = Rect {
                x: size.x - area.right(),
                y: size.y - area.bottom(),
                ..*area
            };
        }
        self
    }

    pub fn of_floor(floor: &Floor, fixtures: &[Fixture], stage: Stage) -> Self {
        let fixtures = if stage.is_furnished { fixtures } else { &[] };
        // An area's name stands in the row in front of it.
        let reach = |fixture: &Fixture| match fixture.cells() {
            cells if fixture.kind == FixtureKind::Area => cells.union(cells.shifted(0, -1)),
            cells => cells,
        };
        let all = fixtures.iter().map(reach).fold(
            Rect::new(0, 0, floor.width() as i32, floor.rows.len() as i32),
            Rect::union,
        );
        let of_kind = |kind: FixtureKind| {
            fixtures
                .iter()
                .filter(move |fixture| fixture.kind == kind)
                .map(Fixture::cells)
        };
        let width = |x: i32| {
            let has_teacher =
                of_kind(FixtureKind::Teacher).any(|cells| cells.w == 1 && cells.x == x);
            if has_teacher || floor.cells.iter().any(|cell| cell.x == x) {
                DESK.x
            } else {
                stage.aisle.x
            }
        };
        let depth = |y: i32| match floor.rows.get(y as usize) {
            Some(row) if !row.is_empty() => DESK.y,
            _ if of_kind(FixtureKind::Teacher)
                .chain(of_kind(FixtureKind::Board))
                .any(|cells| cells.y == y) =>
            {
                FURNITURE
            }
            _ => stage.aisle.y,
        };
        let (lefts, tops) = (
            edges((all.x..all.right()).map(width)),
            edges((all.y..all.bottom()).map(depth)),
        );
        let size = Point::new(lefts[all.w as usize], tops[all.h as usize]);
        let area = |cell: &Point| {
            let (x, y) = ((cell.x - all.x) as usize, (cell.y - all.y) as usize);
            Rect::new(
                lefts[x],
                tops[y],
                lefts[x + 1] - lefts[x],
                tops[y + 1] - tops[y],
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
            pieces: pieces(fixtures, floor.width(), |cell| area(&cell)),
            rows: tops
                .windows(2)
                .skip(-all.y as usize)
                .take(floor.rows.len())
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
        let longest = chart.places.iter().map(Vec::len).max().unwrap_or(0);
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
        for row in 0..chart.places.len().max(LEAST_ROWS) {
            let people = chart.places.get(row).map_or(0, Vec::len);
            let lines = people.div_ceil(across).max(1);
            let band = Rect::new(0, top, width, lines as i32 * DESK.y);
            grid.blocks.push(band);
            top = band.bottom() + BEHIND_A_ROW;
            if row >= chart.places.len() {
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

    pub fn has(&self, kind: FixtureKind) -> bool {
        self.pieces.iter().any(|piece| piece.kind == kind)
    }

    pub fn area_of(&self, desk: Desk) -> Option<Rect> {
        let index = self
            .desks
            .binary_search_by_key(&desk, |&(desk, _)| desk)
            .ok()?;
        Some(self.desks[index].1)
    }
}
