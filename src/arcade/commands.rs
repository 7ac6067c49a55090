//! What the arcade does when a target is pressed.

use super::Arcade;
use super::deal::{Life, Phase, Waiting};
use super::menu::{Menu, SaveList};
use super::targets::{
    BACK, BIND, CARRY_ON, CARRY_ON_GAME, EARLIER_GAMES, ENTER_SEED, MOTION, NEW_DEAL, NEXT_LEVEL,
    NEXT_PAGE, PACE, QUIT, RESET_KEYS, RESTART, RESUME,
};
use crate::progress::Settings;
use crate::stage::keyboard::Bindings;
use crate::stage::{About, Control, Event, Level, Motion, Pace, Series, Setup, Target};
use std::mem::discriminant;

impl Arcade {
    pub(super) fn activate(&mut self, target: Target) {
        self.notice = None;
        match (self.menus.last(), &self.deal) {
            (Some(_), _) if target == RESUME || target == BACK => self.close_menu(),
            (Some(Menu::Settings(_)), _) => self.answer_settings(target),
            (Some(&Menu::Earlier(list)), _) => self.answer_save_list(list, target),
            (Some(Menu::Seed(_)), _) => self.answer_seed(target),
            (Some(Menu::Pause | Menu::Help), _) => self.answer_shared(target),
            (None, None) => self.answer_shelf(target),
            (None, Some(deal)) if deal.phase() == Phase::Ready => {
                self.answer_opening(deal.about, target)
            }
            (None, Some(_)) => self.answer_shared(target),
        }
    }

    /// The targets that any screen may show. The rest belong to the game.
    fn answer_shared(&mut self, target: Target) {
        let level = self.deal.as_ref().map(|deal| deal.setup.level);
        let game = Series::PLAY
            .word_of(target)
            .and_then(|name| self.shelf.find(name));
        match target {
            Target::PAUSE => self.open_menu(Menu::Pause),
            Target::HELP => self.open_menu(Menu::Help),
            Target::SETTINGS => self.open_menu(Menu::Settings(None)),
            Target::ALL_GAMES => self.take_up(None),
            Target::EXIT | QUIT => self.say_goodbye(),
            Target::NEW_GAME | NEW_DEAL => self.play_on(|arcade, about| arcade.open(about, level)),
            RESTART => self.play_on(|arcade, _| arcade.redeal(|setup| setup)),
            EARLIER_GAMES => self.open_menu(Menu::Earlier(SaveList::default())),
            NEXT_LEVEL => self.open_other_level(),
            _ => match game {
                Some(about) => self.open(about, None),
                None => self.send(Event::Activate(target)),
            },
        }
    }

    fn answer_opening(&mut self, about: &'static About, target: Target) {
        match (target, Series::LEVEL.number_of(target), &mut self.deal) {
            _ if about.starts.contains(&target) => self.begin(target),
            (CARRY_ON, ..) => self.carry_on(about),
            (ENTER_SEED, ..) => self.ask_for_seed(),
            (Target::NEW_GAME, _, Some(deal)) => deal.life = Life::Opening(Waiting::Nudged),
            (_, Some(level), _) => self.choose_level(Level(level as u8)),
            _ => self.answer_shared(target),
        }
    }

    fn answer_shelf(&mut self, target: Target) {
        let left = CARRY_ON_GAME
            .word_of(target)
            .and_then(|name| self.shelf.find(name));
        let at_level = self
            .shelf
            .abouts()
            .find_map(|about| Some((about, Series(about.name).number_of(target)?)));
        if target == Target::START {
            self.open(self.shelf.latest(), None);
            self.begin(Target::START);
        } else if target == NEXT_PAGE {
            self.shelf.turn_page();
        } else if let Some(about) = left {
            self.carry_on(about);
        } else if let Some((about, level)) = at_level {
            self.open(about, Some(Level(level as u8)));
        } else {
            self.answer_shared(target);
        }
    }

    fn answer_settings(&mut self, target: Target) {
        self.await_key(
            Control::ALL
                .into_iter()
                .find(|control| target == BIND.word(control.name())),
        );
        match target {
            RESET_KEYS => self.change_settings(|settings| settings.bindings = Bindings::default()),
            PACE => self.change_settings(|settings| {
                settings.pace = match settings.pace {
                    Pace::Normal => Pace::Relaxed,
                    Pace::Relaxed => Pace::Normal,
                };
            }),
            MOTION => self.change_settings(|settings| {
                settings.motion = match settings.motion {
                    Motion::Full => Motion::Reduced,
                    Motion::Reduced => Motion::Full,
                };
            }),
            _ => {}
        }
    }

    fn open_other_level(&mut self) {
        if let Some(deal) = &self.deal {
            let level = deal.other_level(self.profile.history(deal.about.name));
            self.open(deal.about, Some(level));
        }
    }

    fn choose_level(&mut self, level: Level) {
        let focus = self.focus;
        match &self.deal {
            // A game that learns picks its seed for the level, unless the player asked for a seed.
            Some(deal)
                if !self.shelf.is_asked_for(deal.setup.seed) && deal.setup.level != level =>
            {
                self.open(deal.about, Some(level));
            }
            _ => self.redeal(|setup| Setup { level, ..setup }),
        }
        self.focus = focus;
    }

    pub(super) fn open_menu(&mut self, menu: Menu) {
        self.focus = None;
        self.notice = None;
        if let Some(deal) = self.deal.as_mut().filter(|_| self.menus.is_empty()) {
            deal.game.interrupt();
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

    pub(super) fn close_menu(&mut self) {
        self.menus.pop();
        self.focus = None;
        self.notice = None;
        self.pointer.let_go();
    }

    pub(super) fn await_key(&mut self, control: Option<Control>) {
        if let Some(Menu::Settings(waiting)) = self.menus.last_mut() {
            *waiting = control;
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.profile.change_settings(change);
        // A game under way keeps the pace that it was dealt with, so that its result is marked truly.
        if let Some(deal) = &self.deal
            && deal.phase() == Phase::Ready
            && deal.setup.pace != self.profile.settings().pace
        {
            self.deal = Some(self.dealt(deal.about, deal.setup));
        }
    }
}
