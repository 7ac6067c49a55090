//! Questions, each with five plausible answers of which one is true.

use super::lanes::LANES;
use crate::stage::Rng;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub text: String,
    pub answers: [i32; LANES],
    pub right_lane: usize,
}

impl Question {
    /// `largest` bounds the numbers that are added and taken away.
    pub fn ask(rng: &mut Rng, largest: i32) -> Self {
        let (a, b) = (rng.range(3..=largest), rng.range(2..=largest.min(12)));
        let (text, truth, wrong) = match rng.range(0..=6) {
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
                (
                    format!("Pick the multiple of {factor}"),
                    truth,
                    rng.shuffled(others),
                )
            }
            _ => {
                let (truth, parity) = (a + b + 6, ["even", "odd"]);
                let others = (truth - 9..=truth + 9).filter(|other| (other - truth) % 2 != 0);
                (
                    format!("Pick the {} number", parity[truth as usize % 2]),
                    truth,
                    rng.shuffled(others),
                )
            }
        };
        let (right_lane, mut wrong) = (rng.index(LANES), wrong.into_iter());
        let answers = std::array::from_fn(|lane| {
            if lane == right_lane {
                truth
            } else {
                wrong.next().unwrap_or_default()
            }
        });
        Self {
            text,
            answers,
            right_lane,
        }
    }
}

/// The truth takes any place in a run of five neighbours, so "pick the middle one" is no better than a guess.
fn near(rng: &mut Rng, text: String, truth: i32, step: i32) -> (String, i32, Vec<i32>) {
    let lowest = truth - step * rng.range(0..=4);
    (
        text,
        truth,
        rng.shuffled(
            (0..5)
                .map(|place| lowest + step * place)
                .filter(|&answer| answer != truth),
        ),
    )
}
