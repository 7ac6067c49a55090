//! Imported files: which rules go with which list, and which rules still need a list.

use super::error::PlannerError;
use crate::game::FileKind;
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::planning::document::{Document, Names};
use crate::planning::files::{
    read_plan, read_roster, read_rules, rules_of_places, saved_rules, studio_rules,
};
use crate::planning::plan::Mismatch;
use crate::planning::roster::Roster;
use crate::planning::rules::Rules;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ImportSource {
    /// Dropped or named on the command line. The opening card shows who is on it.
    Given,
    /// Opened or pasted on screen. It waits in the preview.
    Opened,
}

pub enum Imported {
    Document(Document),
    /// A list, which the user is to look over.
    Draft,
    /// Rules, which wait for their list.
    Waiting,
}

/// A roster that is being looked over.
#[derive(Clone)]
pub struct Draft {
    pub names: Names,
    pub roster: Rc<Roster>,
    pub rules: Rules,
    /// It is a new list, and not the one in use.
    pub is_new: bool,
}

#[derive(Default)]
pub struct Imports {
    pub draft: Option<Draft>,
    /// Rules that do not fit the roster in use, with the name of their file.
    pub waiting: Option<(String, Rules)>,
    /// The last list's file, to be read again with another sheet, table or encoding.
    pub source: Option<(UserFile, Hints)>,
    /// The last file was refused only for want of an answer.
    pub has_question: bool,
}

/// The rules that go on to the next list. The studio's own stay with the studio's people.
fn rules_in_use(current: &Document) -> Option<Rules> {
    let Document { names, plan, .. } = current;
    let mut rules = match (&names.roster, &plan.floor) {
        (Some(_), Some(_)) => plan.settled_rules(),
        _ => plan.rules.clone(),
    };
    if *names == Names::default() {
        let studio = Rules::studio();
        rules.rule.retain(|rule| !studio.rule.contains(rule));
        (rules.rows, rules.alphabetical) = (None, None);
        return Some(rules).filter(|rules| *rules != Rules::default());
    }
    Some(rules)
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
        let (roster, mut rules) = (Rc::clone(&self.roster), self.rules.clone());
        if !self.is_new {
            let old = &current.plan.roster;
            let mut records: FxHashMap<usize, VecDeque<usize>> = FxHashMap::default();
            for (record, line) in roster.lines.iter().enumerate() {
                records.entry(line.number).or_default().push_back(record);
            }
            // Several people can share a line of the file, so those who were left out are told by their cells.
            let left_out = roster
                .left_out
                .iter()
                .map(|left| (left.line.number, &left.line.cells));
            let left_out = FxHashSet::from_iter(left_out);
            let followed = Vec::from_iter(old.lines.iter().map(|line| {
                let same = records.get_mut(&line.number)?;
                (!left_out.contains(&(line.number, &line.cells))).then(|| same.pop_front())?
            }));
            rules.follow((old, old.lines.iter()), (&roster, roster.lines.iter()));
            return current.revised(roster, rules, |record| followed[record], Some);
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

impl Imports {
    pub fn take(
        &mut self,
        current: &Document,
        file: &UserFile,
        kind: FileKind,
        hints: &Hints,
        import_source: ImportSource,
    ) -> Result<Imported, PlannerError> {
        self.has_question = false;
        if kind == FileKind::Rules {
            let next = self.take_rules(current, file)?;
            return Ok(next.map_or(Imported::Waiting, Imported::Document));
        }
        if let Some(plan) = read_plan(file).map_err(PlannerError::because)? {
            (self.draft, self.source) = (None, None);
            return Ok(Imported::Document(plan));
        }
        let draft = self.draft_of(current, file, hints, import_source)?;
        self.source = Some((file.clone(), hints.clone()));
        let draft = self.draft.insert(draft);
        // A saved chart has been seated already, so it needs no preview unless a line of it is left out.
        let is_whole_chart =
            draft.roster.columns.place.is_some() && draft.roster.left_out.is_empty();
        if import_source == ImportSource::Opened && !is_whole_chart {
            return Ok(Imported::Draft);
        }
        match draft.document(current) {
            Ok(next) => {
                self.accept_draft();
                Ok(Imported::Document(next))
            }
            Err(_) if import_source == ImportSource::Opened => Ok(Imported::Draft),
            Err(mismatch) => {
                self.has_question = matches!(mismatch, Mismatch::Doubt(_));
                Err(PlannerError::because(draft.names.blame(&mismatch)))
            }
        }
    }

    fn draft_of(
        &self,
        current: &Document,
        file: &UserFile,
        hints: &Hints,
        import_source: ImportSource,
    ) -> Result<Draft, PlannerError> {
        let roster = read_roster(file, hints).map_err(PlannerError::because)?;
        let is_loaded_first = current.names.roster.is_none() && current.names.rules.is_some();
        let own = saved_rules(&roster, file)
            .map_err(PlannerError::because)?
            .filter(|_| !is_loaded_first);
        let has_own_room = roster.origin.floor.is_some();
        let (rules_name, rules) = match (&self.waiting, own, rules_in_use(current)) {
            (Some((name, rules)), ..) => (Some(name.clone()), rules.clone()),
            _ if hints.has_studio_rules => (None, studio_rules(&roster)),
            (None, Some(own), _) => (None, own),
            (None, None, Some(in_use)) if !has_own_room => (current.names.rules.clone(), in_use),
            _ if import_source == ImportSource::Opened => {
                (None, rules_of_places(&roster).unwrap_or_else(Rules::none))
            }
            _ => (None, rules_of_places(&roster).unwrap_or_default()),
        };
        Ok(Draft {
            names: Names {
                roster: Some(file.name.clone()),
                rules: rules_name,
            },
            roster: Rc::new(roster),
            rules,
            is_new: true,
        })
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
    ) -> Result<Option<Document>, PlannerError> {
        let rules = read_rules(file).map_err(PlannerError::because)?;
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
                        crate::planning::solver::Goal::Nearest,
                    )
                },
                _ => next,
            })),
            Err(mismatch) => {
                self.waiting = Some((file.name.clone(), rules));
                if current.names.roster.is_none() {
                    return Ok(None);
                }
                Err(PlannerError::RulesDoNotFit {
                    cause: names.blame(&mismatch).into(),
                })
            }
        }
    }

    pub fn can_read_again(&self) -> bool {
        let names = self.source.as_ref().zip(self.draft.as_ref());
        names.is_some_and(|((file, _), draft)| draft.names.roster.as_ref() == Some(&file.name))
    }

    /// Reads the draft's file again in another way.
    pub fn read_again(
        &mut self,
        current: &Document,
        change: impl FnOnce(&mut Hints),
    ) -> Result<(), PlannerError> {
        let (Some((file, old)), Some(draft)) = (&self.source, &self.draft) else {
            return Ok(());
        };
        let mut hints = old.clone();
        change(&mut hints);
        let mut next = self.draft_of(current, file, &hints, ImportSource::Opened)?;
        if (&hints.sheet, hints.table, hints.is_grid) == (&old.sheet, old.table, old.is_grid) {
            next = Draft {
                roster: next.roster,
                ..draft.clone()
            };
        }
        self.source = Some((file.clone(), hints));
        self.draft = Some(next);
        Ok(())
    }
}
