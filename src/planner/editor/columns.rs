//! The Columns sheet: saying what each column of a list is.

use super::questions::Question;
use super::{Done, Editor};
use crate::planner::actions::InList;
use crate::planner::draft::Draft;
use crate::planning::roster::{Measure, Service};
use crate::planning::rules::Word;
use crate::planning::seating_plan::SeatingPlan;
use crate::scene::Named;
use std::rc::Rc;

/// What a column can be taken for.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::EnumIter,
)]
#[strum(serialize_all = "lowercase")]
pub enum Purpose {
    Names,
    Years,
    Months,
    Start,
    Id,
    Filter,
    /// It goes into the printed list of names and the CSV file.
    Export,
}

impl Named for Purpose {}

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
        if self == Self::Names && draft.roster.columns.name.is_empty() && !draft.roster.has_header()
        {
            draft.doubt_headings(column);
        }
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
    pub(super) fn react_in_columns(&mut self, action: InList, draft: &Draft) -> Done {
        let column = self
            .view
            .column
            .min(draft.roster.headings.len().saturating_sub(1));
        match action {
            InList::Column(column) => self.view.column = column,

            InList::UseAs(Purpose::Filter) if !Purpose::Filter.is_served_by(draft, column) => {
                self.ask(Question::Only(Word(draft.roster.title(column))))
            }
            InList::UseAs(purpose) => {
                let today = self.today();
                self.change_draft(|draft| {
                    purpose.toggle(draft, column);
                    // The list may have been read, or begun, long ago.
                    if purpose == Purpose::Start {
                        Rc::make_mut(&mut draft.roster).today = today;
                    }
                })
            }
            InList::Dates(order) => self.change_draft(|draft| {
                Rc::make_mut(&mut draft.roster).columns.dates = order.parse().ok()
            }),
            InList::Header => {
                self.change_draft(|draft| Rc::make_mut(&mut draft.roster).toggle_header())
            }
            InList::Encoding => self.ask(Question::Encoding),
            InList::HiddenColumns => {
                let again = draft.read_again(|hints| hints.has_hidden_columns ^= true)?;
                self.change_draft(|draft| *draft = again);
            }
            InList::DeleteColumn => {
                let mut changed = SeatingPlan {
                    list: Rc::clone(&draft.roster),
                    rules: draft.rules.clone(),
                    ..SeatingPlan::default()
                };
                changed.remove_column(column)?;
                self.change_draft(|draft| draft.roster = changed.list);
                self.view.column = column.saturating_sub(1);
            }
            _ => {}
        }
        Ok(())
    }
}
