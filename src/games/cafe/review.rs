//! The Progress screen's summary, and advice after exam week.

use super::ABOUT;
use super::actions::Action;
use super::rules::Ending;
use super::score::{VisitResults, grades};
use super::view::words::weekday;
use super::week::Week;
use crate::game::outcome::Record;
use crate::game::review::{Charted, Review, Suggestion};
use crate::game::{History, Level};
use crate::words::{List, Message, msg};

/// This much costs four marks in the exam.
const TIRED: i32 = 12;

pub fn review(history: &History) -> Review {
    let levels = (1..=ABOUT.top_level().0).map(Level);
    let won: Vec<Level> = levels
        .filter(|&level| history.mastery.stars_at(level) > 0)
        .collect();
    let cafes = match won.len() {
        0 => msg!("cafe-review-no-wins"),
        count => msg!("cafe-review-wins", count, levels = List::of(&won)),
    };
    let grade = grades(history).min();
    let known = match grade {
        Some(grade) => cafes.and(msg!("cafe-review-grade", grade)),
        None => cafes,
    };

    let lost: Vec<&Record> = history.recent.iter().filter(|visit| !visit.won).collect();
    let drained = lost
        .iter()
        .filter(|visit| {
            visit
                .figures::<VisitResults>()
                .is_some_and(|visit| visit.focus == 0)
        })
        .count();
    let late = lost.len() - drained;
    let causes = [
        (drained > 0).then(|| msg!("cafe-review-focus", count = drained)),
        (late > 0).then(|| msg!("cafe-review-time", count = late)),
    ];
    Review {
        known,
        missed: Message::sentences(causes.into_iter().flatten()),
        figures: Vec::new(),
        charted: Charted::Scores,
        suggestion: (won.len() == ABOUT.levels.len() && grade != Some('A')).then(|| Suggestion {
            reason: msg!("cafe-suggest-week"),
            label: msg!("cafe-start-week"),
            game: ABOUT.name,
            level: Level::FIRST,
            start: Some(Action::Week.into()),
        }),
    }
}

pub fn after_a_week(week: &Week) -> Message {
    let days = week.days.iter().zip(1..);
    let unfinished = days.filter(|(day, _)| day.ending != Ending::Finished);
    match unfinished.min_by_key(|(day, _)| day.progress) {
        Some((day, number)) if day.ending == Ending::OutOfFocus => {
            msg!("cafe-week-advice-focus", day = weekday(number))
        }
        Some((_, number)) => msg!("cafe-week-advice-time", number, day = weekday(number)),
        None if week.kit.tiredness >= TIRED => msg!("cafe-week-advice-tired"),
        None => msg!("cafe-week-advice-none"),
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
        assert!(
            after_a_week(&week)
                .text()
                .starts_with("You finished every day’s tasks")
        );
        week.kit.tiredness = 30;
        assert!(after_a_week(&week).text().contains("tired in the exam"));
        week.days[3] = day(Ending::OutOfTime, 80);
        assert!(
            after_a_week(&week)
                .text()
                .contains("Thursday. Play level 4 to practise in that café")
        );
        week.days[1] = day(Ending::OutOfFocus, 40);
        assert!(
            after_a_week(&week)
                .text()
                .contains("focus ran out on Tuesday")
        );
    }
}
