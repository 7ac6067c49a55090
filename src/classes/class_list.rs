//! The pupils who are expected to hand in, and which of them a typed name means.

use super::assignment::identity;
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::planning::plan::Doubt;
use crate::planning::roster::{Line, Roster, without_remark};
use crate::words::{Message, msg};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

pub const MOST_PUPILS: usize = 2000;

/// A shorter name with one letter changed is more likely to be someone else's.
const SHORTEST_FOR_A_SLIP: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    /// The name in the register, where the list also has one that they prefer.
    pub official: String,
    /// Other names that the teacher has said are this pupil's.
    pub typed_as: Vec<String>,
}

pub struct ClassList {
    pub members: Vec<Member>,
    /// What the reader could not settle.
    pub doubt: Option<Doubt>,
    pub notes: Vec<String>,
}

/// It is read as the Seating Planner reads a list. Only the names are kept.
pub fn read(file: &UserFile, hints: &Hints) -> Result<ClassList, Message> {
    let in_file = |cause: Message| msg!("classes-cause-in-file", cause, file = file.name);
    let roster = Roster::read(&file.bytes, hints).map_err(|error| in_file(error.into()))?;
    if roster.lines.len() > MOST_PUPILS {
        return Err(in_file(msg!("classes-large-class", limit = MOST_PUPILS)));
    }
    let member = |line: &Line| Member {
        name: roster.name(line),
        official: without_remark(&roster.written_name(line)).0.to_string(),
        typed_as: Vec::new(),
    };
    let members = roster
        .lines
        .iter()
        .map(member)
        .filter(|member| !member.name.is_empty())
        .collect();
    Ok(ClassList {
        members,
        doubt: Doubt::about(&roster),
        notes: roster.notes,
    })
}

/// In order, so that "Lovelace, Ada" is "Ada Lovelace".
fn words_of(name: &str) -> Vec<String> {
    let identity = identity(name).replace('\'', "");
    let mut words = Vec::from_iter(
        identity
            .split(|character: char| !character.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(str::to_owned),
    );
    words.sort_unstable();
    words
}

/// Mario and Maria, or Daniel and Daniela, are more likely to be two people than one with a slip.
fn differ_in_ending(one: &str, other: &str) -> bool {
    fn stem(word: &str) -> &str {
        word.strip_suffix(['a', 'e', 'o']).unwrap_or(word)
    }
    one != other && stem(one).len() > 2 && stem(one) == stem(other)
}

/// Whether `short` leaves out or shortens some words of `long`, and keeps one whole: "Ada" or "Ada L".
fn is_short_for(short: &[String], long: &[String]) -> bool {
    let mut left = Vec::from_iter(long);
    let mut take = |is_meant: &dyn Fn(&str) -> bool| {
        left.iter()
            .position(|word| is_meant(word))
            .map(|place| left.remove(place))
            .is_some()
    };
    let shortened = Vec::from_iter(short.iter().filter(|word| !take(&|other| other == *word)));
    shortened.len() < short.len()
        && shortened.iter().all(|word| {
            take(&|other| {
                other.starts_with(*word)
                    && word.starts_with(char::is_alphabetic)
                    && !differ_in_ending(word, other)
            })
        })
}

fn is_slip_for(typed: &[String], listed: &[String]) -> bool {
    let mut differing = typed.iter().zip(listed).filter(|(one, other)| one != other);
    let is_near = |(one, other): (&String, &String)| {
        strsim::osa_distance(one, other) == 1
            && !differ_in_ending(one, other)
            && !one.contains(|character: char| character.is_numeric())
    };
    typed.len() == listed.len()
        && typed.iter().map(String::len).sum::<usize>() >= SHORTEST_FOR_A_SLIP
        && differing.next().is_some_and(is_near)
        && differing.next().is_none()
}

pub struct Matcher {
    words: Vec<[Vec<String>; 2]>,
    by_words: BTreeMap<Vec<String>, Vec<usize>>,
}

impl Matcher {
    pub fn new(members: &[Member]) -> Self {
        let words = Vec::from_iter(
            members
                .iter()
                .map(|member| [words_of(&member.name), words_of(&member.official)]),
        );
        let mut by_words: BTreeMap<Vec<String>, Vec<usize>> = BTreeMap::new();
        for (member, names) in words.iter().enumerate() {
            // Chinese names, for one, are typed with no space, and a list may have their parts in either order.
            let unspaced = names.iter().flat_map(|name| {
                [
                    vec![name.concat()],
                    vec![String::from_iter(name.iter().rev().cloned())],
                ]
            });
            let typed = members[member].typed_as.iter().map(|name| words_of(name));
            for name in BTreeSet::from_iter(names.iter().cloned().chain(unspaced).chain(typed)) {
                by_words.entry(name).or_default().push(member);
            }
        }
        Self { words, by_words }
    }

    /// Those who have this very name.
    pub fn called(&self, typed: &str) -> &[usize] {
        self.by_words
            .get(&words_of(typed))
            .map_or(&[], Vec::as_slice)
    }

    /// The one pupil whom a shortened or misspelt name can mean. If it could be either of two, it is neither.
    pub fn probably(&self, typed: &str) -> Option<usize> {
        let typed = words_of(typed);
        let may_mean = |listed: &Vec<String>| {
            is_short_for(&typed, listed)
                || is_short_for(listed, &typed)
                || is_slip_for(&typed, listed)
        };
        let mut candidates =
            (0..self.words.len()).filter(|&member| self.words[member].iter().any(may_mean));
        candidates.next().filter(|_| candidates.next().is_none())
    }
}
