//! Looks for demands that cannot be met together, and cuts them down to those that matter.

use super::exact::{Exact, Finding};
use super::task::Task;
use crate::planning::floor::Seat;
use std::collections::BTreeSet;

/// Work for an exhaustive search of some rules, of all rules, and for all of them together.
const PART_EFFORT: u64 = 300_000;
pub const WHOLE_EFFORT: u64 = 10_000_000;
const PROOF_EFFORT: u64 = 30_000_000;

/// So many broken demands are looked into.
const MOST_SUSPECTED: usize = 12;

pub enum Ending {
    /// Every demand can be met after all.
    Seating(Vec<Option<Seat>>),
    /// With the conflict, if one was proved.
    Over,
}

pub struct Proof {
    /// The fewest demands so far that are proved not to be met together.
    pub conflict: Option<Vec<usize>>,
    pub work: u64,
    search: Exact,
    /// Sets of demands that may be impossible, to be tried from the last.
    suspects: Vec<Vec<usize>>,
    /// While a conflict is cut down: the conflict, and the place in it of the demand that is left out.
    cutting: Option<(Vec<usize>, usize)>,
}

impl Proof {
    /// Suspects each broken demand alone, then with its members' own limits, then with all that binds its members, and at
    /// the end every demand.
    pub fn new(task: &Task, broken: &[usize]) -> Self {
        let with_limits = |demands: BTreeSet<usize>| {
            let members = demands
                .iter()
                .flat_map(|&demand| &task.demands[demand].members);
            let limits = members
                .flat_map(|&member| task.limits_of(member))
                .map(|(limit, _)| limit);
            Vec::from_iter(
                limits
                    .chain(demands.iter().copied())
                    .collect::<BTreeSet<_>>(),
            )
        };
        let neighbours = |demand: usize| {
            let members = task.demands[demand].members.iter();
            members
                .flat_map(|&member| task.demands_of[member].iter().copied())
                .chain([demand])
                .collect()
        };
        let broken = broken.iter().copied().take(MOST_SUSPECTED);
        let mut suspects = vec![Vec::from_iter(0..task.demands.len())];
        suspects.extend(broken.clone().map(|demand| with_limits(neighbours(demand))));
        suspects.extend(broken.map(|demand| with_limits([demand].into())));
        let search = Exact::new(task, suspects.pop().unwrap_or_default(), usize::MAX);
        Self {
            conflict: None,
            work: search.work,
            search,
            suspects,
            cutting: None,
        }
    }

    fn look_into(&mut self, task: &Task, demands: Vec<usize>) -> Option<Ending> {
        self.search = Exact::new(task, demands, usize::MAX);
        self.work += self.search.work;
        None
    }

    /// Tries the conflict without the demand before `left_out`. When none can go, another suspect may have a smaller one.
    fn cut(&mut self, task: &Task, conflict: Vec<usize>, left_out: usize) -> Option<Ending> {
        let size = |demands: &[usize]| {
            (
                BTreeSet::from_iter(demands.iter().map(|&index| task.demands[index].rule)).len(),
                demands.len(),
            )
        };
        if self
            .conflict
            .as_ref()
            .is_none_or(|known| size(&conflict) < size(known))
        {
            self.conflict = Some(conflict.clone());
        }
        if left_out == 0 || self.work > PROOF_EFFORT {
            return self.next_suspect(task);
        }
        let mut demands = conflict.clone();
        demands.remove(left_out - 1);
        self.cutting = Some((conflict, left_out - 1));
        self.look_into(task, demands)
    }

    fn next_suspect(&mut self, task: &Task) -> Option<Ending> {
        self.cutting = None;
        let is_settled = self.conflict.as_ref().is_some_and(|known| {
            known.len() == 1 || self.suspects.len() == 1 || self.work > PROOF_EFFORT
        });
        match self.suspects.pop().filter(|_| !is_settled) {
            Some(demands) => self.look_into(task, demands),
            None => Some(Ending::Over),
        }
    }

    pub fn step(&mut self, task: &Task) -> Option<Ending> {
        let before = self.search.work;
        let finding = self.search.advance(task);
        self.work += self.search.work - before;
        let is_whole = self.suspects.is_empty() && self.cutting.is_none();
        match (finding, &self.cutting) {
            (None, _) if self.search.work < if is_whole { WHOLE_EFFORT } else { PART_EFFORT } => {
                None
            }
            (Some(Finding::Exhausted), cutting) => {
                let left_out = cutting
                    .as_ref()
                    .map_or(self.search.demands.len(), |&(_, left_out)| left_out);
                self.cut(task, self.search.demands.clone(), left_out)
            }
            (Some(Finding::Seating(seats)), _) if is_whole => Some(Ending::Seating(seats)),
            (_, Some((conflict, left_out))) => self.cut(task, conflict.clone(), *left_out),
            (_, None) => self.next_suspect(task),
        }
    }
}
