//! One game in progress, and its two lines of text: a header with a checksum, then the game.

use super::migrate;
use crate::game::{Revision, Setup, Snapshot};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

const FORMAT: &str = "glyphcade-save";
const VERSION: i64 = 1;

/// Microseconds since 1970, as the host's clock has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub u64);

impl Moment {
    pub fn to_rfc3339(self) -> String {
        let seconds = (self.0 / 1_000_000).min(Timestamp::MAX.as_second() as u64);
        let time = Timestamp::from_second(seconds as i64);
        time.unwrap_or_default().to_string()
    }
}

/// Drawn at random each time that a game is begun or carried on, so no two copies share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SaveId(pub u64);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    pub id: SaveId,
    /// The same in every save of one game.
    #[serde(default)]
    pub play: u64,
    pub game: String,
    pub revision: Revision,
    pub time: Moment,
    pub setup: Setup,
    /// The targets that began the game and that had the focus.
    pub start: String,
    pub focus: Option<String>,
    /// The player had seen this game before it began.
    #[serde(default)]
    pub is_repeat: bool,
    /// The day whose game this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<jiff::civil::Date>,
    /// How many games of its kind had been finished when it was saved.
    #[serde(default)]
    pub finished_before: u32,
    pub attachment_checksum: Option<u32>,
    pub snapshot: Snapshot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(default)]
    format: String,
    version: i64,
    #[serde(default)]
    crc32: u32,
}

impl Save {
    pub fn to_text(&self) -> String {
        let body = serde_json::to_string(self).expect("a save is plain data");
        let header = Header {
            format: FORMAT.to_owned(),
            version: VERSION,
            crc32: crc32fast::hash(body.as_bytes()),
        };
        format!("{}\n{body}\n", serde_json::json!(header))
    }

    /// A byte-order mark and other line ends, as from an editor, change nothing.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Refusal> {
        let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
        let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<Header>();
        let header = values.next().and_then(Result::ok).ok_or(Refusal::Damaged)?;
        let body = bytes[values.byte_offset()..].trim_ascii();
        if header.version > VERSION {
            return Err(Refusal::Newer);
        }
        if header.format != FORMAT || header.crc32 != crc32fast::hash(body) {
            return Err(Refusal::Damaged);
        }
        serde_json::from_slice(body)
            .map(migrate::save::upgraded)
            .map_err(|_| Refusal::Damaged)
    }
}
