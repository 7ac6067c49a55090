//! Questions in numbers, each with its answer and some that are plausible.

use crate::random::Rng;
use crate::words::{Message, msg};

// Saved games and `state.question` hold these three as they are. The screen shows `in_words` instead.
const MULTIPLE: &str = "Pick the multiple of ";
const EVEN: &str = "Pick the even number";
const ODD: &str = "Pick the odd number";

/// A question as the player reads it, or `None` if it has only numbers and signs.
pub fn in_words(question: &str) -> Option<Message> {
    match question {
        EVEN => Some(msg!("runner-find-even")),
        ODD => Some(msg!("runner-find-odd")),
        _ => question
            .strip_prefix(MULTIPLE)
            .map(|factor| msg!("runner-find-multiple", factor)),
    }
}

/// `largest` bounds the numbers that are added and taken away.
pub fn ask(rng: &mut Rng, largest: i32) -> (String, i32, Vec<i32>) {
    let (a, b) = (rng.range(3..=largest), rng.range(2..=largest.min(12)));
    match rng.range(0..=6) {
        0 => near(rng, format!("{a} + {b} = ?"), a + b, 1),
        1 => near(rng, format!("{} − {b} = ?", a + b + 2), a + 2, 1),
        2 => near(rng, format!("{b} + ? = {}", a + b + 2), a + 2, 1),
        3 => {
            let (a, b) = (rng.range(2..=largest.min(9)), rng.range(3..=largest.min(9)));
            near(
                rng,
                format!("{a} × {b} = ?"),
                a * b,
                if a > 4 { 2 } else { 1 },
            )
        }
        4 => {
            let step = rng.range(2..=largest.min(12) / 2);
            near(
                rng,
                format!("{a}, {}, {}, ?", a + step, a + 2 * step),
                a + 3 * step,
                1,
            )
        }
        5 => {
            let factor = rng.pick(&[3, 4, 5]);
            let truth = factor * rng.range(3..=largest.min(12));
            let others = (truth - 8..=truth + 8).filter(|other| other % factor != 0);
            (format!("{MULTIPLE}{factor}"), truth, others.collect())
        }
        _ => {
            let truth = a + b + 6;
            let others = (truth - 9..=truth + 9).filter(|other| (other - truth) % 2 != 0);
            (
                (if truth % 2 == 0 { EVEN } else { ODD }).to_owned(),
                truth,
                others.collect(),
            )
        }
    }
}

/// The truth takes any place in a run of five neighbours, so "pick the middle one" is no better than a guess.
fn near(rng: &mut Rng, text: String, truth: i32, step: i32) -> (String, i32, Vec<i32>) {
    let lowest = truth - step * rng.range(0..=4);
    (
        text,
        truth,
        (0..5).map(|place| lowest + step * place).collect(),
    )
}
