//! A list that has been read and is not in a plan yet, and the files that were dropped on My plans.

use crate::game::{FileKind, Refused};
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::planning::chart::Desk;
use crate::planning::document::{Document, Names};
use crate::planning::file_error::FileError;
use crate::planning::files::{
    read_plan, read_roster, read_rules, rules_of_places, saved_rules, stem, studio_rules,
};
use crate::planning::plan::{Mismatch, Plan};
use crate::planning::roster::{Reason, Roster};
use crate::planning::rules::{Rules, Word};
use crate::planning::seating_plan::{Decisions, ListSource, SeatingPlan};
use crate::planning::solver::Goal;
use crate::words::Message;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Serialize, Deserialize)]
pub struct Draft {
    /// `None` if it is the plan's own list, whose columns or lines are being changed.
    pub file: Option<String>,
    pub roster: Rc<Roster>,
    /// For a plan that has no people yet. Any other takes only the id and the filter.
    pub rules: Rules,
    pub source: ListSource,
    pub decisions: Decisions,
    /// To be read again with another sheet, table or encoding. It may hold hidden columns, so it is never saved.
    #[serde(skip)]
    pub origin: Option<Rc<(UserFile, Hints)>>,
}

impl Draft {
    pub fn of_plan(plan: &SeatingPlan) -> Self {
        Self {
            file: None,
            roster: Rc::clone(&plan.list),
            rules: plan.rules.clone(),
            source: plan.source.clone(),
            decisions: Decisions::default(),
            origin: None,
        }
    }

    /// `waiting` are rules that were opened before their list.
    pub fn read(
        file: &UserFile,
        hints: &Hints,
        waiting: Option<&Rules>,
    ) -> Result<Self, FileError> {
        let roster = read_roster(file, hints)?;
        let rules = match (waiting, saved_rules(&roster, file)?) {
            (Some(rules), _) => rules.clone(),
            _ if hints.has_studio_rules => studio_rules(&roster),
            (None, own) => own
                .or_else(|| rules_of_places(&roster))
                .unwrap_or_else(Rules::none),
        };
        let sheets = &roster.origin.sheets;
        let source = ListSource {
            sheet: sheets
                .titles
                .get(sheets.taken)
                .filter(|_| sheets.titles.len() > 1)
                .cloned(),
            class: None,
        };
        Ok(Self {
            file: Some(file.name.clone()),
            roster: Rc::new(roster),
            rules,
            source,
            decisions: Decisions::default(),
            origin: Some(Rc::new((file.clone(), hints.clone()))),
        })
    }

    /// Reads a newer list as the plan's own was read, as far as the file allows.
    pub fn read_like(
        plan: &SeatingPlan,
        file: &UserFile,
        hints: &Hints,
    ) -> Result<Self, FileError> {
        let own = &*plan.list;
        let mut hints = Hints {
            dates: own.columns.dates.filter(|_| own.columns.service.is_some()),
            ..hints.clone()
        };
        let on_its_sheet = Hints {
            sheet: plan.source.sheet.clone(),
            ..hints.clone()
        };
        let mut draft = match Self::read(file, &on_its_sheet, None) {
            Ok(draft) => {
                hints = on_its_sheet;
                draft
            }
            Err(_) => Self::read(file, &hints, None)?,
        };
        if own.has_header() && !draft.roster.has_header() {
            // The user has said before that these words are headings.
            let mut headed = Roster::clone(&draft.roster);
            headed.toggle_header();
            let names: Option<Vec<usize>> = own
                .columns
                .name
                .iter()
                .map(|&column| headed.column_titled(&own.title(column)))
                .collect();
            if let Some(names) = names {
                headed.columns.name = names;
                draft.roster = Rc::new(headed);
            }
        }
        let is_alike = own.has_header() == draft.roster.has_header()
            && (own.has_header() || own.headings.len() <= draft.roster.headings.len());
        let in_newer = |roster: &Roster, column: usize| roster.column_titled(&own.title(column));
        let names: Option<Vec<usize>> = own
            .columns
            .name
            .iter()
            .map(|&column| in_newer(&draft.roster, column))
            .collect();
        if names.is_some_and(|names| is_alike && names != draft.roster.columns.name) {
            hints.name_columns = own
                .columns
                .name
                .iter()
                .map(|&column| own.title(column))
                .collect();
            draft = Self::read(file, &hints, None)?;
        }
        Rc::make_mut(&mut draft.roster).answer_as(own);
        let preferred = own
            .columns
            .preferred
            .map(|column| in_newer(&draft.roster, column?));
        if preferred != [None; 2] && !draft.roster.columns.name.is_empty() {
            Rc::make_mut(&mut draft.roster).columns.preferred = preferred;
        }
        draft.rules.id = plan
            .rules
            .id
            .clone()
            .filter(|Word(title)| draft.roster.column_titled(title).is_some());
        if let Some((heading, class)) = &plan.source.class
            && let Some(column) = draft.roster.column_titled(heading)
        {
            draft = Some(draft.of_class(column, class))
                .filter(|part| !part.roster.lines.is_empty())
                .unwrap_or(draft);
        }
        Ok(draft)
    }

    /// The same file, read in another way. What was chosen by hand stays only if the same table is read.
    pub fn read_again(&self, change: impl FnOnce(&mut Hints)) -> Result<Self, FileError> {
        let Some((file, old)) = self.origin.as_deref() else {
            return Ok(self.clone());
        };
        let mut hints = old.clone();
        change(&mut hints);
        let is_same_table =
            (&hints.sheet, hints.table, hints.is_grid) == (&old.sheet, old.table, old.is_grid);
        let has_own_rules = self.rules != Rules::none() && !hints.is_grid && !old.is_grid;
        Self::read(
            file,
            &hints,
            Some(&self.rules).filter(|_| is_same_table || has_own_rules),
        )
    }

    /// Asks about the lines that look like headings, now that the names are known to be in this column.
    pub fn doubt_headings(&mut self, column: usize) {
        let Ok(again) =
            self.read_again(|hints| hints.name_columns = vec![self.roster.title(column)])
        else {
            return;
        };
        let doubted = again
            .roster
            .left_out
            .iter()
            .filter(|left| left.reason == Reason::MaybeHeading);
        let numbers = Vec::from_iter(doubted.map(|left| left.line.number));
        Rc::make_mut(&mut self.roster)
            .leave_out(Reason::MaybeHeading, |line| numbers.contains(&line.number));
    }

    pub fn of_class(&self, column: usize, class: &str) -> Self {
        let source = ListSource {
            class: Some((self.roster.title(column), class.to_owned())),
            ..self.source.clone()
        };
        Self {
            roster: Rc::new(self.roster.part(column, class)),
            source,
            origin: None,
            ..self.clone()
        }
    }

    /// The lines that would be seated, or what is in the way.
    pub fn outcome(&self) -> Result<Vec<usize>, Mismatch> {
        let plan = Plan::new(Rc::clone(&self.roster), self.rules.clone(), Desk::default())?;
        Ok(plan.people.iter().map(|person| person.record).collect())
    }

    /// A name for its plan. A pasted list has none, unless it begins with a title.
    pub fn plan_name(&self) -> String {
        let file = self
            .file
            .as_deref()
            .filter(|path| !path.ends_with(stem(path)));
        let title = self
            .roster
            .left_out
            .first()
            .filter(|left| left.reason == Reason::Title)
            .map(|left| self.roster.public_label(left));
        let class = self
            .source
            .class
            .clone()
            .map(|(_, class)| class)
            .filter(|class| !class.is_empty());
        class
            .or(self.source.sheet.clone())
            .or(file.map(|path| stem(path).to_owned()))
            .or(title)
            .unwrap_or_default()
    }
}

/// Files that were dropped on My plans or named on the command line. The next plan to begin uses them.
#[derive(Clone, Default)]
pub struct Given {
    pub list: Option<Draft>,
    /// With the name of their file.
    pub rules: Option<(String, Rules)>,
    /// A plan file, or what the list and the rules give in plain rows, with any search that it needs.
    pub plan: Option<(SeatingPlan, Option<Goal>)>,
}

fn refusal(cause: impl Into<Message>) -> Refused {
    Refused {
        why: cause.into(),
        has_question: false,
    }
}

impl Given {
    /// Whether there are people of the user's own.
    pub fn has_people(&self) -> bool {
        self.list.is_some()
            || self
                .plan
                .as_ref()
                .is_some_and(|(plan, _)| !plan.name.is_empty())
    }

    /// A file that is refused changes nothing.
    pub fn take(&mut self, file: &UserFile, kind: FileKind, hints: &Hints) -> Result<(), Refused> {
        let mut next = self.clone();
        if kind == FileKind::Rules {
            let rules = read_rules(file).map_err(refusal)?;
            if let Some((plan, goal)) = next
                .plan
                .as_mut()
                .filter(|_| self.has_people() && self.list.is_none())
            {
                plan.take_rules(&rules).map_err(refusal)?;
                *goal = Some(Goal::Nearest);
                *self = next;
                return Ok(());
            }
            if let Some(list) = &mut next.list {
                list.rules = rules.clone();
            }
            next.rules = Some((file.name.clone(), rules));
        } else if let Some(mut plan) = read_plan(file).map_err(refusal)? {
            if plan.name.is_empty() {
                plan.name = stem(&file.name).to_owned();
            }
            *self = Self {
                plan: Some((plan, None)),
                ..Self::default()
            };
            return Ok(());
        } else {
            next.list = Some(
                Draft::read(file, hints, self.rules.as_ref().map(|(_, rules)| rules))
                    .map_err(refusal)?,
            );
        }
        next.plan = match next.in_plain_rows() {
            Ok(document) => Some((
                SeatingPlan::default().holding(&document.plan, &document.chart),
                document.goal,
            )),
            // Rules that do not fit the studio's people wait for a list that they do fit.
            Err(_) if next.list.is_none() => None,
            Err(mismatch) => {
                let names = Names {
                    roster: next.list.and_then(|list| list.file),
                    rules: next.rules.map(|(name, _)| name),
                };
                return Err(Refused {
                    why: names.blame(&mismatch).into(),
                    has_question: matches!(mismatch, Mismatch::Doubt(_)),
                });
            }
        };
        *self = next;
        Ok(())
    }

    /// The chart that `glyphcade seat` would give for these files.
    fn in_plain_rows(&self) -> Result<Document, Mismatch> {
        let (roster, rules) = match (&self.list, &self.rules) {
            (Some(list), None)
                if list.rules == Rules::none() && list.roster.columns.place.is_none() =>
            {
                (Rc::clone(&list.roster), Rules::default())
            }
            (Some(list), _) => (Rc::clone(&list.roster), list.rules.clone()),
            (None, rules) => (
                Plan::studio().roster,
                rules
                    .as_ref()
                    .map_or_else(Rules::studio, |(_, rules)| rules.clone()),
            ),
        };
        Document::open(Names::default(), roster, rules, None)
    }
}
