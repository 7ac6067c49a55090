//! What a player's results say of the Challenge, and what to try after one.

use super::ABOUT;
use super::idea::Idea;
use super::map::{CHARACTERS, characters_learnt};
use super::rules::{Attempt, lesson_of};
use crate::game::review::{Charted, Suggestion};
use crate::game::{History, Level, Review};
use crate::games::unicode::character::called;
use crate::words::{List, Message, msg};

const MOST_NAMED: usize = 8;

pub fn review(history: &History) -> Review {
    let is_missed =
        |&character: &char| history.mastery.percent_of(&lesson_of(character)) == Some(0);
    let missed = Vec::from_iter(CHARACTERS.iter().copied().filter(is_missed));
    let more = (missed.len() > MOST_NAMED)
        .then(|| msg!("words-and-more", count = missed.len() - MOST_NAMED));
    let names = List::of(
        missed
            .iter()
            .take(MOST_NAMED)
            .map(|&character| called(character))
            .chain(more),
    );
    let furthest = (1..=ABOUT.top_level().0)
        .map(Level)
        .rfind(|&level| history.mastery.stars_at(level) >= 2);
    let furthest = furthest.map(|level| msg!("challenge-furthest", level));
    let characters = characters_learnt(&history.mastery);
    let with_misses = history.recent.last().filter(|last| {
        last.level == history.suggested_level(&ABOUT)
            && last.stars < Some(2)
            && !last.lessons.missed.is_empty()
    });
    let reason = msg!("challenge-brings-back");
    Review {
        known: furthest.into_iter().fold(characters, Message::and),
        missed: (!names.is_empty()).then(|| msg!("challenge-still-missed", names)),
        figures: Vec::new(),
        charted: Charted::Scores,
        suggestion: with_misses
            .map(|_| Suggestion::level(ABOUT.name, history.suggested_level(&ABOUT), reason)),
    }
}

pub fn after_a_board(attempt: &Attempt, level: Level) -> Message {
    match (attempt.mistakes(), attempt.unfound().len()) {
        (0, 0) if Idea::of(level.up()) == Idea::Message => msg!("challenge-advice-last"),
        (0, 0) => msg!("challenge-advice-next"),
        (0, _) => msg!("challenge-advice-early"),
        (1..3, _) => msg!("challenge-advice-near"),
        _ => msg!("challenge-advice-guessing"),
    }
}

pub fn after_a_message(mistakes: i32) -> Message {
    match mistakes {
        0 => msg!("challenge-advice-forms"),
        _ => msg!("challenge-advice-misread"),
    }
}
