//! What a player's results say of their visits, and what to try after a week.

use super::ABOUT;
use super::rules::Ending;
use super::score::WEEK_MODE;
use super::targets::WEEK;
use super::view::words::weekday;
use super::week::Week;
use crate::game::outcome::Record;
use crate::game::review::{Charted, Review, Suggestion};
use crate::game::{History, Level};
use crate::scene::text::{counted, listed};

/// This much costs four marks in the exam.
const TIRED: i32 = 12;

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
        charted: Charted::Scores,
        suggestion: (won.len() == ABOUT.levels.len() && grade != Some("A")).then(|| Suggestion {
            reason: "You know every café. Now take all five on one purse.".to_owned(),
            label: "Begin exam week".to_owned(),
            game: ABOUT.name,
            level: Level::FIRST,
            start: Some(WEEK),
        }),
    }
}

pub fn after_a_week(week: &Week) -> String {
    let days = week.days.iter().zip(1..);
    let unfinished = days.filter(|(day, _)| day.ending != Ending::Finished);
    match unfinished.min_by_key(|(day, _)| day.progress) {
        Some((day, number)) if day.ending == Ending::OutOfFocus => format!(
            "Your focus ran out on {}. Tiredness carries over, so follow a hard day with an early night.",
            weekday(number)
        ),
        Some((_, number)) => format!(
            "Time ran out on {}. Get to know that café by itself, at level {number}.",
            weekday(number)
        ),
        None if week.kit.tiredness >= TIRED => {
            "You came to the exam tired. Coffee and late evenings add up, so end on an early night."
                .to_owned()
        }
        None => "Every day done, and rested. Time to spare earns the last ten marks.".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cafe::week::Day;

    #[test]
    fn a_weeks_advice_is_about_its_worst_day_and_then_about_rest() {
        let day = |ending, progress| Day {
            ending,
            progress,
            seconds: 60,
            coffees: 0,
            moves: 0,
            quarrels: 0,
            evening: None,
        };
        let mut week = Week {
            days: vec![day(Ending::Finished, 100); 5],
            ..Week::default()
        };
        assert!(after_a_week(&week).starts_with("Every day done"));
        week.kit.tiredness = 30;
        assert!(after_a_week(&week).contains("exam tired"));
        week.days[3] = day(Ending::OutOfTime, 80);
        assert!(
            after_a_week(&week).contains("Thursday. Get to know that café by itself, at level 4")
        );
        week.days[1] = day(Ending::OutOfFocus, 40);
        assert!(after_a_week(&week).contains("focus ran out on Tuesday"));
    }
}
