//! What only a page needs: a browser may erase its storage, and Exit closes nothing.

use super::Arcade;
use super::deal::Phase;
use super::menu::PlayerList;
use crate::game::{About, Export, FileKind};
use crate::store::{Moment, PlayerId};

/// From a Monday's result to a Sunday's.
const SIX_DAYS: u64 = 6 * 24 * 60 * 60 * 1_000_000;
/// A history lists this many results with their times, so more count as a week's, whenever they were played.
const MANY_RESULTS: u32 = 20;

/// Work that it would hurt to lose.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Stake {
    Plans,
    Results,
}

impl Arcade {
    pub fn player_id(&self) -> PlayerId {
        self.players.current.id
    }

    pub fn has_notice(&self) -> bool {
        self.notice.is_some()
    }

    /// Whether a message now would interrupt nothing.
    pub fn is_at_rest(&self) -> bool {
        let is_planning = self.deal.as_ref().is_some_and(|deal| plans(deal.about));
        self.deal
            .as_ref()
            .is_none_or(|deal| deal.phase() == Phase::Ready || deal.has_ended())
            || is_planning
    }

    pub fn stake(&self) -> Option<Stake> {
        if self.has_plans() {
            return Some(Stake::Plans);
        }
        let histories = || {
            self.shelf
                .abouts()
                .map(|about| self.profile.history(about.name))
        };
        let week_ago = Moment(self.now.0.saturating_sub(SIX_DAYS)).to_rfc3339();
        let mut records =
            histories().flat_map(|history| history.recent.iter().chain(&history.recent_modes));
        let are_many = histories().any(|history| history.finished > MANY_RESULTS);
        (are_many || records.any(|record| record.time <= week_ago)).then_some(Stake::Results)
    }

    fn has_plans(&self) -> bool {
        let planners = self.shelf.abouts().filter(|about| plans(about));
        planners
            .flat_map(|about| self.profile.saves(about.name))
            .any(|save| save.snapshot.is_lasting)
    }

    /// Exports all that the player has. With a plan in it, it is named so that nobody hands it in.
    pub fn keep_a_copy(&mut self) {
        self.save_now();
        let everything = PlayerList {
            with_plans: true,
            with_photos: true,
            ..PlayerList::default()
        };
        match self.packed_player(everything) {
            Ok(export) if self.has_plans() => self.export(Export {
                name: format!("private-{}", export.name),
                warning: Some(
                    "It holds your seating plans, so keep it to yourself. Import it under Players."
                        .to_owned(),
                ),
                ..export
            }),
            Ok(export) => self.export(Export {
                warning: Some("To bring it back, import it under Players.".to_owned()),
                ..export
            }),
            Err(problem) => self.announce(problem),
        }
    }

    /// After Exit, goes back to the card of the game that was left, with nothing forgotten.
    pub fn come_back(&mut self) {
        self.redeal(|setup| setup);
        self.farewell = None;
        self.let_go();
        self.settle();
    }
}

fn plans(about: &About) -> bool {
    about.files.contains(&FileKind::Roster)
}
