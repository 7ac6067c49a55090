//! Turns a text file, as people save them, into a string whose lines end in `\n`.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotText {
    #[error("this is not a text file")]
    Binary,
    #[error("line {line}: the text is not valid {encoding}")]
    Damaged { line: usize, encoding: &'static str },
}

/// Reads UTF-8 and UTF-16, with or without a byte-order mark, and Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (encoding, mark) =
        Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if text.contains('\0') {
        return Err(NotText::Binary);
    }
    // Old DOS programs end a file with Ctrl-Z.
    let text = text
        .trim_start_matches('\u{FEFF}')
        .trim_end_matches('\u{1A}');
    let text = text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    match text.find(char::REPLACEMENT_CHARACTER) {
        Some(at) if damaged => Err(NotText::Damaged {
            line: text[..at].matches('\n').count() + 1,
            encoding: encoding.name(),
        }),
        _ => Ok(text),
    }
}

fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    // Digits, separators and Latin letters have a zero high byte in UTF-16.
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |first: usize| {
        sample
            .iter()
            .skip(first)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let mostly = |these: usize, others: usize| these > sample.len() / 10 && these > 4 * others;
    if mostly(zeros(1), zeros(0)) {
        return UTF_16LE;
    }
    if mostly(zeros(0), zeros(1)) {
        return UTF_16BE;
    }
    // Windows-1252 text almost never holds a valid UTF-8 sequence, so a file that does is damaged UTF-8.
    let (mut sequences, mut faults) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sequences += chunk.valid().bytes().filter(|&byte| byte >= 0xC0).count();
        faults += usize::from(!chunk.invalid().is_empty());
    }
    if sequences >= faults {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(order).collect::<Vec<u8>>()
        };
        for bytes in [
            "José,2\nAl,3\n".into(),
            "\u{FEFF}José,2\r\nAl,3\r\n".into(),
            b"Jos\xE9,2\rAl,3\r".to_vec(),
            utf16("\u{FEFF}José,2\r\nAl,3\r\n", u16::to_le_bytes),
            utf16("José,2\nAl,3\n", u16::to_le_bytes),
            utf16("José,2\nAl,3\n", u16::to_be_bytes),
        ] {
            assert_eq!(decode(&bytes).as_deref(), Ok("José,2\nAl,3\n"));
        }
    }

    #[test]
    fn damage_is_named_and_not_guessed_at() {
        assert_eq!(
            decode(b"Zo\xC3\xAB,1\nJos\xE9,2"),
            Err(NotText::Damaged {
                line: 2,
                encoding: "UTF-8"
            })
        );
        assert_eq!(
            decode(b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"),
            Err(NotText::Binary)
        );
    }
}
