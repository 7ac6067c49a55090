//! Finds the language that `--lang` names, which may be a folder with a translation to try.

use super::user_files::read_limited;
use crate::plain::encoding;
use crate::plain::safe::quoted;
use crate::words::{Language, first_mistake};
use std::fs;
use std::path::{Path, PathBuf};

const LARGEST_FILE: u64 = 1_000_000;

#[derive(Debug, thiserror::Error)]
pub enum LanguageError {
    #[error("{} is not a language; use {}, or a folder of .ftl files", quoted(.0), tags())]
    Unknown(String),
    #[error("{0}")]
    Unreadable(String),
    #[error("{}, line {line}: this is not valid Fluent", .file.display())]
    Mistake { file: PathBuf, line: usize },
}

fn tags() -> String {
    Vec::from_iter(Language::all().map(Language::tag)).join(", ")
}

pub fn named(name: &str) -> Result<Language, LanguageError> {
    let folder = Path::new(name);
    match name.parse() {
        Ok(language) if !name.contains(std::path::is_separator) => Ok(language),
        _ => {
            let messages = messages_in(folder)?;
            let tag = folder.file_name().unwrap_or_default().to_string_lossy();
            (!messages.is_empty())
                .then(|| Language::on_trial(tag.into_owned(), name.to_owned(), messages))
                .ok_or_else(|| LanguageError::Unknown(name.to_owned()))
        }
    }
}

fn messages_in(folder: &Path) -> Result<String, LanguageError> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut messages = String::new();
    for file in entries.map(|entry| entry.path()) {
        if file.extension().is_some_and(|end| end == "ftl") {
            let read = read_limited(&file, LARGEST_FILE)
                .map_err(|error| LanguageError::Unreadable(error.to_string()))?;
            let text = encoding::decode(&read.bytes)
                .map_err(|error| LanguageError::Unreadable(format!("{}: {error}", read.name)))?;
            if let Some(line) = first_mistake(&text) {
                return Err(LanguageError::Mistake { file, line });
            }
            messages.extend([&text, "\n"]);
        }
    }
    Ok(messages)
}
