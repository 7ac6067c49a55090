//! The counts of a run, and the formulas of its report.

use crate::scene::SECOND;
use serde::{Deserialize, Serialize};

/// A half of the check needs this many targets and as many decoys to be worth a figure.
const LEAST_TRIALS: i32 = 10;
/// Dividing by a d′ near zero would turn noise into a huge percentage.
const LEAST_D_PRIME: f64 = 0.5;

/// Every item is a trial: a target is hit or missed, and a decoy taken or let pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picking {
    pub hits: i32,
    pub misses: i32,
    pub false_alarms: i32,
    pub rejections: i32,
}

impl Picking {
    /// Rates are (x + 0.5)/(n + 1), so that a perfect run has a finite figure.
    pub fn d_prime(self) -> Option<f64> {
        let rate = |yes: i32, no: i32| {
            (yes + no > 0).then(|| (f64::from(yes) + 0.5) / f64::from(yes + no + 1))
        };
        Some(z(rate(self.hits, self.misses)?) - z(rate(self.false_alarms, self.rejections)?))
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            hits: self.hits + other.hits,
            misses: self.misses + other.misses,
            false_alarms: self.false_alarms + other.false_alarms,
            rejections: self.rejections + other.rejections,
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Figures {
    /// The first half of the check.
    pub alone: Picking,
    /// Picking while steering, which is all of an ordinary run.
    pub both: Picking,
    pub gates: i32,
    pub gates_right: i32,
    pub barrier_rows: i32,
    pub barriers_hit: i32,
    pub empty_presses: i32,
    /// Ticks from a target entering the zone to its being taken. It was seen coming.
    pub timings: Vec<i32>,
    /// The same for flashes, which are not.
    pub sudden: Vec<i32>,
    /// Once a second: the meter, the steering pace and the picking pace.
    pub trace: [Vec<i32>; 3],
}

impl Figures {
    pub fn picking(&self) -> Picking {
        self.alone.plus(self.both)
    }

    pub fn gate_percent(&self) -> Option<i32> {
        (self.gates > 0).then(|| (100 * self.gates_right + self.gates / 2) / self.gates)
    }

    /// In percent, negative when steering made picking worse. `None` if there is too little to go on.
    pub fn multitasking_cost(&self) -> Option<f64> {
        let is_enough = |half: Picking| {
            (half.hits + half.misses).min(half.false_alarms + half.rejections) >= LEAST_TRIALS
        };
        let (alone, both) = (self.alone.d_prime()?, self.both.d_prime()?);
        (is_enough(self.alone) && is_enough(self.both) && alone >= LEAST_D_PRIME)
            .then(|| 100.0 * (both - alone) / alone)
    }
}

fn milliseconds(ticks: &[i32]) -> impl Iterator<Item = f64> {
    ticks
        .iter()
        .map(|&ticks| f64::from(ticks) * 1000.0 / f64::from(SECOND))
}

pub fn mean_ms(ticks: &[i32]) -> Option<f64> {
    (!ticks.is_empty()).then(|| milliseconds(ticks).sum::<f64>() / ticks.len() as f64)
}

/// The sample standard deviation.
pub fn spread_ms(ticks: &[i32]) -> Option<f64> {
    let mean = mean_ms(ticks).filter(|_| ticks.len() > 1)?;
    let squares: f64 = milliseconds(ticks)
        .map(|ms| (ms - mean) * (ms - mean))
        .sum();
    Some((squares / (ticks.len() - 1) as f64).sqrt())
}

/// The inverse of the standard normal distribution, by bisection.
fn z(probability: f64) -> f64 {
    let (mut low, mut high) = (-8.0, 8.0);
    for _ in 0..48 {
        let middle = (low + high) / 2.0;
        *(if libm::erfc(-middle / std::f64::consts::SQRT_2) / 2.0 < probability {
            &mut low
        } else {
            &mut high
        }) = middle;
    }
    (low + high) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picking(hits: i32, misses: i32, false_alarms: i32, rejections: i32) -> Picking {
        Picking {
            hits,
            misses,
            false_alarms,
            rejections,
        }
    }

    #[track_caller]
    fn assert_near(actual: Option<f64>, expected: f64) {
        assert!(
            (actual.unwrap() - expected).abs() < 1e-3,
            "{actual:?} is not {expected}"
        );
    }

    #[test]
    fn d_prime_matches_worked_values() {
        // 19 of 19 is a rate of 0.975, whose z is 1.95996; 7 of 9 is 0.75, whose z is 0.67449.
        assert_near(picking(19, 0, 0, 19).d_prime(), 3.91993);
        assert_near(picking(7, 2, 0, 19).d_prime(), 2.63445);
        assert_near(picking(2, 7, 7, 2).d_prime(), -1.34898);
        assert_near(picking(5, 5, 8, 8).d_prime(), 0.0);
        assert_eq!(picking(0, 0, 3, 3).d_prime(), None);
    }

    #[test]
    fn reaction_times_match_worked_values() {
        assert_near(mean_ms(&[12, 18, 24]), 300.0);
        assert_near(spread_ms(&[12, 18, 24]), 100.0);
        assert_eq!((mean_ms(&[]), spread_ms(&[9])), (None, None));
    }

    #[test]
    fn the_multitasking_cost_needs_enough_to_go_on() {
        let cost = |alone, both| {
            Figures {
                alone,
                both,
                ..Figures::default()
            }
            .multitasking_cost()
        };
        assert_near(cost(picking(19, 0, 0, 19), picking(19, 0, 10, 10)), -50.0);
        assert_eq!(cost(picking(19, 0, 0, 19), picking(9, 0, 0, 19)), None);
        assert_eq!(cost(picking(10, 10, 10, 10), picking(19, 0, 0, 19)), None);
    }
}
