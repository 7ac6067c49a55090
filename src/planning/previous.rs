//! An earlier chart, and who in a newer list is the same person.

use super::chart::Desk;
use super::roster::{Line, Roster, RosterError, SAVED_COLUMNS, listed};
use super::rules::Rules;
use crate::plain::safe::quoted;
use crate::words::msg;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;
use std::rc::Rc;

/// An earlier chart: a roster, and the desk of each of its lines that had one.
pub struct Previous {
    pub roster: Rc<Roster>,
    pub desks: Vec<(usize, Desk)>,
}

impl Previous {
    pub fn of_saved_chart(roster: Roster) -> Result<Self, RosterError> {
        if roster.columns.place.is_none() {
            return Err(RosterError::NotAChart);
        }
        let mut desks = Vec::new();
        for (record, line) in roster.lines.iter().enumerate() {
            let person = roster
                .person(record, false)
                .map_err(|cause| cause.at(line.number))?;
            desks.extend(person.saved_place.and_then(|saved| {
                Some((
                    record,
                    Desk {
                        row: saved.row,
                        place: saved.desk?,
                    },
                ))
            }));
        }
        Ok(Self {
            roster: Rc::new(roster),
            desks,
        })
    }

    /// Keys mean nothing from one plan to another.
    pub fn forget_keys(&mut self) {
        Rc::make_mut(&mut self.roster)
            .lines
            .iter_mut()
            .for_each(|line| line.key = None);
    }

    /// Each line of `roster` with the place in `desks` of the same person, by key, by id or else by name.
    pub fn matched(
        &self,
        roster: &Roster,
        rules: &Rules,
        notes: &mut Vec<String>,
    ) -> Vec<Option<usize>> {
        if [&*self.roster, roster]
            .iter()
            .all(|list| list.lines.iter().any(|line| line.key.is_some()))
        {
            let keys = self
                .desks
                .iter()
                .map(|&(record, _)| self.roster.lines[record].key);
            let places = FxHashMap::from_iter(keys.zip(0..));
            return roster
                .lines
                .iter()
                .map(|line| places.get(&line.key.map(Some)?).copied())
                .collect();
        }
        let column_in = |roster: &Roster| roster.column_titled(&rules.id.as_ref()?.0);
        let ids = column_in(&self.roster).zip(column_in(roster));
        if let Some(id) = rules.id.as_ref().filter(|_| ids.is_none()) {
            let title = quoted(&id.0);
            let note = msg!("planning-matched-by-name", title);
            notes.push(note.to_string());
        }
        // A remark tells namesakes apart, and a list's legal names match a chart from before preferred ones were read.
        let written = |roster: &Roster, line: &Line| roster.written_name(line).to_lowercase();
        let [old, new] = [&*self.roster, roster].map(|roster| {
            FxHashSet::from_iter(roster.lines.iter().map(|line| written(roster, line)))
        });
        let name_in = |roster: &Roster, line: &Line| {
            let written = written(roster, line);
            if old.contains(&written) && new.contains(&written) {
                written
            } else {
                roster.name(line)
            }
        };
        let key = |roster: &Roster, record: usize, column: Option<usize>| {
            let line = &roster.lines[record];
            // A spreadsheet drops an id's leading zeros.
            let id = column
                .map(|column| line.cell(column).trim_start_matches('0'))
                .filter(|id| !id.is_empty());
            (
                id.is_some(),
                id.map_or_else(|| name_in(roster, line), str::to_owned)
                    .to_lowercase(),
            )
        };
        let mut earlier: Vec<usize> = (0..self.desks.len()).collect();
        earlier.sort_by_key(|&index| self.desks[index].0);
        let mut waiting: FxHashMap<_, VecDeque<usize>> = FxHashMap::default();
        for index in earlier {
            waiting
                .entry(key(&self.roster, self.desks[index].0, ids.map(|ids| ids.0)))
                .or_default()
                .push_back(index);
        }
        let mut namesakes = Vec::new();
        let find = |record: usize| {
            let same = waiting.get_mut(&key(roster, record, ids.map(|ids| ids.1)))?;
            namesakes
                .extend((same.len() == 2).then(|| quoted(&roster.name(&roster.lines[record]))));
            same.pop_front()
        };
        let matched = (0..roster.lines.len()).map(find).collect();
        if !namesakes.is_empty() {
            let names = listed(namesakes.into_iter());
            let note = msg!("planning-matched-in-order", names);
            notes.push(note.to_string());
        }
        matched
    }

    /// Gives people the keys that they had in the earlier chart, and what was typed beside them there.
    pub fn hand_on(&self, roster: &mut Roster, matched: &[Option<usize>]) {
        for (line, index) in roster.lines.iter_mut().zip(matched) {
            line.key = line
                .key
                .or_else(|| self.roster.lines[self.desks[(*index)?].0].key);
        }
        let Some(old) = self.roster.columns.note else {
            return;
        };
        let new = *roster.columns.note.get_or_insert(roster.headings.len());
        roster
            .headings
            .extend((new == roster.headings.len()).then(|| SAVED_COLUMNS[4].to_owned()));
        for (line, index) in roster.lines.iter_mut().zip(matched) {
            if let Some(index) = index.filter(|_| line.cell(new).is_empty()) {
                line.set(new, self.roster.lines[self.desks[index].0].cell(old));
            }
        }
    }
}
