//! Questions, each with five answers of which one is true.

use super::demand::Demand;
use super::item::{Form, Kind, Pattern};
use super::lanes::LANES;
use super::sums;
use crate::random::Rng;
use crate::scene::Direction;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Number(i32),
    Shape(Form),
    /// `None` is the fifth gate, which points nowhere.
    Way(Option<Direction>),
}

impl std::fmt::Display for Answer {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Shape(form) => form.fmt(formatter),
            Self::Way(Some(way)) => way.fmt(formatter),
            Self::Way(None) => "nowhere".fmt(formatter),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prompt {
    Sum(String),
    /// All but one have the same pattern.
    OddOneOut(Vec<Kind>),
    Next(Vec<Form>),
    /// The gates say which place in the row is wanted, from 0.
    Remember(Vec<Form>, usize),
    WordOrArrow {
        word: Direction,
        arrow: Direction,
        is_word_meant: bool,
    },
}

impl Prompt {
    pub fn demand(&self) -> Demand {
        match self {
            Self::Sum(_) => Demand::Sums,
            Self::OddOneOut(_) => Demand::OddOneOut,
            Self::Next(_) => Demand::NextInPattern,
            Self::Remember(..) => Demand::Remember,
            Self::WordOrArrow { .. } => Demand::WordOrArrow,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub prompt: Prompt,
    pub answers: [Answer; LANES],
    pub right_lane: usize,
}

/// Each repeats, and is shown for long enough to leave one way to go on.
const RHYTHMS: [&[usize]; 5] = [&[0, 1], &[0, 1, 2], &[0, 0, 1], &[0, 1, 1], &[0, 1, 0, 2]];

impl Question {
    /// `largest` bounds the numbers in a sum.
    pub fn ask(rng: &mut Rng, demand: Demand, largest: i32) -> Self {
        let forms = rng.shuffled(Form::ALL);
        let shapes = || Form::ALL.map(Answer::Shape).to_vec();
        let (prompt, truth, choices) = match demand {
            Demand::OddOneOut => {
                let patterns = rng.shuffled(Pattern::ALL);
                let kinds = forms[..4].iter().enumerate().map(|(place, &form)| Kind {
                    form,
                    pattern: patterns[usize::from(place == 0)],
                });
                (
                    Prompt::OddOneOut(rng.shuffled(kinds)),
                    Answer::Shape(forms[0]),
                    shapes(),
                )
            }
            Demand::NextInPattern => {
                let rhythm = rng.pick(&RHYTHMS);
                let shown = (rhythm.len() + 2 + rng.index(2)).max(5);
                let form_at = |place: usize| forms[rhythm[place % rhythm.len()]];
                (
                    Prompt::Next((0..shown).map(form_at).collect()),
                    Answer::Shape(form_at(shown)),
                    shapes(),
                )
            }
            Demand::Remember => {
                let place = rng.index(3);
                (
                    Prompt::Remember(forms[..3].to_vec(), place),
                    Answer::Shape(forms[place]),
                    shapes(),
                )
            }
            Demand::WordOrArrow => {
                let (ways, is_word_meant) = (rng.shuffled(Direction::ALL), rng.chance(50));
                let prompt = Prompt::WordOrArrow {
                    word: ways[0],
                    arrow: ways[1],
                    is_word_meant,
                };
                let choices = ways
                    .iter()
                    .copied()
                    .map(Some)
                    .chain([None])
                    .map(Answer::Way)
                    .collect();
                (
                    prompt,
                    Answer::Way(Some(ways[usize::from(!is_word_meant)])),
                    choices,
                )
            }
            _ => {
                let (text, truth, wrong) = sums::ask(rng, largest);
                (
                    Prompt::Sum(text),
                    Answer::Number(truth),
                    wrong.into_iter().map(Answer::Number).collect(),
                )
            }
        };
        let mut wrong = rng
            .shuffled(choices.into_iter().filter(|&answer| answer != truth))
            .into_iter();
        let right_lane = rng.index(LANES);
        let answers = std::array::from_fn(|lane| {
            if lane == right_lane {
                truth
            } else {
                wrong.next().unwrap_or(truth)
            }
        });
        Self {
            prompt,
            answers,
            right_lane,
        }
    }

    pub fn truth(&self) -> Answer {
        self.answers[self.right_lane]
    }

    pub fn move_truth_from(&mut self, lane: usize) {
        if self.right_lane == lane {
            self.right_lane = (lane + 1) % LANES;
            self.answers.swap(lane, self.right_lane);
        }
    }
}
