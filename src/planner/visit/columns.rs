//! The Columns sheet: saying what each column of a list is.

use super::{Question, Sheet, Visit};
use crate::planner::inbox::Draft;
use crate::planner::targets::{COLUMN, DATES, ENCODING, HEADER, HIDDEN_COLUMNS, TAKE_AS};
use crate::planning::chart::Desk;
use crate::planning::plan::Plan;
use crate::planning::roster::{Measure, Service};
use crate::planning::rules::Word;
use crate::scene::Target;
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

impl Visit {
    pub(super) fn open_draft(&mut self) {
        let current = Draft::of(self.document());
        self.tray.borrow_mut().inbox.draft.get_or_insert(current);
        self.attention.column = 0;
        self.change_draft(|_| {});
    }

    pub(super) fn change_draft(&mut self, change: impl FnOnce(&mut Draft)) {
        self.derived.outcome = self.tray.borrow_mut().inbox.draft.as_mut().map(|draft| {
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

    pub(super) fn use_draft(&mut self, draft: &Draft) -> Result<(), String> {
        let document = draft.document(self.document());
        let document = document.map_err(|mismatch| mismatch.sentence())?;
        self.tray.borrow_mut().inbox.accept_draft();
        if draft.is_new {
            self.adopt(document);
        } else {
            self.arrangement.revise(document);
            self.turn_to(Sheet::Chart);
        }
        Ok(())
    }

    pub(super) fn react_in_columns(&mut self, event: Event) -> Result<(), String> {
        let draft = self.tray.borrow().inbox.draft.clone();
        let (Event::Activate(target), Some(draft)) = (event, draft) else {
            return Ok(());
        };
        let column = self.attention.column;
        if self.react_to_draft(target, &draft)? {
            return Ok(());
        }
        match target {
            HIDDEN_COLUMNS => {
                self.tray
                    .borrow_mut()
                    .inbox
                    .read_again(self.document(), |hints| hints.has_hidden_columns ^= true)?;
                self.open_sheet(Sheet::Columns);
            }
            Target::PREVIOUS_PAGE | Target::NEXT_PAGE => {
                self.attention.page = target.turned(
                    self.attention.page,
                    draft.roster.headings.len().div_ceil(COLUMNS_ON_A_PAGE),
                );
                self.attention.column = self.attention.page * COLUMNS_ON_A_PAGE;
            }
            HEADER => self.change_draft(|draft| Rc::make_mut(&mut draft.roster).toggle_header()),
            ENCODING => self.ask(Question::Encoding),
            _ => {
                if let Some(chosen) = COLUMN.number_of(target) {
                    self.attention.column = chosen;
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
