//! What the arcade does when one of its own targets is pressed, or a game asks for something.

use super::screens::{BACK, BIND, MOTION, NEW_DEAL, NEXT_LEVEL, PACE, QUIT, RESET_KEYS, RESTART, RESUME};
use super::{Arcade, Errand, Menu, Table};
use crate::progress::{CONTROLS, Settings};
use crate::stage::game::{FileKind, Motion};
use crate::stage::{About, Control, Event, Level, Pace, Phase, Request, Series, Setup, Target, UserFile};

impl Arcade {
    pub(super) fn activate(&mut self, target: Target) {
        self.notice = None;
        if !self.menus.is_empty() {
            return self.answer_menu(target);
        }
        let is_claimed = self.table.as_ref().is_some_and(|table| table.game.claims(target));
        if is_claimed || !self.answer_shared(target) {
            match self.table {
                Some(_) => self.send(Event::Activate(target)),
                None => self.answer_shelf(target),
            }
        }
    }

    /// Hands an event to the game, unless a menu covers it.
    pub(super) fn send(&mut self, event: Event) {
        if let Some(table) = self.table.as_mut().filter(|_| self.menus.is_empty()) {
            let was_ready = table.game.phase() == Phase::Ready;
            let request = table.game.handle(event);
            // Otherwise the focus would be left on a Start that no longer does anything.
            if was_ready && table.game.phase() != Phase::Ready {
                self.focus = None;
            }
            self.grant(request);
        }
    }

    pub(super) fn grant(&mut self, request: Option<Request>) {
        match request {
            Some(Request::Finish(outcome)) => self.save_result(outcome),
            Some(Request::Export(export)) => self.errands.push(Errand::Export(export)),
            None => {}
        }
    }

    /// Returns whether the target was one of those that any screen may show.
    fn answer_shared(&mut self, target: Target) -> bool {
        let level = self.table.as_ref().map_or(Level::FIRST, |table| table.setup.level);
        match target {
            Target::PAUSE => self.open_menu(Menu::Pause),
            Target::HELP => self.open_menu(Menu::Help),
            Target::SETTINGS => self.open_menu(Menu::Settings(None)),
            Target::ALL_GAMES => self.set_table(None),
            Target::EXIT | QUIT => self.say_goodbye(),
            Target::NEW_GAME | NEW_DEAL => self.play_on(|arcade, about| arcade.open(about, Some(level))),
            RESTART => self.play_on(|arcade, _| arcade.redeal(|setup| setup)),
            NEXT_LEVEL => {
                let Some(table) = &self.table else { return false };
                self.open(table.about, Some(table.other_level(self.profile.history(table.about.name))));
            }
            _ => match (
                Series::LEVEL.number_of(target),
                Series::PLAY.word_of(target).and_then(|name| self.shelf.find(name)),
            ) {
                (Some(level), _) => self.choose_level(Level(level as u8)),
                (_, Some(about)) => self.open(about, None),
                (None, None) => return false,
            },
        }
        true
    }

    fn answer_menu(&mut self, target: Target) {
        if matches!(self.menus.last(), Some(Menu::Settings(_))) {
            let rebound = CONTROLS.iter().find(|(_, name)| target == BIND.word(name));
            self.await_key(rebound.map(|&(control, _)| control));
        }
        match target {
            RESUME | BACK => self.close_menu(),
            RESET_KEYS => self.change_settings(Settings::reset_keys),
            PACE => self.change_settings(|settings| {
                settings.pace = if settings.pace == Pace::Normal { Pace::Relaxed } else { Pace::Normal };
            }),
            MOTION => self.change_settings(|settings| {
                settings.motion = if settings.motion == Motion::Full { Motion::Reduced } else { Motion::Full };
            }),
            _ => _ = self.answer_shared(target),
        }
    }

    fn answer_shelf(&mut self, target: Target) {
        if target == Target::START {
            self.open(self.shelf.latest(), None);
            return self.send(Event::Activate(Target::START));
        }
        let mut games = self.shelf.cabinets().map(|cabinet| cabinet.about());
        let choice = games.find_map(|about| Some((about, Series(about.name).number_of(target)?)));
        drop(games);
        if let Some((about, level)) = choice {
            self.open(about, Some(Level(level as u8)));
        }
    }

    /// Deals a game's next seed and waits at its opening card.
    pub(super) fn open(&mut self, about: &'static About, level: Option<Level>) {
        let history = self.profile.history(about.name);
        let level = level.unwrap_or_else(|| self.shelf.usual_level(about, history));
        let setup = self.shelf.next_setup(about, level, self.profile.settings().pace, history);
        let table = self.deal(about, setup);
        self.set_table(Some(table));
    }

    fn deal(&mut self, about: &'static About, setup: Setup) -> Table {
        let setup = Setup { pace: self.profile.settings().pace, ..setup };
        Table { about, setup, game: self.shelf.cabinet(about).deal(setup), finish: None }
    }

    fn redeal(&mut self, change: impl FnOnce(Setup) -> Setup) {
        if let Some(&Table { about, setup, .. }) = self.table.as_ref() {
            let table = self.deal(about, change(setup));
            self.set_table(Some(table));
        }
    }

    fn choose_level(&mut self, level: Level) {
        let focus = self.focus;
        match &self.table {
            // A game that learns picks its seed for the level, unless the player asked for a seed.
            Some(table) if !self.shelf.is_pinned() && table.setup.level != level => self.open(table.about, Some(level)),
            _ => self.redeal(|setup| Setup { level, ..setup }),
        }
        self.focus = focus;
    }

    /// Replaces the deal and, if the old one had been started, starts the new one in the same way.
    fn play_on(&mut self, replace: impl FnOnce(&mut Self, &'static About)) {
        let Some(table) = &self.table else { return };
        let start = (table.game.phase() != Phase::Ready).then(|| table.game.start_target());
        replace(self, table.about);
        if let Some(start) = start {
            self.send(Event::Activate(start));
        }
    }

    fn set_table(&mut self, table: Option<Table>) {
        (self.table, self.focus, self.scene) = (table, None, None);
        self.menus.clear();
        self.pointer.let_go();
    }

    pub(super) fn open_menu(&mut self, menu: Menu) {
        if let Some(table) = self.table.as_mut().filter(|_| self.menus.is_empty()) {
            table.game.interrupt();
        }
        // The key that opened the menu stays held, or its repeats would close it again.
        let opener = self.held_keys.last().copied().filter(|&key| self.profile.settings().control(key).is_none());
        self.let_go();
        self.held_keys.extend(opener);
        self.menus.retain(|&open| open != menu);
        self.menus.push(menu);
        (self.focus, self.notice) = (None, None);
    }

    pub(super) fn close_menu(&mut self) {
        self.menus.pop();
        (self.focus, self.notice) = (None, None);
        self.pointer.let_go();
    }

    pub(super) fn await_key(&mut self, control: Option<Control>) {
        if let Some(Menu::Settings(waiting)) = self.menus.last_mut() {
            *waiting = control;
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.profile.change_settings(change);
        self.collect_notices();
        // A game under way keeps the pace that it was dealt with, so that its result is marked truly.
        if let Some(table) = &self.table
            && table.game.phase() == Phase::Ready
            && table.setup.pace != self.profile.settings().pace
        {
            self.table = Some(self.deal(table.about, table.setup));
        }
    }

    /// The most bytes of a file that the game on screen reads, or `None` if it reads none.
    pub fn file_limit(&mut self) -> Option<u64> {
        let about = self.table.as_ref()?.about;
        self.shelf.cabinet(about).file_limit()
    }

    /// Gives a dropped file to the game on screen, which then begins again with it.
    pub fn load(&mut self, file: &UserFile, kind: FileKind) -> Result<(), String> {
        if let Some(table) = &self.table {
            self.shelf.cabinet(table.about).load(file, kind)?;
        }
        self.notice = None;
        self.redeal(|setup| setup);
        Ok(())
    }
}
