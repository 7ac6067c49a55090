//! The things that a run can ask of the player, and the level that brings each in.

use crate::game::Level;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Demand {
    /// Plain barriers, which every stage has.
    Barriers,
    ByShape,
    ByPattern,
    Both,
    AllBut,
    Either,
    SameAsLast,
    Sums,
    OddOneOut,
    NextInPattern,
    Remember,
    WordOrArrow,
    MovingBarriers,
    ClosedLanes,
    StopSignal,
    DodgeAndHit,
}

/// A stage has one rule, one kind of question and any twists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Rule,
    Question,
    Twist,
}

use Demand::*;

const BY_LEVEL: [[Demand; 3]; 5] = [
    [ByShape, ByPattern, Sums],
    [Both, OddOneOut, MovingBarriers],
    [AllBut, NextInPattern, ClosedLanes],
    [Either, Remember, StopSignal],
    [SameAsLast, WordOrArrow, DodgeAndHit],
];

pub const DESCRIPTIONS: [&str; BY_LEVEL.len()] = [
    "By shape, by pattern, and sums",
    "Both at once, odd one out, moving barriers",
    "Everything but, patterns, closed lanes, no reminder",
    "Either of two, rows to remember, a stop signal",
    "Same as the last, word or arrow, dodge and hit",
];

impl Demand {
    pub const ALL: [Self; 16] = [
        Barriers,
        ByShape,
        ByPattern,
        Both,
        AllBut,
        Either,
        SameAsLast,
        Sums,
        OddOneOut,
        NextInPattern,
        Remember,
        WordOrArrow,
        MovingBarriers,
        ClosedLanes,
        StopSignal,
        DodgeAndHit,
    ];

    pub fn new_at(level: Level) -> [Self; 3] {
        *level.of(&BY_LEVEL)
    }

    pub fn up_to(level: Level, family: Family) -> impl Iterator<Item = Self> {
        BY_LEVEL
            .into_iter()
            .take(level.0.into())
            .flatten()
            .filter(move |demand| demand.family() == family)
    }

    pub fn family(self) -> Family {
        match self {
            ByShape | ByPattern | Both | AllBut | Either | SameAsLast => Family::Rule,
            Sums | OddOneOut | NextInPattern | Remember | WordOrArrow => Family::Question,
            Barriers | MovingBarriers | ClosedLanes | StopSignal | DodgeAndHit => Family::Twist,
        }
    }

    /// Its name in targets and results.
    pub const fn key(self) -> &'static str {
        match self {
            Barriers => "barriers",
            ByShape => "by-shape",
            ByPattern => "by-pattern",
            Both => "both",
            AllBut => "all-but",
            Either => "either",
            SameAsLast => "same-as-last",
            Sums => "sums",
            OddOneOut => "odd-one-out",
            NextInPattern => "next-in-pattern",
            Remember => "remember",
            WordOrArrow => "word-or-arrow",
            MovingBarriers => "moving-barriers",
            ClosedLanes => "closed-lanes",
            StopSignal => "stop-signal",
            DodgeAndHit => "dodge-and-hit",
        }
    }
}
