//! My plans: the list that the planner opens on, and what can be done to a plan without opening it.

mod picture;
mod view;
pub use picture::{poster, small_room};
pub use view::draw;

use super::PLANS;
use super::actions::{InPlans, InQuestion, Step};
use super::draft::Given;
use super::editor::{Editor, Opening, plan_export};
use super::error::PlannerError;
use super::stock::{Cover, SharedStock};
use crate::game::library::{DocumentId, Filed, Filing, Library};
use crate::game::{Effects, Snapshot, Unreadable};
use crate::planning::seating_plan::LONGEST_TITLE;
use crate::scene::Target;
use crate::ui::field::TextField;
use crate::ui::{Command, Event};
use crate::words::Message;
use jiff::civil::Date;
use std::rc::Rc;

enum PlanDialog {
    Options(DocumentId),
    /// The same, once Delete has been pressed.
    Delete(DocumentId),
    Rename(DocumentId, TextField),
}

#[derive(Default)]
pub struct MyPlans {
    pub stock: SharedStock,
    /// How the plan that is about to be opened was chosen.
    pub opening: Option<Opening>,
    dialog: Option<PlanDialog>,
    /// The plans that were deleted in this run, with their names. Undo brings back the last.
    deleted: Vec<(String, Snapshot)>,
}

fn keep(snapshot: Snapshot, in_place_of: Option<DocumentId>) -> Filing {
    Filing::Keep {
        collection: PLANS,
        snapshot,
        in_place_of,
    }
}

impl MyPlans {
    /// The plan that a dialog is about. Another window may have taken it meanwhile.
    fn chosen(&self) -> Option<(Cover, Filed)> {
        let (PlanDialog::Options(id) | PlanDialog::Delete(id) | PlanDialog::Rename(id, _)) =
            self.dialog.as_ref()?;
        self.stock
            .borrow()
            .plans
            .iter()
            .find(|(_, filed)| filed.id == *id)
            .cloned()
    }

    fn read(&self, filed: &Filed) -> Result<Editor, PlannerError> {
        Editor::restored(Rc::clone(&self.stock), &filed.whole())
            .map_err(|Unreadable| PlannerError::Damaged)
    }

    fn open(&mut self, id: DocumentId, opening: Opening, effects: &mut Effects) {
        self.opening = Some(opening);
        effects.filings.push(Filing::Open(id));
    }

    fn react_in_dialog(
        &mut self,
        event: Event,
        (cover, filed): (Cover, Filed),
        effects: &mut Effects,
    ) -> Result<(), PlannerError> {
        match (&self.dialog, event.action(), event.action()) {
            _ if event.action() == Some(InQuestion::Cancel) => {}
            (Some(PlanDialog::Rename(_, field)), ..)
                if event == Event::Submit || event.action() == Some(InQuestion::Confirm) =>
            {
                let mut editor = self.read(&filed)?;
                editor.rename(field.text())?;
                effects
                    .filings
                    .push(keep(editor.snapshot(), Some(filed.id)));
            }
            (_, Some(InPlans::Rename), _) => {
                self.dialog = Some(PlanDialog::Rename(
                    filed.id,
                    TextField::new(cover.name, LONGEST_TITLE),
                ));
                return Ok(());
            }
            (_, Some(InPlans::Duplicate), _) => effects
                .filings
                .push(keep(self.read(&filed)?.duplicate()?.snapshot(), None)),
            (Some(PlanDialog::Options(_)), Some(InPlans::Delete), _) => {
                self.dialog = Some(PlanDialog::Delete(filed.id));
                return Ok(());
            }
            (_, Some(InPlans::Delete), _) => {
                self.deleted.push((cover.name, filed.whole()));
                effects.filings.push(Filing::Delete(filed.id));
            }
            (.., Some(Step::SavePlan)) => {
                effects.exports.push(plan_export(&self.read(&filed)?.plan))
            }
            (.., Some(Step::Present)) => self.open(filed.id, Opening::Present, effects),
            _ => return Ok(()),
        }
        self.dialog = None;
        Ok(())
    }

    fn react_in_list(&mut self, event: Event, effects: &mut Effects) {
        let numbered =
            |number: usize| Some(self.stock.borrow().plans.get(number.checked_sub(1)?)?.1.id);
        match event.action() {
            Some(InPlans::Open(number)) => {
                if let Some(id) = numbered(number) {
                    self.open(id, Opening::Edit, effects);
                }
            }
            Some(InPlans::Options(number)) => {
                self.dialog = numbered(number).map(PlanDialog::Options)
            }
            Some(InPlans::ForgetFiles) => {
                self.stock.borrow_mut().given = Given::default();
                effects.filings.push(Filing::Close);
            }
            _ if event.action() == Some(Command::Undo) => effects
                .filings
                .extend(self.deleted.pop().map(|(_, snapshot)| keep(snapshot, None))),
            _ => {}
        }
    }
}

impl Library for MyPlans {
    fn take_stock(&mut self, documents: Vec<Filed>, today: Date) {
        self.stock.borrow_mut().take(documents, today);
        (self.dialog, self.opening) = (self.chosen().and(self.dialog.take()), None);
    }

    fn learn_date(&mut self, today: Date) {
        self.stock.borrow_mut().today = today;
    }

    fn handle(&mut self, event: Event, effects: &mut Effects) {
        match self.chosen() {
            Some(chosen) => {
                effects.notice = self
                    .react_in_dialog(event, chosen, effects)
                    .err()
                    .map(Message::from)
            }
            None => self.react_in_list(event, effects),
        }
    }

    fn field(&mut self) -> Option<(Target, &mut TextField)> {
        if let Some(PlanDialog::Rename(_, field)) = &mut self.dialog {
            Some((InQuestion::Text.into(), field))
        } else {
            None
        }
    }
}
