//! The contract of a tool that keeps named documents, such as the planner's plans. Each document is a lasting save.

use super::effects::Effects;
use super::snapshot::{Attachment, Snapshot};
use crate::scene::Target;
use crate::ui::Event;
use crate::ui::field::TextField;
use jiff::civil::Date;
use std::rc::Rc;

/// It changes whenever the document is saved with other contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DocumentId(pub u64);

/// A document as it is stored. Its attachment is read only when it is needed.
#[derive(Clone)]
pub struct Filed {
    pub id: DocumentId,
    pub collection: &'static str,
    pub snapshot: Snapshot,
    pub read_attachment: Rc<dyn Fn() -> Option<Attachment>>,
}

impl Filed {
    pub fn whole(&self) -> Snapshot {
        let mut snapshot = self.snapshot.clone();
        snapshot.attachment = snapshot.attachment.or_else(|| (self.read_attachment)());
        snapshot
    }
}

/// What a tool asks the arcade to do with its documents.
pub enum Filing {
    Keep {
        collection: &'static str,
        snapshot: Snapshot,
        in_place_of: Option<DocumentId>,
    },
    KeepAndOpen(Snapshot),
    Open(DocumentId),
    Delete(DocumentId),
    /// Goes back to the opening screen.
    Close,
}

/// The part of a tool that lists its documents on its opening screen.
pub trait Library {
    /// Learns of every document but the one that is open.
    fn take_stock(&mut self, documents: Vec<Filed>, today: Date);

    /// A document may be opened from the shelf, before any stock is taken.
    fn learn_date(&mut self, _today: Date) {}

    /// The address of the page, in a browser.
    fn learn_address(&mut self, _address: Option<&str>) {}

    /// Takes an event on the opening screen.
    fn handle(&mut self, event: Event, effects: &mut Effects);

    fn field(&mut self) -> Option<(Target, &mut TextField)>;
}
