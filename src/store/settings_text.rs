//! Settings as TOML. A change keeps the file's comments and the keys that it does not know.

use super::Settings;
use crate::plain::encoding;
use toml_edit::{Document, DocumentMut, Item, Table, Value};

const VERSION: i64 = 1;

#[derive(Debug, PartialEq, Eq)]
pub enum Condition {
    Whole,
    /// Each line is sound but together they are not TOML, as when a key is repeated.
    Irregular,
    Damaged {
        line: usize,
    },
    Newer,
}

pub struct SettingsFile {
    pub settings: Settings,
    pub condition: Condition,
    document: DocumentMut,
}

impl SettingsFile {
    pub fn of(bytes: &[u8]) -> Self {
        let text =
            encoding::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned());
        let mut file = Self {
            settings: Settings::default(),
            condition: Condition::Whole,
            document: DocumentMut::new(),
        };
        match Document::parse(text.as_str()) {
            Ok(document) => {
                file.take_in(document.as_table(), |at| {
                    text[..at].matches('\n').count() + 1
                });
                file.document = document.into_mut();
            }
            Err(_) => file.salvage(&text),
        }
        let version = file.document.get("version").and_then(Item::as_integer);
        if version > Some(VERSION) {
            file.settings = Settings::default();
            file.condition = Condition::Newer;
        }
        file
    }

    /// Each setting is one line, so a broken file still gives up the lines that are whole.
    fn salvage(&mut self, text: &str) {
        self.condition = Condition::Irregular;
        for (line, number) in text.lines().zip(1..) {
            match line.parse::<DocumentMut>() {
                Ok(entry) => {
                    self.take_in(entry.as_table(), |_| number);
                    self.document
                        .extend(entry.iter().map(|(name, item)| (name, item.clone())));
                }
                Err(_) => self.note_damage(number),
            }
        }
    }

    fn take_in(&mut self, table: &Table, line_at: impl Fn(usize) -> usize) {
        for (name, item) in table {
            let Some(value) = item.as_value() else {
                continue;
            };
            if self
                .settings
                .apply(&name.to_ascii_lowercase(), value)
                .is_none()
            {
                self.note_damage(line_at(value.span().map_or(0, |span| span.start)));
            }
        }
    }

    fn note_damage(&mut self, line: usize) {
        if !matches!(self.condition, Condition::Damaged { .. }) {
            self.condition = Condition::Damaged { line };
        }
    }

    /// The file as it was read, with whatever has changed from `old` to `new`.
    pub fn rewritten(mut self, old: &Settings, new: &Settings) -> String {
        let before = old.entries();
        for (name, value) in new.entries() {
            let is_same = |(known, was): &(String, Value)| {
                *known == name && was.to_string() == value.to_string()
            };
            if !before.iter().any(is_same) {
                self.settings.apply(&name, &value);
            }
        }
        self.set("version", VERSION.into());
        for (name, value) in self.settings.entries() {
            self.set(&name, value);
        }
        self.document.to_string()
    }

    fn set(&mut self, name: &str, mut value: Value) {
        let mut is_set = false;
        for (key, item) in self.document.iter_mut() {
            if let Some(old) = item
                .as_value_mut()
                .filter(|_| key.eq_ignore_ascii_case(name))
            {
                *value.decor_mut() = old.decor().clone();
                *old = value.clone();
                is_set = true;
            }
        }
        if !is_set {
            self.document.insert(name, Item::Value(value));
        }
    }
}
