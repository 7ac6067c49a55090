//! Turns a text file, as people save them, into a string whose lines end in `\n`.

use crate::words::messages;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

messages! {
    pub enum NotText {
        Binary = "system-not-text",
        Damaged { line: usize, encoding: &'static str } = "system-damaged-text",
    }
}

pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    decode_as(bytes, None).map(|(text, _)| text)
}

/// The text, and the encoding that it was read in. A byte-order mark overrules any other.
pub fn decode_as(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
) -> Result<(String, &'static Encoding), NotText> {
    let (text, encoding, is_damaged) = encoding.unwrap_or_else(|| likeliest(bytes)).decode(bytes);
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
        Some(at) if is_damaged => Err(NotText::Damaged {
            line: text[..at].matches('\n').count() + 1,
            encoding: encoding.name(),
        }),
        _ => Ok((text, encoding)),
    }
}

fn likeliest(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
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
            utf16("\u{FEFF}José,2\nAl,3\n", u16::to_be_bytes),
        ] {
            assert_eq!(decode(&bytes).as_deref(), Ok("José,2\nAl,3\n"));
        }
    }

    #[test]
    fn damage_is_named() {
        assert_eq!(
            decode(b"\xEF\xBB\xBFZo\xC3\xAB,1\nJos\xE9,2"),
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
