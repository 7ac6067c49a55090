//! How far a chart meets each preference. Like the check, it knows nothing of how the chart was made.

use super::chart::PersonId;
use super::document::Document;
use super::floor::{Floor, Seat};
use super::plan::{Want, share};
use crate::words::{Message, msg};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// These two count tables for a mix, and otherwise people.
    pub met: usize,
    pub of: usize,
    pub missed: BTreeSet<PersonId>,
    pub summary: Message,
}

/// A chart on a floor, by seat.
pub struct Seating<'a> {
    document: &'a Document,
    floor: &'a Floor,
    seats: Vec<Option<Seat>>,
}

impl<'a> Seating<'a> {
    pub fn of(document: &'a Document) -> Option<Self> {
        let floor = document.plan.floor.as_ref()?;
        let desks = document.chart.desks(document.plan.people.len());
        Some(Self {
            document,
            floor,
            seats: desks.into_iter().map(|desk| floor.seat(desk?)).collect(),
        })
    }

    fn people_at(&self, seats: &[Seat]) -> Vec<PersonId> {
        seats
            .iter()
            .flat_map(|&seat| self.document.chart.all_at(self.floor.desk(seat)))
            .collect()
    }

    pub fn neighbours(&self, id: PersonId) -> Vec<PersonId> {
        self.seats[id.0].map_or_else(Vec::new, |seat| {
            self.people_at(&self.floor.neighbours[seat])
        })
    }

    /// Those of someone's neighbours who were their neighbours before.
    pub fn old_neighbours(&self, id: PersonId) -> Vec<PersonId> {
        let mut neighbours = self.neighbours(id);
        neighbours.retain(|&other| self.document.have_met(id, other));
        neighbours
    }

    fn mix(&self, values: &[Vec<PersonId>]) -> Outcome {
        let mut value_of = vec![None; self.seats.len()];
        for (value, holders) in values.iter().enumerate() {
            holders.iter().for_each(|id| value_of[id.0] = Some(value));
        }
        let everyone = value_of.iter().flatten().count();
        let (mut met, mut of, mut missed) = (0, 0, BTreeSet::new());
        for table in self.floor.mixed_blocks() {
            let mut people = self.people_at(&table);
            people.retain(|id| value_of[id.0].is_some());
            if people.is_empty() {
                continue;
            }
            let is_fair = |(value, holders): (usize, &Vec<PersonId>)| {
                share(people.len(), holders.len(), everyone).contains(
                    &people
                        .iter()
                        .filter(|id| value_of[id.0] == Some(value))
                        .count(),
                )
            };
            of += 1;
            if values.iter().enumerate().all(is_fair) {
                met += 1
            } else {
                missed.extend(people)
            }
        }
        let summary = if self.floor.is_all_tables() {
            msg!("planning-outcome-mix", met, of)
        } else {
            msg!("planning-outcome-mix-pairs", met, of)
        };
        Outcome {
            met,
            of,
            missed,
            summary,
        }
    }

    fn among(
        people: impl Iterator<Item = (PersonId, bool)>,
        summary: impl Fn(usize, usize) -> Message,
    ) -> Outcome {
        let (met, missed): (Vec<_>, Vec<_>) = people.partition(|&(_, is_met)| is_met);
        let (met, of) = (met.len(), met.len() + missed.len());
        Outcome {
            met,
            of,
            missed: missed.into_iter().map(|(id, _)| id).collect(),
            summary: summary(met, of),
        }
    }

    pub fn outcome(&self, want: &Want) -> Outcome {
        let everyone = self.document.plan.everyone();
        match want {
            Want::Mix(values) => self.mix(values),
            Want::NewNeighbours => Self::among(
                everyone.map(|id| (id, self.old_neighbours(id).is_empty())),
                |met, of| {
                    if self.document.met.is_empty() {
                        msg!("planning-outcome-no-history")
                    } else {
                        msg!("planning-outcome-new", met, of)
                    }
                },
            ),
            Want::Wishes { wishes, .. } => {
                let askers = everyone.filter(|id| !wishes[id.0].is_empty());
                let granted = askers.map(|id| {
                    (
                        id,
                        self.neighbours(id)
                            .iter()
                            .any(|other| wishes[id.0].contains(other)),
                    )
                });
                Self::among(granted, |met, of| msg!("planning-outcome-wishes", met, of))
            }
            Want::Near(sets) => {
                let members = sets.iter().flat_map(|set| {
                    let main = self
                        .floor
                        .largest_cluster(set.iter().filter_map(|id| self.seats[id.0]).collect());
                    set.iter().map(move |&id| {
                        (
                            id,
                            self.seats[id.0].is_some_and(|seat| main.binary_search(&seat).is_ok()),
                        )
                    })
                });
                Self::among(members, |met, of| msg!("planning-outcome-near", met, of))
            }
        }
    }
}

/// One for each preference, in their order.
pub fn outcomes(document: &Document) -> Vec<Outcome> {
    let wants = &document.plan.wants;
    let seating = (!wants.is_empty()).then(|| Seating::of(document)).flatten();
    seating.map_or_else(Vec::new, |seating| {
        wants.iter().map(|want| seating.outcome(want)).collect()
    })
}
