//! The screens that cover a game and stop its clock.

use crate::progress::SaveId;
use crate::stage::Control;
use crate::stage::field::TextField;

#[derive(Clone, PartialEq, Eq)]
pub enum Menu {
    Pause,
    Help,
    Mastery,
    /// With the control that is waiting for its new key.
    Settings(Option<Control>),
    Earlier(SaveList),
    Seed(TextField),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct SaveList {
    pub page: usize,
    /// Unsaved work whose Discard has been pressed once.
    pub doomed: Option<SaveId>,
}

impl SaveList {
    pub const PER_PAGE: usize = 5;

    pub fn pages(saves: usize) -> usize {
        saves.div_ceil(Self::PER_PAGE).max(1)
    }
}
