//! The course: twenty short sittings, each of which teaches one idea.

use super::compare::Principle as P;
use super::drill::Topic::{self, Compare, Compose, Flaw, Kern, Pairs, Shape};
use super::flaw::Kind as K;
use super::moves::Action;
use crate::game::History;
use crate::scene::Target;
use crate::words::{Message, msg};
use serde::{Deserialize, Serialize};

pub const SITTINGS: u8 = 20;

/// Numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "i64")]
pub struct Sitting(u8);

impl From<i64> for Sitting {
    fn from(number: i64) -> Self {
        Self(number.clamp(1, SITTINGS.into()) as u8)
    }
}

impl Sitting {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=SITTINGS).map(Self)
    }

    /// The first that has not been finished.
    pub fn due(history: &History) -> Option<Self> {
        Self::all().find(|sitting| !sitting.is_done(history))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        (self.0 < SITTINGS).then_some(Self(self.0 + 1))
    }

    pub fn target(self) -> Target {
        Action::Sitting(self.0.into()).into()
    }

    /// Its name in results.
    pub fn key(self) -> String {
        format!("sitting-{}", self.0)
    }

    pub fn is_done(self, history: &History) -> bool {
        history.mastery.times_met(&self.key()) > 0
    }

    /// Whether it has a kind of exercise that no earlier sitting has.
    pub fn has_new_drill(self) -> bool {
        let earlier = || (1..self.0).flat_map(|number| Self(number).topics());
        self.topics()
            .iter()
            .any(|topic| earlier().all(|other| other.drill() != topic.drill()))
    }

    /// Its own questions. The first is also the example on its first page.
    pub fn topics(self) -> &'static [Topic] {
        match self.0 {
            1 => &[
                Compare(P::Alignment),
                Compare(P::Alignment),
                Flaw(K::Edge),
                Flaw(K::Edge),
                Compare(P::Alignment),
                Flaw(K::Edge),
            ],
            2 => &[
                Compare(P::Proximity),
                Compare(P::Proximity),
                Flaw(K::Gaps),
                Compare(P::Proximity),
                Flaw(K::Gaps),
                Flaw(K::Gaps),
            ],
            3 => &[
                Compare(P::Hierarchy),
                Compare(P::Hierarchy),
                Compare(P::Repetition),
                Compare(P::Hierarchy),
                Compare(P::Repetition),
                Flaw(K::Edge),
            ],
            4 => &[
                Compare(P::Contrast),
                Compare(P::Contrast),
                Compare(P::Hierarchy),
                Compare(P::Contrast),
                Flaw(K::Gaps),
            ],
            5 => &[
                Compare(P::Margins),
                Compare(P::Margins),
                Flaw(K::Margin),
                Flaw(K::Margin),
                Compare(P::Alignment),
                Flaw(K::Margin),
            ],
            6 => &[Compose],
            7 => &[Pairs, Pairs],
            8 => &[
                Compare(P::FewTypefaces),
                Flaw(K::Typeface),
                Compare(P::FewTypefaces),
                Flaw(K::Typeface),
                Flaw(K::Weight),
                Flaw(K::Weight),
            ],
            9 => &[
                Compare(P::Leading),
                Compare(P::Leading),
                Flaw(K::Leading),
                Flaw(K::Leading),
                Compare(P::Leading),
                Flaw(K::Leading),
            ],
            10 => &[
                Compare(P::LineLength),
                Compare(P::LineLength),
                Compare(P::NarrowColumns),
                Compare(P::NarrowColumns),
                Flaw(K::Leading),
            ],
            11 => &[
                Compare(P::CentredText),
                Compare(P::Indents),
                Compare(P::LoneWord),
                Compare(P::CentredText),
                Compare(P::Indents),
                Compare(P::LoneWord),
            ],
            12 => &[Compare(P::Kerning), Compare(P::Kerning), Kern, Kern, Kern],
            13 => &[
                Compare(P::SpacedCapitals),
                Compare(P::SpacedSmallLetters),
                Compare(P::SpacedCapitals),
                Compare(P::SpacedSmallLetters),
                Kern,
            ],
            14 => &[
                Compare(P::SmallCapitals),
                Compare(P::LongCapitals),
                Compare(P::SmallCapitals),
                Compare(P::LongCapitals),
                Compare(P::SpacedCapitals),
                Compose,
            ],
            15 => &[Shape, Shape, Shape, Shape],
            16 => &[
                Compare(P::Stretching),
                Flaw(K::Stretch),
                Compare(P::Stretching),
                Flaw(K::Stretch),
                Shape,
            ],
            17 => &[
                Compare(P::Overshoot),
                Compare(P::OpticalCentre),
                Flaw(K::Centre),
                Compare(P::Overshoot),
                Compare(P::OpticalCentre),
                Flaw(K::Centre),
            ],
            18 => &[
                Compare(P::QuotationMarks),
                Compare(P::Dashes),
                Compare(P::HangingMarks),
                Compare(P::QuotationMarks),
                Compare(P::Dashes),
                Compare(P::HangingMarks),
            ],
            19 => &[
                Compare(P::Figures),
                Compare(P::Figures),
                Flaw(K::Gaps),
                Compare(P::Dashes),
                Flaw(K::Weight),
            ],
            _ => &[Compose, Kern, Shape, Compose],
        }
    }

    /// Its title, and the idea that it teaches.
    pub fn words(self) -> (Message, Message) {
        match self.0 {
            1 => (msg!("drills-sitting-1"), msg!("drills-sitting-1-idea")),
            2 => (msg!("drills-sitting-2"), msg!("drills-sitting-2-idea")),
            3 => (msg!("drills-sitting-3"), msg!("drills-sitting-3-idea")),
            4 => (msg!("drills-sitting-4"), msg!("drills-sitting-4-idea")),
            5 => (msg!("drills-sitting-5"), msg!("drills-sitting-5-idea")),
            6 => (msg!("drills-sitting-6"), msg!("drills-sitting-6-idea")),
            7 => (msg!("drills-sitting-7"), msg!("drills-sitting-7-idea")),
            8 => (msg!("drills-sitting-8"), msg!("drills-sitting-8-idea")),
            9 => (msg!("drills-sitting-9"), msg!("drills-sitting-9-idea")),
            10 => (msg!("drills-sitting-10"), msg!("drills-sitting-10-idea")),
            11 => (msg!("drills-sitting-11"), msg!("drills-sitting-11-idea")),
            12 => (msg!("drills-sitting-12"), msg!("drills-sitting-12-idea")),
            13 => (msg!("drills-sitting-13"), msg!("drills-sitting-13-idea")),
            14 => (msg!("drills-sitting-14"), msg!("drills-sitting-14-idea")),
            15 => (msg!("drills-sitting-15"), msg!("drills-sitting-15-idea")),
            16 => (msg!("drills-sitting-16"), msg!("drills-sitting-16-idea")),
            17 => (msg!("drills-sitting-17"), msg!("drills-sitting-17-idea")),
            18 => (msg!("drills-sitting-18"), msg!("drills-sitting-18-idea")),
            19 => (msg!("drills-sitting-19"), msg!("drills-sitting-19-idea")),
            _ => (msg!("drills-sitting-20"), msg!("drills-sitting-20-idea")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_course_teaches_every_topic_and_no_sitting_brings_more_than_three_new_ones() {
        let mut taught = Vec::new();
        for sitting in Sitting::all() {
            let before = taught.len();
            for topic in sitting.topics() {
                if !taught.contains(topic) {
                    taught.push(*topic);
                }
            }
            assert!(taught.len() - before <= 3, "{sitting:?}");
        }
        assert!(Topic::all().all(|topic| taught.contains(&topic)));
    }
}
