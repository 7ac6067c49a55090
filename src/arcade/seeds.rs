//! Passing a deal to a friend, and taking one in: by a seed, a command or a link.

use super::menu::Menu;
use super::targets::{DEAL_SEED, SEED_FIELD};
use super::{Arcade, today};
use crate::plain::safe::quoted;

use crate::game::{About, Level, Setup};
use crate::random::Seed;
use crate::scene::Target;
use crate::ui::field::TextField;
use unicode_normalization::UnicodeNormalization;

/// Room for a whole link or message from a friend.
const MOST_CHARACTERS: usize = 200;

/// What a message may put around a link or a number.
pub const PUNCTUATION: &[char] = &[
    '.', ',', ';', ':', '!', '?', '"', '\'', '`', '(', ')', '[', ']', '<', '>', '“', '”', '’', '—',
    '–', '。', '/', ' ',
];

pub fn command(about: &About, setup: Setup) -> String {
    format!(
        "glyphcade {} --seed {} --level {}",
        about.name, setup.seed, setup.level
    )
}

/// What a bare seed, a deal's label, a command or a link asks for.
struct Wish {
    words: Vec<String>,
}

impl Wish {
    fn read(text: &str) -> Self {
        // An input method may give full-width digits.
        let text = text.nfkc().collect::<String>().to_lowercase();
        // A link's folders say nothing of the deal.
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

pub fn level(written: &str, about: &About) -> Result<Level, String> {
    let top = about.top_level();
    match written.parse().map(Level) {
        Ok(level) if (Level::FIRST..=top).contains(&level) => Ok(level),
        _ => Err(format!(
            "There is no level {}: the last is {top}.",
            quoted(written)
        )),
    }
}

fn seed(written: &str) -> Result<Seed, String> {
    written.parse().map(Seed).map_err(|_| {
        format!(
            "{} is not a seed. A seed is a whole number from 0 to {}.",
            quoted(written),
            u64::MAX
        )
    })
}

impl Arcade {
    pub(super) fn ask_for_seed(&mut self) {
        let Some(deal) = &self.deal else { return };
        self.open_menu(Menu::Seed(TextField::new(
            deal.setup.seed.to_string(),
            MOST_CHARACTERS,
        )));
        self.focus = Some(SEED_FIELD);
    }

    /// Text that arrives at an opening card is a deal. If it is not, the box stays open on it.
    pub(super) fn paste_seed(&mut self, text: &str) {
        self.ask_for_seed();
        self.type_text(text);
        if self.notice.is_none() {
            self.answer_seed(DEAL_SEED);
        }
    }

    pub(super) fn answer_seed(&mut self, target: Target) {
        let (DEAL_SEED, Some(Menu::Seed(field)), Some(deal)) =
            (target, self.menus.last(), &self.deal)
        else {
            return;
        };
        let wish = Wish::read(field.text());
        let named = wish.words.iter().find_map(|word| self.shelf.find(word));
        let about = named.unwrap_or(deal.about);
        let whole = wish.words.join(" ");
        let usual = deal.setup.level.min(about.top_level());
        let written_seed = wish.after("seed").unwrap_or(&whole);
        if let Err(problem) = self.deal_as_written(about, written_seed, wish.after("level"), usual)
        {
            self.announce(problem);
        }
    }

    /// With no level, a day's seed has that day's level, and any other has `usual`.
    pub(super) fn deal_as_written(
        &mut self,
        about: &'static About,
        written_seed: &str,
        written_level: Option<&str>,
        usual: Level,
    ) -> Result<(), String> {
        let seed = seed(written_seed)?;
        let level = match written_level {
            Some(written) => level(written, about)?,
            None => today::level_of(self.shelf.cabinet(about), seed).unwrap_or(usual),
        };
        self.deal_as_asked(about, seed, level);
        Ok(())
    }

    pub(super) fn open_as_chosen(
        &mut self,
        about: &'static About,
        seed: Option<Seed>,
        level: Option<Level>,
    ) {
        match seed.zip(level) {
            Some((seed, level)) => self.deal_as_asked(about, seed, level),
            None => self.open(about, level),
        }
        if level.is_some() {
            self.shelf.keep_level();
        }
    }

    pub(super) fn deal_as_asked(&mut self, about: &'static About, seed: Seed, level: Level) {
        let pace = self.profile.settings().pace;
        let setup = Setup { seed, level, pace };
        if self.date_of(about, setup).is_some() {
            self.shelf.cabinet_mut(about).put_files_aside();
        }
        self.shelf.ask_for(about, seed);
        self.take_up(Some(self.dealt(about, setup)));
    }

    /// A link where there is a page to link to, and otherwise the command.
    pub(super) fn copy_deal(&mut self) {
        let Some(deal) = &self.deal else { return };
        let text = self
            .link()
            .unwrap_or_else(|| command(deal.about, deal.setup));
        self.announce(format!("Copied: {text}"));
        self.copy(text);
    }
}
