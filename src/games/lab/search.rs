//! Finds characters by the words of their names.

use crate::games::unicode::character::name;
use crate::scene::text::is_bundled;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

/// Where names are words. The ideographs and syllables in between are only numbered or spelled.
const NAMED: [RangeInclusive<char>; 5] = [
    '\0'..='\u{33FF}',
    '\u{A000}'..='\u{ABFF}',
    '\u{FB00}'..='\u{16FFF}',
    '\u{1B000}'..='\u{1FBFF}',
    '\u{E0000}'..='\u{E01EF}',
];

/// A line for each character: itself and its name. One long string is quick to search.
struct Index {
    names: String,
    starts: Vec<(usize, char)>,
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut index = Index {
        names: String::new(),
        starts: Vec::new(),
    };
    for character in NAMED.into_iter().flatten() {
        let start = index.names.len();
        match unicode_names2::name(character) {
            Some(words) => index.names.extend(words),
            None if character.is_ascii() => index.names += &name(character),
            None => continue,
        }
        index.names.push('\n');
        index.starts.push((start, character));
    }
    index
});

pub fn prepare() {
    LazyLock::force(&INDEX);
}

fn by_code(query: &str) -> Option<char> {
    let digits = query.strip_prefix("U+").or(query.strip_prefix("0X"))?;
    char::from_u32(u32::from_str_radix(digits, 16).ok()?)
}

/// Whole words come first, then what every computer can show, then the shortest names.
pub fn search(query: &str, most: usize) -> Vec<char> {
    let query = query.trim().to_uppercase();
    let words: Vec<&str> = query.split_whitespace().collect();
    let Some(longest) = words
        .iter()
        .max_by_key(|word| word.len())
        .filter(|word| word.len() > 1)
    else {
        return Vec::new();
    };
    let mut places: Vec<usize> = INDEX
        .names
        .match_indices(longest)
        .map(|(at, _)| INDEX.starts.partition_point(|&(start, _)| start <= at) - 1)
        .collect();
    places.dedup();
    let named = places.into_iter().filter_map(|place| {
        let (start, character) = INDEX.starts[place];
        let name = INDEX.names[start..].lines().next()?;
        let partial = || {
            words
                .iter()
                .filter(|&word| !name.split([' ', '-']).any(|part| part == *word))
                .count()
        };
        words
            .iter()
            .all(|word| name.contains(word))
            .then(|| (partial(), !is_bundled(character), name.len(), character))
    });
    let mut ranked: Vec<_> = named.collect();
    ranked.sort_unstable();
    let mut found: Vec<char> = by_code(&query)
        .or(unicode_names2::character(&query))
        .into_iter()
        .collect();
    let exact = found.first().copied();
    found.extend(
        ranked
            .into_iter()
            .map(|(.., character)| character)
            .filter(|&character| Some(character) != exact),
    );
    found.truncate(most);
    found
}

#[cfg(test)]
mod tests {
    use super::search;

    #[test]
    fn words_in_any_order_and_case_find_the_plainest_character_first() {
        for (query, first) in [
            ("snowman", '☃'),
            (" Euro sign", '€'),
            ("acute small e", 'é'),
            ("u+1f600", '😀'),
            ("rocket", '🚀'),
            ("line feed", '\n'),
        ] {
            assert_eq!(search(query, 9)[0], first, "{query}");
        }
        assert_eq!(search("letter", 9).len(), 9);
        assert!(
            search("no such thing", 9).is_empty()
                && search("U+D800", 9).is_empty()
                && search(" ", 9).is_empty()
        );
    }
}
