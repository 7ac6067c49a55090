//! The student's mind and kit: focus, flow, battery, money and coffee.

use super::task::{Fit, Task, Work};
use crate::scene::SECOND;
use serde::{Deserialize, Serialize};

/// Focus, flow and battery are kept in millionths, so that a tick's change is a whole number.
pub const FULL: i32 = 1_000_000;
const PERCENT: i32 = FULL / 100;
const FLOW_TICKS: i32 = 20 * SECOND;
pub const COFFEE_TICKS: i32 = 32 * SECOND;
pub const CRASH_TICKS: i32 = 10 * SECOND;
/// How much faster work goes after a coffee, in percent.
pub const COFFEE_BOOST: i32 = 60;
/// How much faster work goes at full flow, in percent.
pub const FLOW_BOOST: i32 = 50;
pub const BUN_FOCUS: i32 = 30;
/// What a loyalty card takes off each price.
pub const LOYALTY_DISCOUNT: i32 = 1;
/// A seat that fits this well neither drains focus nor restores it.
pub const EASY: i32 = 80;

/// A change of so many tenths of a percent a second, for one tick.
const fn a_second(tenths: i32) -> i32 {
    tenths * PERCENT / 10 / SECOND
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Treat {
    Coffee,
    Bun,
}

/// What a student brings to a visit.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Kit {
    pub money: i32,
    /// Taken from the focus that the visit begins with.
    pub tiredness: i32,
    /// The battery drains half as fast.
    pub has_power_bank: bool,
    /// Everything is a dollar cheaper.
    pub has_loyalty_card: bool,
    /// The percentage of each task that is done already.
    pub head_start: i32,
}

impl Kit {
    /// In percent.
    pub fn first_focus(self) -> i32 {
        85 - self.tiredness
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Student {
    pub kit: Kit,
    pub focus: i32,
    pub flow: i32,
    pub battery: i32,
    pub wears_headphones: bool,
    /// Ticks spent on flash cards in this sitting.
    pub sitting: i32,
    /// Ticks of work for which coffee lasts, and then for which its crash does.
    pub coffee: i32,
    pub crash: i32,
    pub tasks: Vec<Task>,
    pub in_hand: usize,
}

impl Student {
    pub fn new(kit: Kit, mut tasks: Vec<Task>) -> Self {
        tasks
            .iter_mut()
            .for_each(|task| task.done = task.size / 100 * kit.head_start);
        Self {
            kit,
            focus: kit.first_focus() * PERCENT,
            flow: 0,
            battery: 45 * PERCENT,
            wears_headphones: false,
            sitting: 0,
            coffee: 0,
            crash: 0,
            tasks,
            in_hand: 0,
        }
    }

    /// Rounded up, so that it reads 0 only when it is gone.
    pub fn percent(amount: i32) -> i32 {
        (amount + PERCENT - 1) / PERCENT
    }

    pub fn focus_percent(&self) -> i32 {
        Self::percent(self.focus)
    }

    pub fn progress_percent(&self) -> i32 {
        let sum = |part: fn(&Task) -> i32| {
            self.tasks
                .iter()
                .map(|task| i64::from(part(task)))
                .sum::<i64>()
        };
        (100 * sum(|task| task.done) / sum(|task| task.size).max(1)) as i32
    }

    pub fn work(&self) -> Work {
        self.tasks[self.in_hand].work
    }

    /// Changing in the middle of a task costs a third of the flow.
    pub fn take_up(&mut self, task: usize) {
        if task != self.in_hand && !self.tasks[self.in_hand].is_done() {
            self.flow -= self.flow / 3;
        }
        self.in_hand = task;
    }

    pub fn get_up(&mut self, keeps_seat: bool) {
        self.flow = if keeps_seat { self.flow / 2 } else { 0 };
        self.sitting = 0;
    }

    pub fn spend_focus(&mut self, percent: i32) {
        self.focus = (self.focus - percent * PERCENT).max(1);
    }

    /// A second coffee follows on from the first, and makes the crash longer.
    pub fn consume(&mut self, treat: Treat) {
        match treat {
            Treat::Coffee => {
                self.coffee += COFFEE_TICKS;
                self.crash += CRASH_TICKS;
            }
            Treat::Bun => self.focus = (self.focus + BUN_FOCUS * PERCENT).min(FULL),
        }
    }

    pub fn is_crashing(&self) -> bool {
        self.coffee == 0 && self.crash > 0
    }

    /// In percent of the plain rate.
    pub fn speed(&self, fit: Fit) -> i32 {
        let coffee = if self.coffee > 0 {
            100 + COFFEE_BOOST
        } else if self.is_crashing() {
            70
        } else {
            100
        };
        let factors = [
            100 + Self::percent(self.flow) * FLOW_BOOST / 100,
            60 + 2 * self.focus_percent() / 5,
            coffee,
        ];
        factors
            .into_iter()
            .fold(10 + 9 * fit.percent / 10, |speed, factor| {
                speed * factor / 100
            })
    }

    /// What a tick of work does to focus.
    pub fn focus_change(&self, fit: Fit, drain: i32) -> i32 {
        let ease = fit.percent - EASY;
        let strain = if ease >= 0 {
            a_second(ease) / 5
        } else {
            a_second(ease) * drain * 2 / 500
        };
        strain - if self.is_crashing() { a_second(5) } else { 0 }
    }

    pub fn work_for_a_tick(&mut self, fit: Fit, drain: i32) {
        let speed = self.speed(fit);
        self.focus = (self.focus + self.focus_change(fit, drain)).clamp(0, FULL);
        let flowing = match fit.percent {
            Fit::FAIR.. => 1,
            Fit::POOR.. => 0,
            _ => -1,
        };
        self.flow = (self.flow + flowing * FULL / FLOW_TICKS).clamp(0, FULL);
        self.sitting += i32::from(self.work() == Work::Cards);
        if self.coffee > 0 {
            self.coffee -= 1;
        } else {
            self.crash = (self.crash - 1).max(0);
        }
        let task = &mut self.tasks[self.in_hand];
        task.done = (task.done + speed).min(task.size);
        if task.is_done() {
            self.in_hand = self
                .tasks
                .iter()
                .position(|task| !task.is_done())
                .unwrap_or(self.in_hand);
        }
    }

    pub fn run_battery(&mut self, is_typing: bool, has_power: bool) {
        let used = a_second(30) * i32::from(is_typing && !has_power)
            + a_second(20) * i32::from(self.wears_headphones);
        let charged = a_second(25) * i32::from(has_power);
        self.battery = (self.battery + charged
            - used / if self.kit.has_power_bank { 2 } else { 1 })
        .clamp(0, FULL);
        self.wears_headphones &= self.battery > 0;
    }
}
