//! What the screens of the players do. They open from the shelf or a card, so no game is in play.

use super::actions::{InDialog, InPlayers};
use super::current::CurrentGame;
use super::error::ArcadeError;
use super::menu::{Asked, Menu, Naming, PlayerList};
use super::{Arcade, Request};
use crate::game::{About, Export, FileKind, Level};
use crate::plain::UserFile;
use crate::plain::safe::quoted;
use crate::random::Seed;
use crate::scene::Target;
use crate::store::{Erasure, ImportedPlayer, LONGEST_NAME, PlayerId, Players, StoreError};
use crate::ui::field::TextField;
use crate::words::{Message, msg};

impl Arcade {
    /// On the page that has the current player.
    pub(super) fn show_players(&mut self) {
        self.players.refresh();
        let place = self
            .players
            .all
            .iter()
            .position(|player| player.id == self.players.current.id);
        self.menus.clear();
        self.open_menu(Menu::Players(PlayerList::default()));
        self.scene = None;
        self.reveal(InPlayers::Choose(place.unwrap_or(0) + 1).into());
    }

    pub(super) fn answer_players(&mut self, list: PlayerList, target: Target) {
        let action = target.action();
        let asked = match action {
            Some(InPlayers::Reset) => Some(Asked::Erase(Erasure::Progress)),
            Some(InPlayers::Remove) => Some(Asked::Erase(Erasure::Everything)),
            _ => None,
        };
        self.change_menu(Menu::Players(PlayerList {
            asked,
            with_plans: list.with_plans ^ (target == InPlayers::WithPlans),
            with_photos: list.with_photos ^ (target == InPlayers::WithPhotos),
        }));
        let (imported, now, mut outcome) = (self.imported.take(), self.now, Ok(()));
        match (action, list.asked, imported) {
            (Some(InPlayers::Choose(number)), ..) => {
                let player = self.players.all[number - 1].clone();
                outcome = self.change_player(|players| players.choose(player, now));
            }
            (_, Some(Asked::Erase(erasure)), _) if target == InDialog::Confirm => {
                outcome = self.erase_player(erasure)
            }
            (Some(InPlayers::Merge | InPlayers::KeepBoth), _, Some(mut imported)) => {
                imported.twin.take_if(|_| target == InPlayers::KeepBoth);
                outcome = self.take_in(&imported);
            }
            (Some(InPlayers::Reset | InPlayers::Remove), ..) => {
                self.focus = self.focus.and(Some(InDialog::Cancel.into()))
            }
            (Some(InPlayers::Add), ..) => self.ask_for_name(Naming::Newcomer, String::new()),
            (Some(InPlayers::Rename), ..) => {
                self.ask_for_name(Naming::Current, self.players.current.name.clone())
            }
            (Some(InPlayers::Export), ..) => {
                outcome = self.packed_player(list).map(|export| self.export(export))
            }
            (Some(InPlayers::Import), ..) => {
                self.requests
                    .push(Request::ChooseFile(&[FileKind::Archive]));
                self.is_file_asked_for = true;
            }
            _ => {}
        }
        if let Err(problem) = outcome {
            self.announce(problem);
        }
    }

    /// Makes a change that may bring another player, or other files, and opens what is then current.
    fn change_player(
        &mut self,
        change: impl FnOnce(&mut Players) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        // A save that is still on its way must not arrive after its folder has been emptied.
        let is_written = self.profile.confirm_saves().is_ok();
        let before = self.players.current.id;
        let outcome = change(&mut self.players);
        if outcome.is_ok() || self.players.current.id != before {
            let card = self.card();
            if self.players.current.id != before {
                self.shelf.forget_player();
            }
            self.homework = None;
            let old = std::mem::replace(&mut self.profile, self.players.profile());
            self.unwritten
                .extend((!is_written).then_some((before, old)));
            self.refresh_saves();
            let focus = self.focus;
            if let Some((about, seed, level)) = card {
                self.open_as_chosen(about, seed, level);
            }
            self.show_players();
            self.focus = focus;
        }
        outcome
    }

    /// The game on the card, with the seed and the level if they were chosen. The rest follows from a player's results.
    fn card(&self) -> Option<(&'static About, Option<Seed>, Option<Level>)> {
        let CurrentGame {
            about, setup, date, ..
        } = *self.current.as_ref()?;
        let seed = Some(setup.seed).filter(|&seed| self.shelf.is_asked_for(seed) || date.is_some());
        let level = Some(setup.level).filter(|_| seed.is_some() || self.shelf.is_level_chosen());
        Some((about, seed, level))
    }

    fn erase_player(&mut self, erasure: Erasure) -> Result<(), StoreError> {
        let name = quoted(&self.players.current.name);
        let (erased, next, now) = (self.players.current.id, self.fresh_id(), self.now);
        self.change_player(|players| players.erase(erasure, next, now))?;
        self.unwritten.retain(|(owner, _)| *owner != erased);
        self.announce(match erasure {
            Erasure::Progress => msg!("arcade-was-reset", name),
            Erasure::Everything => msg!("arcade-was-removed", name),
        });
        Ok(())
    }

    fn ask_for_name(&mut self, naming: Naming, name: String) {
        self.open_menu(Menu::Name(naming, TextField::new(name, LONGEST_NAME)));
    }

    fn fresh_id(&mut self) -> PlayerId {
        PlayerId(self.chance.bits().max(1))
    }

    pub(super) fn answer_name(&mut self, target: Target) {
        let (Some(InDialog::Confirm), Some(Menu::Name(naming, field))) =
            (target.action(), self.menus.last().cloned())
        else {
            return;
        };
        let id = self.fresh_id();
        let now = self.now;
        let outcome = match naming {
            Naming::Newcomer => self.change_player(|players| players.add(id, field.text(), now)),
            Naming::Current => self
                .players
                .rename(field.text())
                .map(|()| self.show_players()),
        };
        if let Err(problem) = outcome {
            self.focus = None;
            self.announce(problem);
        }
    }

    pub(super) fn export(&mut self, export: Export) {
        self.requests.push(Request::Export(Box::new(export)));
    }

    pub(super) fn packed_player(&mut self, list: PlayerList) -> Result<Export, StoreError> {
        // What could not be saved has been reported, and the rest is still worth having.
        let _ = self.profile.confirm_saves();
        let words = self
            .players
            .current
            .name
            .split(|character: char| !character.is_alphanumeric());
        let words: Vec<&str> = ["glyphcade"]
            .into_iter()
            .chain(words)
            .filter(|word| !word.is_empty())
            .collect();
        let (mut lacks_plans, mut lacks_photos) = (false, false);
        let zip = self.players.export(|game, has_file| {
            let about = self.shelf.find(game);
            let is_plan = about.is_some_and(About::holds_lists);
            let is_personal =
                has_file || about.is_some_and(|about| about.files.contains(&FileKind::Text));
            let (is_wanted, is_lacking) = if is_plan {
                (list.with_plans, &mut lacks_plans)
            } else {
                (list.with_photos || !is_personal, &mut lacks_photos)
            };
            *is_lacking |= !is_wanted;
            is_wanted
        })?;
        let plans = lacks_plans.then(|| msg!("arcade-plans-left-out"));
        let photos = lacks_photos.then(|| msg!("arcade-photos-left-out"));
        Ok(Export {
            name: words.join("-"),
            files: vec![("zip", zip)],
            is_private: true,
            warning: Message::sentences(plans.into_iter().chain(photos)),
            ..Export::default()
        })
    }

    pub(super) fn import_player(&mut self, file: &UserFile) -> Result<(), ArcadeError> {
        let _ = self.profile.confirm_saves();
        let id = self.fresh_id();
        let named = |cause| ArcadeError::InArchive {
            name: file.name.clone(),
            cause,
        };
        let imported = self.players.unpack(id, &file.bytes).map_err(named)?;
        if imported.twin.is_none() || imported.is_twin_blank {
            return self.take_in(&imported).map_err(named);
        }
        self.show_players();
        if let Some(Menu::Players(list)) = self.menus.last_mut() {
            list.asked = Some(Asked::Merge);
        }
        self.imported = Some(imported);
        self.settle();
        Ok(())
    }

    fn take_in(&mut self, imported: &ImportedPlayer) -> Result<(), StoreError> {
        let (now, mut added) = (self.now, None);
        self.change_player(|players| match imported.twin.clone() {
            Some(twin) => players
                .merge(imported, twin, now)
                .map(|count| added = Some(count)),
            None => players.import(imported, now),
        })?;
        let name = quoted(&self.players.current.name);
        self.announce(match added.filter(|_| !imported.is_twin_blank) {
            Some(count) => msg!("arcade-was-merged", count, name),
            None => msg!("arcade-was-imported", name),
        });
        self.collect_notices();
        Ok(())
    }
}
