//! What a player's results say of the Challenge, and what to try after one.

use super::ABOUT;
use super::idea::Idea;
use super::map::CHARACTERS;
use super::rules::{Attempt, lesson_of};
use crate::game::review::{Charted, Review, Suggestion};
use crate::game::{History, Level};
use crate::games::unicode::character::called;
use crate::scene::text::{counted, listed};

const MOST_NAMED: usize = 8;

pub fn review(history: &History) -> Review {
    let (mut known, mut learning, mut missed) = (0, 0, Vec::new());
    for &character in CHARACTERS.iter() {
        match history.mastery.percent_of(&lesson_of(character)) {
            None => {}
            Some(0) => missed.push(character),
            Some(100) => known += 1,
            Some(_) => learning += 1,
        }
    }

    let mut named: Vec<String> = missed
        .iter()
        .take(MOST_NAMED)
        .map(|&character| called(character))
        .collect();
    if missed.len() > MOST_NAMED {
        named.push(format!("{} more", missed.len() - MOST_NAMED));
    }
    let mut levels = (1..=ABOUT.top_level().0).map(Level);
    let idea = levels.rfind(|&level| history.mastery.stars_at(level) >= 2);
    let idea = idea.map(|level| format!(" Furthest idea: {}.", ABOUT.describe(level)));
    let characters = match (known, learning) {
        (0, 0) => "No character yet.".to_owned(),
        (0, _) => format!(
            "You are learning {}. Each is known once you have paired it in four deals.",
            counted(learning, "character")
        ),
        _ => format!(
            "You know {}, and are learning {learning}.",
            counted(known, "character")
        ),
    };
    let with_misses = history
        .recent
        .last()
        .filter(|last| last.stars < Some(2) && !last.lessons.missed.is_empty());
    let reason = "Your next deal brings back the characters that you missed.";
    Review {
        known: characters + &idea.unwrap_or_default(),
        missed: listed(named).map(|names| format!("Not yet put right: {names}")),
        figures: Vec::new(),
        charted: Charted::Scores,
        suggestion: with_misses.map(|_| {
            Suggestion::level(
                ABOUT.name,
                history.suggested_level(ABOUT.top_level()),
                reason.to_owned(),
            )
        }),
    }
}

pub fn after_a_board(attempt: &Attempt, level: Level) -> &'static str {
    match (attempt.mistakes(), attempt.unfound().len()) {
        (0, 0) if Idea::of(level.up()) == Idea::Message => {
            "Not one slip. The last level has you read a whole message."
        }
        (0, 0) => "Not one slip. The next level brings a new idea, and its card shows the method.",
        (0, _) => {
            "Before you say that no pairs are left, work out the code of each character that remains."
        }
        (1..3, _) => {
            "Some codes are only nearly right. Work each one out from the reference before you join it."
        }
        _ => {
            "Guessing earns nothing. Follow the worked example on the level’s card, one character at a time."
        }
    }
}

pub fn after_a_message(mistakes: i32) -> &'static str {
    match mistakes {
        0 => "Look at each code’s form first: eight bits, U+ with hexadecimal, or plain decimal.",
        _ => "Work out the codes that you misread again. A small letter is its capital plus 32.",
    }
}
