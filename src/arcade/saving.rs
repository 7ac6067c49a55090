//! Saves the game in play, and brings back earlier ones.

use super::Arcade;
use super::deal::{Deal, Life};
use super::menu::{Menu, SaveList};
use super::targets::{BRING_BACK, DISCARD};
use crate::game::{About, Attachment, Level, Tempo, Unreadable};
use crate::scene::{SECOND, Target};
use crate::store::{Refusal, Save, SaveId};

/// The most play that a crash can cost.
const MOST_UNSAVED_TICKS: i32 = 3 * SECOND;

impl Arcade {
    pub(super) fn save_if_due(&mut self) {
        let Some(Deal {
            about,
            game,
            life: Life::Playing(play),
            ..
        }) = &self.deal
        else {
            return;
        };
        let has_moved = play.has_unsaved_move && about.tempo == Tempo::TurnBased;
        // No more ticks will come to bring the next save round.
        let has_stopped =
            about.tempo == Tempo::RealTime && play.unsaved_ticks > 0 && !game.animating();
        if has_moved || has_stopped || play.unsaved_ticks >= MOST_UNSAVED_TICKS {
            self.save_now();
        }
    }

    pub(super) fn save_now(&mut self) {
        self.save_in_place_of(None);
    }

    fn save_in_place_of(&mut self, mut replaced: Option<SaveId>) {
        let Some(Deal {
            about,
            setup,
            game,
            life: Life::Playing(play),
            date,
            is_repeat,
        }) = &mut self.deal
        else {
            return;
        };
        play.unsaved_ticks = 0;
        play.has_unsaved_move = false;
        let snapshot = game.save();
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
            play: Some(play.id),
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
        if self.deal.as_ref().and_then(Deal::save_id).is_none() {
            return;
        }
        self.save_now();
        let notice = match self.profile.confirm_saves() {
            Ok(()) => "Saved. Carry on will bring this game back.".to_owned(),
            Err(cause) => format!("This game could not be saved. {cause}"),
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
        newer
            .into_iter()
            .for_each(|id| self.profile.refuse_save(id, Refusal::Newer));
    }

    /// The saves of the game on screen, newest first, without that of the deal in hand.
    pub(super) fn earlier_saves(&self) -> Vec<&Save> {
        let mut saves = self.profile.saves(self.game_name());
        let in_hand = self.deal.as_ref().and_then(Deal::save_id);
        saves.retain(|save| Some(save.id) != in_hand);
        saves
    }

    pub(super) fn carry_on(&mut self, about: &'static About) {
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
            return self.announce("That game has been carried on in another window.".to_owned());
        };
        let Ok(deal) = self.restored(about, &save) else {
            return self.profile.refuse_save(id, Refusal::Damaged);
        };
        self.shelf.note_deal(about, save.setup.seed);
        self.take_up(Some(deal));
        self.focus = save.focus.and_then(|name| self.scene().target_named(&name));
        self.save_in_place_of(Some(id));
        if about.tempo == Tempo::RealTime {
            self.open_menu(Menu::Pause);
        }
    }

    fn restored(&mut self, about: &'static About, save: &Save) -> Result<Deal, Unreadable> {
        Unreadable::unless((Level::FIRST..=about.top_level()).contains(&save.setup.level))?;
        let start = about
            .starts
            .iter()
            .find(|start| start.to_string() == save.start)
            .ok_or(Unreadable)?;
        let snapshot = self.profile.whole_snapshot(save).ok_or(Unreadable)?;
        let game = self
            .shelf
            .cabinet_mut(about)
            .restore(save.setup, &snapshot)?;
        Ok(Deal {
            about,
            setup: save.setup,
            game,
            life: self.new_play(*start, Some(save.play())),
            is_repeat: save.is_repeat,
            date: save.date,
        })
    }

    pub(super) fn answer_save_list(&mut self, list: SaveList, target: Target) {
        let Some(about) = self.deal.as_ref().map(|deal| deal.about) else {
            return;
        };
        let saves = self.earlier_saves();
        let numbered = |number: Option<usize>| saves.get(number?.checked_sub(1)?).copied();
        let pages = SaveList::pages(saves.len());
        let mut next = SaveList {
            doomed: None,
            ..list
        };
        if let Some(save) = numbered(BRING_BACK.number_of(target)) {
            return self.bring_back(about, save.id);
        } else if let Some(save) = numbered(DISCARD.number_of(target)) {
            if self.profile.matters(save) && list.doomed != Some(save.id) {
                next.doomed = Some(save.id);
            } else {
                next.page = list.page.min(SaveList::pages(saves.len() - 1) - 1);
                let id = save.id;
                if let Some(day) = save.date.filter(|_| self.profile.is_first_try(save)) {
                    self.forfeit_first_try(about, day);
                }
                self.keep_misses(about);
                self.profile.drop_save(id);
            }
        } else {
            next.page = target.turned(list.page, pages);
        }
        if let Some(Menu::Earlier(list)) = self.menus.last_mut() {
            *list = next;
        }
    }
}
