//! What can be pressed in the runner.

use super::demand::Demand;
use crate::scene::{Series, Target};

pub const HIT: Target = Target::named("hit");
pub const LANE: Series = Series("lane");
pub const PRACTICE: Target = Target::named("practice");
pub const CHECK: Target = Target::named("check");
pub const END_RUN: Target = Target::named("end-run");

pub const fn drill(demand: Demand) -> Target {
    Series("practise").word(demand.key())
}

pub static STARTS: [Target; Demand::ALL.len() + 3] = {
    let mut starts = [Target::START; _];
    starts[1] = PRACTICE;
    starts[2] = CHECK;
    let mut place = 0;
    while place < Demand::ALL.len() {
        starts[place + 3] = drill(Demand::ALL[place]);
        place += 1;
    }
    starts
};
