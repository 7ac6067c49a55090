//! Files that have arrived: which rules go with which roster, and what must wait.

use super::document::{Document, Names, Previous};
use super::plan::{Mismatch, Plan};
use super::rules::Rules;
use crate::plain::hints::Hints;
use crate::roster::Roster;
use crate::stage::{FileKind, UserFile};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    /// Dropped or named on the command line. The studio's rules apply, for want of others.
    Given,
    /// Opened or pasted on screen.
    Opened,
}

/// A roster whose columns are being chosen.
#[derive(Clone)]
pub struct Draft {
    pub names: Names,
    pub roster: Rc<Roster>,
    pub rules: Rules,
    /// It is a new list, and not the one in use.
    pub is_new: bool,
}

#[derive(Default)]
pub struct Inbox {
    pub draft: Option<Draft>,
    /// Rules that do not fit the roster in use, with the name of their file.
    pub waiting: Option<(String, Rules)>,
    /// The last text file whose encoding was in doubt, to be read again in another.
    pub source: Option<(UserFile, Hints)>,
}

fn read_roster(file: &UserFile, hints: &Hints) -> Result<Roster, String> {
    Roster::read(&file.bytes, hints).map_err(|error| format!("{}: {error}", file.name))
}

fn read_rules(file: &UserFile) -> Result<Rules, String> {
    Rules::read(&file.bytes).map_err(|cause| format!("{}: {cause}", file.name))
}

fn saved_rules(roster: &Roster, file: &UserFile) -> Result<Option<Rules>, String> {
    let rules = roster
        .saved_rules
        .as_deref()
        .map(Rules::from_json)
        .transpose();
    rules.map_err(|cause| format!("{}: {cause}", file.name))
}

/// The studio's rules are about years, so a list without any is only put in order.
fn usual_rules(roster: &Roster) -> Rules {
    if roster.columns.service.is_some() {
        Rules::studio()
    } else {
        Rules::default()
    }
}

/// What `seat` makes of its files. Any may be left out.
pub fn from_files(
    [roster, rules, previous]: [Option<&UserFile>; 3],
    hints: &Hints,
) -> Result<Document, String> {
    let names = Names {
        roster: roster.map(|file| file.name.clone()),
        rules: rules.map(|file| file.name.clone()),
    };
    let mut saved = None;
    let staff = match roster {
        Some(file) => {
            let staff = read_roster(file, hints)?;
            saved = saved_rules(&staff, file).transpose();
            Rc::new(staff)
        }
        None => Plan::studio().roster,
    };
    let earlier = match previous {
        Some(file) => {
            let chart = read_roster(file, &Hints::on(hints.today))?;
            saved = saved.or(saved_rules(&chart, file).transpose());
            Some(
                Previous::of_saved_chart(chart)
                    .map_err(|cause| format!("{}: {cause}", file.name))?,
            )
        }
        None => None,
    };
    let rules = rules
        .map(read_rules)
        .or(saved)
        .transpose()?
        .unwrap_or_else(|| usual_rules(&staff));
    Document::open(names.clone(), staff, rules, earlier.as_ref())
        .map_err(|mismatch| names.blame(&mismatch))
}

impl Draft {
    pub fn of(document: &Document) -> Self {
        let Document { names, plan, .. } = document;
        Self {
            names: names.clone(),
            roster: Rc::clone(&plan.roster),
            rules: plan.settled_rules(),
            is_new: false,
        }
    }

    /// The document that would follow `current`.
    pub fn document(&self, current: &Document) -> Result<Document, Mismatch> {
        let (roster, rules) = (Rc::clone(&self.roster), self.rules.clone());
        if !self.is_new && roster.lines.len() == current.plan.roster.lines.len() {
            return current.revised(roster, rules, Some, Some);
        }
        // A saved chart brings its own arrangement, and the example is nobody's plan.
        let follows_on = current.names.roster.is_some() && roster.columns.place.is_none();
        let previous = follows_on.then(|| current.as_previous());
        let mut next = Document::open(self.names.clone(), roster, rules, previous.as_ref())?;
        next.before
            .take_if(|before| before.desks.iter().all(Option::is_none));
        Ok(next)
    }
}

impl Inbox {
    /// The document that follows `current`, or `None` if the file is to wait.
    pub fn take(
        &mut self,
        current: &Document,
        file: &UserFile,
        kind: FileKind,
        hints: &Hints,
        arrival: Arrival,
    ) -> Result<Option<Document>, String> {
        if kind == FileKind::Rules {
            return self.take_rules(current, file);
        }
        let roster = read_roster(file, hints)?;
        let is_example = current.plan.rules == Rules::studio();
        let is_loaded_first = current.names.roster.is_none() && current.names.rules.is_some();
        let in_use = if current.names.roster.is_some() && current.plan.floor.is_some() {
            current.plan.settled_rules()
        } else {
            current.plan.rules.clone()
        };
        let (rules_name, rules) = match (&self.waiting, saved_rules(&roster, file)?) {
            (Some((name, rules)), _) => (Some(name.clone()), rules.clone()),
            (None, Some(saved)) if !is_loaded_first => (None, saved),
            _ if !is_example => (current.names.rules.clone(), in_use),
            _ if arrival == Arrival::Opened && roster.columns.place.is_none() => {
                (None, Rules::none())
            }
            _ => (None, usual_rules(&roster)),
        };
        self.source = roster.encoding.map(|_| (file.clone(), hints.clone()));
        let names = Names {
            roster: Some(file.name.clone()),
            rules: rules_name,
        };
        let draft = self.draft.insert(Draft {
            names,
            roster: Rc::new(roster),
            rules,
            is_new: true,
        });
        let next = draft
            .document(current)
            .map_err(|mismatch| draft.names.blame(&mismatch))?;
        self.accept_draft();
        Ok(Some(next))
    }

    pub fn accept_draft(&mut self) {
        if self.draft.take().is_some_and(|draft| draft.is_new) {
            self.waiting = None;
        }
    }

    fn take_rules(
        &mut self,
        current: &Document,
        file: &UserFile,
    ) -> Result<Option<Document>, String> {
        let rules = read_rules(file)?;
        let names = Names {
            rules: Some(file.name.clone()),
            ..current.names.clone()
        };
        if let Some(draft) = self.draft.as_mut().filter(|draft| draft.is_new) {
            let with_these = Draft {
                rules: rules.clone(),
                names: Names {
                    rules: names.rules.clone(),
                    ..draft.names.clone()
                },
                ..draft.clone()
            };
            if let Ok(next) = with_these.document(current) {
                self.accept_draft();
                return Ok(Some(next));
            }
        }
        self.waiting = None;
        match Document::open(
            names.clone(),
            Rc::clone(&current.plan.roster),
            rules.clone(),
            None,
        ) {
            Ok(next) => Ok(Some(match &current.before {
                Some(before) if before.desks.len() == next.plan.people.len() => Document {
                    before: Some(Rc::clone(before)),
                    ..Document::starting_from(
                        names,
                        next.plan,
                        &before.desks,
                        super::solver::Goal::Nearest,
                    )
                },
                _ => next,
            })),
            Err(mismatch) => {
                self.waiting = Some((file.name.clone(), rules));
                if current.names.roster.is_none() {
                    return Ok(None);
                }
                Err(format!(
                    "{}. The rules will wait for the next list.",
                    names.blame(&mismatch)
                ))
            }
        }
    }

    /// Reads the draft's file again, in another encoding.
    pub fn decode_as(&mut self, encoding: &'static encoding_rs::Encoding) -> Result<(), String> {
        if let (Some((file, hints)), Some(draft)) = (&self.source, &mut self.draft) {
            draft.roster = Rc::new(read_roster(
                file,
                &Hints {
                    encoding: Some(encoding),
                    ..hints.clone()
                },
            )?);
        }
        Ok(())
    }
}
