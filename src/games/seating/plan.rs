//! A roster and rules together, and the chart that they give.

use super::rules::{Rules, Threshold, claim};
use crate::roster::{Person, Roster};
use crate::stage::UserFile;
use icu_collator::Collator;
use icu_collator::options::{CollatorOptions, Strength};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// A place in the roster. Namesakes have different ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PersonId(pub usize);

/// Who sits in each row, from left to right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chart(pub Vec<Vec<PersonId>>);

pub struct Plan {
    pub roster: Roster,
    pub rules: Rules,
    /// For each person, the rules that claim them, in order.
    claims: Vec<Vec<usize>>,
    /// For each person, their place in alphabetical order. Names that sort alike share one.
    ranks: Vec<usize>,
    rank_sizes: Vec<usize>,
}

/// Which file a [`Plan`] could not be made from, and why.
pub enum Mismatch {
    Rules(String),
    Roster(String),
}

impl Mismatch {
    /// With the name of the file at fault. `None` stands for the studio's own.
    pub fn describe(self, roster: Option<&str>, rules: Option<&str>) -> String {
        let (file, cause) = match self {
            Self::Rules(cause) => (rules, cause),
            Self::Roster(cause) => (roster, cause),
        };
        format!("{}: {cause}", file.unwrap_or("the studio"))
    }
}

impl Plan {
    pub fn studio() -> Self {
        Self::new(studio_roster(), Rules::studio())
            .ok()
            .expect("the studio's rules fit its roster")
    }

    /// Either file may be left out, and the studio's own is used.
    pub fn from_files(roster: Option<&UserFile>, rules: Option<&UserFile>) -> Result<Self, String> {
        let read = || {
            let staff = roster.map_or(Ok(studio_roster()), |file| Roster::read(&file.bytes));
            let staff = staff.map_err(|error| Mismatch::Roster(error.to_string()))?;
            let rules = rules.map_or(Ok(Rules::studio()), |file| Rules::read(&file.bytes));
            Self::new(staff, rules.map_err(Mismatch::Rules)?)
        };
        let [roster, rules] = [roster, rules].map(|file| file.map(|file| file.name.as_str()));
        read().map_err(|mismatch| mismatch.describe(roster, rules))
    }

    pub fn new(roster: Roster, rules: Rules) -> Result<Self, Mismatch> {
        let mut claims = vec![Vec::new(); roster.people.len()];
        for (index, rule) in rules.rules.iter().enumerate() {
            let quantity = rule.quantity(&roster).map_err(Mismatch::Rules)?;
            for (person, claims) in roster.people.iter().zip(&mut claims) {
                let met = rule.thresholds.iter().try_fold(true, |met, threshold| {
                    Ok(met && claim(person, rule.row, quantity, threshold)?.is_some())
                });
                let wrong = |cause: String| {
                    Mismatch::Roster(format!(
                        "line {}: {cause}, which the rule \"{}\" needs",
                        person.line,
                        rule.describe()
                    ))
                };
                claims.extend(met.map_err(wrong)?.then_some(index));
            }
        }
        let (ranks, mut rank_sizes) = (
            alphabetical_ranks(&roster.people),
            vec![0; roster.people.len()],
        );
        ranks.iter().for_each(|&rank| rank_sizes[rank] += 1);
        Ok(Self {
            ranks,
            rank_sizes,
            roster,
            rules,
            claims,
        })
    }

    /// What was passed over or taken on trust, and any value asked for that nobody has, which may be misspelt.
    pub fn notes(&self) -> Vec<String> {
        let claiming: HashSet<usize> = self.claims.iter().flatten().copied().collect();
        let idle = self.rules.rules.iter().enumerate().filter(|(index, rule)| {
            !claiming.contains(index) && matches!(rule.thresholds[..], [Threshold::Is(_)])
        });
        let idle = idle.map(|(index, _)| format!("{} claims nobody", self.rules.cite(index)));
        self.roster.notes.iter().cloned().chain(idle).collect()
    }

    /// The name, with its line of the roster if someone else has it too.
    pub fn distinct_name(&self, id: PersonId) -> String {
        let Person { name, line, .. } = self.person(id);
        if self.rank_sizes[self.rank(id)] > 1 {
            format!("{name} (line {line})")
        } else {
            name.clone()
        }
    }

    pub fn everyone(&self) -> impl Iterator<Item = PersonId> + use<> {
        (0..self.roster.people.len()).map(PersonId)
    }

    pub fn person(&self, id: PersonId) -> &Person {
        &self.roster.people[id.0]
    }

    pub fn claims(&self, id: PersonId) -> &[usize] {
        &self.claims[id.0]
    }

    pub fn is_free(&self, id: PersonId) -> bool {
        self.claims(id).is_empty()
    }

    pub fn rank(&self, id: PersonId) -> usize {
        self.ranks[id.0]
    }

    /// Whether a chart from a save has the plan's rows, and seats everyone exactly once.
    pub fn fits(&self, chart: &Chart) -> bool {
        let mut seated = chart.0.concat();
        seated.sort_unstable();
        chart.0.len() >= self.rules.rows && seated.into_iter().eq(self.everyone())
    }

    /// The chart by the rules alone.
    pub fn computed(&self) -> Chart {
        self.seat(
            Chart(vec![Vec::new(); self.rules.rows]),
            self.everyone().collect(),
        )
    }

    /// The arrangement that the roster was saved with, or else the computed one.
    pub fn opening_chart(&self) -> Chart {
        let mut saved: Vec<_> = self
            .everyone()
            .filter_map(|id| Some((self.person(id).saved_place?, id)))
            .collect();
        saved.sort_unstable();
        let mut rows = vec![
            Vec::new();
            saved
                .last()
                .map_or(0, |(place, _)| place.row + 1)
                .max(self.rules.rows)
        ];
        let (placed, unplaced): (Vec<_>, Vec<_>) = saved
            .into_iter()
            .partition(|(place, _)| place.desk.is_some());
        placed
            .into_iter()
            .for_each(|(place, id)| rows[place.row].push(id));
        for (place, id) in unplaced {
            let desk = self.place_for(id, &rows[place.row]);
            rows[place.row].insert(desk, id);
        }
        self.seat(
            Chart(rows),
            self.everyone()
                .filter(|&id| self.person(id).saved_place.is_none())
                .collect(),
        )
    }

    /// Adds people to a chart: each by the first rule that claims them, and then the rest to the emptiest rows.
    fn seat(&self, Chart(mut rows): Chart, mut people: Vec<PersonId>) -> Chart {
        // Going in alphabetical order makes the chart independent of the order of the file.
        let order = |&id: &PersonId| {
            (
                self.rank(id),
                &self.person(id).name,
                self.person(id).years.0.to_bits(),
                id,
            )
        };
        people.sort_by_key(|id| (self.is_free(*id), order(id)));
        let was_empty: Vec<bool> = rows.iter().map(Vec::is_empty).collect();
        for id in people {
            let is_full = |row: usize| {
                self.rules
                    .desks
                    .get(row)
                    .is_some_and(|&desks| rows[row].len() >= desks)
            };
            let emptiest = || {
                (0..self.rules.rows)
                    .min_by_key(|&row| (is_full(row), rows[row].len()))
                    .unwrap_or(0)
            };
            let row = self
                .claims(id)
                .first()
                .map_or_else(emptiest, |&rule| self.rules.rules[rule].row);
            let place = if was_empty[row] {
                rows[row].len()
            } else {
                self.place_for(id, &rows[row])
            };
            rows[row].insert(place, id);
        }
        for (row, _) in rows
            .iter_mut()
            .zip(was_empty)
            .filter(|&(_, was_empty)| was_empty)
        {
            if self.rules.alphabetical {
                row.sort_by_key(order)
            } else {
                row.sort_unstable()
            }
        }
        Chart(rows)
    }

    /// Where someone belongs in a row.
    pub fn place_for(&self, id: PersonId, row: &[PersonId]) -> usize {
        if self.rules.alphabetical {
            row.partition_point(|&other| self.rank(other) <= self.rank(id))
        } else {
            row.len()
        }
    }

    pub fn names(&self, chart: &Chart) -> Vec<Vec<&str>> {
        chart
            .0
            .iter()
            .map(|row| {
                row.iter()
                    .map(|&id| self.person(id).name.as_str())
                    .collect()
            })
            .collect()
    }
}

fn studio_roster() -> Roster {
    Roster::read(include_bytes!("studio/staff.csv")).expect("the studio's own roster is valid")
}

/// By the Unicode collation algorithm, where case does not matter and accents only break ties.
fn alphabetical_ranks(people: &[Person]) -> Vec<usize> {
    let mut options = CollatorOptions::default();
    options.strength = Some(Strength::Secondary);
    let collator =
        Collator::try_new(Default::default(), options).expect("the root collation is compiled in");
    let compare = |a: &usize, b: &usize| collator.compare(&people[*a].name, &people[*b].name);
    let (mut order, mut ranks): (Vec<usize>, _) =
        ((0..people.len()).collect(), vec![0; people.len()]);
    order.sort_by(compare);
    for (rank, alike) in order.chunk_by(|a, b| compare(a, b).is_eq()).enumerate() {
        alike.iter().for_each(|&person| ranks[person] = rank);
    }
    ranks
}
