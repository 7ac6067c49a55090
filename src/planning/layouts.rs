//! Rooms to start from.

use super::floor::{Floor, FloorError, MOST_DESKS};
use super::rules::fittings::{Fixture, FixtureKind};
use crate::geometry::{Point, Rect};
use crate::words::{Message, msg};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Layout {
    Rows,
    Pairs,
    Pods,
    Horseshoe,
    Classroom,
    Computers,
    Exam,
    Office,
}

impl Layout {
    pub fn label(self) -> Message {
        match self {
            Self::Rows => msg!("planning-layout-rows"),
            Self::Pairs => msg!("planning-layout-pairs"),
            Self::Pods => msg!("planning-layout-pods"),
            Self::Horseshoe => msg!("planning-layout-horseshoe"),
            Self::Classroom => msg!("planning-layout-classroom"),
            Self::Computers => msg!("planning-layout-computers"),
            Self::Exam => msg!("planning-layout-exam"),
            Self::Office => msg!("planning-layout-office"),
        }
    }

    /// The smallest of its kind with a desk for everyone.
    pub fn floor(self, people: usize) -> Result<Floor, FloorError> {
        let people = people.clamp(6, MOST_DESKS + 1);
        let across = (people * 3).div_ceil(2).isqrt().max(3);
        let repeated = |block: &str, count: usize| vec![block; count].join(".");
        // Bands of blocks, with an aisle behind each band but the last.
        let bands = |block: &str, count: usize, depth: usize| {
            let mut band = vec![repeated(block, count); depth];
            band.push(String::new());
            let rows = (depth + 1) * people.div_ceil(block.len() * depth * count) - 1;
            band.into_iter().cycle().take(rows).collect()
        };
        let rows: Vec<String> = match self {
            Self::Rows => vec!["x".repeat(across); people.div_ceil(across)],
            Self::Pairs => {
                let pairs = across.div_ceil(2);
                vec![repeated("xx", pairs); people.div_ceil(2 * pairs)]
            }
            Self::Pods | Self::Office => bands("xxx", across.div_ceil(3), 2),
            Self::Classroom if (25..=32).contains(&people) => bands("xx", 4, 2),
            Self::Classroom => bands("xx", across.div_ceil(2), 2),
            Self::Exam => bands("x", across, 1),
            Self::Computers => bands(&"x".repeat(across.div_ceil(2)), 2, 1),
            Self::Horseshoe => return Self::horseshoe(people),
        };
        Floor::read(&rows)
    }

    /// Open to the front. From 25 desks it is one horseshoe inside another, which leaves room for the names.
    fn horseshoe(people: usize) -> Result<Floor, FloorError> {
        let rings = people.isqrt().div_ceil(4) as i32;
        let cells_of = |size: i32| {
            let width = size + 4 * rings - 2;
            let depth = size * 2 / 3 + 2 * rings;
            let is_desk = move |cell: &Point| {
                let from_wall = cell.x.min(width - 1 - cell.x).min(depth - 1 - cell.y);
                from_wall % 2 == 0 && from_wall < 2 * rings
            };
            Rect::new(0, 0, width, depth)
                .points()
                .filter(is_desk)
                .collect::<Vec<_>>()
        };
        let cells = (1..).map(cells_of).find(|cells| cells.len() >= people);
        Floor::of_cells(cells.unwrap_or_default(), 0)
    }

    /// The walls and furniture that go with this layout's floor.
    pub fn fixtures(self, floor: &Floor) -> Vec<Fixture> {
        use FixtureKind::{Board, Door, Teacher, Wall, Window};
        let (width, depth) = (floor.width() as i32, floor.rows.len() as i32);
        let mut parts = vec![
            (Wall, Rect::new(-1, -1, 1, depth + 2)),
            (Wall, Rect::new(width, -1, 1, depth + 2)),
            (Wall, Rect::new(-1, depth, width + 2, 1)),
        ];
        let windows = |x: i32| {
            (0..depth)
                .step_by(3)
                .map(move |y| (Window, Rect::new(x, y, 1, 2.min(depth - y))))
        };
        let board = (Board, Rect::new(width / 3, -1, width - 2 * (width / 3), 1));
        let teacher = |x: i32| (Teacher, Rect::new(x, -1, 1, 1));
        let door = |y: i32| (Door, Rect::new(width, y, 1, 1));
        match self {
            Self::Rows | Self::Pairs | Self::Pods | Self::Horseshoe => return Vec::new(),
            Self::Classroom => parts.extend(windows(-1).chain([board, teacher(0), door(-1)])),
            Self::Computers => {
                parts.extend(windows(-1).chain([board, teacher(width - 1), door(depth - 1)]))
            }
            Self::Exam => parts.extend([
                board,
                teacher(0),
                door(-1),
                (Door, Rect::new(0, depth, 1, 1)),
            ]),
            Self::Office => {
                parts.push((Wall, Rect::new(-1, -1, width + 2, 1)));
                parts.extend(
                    (0..width)
                        .step_by(4)
                        .map(|x| (Window, Rect::new(x, -1, 3, 1))),
                );
                parts.extend(windows(-1).chain([(Door, Rect::new(width - 2, depth, 1, 1))]));
            }
        }
        parts
            .into_iter()
            .map(|(kind, cells)| Fixture::over(kind, cells))
            .collect()
    }
}
