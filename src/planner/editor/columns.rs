//! The Columns sheet: saying what each column of a list is.

use super::{Editor, Question, Sheet};
use crate::planner::error::PlannerError;
use crate::planner::imports::Draft;
use crate::planner::targets::{
    COLUMN, DATES, ENCODING, HEADER, HIDDEN_COLUMNS, NEXT_PAGE, PREVIOUS_PAGE, TAKE_AS, turned,
};
use crate::planning::chart::Desk;
use crate::planning::plan::Plan;
use crate::planning::roster::{Measure, Service};
use crate::planning::rules::Word;
use crate::ui::Event;
use std::rc::Rc;

pub const COLUMNS_ON_A_PAGE: usize = 5;

/// What a column can be taken for.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Purpose {
    Names,
    Years,
    Months,
    Start,
    Id,
    Filter,
    /// It goes into the exported CSV file.
    Export,
}

impl Purpose {
    fn service(self, column: usize) -> Option<Service> {
        let measure = match self {
            Self::Years => Measure::Years,
            Self::Months => Measure::Months,
            Self::Start => Measure::Start,
            _ => return None,
        };
        Some(Service { column, measure })
    }

    pub fn is_served_by(self, draft: &Draft, column: usize) -> bool {
        let is_titled = |title: &Word| draft.roster.column_titled(&title.0) == Some(column);
        match self {
            Self::Names => {
                draft.roster.columns.name.contains(&column)
                    || draft.roster.columns.preferred.contains(&Some(column))
            }
            Self::Export => draft.roster.columns.exported.contains(&column),
            Self::Id => draft.rules.id.as_ref().is_some_and(is_titled),
            Self::Filter => draft
                .rules
                .only
                .as_ref()
                .and_then(|only| only.when.as_ref())
                .is_some_and(is_titled),
            _ => draft.roster.columns.service == self.service(column),
        }
    }

    /// Gives a column this purpose, or takes it away. Choosing one that was in doubt settles it.
    fn toggle(self, draft: &mut Draft, column: usize) {
        let was_served = self.is_served_by(draft, column);
        let title = Word(draft.roster.title(column));
        let columns = &mut Rc::make_mut(&mut draft.roster).columns;
        columns.guesses.clear();
        match self {
            Self::Export if was_served => columns.exported.retain(|&other| other != column),
            Self::Export => columns.exported.push(column),
            Self::Names if was_served => {
                columns.name.retain(|&other| other != column);
                columns.preferred = columns
                    .preferred
                    .map(|own| own.filter(|&own| own != column && !columns.name.is_empty()));
            }
            Self::Names => {
                columns.name.push(column);
                columns.service.take_if(|service| service.column == column);
            }
            Self::Id => draft.rules.id = (!was_served).then_some(title),
            Self::Filter => draft.rules.only = None,
            _ => {
                let was_in_doubt = columns.rival_service.take().is_some();
                columns.service = self.service(column).filter(|_| was_in_doubt || !was_served);
                columns.name.retain(|&other| other != column);
            }
        }
    }
}

impl Editor {
    pub(super) fn open_draft(&mut self) {
        let current = Draft::of(self.document());
        self.shared
            .borrow_mut()
            .imports
            .draft
            .get_or_insert(current);
        self.view_state.column = 0;
        self.change_draft(|_| {});
    }

    pub(super) fn change_draft(&mut self, change: impl FnOnce(&mut Draft)) {
        self.derived.outcome = self
            .shared
            .borrow_mut()
            .imports
            .draft
            .as_mut()
            .map(|draft| {
                change(draft);
                let mut rules = draft.rules.clone();
                let old = &self.arrangement.document.plan.roster;
                rules.follow(
                    (old, old.lines.iter()),
                    (&draft.roster, draft.roster.lines.iter()),
                );
                Plan::new(Rc::clone(&draft.roster), rules, Desk::default())
                    .map(|plan| plan.people.iter().map(|person| person.record).collect())
            });
    }

    pub(super) fn use_draft(&mut self, draft: &Draft) -> Result<(), PlannerError> {
        let document = draft.document(self.document());
        let document = document.map_err(PlannerError::because)?;
        self.shared.borrow_mut().imports.accept_draft();
        if draft.is_new {
            self.adopt(document);
        } else {
            self.arrangement.revise(document);
            self.turn_to(Sheet::Chart);
        }
        Ok(())
    }

    pub(super) fn react_in_columns(&mut self, event: Event) -> Result<(), PlannerError> {
        let draft = self.shared.borrow().imports.draft.clone();
        let (Event::Activate(target), Some(draft)) = (event, draft) else {
            return Ok(());
        };
        let column = self.view_state.column;
        if self.react_to_draft(target, &draft)? {
            return Ok(());
        }
        match target {
            HIDDEN_COLUMNS => {
                self.shared
                    .borrow_mut()
                    .imports
                    .read_again(self.document(), |hints| hints.has_hidden_columns ^= true)?;
                self.open_sheet(Sheet::Columns);
            }
            PREVIOUS_PAGE | NEXT_PAGE => {
                self.view_state.page = turned(
                    target,
                    self.view_state.page,
                    draft.roster.headings.len().div_ceil(COLUMNS_ON_A_PAGE),
                );
                self.view_state.column = self.view_state.page * COLUMNS_ON_A_PAGE;
            }
            HEADER => self.change_draft(|draft| Rc::make_mut(&mut draft.roster).toggle_header()),
            ENCODING => self.ask(Question::Encoding),
            _ => {
                if let Some(chosen) = COLUMN.number_of(target) {
                    self.view_state.column = chosen;
                } else if let Some(order) = DATES.word_of(target).and_then(|word| word.parse().ok())
                {
                    self.change_draft(|draft| {
                        Rc::make_mut(&mut draft.roster).columns.dates = Some(order)
                    });
                } else if let Some(purpose) = TAKE_AS
                    .word_of(target)
                    .and_then(|word| word.parse::<Purpose>().ok())
                {
                    if purpose == Purpose::Filter && !purpose.is_served_by(&draft, column) {
                        self.ask(Question::Only(Word(draft.roster.title(column))));
                    } else {
                        self.change_draft(|draft| purpose.toggle(draft, column));
                    }
                }
            }
        }
        Ok(())
    }
}
