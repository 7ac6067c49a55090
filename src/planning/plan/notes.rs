//! What the user should know about a plan. These notes reach the terminal, so they quote no cell but a name.

use super::Plan;
use crate::plain::safe::quoted;
use crate::planning::roster::{Reason, listed};
use crate::planning::rules::RuleId;
use std::collections::{BTreeMap, BTreeSet};

impl Plan {
    pub(super) fn all_notes(&self, needs_years: bool) -> Vec<String> {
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
        notes.extend_from_slice(&self.roster.notes);
        if needs_years {
            notes.extend_from_slice(&self.roster.columns.guesses);
        }
        let filtered = self.roster.lines.len() - self.people.len();
        if filtered > 0 {
            notes.push(format!(
                "the filter leaves out {filtered} of the people on the list"
            ));
        }
        // A value that nobody has may be misspelt.
        let claiming: BTreeSet<usize> = self.claims.iter().flatten().copied().collect();
        for (index, rule) in self.rules.rule.iter().enumerate() {
            if rule.is.is_some() && !claiming.contains(&index) {
                notes.push(format!("{} matches nobody", self.cite(RuleId::Row(index))));
            }
        }
        notes
    }

    fn left_out_lines(&self) -> Vec<String> {
        let mut by_reason: Vec<(Reason, Vec<String>)> = Vec::new();
        for left in self
            .roster
            .left_out
            .iter()
            .filter(|left| left.reason != Reason::Chosen)
        {
            let line = match self.roster.public_label(left) {
                text if text.is_empty() => format!("line {}", left.line.number),
                text => format!("line {} ({})", left.line.number, quoted(&text)),
            };
            match by_reason
                .iter_mut()
                .find(|(reason, _)| *reason == left.reason)
            {
                Some((_, lines)) => lines.push(line),
                None => by_reason.push((left.reason, vec![line])),
            }
        }
        let note = |(reason, lines): (Reason, Vec<String>)| {
            let (verb, it) = if lines.len() == 1 {
                ("was", "it")
            } else {
                ("were", "each")
            };
            format!(
                "{} {verb} left out, because {it} {reason}",
                listed(lines.into_iter())
            )
        };
        by_reason.into_iter().map(note).collect()
    }

    fn private_remarks(&self) -> Option<String> {
        let has_remark =
            |&id: &_| !self.line(id).shows_remark && !self.roster.remark(self.line(id)).is_empty();
        let names = self.everyone().filter(has_remark);
        let names = Vec::from_iter(
            names.map(|id| format!("{} (line {})", quoted(self.name(id)), self.line(id).number)),
        );
        (!names.is_empty()).then(|| {
            format!(
                "a remark is kept as a private note, and is not printed, for {}",
                listed(names.into_iter())
            )
        })
    }

    fn repeated_names(&self) -> Option<String> {
        let names = self
            .everyone()
            .filter(|&id| self.has_namesake(id) && self.id_of(id).is_none());
        let names = BTreeSet::from_iter(names.map(|id| quoted(self.name(id))));
        (!names.is_empty()).then(|| {
            format!(
                "these names are on several lines, and each line gets a desk: {}",
                listed(names.into_iter())
            )
        })
    }

    fn double_bookings(&self) -> Vec<String> {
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
        let note = |((row, desk), names): (_, Vec<String>)| {
            let first = names[0].clone();
            format!(
                "the file gives row {row}, desk {desk} to more than one person ({}), so all but {first} were moved",
                listed(names.into_iter())
            )
        };
        shared.map(note).collect()
    }
}
