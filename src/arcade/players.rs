//! What the screens of the players do. They open from the shelf, so no game is in hand.

use super::menu::{Menu, Naming, PlayerList};
use super::targets::{
    ADD_PLAYER, CANCEL, CONFIRM, EXPORT_PLAYER, IMPORT_PLAYER, NAME_FIELD, PLAYER, REMOVE_PLAYER,
    RENAME_PLAYER, RESET_PLAYER,
};
use super::{Arcade, Errand};
use crate::plain::safe::quoted;
use crate::progress::{Erasure, LONGEST_NAME, PlayerId, Players};
use crate::stage::field::TextField;
use crate::stage::{Export, FileKind, Request, Target, UserFile};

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
        self.open_menu(Menu::Players(PlayerList {
            page: place.unwrap_or(0) / PlayerList::PER_PAGE,
            asked: None,
        }));
    }

    pub(super) fn answer_players(&mut self, list: PlayerList, target: Target) {
        let pages = PlayerList::pages(self.players.all.len());
        let asked = match target {
            RESET_PLAYER => Some(Erasure::Progress),
            REMOVE_PLAYER => Some(Erasure::Everything),
            _ => None,
        };
        let next = PlayerList {
            page: target.turned(list.page, pages),
            asked,
        };
        let mut outcome = Ok(());
        if let Some(Menu::Players(shown)) = self.menus.last_mut() {
            *shown = next;
        }
        let now = self.now;
        let numbered = PLAYER
            .number_of(target)
            .and_then(|number| self.players.all.get(number.checked_sub(1)?));
        match (target, list.asked, numbered.cloned()) {
            (_, _, Some(player)) => {
                outcome = self.change_player(|players| players.choose(player, now))
            }
            (CONFIRM, Some(erasure), _) => outcome = self.erase_player(erasure),
            (RESET_PLAYER | REMOVE_PLAYER, ..) => self.focus = self.focus.and(Some(CANCEL)),
            (ADD_PLAYER, ..) => self.ask_for_name(Naming::Newcomer, String::new()),
            (RENAME_PLAYER, ..) => {
                self.ask_for_name(Naming::Current, self.players.current.name.clone())
            }
            (EXPORT_PLAYER, ..) => outcome = self.export_player(),
            (IMPORT_PLAYER, ..) => {
                self.errands.push(Errand::ChooseFile(&[FileKind::Archive]));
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
        change: impl FnOnce(&mut Players) -> Result<(), String>,
    ) -> Result<(), String> {
        // A save that is still on its way must not arrive after its folder has been emptied.
        let _ = self.profile.confirm_saves();
        let before = self.players.current.id;
        let outcome = change(&mut self.players);
        if outcome.is_ok() || self.players.current.id != before {
            if self.players.current.id != before {
                self.shelf.forget_player();
            }
            self.profile = self.players.profile();
            self.refresh_saves();
            let focus = self.focus;
            self.show_players();
            self.focus = focus;
        }
        outcome
    }

    fn erase_player(&mut self, erasure: Erasure) -> Result<(), String> {
        let name = quoted(&self.players.current.name);
        self.change_player(|players| players.erase(erasure))?;
        self.announce(match erasure {
            Erasure::Progress => format!("The results and games of {name} have been erased."),
            Erasure::Everything => format!("{name} has been removed."),
        });
        Ok(())
    }

    fn ask_for_name(&mut self, naming: Naming, name: String) {
        self.open_menu(Menu::Name(naming, TextField::new(name, LONGEST_NAME)));
        self.focus = Some(NAME_FIELD);
    }

    fn fresh_id(&mut self) -> PlayerId {
        PlayerId(self.chance.bits().max(1))
    }

    pub(super) fn answer_name(&mut self, target: Target) {
        let (CONFIRM, Some(Menu::Name(naming, field))) = (target, self.menus.last().cloned())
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
            self.announce(problem);
        }
    }

    fn export_player(&mut self) -> Result<(), String> {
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
        let export = Export {
            name: words.join("-"),
            files: vec![("zip", self.players.export()?)],
            ..Export::default()
        };
        self.errands.push(Errand::Request(Request::Export(export)));
        Ok(())
    }

    pub(super) fn import_player(&mut self, file: &UserFile) -> Result<(), String> {
        let id = self.fresh_id();
        let now = self.now;
        let imported = self.change_player(|players| players.import(id, &file.bytes, now));
        imported.map_err(|cause| format!("{}: {cause}", file.name))?;
        self.announce(format!(
            "{} has been imported, and is playing now.",
            quoted(&self.players.current.name)
        ));
        self.collect_notices();
        Ok(())
    }
}
