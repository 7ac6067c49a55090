//! The day's games: opening one, counting its first try, and putting a day into words.

use super::actions::InToday;
use super::menu::Menu;
use super::{Arcade, Shelf};
use crate::game::daily::{self, FirstTry};
use crate::game::{About, Daily, Game, Level, Pace, Setup};
use crate::random::Seed;
use crate::scene::Target;
use crate::store::{Profile, Save};
use crate::ui::Command;
use crate::words::{dates, msg};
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
    pub game: &'a dyn Game,
    pub level: Level,
    pub standing: Standing<'a>,
}

impl Entry<'_> {
    pub fn is_tried(&self) -> bool {
        matches!(self.standing, Standing::Tried(_))
    }
}

pub fn daily_of(game: &dyn Game) -> Option<Daily> {
    game.scores()?.daily()
}

pub fn entries<'a>(shelf: &'a Shelf, profile: &'a Profile, day: Date) -> Vec<Entry<'a>> {
    let entry = |game: &'a dyn Game| {
        let level = daily_of(game)?.level(day);
        let name = game.about().name;
        let begun = profile
            .saves(name)
            .into_iter()
            .filter(|save| save.date == Some(day))
            .max_by_key(|save| profile.is_first_try(save));
        let standing = match profile.history(name).days.get(&day) {
            Some(&first_try) => Standing::Tried(first_try),
            None => begun.map_or(Standing::Unplayed, Standing::Begun),
        };
        Some(Entry {
            game,
            level,
            standing,
        })
    };
    shelf.games().filter_map(entry).collect()
}

/// A line for each game that has been tried, with nothing of its game. `None` if none has.
pub fn shared_text(entries: &[Entry], day: Date) -> Option<String> {
    let line = |entry: &Entry| {
        let Standing::Tried(FirstTry { score, stars, pace }) = entry.standing else {
            return None;
        };
        let stars = "★".repeat(stars.into()) + &"☆".repeat(3_usize.saturating_sub(stars.into()));
        let game = &entry.game.about().title;
        let line = match score {
            None => msg!("arcade-shared-given-up", game, stars),
            Some(score) if pace == Pace::Relaxed => {
                msg!("arcade-shared-relaxed", game, score, stars)
            }
            Some(score) => msg!("arcade-shared-score", game, score, stars),
        };
        Some(format!("\n{line}"))
    };
    let lines: String = entries.iter().filter_map(line).collect();
    (!lines.is_empty()).then(|| format!("Glyphcade, {}{lines}", dates::in_full(day)))
}

fn deal_of(game: &dyn Game, day: Date) -> Option<(Seed, Level)> {
    let daily = daily_of(game)?;
    let level = daily.level(day);
    Some((
        game.scores()?.seed_of_the_day(&daily.seeds(day), level),
        level,
    ))
}

/// The level at which this seed is a day's game, if it is one.
pub fn level_of(game: &dyn Game, seed: Seed) -> Option<Level> {
    let (days_seed, level) = deal_of(game, daily::day_of(seed)?)?;
    (days_seed == seed).then_some(level)
}

impl Arcade {
    /// The day whose game this is, however the player came by it: a friend's today may be tomorrow here.
    pub(super) fn date_of(&self, about: &About, setup: Setup) -> Option<Date> {
        let level = level_of(self.shelf.game(about), setup.seed)?;
        let latest = self.today.saturating_add(1.day());
        daily::day_of(setup.seed).filter(|&day| level == setup.level && day <= latest)
    }

    pub(super) fn day_on_screen(&self) -> Date {
        self.current
            .as_ref()
            .and_then(|current| current.date)
            .unwrap_or(self.today)
    }

    /// From a day's results it goes back to that day.
    pub(super) fn show_today(&mut self) {
        let day = self.day_on_screen();
        self.take_up(None);
        self.open_menu(Menu::Today(day.min(self.today)));
    }

    pub(super) fn answer_today(&mut self, day: Date, target: Target) {
        let chosen = match (target.action(), target.action()) {
            (Some(Command::PreviousPage), _) => day.saturating_sub(1.month()).last_of_month(),
            (Some(Command::NextPage), _) => day.saturating_add(1.month()),
            (_, Some(InToday::Day(number))) => day.with().day(number as i8).build().unwrap_or(day),
            (_, Some(InToday::Play(name))) => {
                return self.open_day(self.shelf.find(name).unwrap_or(self.shelf.latest()), day);
            }
            _ => return self.copy_day(day),
        };
        self.change_menu(Menu::Today(chosen.min(self.today)));
    }

    /// A first try that is under way is carried on.
    pub(super) fn open_day(&mut self, about: &'static About, day: Date) {
        let entries = entries(&self.shelf, &self.profile, day);
        let entry = entries
            .iter()
            .find(|entry| entry.game.about().name == about.name);
        if let Some(Standing::Begun(save)) = entry.map(|entry| entry.standing) {
            return self.bring_back(about, save.id);
        }
        if let Some((seed, level)) = deal_of(self.shelf.game(about), day) {
            self.open_as_asked(about, seed, level);
        }
    }

    pub(super) fn shared_text(&self, day: Date) -> Option<String> {
        shared_text(&entries(&self.shelf, &self.profile, day), day)
    }

    pub(super) fn copy_day(&mut self, day: Date) {
        match self.shared_text(day) {
            Some(text) => {
                self.copy(text);
                self.announce(msg!("arcade-copied-day"));
            }
            None => self.announce(msg!("arcade-nothing-to-copy")),
        }
    }
}
