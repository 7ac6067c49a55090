//! The address of a page: the game that it opens, and the link to what is on screen.

use super::error::ArcadeError;
use super::sharing::{self, PUNCTUATION};
use super::{Arcade, Shelf};
use crate::classes::assignment::AssignmentError;
use crate::game::ghost::GhostError;
use crate::game::{Level, Setup};
use crate::plain::safe::quoted;
use crate::words::Message;

/// A link that has been through an email may have gained a full stop, or `&amp;` for its `&`.
fn parameter(query: &str, wanted: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(query.as_bytes());
    let (_, value) =
        pairs.find(|(name, _)| name.trim_start_matches("amp;").eq_ignore_ascii_case(wanted))?;
    Some(value.trim_matches(PUNCTUATION).to_lowercase()).filter(|value| !value.is_empty())
}

impl Arcade {
    /// Opens what a page's address names, or says what is wrong with it.
    pub fn follow_link(&mut self, link: &str) {
        let (link, fragment) = link.split_once('#').unwrap_or((link, ""));
        let (address, query) = link.split_once('?').unwrap_or((link, ""));
        self.address = Some(address.to_owned());
        self.stocked = None;
        if let Some(language) = parameter(query, "lang").and_then(|tag| tag.parse().ok()) {
            self.asked_language = Some(language);
            self.language().take_up();
        }
        self.notice = self
            .open_linked(query)
            .err()
            .map(Message::from)
            .or(self.notice.take());
        match self.open_assignment(fragment) {
            Ok(()) | Err(AssignmentError::NoCode) => {}
            Err(problem) => self.announce(problem),
        }
        match self.open_ghost(fragment) {
            Ok(()) | Err(GhostError::NoCode) => {}
            Err(problem) => self.announce(problem),
        }
        self.settle();
    }

    fn open_linked(&mut self, query: &str) -> Result<(), ArcadeError> {
        let [game, seed, level] = ["game", "seed", "level"].map(|name| parameter(query, name));
        let game = game.unwrap_or_else(|| self.game_name().to_owned());
        let Some(about) = self.shelf.find(&game) else {
            self.take_up(None);
            return match &*game {
                Shelf::NAME => Ok(()),
                _ => Err(ArcadeError::NoGame {
                    name: quoted(&game),
                }),
            };
        };
        let opened = match &seed {
            Some(seed) => self.open_as_written(about, seed, level.as_deref(), Level::FIRST),
            None => {
                let level = level
                    .as_ref()
                    .map(|written| sharing::level(written, about))
                    .transpose();
                level.map(|level| self.open_as_chosen(about, None, level))
            }
        };
        // A seed is still good when only its level is wrong.
        opened.inspect_err(|_| {
            if seed.is_none_or(|seed| {
                self.open_as_written(about, &seed, None, Level::FIRST)
                    .is_err()
            }) {
                self.open(about, None);
            }
        })
    }

    /// `None` outside a page.
    pub fn link(&self) -> Option<String> {
        if let Some(assignment) = self.assignment_on_screen() {
            return Some(format!(
                "{}?game={}#{}",
                self.address.as_ref()?,
                Shelf::NAME,
                assignment.code()
            ));
        }
        let game = format!("{}?game={}", self.address.as_ref()?, self.game_name());
        let Some(current) = &self.current else {
            return Some(game);
        };
        let Setup { seed, level, .. } = current.setup;
        let mut link = format!("{game}&seed={seed}");
        if current.about.shows_level(current.side_game()) {
            link += &format!("&level={level}");
        }
        if let Some(code) = current.ghost_code() {
            link += &format!("#{code}");
        }
        Some(link)
    }
}
