//! Scripted players. They know only what the screen shows: never whether an item is marked as a target, nor
//! which lane a question's answer was put in.

use crate::games::runner::course::{Content, Thing};
use crate::games::runner::item::Kind;
use crate::games::runner::lanes::LANES;
use crate::games::runner::rules::Run;
use crate::stage::{Rng, Seed};
use std::collections::VecDeque;

/// Works a question out from its words.
pub fn is_true(question: &str, answer: i32) -> bool {
    let filled = question.replace('?', &answer.to_string()).replace(',', "");
    let words: Vec<&str> = filled.split(' ').collect();
    let n = |place: usize| words[place].parse::<i32>().unwrap();
    match words[..] {
        ["Pick", "the", "multiple", ..] => answer % n(4) == 0,
        ["Pick", "the", parity, _] => (answer % 2 == 0) == (parity == "even"),
        [_, "+", ..] => n(0) + n(2) == n(4),
        [_, "−", ..] => n(0) - n(2) == n(4),
        [_, "×", ..] => n(0) * n(2) == n(4),
        _ => n(3) - n(2) == n(1) - n(0) && n(2) - n(1) == n(1) - n(0),
    }
}

/// What the nearest row that needs something asks for.
#[derive(Clone, PartialEq)]
struct Demand {
    /// Tells one row from the next.
    position: i64,
    lanes: Vec<usize>,
    wants_hit: bool,
    is_in_zone: bool,
}

fn look(run: &Run, question: &mut String) -> Option<Demand> {
    *question = run.question().unwrap_or(question).to_owned();
    let is_wanted = |thing: Option<Thing>, target: Kind| matches!(thing, Some(Thing::Item { kind, .. }) if kind == target);
    run.visible().find_map(|(ahead, content)| {
        let those = |is_good: &dyn Fn(usize) -> bool| {
            (0..LANES).filter(|&lane| is_good(lane)).collect::<Vec<_>>()
        };
        let (lanes, wants_hit) = match content {
            Content::Gate(gate) => (those(&|lane| is_true(question, gate.answers[lane])), false),
            Content::Things(things) if things.contains(&Some(Thing::Barrier)) => {
                (those(&|lane| things[lane].is_none()), false)
            }
            Content::Things(things) => (those(&|lane| is_wanted(things[lane], run.target)), true),
            Content::NewTarget(_) => return None,
        };
        let is_in_zone = ahead <= run.pacing.zone.into();
        (!lanes.is_empty()).then_some(Demand {
            position: run.distance + ahead,
            lanes,
            wants_hit,
            is_in_zone,
        })
    })
}

/// Returns whether it moved.
fn step_toward(run: &mut Run, demand: &Demand) -> bool {
    let (from, goal) = (
        run.lane,
        *demand
            .lanes
            .iter()
            .min_by_key(|lane| lane.abs_diff(run.lane))
            .unwrap(),
    );
    run.steer(if goal > from {
        from + 1
    } else {
        from - usize::from(goal < from)
    });
    run.lane != from
}

/// Sees the screen 250 ms late, and takes another 250 ms over each lane.
#[derive(Default)]
pub struct Faultless {
    seen: VecDeque<Option<Demand>>,
    question: String,
    busy_until: i32,
    taken: i64,
}

impl Faultless {
    pub fn play(&mut self, run: &mut Run) {
        self.seen.push_back(look(run, &mut self.question));
        let Some(demand) = (self.seen.len() > 15)
            .then(|| self.seen.pop_front())
            .flatten()
            .flatten()
        else {
            return;
        };
        if run.ticks < self.busy_until || demand.position == self.taken {
            return;
        }
        if step_toward(run, &demand) {
            self.busy_until = run.ticks + 15;
        } else if demand.wants_hit && demand.is_in_zone {
            self.taken = demand.position;
            run.hit();
        }
    }
}

/// Needs a varying time to think about each barrier, and to react to each target entering the zone.
pub struct Fallible {
    rng: Rng,
    reaction: i32,
    thinking: i32,
    question: String,
    row: i64,
    busy_until: i32,
    hit_at: Option<i32>,
}

impl Fallible {
    /// Each time is a mean in ticks. It varies by half either way.
    pub fn new(seed: u64, reaction: i32, thinking: i32) -> Self {
        Self {
            rng: Seed(seed).stream("player"),
            reaction,
            thinking,
            question: String::new(),
            row: 0,
            busy_until: 0,
            hit_at: None,
        }
    }

    fn about(&mut self, mean: i32) -> i32 {
        self.rng.range(mean / 2..=mean * 3 / 2)
    }

    pub fn play(&mut self, run: &mut Run) {
        let Some(demand) = look(run, &mut self.question) else {
            return;
        };
        if std::mem::replace(&mut self.row, demand.position) != demand.position {
            let delay = self.about(if demand.wants_hit {
                self.reaction
            } else {
                self.thinking * 3 / 2
            });
            (self.busy_until, self.hit_at) = (run.ticks + delay, None);
        }
        if demand.wants_hit && demand.is_in_zone && self.hit_at.is_none() {
            self.hit_at = Some(run.ticks + self.about(self.reaction));
        }
        if run.ticks >= self.busy_until && step_toward(run, &demand) {
            self.busy_until = run.ticks + 10;
        } else if self.hit_at.is_some_and(|at| run.ticks >= at) && demand.lanes.contains(&run.lane)
        {
            run.hit();
        }
    }
}
