//! The day's deals: opening one, counting its first try, and putting a day into words.

use super::menu::Menu;
use super::targets::{COPY_RESULT, DAY, TODAYS_DEAL};
use super::{Arcade, Shelf};
use crate::game::daily::{self, FirstTry};
use crate::game::{About, Cabinet, Level, Pace, Setup};
use crate::random::Seed;
use crate::scene::Target;
use crate::store::{Profile, Save};
use jiff::ToSpan;
use jiff::civil::Date;

/// Where a player stands with one game's deal of a day.
#[derive(Clone, Copy)]
pub enum Standing<'a> {
    Unplayed,
    Begun(&'a Save),
    Tried(FirstTry),
}

pub struct Entry<'a> {
    pub cabinet: &'a dyn Cabinet,
    pub level: Level,
    pub standing: Standing<'a>,
}

pub fn entries<'a>(shelf: &'a Shelf, profile: &'a Profile, day: Date) -> Vec<Entry<'a>> {
    let entry = |cabinet: &'a dyn Cabinet| {
        let level = cabinet.rota()?.level(day);
        let game = cabinet.about().name;
        let begun = profile
            .saves(game)
            .into_iter()
            .filter(|save| save.date == Some(day))
            .max_by_key(|save| profile.is_first_try(save));
        let standing = match profile.history(game).days.get(&day) {
            Some(&first_try) => Standing::Tried(first_try),
            None => begun.map_or(Standing::Unplayed, Standing::Begun),
        };
        Some(Entry {
            cabinet,
            level,
            standing,
        })
    };
    shelf.cabinets().filter_map(entry).collect()
}

/// A line for each game that has been tried, with nothing of its deal. `None` if none has.
pub fn shared_text(entries: &[Entry], day: Date) -> Option<String> {
    let line = |entry: &Entry| {
        let Standing::Tried(FirstTry { score, stars, pace }) = entry.standing else {
            return None;
        };
        let stars = "★".repeat(stars.into()) + &"☆".repeat(3_usize.saturating_sub(stars.into()));
        let score = score.map_or("given up".to_owned(), |score| score.to_string());
        let pace = if pace == Pace::Relaxed {
            " (relaxed)"
        } else {
            ""
        };
        Some(format!(
            "\n{stars} {} {score}{pace}",
            entry.cabinet.about().title
        ))
    };
    let lines: String = entries.iter().filter_map(line).collect();
    (!lines.is_empty()).then(|| format!("Glyphcade, {}{lines}", day.strftime("%A %-d %B %Y")))
}

fn deal_of(cabinet: &dyn Cabinet, day: Date) -> Option<(Seed, Level)> {
    let rota = cabinet.rota()?;
    let level = rota.level(day);
    Some((cabinet.seed_of_the_day(&rota.seeds(day), level), level))
}

/// The level at which this seed is a day's deal, if it is one.
pub fn level_of(cabinet: &dyn Cabinet, seed: Seed) -> Option<Level> {
    let (days_seed, level) = deal_of(cabinet, daily::day_of(seed)?)?;
    (days_seed == seed).then_some(level)
}

impl Arcade {
    /// The day whose deal this is, however the player came by it: a friend's today may be tomorrow here.
    pub(super) fn date_of(&self, about: &About, setup: Setup) -> Option<Date> {
        let level = level_of(self.shelf.cabinet(about), setup.seed)?;
        let latest = self.today.saturating_add(1.day());
        daily::day_of(setup.seed).filter(|&day| level == setup.level && day <= latest)
    }

    /// From a day's results it goes back to that day.
    pub(super) fn show_today(&mut self) {
        let day = self
            .deal
            .as_ref()
            .and_then(|deal| deal.date)
            .unwrap_or(self.today);
        self.take_up(None);
        self.open_menu(Menu::Today(day.min(self.today)));
    }

    pub(super) fn answer_today(&mut self, day: Date, target: Target) {
        let chosen = match (target, DAY.number_of(target)) {
            (Target::PREVIOUS_PAGE, _) => day.saturating_sub(1.month()).last_of_month(),
            (Target::NEXT_PAGE, _) => day.saturating_add(1.month()),
            (_, Some(number)) => day.with().day(number as i8).build().unwrap_or(day),
            _ => day,
        };
        self.menus.pop();
        self.menus.push(Menu::Today(chosen.min(self.today)));
        if target == COPY_RESULT {
            self.copy_day(day);
        } else if let Some(about) = TODAYS_DEAL
            .word_of(target)
            .and_then(|name| self.shelf.find(name))
        {
            self.open_day(about, day);
        }
    }

    /// A first try that is under way is carried on.
    pub(super) fn open_day(&mut self, about: &'static About, day: Date) {
        let entries = entries(&self.shelf, &self.profile, day);
        let entry = entries
            .iter()
            .find(|entry| entry.cabinet.about().name == about.name);
        if let Some(Standing::Begun(save)) = entry.map(|entry| entry.standing) {
            return self.bring_back(about, save.id);
        }
        if let Some((seed, level)) = deal_of(self.shelf.cabinet(about), day) {
            self.deal_as_asked(about, seed, level);
        }
    }

    pub(super) fn shared_text(&self, day: Date) -> Option<String> {
        shared_text(&entries(&self.shelf, &self.profile, day), day)
    }

    pub(super) fn copy_day(&mut self, day: Date) {
        match self.shared_text(day) {
            Some(text) => {
                self.copy(text);
                self.announce(
                    "Copied: your stars and scores, with nothing that gives a deal away."
                        .to_owned(),
                );
            }
            None => self.announce("Play one of this day’s deals first.".to_owned()),
        }
    }
}
