//! Exam week: five days in five cafés, a choice each evening, and then the exam.

use super::levels::RECIPES;
use super::rules::{Deed, Ending, Visit};
use super::student::{Kit, Treat};
use crate::game::{Level, Setup};
use crate::random::Seed;
use crate::scene::SECOND;
use crate::words::{Message, msg};
use serde::{Deserialize, Serialize};

pub const DAYS: usize = RECIPES.len();
const FIRST_MONEY: i32 = 14;
pub const ALLOWANCE: i32 = 3;
pub const SHIFT_PAY: i32 = 8;
pub const SHIFT_TIREDNESS: i32 = 8;
pub const CRAMMING_TIREDNESS: i32 = 12;
/// The percentage of the next day's tasks that cramming gets done.
pub const CRAMMING_HEAD_START: i32 = 12;
/// After the last evening, a head start becomes exam marks at this rate.
pub const HEAD_START_PER_MARK: i32 = 2;
const MOST_TIREDNESS: i32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Evening {
    EarlyNight,
    PowerBank,
    LoyaltyCard,
    Shift,
    Cramming,
}

impl Evening {
    pub fn price(self) -> i32 {
        match self {
            Self::PowerBank => 4,
            Self::LoyaltyCard => 2,
            Self::EarlyNight | Self::Shift | Self::Cramming => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Day {
    pub ending: Ending,
    pub progress: i32,
    pub seconds: i32,
    pub coffees: i32,
    pub moves: i32,
    pub quarrels: i32,
    pub evening: Option<Evening>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Week {
    pub kit: Kit,
    /// Those that are over.
    pub days: Vec<Day>,
}

impl Default for Week {
    fn default() -> Self {
        Self {
            kit: Kit {
                money: FIRST_MONEY,
                ..Kit::default()
            },
            days: Vec::new(),
        }
    }
}

impl Week {
    pub fn next_visit(&self, setup: Setup) -> Visit {
        let day = self.days.len();
        let seed = setup.seed.successors().nth(day).unwrap_or(setup.seed);
        Visit::new(
            Setup {
                seed,
                level: Level(day as u8 + 1),
                ..setup
            },
            self.kit,
        )
    }

    /// A day tires by the focus that it used up and by its coffee, and a night takes away a third.
    pub fn close_day(&mut self, visit: &Visit, ending: Ending) {
        let coffees = visit.count(|deed| deed == Deed::Bought(Treat::Coffee)) as i32;
        let tiredness =
            self.kit.tiredness * 2 / 3 + (100 - visit.student.focus_percent()) / 6 + 3 * coffees;
        self.kit = Kit {
            money: visit.student.kit.money + ALLOWANCE,
            tiredness: tiredness.min(MOST_TIREDNESS),
            head_start: 0,
            ..self.kit
        };
        self.days.push(Day {
            ending,
            progress: visit.student.progress_percent(),
            seconds: visit.now / SECOND,
            coffees,
            moves: visit.count(|deed| deed == Deed::Moved) as i32,
            quarrels: visit.count(|deed| deed == Deed::Provoked) as i32,
            evening: None,
        });
    }

    pub fn is_evening(&self) -> bool {
        self.days.last().is_some_and(|day| day.evening.is_none())
    }

    /// Three, all of which can be had. On the last evening only rest and study still matter.
    pub fn offers(&self, seed: Seed) -> Vec<Evening> {
        let is_useful = |evening: &Evening| match evening {
            Evening::PowerBank => !self.kit.has_power_bank && self.days.len() < DAYS,
            Evening::LoyaltyCard => !self.kit.has_loyalty_card && self.days.len() < DAYS,
            _ => true,
        };
        let mut rng = Seed(seed.0 ^ self.days.len() as u64).stream("evenings");
        let mut others = rng.shuffled([
            Evening::PowerBank,
            Evening::LoyaltyCard,
            Evening::Shift,
            Evening::Cramming,
        ]);
        others.retain(|evening| is_useful(evening) && evening.price() <= self.kit.money);
        [Evening::EarlyNight]
            .into_iter()
            .chain(others)
            .take(3)
            .collect()
    }

    pub fn spend_evening(&mut self, evening: Evening) {
        let kit = &mut self.kit;
        kit.money -= evening.price();
        match evening {
            Evening::EarlyNight => kit.tiredness /= 4,
            Evening::PowerBank => kit.has_power_bank = true,
            Evening::LoyaltyCard => kit.has_loyalty_card = true,
            Evening::Shift => {
                kit.money += SHIFT_PAY;
                kit.tiredness = (kit.tiredness + SHIFT_TIREDNESS).min(MOST_TIREDNESS);
            }
            Evening::Cramming => {
                kit.head_start = CRAMMING_HEAD_START;
                kit.tiredness = (kit.tiredness + CRAMMING_TIREDNESS).min(MOST_TIREDNESS);
            }
        }
        if let Some(day) = self.days.last_mut() {
            day.evening = Some(evening);
        }
    }

    /// The parts of the mark. A full week and a good night make 100.
    pub fn marks(&self) -> [(Message, i32); 5] {
        let studied: i32 = self.days.iter().map(|day| day.progress).sum();
        let finished = self
            .days
            .iter()
            .filter(|day| day.ending == Ending::Finished)
            .count() as i32;
        let spare = self
            .days
            .iter()
            .zip(&RECIPES)
            .filter(|(day, _)| day.ending == Ending::Finished);
        let spare_seconds: i32 = spare
            .map(|(day, recipe)| (recipe.seconds - day.seconds).max(0))
            .sum();
        [
            (msg!("cafe-points-work"), 60 * studied / (100 * DAYS as i32)),
            (msg!("cafe-marks-days"), 4 * finished),
            (msg!("cafe-points-time"), (spare_seconds / 30).min(10)),
            (
                msg!("cafe-marks-rest"),
                (10 - self.kit.tiredness / 3).max(-5),
            ),
            (
                msg!("cafe-marks-late"),
                self.kit.head_start / HEAD_START_PER_MARK,
            ),
        ]
    }

    pub fn mark(&self) -> i32 {
        self.marks()
            .iter()
            .map(|(_, marks)| marks)
            .sum::<i32>()
            .max(0)
    }

    pub fn grade(&self) -> char {
        match self.mark() {
            92.. => 'A',
            80.. => 'B',
            68.. => 'C',
            55.. => 'D',
            _ => 'F',
        }
    }
}
