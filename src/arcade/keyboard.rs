//! Keys: the focus that all screens share, and the controls of games that steer.

use super::{Arcade, Menu};
use crate::stage::{Control, Direction, Event, FRAME, Held, Key, Point, Target};

impl Arcade {
    pub(super) fn key_down(&mut self, key: Key) {
        if self.held_keys.contains(&key) {
            return;
        }
        self.held_keys.push(key);
        // Building the Scene drops a focus whose target has gone.
        self.scene();
        if let Some(Menu::Settings(Some(control))) = self.menus.last().copied() {
            return self.finish_binding(control, key);
        }
        let control = self.profile.settings().control(key);
        let steering = self.menus.is_empty() && self.table.as_ref().is_some_and(|table| table.game.steering());
        match (key, control) {
            (Key::Escape, _) if self.menus.is_empty() => self.open_menu(Menu::Pause),
            (Key::Escape, _) => self.close_menu(),
            (Key::F1, _) if self.menus.last() == Some(&Menu::Help) => self.close_menu(),
            (Key::F1, _) => self.open_menu(Menu::Help),
            (Key::Tab, _) => self.cycle_focus(1),
            (Key::BackTab, _) => self.cycle_focus(-1),
            (_, Some(control @ Control::Move(_))) if steering => {
                self.focus = None;
                self.send(Event::Control(control));
            }
            (_, Some(Control::Move(direction))) => self.move_focus(direction),
            (Key::Enter | Key::Space, _) | (_, Some(Control::Action)) => match self.focus {
                Some(target) => self.activate(target),
                None if steering && key == Key::Space && control.is_none() => {}
                None if steering => self.send(Event::Control(Control::Action)),
                None => self.press_default(key),
            },
            (Key::Char(character), _) => self.send(Event::Shortcut(character)),
            (Key::Arrow(_), None) => {}
        }
    }

    fn press_default(&mut self, key: Key) {
        // A player still tapping the action key as a run ends must not skip its results.
        let is_stray = key != Key::Enter
            && self.menus.is_empty()
            && self.table.as_ref().is_some_and(|table| table.finish.is_some());
        if let Some(target) = self.scene().default_target.filter(|_| !is_stray) {
            self.activate(target);
        }
    }

    fn cycle_focus(&mut self, step: isize) {
        let order: Vec<Target> = self.scene().targets().into_iter().map(|(target, _)| target).collect();
        self.focus = match order.iter().position(|&target| Some(target) == self.focus) {
            Some(place) => Some(order[(place as isize + step).rem_euclid(order.len() as isize) as usize]),
            None if step > 0 => self.scene().default_target.or(order.first().copied()),
            None => order.last().copied(),
        };
    }

    fn move_focus(&mut self, direction: Direction) {
        let (targets, default) = (self.scene().targets(), self.scene().default_target);
        let centres = targets.iter().map(|&(target, area)| (target, area.centre()));
        self.focus = match centres.clone().find(|&(target, _)| Some(target) == self.focus) {
            Some((_, from)) => direction.nearest(from, centres).or(self.focus),
            None => {
                default.or(centres.min_by_key(|(_, centre)| centre.distance(FRAME.centre())).map(|(target, _)| target))
            }
        };
    }

    pub(super) fn held_directions(&self) -> Held {
        let is_held = |direction: &Direction| {
            self.held_keys.iter().any(|&key| self.profile.settings().control(key) == Some(Control::Move(*direction)))
        };
        Held(Direction::ALL.into_iter().filter(is_held).fold(Point::default(), |sum, direction| sum + direction.step()))
    }

    fn finish_binding(&mut self, control: Control, key: Key) {
        if key == Key::Escape || self.profile.settings().clone().bind(control, key) {
            self.change_settings(|settings| _ = settings.bind(control, key));
            self.notice = None;
            self.await_key(None);
        } else {
            self.announce(format!(
                "{key} has a job of its own. Press a letter, a digit or Space, or Escape to cancel."
            ));
        }
    }
}
