//! Lays the road ahead, a row of things at a time.
//!
//! It keeps the set of lanes that a faultless player may be in, and leaves before each row the room to react and
//! then to cross from the worst of them, at top speed. That is why every course can be played without a fault.

use super::item::Kind;
use super::lanes::{LANES, MIDDLE_LANE};
use super::pace::TOP_SPEED;
use super::question::Question;
use crate::stage::Rng;
use serde::{Deserialize, Serialize};

/// How far ahead things can be seen, in road units. Gates show sooner, so that they can be read.
pub const VIEW: i64 = 14_000;
pub const GATE_VIEW: i64 = 19_000;

const REACTION_TICKS: i32 = 24;
const LANE_CHANGE_TICKS: i32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thing {
    Item { kind: Kind, is_target: bool },
    Barrier,
    Spark,
}

pub type Things = [Option<Thing>; LANES];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    Things(Things),
    Gate(Question),
    /// Not drawn: the target changes as the runner passes it.
    NewTarget(Kind),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// Road units from the start.
    pub position: i64,
    pub content: Content,
    /// The tick on which it came into the zone.
    pub entered: Option<i32>,
    /// It was under way during a pause, so it is left out of the figures.
    pub is_cut: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Piece {
    Target,
    /// A target with a decoy beside it.
    Choice,
    Decoy,
    Barriers,
    Spark,
}

#[derive(Serialize, Deserialize)]
pub struct Course {
    rng: Rng,
    pub rows: Vec<Row>,
    /// The position of the last row.
    pub end: i64,
    /// The target for the rows being laid, which is ahead of the one on screen during a change.
    target: Kind,
    /// No item is laid before this, so that none is on screen while the target changes.
    items_from: i64,
    possible_lanes: Vec<usize>,
    /// Pieces are drawn from a shuffled bag, so no kind stays away for long.
    bag: Vec<Piece>,
}

impl Course {
    pub fn new(rng: Rng, target: Kind) -> Self {
        Self {
            rng,
            rows: Vec::new(),
            end: VIEW - 4000,
            target,
            items_from: 0,
            possible_lanes: vec![MIDDLE_LANE],
            bag: Vec::new(),
        }
    }

    /// Adds a row that asks the player to be in one of `good_lanes`.
    fn push(&mut self, content: Content, good_lanes: Vec<usize>, extra_lanes: usize) {
        let crossing = |from: &usize| {
            good_lanes
                .iter()
                .map(|to| from.abs_diff(*to))
                .min()
                .unwrap_or(0)
        };
        let lanes = self
            .possible_lanes
            .iter()
            .map(crossing)
            .max()
            .unwrap_or(0)
            .max(extra_lanes);
        self.end += i64::from((REACTION_TICKS + LANE_CHANGE_TICKS * lanes as i32) * TOP_SPEED);
        self.rows.push(Row {
            position: self.end,
            content,
            entered: None,
            is_cut: false,
        });
        self.possible_lanes = good_lanes;
    }

    /// Whether a course from a save keeps to the road.
    pub fn is_sound(&self) -> bool {
        let is_row_sound = |row: &Row| !matches!(&row.content, Content::Gate(question) if question.right_lane >= LANES);
        !self.possible_lanes.is_empty()
            && self.possible_lanes.iter().all(|&lane| lane < LANES)
            && self.rows.iter().all(is_row_sound)
    }

    pub fn lay_gate(&mut self, question: Question) {
        // Room to cross the whole road and to think, wherever the answer is, so the gap gives nothing away.
        let lane = question.right_lane;
        self.push(Content::Gate(question), vec![lane], LANES + 2);
        self.end += i64::from(REACTION_TICKS * TOP_SPEED);
    }

    pub fn lay_new_target(&mut self) {
        self.target = self.target.decoy(&mut self.rng);
        self.push(
            Content::NewTarget(self.target),
            self.possible_lanes.clone(),
            0,
        );
        self.items_from = self.end + VIEW;
    }

    pub fn lay_from(&mut self, mix: &[Piece]) {
        let piece = self.draw_piece(mix);
        let here = self.rng.pick(&self.possible_lanes);
        let away = self
            .rng
            .pick_any((0..LANES).filter(|lane| (1..=2).contains(&lane.abs_diff(here))))
            .unwrap_or(here);
        let (target, decoy) = self.items();
        let mut things = Things::default();
        let mut good_lanes = self.possible_lanes.clone();
        match piece {
            Piece::Target | Piece::Choice => {
                let (lane, other) = if self.rng.chance(75) {
                    (away, here)
                } else {
                    (here, away)
                };
                (things[lane], things[other]) = (target, decoy.filter(|_| piece == Piece::Choice));
                good_lanes = vec![lane];
            }
            Piece::Decoy => things[if self.rng.chance(60) { here } else { away }] = decoy,
            Piece::Spark => {
                things[away] = Some(Thing::Spark);
                good_lanes.push(away);
            }
            Piece::Barriers => {
                let others = self.rng.shuffled((0..LANES).filter(|&lane| lane != here));
                let (blocked, free) = others.split_at(self.rng.index(3) + 1);
                blocked
                    .iter()
                    .chain([&here])
                    .for_each(|&lane| things[lane] = Some(Thing::Barrier));
                good_lanes = free.to_vec();
            }
        }
        self.push(
            Content::Things(things),
            good_lanes,
            if piece == Piece::Spark { 2 } else { 1 },
        );
    }

    /// The same stream of items with no steering: all in the middle lane, and empty road for anything else.
    pub fn lay_straight_from(&mut self, mix: &[Piece]) {
        let (target, decoy) = self.items();
        let mut things = Things::default();
        things[MIDDLE_LANE] = match self.draw_piece(mix) {
            Piece::Target | Piece::Choice => target,
            Piece::Decoy => decoy,
            Piece::Barriers | Piece::Spark => None,
        };
        let lanes = 1 + self.rng.index(2);
        self.push(Content::Things(things), vec![MIDDLE_LANE], lanes);
    }

    fn items(&mut self) -> (Option<Thing>, Option<Thing>) {
        let decoy = self.target.decoy(&mut self.rng);
        (
            Some(Thing::Item {
                kind: self.target,
                is_target: true,
            }),
            Some(Thing::Item {
                kind: decoy,
                is_target: false,
            }),
        )
    }

    fn draw_piece(&mut self, mix: &[Piece]) -> Piece {
        if self.end < self.items_from {
            return self.rng.pick(&[Piece::Barriers, Piece::Spark]);
        }
        self.bag.retain(|piece| mix.contains(piece));
        if self.bag.is_empty() {
            self.bag = self.rng.shuffled(mix.iter().copied());
        }
        self.bag.pop().unwrap_or(Piece::Spark)
    }
}
