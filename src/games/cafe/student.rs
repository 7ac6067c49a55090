//! The student's body and mind: focus, progress, money and boosts.

use super::levels::Recipe;
use super::noise::CALM;
use crate::stage::SECOND;
use serde::{Deserialize, Serialize};

/// Focus and progress are kept in millionths, so that a tick's change is a whole number.
pub const FULL: i32 = 1_000_000;
const PERCENT: i32 = FULL / 100;

/// Study runs at half speed in a new seat, and is back to full after this long.
pub const SETTLING_TICKS: i32 = 6 * SECOND;
/// For each point of distraction under or over calm, a tick. A silent seat gives back 0.7% a second.
const RECOVERY: i32 = 6;
const DRAIN: i32 = 13;
const STANDING_DRAIN: i32 = 40;
pub const BOOST_TICKS: i32 = 35 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Treat {
    /// Study goes half as fast again, but noise drains a quarter more.
    Drink,
    /// Gives back 20 focus, and noise drains half as much.
    Snack,
}

impl Treat {
    pub fn price(self) -> i32 {
        match self {
            Self::Drink => 4,
            Self::Snack => 3,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Drink => "coffee",
            Self::Snack => "bun",
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Student {
    pub focus: i32,
    pub progress: i32,
    pub money: i32,
    /// Ticks in the present seat.
    pub settled: i32,
    /// Ticks left of each treat. They last only while the student is seated.
    boosts: [i32; 2],
    recipe: &'static Recipe,
}

impl Student {
    pub fn new(recipe: &'static Recipe) -> Self {
        Self {
            focus: 80 * PERCENT,
            progress: 0,
            money: recipe.money,
            settled: 0,
            boosts: [0; 2],
            recipe,
        }
    }

    /// Rounded up, so that it reads 0 only when it is gone.
    pub fn focus_percent(&self) -> i32 {
        (self.focus + PERCENT - 1) / PERCENT
    }

    pub fn progress_percent(&self) -> i32 {
        self.progress / PERCENT
    }

    pub fn boost(&self, treat: Treat) -> i32 {
        self.boosts[treat as usize]
    }

    pub fn buy(&mut self, treat: Treat) {
        self.money -= treat.price();
        self.boosts[treat as usize] = BOOST_TICKS;
        if treat == Treat::Snack {
            self.focus = (self.focus + 20 * PERCENT).min(FULL);
        }
    }

    /// What a tick does to focus: at a seat with this much distraction, or on foot.
    pub fn focus_change(&self, distraction: Option<i32>) -> i32 {
        let has = |treat: Treat| i32::from(self.boost(treat) > 0);
        match distraction {
            None => -STANDING_DRAIN,
            Some(total) if total < CALM => RECOVERY * (CALM - total),
            Some(total) => {
                let plain = DRAIN * (total - CALM) * self.recipe.drain / 100;
                -plain * (4 + has(Treat::Drink)) / (4 + 4 * has(Treat::Snack))
            }
        }
    }

    /// In percent of the plain rate.
    pub fn study_speed(&self) -> i32 {
        let (focus, settling) = (
            50 + 50 * self.focus_percent() / 100,
            50 + 50 * self.settled.min(SETTLING_TICKS) / SETTLING_TICKS,
        );
        focus
            * settling
            * if self.boost(Treat::Drink) > 0 {
                150
            } else {
                100
            }
            / 10_000
    }

    pub fn tick(&mut self, distraction: Option<i32>) {
        self.focus = (self.focus + self.focus_change(distraction)).clamp(0, FULL);
        if distraction.is_none() {
            return self.settled = 0;
        }
        self.progress = (self.progress
            + self.study_speed() * PERCENT / (self.recipe.study_seconds * SECOND))
            .min(FULL);
        self.settled = (self.settled + 1).min(SETTLING_TICKS);
        self.boosts = self.boosts.map(|left| (left - 1).max(0));
    }
}
