//! The player's own files: reading them within a limit, and never writing over one by mistake.

use super::replacing::Replacement;
use crate::plain::UserFile;
use crate::words::{cause_of, messages};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// How much of a file is looked at to tell its kind.
const SAMPLE_BYTES: u64 = 64 << 10;

messages! {
    pub enum DiskError {
        File { path: String, cause: String } = "store-file",
        TooLarge { path: String, limit: u64 } = "store-too-large",
        NoFolder = "store-no-folder",
    }
}

/// Reads a file, refusing one of more than `limit` bytes without reading it all.
pub fn read_limited(path: &Path, limit: u64) -> Result<UserFile, DiskError> {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    // A pipe has no length, so the reading itself stops at the limit too.
    let fits = File::open(path).and_then(|file| {
        Ok(file.metadata()?.len() <= limit
            && file.take(limit + 1).read_to_end(&mut bytes)? as u64 <= limit)
    });
    match fits {
        Ok(true) => Ok(UserFile { name, bytes }),
        Ok(false) => Err(DiskError::TooLarge {
            path: name,
            limit: limit / 1_000_000,
        }),
        Err(error) => Err(DiskError::File {
            path: name,
            cause: cause_of(&error).to_string(),
        }),
    }
}

/// A kind of file that the program writes.
#[derive(Clone, Copy)]
pub struct OutputKind {
    pub name: &'static str,
    /// Whether a file that begins with these bytes is of this kind.
    pub recognises: fn(&[u8]) -> bool,
    /// A new file can be read by its owner alone.
    pub is_private: bool,
}

pub const PNG: OutputKind = OutputKind {
    name: "a PNG picture",
    recognises: |bytes| bytes.starts_with(b"\x89PNG"),
    is_private: false,
};

pub const PDF: OutputKind = OutputKind {
    name: "a PDF",
    recognises: |bytes| bytes.starts_with(b"%PDF"),
    is_private: false,
};

/// The files that one run has read.
#[derive(Clone, Debug, Default)]
pub struct Inputs(Vec<PathBuf>);

impl Inputs {
    pub fn add(&mut self, path: &Path) {
        if !self.0.iter().any(|known| known == path) {
            self.0.push(path.to_owned());
        }
    }

    pub fn includes(&self, path: &Path) -> bool {
        let is_same = |input: &PathBuf| {
            input.is_file() && same_file::is_same_file(input, path).unwrap_or(false)
        };
        path.is_file() && self.0.iter().any(is_same)
    }

    /// Refuses an output that would replace an input, or a file of another kind that has content.
    pub fn check_output(&self, path: &Path, kind: OutputKind) -> io::Result<()> {
        // Devices and pipes hold nothing to lose, and opening one to look could block.
        if !fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0) {
            return Ok(());
        }
        if self.includes(path) {
            return Err(io::Error::other("it is the file being read"));
        }
        let mut sample = Vec::new();
        File::open(path)?
            .take(SAMPLE_BYTES)
            .read_to_end(&mut sample)?;
        if !(kind.recognises)(&sample) {
            let cause = format!(
                "it already holds something that is not {}; choose another name",
                kind.name
            );
            return Err(io::Error::other(cause));
        }
        Ok(())
    }

    /// Whatever is at `path` stays as it is until the output is finished.
    pub fn create_output(&self, path: &Path, kind: OutputKind) -> io::Result<Output> {
        self.check_output(path, kind)?;
        match fs::metadata(path) {
            Ok(found) if !found.is_file() => File::create(path).map(Output::Stream),
            Ok(found) if found.permissions().readonly() => {
                Err(io::ErrorKind::PermissionDenied.into())
            }
            _ => Replacement::begin(path, kind.is_private).map(Output::File),
        }
    }

    pub fn write_output(&self, path: &Path, kind: OutputKind, bytes: &[u8]) -> io::Result<()> {
        let output = self.create_output(path, kind)?;
        output.file().write_all(bytes)?;
        output.finish()
    }
}

pub enum Output {
    File(Replacement),
    /// A device or a pipe, which cannot be replaced.
    Stream(File),
}

impl Output {
    pub fn file(&self) -> &File {
        match self {
            Self::File(replacement) => replacement.file(),
            Self::Stream(file) => file,
        }
    }

    pub fn finish(self) -> io::Result<()> {
        match self {
            Self::File(replacement) => replacement.finish(),
            Self::Stream(_) => Ok(()),
        }
    }
}
