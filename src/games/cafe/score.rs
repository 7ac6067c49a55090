//! Where a visit's points come from.

use super::rules::{Deed, Ending, Visit};
use super::week::Week;
use crate::game::Outcome;
use crate::game::outcome::fields;
use crate::scene::SECOND;
use serde_json::json;

/// The mode of a whole week's result.
pub const WEEK_MODE: &str = "week";

/// The score so far, or the final one.
pub fn tally(visit: &Visit) -> Outcome {
    let student = &visit.student;
    let won = visit.ending == Some(Ending::Finished);
    let spare_seconds = (visit.recipe().seconds - visit.now / SECOND).max(0);
    let mut lines = vec![("Study done".to_owned(), 10 * student.progress_percent())];
    if won {
        let bonuses = [
            ("Finished", 500),
            ("Focus left", 5 * student.focus_percent()),
            ("Time left", 15 * spare_seconds),
            ("Money left", 10 * student.kit.money),
        ];
        lines.extend(bonuses.map(|(label, points)| (label.to_owned(), points)));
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
        Ending::Finished => "All done, and in time",
        Ending::OutOfFocus => "Your focus ran out",
        Ending::OutOfTime => "Out of time",
    };
    // The café's clock runs a third slower at the relaxed pace, which has no deadline.
    let played = visit.deadline.map_or(visit.now * 3 / 2, |_| visit.now);
    let details = json!({
        "seconds": played / SECOND,
        "progress": visit.student.progress_percent(),
        "focus": visit.student.focus_percent(),
        "moves": visit.count(|deed| deed == Deed::Moved),
        "purchases": visit.count(|deed| matches!(deed, Deed::Bought(_))),
    });
    Outcome {
        headline: headline.to_owned(),
        details: fields(details),
        ..tally(visit)
    }
}

pub fn of_week(week: &Week) -> Outcome {
    let (headline, stars) = match week.grade() {
        'A' => ("Top of the class", 3),
        'B' => ("A good exam", 2),
        'F' => ("A resit, then", 0),
        _ => ("You passed", 1),
    };
    let lines = week.marks().map(|(label, marks)| (label.to_owned(), marks));
    Outcome {
        won: stars > 0,
        headline: headline.to_owned(),
        lines: lines.to_vec(),
        stars: Some(stars),
        mode: Some(WEEK_MODE),
        details: fields(json!({ "grade": week.grade() })),
        ..Outcome::default()
    }
}
