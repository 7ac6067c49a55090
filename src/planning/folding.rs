//! Text in a form that is easy to type, for finding and matching names.

use unicode_normalization::UnicodeNormalization;

/// Letters that Unicode does not split into a plain letter and an accent, and what people type for them.
/// A library that transliterates every script would add a quarter of a megabyte to the page.
const PLAIN_FORMS: [(char, &str); 11] = [
    ('ł', "l"),
    ('ø', "o"),
    ('đ', "d"),
    ('ð', "d"),
    ('ħ', "h"),
    ('ı', "i"),
    ('þ', "th"),
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
    ('’', "'"),
];

/// In lower case and without accents, so that "lukasz" finds Łukasz.
pub fn folded(text: &str) -> String {
    let lower = text.to_lowercase();
    if lower.is_ascii() {
        return lower;
    }
    let letters = lower
        .nfkd()
        .filter(|sign| !('\u{300}'..='\u{36F}').contains(sign));
    let plain = |text: String, &(letter, form): &(char, &str)| text.replace(letter, form);
    PLAIN_FORMS.iter().fold(letters.nfc().collect(), plain)
}
