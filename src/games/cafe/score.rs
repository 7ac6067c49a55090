//! Where a visit's points come from.

use super::rules::{Deed, Ending, Visit};
use super::week::Week;
use crate::game::outcome::fields;
use crate::game::{History, Outcome};
use crate::scene::SECOND;
use crate::words::msg;
use serde::{Deserialize, Serialize};

/// The mode of a whole week's result.
pub const WEEK_MODE: &str = "week";

/// What a result keeps of a visit.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct VisitResults {
    seconds: i32,
    progress: i32,
    pub focus: i32,
    moves: usize,
    purchases: usize,
}

#[derive(Serialize, Deserialize)]
struct WeekResults {
    grade: char,
}

/// The grades of the latest weeks, oldest first.
pub fn grades(history: &History) -> impl Iterator<Item = char> {
    history
        .of_mode(WEEK_MODE)
        .filter_map(|week| Some(week.figures::<WeekResults>()?.grade))
}

/// The score so far, or the final one.
pub fn tally(visit: &Visit) -> Outcome {
    let student = &visit.student;
    let won = visit.ending == Some(Ending::Finished);
    let spare_seconds = (visit.recipe().seconds - visit.now / SECOND).max(0);
    let mut lines = vec![(msg!("cafe-points-work"), 10 * student.progress_percent())];
    if won {
        let bonuses = [
            (msg!("cafe-points-finished"), 500),
            (msg!("cafe-points-focus"), 5 * student.focus_percent()),
            (msg!("cafe-points-time"), 15 * spare_seconds),
            (msg!("cafe-points-money"), 10 * student.kit.money),
        ];
        lines.extend(bonuses);
    }
    let spare_sixths = 6 * spare_seconds / visit.recipe().seconds;
    let stars = won.then(|| 1 + spare_sixths.min(2) as u8);
    Outcome {
        won,
        lines,
        stars,
        ..Outcome::default()
    }
}

pub fn of_visit(visit: &Visit, ending: Ending) -> Outcome {
    let headline = match ending {
        Ending::Finished => msg!("cafe-won"),
        Ending::OutOfFocus => msg!("cafe-lost-focus"),
        Ending::OutOfTime => msg!("cafe-lost-time"),
    };
    // The café's clock runs a third slower at the relaxed pace, which has no deadline.
    let played = visit.deadline.map_or(visit.now * 3 / 2, |_| visit.now);
    let details = VisitResults {
        seconds: played / SECOND,
        progress: visit.student.progress_percent(),
        focus: visit.student.focus_percent(),
        moves: visit.count(|deed| deed == Deed::Moved),
        purchases: visit.count(|deed| matches!(deed, Deed::Bought(_))),
    };
    Outcome {
        headline,
        details: fields(details),
        ..tally(visit)
    }
}

pub fn of_week(week: &Week) -> Outcome {
    let (headline, stars) = match week.grade() {
        'A' => (msg!("cafe-exam-a"), 3),
        'B' => (msg!("cafe-exam-b"), 2),
        'F' => (msg!("cafe-exam-failed"), 0),
        _ => (msg!("cafe-exam-passed"), 1),
    };
    Outcome {
        won: stars > 0,
        headline,
        lines: week.marks().into(),
        stars: Some(stars),
        mode: Some(WEEK_MODE),
        details: fields(WeekResults {
            grade: week.grade(),
        }),
        ..Outcome::default()
    }
}
