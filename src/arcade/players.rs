//! What the screens of the players do. They open from the shelf or a card, so no game is in play.

use super::deal::Deal;
use super::menu::{Asked, Menu, Naming, PlayerList};
use super::targets::{
    ADD_PLAYER, CANCEL, CONFIRM, EXPORT_PLAYER, IMPORT_PLAYER, KEEP_BOTH, MERGE, NAME_FIELD,
    PLAYER, REMOVE_PLAYER, RENAME_PLAYER, RESET_PLAYER, WITH_PHOTOS, WITH_PLANS,
};
use super::{Arcade, Errand};
use crate::game::{About, Export, FileKind, Level, Request};
use crate::plain::UserFile;
use crate::plain::safe::quoted;
use crate::random::Seed;
use crate::scene::Target;
use crate::scene::text::counted;
use crate::store::{Arrival, Erasure, LONGEST_NAME, PlayerId, Players};
use crate::ui::field::TextField;
use std::collections::BTreeSet;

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
            ..PlayerList::default()
        }));
    }

    pub(super) fn answer_players(&mut self, list: PlayerList, target: Target) {
        let pages = PlayerList::pages(self.players.all.len());
        let asked = match target {
            RESET_PLAYER => Some(Asked::Erase(Erasure::Progress)),
            REMOVE_PLAYER => Some(Asked::Erase(Erasure::Everything)),
            _ => None,
        };
        let next = PlayerList {
            page: target.turned(list.page, pages),
            asked,
            with_plans: list.with_plans ^ (target == WITH_PLANS),
            with_photos: list.with_photos ^ (target == WITH_PHOTOS),
        };
        let arrival = self.arrival.take();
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
            (CONFIRM, Some(Asked::Erase(erasure)), _) => outcome = self.erase_player(erasure),
            (MERGE | KEEP_BOTH, ..) => {
                if let Some(mut arrival) = arrival {
                    arrival.twin.take_if(|_| target == KEEP_BOTH);
                    outcome = self.take_in(&arrival);
                }
            }
            (RESET_PLAYER | REMOVE_PLAYER, ..) => self.focus = self.focus.and(Some(CANCEL)),
            (ADD_PLAYER, ..) => self.ask_for_name(Naming::Newcomer, String::new()),
            (RENAME_PLAYER, ..) => {
                self.ask_for_name(Naming::Current, self.players.current.name.clone())
            }
            (EXPORT_PLAYER, ..) => {
                outcome = self.packed_player(list).map(|export| self.export(export))
            }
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
        let is_written = self.profile.confirm_saves().is_ok();
        let before = self.players.current.id;
        let outcome = change(&mut self.players);
        if outcome.is_ok() || self.players.current.id != before {
            let card = self.card();
            if self.players.current.id != before {
                self.shelf.forget_player();
            }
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
        let Deal {
            about, setup, date, ..
        } = *self.deal.as_ref()?;
        let seed = Some(setup.seed).filter(|&seed| self.shelf.is_asked_for(seed) || date.is_some());
        let level = Some(setup.level).filter(|_| seed.is_some() || self.shelf.is_level_chosen());
        Some((about, seed, level))
    }

    fn erase_player(&mut self, erasure: Erasure) -> Result<(), String> {
        let name = quoted(&self.players.current.name);
        let (erased, next, now) = (self.players.current.id, self.fresh_id(), self.now);
        self.change_player(|players| players.erase(erasure, next, now))?;
        self.unwritten.retain(|(owner, _)| *owner != erased);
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

    pub(super) fn export(&mut self, export: Export) {
        self.errands.push(Errand::Request(Request::from(export)));
    }

    pub(super) fn packed_player(&mut self, list: PlayerList) -> Result<Export, String> {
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
        let mut left_out = BTreeSet::new();
        let zip = self.players.export(|game, has_file| {
            let kinds = self.shelf.find(game).map_or(&[][..], |about| about.files);
            let (is_wanted, what) = if kinds.contains(&FileKind::Roster) {
                (list.with_plans, "seating plans")
            } else {
                (list.with_photos || !has_file, "puzzles with photos")
            };
            left_out.extend((!is_wanted).then_some(what));
            is_wanted
        })?;
        let left_out = Vec::from_iter(left_out).join(" and ");
        Ok(Export {
            name: words.join("-"),
            files: vec![("zip", zip)],
            warning: (!left_out.is_empty())
                .then(|| format!("Your {left_out} were left out, because they were not ticked.")),
            ..Export::default()
        })
    }

    pub(super) fn import_player(&mut self, file: &UserFile) -> Result<(), String> {
        let _ = self.profile.confirm_saves();
        let id = self.fresh_id();
        let named = |cause: String| format!("{}: {cause}", file.name);
        let arrival = self.players.unpack(id, &file.bytes).map_err(named)?;
        if arrival.twin.is_none() || arrival.is_twin_blank {
            return self.take_in(&arrival).map_err(named);
        }
        self.show_players();
        if let Some(Menu::Players(list)) = self.menus.last_mut() {
            list.asked = Some(Asked::Merge);
        }
        self.arrival = Some(arrival);
        self.settle();
        Ok(())
    }

    fn take_in(&mut self, arrival: &Arrival) -> Result<(), String> {
        let (now, mut added) = (self.now, None);
        self.change_player(|players| match arrival.twin.clone() {
            Some(twin) => players
                .merge(arrival, twin, now)
                .map(|count| added = Some(count)),
            None => players.import(arrival, now),
        })?;
        let name = quoted(&self.players.current.name);
        self.announce(match added.filter(|_| !arrival.is_twin_blank) {
            Some(count) => format!(
                "{name} has been merged, with {}, and is playing now.",
                counted(count, "new result")
            ),
            None => format!("{name} has been imported, and is playing now."),
        });
        self.collect_notices();
        Ok(())
    }
}
