//! Finds the friends that someone has named, who are often given by a first name or with an initial.

use super::directory::Directory;
use crate::planning::chart::PersonId;
use crate::planning::folding::folded;
use crate::planning::roster::{Line, Roster};
use crate::planning::rules::Rules;
use crate::planning::rules::fittings::features_in;
use std::collections::BTreeMap;

const SHORTEST_NICKNAME: usize = 3;
const NO_WISH: &[&str] = &[
    "anyone",
    "anybody",
    "nobody",
    "no one",
    "dont mind",
    "i dont mind",
    "nadie",
    "cualquiera",
    "personne",
    "peu importe",
    "niemand",
    "egal",
];

pub struct Friends<'a> {
    /// Of the whole list, since a friend may be away.
    directory: Directory<'a>,
    ids: Vec<Option<PersonId>>,
    words: Vec<Vec<String>>,
    with_word: BTreeMap<String, Vec<usize>>,
}

fn words_of(name: &str) -> Vec<String> {
    let name = folded(name).replace(['\'', '’'], "");
    name.split(|sign: char| !sign.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

impl<'a> Friends<'a> {
    /// `seated` is in the order of the list.
    pub fn among(roster: &'a Roster, rules: &Rules, seated: &[&Line]) -> Self {
        let mut seated = seated.iter().enumerate().peekable();
        let id_of = |line: &Line| {
            Some(PersonId(
                seated.next_if(|(_, own)| std::ptr::eq(**own, line))?.0,
            ))
        };
        let words = Vec::from_iter(roster.lines.iter().map(|line| words_of(&roster.name(line))));
        let mut with_word: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (record, words) in words.iter().enumerate() {
            for word in words {
                let records = with_word.entry(word.clone()).or_default();
                records.extend((records.last() != Some(&record)).then_some(record));
            }
        }
        Self {
            directory: Directory::of(roster, rules, roster.lines.iter()),
            ids: roster.lines.iter().map(id_of).collect(),
            words,
            with_word,
        }
    }

    /// The place in the list of the only person whom `name` can mean.
    fn find(&self, name: &str, asker: PersonId) -> Option<usize> {
        let only = |records: &mut dyn Iterator<Item = usize>| {
            let mut others = records.filter(|&record| self.ids[record] != Some(asker));
            others.next().filter(|_| others.next().is_none())
        };
        let exact = self.directory.places_of(name);
        if let [record] = exact {
            return Some(*record);
        } else if !exact.is_empty() {
            return only(&mut exact.iter().copied());
        }
        let typed = words_of(name);
        let (first, rest) = typed.split_first()?;
        // Each further word must begin another word of the name, as an initial does.
        let fits = |&record: &usize| {
            let mut words = Vec::from_iter(&self.words[record]);
            let mut take = |fits: &dyn Fn(&str) -> bool| {
                words
                    .iter()
                    .position(|word| fits(word))
                    .map(|at| words.remove(at))
                    .is_some()
            };
            (take(&|word| word == first) || take(&|word| word.starts_with(first)))
                && rest
                    .iter()
                    .all(|start| take(&|word| word.starts_with(start)))
        };
        let whole = self.with_word.get(first).into_iter().flatten().copied();
        // "Josh" is Joshua, if nobody is called Josh.
        let is_short =
            !self.with_word.contains_key(first) && first.chars().count() >= SHORTEST_NICKNAME;
        let longer = self
            .with_word
            .range(first.clone()..)
            .take_while(|(word, _)| is_short && word.starts_with(first));
        let shortened = longer.flat_map(|(word, records)| {
            records
                .iter()
                .copied()
                .filter(|&record| self.words[record][0] == *word)
        });
        let fitting = whole.chain(shortened).filter(fits);
        only(&mut fitting.clone())
            .or_else(|| only(&mut fitting.filter(|&record| self.words[record][0] == *first)))
    }

    /// Those whom a cell names and who need a desk, and whether every name in it was understood.
    pub fn named_in(&self, cell: &str, asker: PersonId) -> (Vec<PersonId>, bool) {
        let parted = cell
            .replace(" and ", ",")
            .replace(" or ", ",")
            .replace(['&', '/'], ",");
        let found = match self.find(cell, asker) {
            None if features_in(cell).next().is_some()
                && !NO_WISH.contains(&words_of(cell).join(" ").as_str()) =>
            {
                features_in(&parted)
                    .map(|name| self.find(name, asker))
                    .collect()
            }
            whole => Vec::from_iter(whole.map(Some)),
        };
        let ids = found
            .iter()
            .flatten()
            .filter_map(|&record| self.ids[record]);
        (
            ids.filter(|&id| id != asker).collect(),
            !found.contains(&None),
        )
    }
}
