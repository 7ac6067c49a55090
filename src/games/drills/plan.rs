//! What is to be asked: one drill, a sitting of the course, or the daily drill.

use super::course::Sitting;
use super::drill::{self, Drill, Topic};
use super::making::Quality;
use super::moves::Action;
use super::staircase::Size;
use crate::game::daily::{Daily, day_of};
use crate::game::{History, Revision};
use crate::games::typefaces::Misses;
use crate::random::Seed;
use crate::scene::Target;
use crate::ui::Command;
use crate::words::{Message, msg};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use strum::IntoEnumIterator;

pub const RULES: Revision = Revision(2);
pub const DAILY: Daily = Daily {
    slot: 5,
    levels: [1; 7],
};
/// Everyone gets the same questions, so these do not follow the player's answers.
pub const DAILY_QUESTIONS: [(Drill, i64); 10] = [
    (Drill::Compare, 90),
    (Drill::Flaw, 85),
    (Drill::Compare, 65),
    (Drill::Kern, 70),
    (Drill::Flaw, 60),
    (Drill::Compare, 40),
    (Drill::Shape, 70),
    (Drill::Flaw, 45),
    (Drill::Compare, 15),
    (Drill::Flaw, 30),
];
/// The mode of a sitting's result.
pub const COURSE: &str = "course";
const HARDEST_NEW_TOPIC: i64 = 25;
/// How many missed topics a sitting brings back.
const MOST_REVIEWS: usize = 3;

pub fn is_daily(seed: Seed) -> bool {
    day_of(seed).is_some_and(|day| DAILY.seeds(day)[0] == seed)
}

/// What a result keeps.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drill: Option<Drill>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sitting: Option<Sitting>,
    pub right: usize,
    pub answers: usize,
    pub threshold: Option<Size>,
    /// The mean over what was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quality: Option<Quality>,
}

/// Those of a mode's recent results, oldest first.
pub fn results<'a>(history: &'a History, mode: &'a str) -> impl Iterator<Item = Results> {
    history.of_mode(mode).filter_map(|record| record.figures())
}

pub fn thresholds(history: &History, mode: &str) -> Vec<Size> {
    results(history, mode)
        .filter_map(|results| results.threshold)
        .collect()
}

/// The drill that has waited longest.
pub fn stalest(history: &History) -> Drill {
    let last_played = |&drill: &Drill| {
        history
            .recent_modes
            .iter()
            .rposition(|record| record.mode.as_deref() == Some(drill.into()))
    };
    Drill::iter().min_by_key(last_played).unwrap_or_default()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    #[default]
    Drill,
    Sitting(Sitting),
    Daily,
}

/// All that is taken from earlier results. A save keeps it, since those will have changed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Plan {
    #[serde(default)]
    pub rules: Revision,
    #[serde(default)]
    pub occasion: Occasion,
    /// If the occasion is one drill.
    pub drill: Drill,
    pub last_threshold: Option<Size>,
    pub misses: Misses,
    /// What was missed before, and comes back at the end of a sitting.
    #[serde(default)]
    pub reviews: Vec<Topic>,
    /// These very questions have been asked before, so their answers may be remembered.
    pub is_repeat: bool,
}

impl Plan {
    /// Start begins the daily drill on a day's game number, and otherwise the drill that has waited longest.
    pub fn new(start: Target, seed: Seed, history: &History, misses: Misses) -> Self {
        let drill = Drill::iter()
            .find(|drill| drill.target() == start)
            .unwrap_or_else(|| stalest(history));
        let mut plan = Self {
            rules: RULES,
            drill,
            misses: misses.and(history),
            ..Self::default()
        };
        if let Some(Action::Sitting(number)) = start.action() {
            let sitting = Sitting::from(number as i64);
            plan.occasion = Occasion::Sitting(sitting);
            plan.reviews = Topic::all()
                .filter(|topic| topic.urgency(history) > 0 && !sitting.topics().contains(topic))
                .collect();
            plan.reviews
                .sort_by_key(|topic| Reverse(topic.urgency(history)));
            plan.reviews.truncate(MOST_REVIEWS);
        } else if start == Command::Start && is_daily(seed) {
            plan.occasion = Occasion::Daily;
            plan.is_repeat = day_of(seed).is_some_and(|day| history.days.contains_key(&day));
        } else {
            plan.is_repeat = history.has_answered(drill.into(), seed);
        }
        plan.last_threshold = plan.mode().and_then(|mode| thresholds(history, mode).pop());
        let is_new = |topic: &Topic| {
            topic
                .key()
                .is_some_and(|key| history.mastery.percent_of(key).is_none())
        };
        let teaches =
            |sitting: &Sitting| sitting.topics().iter().any(is_new) || sitting.has_new_drill();
        if let Some(sitting) = plan
            .sitting()
            .filter(|sitting| !sitting.is_done(history) && teaches(sitting))
        {
            // Skill in one topic says little about the next, and nothing about a new kind of exercise.
            let eased = plan
                .last_threshold
                .map(|size| size.max(HARDEST_NEW_TOPIC.into()));
            plan.last_threshold = eased.filter(|_| !sitting.has_new_drill());
        }
        plan
    }

    /// The daily drill has none, since it is the one whose scores can be compared.
    pub fn mode(&self) -> Option<&'static str> {
        match self.occasion {
            Occasion::Drill => Some(self.drill.into()),
            Occasion::Sitting(_) => Some(COURSE),
            Occasion::Daily => None,
        }
    }

    pub fn lone_drill(&self) -> Option<Drill> {
        (self.occasion == Occasion::Drill).then_some(self.drill)
    }

    pub fn sitting(&self) -> Option<Sitting> {
        match self.occasion {
            Occasion::Sitting(sitting) => Some(sitting),
            Occasion::Drill | Occasion::Daily => None,
        }
    }

    pub fn title(&self) -> Message {
        match self.occasion {
            Occasion::Drill => self.drill.title(),
            Occasion::Sitting(sitting) => msg!("drills-sitting", number = sitting.number()),
            Occasion::Daily => msg!("drills-daily"),
        }
    }

    pub fn length(&self) -> usize {
        match self.occasion {
            Occasion::Drill => self.drill.length(),
            Occasion::Sitting(sitting) => sitting.topics().len() + self.reviews.len(),
            Occasion::Daily => DAILY_QUESTIONS.len(),
        }
    }

    pub fn describe(&self, size: Size) -> Message {
        self.lone_drill()
            .map_or_else(|| drill::difficulty(size), |drill| drill.describe(size))
    }
}
