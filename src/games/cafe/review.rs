//! What a player's results say of their visits.

use super::ABOUT;
use super::score::WEEK_MODE;
use super::targets::WEEK;
use crate::stage::outcome::Record;
use crate::stage::review::{Review, Suggestion};
use crate::stage::text::{counted, listed};
use crate::stage::{History, Level};

pub fn review(history: &History) -> Review {
    let levels = (1..=ABOUT.top_level().0).map(Level);
    let won: Vec<Level> = levels
        .filter(|&level| history.mastery.stars_at(level) > 0)
        .collect();
    let cafes = listed(won.iter().map(Level::to_string));
    let cafes = cafes.map_or(
        "You have not yet got all the work done.".to_owned(),
        |levels| format!("You have got all the work done at level {levels}."),
    );
    let grade = history
        .of_mode(WEEK_MODE)
        .filter_map(|week| week.details.get("grade")?.as_str())
        .min();
    let exam = grade.map(|grade| format!(" Your best grade in exam week is {grade}."));

    let lost: Vec<&Record> = history.recent.iter().filter(|visit| !visit.won).collect();
    let drained = lost
        .iter()
        .filter(|visit| visit.details.get("focus").is_some_and(|focus| focus == 0))
        .count();
    let causes = [("focus", drained), ("time", lost.len() - drained)];
    let causes = causes.into_iter().filter(|&(_, times)| times > 0);
    let causes =
        listed(causes.map(|(cause, times)| format!("{cause} in {}", counted(times, "visit"))));
    Review {
        known: cafes + &exam.unwrap_or_default(),
        missed: causes.map(|causes| format!("Lately you ran out of {causes}.")),
        figures: Vec::new(),
        suggestion: (won.len() == ABOUT.levels.len() && grade != Some("A")).then(|| Suggestion {
            reason: "You know every café. Now take all five on one purse.".to_owned(),
            label: "Begin exam week".to_owned(),
            game: ABOUT.name,
            level: Level::FIRST,
            start: Some(WEEK),
        }),
    }
}
