//! What only a page needs: a browser may erase its storage, and Exit closes nothing.

use super::Arcade;
use super::current::Phase;
use super::menu::PlayerList;
use crate::game::Export;
use crate::store::{Moment, PlayerId};
use crate::words::msg;

/// From a Monday's result to a Sunday's.
const SIX_DAYS: u64 = 6 * 24 * 60 * 60 * 1_000_000;
/// A history lists this many results with their times, so more count as a week's, whenever they were played.
const MANY_RESULTS: u32 = 20;

/// Work that it would hurt to lose.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum AtRisk {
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
        let is_planning = self
            .current
            .as_ref()
            .is_some_and(|current| current.about.holds_lists());
        self.current
            .as_ref()
            .is_none_or(|current| current.phase() == Phase::Ready || current.has_ended())
            || is_planning
    }

    pub fn at_risk(&self) -> Option<AtRisk> {
        if self.has_plans() {
            return Some(AtRisk::Plans);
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
        (are_many || records.any(|record| record.time <= week_ago)).then_some(AtRisk::Results)
    }

    fn has_plans(&self) -> bool {
        let planners = self.shelf.abouts().filter(|about| about.holds_lists());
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
                warning: Some(msg!("arcade-private-copy")),
                ..export
            }),
            Ok(export) => self.export(Export {
                warning: Some(msg!("arcade-copy-kept")),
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
