//! The studio: a small game in which a robot walks in, and the rules seat nine people one rule at a time.

mod characters;
mod desks;
mod office;
mod rooms;

#[cfg(test)]
mod tests;
mod view;
pub use desks::plate_in;
pub use office::{Cat, INSIDE_THE_DOOR, LOBBY, Robot};
pub use view::draw;

use super::ACCENT;
use super::actions::OnChart;
use super::editor::Editor;
use super::grid::{Grid, Stage};
use super::stock::SharedStock;
use crate::game::{About, Category, Instruction, Screen, Shortcut, Snapshot, Tool, Unreadable};
use crate::planning::chart::PersonId;
use crate::planning::plan::Plan;
use crate::planning::seating_plan::Viewpoint;
use crate::random::Seed;
use crate::scene::{Point, Rect, SECOND, Scene};
use crate::ui::Command;
use crate::ui::motion::Timer;
use crate::words::msg;
use office::{Office, TRIGGER};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// Its aisles are wide enough for the robot.
pub const STAGE: Stage = Stage {
    is_furnished: false,
    view: Rect::new(80, 76, 660, 296),
    aisle: Point::new(66, 52),
    largest: 1.0,
    viewpoint: Viewpoint::Back,
};

/// Left alone for this long, the cat goes to sleep, and so can the program.
const AWAKE_TICKS: i32 = 120 * SECOND;

/// How long the rows take to fill, whatever the number of rules.
const REVEAL_TICKS: i32 = 100;

/// Whose desks these are. Only made-up people are given faces.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cast {
    /// The game on the shelf, which has none of the planner's buttons.
    Game,
    Fictional,
    Real,
}

/// What a save keeps of the studio.
#[derive(Clone, Serialize, Deserialize)]
pub struct Walkers {
    pub robot: Robot,
    pub cat: Cat,
    /// `Some` while the chart is on.
    pub reveal: Option<Timer>,
    pub awake: Timer,
    pub cast: Cast,
}

pub struct Studio {
    pub walkers: Walkers,
    office: Office,
}

impl Studio {
    pub fn new(cast: Cast) -> Self {
        Self::of(Walkers {
            robot: Robot::in_the_lobby(),
            cat: Cat::new(Seed(0).stream("cat")),
            reveal: None,
            awake: Timer::new(AWAKE_TICKS),
            cast,
        })
    }

    pub fn of(walkers: Walkers) -> Self {
        Self {
            walkers,
            office: Office::default(),
        }
    }

    pub fn furnish(&mut self, grid: &Grid) {
        self.office.furnish(grid);
        self.office.clear_away(&mut self.walkers.robot.0);
        self.office.clear_away(&mut self.walkers.cat.walker);
    }

    pub fn wake(&mut self) {
        self.walkers.awake = Timer::new(AWAKE_TICKS);
    }

    pub fn is_awake(&self) -> bool {
        self.walkers.awake.running() || self.walkers.cat.walker.is_walking()
    }

    pub fn is_chart_on(&self) -> bool {
        self.walkers.reveal.is_some()
    }

    pub fn is_filled(&self) -> bool {
        self.walkers.reveal.is_some_and(|timer| !timer.running())
    }

    /// How many rules have filled their rows. One more than all of them seats those whom none claims.
    pub fn rules_applied(&self, plan: &Plan) -> usize {
        let steps = plan.rules.rule.len() + 2;
        match self.walkers.reveal {
            Some(timer) if timer.running() => {
                1 + (steps - 1) * timer.elapsed() as usize / REVEAL_TICKS as usize
            }
            Some(_) => steps,
            None => 0,
        }
    }

    pub fn has_seated(&self, plan: &Plan, person: PersonId) -> bool {
        plan.claims(person)
            .first()
            .copied()
            .unwrap_or(plan.rules.rule.len())
            < self.rules_applied(plan)
    }

    fn follow_trigger(&mut self) {
        let Walkers { robot, reveal, .. } = &mut self.walkers;
        *reveal = TRIGGER
            .contains(robot.0.at())
            .then(|| reveal.unwrap_or(Timer::new(REVEAL_TICKS)));
    }

    pub fn walk_to(&mut self, goal: Point) {
        self.walkers.robot.walk_to(&self.office, goal);
    }

    pub fn push(&mut self, way: Point) {
        self.walkers.robot.push(&self.office, way);
        self.wake();
        self.follow_trigger();
    }

    /// One tick, with the robot pushed this way.
    pub fn tick(&mut self, way: Point) {
        self.walkers.awake.tick();
        if way != Point::default() {
            self.push(way);
        }
        self.walkers.robot.tick();
        self.walkers.cat.tick(&self.office);
        self.follow_trigger();
        if let Some(timer) = &mut self.walkers.reveal {
            timer.tick();
        }
    }
}
static ABOUT: LazyLock<About> = LazyLock::new(|| About {
    controls: vec![
        Instruction::Fixed(msg!("planner-keys-arrows"), msg!("planner-keys-walk")),
        Instruction::Fixed(msg!("planner-keys-click"), msg!("planner-move-people")),
        Instruction::Shortcut(Shortcut::letter('U', Command::Undo, msg!("ui-undo"))),
        Instruction::Shortcut(Shortcut::letter('R', OnChart::Reset, msg!("planner-reset"))),
        Instruction::Touch(msg!("planner-touch-floor"), msg!("planner-touch-walk")),
        Instruction::Touch(msg!("planner-touch-drag"), msg!("planner-move-people")),
    ],
    tips: vec![
        msg!("planner-studio-tip-point"),
        msg!("planner-studio-tip-no-entry"),
        msg!("planner-studio-tip-planner"),
    ],
    ..About::new(
        "studio",
        Category::Tool,
        ACCENT,
        [
            msg!("planner-studio-title"),
            msg!("planner-studio-tagline"),
            msg!("planner-studio-goal"),
        ],
    )
});

pub struct StudioGame;

impl Tool for StudioGame {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }

    fn open(&self) -> Box<dyn Screen> {
        let mut editor = Editor::in_the_studio(SharedStock::default());
        if let Some(studio) = &mut editor.studio {
            studio.walkers.cast = Cast::Game;
        }
        Box::new(editor)
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<Box<dyn Screen>, Unreadable> {
        Ok(Box::new(Editor::restored(
            SharedStock::default(),
            snapshot,
        )?))
    }
}
