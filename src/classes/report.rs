//! The class report: who is done, who is missing, who is stuck, and on what.

use super::assignment::{Assignment, Task, identity};
use super::class_list::{Matcher, Member};
use super::collection::{Collection, Rejected};
use super::hand_in::{HandIn, label};
use crate::game::mistake::Mistake;
use crate::game::teaching::Marked;
use crate::planning::order;
use crate::words::{List, Message, ToValue, msg};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

const MOST_NAMED: usize = 35;
/// So many wrong answers in an unfinished task show that a pupil is stuck.
const WRONG_WHEN_STUCK: usize = 3;

/// So many mistakes of one kind show it too, even in a task that was passed.
const REPEATS_WHEN_STUCK: usize = 4;
/// A pupil with this mark has understood, even if a missed pair cost them their stars.
const PERCENT_WHEN_FINE: u32 = 75;

/// Those who need the teacher most come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Standing {
    Stuck,
    Missing,
    Unfinished,
    Done,
}

impl Standing {
    pub const ALL: [Self; 4] = [Self::Done, Self::Stuck, Self::Unfinished, Self::Missing];

    pub fn name(self) -> Message {
        match self {
            Self::Stuck => msg!("classes-stuck"),
            Self::Missing => msg!("classes-missing"),
            Self::Unfinished => msg!("classes-unfinished"),
            Self::Done => msg!("classes-done"),
        }
    }
}

pub fn is_stuck(marked: &Marked) -> bool {
    let repeats = |mistake: Mistake| {
        marked
            .wrong
            .iter()
            .filter(|wrong| wrong.mistake == mistake)
            .count()
    };
    let mut patterns = marked
        .wrong
        .iter()
        .map(|wrong| wrong.mistake)
        .filter(|&mistake| mistake != Mistake::Other);
    if marked.is_finished {
        marked.stars == 0 && marked.percent < PERCENT_WHEN_FINE
            || patterns.any(|mistake| repeats(mistake) >= REPEATS_WHEN_STUCK)
    } else {
        marked.wrong.len() >= WRONG_WHEN_STUCK
    }
}

/// How a task went, in a few words.
pub fn result_of(marked: &Marked) -> Message {
    let (percent, wrong) = (marked.percent, marked.wrong.len());
    match marked.stars {
        _ if !marked.has_begun() => msg!("classes-not-started"),
        _ if !marked.is_finished => msg!("classes-result-unfinished", wrong, right = marked.right),
        0 => msg!("classes-result-no-stars", percent),
        stars => msg!("classes-result-passed", percent, stars),
    }
}

pub struct Pupil {
    pub name: String,
    pub standing: Standing,
    pub hand_in: Option<HandIn>,
    /// Their place in the class list.
    pub member: Option<usize>,
    pub notes: Vec<Message>,
}

impl Pupil {
    pub fn mark(&self) -> String {
        self.hand_in
            .as_ref()
            .map(|hand_in| msg!("ui-percent", percent = hand_in.percent()).to_string())
            .unwrap_or_default()
    }

    pub fn marks(&self) -> &[Marked] {
        self.hand_in.as_ref().map_or(&[], |hand_in| &hand_in.marks)
    }

    pub fn mistakes(&self) -> BTreeMap<Mistake, usize> {
        let mut counts = BTreeMap::new();
        for wrong in self.marks().iter().flat_map(|marked| &marked.wrong) {
            *counts.entry(wrong.mistake).or_default() += 1;
        }
        counts
    }
}

/// One kind of mistake, over the whole class.
pub struct Tally {
    pub mistake: Mistake,
    pub times: usize,
    /// Of the pupils who made it.
    pub names: Vec<String>,
    pub example: Message,
}

impl Tally {
    /// Who made it. A whole year group is cut short.
    pub fn who(&self) -> Message {
        let named = self.names.iter().take(MOST_NAMED).map(ToValue::to_value);
        let more = (self.names.len() > MOST_NAMED)
            .then(|| msg!("words-and-more", count = self.names.len() - MOST_NAMED).to_value());
        msg!("classes-made-by", names = List::of(named.chain(more)))
    }

    pub fn count(&self) -> Message {
        msg!(
            "classes-tally",
            pupils = self.names.len(),
            times = self.times
        )
    }
}

pub struct Report {
    pub assignment: Assignment,
    /// In the order of their names.
    pub pupils: Vec<Pupil>,
    /// Those that most pupils made come first.
    pub mistakes: Vec<Tally>,
    pub rejected: Vec<Rejected>,
    pub has_class: bool,
}

fn standing_of(hand_in: &HandIn) -> Standing {
    match hand_in.is_finished() {
        _ if hand_in.marks.iter().any(is_stuck) => Standing::Stuck,
        true => Standing::Done,
        false => Standing::Unfinished,
    }
}

/// Those who have handed in. Names that are just as in the list are matched before any that are only like one.
fn present(collection: &Collection, class: &[Member]) -> Vec<Pupil> {
    let (matcher, mut taken) = (Matcher::new(class), BTreeSet::new());
    let pupil = |hand_in: &HandIn| {
        let called = matcher.called(&hand_in.name);
        let member = called
            .iter()
            .find(|&&member| taken.insert(member))
            .or(called.first())
            .copied();
        Pupil {
            name: hand_in.name.clone(),
            standing: standing_of(hand_in),
            hand_in: Some(hand_in.clone()),
            member,
            notes: Vec::new(),
        }
    };
    let mut pupils = Vec::from_iter(collection.hand_ins().map(pupil));
    for pupil in &mut pupils {
        if pupil.member.is_none() && !class.is_empty() {
            pupil.member = matcher
                .probably(&pupil.name)
                .filter(|member| !taken.contains(member));
            pupil.notes.push(if pupil.member.is_some() {
                msg!("classes-typed-as", name = pupil.name)
            } else {
                msg!("classes-not-listed")
            });
        }
        if let Some(member) = pupil.member {
            if class[member].typed_as.contains(&identity(&pupil.name)) {
                pupil
                    .notes
                    .push(msg!("classes-typed-as", name = pupil.name));
            }
            pupil.name.clone_from(&class[member].name);
        }
    }
    let key = |pupil: &Pupil| (pupil.member, identity(&pupil.name));
    let mut tries: BTreeMap<_, usize> = BTreeMap::new();
    pupils
        .iter()
        .for_each(|pupil| *tries.entry(key(pupil)).or_default() += 1);
    for pupil in &mut pupils {
        let count = tries[&key(pupil)];
        pupil
            .notes
            .extend((count > 1).then(|| msg!("classes-several-tries", count)));
    }
    pupils
}

/// Hand-ins under one name are put together, so nobody can tell which of two namesakes did the work.
fn note_namesakes(pupils: &mut [Pupil], class: &[Member]) {
    let mut listed: BTreeMap<String, usize> = BTreeMap::new();
    for member in class {
        *listed.entry(identity(&member.name)).or_default() += 1;
    }
    for pupil in pupils {
        let count = listed.get(&identity(&pupil.name)).copied().unwrap_or(0);
        pupil
            .notes
            .extend((count > 1).then(|| msg!("classes-namesakes", count)));
    }
}

fn tallies(pupils: &[Pupil]) -> Vec<Tally> {
    let mut tallies: BTreeMap<Mistake, Tally> = BTreeMap::new();
    for pupil in pupils {
        let mut made = BTreeSet::new();
        for wrong in pupil.marks().iter().flat_map(|marked| &marked.wrong) {
            let tally = tallies.entry(wrong.mistake).or_insert_with(|| Tally {
                mistake: wrong.mistake,
                times: 0,

                names: Vec::new(),
                example: wrong.account.clone(),
            });
            tally.times += 1;
            if made.insert(wrong.mistake) {
                tally.names.push(pupil.name.clone());
            }
        }
    }
    let mut tallies = Vec::from_iter(tallies.into_values());
    // What follows no pattern gives a teacher nothing to teach.
    tallies.sort_by_key(|tally| {
        (
            tally.mistake == Mistake::Other,
            Reverse((tally.names.len(), tally.times)),
        )
    });
    tallies
}

impl Report {
    pub fn new(assignment: &Assignment, collection: &Collection, class: &[Member]) -> Self {
        let mut pupils = present(collection, class);
        let here = BTreeSet::from_iter(pupils.iter().filter_map(|pupil| pupil.member));
        let rejected = BTreeSet::from_iter(
            collection
                .rejected
                .iter()
                .filter_map(|rejected| Some(label(rejected.name.as_ref()?).to_lowercase())),
        );
        for (place, member) in class
            .iter()
            .enumerate()
            .filter(|(place, _)| !here.contains(place))
        {
            let has_tried = member
                .name
                .contains(|character: char| character.is_ascii_alphabetic())
                && rejected.contains(&label(&member.name).to_lowercase());
            let notes = Vec::from_iter(has_tried.then(|| msg!("classes-has-rejected")));
            pupils.push(Pupil {
                name: member.name.clone(),
                standing: Standing::Missing,
                hand_in: None,
                member: Some(place),
                notes,
            });
        }
        note_namesakes(&mut pupils, class);
        let ranks = order::of_words(pupils.iter().map(|pupil| &pupil.name));
        let mut ranked = Vec::from_iter(ranks.into_iter().zip(pupils));
        ranked.sort_by_key(|&(rank, _)| rank);
        let pupils = Vec::from_iter(ranked.into_iter().map(|(_, pupil)| pupil));
        Self {
            assignment: assignment.clone(),
            mistakes: tallies(&pupils),
            pupils,
            rejected: collection.rejected.clone(),
            has_class: !class.is_empty(),
        }
    }

    pub fn count(&self, standing: Standing) -> usize {
        self.pupils
            .iter()
            .filter(|pupil| pupil.standing == standing)
            .count()
    }

    /// The places of the pupils, with those who need the teacher most at the top.
    pub fn by_need(&self) -> Vec<usize> {
        let mut places = Vec::from_iter(0..self.pupils.len());
        places.sort_by_key(|&place| self.pupils[place].standing);
        places
    }

    pub fn stuck_on(&self, pupil: &Pupil) -> Vec<Task> {
        let tasks = self.assignment.tasks().iter().zip(pupil.marks());
        tasks
            .filter(|(_, marked)| is_stuck(marked))
            .map(|(&task, _)| task)
            .collect()
    }

    /// What there is to say of a pupil beside their marks.
    pub fn remarks(&self, pupil: &Pupil) -> Option<Message> {
        let tasks = List::of(self.stuck_on(pupil).into_iter().map(Task::name));
        let stuck = (!tasks.is_empty()).then(|| msg!("classes-stuck-on", tasks));
        Message::sentences(stuck.into_iter().chain(pupil.notes.iter().cloned()))
    }

    /// How the class did in one task.
    pub fn of_task(&self, task: usize) -> Message {
        let marks = || {
            self.pupils
                .iter()
                .filter_map(|pupil| pupil.marks().get(task))
        };
        msg!(
            "classes-task-summary",
            passed = marks()
                .filter(|marked| marked.is_finished && !is_stuck(marked))
                .count(),
            stuck = marks().filter(|marked| is_stuck(marked)).count()
        )
    }

    pub fn summary(&self) -> Message {
        let [done, stuck, unfinished, missing] = Standing::ALL.map(|standing| self.count(standing));
        match self.has_class {
            true => msg!("classes-summary", done, missing, stuck, unfinished),
            false => msg!("classes-summary-no-class", done, stuck, unfinished),
        }
    }
}
