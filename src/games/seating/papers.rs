//! The roster and rules in use, with the names of their files.
//!
//! A save holds them as they were read, so that a later reader cannot renumber the people in a chart.

use super::plan::Plan;
use super::rules::Rules;
use crate::roster::{MOST_PEOPLE, MOST_ROWS, Roster};
use crate::stage::{Attachment, FileKind, Unreadable, UserFile};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::cell::OnceCell;
use std::rc::Rc;

/// `None` stands for the studio's own.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Names {
    roster: Option<String>,
    rules: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    names: Names,
    roster: Cow<'a, Roster>,
    rules: Cow<'a, Rules>,
}

pub struct Papers {
    pub plan: Rc<Plan>,
    names: Names,
    attachment: OnceCell<Attachment>,
}

impl Papers {
    pub fn studio() -> Self {
        Self {
            plan: Rc::new(Plan::studio()),
            names: Names::default(),
            attachment: OnceCell::new(),
        }
    }

    /// These papers with one of the two replaced.
    pub fn with(&self, file: &UserFile, kind: FileKind) -> Result<Self, String> {
        let named = |cause: String| format!("{}: {cause}", file.name);
        let mut names = self.names.clone();
        let (roster, rules) = if kind == FileKind::Rules {
            names.rules = Some(file.name.clone());
            (
                self.plan.roster.clone(),
                Rules::read(&file.bytes).map_err(named)?,
            )
        } else {
            names.roster = Some(file.name.clone());
            (
                Roster::read(&file.bytes).map_err(|error| named(error.to_string()))?,
                self.plan.rules.clone(),
            )
        };
        let plan = Plan::new(roster, rules).map_err(|mismatch| {
            mismatch.describe(names.roster.as_deref(), names.rules.as_deref())
        })?;
        Ok(Self {
            plan: Rc::new(plan),
            names,
            attachment: OnceCell::new(),
        })
    }

    pub fn from_attachment(attachment: &Attachment) -> Result<Self, Unreadable> {
        let Stored {
            names,
            roster,
            rules,
        } = serde_json::from_slice(attachment.bytes()).map_err(|_| Unreadable)?;
        let mut saved_places = roster.people.iter().filter_map(|person| person.saved_place);
        Unreadable::unless((1..=MOST_PEOPLE).contains(&roster.people.len()))?;
        Unreadable::unless(saved_places.all(|place| place.row < MOST_ROWS))?;
        Unreadable::unless((1..=MOST_ROWS).contains(&rules.rows))?;
        Unreadable::unless(rules.rules.iter().all(|rule| rule.row < rules.rows))?;
        let plan = Plan::new(roster.into_owned(), rules.into_owned()).map_err(|_| Unreadable)?;
        Ok(Self {
            plan: Rc::new(plan),
            names,
            attachment: attachment.clone().into(),
        })
    }

    pub fn attachment(&self) -> &Attachment {
        self.attachment.get_or_init(|| {
            let stored = Stored {
                names: self.names.clone(),
                roster: Cow::Borrowed(&self.plan.roster),
                rules: Cow::Borrowed(&self.plan.rules),
            };
            Attachment::new(serde_json::to_vec(&stored).expect("a roster and rules are plain data"))
        })
    }

    /// The names of the files in use, without their folders.
    pub fn title(&self) -> String {
        let base_name = |name: &String| {
            name.rsplit(['/', '\\'])
                .next()
                .unwrap_or_default()
                .to_owned()
        };
        let roster = self
            .names
            .roster
            .as_ref()
            .map_or("The studio's staff".to_owned(), base_name);
        match &self.names.rules {
            Some(rules) => format!("{roster} · {}", base_name(rules)),
            None => roster,
        }
    }
}
