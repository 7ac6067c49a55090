//! The player's own files, on their way to the game on screen.

use super::deal::Phase;
use super::menu::Menu;
use super::{Arcade, Errand};
use crate::game::FileKind;
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::scene::{Sound, Target};
use crate::store::archive;
use crate::ui::{Answer, Event};

impl Arcade {
    pub(super) fn ask_for_file(&mut self) {
        if let Some(deal) = &self.deal {
            self.errands.push(Errand::ChooseFile(deal.about.files));
            self.is_file_asked_for = true;
        }
    }

    fn is_choosing_player(&self) -> bool {
        self.menus
            .iter()
            .any(|menu| matches!(menu, Menu::Players(_)))
    }

    /// What the screen takes a dropped file for, and the most bytes that it reads of one.
    pub fn file_wanted(&self, name: &str) -> Result<(FileKind, u64), String> {
        let deal = self.deal.as_ref().filter(|_| !self.is_choosing_player());
        let kinds = deal.map_or(&[][..], |deal| deal.about.files);
        let suited = kinds.iter().find(|kind| kind.suits(name));
        match (suited.or(kinds.first()), deal) {
        (Some(&kind), Some(deal)) => Ok((kind, self.shelf.cabinet(deal.about).file_limit())),
        (_, None) if self.is_file_asked_for || FileKind::Archive.suits(name) => Ok((FileKind::Archive, archive::LARGEST)),
        _ => Err("Drop a picture on Graphic Puzzle, a staff list on Studio Seating, or a player’s zip on the shelf.".to_owned()),
    }
    }

    /// The host's reply to an export: what became of the files, or why there are none.
    pub fn exported(&mut self, saved: Result<String, String>) {
        let (answer, notice) = match saved {
            Ok(report) => (Answer::Exported, report),
            Err(cause) => (Answer::ExportFailed, format!("Nothing was saved. {cause}")),
        };
        self.deliver(Event::Answer(answer));
        self.settle();
        self.announce(notice);
    }

    /// Gives a file to the game on screen. Unless it asked for one, it then begins again.
    pub fn load(&mut self, file: &UserFile, kind: FileKind) -> Result<(), String> {
        let hints = Hints::on(self.today);
        let is_asked_for = std::mem::take(&mut self.is_file_asked_for);
        let is_for_a_game = !self.is_choosing_player();
        let Some(deal) = self.deal.as_mut().filter(|_| is_for_a_game) else {
            return self.import_player(file);
        };
        let is_playing = deal.phase() == Phase::Playing;
        if let Some(received) = (is_asked_for && is_playing)
            .then(|| deal.game.receive(file, kind, &hints))
            .flatten()
        {
            received?;
            // The dialog took the focus, which paused the game.
            self.menus.clear();
            self.play(Sound::Deal);
            self.save_now();
        } else {
            let cabinet = self.shelf.cabinet_mut(deal.about);
            let loaded = cabinet.load(file, kind, &hints);
            if loaded.is_err() && cabinet.has_question() && !is_asked_for {
                if !is_playing {
                    self.menus.clear();
                    self.begin(Target::OPEN);
                }
                self.is_file_asked_for = true;
                return self.load(file, kind);
            }
            loaded?;
            self.redeal(|setup| setup);
        }
        self.notice = None;
        self.settle();
        Ok(())
    }

    pub(super) fn takes_lists(&self) -> bool {
        self.uncovered_deal()
            .is_some_and(|deal| deal.about.files.contains(&FileKind::Roster))
    }

    /// A recording gets stand-ins for the private cells of a pasted list.
    #[cfg(not(target_family = "wasm"))]
    pub fn recordable(&mut self, input: &crate::ui::Input) -> crate::ui::Input {
        use crate::planning::stand_ins::masked;
        use crate::ui::Input::Type;
        match input {
            Type(text) if self.takes_as_list(text) => Type(masked(text)),
            _ => input.clone(),
        }
    }

    fn takes_as_list(&mut self, text: &str) -> bool {
        let has_lines = text.trim().contains(['\n', '\r']);
        (has_lines || text.contains(", ") && self.games_field().is_none()) && self.takes_lists()
    }

    /// Opens text of several lines as a list. Returns whether it was meant as one.
    pub(super) fn paste_list(&mut self, text: &str) -> bool {
        if !self.takes_as_list(text) {
            return false;
        }
        if self.phase() == Phase::Ready {
            self.begin(Target::OPEN);
        }
        self.is_file_asked_for = true;
        let file = UserFile {
            name: "Pasted list".to_owned(),
            bytes: text.into(),
        };
        if let Err(problem) = self.load(&file, FileKind::Roster) {
            self.announce(problem);
        }
        true
    }
}
