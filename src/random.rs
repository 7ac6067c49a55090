//! Seeded randomness that is the same on every platform.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Seeds that the arcade makes up have at most six digits, so that they are easy to pass on.
const FRESH_SEEDS: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    pub fn drawn_from(rng: &mut Rng) -> Self {
        Self(rng.0.random_range(0..FRESH_SEEDS))
    }

    /// The seeds of the games after this one. They depend on it alone, so a whole sitting can be replayed.
    pub fn successors(self) -> impl Iterator<Item = Self> {
        let mut rng = self.stream("successors");
        std::iter::repeat_with(move || Self::drawn_from(&mut rng)).filter(move |&next| next != self)
    }

    pub fn next(self) -> Self {
        self.successors().next().unwrap_or(self)
    }

    /// An independent stream for one purpose, so that a change to the looks never changes a game.
    pub fn stream(self, purpose: &str) -> Rng {
        let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        Rng(Xoshiro256PlusPlus::seed_from_u64(
            self.0 ^ purpose.bytes().fold(0xCBF2_9CE4_8422_2325, fnv),
        ))
    }
}

impl std::fmt::Display for Seed {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn bits(&mut self) -> u64 {
        self.0.random()
    }
    pub fn range(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.0.random_range(range)
    }

    /// A number below `count`, which must not be zero.
    pub fn index(&mut self, count: usize) -> usize {
        self.0.random_range(0..count as u32) as usize
    }

    pub fn chance(&mut self, percent: i32) -> bool {
        self.range(0..=99) < percent
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    pub fn pick_any<T: Copy>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let choices: Vec<T> = choices.into_iter().collect();
        (!choices.is_empty()).then(|| self.pick(&choices))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        self.shuffle(&mut items);
        items
    }
}
