//! Passing a game to a friend, and taking one in: by a seed, a command or a link.

use super::actions::InDialog;
use super::current::CurrentGame;
use super::error::ArcadeError;
use super::menu::Menu;
use super::{Arcade, today};
use crate::game::{About, Level, Setup};
use crate::plain::safe::quoted;
use crate::random::Seed;
use crate::scene::Target;
use crate::ui::field::TextField;
use crate::words::msg;
use unicode_normalization::UnicodeNormalization;

/// Room for a whole link or message from a friend.
const MOST_CHARACTERS: usize = 200;

/// What a message may put around a link or a number.
pub const PUNCTUATION: &[char] = &[
    '.', ',', ';', ':', '!', '?', '"', '\'', '`', '(', ')', '[', ']', '<', '>', '“', '”', '’', '—',
    '–', '。', '/', ' ',
];

/// The command that opens a game, without any ghost.
pub fn command(current: &CurrentGame) -> String {
    let Setup { seed, level, .. } = current.setup;
    let command = format!("glyphcade {} --seed {seed}", current.about.name);
    if current.about.shows_level(current.side_game()) {
        format!("{command} --level {level}")
    } else {
        command
    }
}

/// What a bare seed, a game's label, a command or a link asks for.
struct PastedGame {
    words: Vec<String>,
}

impl PastedGame {
    fn read(text: &str) -> Self {
        // An input method may give full-width digits.
        let text = text.nfkc().collect::<String>().to_lowercase();
        // A link's folders say nothing of the game.
        let text = text
            .split_once('?')
            .filter(|(_, query)| query.contains('='))
            .map_or(&*text, |(_, query)| query);
        let words =
            text.split(|character: char| character.is_whitespace() || "&=:#·".contains(character));
        let words = words.map(|word| word.trim_start_matches("--").trim_matches(PUNCTUATION));
        Self {
            words: words
                .filter(|word| !word.is_empty())
                .map(str::to_owned)
                .collect(),
        }
    }

    fn after(&self, name: &str) -> Option<&str> {
        let pair = self.words.windows(2).find(|pair| pair[0] == name)?;
        Some(&pair[1])
    }
}

pub fn level(written: &str, about: &About) -> Result<Level, ArcadeError> {
    let top = about.top_level();
    match written.parse().map(Level) {
        Ok(level) if (Level::FIRST..=top).contains(&level) => Ok(level),
        _ => Err(ArcadeError::NoLevel {
            written: quoted(written),
            top: top.0,
        }),
    }
}

fn seed(written: &str) -> Result<Seed, ArcadeError> {
    written
        .parse()
        .map(Seed)
        .map_err(|_| ArcadeError::NotANumber {
            written: quoted(written),
            largest: u64::MAX.to_string(),
        })
}

impl Arcade {
    pub(super) fn ask_for_number(&mut self) {
        let Some(current) = &self.current else { return };
        self.open_menu(Menu::Number(TextField::new(
            current.setup.seed.to_string(),
            MOST_CHARACTERS,
        )));
    }

    /// Text that arrives at an opening card is a game. If it is not, the box stays open on it.
    pub(super) fn paste_number(&mut self, text: &str) {
        self.ask_for_number();
        self.type_text(text);
        if self.notice.is_none() {
            self.answer_number(InDialog::OpenNumber.into());
        }
    }

    pub(super) fn answer_number(&mut self, target: Target) {
        let (Some(InDialog::OpenNumber), Some(Menu::Number(field)), Some(current)) =
            (target.action(), self.menus.last(), &self.current)
        else {
            return;
        };
        let pasted = PastedGame::read(field.text());
        let named = pasted.words.iter().find_map(|word| self.shelf.find(word));
        let about = named.unwrap_or(current.about);
        let whole = pasted.words.join(" ");
        let usual = current.setup.level.min(about.top_level());
        let written_seed = pasted
            .after("seed")
            .or(pasted.after("number"))
            .unwrap_or(&whole);
        if let Err(problem) =
            self.open_as_written(about, written_seed, pasted.after("level"), usual)
        {
            self.focus = None;
            self.announce(problem);
        }
    }

    /// With no level, a day's seed has that day's level, and any other has `usual`.
    pub(super) fn open_as_written(
        &mut self,
        about: &'static About,
        written_seed: &str,
        written_level: Option<&str>,
        usual: Level,
    ) -> Result<(), ArcadeError> {
        let seed = seed(written_seed)?;
        let level = match written_level {
            Some(written) => level(written, about)?,
            None => today::level_of(self.shelf.game(about), seed).unwrap_or(usual),
        };
        self.open_as_asked(about, seed, level);
        Ok(())
    }

    pub(super) fn open_as_chosen(
        &mut self,
        about: &'static About,
        seed: Option<Seed>,
        level: Option<Level>,
    ) {
        match seed.zip(level) {
            Some((seed, level)) => self.open_as_asked(about, seed, level),
            None => self.open(about, level),
        }
        if level.is_some() {
            self.shelf.keep_level();
        }
    }

    pub(super) fn open_as_asked(&mut self, about: &'static About, seed: Seed, level: Level) {
        let pace = self.profile.settings().pace;
        let setup = Setup { seed, level, pace };
        if self.date_of(about, setup).is_some()
            && let Some(files) = self.shelf.game_mut(about).files()
        {
            files.unload();
        }
        self.shelf.ask_for(about, seed);
        self.take_up(Some(self.dealt(about, setup)));
    }

    /// A link where there is a page to link to, and otherwise the command.
    pub(super) fn copy_game(&mut self) {
        let Some(current) = &self.current else { return };
        let (text, notice) = match (self.link(), current.ghost_code()) {
            (Some(link), Some(_)) => (link, msg!("arcade-copied-ghost-link")),
            (None, Some(code)) => (
                format!("{} --ghost {code}", command(current)),
                msg!("arcade-copied-ghost-command"),
            ),
            (link, None) => {
                let text = link.unwrap_or_else(|| command(current));
                (text.clone(), msg!("arcade-copied", text))
            }
        };
        self.announce(notice);
        self.copy(text);
    }
}
