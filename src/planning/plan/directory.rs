//! Finds people by the name or id that a rule gives, and keeps rules in step with a changing list.

use crate::planning::roster::{Line, Person, PersonKey, Roster, without_remark};
use crate::planning::rules::{Rules, Who, Word};
use rustc_hash::FxHashMap;
use std::cell::LazyCell;

pub struct Directory<'a> {
    roster: &'a Roster,
    id_column: Option<usize>,
    lines: Vec<&'a Line>,
    places: FxHashMap<String, Vec<usize>>,
}

/// In lower case, and without the leading zeros that a spreadsheet drops from an id.
fn key(text: &str) -> String {
    let trimmed = text.trim_start_matches('0');
    if trimmed.is_empty() { text } else { trimmed }.to_lowercase()
}

impl<'a> Directory<'a> {
    pub fn of(roster: &'a Roster, rules: &Rules, lines: impl Iterator<Item = &'a Line>) -> Self {
        let mut directory = Self {
            roster,
            id_column: rules.id.as_ref().and_then(|id| roster.column_titled(&id.0)),
            lines: lines.collect(),
            places: FxHashMap::default(),
        };
        for place in 0..directory.lines.len() {
            let name = key(&directory.name(place));
            let line = directory.lines[place];
            // A rule may also give the legal name, or the name with or without its remark.
            let written = roster.written_name(line);
            let others = [without_remark(&name).0, without_remark(&written).0, written];
            let id = directory.id(place).map(key);
            let mut keys = Vec::from_iter(
                others
                    .iter()
                    .map(|other| key(other))
                    .chain(id)
                    .chain([name]),
            );
            keys.sort_unstable();
            keys.dedup();
            for key in keys {
                directory.places.entry(key).or_default().push(place);
            }
        }
        directory
    }

    /// Among the lines that it was made of.
    pub fn places_of(&self, name_or_id: &str) -> &[usize] {
        self.places.get(&key(name_or_id)).map_or(&[], Vec::as_slice)
    }

    fn only_place_of(&self, name_or_id: &str) -> Option<usize> {
        let [place] = *self.places_of(name_or_id) else {
            return None;
        };
        Some(place)
    }

    fn key_of(&self, name_or_id: &str) -> Option<PersonKey> {
        self.lines[self.only_place_of(name_or_id)?].key
    }

    fn name(&self, place: usize) -> String {
        self.roster.name(self.lines[place])
    }

    fn id(&self, place: usize) -> Option<&'a str> {
        Some(self.lines[place].cell(self.id_column?)).filter(|id| !id.is_empty())
    }

    /// What a rule calls whoever has this id: their name, unless it is shared.
    fn reference(&self, id: &str) -> Option<Word> {
        let name = self.name(self.only_place_of(id)?);
        let is_own = self.only_place_of(&name).is_some();
        Some(Word(if is_own { name } else { id.to_owned() }))
    }
}

impl Rules {
    /// Carries the rules from the people of one list to those of a newer one. An id follows someone whose name has
    /// changed or is now shared. Whoever has gone is taken out, and their name is returned.
    pub fn follow(&mut self, earlier: &Roster, later: &Roster) -> Vec<Word> {
        let rules = self.clone();
        let old = LazyCell::new(|| Directory::of(earlier, &rules, earlier.lines.iter()));
        let new = LazyCell::new(|| Directory::of(later, &rules, later.lines.iter()));
        let mut gone = Vec::new();
        self.rename(|who| {
            let (followed, name) = match who {
                Who::Person { key } => {
                    let line = later
                        .all_lines()
                        .chain(earlier.all_lines())
                        .find(|line| line.key == Some(*key))?;
                    (
                        later.record_of(*key).map(|_| who.clone()),
                        Word(earlier.name(line)),
                    )
                }
                Who::Named(word)
                    if old.places_of(&word.0).is_empty()
                        || new.only_place_of(&word.0).is_some() =>
                {
                    return Some(who.clone());
                }
                Who::Named(word) => {
                    let id = old.only_place_of(&word.0).and_then(|place| old.id(place));
                    let is_still_listed = !new.places_of(&word.0).is_empty();
                    let followed = id
                        .and_then(|id| new.reference(id))
                        .or_else(|| is_still_listed.then(|| word.clone()));
                    (followed.map(Who::Named), word.clone())
                }
            };
            if followed.is_none() && !gone.contains(&name) {
                gone.push(name);
            }
            followed
        });
        gone
    }

    /// Puts each person's key in place of their name. Among namesakes, the one who is to be seated is meant.
    pub fn identify(&mut self, roster: &Roster, seated: &[Person]) {
        let rules = self.clone();
        let present = LazyCell::new(|| {
            Directory::of(
                roster,
                &rules,
                seated.iter().map(|person| &roster.lines[person.record]),
            )
        });
        let everyone = LazyCell::new(|| Directory::of(roster, &rules, roster.lines.iter()));
        self.rename(|who| {
            let key = match who {
                Who::Named(Word(name)) => present.key_of(name).or_else(|| everyone.key_of(name)),
                Who::Person { key } => Some(*key),
            };
            Some(key.map_or_else(|| who.clone(), |key| Who::Person { key }))
        });
    }

    /// Puts a name or an id in place of each key, so that the rules suit another list. Returns the names of those
    /// whom neither tells apart from a namesake. They keep their keys.
    pub fn spell_out(&mut self, roster: &Roster) -> Vec<(PersonKey, String)> {
        let rules = self.clone();
        let everyone = LazyCell::new(|| Directory::of(roster, &rules, roster.lines.iter()));
        let mut namesakes = Vec::new();
        self.rename(|who| {
            let &Who::Person { key } = who else {
                return Some(who.clone());
            };
            let record = roster.record_of(key)?;
            let ways = [
                Some(everyone.name(record)),
                everyone.id(record).map(str::to_owned),
                Some(roster.written_name(&roster.lines[record])),
            ];
            let own = ways
                .into_iter()
                .flatten()
                .find(|way| everyone.only_place_of(way).is_some());
            namesakes.extend(own.is_none().then(|| (key, everyone.name(record))));
            Some(own.map_or_else(|| who.clone(), |own| Who::Named(Word(own))))
        });
        namesakes
    }
}
