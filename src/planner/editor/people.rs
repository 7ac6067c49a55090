//! The People step: a table that is sorted, searched and edited through the one text field above it.

use super::derived::ListedPerson;
use super::prompts::Prompt;
use super::sheets::Sheet;
use super::{Done, Editor};
use crate::planner::actions::{InPeople, InQuestion};
use crate::planner::error::PlannerError;
use crate::planning::folding::folded;
use crate::planning::order;
use crate::planning::quantity::Quantity;
use crate::planning::roster::LONGEST_NAME;
use crate::planning::roster::{PersonKey, Roster, tidy};
use crate::planning::rules::Rules;
use crate::planning::seating_plan::{ListSource, Losses};
use crate::ui::Event;
use crate::ui::field::TextField;
use crate::words::msg;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub const COLUMNS_IN_VIEW: usize = 3;

/// A cell's target is its person's number times this, plus its column.
pub const CELLS_IN_A_ROW: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableCell {
    pub key: PersonKey,
    /// `None` for the name.
    pub column: Option<usize>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TableView {
    /// `None` for the names.
    pub sorted_by: Option<usize>,
    pub is_reversed: bool,
    /// A place among [`Editor::table_columns`].
    pub first_column: usize,
    pub query: String,
    /// While a cell is being edited, the field holds its text and not the search.
    pub cell: Option<TableCell>,
}

impl TableView {
    pub fn stop_editing(&mut self) {
        (self.cell, self.query) = (None, String::new());
    }
}

fn notes_heading() -> String {
    msg!("planner-notes").to_string()
}

impl Editor {
    /// Every column but the names. If the list has no Notes, the last stands for one that is made when it is typed in.
    pub fn table_columns(&self) -> Vec<usize> {
        let list = &self.plan.list;
        let notes = list
            .column_titled(&notes_heading())
            .is_none()
            .then_some(list.headings.len());
        self.other_columns()
            .into_iter()
            .chain(notes)
            .filter(|&column| column < CELLS_IN_A_ROW)
            .collect()
    }

    pub fn heading_of(&self, column: usize) -> String {
        if column < self.plan.list.headings.len() {
            self.plan.list.title(column)
        } else {
            notes_heading()
        }
    }

    pub(super) fn show_column(&mut self, column: usize) {
        let place = self
            .table_columns()
            .iter()
            .position(|&known| known == column);
        self.view.table.first_column =
            place.map_or(0, |place| (place + 1).saturating_sub(COLUMNS_IN_VIEW));
    }

    pub(super) fn settle_table(&mut self) {
        let (list, listed) = (&*self.plan.list, &self.derived.listed);
        if self
            .view
            .table
            .cell
            .is_some_and(|cell| self.derived.person(cell.key).is_none())
        {
            self.view.table.stop_editing();
            self.field = TextField::new(String::new(), LONGEST_NAME);
        }
        let last = self.table_columns().len().saturating_sub(COLUMNS_IN_VIEW);
        let table = &mut self.view.table;
        table.first_column = table.first_column.min(last);
        table
            .sorted_by
            .take_if(|column| *column >= list.headings.len());
        let query = folded(table.query.trim());
        let is_found = |person: &ListedPerson| {
            query.is_empty()
                || list.lines[person.record]
                    .filled()
                    .chain([&*person.name])
                    .any(|text| folded(text).contains(&query))
        };
        let mut rows = Vec::from_iter((0..listed.len()).filter(|&index| is_found(&listed[index])));
        if let Some(column) = table.sorted_by {
            let lines = Vec::from_iter(rows.iter().map(|&index| &list.lines[listed[index].record]));
            let mut ranked = Vec::from_iter(
                order::of(
                    Quantity::Column(column),
                    &lines,
                    list,
                    &list.columns,
                    &self.plan.rules,
                )
                .into_iter()
                .zip(rows),
            );
            ranked.sort_unstable();
            rows = ranked.into_iter().map(|(_, index)| index).collect();
        }
        if table.is_reversed {
            rows.reverse();
        }
        self.derived.table_rows = rows;
    }

    /// What a cell holds. A name comes with its private remark.
    pub fn text_of(&self, record: usize, column: Option<usize>) -> String {
        let (list, line) = (&self.plan.list, &self.plan.list.lines[record]);
        match column {
            Some(column) => line.cell(column).to_owned(),
            None if line.shows_remark => list.name(line),
            None => format!("{} {}", list.name(line), list.remark(line))
                .trim_end()
                .to_owned(),
        }
    }

    /// The cell that is being edited, and its person's place in the list.
    fn edited(&self) -> Option<(TableCell, usize)> {
        let cell = self.view.table.cell?;
        Some((cell, self.plan.list.record_of(cell.key)?))
    }

    /// Keeps what was typed in a cell, as a spreadsheet does when another is chosen.
    pub(super) fn save_cell(&mut self) -> Done {
        let typed = tidy(self.field.text());
        let is_changed = |&(cell, record): &(TableCell, usize)| {
            self.view.overlay.is_none() && typed != self.text_of(record, cell.column)
        };
        let Some((cell, record)) = self.edited().filter(is_changed) else {
            return Ok(());
        };
        self.change(|plan| {
            let Some(column) = cell.column else {
                return plan.rename_person(record, &typed);
            };
            let column = if column < plan.list.headings.len() {
                column
            } else {
                plan.add_column(&notes_heading())?
            };
            plan.list_mut().lines[record].edit(column, &typed);
            Ok(())
        })
    }

    fn edit_cell(&mut self, index: usize, column: Option<usize>) -> Done {
        let cell = self.derived.listed.get(index).map(|person| TableCell {
            key: person.key,
            column,
        });
        self.save_cell()?;
        self.view.table.cell = cell.filter(|&cell| self.view.table.cell != Some(cell));
        match self.edited() {
            Some((_, record)) => self.set_text(&self.text_of(record, column)),
            None => self.close_overlay(),
        }
        Ok(())
    }

    /// Enter goes on to the same column of the next person, so that a column can be filled in quickly.
    fn save_and_go_on(&mut self, cell: TableCell) -> Done {
        let rows = &self.derived.table_rows;
        let next = rows
            .iter()
            .copied()
            .skip_while(|&index| self.derived.listed[index].key != cell.key)
            .nth(1);
        match next.filter(|_| cell.column.is_some()) {
            Some(index) => self.edit_cell(index, cell.column),
            None => self.save_cell().map(|()| self.close_overlay()),
        }
    }

    fn act_on_person(&mut self, action: InPeople, cell: TableCell, record: usize) -> Done {
        match action {
            InPeople::Remove => self.change_losing(
                &Losses {
                    people: vec![cell.key],
                    ..Losses::default()
                },
                |plan| {
                    plan.list_mut().lines.remove(record);
                    Ok(())
                },
            ),
            InPeople::Away => self.save_cell().and_then(|()| {
                self.change(|plan| {
                    plan.list_mut().lines[record].is_away ^= true;
                    Ok(())
                })
            }),
            InPeople::Show if self.bound().person_with(cell.key).is_none() => {
                Err(PlannerError::NotSeated)
            }
            InPeople::Show => {
                self.save_cell()?;
                self.open_sheet(Sheet::Chart);
                self.settle();
                self.show_person(cell.key)
            }
            _ => self.save_cell().map(|()| self.close_overlay()),
        }
    }

    pub(super) fn react_in_people(&mut self, event: Event) -> Done {
        let action = match (event, event.action(), self.edited()) {
            (Event::Edited, _, None) => {
                self.view.table.query = self.field.text().to_owned();
                return Ok(());
            }
            (Event::Submit, _, Some((cell, _))) => return self.save_and_go_on(cell),
            (Event::Submit, ..) => Some(InPeople::Add),
            (_, Some(InQuestion::Choice(index)), _) => return self.edit_cell(index, None),
            (_, Some(InQuestion::Cancel), _) => {
                self.close_overlay();
                return Ok(());
            }
            _ => event.action(),
        };
        let table = &mut self.view.table;
        match action {
            None => {}
            Some(InPeople::Add) => {
                let name = self.field.text().to_owned();
                self.change(|plan| plan.add_person(&name))?;
                self.close_overlay();
            }
            Some(InPeople::Cell(number)) => {
                self.edit_cell(number / CELLS_IN_A_ROW, Some(number % CELLS_IN_A_ROW))?
            }
            Some(InPeople::Sort(number)) => {
                let column = number.checked_sub(1);
                (table.is_reversed, table.sorted_by) =
                    (table.sorted_by == column && !table.is_reversed, column);
            }
            Some(InPeople::EarlierColumns) => {
                table.first_column = table.first_column.saturating_sub(COLUMNS_IN_VIEW)
            }
            Some(InPeople::LaterColumns) => table.first_column += COLUMNS_IN_VIEW,
            Some(InPeople::AddColumn) => self.prompt(Prompt::Heading)?,
            Some(InPeople::RemoveAll) => {
                let nobody = Rc::new(Roster::empty(self.today()));
                self.change(|plan| {
                    (plan.list, plan.source) = (nobody, ListSource::default());
                    let old = std::mem::replace(&mut plan.rules, Rules::none());
                    plan.rules.take_room(&old);
                    Ok(())
                })?
            }
            Some(action) => {
                if let Some((cell, record)) = self.edited() {
                    self.act_on_person(action, cell, record)?;
                }
            }
        }
        Ok(())
    }
}
