//! The first results had no `revision`, and a game that was played a second time was not marked as a repeat.

use crate::game::History;
use crate::game::outcome::Record;

/// `line` is the text that the record was read from. An unmarked repeat keeps its score, and earns no stars.
pub fn add(history: &mut History, record: Record, line: &[u8]) {
    let has_revision = || str::from_utf8(line).is_ok_and(|line| line.contains("\"revision\""));
    if !has_revision() && history.mastery.has_seen(record.level, record.seed) {
        history.list(record);
    } else {
        history.add(record);
    }
}
