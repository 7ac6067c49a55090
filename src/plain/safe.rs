//! Keeps users' text from being taken for commands by a terminal or for formulas by a spreadsheet.

use std::borrow::Cow;

/// The text with control characters and direction overrides spelled out.
pub fn for_terminal(text: &str) -> Cow<'_, str> {
    let is_command =
        |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_command) {
        return Cow::Borrowed(text);
    }
    text.chars()
        .map(|c| {
            if is_command(c) {
                c.escape_default().to_string()
            } else {
                c.to_string()
            }
        })
        .collect()
}

/// JSON with the control characters that serde_json lets through escaped as well. It reads back the same.
pub fn json_for_terminal(json: String) -> String {
    let is_command = |c: char| matches!(c, '\u{7F}'..='\u{9F}');
    if !json.contains(is_command) {
        return json;
    }
    json.chars()
        .map(|c| {
            if is_command(c) {
                format!("\\u{:04x}", u32::from(c))
            } else {
                c.to_string()
            }
        })
        .collect()
}

/// Apostrophes are skipped, so that text which already looks guarded is guarded again and survives the trip.
fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches('\'')
        .starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// A cell that stays text: one that could be a formula gets a leading apostrophe.
pub fn for_spreadsheet(text: &str) -> Cow<'_, str> {
    if looks_like_formula(text) {
        Cow::Owned(format!("'{text}"))
    } else {
        Cow::Borrowed(text)
    }
}

/// Undoes [`for_spreadsheet`].
pub fn from_spreadsheet(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|text| looks_like_formula(text))
        .unwrap_or(cell)
}

/// A user's text in quotes for a message, cut short if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(48) {
        Some((end, _)) => format!("\"{}…\"", for_terminal(&text[..end])),
        None => format!("\"{}\"", for_terminal(text)),
    }
}

/// Rows as CSV with CRLF line ends. The cells must already be guarded.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>, separator: u8) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .delimiter(separator)
        .flexible(true)
        .from_writer(Vec::new());
    rows.into_iter().for_each(|row| {
        writer
            .write_record(row)
            .expect("writing to memory cannot fail")
    });
    writer.into_inner().expect("writing to memory cannot fail")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_are_guarded_and_come_back_unchanged() {
        for text in [
            "=1+1", "+44", "-x", "@me", "'=kept", "''-", "'t Hart", "Anna",
        ] {
            let cell = for_spreadsheet(text);
            assert!(!cell.starts_with(['=', '+', '-', '@']));
            assert_eq!(from_spreadsheet(&cell), text);
        }
    }

    #[test]
    fn escape_sequences_are_spelled_out() {
        assert_eq!(for_terminal("a\u{1B}[2Jé"), "a\\u{1b}[2Jé");
        assert_eq!(json_for_terminal("\"\u{9B}\"".into()), "\"\\u009b\"");
    }
}
