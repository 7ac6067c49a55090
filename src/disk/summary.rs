//! `summary.json`: bests, recent results and learning data up to some point of the results file, so that
//! starting up reads only what was added since. It can always be made again from the results.

use super::files::{self, VERSION};
use super::journal;
use crate::game::outcome::Record;
use crate::store::Histories;
use crate::store::journal::{Position, describe_damage, scan};
use serde::{Deserialize, Serialize};

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

pub const NAME: &str = "summary.json";
/// How many bytes at each end of the summarised part are checked to see that it is still the same file.
const SAMPLED_BYTES: u64 = 64 << 10;

/// Raised whenever more is worked out from each result, so that an older summary is made again.
const EDITION: u32 = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Summary {
    version: i64,
    #[serde(default)]
    edition: u32,
    covers: Position,
    fingerprint: u32,
    pub games: Histories,
    /// The file on disk is not ours to replace.
    #[serde(skip)]
    leave_file: bool,
}

#[derive(Deserialize)]
struct Versioned {
    version: i64,
}

fn path(folder: &Path) -> PathBuf {
    folder.join(NAME)
}

impl Summary {
    pub fn load(folder: &Path, notices: &mut Vec<String>) -> Self {
        let (path, untouchable) = (
            path(folder),
            Self {
                leave_file: true,
                ..Self::default()
            },
        );
        let bytes = match files::read_small(&path) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Self::default(),
            Err(_) => return untouchable,
        };
        if serde_json::from_slice::<Versioned>(&bytes).is_ok_and(|file| file.version > VERSION) {
            return untouchable;
        }
        serde_json::from_slice(&bytes).unwrap_or_else(|_| {
            notices.push(format!(
                "{} is damaged. It is kept, and made again from the results.",
                path.display()
            ));
            files::set_aside(&path).map_or(untouchable, |_| Self::default())
        })
    }

    pub fn add(&mut self, record: Record) {
        self.games
            .entry(record.game.clone())
            .or_default()
            .add(record);
    }

    /// Takes in the rest of the results file. Returns a message if some of the new lines were damaged.
    pub fn catch_up(&mut self, folder: &Path) -> io::Result<Option<String>> {
        let blank = Self {
            leave_file: self.leave_file,
            ..Self::default()
        };
        let Some(mut file) = journal::open(folder).inspect_err(|_| *self = blank.clone())? else {
            *self = blank;
            return Ok(None);
        };
        let length = file.metadata()?.len();
        if self.edition != EDITION
            || self.covers.bytes > length
            || self.covers.lines > length
            || fingerprint(&file, self.covers.bytes)? != self.fingerprint
        {
            *self = blank;
        }
        if self.covers.bytes == length {
            return Ok(None);
        }
        let mut position = self.covers;
        file.seek(SeekFrom::Start(position.bytes))?;
        let damaged = scan(BufReader::new(&file), &mut position, |record| {
            self.add(record)
        })?;
        self.version = VERSION;
        self.edition = EDITION;
        self.covers = position;
        self.fingerprint = fingerprint(&file, position.bytes)?;
        if !self.leave_file {
            // Without the summary the next start is slower, and nothing is lost.
            let _ = files::replace(&path(folder), &serde_json::to_vec_pretty(self)?);
        }
        Ok(describe_damage(journal::path(folder).display(), &damaged))
    }
}

/// FNV-1a over the two ends of the first `length` bytes.
fn fingerprint(mut file: &File, length: u64) -> io::Result<u32> {
    let (span, mut sample) = (length.min(SAMPLED_BYTES), Vec::new());
    for start in [0, length - span] {
        file.seek(SeekFrom::Start(start))?;
        file.take(span).read_to_end(&mut sample)?;
    }
    Ok(sample.iter().fold(0x811C_9DC5, |hash, &byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    }))
}
