//! The languages on offer, and the one that is in use.

use super::catalogue::{Catalogue, STRETCHED};
use fluent_bundle::FluentArgs;
use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

/// The tag, name and messages of each folder beside this file. The build script finds them.
const FOLDERS: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static BUILT_IN: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let catalogue = |&(tag, name, source)| Catalogue::new(tag, name, source);
    FOLDERS.iter().map(catalogue).collect()
});

/// Stretched English, which shows whether a screen has room for a translation.
static LONG: LazyLock<Catalogue> = LazyLock::new(|| Language::default().0.stretched("en-x-long"));

thread_local! {
    static IN_USE: Cell<Language> = Cell::default();
}

#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        BUILT_IN.iter().map(Self)
    }

    pub fn in_use() -> Self {
        IN_USE.get()
    }

    /// Messages on this thread are in this language from now on.
    pub fn take_up(self) {
        IN_USE.set(self);
    }

    /// A translation that is not built in. It lasts as long as the program does.
    pub fn on_trial(tag: String, folder: String, messages: String) -> Self {
        let tag = tag.leak();
        let mut catalogue = Catalogue::new(tag, tag, messages.leak());
        catalogue.argument = folder.leak();
        Self(Box::leak(Box::new(catalogue)))
    }

    /// The nearest to a locale such as `de`, `fr-CA` or `es_MX.UTF-8`.
    fn of_locale(locale: &str) -> Option<Self> {
        let locale = locale.split(['.', '@']).next()?.replace('_', "-");
        let base = |tag: &str| tag.split('-').next().map(str::to_lowercase);
        let exact = Self::all().find(|known| known.tag().eq_ignore_ascii_case(&locale));
        exact.or_else(|| Self::all().find(|known| base(known.tag()) == base(&locale)))
    }

    /// The first of a system's or a browser's locales that is on offer, or else English.
    pub fn preferred(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut locales = locales.into_iter();
        let found = locales.find_map(|locale| Self::of_locale(locale.as_ref()));
        found.unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// What `--lang` takes to give this language again.
    pub fn argument(self) -> &'static str {
        self.0.argument
    }

    /// In the language itself.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// A message that a translation lacks is in English.
    pub(super) fn format(self, id: &'static str, values: &FluentArgs) -> Cow<'static, str> {
        let own = self.0.format(id, values);
        own.or_else(|| Self::default().0.format(id, values))
            .unwrap_or(id.into())
    }
}

impl Default for Language {
    fn default() -> Self {
        let english = Self::all().find(|language| language.tag() == "en");
        english.expect("English is built in")
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.tag())
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownLanguage;

/// From a tag, a locale or the language's own name.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(written: &str) -> Result<Self, UnknownLanguage> {
        let written = written.trim().to_lowercase();
        if written == STRETCHED {
            return Ok(Self(&LONG));
        }
        let named = Self::all().find(|known| known.name().to_lowercase() == written);
        named.or(Self::of_locale(&written)).ok_or(UnknownLanguage)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::text::is_bundled;
    use crate::words::{dates, msg, numbers};
    use std::collections::BTreeSet;

    #[test]
    fn the_first_locale_on_offer_wins() {
        for (locales, tag) in [
            (&["de_AT.UTF-8@euro"][..], "de"),
            (&["eu-ES", "ES-mx", "en"], "es"),
            (&["fr"], "fr"),
            (&["en-GB", "fr"], "en"),
            (&["C", "", "dev", "ja-JP"], "en"),
        ] {
            assert_eq!(Language::preferred(locales).tag(), tag);
        }
    }

    #[test]
    fn numbers_and_dates_are_written_as_each_country_writes_them() {
        let day = jiff::civil::date(2027, 2, 1);
        for (tag, number, date) in [
            ("en", "4.5", "Monday 1 February 2027"),
            ("es", "4,5", "lunes, 1 de febrero de 2027"),
            ("fr", "4,5", "lundi 1er février 2027"),
            ("de", "4,5", "Montag, 1. Februar 2027"),
        ] {
            Language::preferred([tag]).take_up();
            assert_eq!(numbers::decimal(4.5, 1), number);
            assert_eq!(dates::in_full(day).text().replace('\u{A0}', " "), date);
        }
    }

    #[test]
    fn every_letter_of_a_translation_is_in_the_programs_own_font() {
        let english = FOLDERS.iter().find(|folder| folder.0 == "en").unwrap().2;
        for (tag, name, messages) in FOLDERS {
            let letters = BTreeSet::from_iter(name.chars().chain(messages.chars()));
            let lacking = letters
                .into_iter()
                .filter(|&letter| !is_bundled(letter) && !english.contains(letter));
            assert_eq!(String::from_iter(lacking), "", "{tag}");
        }
    }

    #[test]
    fn a_recording_can_ask_for_its_language_again() {
        for language in Language::all().chain("long".parse()) {
            assert_eq!(language.argument().parse(), Ok(language));
        }
        let tried = Language::on_trial("de".to_owned(), "mine/de".to_owned(), String::new());
        assert_eq!(tried.argument(), "mine/de");
    }

    #[test]
    fn english_fills_the_gaps_in_a_translation() {
        let messages = "ui-undo = Annulla\nui-redo = { oops\nui-on = Sì\n";
        Language::on_trial("it".to_owned(), "./it".to_owned(), messages.to_owned()).take_up();
        let shown = [msg!("ui-undo"), msg!("ui-redo"), msg!("ui-pause")];
        assert_eq!(
            shown.map(|words| words.text()),
            ["Annulla", "Redo", "Pause"]
        );
    }
}
