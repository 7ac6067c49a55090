//! Which ghost a game is played against, and taking in a friend's.

use super::Arcade;
use super::current::{CurrentGame, Phase};
use super::menu::Menu;
use crate::game::ghost::{Ghost, GhostError, Owner, Rival};
use crate::game::{About, Level, Setup};
use std::cmp::Ordering;

/// A rival, with the code that passes it on.
#[derive(Clone)]
pub struct Rivalry {
    pub rival: Rival,
    pub code: String,
}

impl Arcade {
    /// A friend's ghost comes before the player's own.
    pub(super) fn rivalry_for(&self, about: &About, setup: Setup) -> Option<Rivalry> {
        let own = self
            .profile
            .history(about.name)
            .ghost(about.revision, setup);
        let is_on_this_road = |ghost: &&Ghost| {
            (&*ghost.game, ghost.level, ghost.seed) == (about.name, setup.level, setup.seed)
        };
        let ghost = match self.friends_ghost.as_ref().filter(is_on_this_road) {
            Some(ghost) => ghost.clone(),
            None => Ghost::find_in(&own?.code).ok()?,
        };
        let code = ghost.code();
        let owner = if own.is_some_and(|own| own.code == code) {
            Owner::Player
        } else {
            Owner::Friend
        };
        Some(Rivalry {
            rival: Rival { ghost, owner },
            code,
        })
    }

    /// Opens the game that a ghost was recorded in.
    pub fn open_ghost(&mut self, text: &str) -> Result<(), GhostError> {
        let ghost = Ghost::find_in(text)?;
        let about = self.shelf.find(&ghost.game).ok_or(GhostError::Newer)?;
        match ghost.revision.cmp(&about.revision) {
            Ordering::Less => return Err(GhostError::Older),
            Ordering::Greater => return Err(GhostError::Newer),
            Ordering::Equal if (Level::FIRST..=about.top_level()).contains(&ghost.level) => {}
            Ordering::Equal => return Err(GhostError::Damaged),
        }
        let (seed, level) = (ghost.seed, ghost.level);
        // A page that is loaded again on its results has the player's own last run in its address.
        let is_own = |record: &crate::game::outcome::Record| {
            (record.seed, record.level, record.score) == (seed, level, ghost.score)
        };
        let is_friends = !self.profile.history(about.name).recent.iter().any(is_own);
        self.friends_ghost = is_friends.then_some(ghost);
        self.open_as_chosen(about, Some(seed), Some(level));
        self.settle();
        Ok(())
    }

    /// Returns whether the text holds a ghost, and has arrived where there is nothing to lose by opening it.
    pub(super) fn paste_ghost(&mut self, text: &str) -> bool {
        let is_on_card = self
            .uncovered_game()
            .is_some_and(|current| current.phase() == Phase::Ready && !current.about.has_library());
        let is_asked_for = matches!(self.menus.last(), Some(Menu::Number(_)));
        match (self.is_on_shelf() || is_on_card || is_asked_for).then(|| self.open_ghost(text)) {
            None | Some(Err(GhostError::NoCode)) => return false,
            Some(Err(problem)) => self.announce(problem),
            Some(Ok(())) => self.notice = None,
        }
        true
    }

    /// Goes to the game in which the player set their best score at this level.
    pub(super) fn open_best_ghost(&mut self) {
        let Some(&CurrentGame { about, setup, .. }) = self.current.as_ref() else {
            return;
        };
        if let Some(best) = self
            .profile
            .history(about.name)
            .best_ghost(about.revision, setup)
        {
            self.open_as_asked(about, best.seed, setup.level);
        }
    }
}
