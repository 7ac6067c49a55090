//! Who in a newer list is which person of a plan.

use crate::planning::folding::folded;
use crate::planning::roster::{Line, PersonKey, Roster, without_remark};
use crate::planning::rules::Word;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

/// Past this many pairs of a leaver and a joiner, no renames are looked for.
const MOST_PAIRS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pairing {
    /// The person's place in the plan's list.
    pub record: usize,
    /// Their names only look alike.
    pub is_guess: bool,
}

pub struct Matcher<'a> {
    pub old: &'a Roster,
    pub new: &'a Roster,
    /// The other columns that both lists have, as the old list's and the new list's.
    pub shared: Vec<(usize, usize)>,
    /// For each line of the new list.
    pub pairs: Vec<Option<Pairing>>,
    is_paired: Vec<bool>,
}

fn bare_name(roster: &Roster, line: &Line) -> String {
    without_remark(&roster.written_name(line)).0
}

fn words_of(name: &str) -> BTreeSet<String> {
    folded(name)
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// A spreadsheet drops an id's leading zeros.
fn id_in(line: &Line, column: usize) -> String {
    line.cell(column).trim_start_matches('0').to_owned()
}

/// "Employee ID" or "Student no" is such a heading. "No" alone may only number the lines.
fn heads_ids(heading: &str) -> bool {
    let words = words_of(heading);
    let has = |wanted: &[&str]| wanted.iter().any(|&word| words.contains(word));
    has(&["id", "upn", "personalnummer", "matricule"])
        || has(&["no", "nr", "number"])
            && has(&[
                "employee",
                "staff",
                "personnel",
                "student",
                "pupil",
                "admission",
            ])
}

impl<'a> Matcher<'a> {
    /// `strangers` are pairs of a key and a new line that the user has said are two people.
    pub fn run(
        old: &'a Roster,
        new: &'a Roster,
        id: Option<&Word>,
        strangers: &BTreeSet<(PersonKey, usize)>,
    ) -> Self {
        let others = (0..new.headings.len()).filter(|&column| !new.is_name_or_place(column));
        let shared = others.filter_map(|column| {
            Some((
                old.column_titled(&new.title(column))
                    .filter(|&own| !old.is_name_or_place(own))?,
                column,
            ))
        });
        let mut matcher = Self {
            old,
            new,
            shared: shared.collect(),
            pairs: vec![None; new.lines.len()],
            is_paired: vec![false; old.lines.len()],
        };
        let ids = match id {
            Some(Word(title)) => old.column_titled(title).zip(new.column_titled(title)),
            None => matcher
                .shared
                .iter()
                .copied()
                .find(|&columns| matcher.holds_ids(columns)),
        };
        if let Some((own, its)) = ids {
            matcher.pair_by(
                |line| id_in(line, own),
                |line| id_in(line, its),
                |_, _| true,
            );
        }
        let may_be_one = |line: &Line, other: &Line| {
            ids.is_none_or(|(own, its)| id_in(line, own).is_empty() || id_in(other, its).is_empty())
        };
        let last_listed = |line: &Line| {
            line.listed_as
                .clone()
                .unwrap_or_else(|| old.written_name(line))
        };
        matcher.pair_by(last_listed, |line| new.written_name(line), may_be_one);
        matcher.pair_by(
            |line| without_remark(&last_listed(line)).0,
            |line| bare_name(new, line),
            may_be_one,
        );
        matcher.pair_by(|line| old.name(line), |line| new.name(line), may_be_one);
        matcher.pair_by(
            |line| bare_name(old, line),
            |line| new.name(line),
            may_be_one,
        );
        matcher.guess(|line, record| {
            may_be_one(line, &new.lines[record])
                && line
                    .key
                    .is_none_or(|key| !strangers.contains(&(key, record)))
        });
        matcher
    }

    /// Whether a column that nobody chose as the id is plainly one: it is called so, no value is in it twice, and
    /// four in five of the names that are on both lists have kept their value.
    fn holds_ids(&self, (own, its): (usize, usize)) -> bool {
        let by_id = |list: &Roster, column: usize| {
            let filled = list
                .lines
                .iter()
                .filter(|line| !id_in(line, column).is_empty());
            let names = FxHashMap::from_iter(
                filled
                    .clone()
                    .map(|line| (id_in(line, column), list.name(line))),
            );
            (names.len() == filled.count()).then_some(names)
        };
        if !heads_ids(&self.new.title(its)) {
            return false;
        }
        let Some((old, new)) = by_id(self.old, own).zip(by_id(self.new, its)) else {
            return false;
        };
        let known = BTreeSet::from_iter(old.values());
        let on_both = new.values().filter(|name| known.contains(name)).count();
        let kept = new
            .iter()
            .filter(|&(id, name)| old.get(id) == Some(name))
            .count();
        kept > 0 && 5 * kept >= 4 * on_both
    }

    pub fn unpaired(&self) -> impl Iterator<Item = usize> {
        (0..self.old.lines.len()).filter(|&record| !self.is_paired[record])
    }

    fn joiners(&self) -> Vec<usize> {
        (0..self.pairs.len())
            .filter(|&record| self.pairs[record].is_none())
            .collect()
    }

    /// How many more of two lines' filled cells agree than differ.
    fn agreement(&self, old: usize, new: usize) -> i32 {
        let cells = self
            .shared
            .iter()
            .map(|&(own, its)| (self.old.lines[old].cell(own), self.new.lines[new].cell(its)));
        cells
            .filter(|(own, its)| !own.is_empty() && !its.is_empty())
            .map(|(own, its)| if own == its { 1 } else { -1 })
            .sum()
    }

    /// Pairs the best of these first. Each is a score, an old line and a new line.
    fn pair_best(&mut self, mut candidates: Vec<(i32, usize, usize)>, is_guess: bool) {
        candidates.sort_by_key(|&(score, old, new)| (-score, old, new));
        for (_, record, new) in candidates {
            if !self.is_paired[record] && self.pairs[new].is_none() {
                self.is_paired[record] = true;
                self.pairs[new] = Some(Pairing { record, is_guess });
            }
        }
    }

    /// Pairs lines whose texts are the same. Namesakes are told apart by their other cells, and then by their order.
    fn pair_by(
        &mut self,
        own: impl Fn(&Line) -> String,
        its: impl Fn(&Line) -> String,
        may_be_one: impl Fn(&Line, &Line) -> bool,
    ) {
        let mut groups: FxHashMap<String, [Vec<usize>; 2]> = FxHashMap::default();
        for record in self.unpaired() {
            groups
                .entry(own(&self.old.lines[record]).to_lowercase())
                .or_default()[0]
                .push(record);
        }
        for record in self.joiners() {
            groups
                .entry(its(&self.new.lines[record]).to_lowercase())
                .or_default()[1]
                .push(record);
        }
        groups.remove("");
        for [old, new] in groups.into_values() {
            let pairs = if old.len() * new.len() <= MOST_PAIRS {
                Vec::from_iter(
                    old.iter()
                        .flat_map(|&old| new.iter().map(move |&new| (old, new))),
                )
            } else {
                old.into_iter().zip(new).collect()
            };
            let pairs = pairs
                .into_iter()
                .filter(|&(old, new)| may_be_one(&self.old.lines[old], &self.new.lines[new]));
            self.pair_best(
                pairs
                    .map(|(old, new)| (self.agreement(old, new), old, new))
                    .collect(),
                false,
            );
        }
    }

    /// Pairs a leaver and a joiner who look like one person with a corrected or a changed name.
    fn guess(&mut self, may_be_one: impl Fn(&Line, usize) -> bool) {
        let (leavers, joiners) = (Vec::from_iter(self.unpaired()), self.joiners());
        if !(1..=MOST_PAIRS).contains(&(leavers.len() * joiners.len())) {
            return;
        }
        let [old_names, new_names] = [self.old, self.new]
            .map(|list| Vec::from_iter(list.lines.iter().map(|line| folded(&list.name(line)))));
        let [old_words, new_words] = [&old_names, &new_names]
            .map(|names| Vec::from_iter(names.iter().map(|name| words_of(name))));
        let mut uses: FxHashMap<&str, usize> = FxHashMap::default();
        for word in old_words.iter().chain(&new_words).flatten() {
            *uses.entry(word).or_default() += 1;
        }
        let likeness = |old: usize, new: usize| {
            let (own, its, agreement) =
                (&old_words[old], &new_words[new], self.agreement(old, new));
            let [name, other] = [&old_names[old], &new_names[new]];
            let has_same_address = self.shared.iter().any(|&(own, its)| {
                let cell = self.old.lines[old].cell(own);
                cell.contains('@') && cell == self.new.lines[new].cell(its)
            });
            let shared = Vec::from_iter(own.intersection(its));
            let [length, other_length] = [name, other].map(|name| name.chars().count());
            let slips = length.min(other_length) / 7;
            let begins_alike = name.chars().take(2).eq(other.chars().take(2));
            let is_misspelt = || {
                !name.contains(char::is_numeric)
                    && length.abs_diff(other_length) <= slips
                    && strsim::osa_distance(name, other) <= slips.min(2)
            };
            // A shared surname alone may be a brother or a sister, so the given names must begin alike.
            let shares_a_rare_word =
                || shared.iter().any(|word| uses[word.as_str()] == 2) && begins_alike;
            match () {
                () if own == its => Some(400 + agreement),
                () if shared.len() >= 2 && shared.len() == own.len().min(its.len())
                    || is_misspelt() =>
                {
                    Some(300 + agreement)
                }
                () if has_same_address && !shared.is_empty() && begins_alike => {
                    Some(200 + agreement)
                }
                () => (agreement >= 0 && shares_a_rare_word()).then_some(100 + agreement),
            }
        };
        let pairs = leavers
            .iter()
            .flat_map(|&old| joiners.iter().map(move |&new| (old, new)));
        let candidates = pairs
            .filter(|&(old, new)| may_be_one(&self.old.lines[old], new))
            .filter_map(|(old, new)| Some((likeness(old, new)?, old, new)));
        self.pair_best(candidates.collect(), true);
    }
}
