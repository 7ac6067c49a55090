//! The rules of Char & Codes: deal letters and codes apart, then find which match.

use crate::game::Setup;
use crate::games::board::placing::{Board, Code};
use crate::games::unicode::notation::Notation;
use crate::random::Rng;
use std::ops::RangeInclusive;

pub const COUNTS: [RangeInclusive<i32>; 3] = [3..=12, 8..=18, 16..=26];

#[derive(Debug, PartialEq, Eq)]
pub struct Round {
    pub board: Board,
    matches: Option<Vec<Code>>,
    /// The pairs that the player expects: a letter and a code each, and neither twice.
    pub marks: Vec<[Code; 2]>,
}

impl Round {
    pub fn deal(setup: Setup) -> Self {
        let mut rng = setup.seed.stream("codes");
        let letters = draw_capitals(&mut rng, setup.level.of(&COUNTS).clone());
        let codes = draw_capitals(&mut rng, setup.level.of(&COUNTS).clone());
        Self {
            board: Board::lay_out(&mut rng, &letters, &codes, Notation::Decimal),
            matches: None,
            marks: Vec::new(),
        }
    }

    pub fn mark(&mut self, letter: Code, code: Code) {
        self.marks
            .retain(|mark| mark[0] != letter && mark[1] != code);
        self.marks.push([letter, code]);
    }

    /// How many of the marks are true pairs.
    pub fn found(&self) -> usize {
        self.marks
            .iter()
            .filter(|[letter, code]| letter == code)
            .count()
    }

    pub fn match_all(&mut self) {
        self.matches = Some(self.board.pairs());
    }

    /// The matching letters in alphabetical order, once the player has asked for them.
    pub fn matches(&self) -> Option<&[Code]> {
        self.matches.as_deref()
    }
}

fn draw_capitals(rng: &mut Rng, count: RangeInclusive<i32>) -> Vec<Code> {
    let mut capitals = rng.shuffled(('A'..='Z').map(Code::from));
    capitals.truncate(rng.range(count) as usize);
    capitals
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::board::placing::{CODE_SECTION, LETTER_SECTION, Side};
    use std::collections::BTreeSet;

    #[test]
    fn every_deal_keeps_the_rules() {
        for level in 1..=3 {
            let mut counts_seen = BTreeSet::new();
            for seed in 0..3000 {
                let mut round = Round::deal(Setup::new(seed, level));
                let [letters, codes] = [Side::Letter, Side::Code]
                    .map(|side| round.board.side(side).collect::<BTreeSet<_>>());
                let tokens = &round.board.tokens;
                assert_eq!(
                    letters.len() + codes.len(),
                    tokens.len(),
                    "seed {seed} repeats a token"
                );
                counts_seen.insert((letters.len() as i32, codes.len() as i32));
                for (index, token) in tokens.iter().enumerate() {
                    let section = if token.side == Side::Letter {
                        LETTER_SECTION
                    } else {
                        CODE_SECTION
                    };
                    assert!(
                        token.code.character().is_ascii_uppercase() && section.encloses(token.area)
                    );
                    assert!(
                        tokens[..index]
                            .iter()
                            .all(|other| !other.area.overlaps(token.area)),
                        "seed {seed}"
                    );
                }
                assert_eq!(round.matches(), None);
                round.match_all();
                assert_eq!(
                    round.matches().unwrap(),
                    letters.intersection(&codes).copied().collect::<Vec<_>>()
                );
            }
            let range = &COUNTS[usize::from(level) - 1];
            let every_pairing = range
                .clone()
                .flat_map(|a| range.clone().map(move |b| (a, b)))
                .collect();
            assert_eq!(
                counts_seen, every_pairing,
                "the two counts must be independent"
            );
        }
    }

    #[test]
    fn no_match_comes_up_as_often_as_chance_says() {
        // Averaged over both counts from 3 to 12, C(26 − a, b) / C(26, b) is 0.150.
        let empty = (0..4000)
            .filter(|&seed| Round::deal(Setup::new(seed, 1)).board.pairs().is_empty())
            .count();
        assert!((500..700).contains(&empty), "{empty} of 4000");
    }
}
