//! Missions, three at a time. Each teaches a skill within one run, and they unlock only scenery.

use super::demand::Demand;
use super::stages::{Road, Stage};
use super::tally::{FULL_METER, Judged, Tally};
use super::verdict::Verdict;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const AT_A_TIME: usize = 3;

/// What a run has done, as far as missions care.
#[derive(Default, Serialize, Deserialize)]
pub struct Feats {
    /// Clean acts under each demand.
    mastered: BTreeMap<Demand, i32>,
    perfects: i32,
    flashes: i32,
    sparks: i32,
    shields_used: i32,
    gates_in_a_row: i32,
    most_gates_in_a_row: i32,
    longest_streak: i32,
    pub top_multiplier: i32,
    stages: i32,
    hard_stages: i32,
    clean_stages: i32,
    full_meters: i32,
    has_faulted: bool,
}

impl Feats {
    pub fn note(&mut self, judged: Judged, demand: Demand, tally: &Tally) {
        let verdict = judged.verdict;
        if verdict.is_clean_play() || verdict == Verdict::Held {
            *self.mastered.entry(demand).or_default() += 1;
        }
        match verdict {
            Verdict::Perfect => self.perfects += 1,
            Verdict::Flash => self.flashes += 1,
            Verdict::Spark => self.sparks += 1,
            Verdict::RightGate => self.gates_in_a_row += 1,
            Verdict::WrongGate(_) => self.gates_in_a_row = 0,
            _ => {}
        }
        self.shields_used += i32::from(judged.was_shielded);
        self.has_faulted |= verdict.is_fault();
        self.most_gates_in_a_row = self.most_gates_in_a_row.max(self.gates_in_a_row);
        self.longest_streak = self.longest_streak.max(tally.streak);
        self.top_multiplier = self.top_multiplier.max(tally.multiplier);
    }

    pub fn finish_stage(&mut self, stage: &Stage, tally: &Tally) {
        self.stages += 1;
        self.hard_stages += i32::from(stage.road == Road::Hard);
        self.clean_stages += i32::from(!std::mem::take(&mut self.has_faulted));
        self.full_meters += i32::from(tally.meter == FULL_METER);
    }

    fn of(&self, demand: Demand) -> i32 {
        self.mastered.get(&demand).copied().unwrap_or(0)
    }
}

pub struct Mission {
    /// Its name in results.
    pub key: &'static str,
    pub words: &'static str,
    pub goal: i32,
    count: fn(&Feats) -> i32,
}

impl Mission {
    pub fn progress(&self, feats: &Feats) -> i32 {
        (self.count)(feats).min(self.goal)
    }

    pub fn is_done(&self, feats: &Feats) -> bool {
        self.progress(feats) == self.goal
    }

    pub fn named(key: &str) -> Option<&'static Self> {
        MISSIONS.iter().find(|mission| mission.key == key)
    }
}

#[rustfmt::skip]
pub static MISSIONS: [Mission; 24] = [
    Mission { key: "first-fork",    goal: 1,  count: |feats| feats.stages,                     words: "Reach the first fork" },
    Mission { key: "two-gates",     goal: 2,  count: |feats| feats.most_gates_in_a_row,        words: "Take 2 right gates in a row" },
    Mission { key: "five-perfect",  goal: 5,  count: |feats| feats.perfects,                   words: "Hit 5 items in the middle of the zone" },
    Mission { key: "four-sparks",   goal: 4,  count: |feats| feats.sparks,                     words: "Gather 4 sparks, which make a shield" },
    Mission { key: "times-four",    goal: 4,  count: |feats| feats.top_multiplier,             words: "Raise the multiplier to ×4" },
    Mission { key: "three-flashes", goal: 3,  count: |feats| feats.flashes,                    words: "Hit 3 sudden flashes" },
    Mission { key: "hard-road",     goal: 1,  count: |feats| feats.hard_stages,                words: "Come through a hard road" },
    Mission { key: "moving",        goal: 5,  count: |feats| feats.of(Demand::MovingBarriers), words: "Dodge 5 moving barriers (level 2)" },
    Mission { key: "both",          goal: 12, count: |feats| feats.of(Demand::Both),           words: "Hit 12 by shape and pattern (level 2)" },
    Mission { key: "clean-stage",   goal: 1,  count: |feats| feats.clean_stages,               words: "Run a stage with no fault" },
    Mission { key: "odd-one",       goal: 3,  count: |feats| feats.of(Demand::OddOneOut),      words: "Find 3 odd ones out (level 2)" },
    Mission { key: "five-stages",   goal: 5,  count: |feats| feats.stages,                     words: "Finish 5 stages" },
    Mission { key: "all-but",       goal: 15, count: |feats| feats.of(Demand::AllBut),         words: "Hit 15 under “anything but” (level 3)" },
    Mission { key: "closures",      goal: 4,  count: |feats| feats.of(Demand::ClosedLanes),    words: "Keep out of 4 closed lanes (level 3)" },
    Mission { key: "two-shields",   goal: 2,  count: |feats| feats.shields_used,               words: "Be saved by 2 shields" },
    Mission { key: "six-gates",     goal: 6,  count: |feats| feats.most_gates_in_a_row,        words: "Take 6 right gates in a row" },
    Mission { key: "times-eight",   goal: 8,  count: |feats| feats.top_multiplier,             words: "Raise the multiplier to ×8" },
    Mission { key: "stops",         goal: 4,  count: |feats| feats.of(Demand::StopSignal),     words: "Hold back at 4 stop signals (level 4)" },
    Mission { key: "remember",      goal: 3,  count: |feats| feats.of(Demand::Remember),       words: "Recall 3 rows of shapes (level 4)" },
    Mission { key: "full-meter",    goal: 4,  count: |feats| feats.full_meters,                words: "End 4 stages on a full meter" },
    Mission { key: "same-as-last",  goal: 10, count: |feats| feats.of(Demand::SameAsLast),     words: "Hit 10 that match the last (level 5)" },
    Mission { key: "word-or-arrow", goal: 3,  count: |feats| feats.of(Demand::WordOrArrow),    words: "Get 3 words or arrows right (level 5)" },
    Mission { key: "long-streak",   goal: 50, count: |feats| feats.longest_streak,             words: "Make 50 clean moves in a row" },
    Mission { key: "five-hard",     goal: 5,  count: |feats| feats.hard_stages,                words: "Come through 5 hard roads" },
];
