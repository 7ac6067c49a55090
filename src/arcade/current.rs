//! The current game, and where it stands between its opening card and its results.

use super::ghosts::Rivalry;
use crate::game::card::Waiting;
use crate::game::{About, History, Level, Outcome, Screen, Setup, SideGame, Steering};
use crate::scene::Target;
use crate::store::SaveId;
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    Won,
    Lost,
    Exiting,
}

pub struct Play {
    /// The target that began it, which also begins the same kind of game again.
    pub start: Target,
    pub save_id: SaveId,
    /// It stays the same when the game is carried on, here or in another copy of the program.
    pub id: u64,
    /// How much has happened since the last save.
    pub unsaved_ticks: i32,
    pub has_unsaved_move: bool,
}

pub struct Finish {
    pub start: Target,
    pub outcome: Outcome,
    /// The best under these rules at this level and pace, before this result.
    pub earlier_best: Option<i32>,
    /// It was the first try at a day's game.
    pub is_first_try: bool,
    /// The table of points is showing, in place of the advice.
    pub shows_points: bool,
}

pub enum Life {
    Opening(Waiting),
    Playing(Play),
    Over(Box<Finish>),
}

pub struct CurrentGame {
    pub about: &'static About,
    pub setup: Setup,
    pub screen: Box<dyn Screen>,
    pub life: Life,
    /// The player has seen this game before, in a game where that matters.
    pub is_repeat: bool,
    /// The day whose game this is.
    pub date: Option<jiff::civil::Date>,
    /// Its place among the tasks of the homework, if it is one.
    pub task: Option<usize>,
    pub rivalry: Option<Rivalry>,
}

impl CurrentGame {
    pub fn phase(&self) -> Phase {
        match &self.life {
            Life::Opening(_) => Phase::Ready,
            Life::Playing(_) => Phase::Playing,
            Life::Over(finish) if finish.outcome.won => Phase::Won,
            Life::Over(_) => Phase::Lost,
        }
    }

    /// `None` until it has begun.
    pub fn start(&self) -> Option<Target> {
        match &self.life {
            Life::Opening(_) => None,
            Life::Playing(play) => Some(play.start),
            Life::Over(finish) => Some(finish.start),
        }
    }

    pub fn side_game(&self) -> Option<&'static SideGame> {
        self.about.side_game(self.start()?)
    }

    /// The ghost that goes with a link: that of the game which has just ended, or else the one to be raced.
    pub fn ghost_code(&self) -> Option<&str> {
        match self.finish() {
            Some(finish) => finish.outcome.ghost.as_deref(),
            None => self.rivalry.as_ref().map(|rivalry| rivalry.code.as_str()),
        }
    }

    pub fn save_id(&self) -> Option<SaveId> {
        match &self.life {
            Life::Playing(play) => Some(play.save_id),
            Life::Opening(_) | Life::Over(_) => None,
        }
    }

    pub fn animating(&self) -> bool {
        self.phase() != Phase::Ready && self.screen.status().is_animating
    }

    pub fn steering(&self) -> Steering {
        if self.phase() == Phase::Playing {
            self.screen.status().steering
        } else {
            Steering::None
        }
    }

    pub fn pause_choice(&self) -> Option<(Message, Target)> {
        self.screen
            .status()
            .pause_choice
            .filter(|_| self.phase() == Phase::Playing)
    }

    pub fn way_out(&self) -> Option<Target> {
        self.screen
            .status()
            .way_out
            .filter(|_| self.phase() == Phase::Playing)
    }

    pub fn finish(&self) -> Option<&Finish> {
        match &self.life {
            Life::Over(finish) => Some(finish),
            Life::Opening(_) | Life::Playing(_) => None,
        }
    }

    /// Whether this is a day's game, and would count for that day.
    pub fn is_first_try(&self, history: &History) -> bool {
        !self.is_repeat
            && self
                .date
                .is_some_and(|day| !history.days.contains_key(&day))
    }

    pub fn turn_to_points_or_back(&mut self) {
        if let Life::Over(finish) = &mut self.life {
            finish.shows_points = !finish.shows_points;
        }
    }

    /// The result, once the game has played out its ending.
    pub fn shown_result(&self) -> Option<&Finish> {
        self.finish().filter(|_| !self.screen.status().is_animating)
    }

    pub fn has_ended(&self) -> bool {
        self.shown_result().is_some() || matches!(self.life, Life::Opening(Waiting::Returned))
    }

    /// The level that the results screen offers: an easier one if results suggest it, or else the next.
    pub fn other_level(&self, history: &History) -> Level {
        let top = self.about.top_level();
        let suggested = history.suggested_level(self.about);
        let has_lost = self
            .finish()
            .is_some_and(|finish| !finish.outcome.won && !finish.outcome.is_side_activity());
        if has_lost && suggested < self.setup.level {
            suggested
        } else {
            self.setup.level.up().min(top)
        }
    }
}
