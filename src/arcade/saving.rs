//! Saves the game in play, and brings back earlier ones.

use super::Arcade;
use super::actions::InSavedGames;
use super::current::{CurrentGame, Life};
use super::menu::Menu;
use crate::game::{About, Attachment, Importance, Level, Tempo, Unreadable};
use crate::scene::{SECOND, Target};
use crate::store::{Refusal, Save, SaveId};
use crate::words::msg;

/// The most play that a crash can cost.
const MOST_UNSAVED_TICKS: i32 = 3 * SECOND;

impl Arcade {
    pub(super) fn save_if_due(&mut self) {
        let Some(CurrentGame {
            about,
            screen,
            life: Life::Playing(play),
            ..
        }) = &self.current
        else {
            return;
        };
        let has_moved = play.has_unsaved_move && about.tempo == Tempo::TurnBased;
        // No more ticks will come to bring the next save round.
        let has_stopped = about.tempo == Tempo::RealTime
            && play.unsaved_ticks > 0
            && !screen.status().is_animating;
        if has_moved || has_stopped || play.unsaved_ticks >= MOST_UNSAVED_TICKS {
            self.save_now();
        }
    }

    pub(super) fn save_now(&mut self) {
        self.save_in_place_of(None);
    }

    fn save_in_place_of(&mut self, mut replaced: Option<SaveId>) {
        let Some(CurrentGame {
            about,
            setup,
            screen,
            life: Life::Playing(play),
            date,
            is_repeat,
            task,
            ..
        }) = &mut self.current
        else {
            return;
        };
        play.unsaved_ticks = 0;
        play.has_unsaved_move = false;
        if task.is_some() {
            return self.keep_task();
        }
        let snapshot = screen.save();
        if snapshot.worth == Importance::Throwaway {
            if let Some(id) = replaced {
                self.profile.drop_save(id);
            }
            return;
        }
        let attachment_checksum = snapshot.attachment.as_ref().map(Attachment::checksum);
        // A save's attachment is written once, so a new one makes a new save.
        let saves = self.profile.saves(about.name);
        if saves
            .iter()
            .any(|save| save.id == play.save_id && save.attachment_checksum != attachment_checksum)
        {
            replaced = Some(std::mem::replace(
                &mut play.save_id,
                SaveId(self.chance.bits()),
            ));
        }
        let save = Save {
            id: play.save_id,
            play: play.id,
            game: about.name.to_owned(),
            revision: about.revision,
            time: self.now,
            setup: *setup,
            start: play.start.to_string(),
            focus: self.focus.map(|target| target.to_string()),
            is_repeat: *is_repeat,
            date: *date,
            finished_before: self.profile.history(about.name).finished,
            attachment_checksum,
            snapshot,
        };
        self.profile.keep_save(save, replaced);
    }

    /// Ctrl+S in a game that exports nothing. It saves itself anyway, but the player wants to know.
    pub(super) fn save_and_say_so(&mut self) {
        let Some(current) = self
            .current
            .as_ref()
            .filter(|current| current.save_id().is_some())
        else {
            return;
        };
        if current.screen.save().worth == Importance::Throwaway {
            return self.announce(msg!("arcade-practice-not-saved"));
        }
        self.save_now();
        let notice = match self.profile.confirm_saves() {
            Ok(()) => msg!("arcade-saved"),
            Err(cause) => msg!("arcade-not-saved", cause),
        };
        self.announce(notice);
    }

    pub(super) fn refresh_saves(&mut self) {
        self.profile.refresh_saves();
        let newer: Vec<SaveId> = self
            .shelf
            .abouts()
            .flat_map(|about| {
                self.profile
                    .saves(about.name)
                    .into_iter()
                    .filter(|save| save.revision > about.revision)
            })
            .map(|save| save.id)
            .collect();
        for id in newer {
            self.profile.refuse_save(id, Refusal::Newer);
        }
    }

    /// The saves of the game on screen, newest first, without that of the current game.
    pub(super) fn earlier_saves(&self) -> Vec<&Save> {
        let mut saves = self.profile.saves(self.game_name());
        let in_hand = self.current.as_ref().and_then(CurrentGame::save_id);
        saves.retain(|save| Some(save.id) != in_hand);
        saves
    }

    pub(super) fn continue_latest(&mut self, about: &'static About) {
        let latest = self.profile.saves(about.name).first().copied();
        if let Some(id) = self.try_under_way().or(latest).map(|save| save.id) {
            self.bring_back(about, id);
        }
    }

    pub(super) fn bring_back(&mut self, about: &'static About, id: SaveId) {
        // Another copy of the program may have played on, or finished the game, since it was listed.
        self.refresh_saves();
        let Some(save) = self
            .profile
            .saves(about.name)
            .into_iter()
            .find(|save| save.id == id)
            .cloned()
        else {
            return self.announce(msg!("arcade-continued-elsewhere"));
        };
        let Ok(current) = self.restored(about, &save) else {
            return self.profile.refuse_save(id, Refusal::Damaged);
        };
        self.shelf.note_game(about, save.setup.seed);
        self.take_up(Some(current));
        self.focus = save.focus.and_then(|name| self.scene().target_named(&name));
        self.save_in_place_of(Some(id));
        if about.tempo == Tempo::RealTime {
            self.open_menu(Menu::Pause);
        }
    }

    fn restored(&mut self, about: &'static About, save: &Save) -> Result<CurrentGame, Unreadable> {
        Unreadable::unless((Level::FIRST..=about.top_level()).contains(&save.setup.level))?;
        let start = about
            .starts
            .iter()
            .find(|start| start.to_string() == save.start)
            .ok_or(Unreadable)?;
        let snapshot = self.profile.whole_snapshot(save).ok_or(Unreadable)?;
        let game = self.shelf.game_mut(about);
        if let Some(library) = game.library() {
            library.learn_date(self.today);
        }
        let screen = game.restore(save.setup, &snapshot)?;
        Ok(CurrentGame {
            about,
            setup: save.setup,
            screen,
            life: self.new_play(*start, Some(save.play)),
            is_repeat: save.is_repeat,
            date: save.date,
            task: None,
            rivalry: None,
        })
    }

    /// `doomed` is the save whose Delete was the last thing pressed.
    pub(super) fn answer_saved_games(&mut self, doomed: Option<SaveId>, target: Target) {
        let (Some(current), Some(action)) = (&self.current, target.action()) else {
            return;
        };
        let (InSavedGames::Continue(number) | InSavedGames::Delete(number)) = action;
        let (about, save) = (current.about, self.earlier_saves()[number - 1]);
        let (id, first_try) = (
            save.id,
            save.date.filter(|_| self.profile.is_first_try(save)),
        );
        if action == InSavedGames::Continue(number) {
            self.bring_back(about, id);
        } else if self.profile.matters(save) && doomed != Some(id) {
            self.change_menu(Menu::SavedGames(Some(id)));
        } else {
            if let Some(day) = first_try {
                self.forfeit_first_try(about, day);
            }
            self.keep_misses(about);
            self.profile.drop_save(id);
            self.change_menu(Menu::SavedGames(None));
        }
    }
}
