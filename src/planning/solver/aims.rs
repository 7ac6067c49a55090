//! What makes one lawful seating better than another, as sums of small terms that are quick to work out again.

use super::board::Board;
use super::brief::Brief;
use super::task::Task;
use crate::planning::chart::PersonId;
use crate::planning::floor::Seat;
use crate::planning::plan::{Want, share};
use std::ops::{AddAssign, Sub};

/// The strain of one person who misses out.
pub const UNIT: i64 = 16;

/// What so many of a team at one island add to its strain. Each adds less than the last, so the few are drawn to the many.
const GATHERING: [i64; 9] = [0, 16, 26, 33, 38, 41, 43, 44, 45];

#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// What is to be made as small as possible.
    pub value: i64,
    /// What steers the search. It also tells apart seatings with the same value.
    pub strain: i64,
}

impl Cost {
    fn of(value: usize) -> Self {
        Self {
            value: value as i64,
            strain: value as i64 * UNIT,
        }
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            value: self.value - other.value,
            strain: self.strain - other.strain,
        }
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.value += other.value;
        self.strain += other.strain;
    }
}

pub struct Mix {
    /// For each person, the values of the people at their desk.
    values_of: Vec<Vec<usize>>,
    holders: Vec<usize>,
    everyone: usize,
    /// The values of which a table may have too few.
    common: Vec<usize>,
}

/// Says what a term's members are.
pub enum Measure {
    /// A team, which should reach few islands.
    Islands,
    /// People who should be close to their middle.
    Spread,

    /// The seats of a table, at which few teams should meet. It has each person's team.
    Strangers(Vec<Option<usize>>),
    /// The seats of a table.
    Mix(Mix),
    /// Two people who should not be neighbours again.
    Met,
    /// Someone, and then those whom they named.
    Wish,
}

pub struct Aim {
    pub measure: Measure,
    pub terms: Vec<Vec<usize>>,
    pub costs: Vec<Cost>,
    pub total: Cost,
    terms_of: Vec<Vec<usize>>,
    /// The terms that the last swaps touched, with their new costs.
    pending: Vec<(usize, Cost)>,
    /// Counts by island or by value. They are all 0 between uses.
    tally: Vec<usize>,
}

impl Aim {
    fn new(task: &Task, measure: Measure, terms: Vec<Vec<usize>>) -> Self {
        let mut terms_of = vec![Vec::new(); task.seats()];
        for (term, members) in terms.iter().enumerate() {
            members
                .iter()
                .for_each(|&member| terms_of[member].push(term));
        }
        let kinds = if let Measure::Mix(mix) = &measure {
            mix.holders.len()
        } else {
            task.floor.islands.len()
        };
        Self {
            measure,
            terms,
            terms_of,
            costs: Vec::new(),
            total: Cost::default(),
            pending: Vec::new(),
            tally: vec![0; kinds],
        }
    }

    fn of_want(task: &Task, brief: &Brief, want: &Want) -> Self {
        let number = |id: &PersonId| task.numbers[id.0];
        match want {
            Want::Mix(values) => {
                let mut values_of = vec![Vec::new(); task.people.len()];
                for (value, holders) in values.iter().enumerate() {
                    holders
                        .iter()
                        .filter_map(number)
                        .for_each(|person| values_of[person].push(value));
                }
                let holders = Vec::from_iter(values.iter().map(Vec::len));
                let everyone = holders.iter().sum();
                let blocks = task.floor.mixed_blocks();
                let most = blocks.iter().map(Vec::len).max().unwrap_or(0)
                    * values_of.iter().map(Vec::len).max().unwrap_or(0);
                let common = (0..holders.len())
                    .filter(|&value| most * holders[value] >= everyone)
                    .collect();
                Self::new(
                    task,
                    Measure::Mix(Mix {
                        values_of,
                        holders,
                        everyone,
                        common,
                    }),
                    blocks,
                )
            }
            Want::NewNeighbours => {
                let pairs = brief.met.iter().map(|pair| task.numbers_of(pair));
                Self::new(
                    task,
                    Measure::Met,
                    pairs.filter(|pair| pair.len() == 2).collect(),
                )
            }
            Want::Wishes { wishes, .. } => {
                let term = |id: PersonId| {
                    let own = number(&id)?;
                    let friends = task
                        .numbers_of(&wishes[id.0])
                        .into_iter()
                        .filter(|&friend| friend != own);
                    Some(Vec::from_iter([own].into_iter().chain(friends)))
                        .filter(|term| term.len() > 1)
                };
                Self::new(
                    task,
                    Measure::Wish,
                    brief.plan.everyone().filter_map(term).collect(),
                )
            }
            Want::Near(sets) => Self::new(
                task,
                Measure::Spread,
                sets.iter()
                    .map(|set| task.numbers_of(set))
                    .filter(|set| set.len() > 1)
                    .collect(),
            ),
        }
    }

    fn own_tables(task: &Task) -> Self {
        let mut team_of = vec![None; task.people.len()];
        // Two people who sit together are no team.
        let teams = Vec::from_iter(task.teams().filter(|team| team.len() > 2));
        for (team, members) in teams.iter().enumerate() {
            members
                .iter()
                .for_each(|&member| team_of[member] = Some(team));
        }
        let tables = task.floor.islands.iter().filter(|island| {
            teams.len() > 1 && island.len() > 2 && task.floor.is_at_a_table(island[0])
        });
        Self::new(task, Measure::Strangers(team_of), tables.cloned().collect())
    }

    /// From the most important: teams at few tables, each preference, tables that hold one team, and the shape of each team.
    pub fn all(task: &Task, brief: &Brief) -> Vec<Self> {
        let floor = &task.floor;
        let teams = |least: usize| {
            Vec::from_iter(
                task.teams()
                    .filter(|team| team.len() > least)
                    .map(<[usize]>::to_vec),
            )
        };
        // The rules already keep a small team at one island, and any shape will do at one table.
        let islands = Self::new(task, Measure::Islands, teams(floor.largest_island));
        let shapes = Self::new(
            task,
            Measure::Spread,
            teams(if floor.is_all_tables() {
                floor.largest_island
            } else {
                2
            }),
        );
        let wants = brief
            .plan
            .wants
            .iter()
            .map(|want| Self::of_want(task, brief, want));
        [islands]
            .into_iter()
            .chain(wants)
            .chain([Self::own_tables(task), shapes])
            .filter(|aim| !aim.terms.is_empty())
            .collect()
    }

    /// Whether its terms are groups that should sit close together.
    pub fn gathers(&self) -> bool {
        matches!(
            self.measure,
            Measure::Islands | Measure::Strangers(_) | Measure::Spread
        )
    }

    fn cost(&mut self, task: &Task, board: &mut Board, term: usize) -> Cost {
        let (members, floor, tally) = (&self.terms[term], &task.floor, &mut self.tally);
        board.work += 1 + members.len() as u64 / 3;
        let seats = members.iter().map(|&member| board.seats[member]);
        match &self.measure {
            Measure::Met => Cost::of(usize::from(
                floor.are_neighbours(board.seats[members[0]], board.seats[members[1]]),
            )),
            Measure::Wish => Cost::of(usize::from(
                !seats
                    .skip(1)
                    .any(|seat| floor.are_neighbours(board.seats[members[0]], seat)),
            )),
            Measure::Islands => {
                seats
                    .clone()
                    .for_each(|seat| tally[floor.island_of[seat]] += 1);
                let mut cost = Cost {
                    value: -(members.len().div_ceil(floor.largest_island) as i64),
                    strain: 0,
                };
                for count in seats.map(|seat| std::mem::take(&mut tally[floor.island_of[seat]])) {
                    cost += Cost {
                        value: i64::from(count > 0),
                        strain: GATHERING[count.min(GATHERING.len() - 1)],
                    };
                }
                cost
            }
            Measure::Spread => {
                let (cells, count) = (seats.map(|seat| floor.cells[seat]), members.len() as i32);
                let (x, y) = cells
                    .clone()
                    .fold((0, 0), |(x, y), cell| (x + cell.x, y + cell.y));
                let far: i64 = cells
                    .map(|cell| i64::from((cell.x * count - x).abs() + (cell.y * count - y).abs()))
                    .sum();
                let strain = far * UNIT / i64::from(count);
                Cost {
                    value: strain,
                    strain,
                }
            }
            Measure::Strangers(team_of) => {
                let teams = members
                    .iter()
                    .filter_map(|&seat| team_of[board.sitters[seat]?]);
                let firsts = teams.clone().enumerate().filter(|&(index, team)| {
                    teams.clone().take(index).all(|earlier| earlier != team)
                });
                board.work += 2;
                Cost::of(firsts.count().saturating_sub(1))
            }
            Measure::Mix(mix) => {
                let values = members
                    .iter()
                    .filter_map(|&seat| board.sitters[seat])
                    .flat_map(|person| &mix.values_of[person]);
                let seated = values.clone().map(|&value| tally[value] += 1).count();
                let fair = |value: usize| share(seated, mix.holders[value], mix.everyone);
                let short: usize = mix
                    .common
                    .iter()
                    .map(|&value| fair(value).start().saturating_sub(tally[value]))
                    .sum();
                let over: usize = values
                    .map(|&value| match std::mem::take(&mut tally[value]) {
                        0 | 1 => 0,
                        count => count.saturating_sub(*fair(value).end()),
                    })
                    .sum();
                board.work += 2;
                // One person out of place leaves one value short and another over.
                Cost {
                    value: (short + over) as i64,
                    strain: (short + over) as i64 * UNIT / 2,
                }
            }
        }
    }

    pub fn reset(&mut self, task: &Task, board: &mut Board) {
        self.costs = (0..self.terms.len())
            .map(|term| self.cost(task, board, term))
            .collect();
        self.total = Cost::default();
        self.costs.iter().for_each(|&cost| self.total += cost);
    }

    /// What the swaps, which the board has made, add to the total.
    pub fn weigh(&mut self, task: &Task, board: &mut Board, swaps: &[[Seat; 2]]) -> Cost {
        self.pending.clear();
        let mut change = Cost::default();
        for &seat in swaps.iter().flatten() {
            let member = if let Measure::Mix(_) | Measure::Strangers(_) = self.measure {
                Some(seat)
            } else {
                board.sitters[seat]
            };
            let Some(member) = member else { continue };
            let known = self.pending.len();
            for index in 0..self.terms_of[member].len() {
                let term = self.terms_of[member][index];
                if self.pending[..known]
                    .iter()
                    .all(|&(other, _)| other != term)
                {
                    let cost = self.cost(task, board, term);
                    change += cost - self.costs[term];
                    self.pending.push((term, cost));
                }
            }
        }
        change
    }

    /// Keeps what was last weighed.
    pub fn keep(&mut self) {
        for (term, cost) in self.pending.drain(..) {
            self.total += cost - std::mem::replace(&mut self.costs[term], cost);
        }
    }
}
