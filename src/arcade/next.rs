//! What to play next: the shelf's lead, and the suggestions on the Progress screen.

use super::menu::Menu;
use super::targets::{PROGRESS_OF, SUGGESTION};
use super::today::{self, Standing};
use super::{Arcade, Shelf};
use crate::game::review::{Review, Suggestion};
use crate::game::{About, Cabinet, History, Level, Worth};
use crate::scene::Target;
use crate::store::{Profile, Save};
use jiff::civil::Date;

#[derive(Clone, Copy)]
pub enum Lead<'a> {
    CarryOn(&'a Save),
    FirstGame,
    Today(Level),
    NextLevel(Level),
    Again(Level),
}

/// An unfinished game comes first, then the day's deals, and then the game that was played last.
pub fn lead<'a>(shelf: &'a Shelf, profile: &'a Profile, today: Date) -> (&'static About, Lead<'a>) {
    let scored = || shelf.abouts().filter(|about| about.unscored.is_none());
    let saves = scored().flat_map(|about| {
        profile
            .saves(about.name)
            .into_iter()
            .map(move |save| (about, save))
    });
    let last_result = |about: &About| profile.history(about.name).recent.last();
    // A game that was left for one that has since been finished is not what the player wants next.
    let is_wanted = |(about, save): &(&About, &Save)| {
        (save.snapshot.worth > Worth::Untouched || save.date.is_some())
            && save.finished_before == profile.history(about.name).finished
    };
    if let Some((about, save)) = saves.filter(is_wanted).max_by_key(|(_, save)| save.time) {
        return (about, Lead::CarryOn(save));
    }
    let results = scored().filter_map(|about| Some((about, last_result(about)?)));
    let Some((latest, last)) = results.max_by_key(|(about, _)| profile.recency(about.name)) else {
        return (scored().next().unwrap_or(shelf.latest()), Lead::FirstGame);
    };
    let mut deals = today::entries(shelf, profile, today);
    // A Sunday's deal is no way to meet a game.
    deals.retain(|deal| {
        matches!(deal.standing, Standing::Unplayed) && last_result(deal.cabinet.about()).is_some()
    });
    if let Some(deal) = deals.first() {
        return (deal.cabinet.about(), Lead::Today(deal.level));
    }
    match profile
        .history(latest.name)
        .suggested_level(latest.top_level())
    {
        level if level > last.level => (latest, Lead::NextLevel(level)),
        level => (latest, Lead::Again(level)),
    }
}

pub fn companion_history<'a>(cabinet: &dyn Cabinet, profile: &'a Profile) -> &'a History {
    let companion = cabinet.companion();
    companion.map_or(History::EMPTY, |game| profile.history(game))
}

pub fn reviewed(shelf: &Shelf) -> impl Iterator<Item = &dyn Cabinet> {
    shelf.cabinets().filter(|cabinet| cabinet.has_results())
}

pub fn review(cabinet: &dyn Cabinet, profile: &Profile) -> Option<Review> {
    let history = profile.history(cabinet.about().name);
    cabinet.review(history, companion_history(cabinet, profile))
}

/// For a game that has no suggestion of its own.
pub fn suggested_level(about: &'static About, history: &History) -> Suggestion {
    let level = history.suggested_level(about.top_level());
    let reason = match history.mastery.stars_at(level) {
        _ if history.recent.is_empty() => "Begin at the beginning",
        _ if history.best_at(level).is_none() => "You are ready for something new",
        3 => "Try to beat your best",
        _ => "There are stars still to earn",
    };
    Suggestion::level(
        about.name,
        level,
        format!("{reason}. {}.", about.describe(level)),
    )
}

impl Arcade {
    pub(super) fn follow_lead(&mut self) {
        match lead(&self.shelf, &self.profile, self.today) {
            (about, Lead::CarryOn(save)) => self.bring_back(about, save.id),
            (about, Lead::Today(_)) => self.open_day(about, self.today),
            (about, Lead::FirstGame) => self.open(about, Some(Level::FIRST)),
            (about, Lead::NextLevel(level) | Lead::Again(level)) => self.open(about, Some(level)),
        }
    }

    /// On the game that was played last.
    pub(super) fn show_progress(&mut self) {
        let last_played = |about: &&About| self.profile.recency(about.name);
        let abouts: Vec<&About> = reviewed(&self.shelf).map(Cabinet::about).collect();
        if let Some(about) = abouts.into_iter().rev().max_by_key(last_played) {
            self.open_menu(Menu::Progress(about.name));
        }
    }

    pub(super) fn answer_progress(&mut self, game: &str, target: Target) {
        if let Some(other) = PROGRESS_OF.word_of(target) {
            self.menus.pop();
            self.menus.push(Menu::Progress(other));
        } else if let Some(about) = self.shelf.find(game).filter(|_| target == SUGGESTION) {
            let own = review(self.shelf.cabinet(about), &self.profile)
                .and_then(|review| review.suggestion);
            let suggestion =
                own.unwrap_or_else(|| suggested_level(about, self.profile.history(game)));
            self.open(
                self.shelf.find(suggestion.game).unwrap_or(about),
                Some(suggestion.level),
            );
            if let Some(start) = suggestion.start {
                self.begin(start);
            }
        }
    }
}
