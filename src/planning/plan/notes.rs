//! What the user should know about a plan. These notes reach the terminal, so the only cells they quote are names.

use super::{Plan, saved_note};
use crate::plain::safe::quoted;
use crate::planning::roster::{Reason, listed};
use crate::planning::rules::RuleId;
use crate::words::{Message, msg};
use std::collections::{BTreeMap, BTreeSet};

impl Plan {
    pub(super) fn all_notes(&self, needs_years: bool) -> Vec<Message> {
        let mut notes = Vec::from_iter(
            self.double_bookings()
                .into_iter()
                .chain(self.left_out_lines()),
        );
        notes.extend(
            self.private_remarks()
                .into_iter()
                .chain(self.repeated_names()),
        );
        notes.extend(self.roster.notes.iter().map(|note| saved_note(note)));
        if needs_years {
            notes.extend(
                self.roster
                    .columns
                    .guesses
                    .iter()
                    .map(|note| saved_note(note)),
            );
        }
        let filtered = self
            .roster
            .lines
            .iter()
            .filter(|line| !line.is_away)
            .count()
            - self.people.len();
        if filtered > 0 {
            notes.push(msg!("planning-filtered", filtered));
        }
        // A value that nobody has may be misspelt.
        let claiming: BTreeSet<usize> = self.claims.iter().flatten().copied().collect();
        for (index, rule) in self.rules.rule.iter().enumerate() {
            if rule.is.is_some() && !claiming.contains(&index) {
                notes.push(msg!(
                    "planning-matches-nobody",
                    rule = self.cite(RuleId::Row(index))
                ));
            }
        }
        notes
    }

    fn left_out_lines(&self) -> Vec<Message> {
        let mut by_reason: Vec<(Reason, Vec<String>)> = Vec::new();
        for left in &self.roster.left_out {
            let line = match self.roster.public_label(left) {
                text if text.is_empty() => left.line.number.to_string(),
                text => msg!(
                    "planning-line-and-text",
                    line = left.line.number,
                    text = quoted(&text)
                )
                .to_string(),
            };
            match by_reason
                .iter_mut()
                .find(|(reason, _)| *reason == left.reason)
            {
                Some((_, lines)) => lines.push(line),
                None => by_reason.push((left.reason, vec![line])),
            }
        }
        let notes = by_reason.into_iter();
        notes
            .filter_map(|(reason, lines)| reason.note(&lines))
            .collect()
    }

    fn private_remarks(&self) -> Option<Message> {
        let has_remark =
            |&id: &_| !self.line(id).shows_remark && !self.roster.remark(self.line(id)).is_empty();
        let names = self.everyone().filter(has_remark);
        let names = Vec::from_iter(names.map(|id| {
            msg!(
                "planning-name-and-line",
                name = quoted(self.name(id)),
                line = self.line(id).number
            )
        }));
        (!names.is_empty()).then(|| {
            msg!(
                "planning-private-remarks",
                count = names.len(),
                names = listed(names.iter())
            )
        })
    }

    fn repeated_names(&self) -> Option<Message> {
        let names = self.everyone().filter(|&id| {
            self.has_namesake(id) && self.id_of(id).is_none() && self.key_of(id).is_none()
        });
        let names = BTreeSet::from_iter(names.map(|id| quoted(self.name(id))));
        (!names.is_empty()).then(|| {
            msg!(
                "planning-repeated-names",
                count = names.len(),
                names = listed(names.iter())
            )
        })
    }

    fn double_bookings(&self) -> Vec<Message> {
        // Where desks can be shared, everyone keeps theirs, and the check finds any clash.
        if self.rules.days.is_some() {
            return Vec::new();
        }
        let mut desks: BTreeMap<_, Vec<String>> = BTreeMap::new();
        for person in &self.people {
            if let Some((row, desk)) = person
                .saved_place
                .and_then(|place| Some((place.row, place.desk?)))
            {
                desks
                    .entry((row + 1, desk + 1))
                    .or_default()
                    .push(quoted(&person.name));
            }
        }
        let shared = desks.into_iter().filter(|(_, names)| names.len() > 1);
        let note = |((row, desk), names): ((usize, usize), Vec<String>)| {
            msg!(
                "planning-double-booking",
                desk,
                row,
                first = names[0],
                names = listed(names.iter())
            )
        };
        shared.map(note).collect()
    }
}
