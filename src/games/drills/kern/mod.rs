//! Kern: the inner letters of a word have strayed, and the player spaces them again.
//!
//! The face's own spacing is the answer. A word is judged by how much of its error was taken out, so
//! one that is left untouched earns nothing, however little it had strayed.

pub mod view;

use super::moves::Move;
use super::staircase::Size;
use crate::random::Rng;
use crate::scene::Face;
use crate::scene::text::Lettering;
use crate::ui::motion::Timer;
use serde_json::{Value, json};

/// Faces that carry kerning, from every class that has any.
const FACES: [Face; 12] = [
    Face::EbGaramond,
    Face::CrimsonText,
    Face::LibreBaskerville,
    Face::Tinos,
    Face::LibreBodoni,
    Face::PlayfairDisplay,
    Face::ZillaSlab,
    Face::Bitter,
    Face::Inter,
    Face::Jost,
    Face::Outfit,
    Face::Cabin,
];
const CAP_HEIGHT: i32 = 104;
const WIDEST: f32 = 660.0;
/// A letter's middle stays this far from its neighbour's.
const LEAST_STEP: i32 = 12;
/// The percentage of the error that must go for a word to be right.
pub const PASS: i32 = 50;

/// Each has a pair that is hard to space: a diagonal, an arm or an overhang.
pub fn words() -> impl Iterator<Item = &'static str> {
    include_str!("words.txt").split_whitespace()
}

/// The farthest that a letter has strayed, in pixels.
pub fn disturbance(size: Size) -> i32 {
    size.pixels(3, 20)
}

#[derive(Clone, Copy)]
pub struct Letter {
    pub character: char,
    /// Where the face puts it, from the left of the word's ink.
    pub home: i32,
    /// From there to the middle of its ink.
    pub reach: i32,
    /// How far right of home it is.
    pub astray: i32,
}

impl Letter {
    pub fn x(self) -> i32 {
        self.home + self.astray
    }

    pub fn middle(self) -> i32 {
        self.x() + self.reach
    }
}

pub struct Word {
    pub text: &'static str,
    pub lettering: Lettering,
    pub letters: Vec<Letter>,
    pub width: i32,
    pub chosen: usize,
    pub is_handed_in: bool,
    pub is_given_up: bool,
    pub reveal: Timer,
    dealt: Vec<i32>,
}

fn ink_width(lettering: Lettering, text: &str) -> f32 {
    let set = lettering.set(text);
    let ends = set.first().zip(set.last());
    ends.map_or(0.0, |(&(first, _), &(last, x))| {
        x + lettering.extent(last).right - lettering.extent(first).left
    })
}

/// How much too wide each gap is.
fn gap_errors(astray: &[i32]) -> impl Iterator<Item = i32> {
    astray.windows(2).map(|pair| pair[1] - pair[0])
}

fn error(astray: &[i32]) -> i32 {
    gap_errors(astray).map(i32::abs).sum()
}

impl Word {
    pub fn deal(rng: &mut Rng, text: &'static str, size: Size) -> Self {
        let face = rng.pick(&FACES);
        let fit = WIDEST / ink_width(Lettering::new(face, CAP_HEIGHT), text);
        let lettering = Lettering::new(face, (CAP_HEIGHT as f32 * fit.min(1.0)) as i32);
        let set = lettering.set(text);
        let lead = lettering.extent(set[0].0).left;
        let farthest = disturbance(size);
        let place = |(index, &(character, x)): (usize, &(char, f32))| {
            let is_inner = index > 0 && index + 1 < set.len();
            let astray = rng.pick(&[-1, 1]) * rng.range(farthest / 2..=farthest);
            Letter {
                character,
                home: (x - lead).round() as i32,
                reach: lettering.extent(character).middle() as i32,
                astray: if is_inner { astray } else { 0 },
            }
        };
        let letters: Vec<Letter> = set.iter().enumerate().map(place).collect();
        let mut word = Self {
            text,
            lettering,
            letters,
            width: ink_width(lettering, text) as i32,
            chosen: 1,
            is_handed_in: false,
            is_given_up: false,
            reveal: Timer::default(),
            dealt: Vec::new(),
        };
        for letter in word.movable() {
            word.letters[letter].astray = word.astray_after(letter, 0);
        }
        word.dealt = word.astray();
        word
    }

    /// The first and last letters stay where they are.
    pub fn movable(&self) -> std::ops::Range<usize> {
        1..self.letters.len() - 1
    }

    fn astray(&self) -> Vec<i32> {
        self.letters.iter().map(|letter| letter.astray).collect()
    }

    /// Where a movable letter comes to rest when it is pushed. It cannot pass its neighbours.
    pub fn astray_after(&self, letter: usize, dx: i32) -> i32 {
        let [before, here, after] =
            [letter - 1, letter, letter + 1].map(|place| self.letters[place]);
        let least = before.middle() + LEAST_STEP - here.middle();
        let most = after.middle() - LEAST_STEP - here.middle();
        here.astray + dx.min(most).max(least)
    }

    pub fn is_touched(&self) -> bool {
        self.astray() != self.dealt
    }

    pub fn gap_errors(&self) -> Vec<i32> {
        gap_errors(&self.astray()).collect()
    }

    /// The percentage of the error that has been taken out.
    pub fn mended(&self) -> i32 {
        let before = error(&self.dealt);
        (100 * (before - error(&self.astray())) / before.max(1)).max(0)
    }

    pub fn is_right(&self) -> bool {
        !self.is_given_up && self.mended() >= PASS
    }

    /// Returns whether the word is right, if this move hands it in.
    pub fn play(&mut self, played: Move) -> Option<bool> {
        match played {
            _ if self.is_handed_in => {}
            Move::Choose(letter) if self.movable().contains(&letter) => self.chosen = letter,
            Move::ChooseNext(step) => {
                let count = self.movable().len() as i32;
                self.chosen =
                    1 + (self.chosen as i32 - 1 + i32::from(step)).rem_euclid(count) as usize;
            }
            Move::Nudge(dx) => self.push(self.chosen, dx.into()),
            Move::Carry { letter, dx } if self.movable().contains(&letter) => {
                self.push(letter, dx.into())
            }
            Move::Done | Move::GiveUp => {
                self.is_handed_in = true;
                self.is_given_up = played == Move::GiveUp;
                self.reveal = Timer::new(36);
                return Some(self.is_right());
            }
            _ => {}
        }
        None
    }

    fn push(&mut self, letter: usize, dx: i32) {
        self.chosen = letter;
        self.letters[letter].astray = self.astray_after(letter, dx);
    }

    pub fn state(&self) -> Value {
        json!({ "word": self.text, "family": self.lettering.face.name(), "astray": self.astray(), "chosen": self.chosen })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seed;
    use std::collections::BTreeSet;

    /// The most that the face kerns any pair of the word, in percent of cap height.
    fn most_kerning(face: Face, word: &str) -> f32 {
        let lettering = Lettering::new(face, 100);
        let kerning = |pair: &[u8]| {
            let [first, second] = [pair[0], pair[1]].map(char::from);
            // No face kerns a letter against a bar.
            lettering.set(&format!("{first}|"))[1].1
                - lettering.set(&format!("{first}{second}"))[1].1
        };
        word.as_bytes()
            .windows(2)
            .map(kerning)
            .map(f32::abs)
            .fold(0.0, f32::max)
    }

    #[test]
    fn there_are_a_hundred_words_with_hard_pairs_in_faces_that_kern_them() {
        assert!(words().collect::<BTreeSet<_>>().len() >= 100);
        for face in FACES {
            assert!(most_kerning(face, "AVA") > 4.0, "{face:?}");
        }
        let mut easy: Vec<&str> = words().collect();
        easy.retain(|word| {
            FACES
                .iter()
                .filter(|&&face| most_kerning(face, word) >= 1.5)
                .count()
                < FACES.len() / 2
        });
        assert_eq!(easy, Vec::<&str>::new());
    }

    #[test]
    fn a_word_earns_nothing_untouched_and_can_always_be_put_right() {
        let mut rng = Seed(1).stream("test");
        for text in words() {
            for size in [1, 40, 100] {
                let mut word = Word::deal(&mut rng, text, size.into());
                assert!(
                    error(&word.dealt) > 0 && word.mended() == 0 && !word.is_right(),
                    "{text}"
                );
                for letter in word.movable().chain(word.movable()).chain(word.movable()) {
                    word.play(Move::Carry {
                        letter,
                        dx: -word.letters[letter].astray as i16,
                    });
                }
                assert_eq!(
                    (word.mended(), word.play(Move::Done)),
                    (100, Some(true)),
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn moving_letters_blindly_seldom_passes() {
        let mut rng = Seed(2).stream("test");
        let passed = words().filter(|text| {
            let mut word = Word::deal(&mut rng, text, 50.into());
            for letter in word.movable() {
                word.play(Move::Carry {
                    letter,
                    dx: rng.range(-8..=8) as i16,
                });
            }
            word.is_right()
        });
        assert!(passed.count() < 8);
    }
}
