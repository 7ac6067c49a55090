//! Starting a deal again gives up the try that is under way, so the player is asked first.

use super::Arcade;
use super::deal::Deal;
use super::menu::Menu;
use super::targets::{CANCEL, CARRY_ON, CONFIRM};
use crate::game::{Tempo, Worth};
use crate::scene::Target;
use crate::store::Save;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loss {
    FirstTry(jiff::civil::Date),
    /// A second try at a deal that has been seen earns none.
    Stars,
}

impl Arcade {
    /// The unfinished try at the very deal that the card shows. The day's first try comes before any later one.
    pub(super) fn try_under_way(&self) -> Option<&Save> {
        let Deal { about, setup, .. } = self.deal.as_ref()?;
        // A plan does not follow from its seed.
        let is_dealt = about.unscored.is_none() || about.files.is_empty();
        let mut saves = self.earlier_saves();
        saves.retain(|save| {
            let is_same = (save.setup.level, save.setup.seed) == (setup.level, setup.seed);
            let is_practice = about.tempo == Tempo::RealTime
                && save.start != Target::START.to_string()
                && !save.snapshot.is_lasting;
            let has_begun = save.snapshot.worth > Worth::Untouched
                || save.date.is_some()
                || about.counts_first_sight_only();
            is_dealt && is_same && has_begun && !is_practice && !save.snapshot.is_unseen
        });
        let first_try = saves.iter().find(|save| self.profile.is_first_try(save));
        let for_stars = saves.iter().find(|save| !save.is_repeat);
        first_try.or(for_stars).or(saves.first()).copied()
    }

    pub(super) fn loss_by(&self, start: Target) -> Option<Loss> {
        let save = self.try_under_way().filter(|_| start == Target::START)?;
        let is_at_stake = !save.is_repeat && save.snapshot.worth > Worth::Untouched;
        match save.date.filter(|_| self.profile.is_first_try(save)) {
            Some(day) => Some(Loss::FirstTry(day)),
            None => (is_at_stake && self.deal.as_ref()?.is_repeat).then_some(Loss::Stars),
        }
    }

    pub(super) fn begin_or_ask(&mut self, start: Target) {
        match self.loss_by(start) {
            Some(loss) => self.open_menu(Menu::GiveUp(loss)),
            None => self.begin(start),
        }
    }

    pub(super) fn answer_give_up(&mut self, target: Target) {
        let Some(about) = self.deal.as_ref().map(|deal| deal.about) else {
            return;
        };
        if [CONFIRM, CANCEL, CARRY_ON].contains(&target) {
            self.close_menu();
        }
        match target {
            CONFIRM => self.begin(Target::START),
            CARRY_ON => self.carry_on(about),
            _ => {}
        }
    }
}
