//! What can be pressed in a round of pairs, and in the rounds beside it.

use crate::scene::{Target, actions};

actions! {
    pub enum Action {
        Continue = "continue",
        Hint = "hint",
        Study = "study",
        Card(usize) = "card",
    }
}

/// The place of the card behind a target.
pub fn card_at(target: Target) -> Option<usize> {
    match target.action()? {
        Action::Card(place) => Some(place),
        _ => None,
    }
}
