//! Starting a game again gives up the try that is under way, so the player is asked first.

use super::Arcade;
use super::actions::{InDialog, Shared};
use super::current::CurrentGame;
use super::menu::Menu;
use crate::game::{Importance, Tempo};
use crate::scene::Target;
use crate::store::Save;
use crate::ui::Command;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loss {
    FirstTry(jiff::civil::Date),
    /// A second try at a game that has been seen earns none.
    Stars,
}

impl Arcade {
    /// The unfinished try at the very deal that the card shows. The day's first try comes before any later one.
    pub(super) fn try_under_way(&self) -> Option<&Save> {
        let CurrentGame { about, setup, .. } = self.current.as_ref()?;
        // A plan does not follow from its seed.
        let is_dealt = !about.holds_lists();
        let mut saves = self.earlier_saves();
        saves.retain(|save| {
            let is_same = (save.setup.level, save.setup.seed) == (setup.level, setup.seed);
            let is_practice = about.tempo == Tempo::RealTime
                && save.start != Target::from(Command::Start).to_string()
                && !save.snapshot.is_lasting;
            let has_begun = save.snapshot.worth > Importance::Untouched
                || save.date.is_some()
                || about.counts_first_sight_only();
            is_dealt && is_same && has_begun && !is_practice && !save.snapshot.is_unseen
        });
        let first_try = saves.iter().find(|save| self.profile.is_first_try(save));
        let for_stars = saves.iter().find(|save| !save.is_repeat);
        first_try.or(for_stars).or(saves.first()).copied()
    }

    pub(super) fn loss_by(&self, start: Target) -> Option<Loss> {
        let save = self.try_under_way().filter(|_| start == Command::Start)?;
        let is_at_stake = !save.is_repeat && save.snapshot.worth > Importance::Untouched;
        match save.date.filter(|_| self.profile.is_first_try(save)) {
            Some(day) => Some(Loss::FirstTry(day)),
            None => (is_at_stake && self.current.as_ref()?.is_repeat).then_some(Loss::Stars),
        }
    }

    pub(super) fn begin_or_ask(&mut self, start: Target) {
        match self.loss_by(start) {
            Some(loss) => self.open_menu(Menu::GiveUp(loss)),
            None => self.begin(start),
        }
    }

    pub(super) fn answer_give_up(&mut self, target: Target) {
        let Some(about) = self.current.as_ref().map(|current| current.about) else {
            return;
        };
        self.close_menu();
        if target == InDialog::Confirm {
            self.begin(Command::Start.into());
        } else if target == Shared::Continue {
            self.continue_latest(about);
        }
    }
}
