//! What the arcade does when a target is pressed.

use super::Arcade;
use super::deal::{Deal, Life, Phase, Waiting};
use super::menu::{Menu, SaveList};
use super::targets::{
    BACK, CARRY_ON, CARRY_ON_GAME, COPY_DEAL, COPY_RESULT, EARLIER_GAMES, ENTER_SEED, NEW_DEAL,
    NEXT_LEVEL, NEXT_UP, PICTURE, PLAYERS, POINTS, PROGRESS, QUIT, RESTART, RESUME, TODAY,
};
use crate::game::{About, Level, Setup};
use crate::scene::{Series, Target};
use crate::ui::Event;
use std::mem::discriminant;

impl Arcade {
    pub(super) fn activate(&mut self, target: Target) {
        // A game's field has the focus by default, and the press may bring another one.
        if self.games_field() == self.focus {
            self.focus = None;
        }
        self.audibly(|arcade| arcade.answer_target(target));
    }

    fn answer_target(&mut self, target: Target) {
        self.notice = None;
        self.is_file_asked_for &= target == RESUME;
        match (self.menus.last(), &self.deal) {
            (Some(_), _) if target == RESUME || target == BACK => self.close_menu(),
            (Some(Menu::Settings(_)), _) => self.answer_settings(target),
            (Some(&Menu::Earlier(list)), _) => self.answer_save_list(list, target),
            (Some(Menu::GiveUp(_)), _) => self.answer_give_up(target),
            (Some(Menu::Seed(_)), _) => self.answer_seed(target),
            (Some(&Menu::Players(list)), _) => self.answer_players(list, target),
            (Some(&Menu::Today(day)), _) => self.answer_today(day, target),
            (Some(&Menu::Progress(game)), _) => self.answer_progress(game, target),
            (Some(Menu::Name(..)), _) => self.answer_name(target),
            (Some(Menu::Pause), Some(deal))
                if deal.pause_choice().is_some_and(|(_, own)| own == target) =>
            {
                self.close_menu();
                self.send(Event::Activate(target));
            }
            (Some(Menu::Pause), _) if PICTURE.word_of(target).is_some() => {
                self.answer_choice(target)
            }
            (Some(Menu::Mastery), Some(deal)) => {
                self.shelf.cabinet_mut(deal.about).answer(target);
            }
            (Some(Menu::Pause | Menu::Help | Menu::Mastery), _) => self.answer_shared(target),
            (None, None) => self.answer_shelf(target),
            (None, Some(deal)) if deal.phase() == Phase::Ready => {
                self.answer_opening(deal.about, target)
            }
            // A results screen may offer another kind of game, such as a drill.
            (None, Some(deal))
                if deal.shown_result().is_some() && deal.about.starts.contains(&target) =>
            {
                self.open(deal.about, Some(deal.setup.level));
                self.begin(target);
            }
            (None, Some(_)) => self.answer_shared(target),
        }
    }

    /// The targets that any screen may show. The rest belong to the game.
    fn answer_shared(&mut self, target: Target) {
        let level = self.deal.as_ref().map(|deal| deal.setup.level);

        match target {
            Target::PAUSE => self.open_menu(Menu::Pause),
            Target::HELP => self.open_menu(Menu::Help),
            Target::MASTERY => self.open_menu(Menu::Mastery),
            Target::SETTINGS => self.open_menu(Menu::Settings(None)),
            Target::ALL_GAMES => self.take_up(None),
            Target::OPEN => self.ask_for_file(),
            Target::EXIT | QUIT => self.say_goodbye(),
            Target::NEW_GAME | NEW_DEAL => self.play_on(|arcade, about| arcade.open(about, level)),
            RESTART => self.play_on(|arcade, _| arcade.redeal(|setup| setup)),
            EARLIER_GAMES => self.open_menu(Menu::Earlier(SaveList::default())),
            NEXT_LEVEL => self.open_other_level(),
            COPY_DEAL => self.copy_deal(),
            COPY_RESULT => self
                .deal
                .as_ref()
                .and_then(|deal| deal.date)
                .into_iter()
                .for_each(|day| self.copy_day(day)),
            POINTS => self.deal.iter_mut().for_each(Deal::turn_to_points_or_back),
            TODAY => self.show_today(),
            _ => match Series::PLAY
                .word_of(target)
                .and_then(|name| self.shelf.find(name))
            {
                Some(about) => self.open(about, None),
                None => self.send(Event::Activate(target)),
            },
        }
    }

    fn answer_opening(&mut self, about: &'static About, target: Target) {
        if self.shelf.cabinet_mut(about).answer(target) {
            let focus = self.focus;
            self.redeal(|setup| setup);
            self.focus = focus;
            return;
        }
        match (target, Series::LEVEL.number_of(target), &mut self.deal) {
            _ if about.starts.contains(&target) => {
                self.begin_or_ask(target);
                if target == Target::OPEN {
                    self.ask_for_file();
                }
            }
            (CARRY_ON, ..) => self.carry_on(about),
            (PLAYERS, ..) => self.show_players(),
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
        if target == NEXT_UP {
            self.follow_lead();
        } else if target == PROGRESS {
            self.show_progress();
        } else if target == PLAYERS {
            self.show_players();
        } else if target == Target::START {
            self.open(self.shelf.latest(), None);
            self.begin_or_ask(Target::START);
        } else if target == Target::NEXT_PAGE {
            self.shelf.turn_page();
        } else if let Some(about) = left {
            self.carry_on(about);
        } else if let Some((about, level)) = at_level {
            self.open(about, Some(Level(level as u8)));
        } else {
            self.answer_shared(target);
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
        self.shelf.keep_level();
        self.focus = focus;
    }

    pub(super) fn open_menu(&mut self, menu: Menu) {
        self.focus = None;
        self.notice = None;
        if let Some(deal) = self.deal.as_mut().filter(|_| self.menus.is_empty()) {
            deal.game.interrupt();
            if deal.phase() == Phase::Playing {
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

    pub(super) fn close_menu(&mut self) {
        self.menus.pop();
        self.focus = None;
        self.notice = None;
        self.pointer.let_go();
    }
}
