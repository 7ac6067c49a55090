//! Reads an answer as pupils type it: "0100 1011", "0x4b", "7 x 8 = 56 bits", "65,536", "eight".

use super::question::{Form, Question, Unit, joined};
use crate::words::{Message, msg};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// A move of the game. Saves and hand-ins hold these, so variants are only ever added at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// As in [`Question::answer`].
    Value(u32),
    /// A number of bits where bytes were asked for, or the reverse.
    OtherUnit(u32),
    /// The right number, in a form that was not asked for.
    OtherForm(Form),
    GaveUp,
    /// So many bytes of which the first is zero, and the number that they make.
    Padded(u8, u32),
}
/// From zero to twenty. They are read in any language, since a hand-in holds only the number.
const NUMBER_WORDS: [[&str; 4]; 21] = [
    ["zero", "cero", "zéro", "null"],
    ["one", "uno", "un", "eins"],
    ["two", "dos", "deux", "zwei"],
    ["three", "tres", "trois", "drei"],
    ["four", "cuatro", "quatre", "vier"],
    ["five", "cinco", "cinq", "fünf"],
    ["six", "seis", "six", "sechs"],
    ["seven", "siete", "sept", "sieben"],
    ["eight", "ocho", "huit", "acht"],
    ["nine", "nueve", "neuf", "neun"],
    ["ten", "diez", "dix", "zehn"],
    ["eleven", "once", "onze", "elf"],
    ["twelve", "doce", "douze", "zwölf"],
    ["thirteen", "trece", "treize", "dreizehn"],
    ["fourteen", "catorce", "quatorze", "vierzehn"],
    ["fifteen", "quince", "quinze", "fünfzehn"],
    ["sixteen", "dieciséis", "seize", "sechzehn"],
    ["seventeen", "diecisiete", "dix-sept", "siebzehn"],
    ["eighteen", "dieciocho", "dix-huit", "achtzehn"],
    ["nineteen", "diecinueve", "dix-neuf", "neunzehn"],
    ["twenty", "veinte", "vingt", "zwanzig"],
];

/// Words that may stand around an answer, and say nothing about it.
const FILLERS: &[&str] = &[
    "it",
    "it's",
    "its",
    "the",
    "answer",
    "code",
    "in",
    "binary",
    "decimal",
    "denary",
    "hex",
    "hexadecimal",
    "character",
    "characters",
    "chars",
    "different",
    "codes",
    "patterns",
    "letter",
    "each",
    "c'est",
    "en",
    "binario",
    "binaire",
    "binär",
    "décimal",
    "dezimal",
    "hexadécimal",
    "hexadezimal",
    "caracteres",
    "caractères",
    "zeichen",
    "código",
    "códigos",
];
const MULTIPLIERS: &[&str] = &[
    "hundred",
    "thousand",
    "million",
    "squared",
    "cien",
    "cientos",
    "miles",
    "millones",
    "cent",
    "cents",
    "mille",
    "millions",
    "hundert",
    "tausend",
    "millionen",
];
const EQUALS: [&str; 7] = ["is", "es", "son", "est", "font", "ist", "sind"];
const QUOTES: &[char] = &['"', '\'', '`', '“', '”', '‘', '’', '(', ')'];

/// What follows the last equals sign or "is", in plain letters and digits.
fn plain(typed: &str) -> String {
    // "2 bytes (16 bits)" answers with what is outside the brackets.
    let typed = typed.split_once(" (").map_or(typed, |(answer, _)| answer);
    let is_subscript = |character: char| ('₀'..='₉').contains(&character);
    let mut marked = typed.replace(is_subscript, "");
    if let Some(raised) = marked.find(|character| "⁰¹²³⁴⁵⁶⁷⁸⁹".contains(character))
    {
        marked.insert(raised, '^');
    }
    let text = String::from_iter(marked.nfkc());
    let text = Vec::from_iter(
        text.split_whitespace()
            .map(|word| if EQUALS.contains(&word) { "=" } else { word }),
    )
    .join(" ");
    let result = text
        .rsplit(['=', ':'])
        .find(|part| !part.trim().is_empty())
        .unwrap_or_default();
    result
        .replace('’', "'")
        .trim()
        .trim_end_matches(['.', '!', '?', ','])
        .trim_matches(QUOTES)
        .to_owned()
}

/// The words that hold the answer itself, and any unit that is named.
fn words_of(typed: &str) -> (Vec<String>, Option<Unit>) {
    let (mut words, mut unit) = (Vec::new(), None);
    for word in plain(typed).to_lowercase().split_whitespace() {
        let units = [
            ("bytes", Unit::Bytes),
            ("byte", Unit::Bytes),
            ("octets", Unit::Bytes),
            ("octet", Unit::Bytes),
            ("octetos", Unit::Bytes),
            ("octeto", Unit::Bytes),
            ("bits", Unit::Bits),
            ("bit", Unit::Bits),
        ];
        let named = units
            .iter()
            .find_map(|&(name, unit)| Some((word.strip_suffix(name)?, unit)));
        unit = unit.or(named.map(|(_, unit)| unit));
        let word = named
            .map_or(word, |(number, _)| number.trim_end_matches('-'))
            .trim_matches(QUOTES);
        if !word.is_empty() && !FILLERS.contains(&word) {
            words.push(word.to_owned());
        }
    }
    (words, unit)
}

/// The digits of a binary or hexadecimal number, without its marks and gaps.
fn digits(words: &[String], prefixes: &[&str], suffix: char) -> String {
    let groups = words
        .iter()
        .flat_map(|word| word.split([',', '_', '-', '.', ';', '\\', '%']));
    let bare = |group: &str| {
        let group = prefixes
            .iter()
            .find_map(|prefix| group.strip_prefix(prefix))
            .unwrap_or(group);
        // The letter O is an easy slip for a zero.
        group
            .strip_suffix(suffix)
            .unwrap_or(group)
            .replace('o', "0")
    };
    groups.map(bare).collect()
}

fn in_radix(digits: &str, radix: u32) -> Option<u32> {
    u32::from_str_radix(digits, radix)
        .ok()
        .filter(|_| !digits.starts_with('+'))
}

fn binary_digits(words: &[String]) -> String {
    digits(words, &["0b"], 'b')
}

fn hexadecimal_digits(words: &[String]) -> String {
    digits(words, &["0x", "u+", "#", "&h", "&", "$", "x"], 'h')
}

fn decimal(words: &[String]) -> Option<u32> {
    // A noun may follow the number, unless it could be a misspelt unit.
    let is_noun = |word: &str| {
        word.len() > 3
            && word.chars().all(|letter| letter.is_ascii_alphabetic())
            && !word.starts_with('b')
            && !MULTIPLIERS.contains(&word)
    };
    let words = match words {
        [number @ .., last]
            if is_noun(last)
                && number
                    .last()
                    .is_some_and(|word| word.ends_with(|digit: char| digit.is_ascii_digit())) =>
        {
            number
        }
        _ => words,
    };
    let text = words.concat();
    if let Some((base, power)) = text.split_once('^').or(text.split_once("**")) {
        return base.parse::<u32>().ok()?.checked_pow(power.parse().ok()?);
    }
    if let Some(number) = NUMBER_WORDS
        .iter()
        .position(|words| words.contains(&text.as_str()))
    {
        return Some(number as u32);
    }
    let text = words.join(" ");
    let mut groups = text
        .strip_suffix(".0")
        .unwrap_or(&text)
        .split([' ', ',', '.', '\'']);
    let first = groups.next()?.to_owned();
    in_radix(
        &groups.try_fold(first, |digits, group| {
            (group.len() == 3).then(|| digits + group)
        })?,
        10,
    )
}

/// Bytes that are written in hexadecimal or in binary.
pub fn bytes(typed: &str) -> Option<Vec<u8>> {
    let (words, _) = words_of(typed);
    let in_groups = |digits: String, width: usize, radix: u32| -> Option<Vec<u8>> {
        let is_whole = digits.is_ascii()
            && digits.len().is_multiple_of(width)
            && (1..=4).contains(&(digits.len() / width));
        let groups = is_whole.then(|| (0..digits.len()).step_by(width))?;
        groups
            .map(|start| in_radix(&digits[start..start + width], radix).map(|byte| byte as u8))
            .collect()
    };
    // "194 177" is in decimal, and must not be cut into three bytes of hexadecimal.
    let are_whole = words.iter().all(|word| {
        hexadecimal_digits(std::slice::from_ref(word))
            .len()
            .is_multiple_of(2)
    });
    in_groups(binary_digits(&words), 8, 2)
        .or_else(|| in_groups(hexadecimal_digits(&words), 2, 16).filter(|_| are_whole))
}

pub fn number(typed: &str, form: Form) -> Option<u32> {
    let (words, _) = words_of(typed);
    match form {
        Form::Binary => in_radix(&binary_digits(&words), 2),
        Form::Hex => in_radix(&hexadecimal_digits(&words), 16),
        Form::Decimal => decimal(&words),
        Form::Utf8 => bytes(typed).map(|bytes| joined(&bytes)),
    }
}

fn character(typed: &str) -> Option<char> {
    let text = plain(typed);
    let mut words = text
        .split_whitespace()
        .map(|word| word.trim_matches(QUOTES));
    let character: char = words.next_back()?.parse().ok()?;
    let is_named = |names: &[&str]| names.iter().any(|name| text.to_lowercase().contains(name));
    Some(match character {
        _ if is_named(&["capital", "upper", "mayúscul", "majuscule", "groß"]) => {
            character.to_ascii_uppercase()
        }
        _ if is_named(&["small", "lower", "minúscul", "minuscule", "klein"]) => {
            character.to_ascii_lowercase()
        }
        _ => character,
    })
}

/// A size may end in B for bytes or b for bits. Pupils type a small b for either, so it names no unit.
fn without_initial(typed: &str) -> &str {
    typed.trim_end().strip_suffix(['b', 'B']).unwrap_or(typed)
}

/// What cannot be read costs nothing, and the error says what to type.
pub fn read(question: &Question, typed: &str) -> Result<Reply, Message> {
    let Some(form) = question.form() else {
        return character(typed)
            .map(|character| Reply::Value(character.into()))
            .ok_or(msg!("bits-type-a-character"));
    };
    let (unit, right) = (question.unit(), question.answer());
    let value = number(
        if unit.is_some() {
            without_initial(typed)
        } else {
            typed
        },
        form,
    );
    let is_code = matches!(
        question,
        Question::Write { given: Some(_), .. } | Question::Convert { .. }
    );
    let named = words_of(typed)
        .1
        .or((unit.is_some() && typed.trim_end().ends_with('B')).then_some(Unit::Bytes));
    if let Some(bytes @ [0, _, ..]) = bytes(typed).as_deref().filter(|_| form == Form::Utf8) {
        return Ok(Reply::Padded(bytes.len() as u8, joined(bytes)));
    } else if named.is_some() && matches!(question, Question::Capacity { .. }) {
        return Err(msg!("bits-type-characters"));
    }
    let other_form = [Form::Decimal, Form::Hex, Form::Binary]
        .into_iter()
        .find(|&other| is_code && number(typed, other) == Some(right));
    match (value, other_form, form) {
        // The smallest number of bits may come to a whole byte.
        (Some(bytes), ..)
            if matches!(question, Question::Bits { .. })
                && named == Some(Unit::Bytes)
                && bytes.checked_mul(8) == Some(right) =>
        {
            Ok(Reply::Value(right))
        }
        (Some(value), ..) if unit.is_some() && named == unit.map(Unit::other) => {
            Ok(Reply::OtherUnit(value))
        }
        (Some(value), ..) if value == right => Ok(Reply::Value(value)),
        (_, Some(other), _) => Ok(Reply::OtherForm(other)),
        (Some(value), ..) => Ok(Reply::Value(value)),
        (.., Form::Binary) => Err(msg!("bits-type-binary")),
        (.., Form::Decimal) => Err(msg!("bits-type-decimal")),
        (.., Form::Hex) => Err(msg!("bits-type-hexadecimal")),
        (.., Form::Utf8) => Err(msg!("bits-type-utf8")),
    }
}
