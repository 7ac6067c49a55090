//! The screens that cover a game and stop its clock.

use super::giving_up::Loss;
use crate::store::{Erasure, SaveId};
use crate::ui::Control;
use crate::ui::field::TextField;

#[derive(Clone, PartialEq, Eq)]
pub enum Menu {
    Pause,
    Help,
    Mastery,
    /// With the control that is waiting for its new key.
    Settings(Option<Control>),
    Earlier(SaveList),
    GiveUp(Loss),
    Seed(TextField),
    /// With the day that is chosen in its calendar.
    Today(jiff::civil::Date),
    /// Of the game with this name.
    Progress(&'static str),
    Players(PlayerList),
    Name(Naming, TextField),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Newcomer,
    Current,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asked {
    Erase(Erasure),
    Merge,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct PlayerList {
    pub page: usize,
    /// What the player is being asked to confirm.
    pub asked: Option<Asked>,
    /// What an export holds beside results, settings and games. Both are off whenever the screen opens.
    pub with_plans: bool,
    pub with_photos: bool,
}

impl PlayerList {
    pub const PER_PAGE: usize = 14;

    pub fn pages(players: usize) -> usize {
        players.div_ceil(Self::PER_PAGE).max(1)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct SaveList {
    pub page: usize,
    /// A save that matters, whose Discard has been pressed once.
    pub doomed: Option<SaveId>,
}

impl SaveList {
    pub const PER_PAGE: usize = 5;

    pub fn pages(saves: usize) -> usize {
        saves.div_ceil(Self::PER_PAGE).max(1)
    }
}
