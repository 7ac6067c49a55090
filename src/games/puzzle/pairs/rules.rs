//! The rules of round 2: picking cards, right and wrong pairs, and hints.

use super::cue::Lesson;
use super::deal::{Card, PAIRS, deal};
use crate::games::puzzle::levels::Recipe;
use crate::games::puzzle::points::PAIR_POINTS;
use crate::stage::motion::Timer;
use crate::stage::picker::{Gesture, Picker};
use crate::stage::{SECOND, Seed};

/// How long a wrong pair stays marked. No card can be picked meanwhile.
const RESET_TICKS: i32 = 45;
const MOST_SPEED_POINTS: i32 = 60;
const SPEED_WINDOW: i32 = 30 * SECOND;
const STREAK_POINTS: i32 = 25;

/// Two places on the board.
pub type Couple = [usize; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Latest {
    Nothing,
    Right {
        couple: Couple,
        points: i32,
    },
    Wrong {
        couple: Couple,
        lesson: Option<Lesson>,
    },
}

pub struct Pairs {
    pub cards: Vec<Card>,
    pub found: Vec<Couple>,
    pub misses: Vec<Option<Lesson>>,
    pub picker: Picker<usize>,
    pub hint: Option<Couple>,
    pub hints_taken: i32,
    pub latest: Latest,
    pub reset: Timer,
    /// The clock stands still from a miss until the next pick, so that its lesson is free to read.
    pub is_reading: bool,
    pub streak: i32,
    pub streak_points: i32,
    pub speed_points: i32,
    /// Ticks since the last right pair.
    searching: i32,
}

impl Pairs {
    pub fn deal(seed: Seed, recipe: &Recipe) -> Self {
        Self {
            cards: deal(seed, recipe),
            found: Vec::new(),
            misses: Vec::new(),
            picker: Picker::default(),
            hint: None,
            hints_taken: 0,
            latest: Latest::Nothing,
            reset: Timer::default(),
            is_reading: false,
            streak: 0,
            streak_points: 0,
            speed_points: 0,
            searching: 0,
        }
    }

    pub fn spend_tick(&mut self) {
        self.searching += 1;
    }

    pub fn is_cleared(&self) -> bool {
        self.found.len() == PAIRS
    }

    /// Whether a card can be picked just now.
    pub fn is_open(&self, place: usize) -> bool {
        place < self.cards.len()
            && !self.reset.running()
            && !self.found.as_flattened().contains(&place)
    }

    pub fn play(&mut self, gesture: Gesture<usize>) {
        if !gesture.all(|&place| self.is_open(place)) {
            return;
        }
        self.is_reading = false;
        let Some(couple) = self.picker.follow(gesture, |_, _| true) else {
            return;
        };
        let faces = couple.map(|place| self.cards[place].face);
        if faces[0] == faces[1] {
            self.reward(couple);
        } else {
            self.miss(couple, Lesson::between(faces));
        }
    }

    fn miss(&mut self, couple: Couple, lesson: Option<Lesson>) {
        self.misses.push(lesson);
        self.latest = Latest::Wrong { couple, lesson };
        self.reset = Timer::new(RESET_TICKS);
        self.is_reading = true;
        self.streak = 0;
        // The board can be studied while the clock is stopped, so the next pair earns nothing for speed.
        self.searching = SPEED_WINDOW;
    }

    fn reward(&mut self, couple: Couple) {
        let was_hinted = self
            .hint
            .take_if(|hint| hint.contains(&couple[0]))
            .is_some();
        let mut points = PAIR_POINTS;
        if was_hinted {
            self.streak = 0;
        } else {
            let speed = MOST_SPEED_POINTS * (SPEED_WINDOW - self.searching).max(0) / SPEED_WINDOW;
            let streak = STREAK_POINTS * self.streak;
            self.speed_points += speed;
            self.streak_points += streak;
            self.streak += 1;
            points += speed + streak;
        }
        self.found.push(couple);
        self.latest = Latest::Right { couple, points };
        self.searching = 0;
    }

    /// Every true pair, found or not.
    pub fn answers(&self) -> impl Iterator<Item = Couple> {
        (0..self.cards.len()).filter_map(|b| {
            Some([
                self.cards[..b]
                    .iter()
                    .position(|card| card.face == self.cards[b].face)?,
                b,
            ])
        })
    }

    /// Marks a pair that is still to be found: that of the picked card, if it has one.
    pub fn take_hint(&mut self) {
        if self.hint.is_none() {
            let left = self
                .answers()
                .filter(|couple| !self.found.as_flattened().contains(&couple[0]));
            self.hint = left.min_by_key(|couple| {
                !self
                    .picker
                    .picked
                    .is_some_and(|picked| couple.contains(&picked))
            });
            self.picker.picked = self
                .picker
                .picked
                .filter(|picked| self.hint.is_some_and(|hint| hint.contains(picked)));
            self.hints_taken += 1;
        }
    }
}
