//! The moves of a message as a hand-in holds them, and playing them again.

use super::misreading::{Misreading, misreadings};
use super::rules::{self, Tries};
use crate::game::mistake::Mistake;
use crate::game::teaching::{self, Marked, WrongAnswer};
use crate::game::{Setup, Unreadable};
use crate::games::challenge::idea::Idea;
use crate::games::challenge::lesson;
use crate::games::challenge::wider::{Slip, Written};
use crate::games::unicode::character::called;
use crate::games::unicode::notation::Notation;
use crate::words::msg;
use serde::{Deserialize, Serialize};

/// After three wrong answers nothing is earned, so later ones cannot change the result.
const MOST_WRONG: usize = 6;

#[derive(Serialize, Deserialize)]
enum Move {
    /// The first thing that was wrong with an answer.
    Wrong(Misreading),
    /// What was in the box at the end, if that was the message. Otherwise it is empty.
    End(String),
}

/// `is_won` is `None` until the game is over.
pub fn moves(message: &str, tries: &Tries, is_won: Option<bool>) -> Vec<u8> {
    let wrong = tries
        .wrong
        .iter()
        .take(MOST_WRONG)
        .filter_map(|answer| misreadings(message, answer).first().copied());
    let end = is_won.map(|is_won| {
        Move::End(if is_won {
            message.to_owned()
        } else {
            String::new()
        })
    });
    teaching::packed(wrong.map(Move::Wrong).chain(end))
}

fn wrong_answer(codes: &[(char, Notation)], misreading: Misreading) -> WrongAnswer {
    let (wanted, notation) = codes[misreading.place().min(codes.len() - 1)];
    let (code, name) = (notation.write(wanted), called(wanted));
    let (mistake, account) = match misreading {
        Misreading::Other { typed, .. } => (
            lesson::kind(
                wanted,
                &Written::Character(typed),
                notation,
                Slip::at(Idea::Message),
            ),
            msg!(
                "challenge-account-misread",
                code,
                name,
                typed = called(typed)
            ),
        ),
        Misreading::Skipped { .. } => (
            Mistake::LostPlace,
            msg!("challenge-account-skipped", code, name),
        ),
        Misreading::Extra { typed, .. } => (
            Mistake::LostPlace,
            msg!("challenge-account-extra", typed = called(typed)),
        ),
    };
    WrongAnswer { mistake, account }
}

pub fn mark(setup: Setup, words: &[String], moves: &[u8]) -> Result<Marked, Unreadable> {
    let message = rules::text(setup.seed, words);
    let codes = rules::codes(setup.seed, message);
    let (mut tries, mut wrong, mut is_won) = (Tries::default(), Vec::new(), None);
    // The codes before the first mistake of a try were read correctly.
    let mut furthest = 0;
    for played in teaching::unpacked(moves)? {
        Unreadable::unless(is_won.is_none())?;
        match played {
            Move::Wrong(misreading) => {
                Unreadable::unless(wrong.len() < MOST_WRONG)?;
                tries
                    .wrong
                    .push(misreading.made_in(message).ok_or(Unreadable)?);
                wrong.push(wrong_answer(&codes, misreading));
                furthest = misreading.place().min(codes.len() - 1).max(furthest);
            }
            Move::End(answer) => is_won = Some(answer == message),
        }
    }
    wrong.extend((is_won == Some(false)).then(|| WrongAnswer {
        mistake: Mistake::GaveUp,
        account: msg!("challenge-account-given-up", message),
    }));
    Ok(Marked::new(
        is_won.map(|won| tries.outcome(setup, message, won)),
        0,
        (
            if is_won == Some(true) {
                codes.len()
            } else {
                furthest
            },
            codes.len(),
        ),
        wrong,
    ))
}
