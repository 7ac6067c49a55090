//! What a newer list would change in a plan. Each change can be accepted or refused.

use super::SeatingPlan;
use super::matching::{Matcher, Pairing};
use crate::planning::roster::{Line, PersonKey, Roster, without_remark};
use crate::planning::rules::Word;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::rc::Rc;

/// `old` is a place in the plan's list, and `new` one in the newer list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Renamed {
        old: usize,
        new: usize,
        is_guess: bool,
    },
    Joins {
        new: usize,
    },
    Leaves {
        old: usize,
    },
    /// A column of the newer list that the plan lacks.
    Column {
        column: usize,
    },
    /// The column as the plan's list has it, and as the newer one does.
    Cell {
        old: usize,
        new: usize,
        columns: (usize, usize),
    },
}

/// Where the user differs from what is suggested.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Decisions {
    pub reversed: BTreeSet<Change>,
    /// Whether the list has everyone, so that those who are not on it have left.
    pub is_complete: Option<bool>,
    /// People of the plan, each with a line of the newer list that looks like them and is someone else.
    pub strangers: BTreeSet<(PersonKey, usize)>,
}

pub struct Update {
    /// Each with whether it is accepted.
    pub changes: Vec<(Change, bool)>,
    /// How many people are on both lists.
    pub matched: usize,
    /// How many of the plan's people came from a list, and are not on this one.
    pub missing: usize,
    pub is_complete: bool,
    /// So few people are on both that it is probably another class.
    pub is_other_group: bool,
    pairs: Vec<Option<Pairing>>,
    shared: Vec<(usize, usize)>,
}

impl Update {
    pub fn between(
        plan: &SeatingPlan,
        list: &Roster,
        id: Option<&Word>,
        decisions: &Decisions,
    ) -> Self {
        let own = &*plan.list;
        let matcher = Matcher::run(own, list, id, &decisions.strangers);
        let leavers = Vec::from_iter(
            matcher
                .unpaired()
                .filter(|&record| !own.lines[record].is_added_by_hand()),
        );
        let matched = matcher.pairs.iter().flatten().count();
        let joiners = list.lines.len() - matched;
        let is_complete = decisions
            .is_complete
            .unwrap_or(matched > 0 && leavers.len() <= joiners + (own.lines.len() / 4).max(2));
        let mut changes = Vec::new();
        for (new, pairing) in matcher.pairs.iter().enumerate() {
            let Some(Pairing {
                record: old,
                is_guess,
            }) = *pairing
            else {
                changes.push((Change::Joins { new }, true));
                continue;
            };
            let (line, newer) = (&own.lines[old], &list.lines[new]);
            let written = list.written_name(newer);
            let is_as_listed = line.listed_as.as_ref() == Some(&written);
            // A list with no column of preferred names says nothing about them.
            let is_same = own.written_name(line) == written
                && (own.name(line) == list.name(newer) || list.columns.preferred == [None; 2]);
            let is_as_shown =
                !is_guess && list.remark(newer).is_empty() && own.name(line) == list.name(newer);
            if !is_as_listed && !is_same && !is_as_shown {
                changes.push((Change::Renamed { old, new, is_guess }, true));
            }
            for &columns in &matcher.shared {
                let value = newer.cell(columns.1);
                // A reply leaves blank what it has no news of.
                if value != line.cell(columns.0) && (is_complete || !value.is_empty()) {
                    changes.push((
                        Change::Cell { old, new, columns },
                        !line.edited.contains(&columns.0),
                    ));
                }
            }
        }
        changes.extend(
            leavers
                .iter()
                .filter(|_| is_complete)
                .map(|&old| (Change::Leaves { old }, true)),
        );
        let is_new = |&column: &usize| {
            !list.is_name_or_place(column)
                && own.column_titled(&list.title(column)).is_none()
                && list.lines.iter().any(|line| !line.cell(column).is_empty())
        };
        changes.extend(
            (0..list.headings.len())
                .filter(is_new)
                .map(|column| (Change::Column { column }, true)),
        );
        changes.sort();
        for (change, is_accepted) in &mut changes {
            *is_accepted ^= decisions.reversed.contains(change);
        }
        let is_other_group = 4 * matched < list.lines.len()
            && 2 * list.lines.len() >= own.lines.len()
            && !leavers.is_empty();
        Self {
            changes,
            matched,
            missing: leavers.len(),
            is_complete,
            is_other_group,
            pairs: matcher.pairs,
            shared: matcher.shared,
        }
    }

    fn accepted(&self) -> impl Iterator<Item = Change> {
        self.changes
            .iter()
            .filter(|(_, is_accepted)| *is_accepted)
            .map(|&(change, _)| change)
    }

    /// Makes the accepted changes to the list that this was worked out for.
    pub fn apply(&self, own: &mut Roster, list: &Roster) {
        let mut shared = self.shared.clone();
        for change in self.accepted() {
            if let Change::Column { column } = change {
                let added = own.headings.len();
                own.headings.push(list.headings[column].clone());
                shared.push((added, column));
                for (line, pairing) in list.lines.iter().zip(&self.pairs) {
                    if let Some(pairing) = pairing {
                        own.lines[pairing.record].copy_cell(added, line, column);
                    }
                }
            }
        }
        // Someone who was added by hand, and is now on the list, can leave it too.
        for (line, pairing) in list.lines.iter().zip(&self.pairs) {
            if let Some(pairing) = pairing {
                own.lines[pairing.record].number = line.number;
            }
        }
        let mut leavers = BTreeSet::new();
        for &(change, is_accepted) in &self.changes {
            match change {
                Change::Renamed { old, new, .. } if is_accepted => copy_name(own, old, list, new),
                Change::Renamed { old, new, .. } => {
                    own.lines[old].listed_as = Some(list.written_name(&list.lines[new]))
                }
                _ if !is_accepted => {}
                Change::Joins { new } => {
                    let mut line = Line::new(list.lines[new].number, Vec::new());
                    line.shows_remark = list.lines[new].shows_remark;
                    for &(column, its) in &shared {
                        line.copy_cell(column, &list.lines[new], its);
                    }
                    own.lines.push(line);
                    copy_name(own, own.lines.len() - 1, list, new);
                }
                Change::Leaves { old } => _ = leavers.insert(old),
                Change::Cell { old, new, columns } => {
                    own.lines[old].copy_cell(columns.0, &list.lines[new], columns.1)
                }
                Change::Column { .. } => {}
            }
        }
        let mut records = 0..;
        own.lines.retain(|_| {
            records
                .next()
                .is_some_and(|record| !leavers.contains(&record))
        });
        // What was said about reading the earlier file no longer holds.
        own.left_out.retain(|left| left.line.key.is_some());
        own.notes.clear();
        own.today = list.today;
    }
}

fn copy_name(own: &mut Roster, record: usize, list: &Roster, new: usize) {
    let (line, columns) = (&list.lines[new], own.columns.clone());
    let has_place_for =
        |(own, its): (&Option<usize>, &Option<usize>)| own.is_some() || its.is_none();
    own.lines[record].listed_as = None;
    if columns.name.len() == list.columns.name.len()
        && columns
            .preferred
            .iter()
            .zip(&list.columns.preferred)
            .all(has_place_for)
    {
        let preferred = columns
            .preferred
            .into_iter()
            .zip(list.columns.preferred)
            .filter_map(|(own, its)| own.zip(its));
        for (column, its) in columns
            .name
            .into_iter()
            .zip(list.columns.name.iter().copied())
            .chain(preferred)
        {
            own.lines[record].copy_cell(column, line, its);
        }
    } else {
        own.rename(
            record,
            &format!(
                "{} {}",
                without_remark(&list.name(line)).0,
                list.remark(line)
            ),
        );
        own.lines[record].listed_as = Some(list.written_name(line));
    }
}

impl SeatingPlan {
    /// This plan's list with every change that a complete newer list suggests.
    pub fn list_updated_by(&self, list: &Roster) -> Rc<Roster> {
        let decisions = Decisions {
            is_complete: Some(true),
            ..Decisions::default()
        };
        let mut next = self.clone();
        Update::between(self, list, self.rules.id.as_ref(), &decisions)
            .apply(next.list_mut(), list);
        next.settle_people(self);
        next.list
    }
}
