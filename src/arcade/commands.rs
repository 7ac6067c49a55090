//! What the arcade does when a target is pressed.

use super::Arcade;
use super::actions::{InSettings, OnShelf, Shared};
use super::current::{Life, Phase};
use super::menu::Menu;
use crate::game::card::Waiting;
use crate::game::{About, Level, Setup};
use crate::scene::Target;
use crate::scene::target::Suffix;
use crate::ui::{Command, Event};
use std::mem::discriminant;

impl Arcade {
    pub(super) fn activate(&mut self, target: Target) {
        let (field, focus) = (self.field_target(), self.focus);
        self.audibly(|arcade| arcade.answer_target(target));
        // A field that has just come into view takes the focus, so that typing is never taken for shortcuts.
        // A saved game brings its own focus.
        if self.focus == focus && self.field_target().is_some_and(|new| Some(new) != field) {
            self.focus = None;
        }
    }

    fn answer_target(&mut self, target: Target) {
        self.notice = None;
        if self.scroll_by(|scrolls, scene| scrolls.press(scene, target)) {
            return;
        }
        self.is_file_asked_for &= target == Shared::Resume;
        match (self.menus.last(), &self.current) {
            (Some(_), _) if target == Shared::Resume || target == Shared::Back => self.close_menu(),
            (Some(Menu::Settings(_)), _) => self.answer_settings(target),
            (Some(&Menu::SavedGames(doomed)), _) => self.answer_saved_games(doomed, target),
            (Some(Menu::GiveUp(_)), _) => self.answer_give_up(target),
            (Some(Menu::Number(_)), _) => self.answer_number(target),
            (Some(&Menu::Players(list)), _) => self.answer_players(list, target),
            (Some(&Menu::Today(day)), _) => self.answer_today(day, target),
            (Some(&Menu::Progress(game)), _) => self.answer_progress(game, target),
            (Some(Menu::Name(..)), _) => self.answer_name(target),
            (Some(Menu::HomeworkList(..)), _) => self.answer_homework_list(target),
            (Some(Menu::Pupil { .. }), _) => self.answer_pupil(target),
            (Some(Menu::Pause), Some(current))
                if current.pause_choice().is_some_and(|(_, own)| own == target) =>
            {
                self.close_menu();
                self.send(Event::Activate(target));
            }
            (Some(Menu::Pause), _) if matches!(target.action(), Some(InSettings::Picture(_))) => {
                self.answer_settings(target)
            }
            (Some(Menu::Collection), Some(current)) => {
                _ = self.shelf.game_mut(current.about).press(target)
            }
            (
                Some(
                    Menu::Pause
                    | Menu::Help
                    | Menu::Collection
                    | Menu::Glossary
                    | Menu::Tasks
                    | Menu::HandIn,
                ),
                _,
            ) => self.answer_shared(target),
            (None, None) => self.answer_shelf(target),
            (None, Some(current)) if current.phase() == Phase::Ready => {
                self.answer_card(current.about, target)
            }
            // A results screen may offer another kind of game, such as a drill.
            (None, Some(current))
                if current.shown_result().is_some() && current.about.starts.contains(&target) =>
            {
                self.open(current.about, Some(current.setup.level));
                self.begin(target);
            }
            (None, Some(_)) => self.answer_shared(target),
        }
    }

    /// The targets that any screen may show. The rest belong to the game.
    fn answer_shared(&mut self, target: Target) {
        if let Some(action) = target
            .action()
            .filter(|_| self.homework_on_screen().is_some())
        {
            return self.answer_homework(action);
        }
        let level = self.current.as_ref().map(|current| current.setup.level);
        match (target.action(), target.action()) {
            (Some(Command::Pause), _) => self.open_menu(Menu::Pause),
            (Some(Command::Help), _) => self.open_menu(Menu::Help),
            (Some(Command::Collection), _) => self.open_menu(Menu::Collection),
            (Some(Command::Glossary), _) => self.open_menu(Menu::Glossary),
            (Some(Command::Settings), _) => self.open_menu(Menu::Settings(None)),
            (Some(Command::AllGames), _) => self.take_up(None),
            (Some(Command::Open), _) => self.ask_for_file(),
            (Some(Command::Play(name)), _) => {
                if let Some(about) = self.shelf.find(name) {
                    self.open(about, None)
                }
            }
            (Some(Command::Exit), _) | (_, Some(Shared::Quit)) => self.say_goodbye(),
            (Some(Command::NewGame), _) | (_, Some(Shared::NewGame)) => {
                self.play_on(|arcade, about| arcade.open(about, level))
            }
            (_, Some(Shared::Restart)) => self.play_on(|arcade, _| arcade.redeal(|setup| setup)),
            (_, Some(Shared::SavedGames)) => self.open_menu(Menu::SavedGames(None)),
            (_, Some(Shared::NextLevel)) => self.open_other_level(),
            (_, Some(Shared::Players)) => self.show_players(),
            (_, Some(Shared::CopyGame | Shared::CopyGhost)) => self.copy_game(),
            (_, Some(Shared::CopyResult)) => self.copy_day(self.day_on_screen()),
            (_, Some(Shared::Points)) => {
                if let Some(current) = &mut self.current {
                    current.turn_to_points_or_back()
                }
            }
            (_, Some(Shared::Today)) => self.show_today(),
            _ => self.send(Event::Activate(target)),
        }
    }

    fn answer_card(&mut self, about: &'static About, target: Target) {
        if self.shelf.game_mut(about).press(target) {
            let focus = self.focus;
            self.redeal(|setup| setup);
            self.focus = focus;
            return;
        }
        match (target.action(), target.action(), &mut self.current) {
            _ if about.starts.contains(&target) => {
                self.begin_or_ask(target);
                if target == Command::Open {
                    self.ask_for_file();
                }
            }
            (Some(Shared::Continue), ..) => {
                if let Some(id) = self
                    .try_under_way()
                    .or(self.latest_on_card())
                    .map(|save| save.id)
                {
                    self.bring_back(about, id);
                }
            }
            (Some(Shared::Race), ..) => self.begin_or_ask(Command::Start.into()),
            (Some(Shared::BestGhost), ..) => self.open_best_ghost(),
            (Some(Shared::EnterNumber | Shared::PasteGhost), ..) => self.ask_for_number(),
            (_, Some(Command::NewGame), Some(current)) if current.task.is_none() => {
                current.life = Life::Opening(Waiting::Nudged)
            }
            (_, Some(Command::Level(level)), _) => self.choose_level(Level(level as u8)),
            _ => self.answer_shared(target),
        }
    }

    fn answer_shelf(&mut self, target: Target) {
        match (target.action(), self.shelf.find(target.stem), target.suffix) {
            (Some(OnShelf::NextUp), ..) => self.take_next_step(),
            (Some(OnShelf::Homework), ..) => self.show_homework_list(),
            (Some(OnShelf::Progress), ..) => self.show_progress(),
            (Some(OnShelf::Continue(name)), ..) => {
                if let Some(about) = self.shelf.find(name) {
                    self.continue_latest(about)
                }
            }
            (_, Some(about), Suffix::Number(level)) => self.open(about, Some(Level(level as u8))),
            _ if target == Command::Start => {
                self.open(self.shelf.latest(), None);
                self.begin_or_ask(target);
            }
            _ => self.answer_shared(target),
        }
    }

    fn open_other_level(&mut self) {
        if let Some(current) = &self.current {
            let level = current.other_level(self.profile.history(current.about.name));
            self.open(current.about, Some(level));
        }
    }

    fn choose_level(&mut self, level: Level) {
        let focus = self.focus;
        match &self.current {
            // A game that learns picks its seed for the level, unless the player asked for a seed.
            Some(current)
                if !self.shelf.is_asked_for(current.setup.seed) && current.setup.level != level =>
            {
                self.open(current.about, Some(level))
            }
            _ => self.redeal(|setup| Setup { level, ..setup }),
        }
        self.shelf.keep_level();
        self.focus = focus;
    }

    pub(super) fn open_menu(&mut self, menu: Menu) {
        self.focus = None;
        self.notice = None;
        if self.menus.is_empty() {
            self.send(Event::Pause);
            if self.phase() == Phase::Playing {
                self.hush();
            }
            self.save_now();
        }
        // The key that opened the menu stays held, or its repeats would close it again.
        let bindings = &self.profile.settings().bindings;
        let opener = self
            .held_keys
            .last()
            .copied()
            .filter(|held| bindings.control(held.key).is_none());
        self.let_go();
        self.held_keys.extend(opener);
        self.menus
            .retain(|open| discriminant(open) != discriminant(&menu));
        self.menus.push(menu);
    }

    /// Changes what the open menu shows.
    pub(super) fn change_menu(&mut self, menu: Menu) {
        self.menus.pop();
        self.menus.push(menu);
    }

    pub(super) fn close_menu(&mut self) {
        self.menus.pop();
        self.focus = None;
        self.notice = None;
        self.pointer.let_go();
    }
}
