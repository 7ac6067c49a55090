//! What is remembered of a player's earlier games.

use super::daily::FirstTry;
use super::mastery::Mastery;
use super::outcome::{ABANDONED, LEFT_MODE, REPEAT, Record};
use super::{About, Level, Pace, Revision, Setup};
use crate::random::Seed;
use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::collections::{BTreeMap, VecDeque};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    #[serde(default)]
    pub revision: Revision,
    pub level: Level,
    pub pace: Pace,
    pub score: i32,
}

/// The best result of a side activity.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SideBest {
    mode: String,
    best: Best,
}

/// The ghost of the best result for one game number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptGhost {
    pub best: Best,
    pub seed: Seed,
    pub code: String,
}

impl Best {
    fn is_for(&self, revision: Revision, setup: Setup) -> bool {
        (self.revision, self.level, self.pace) == (revision, setup.level, setup.pace)
    }

    fn rank(&self) -> (Revision, bool, i32) {
        (self.revision, self.pace == Pace::Normal, self.score)
    }
}

/// A summary of one game's results that stays small however many there are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    bests: Vec<Best>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    side_bests: Vec<SideBest>,
    /// The latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ghosts: Vec<KeptGhost>,
    /// The latest results of the game proper, oldest first.
    pub recent: Vec<Record>,
    /// The latest results of each side activity, oldest first.
    pub recent_modes: Vec<Record>,
    #[serde(default)]
    pub mastery: Mastery,
    /// The highest that each whole-number figure of the game proper has been.
    #[serde(default)]
    peaks: BTreeMap<String, i64>,
    #[serde(default)]
    pub finished: u32,
    #[serde(default)]
    pub days: BTreeMap<Date, FirstTry>,
    /// The latest games that were finished, oldest first.
    #[serde(default, skip_serializing_if = "VecDeque::is_empty")]
    plays: VecDeque<u64>,
}

impl History {
    const RECENT: usize = 20;
    const MOST_MODES: usize = 12;
    const MOST_PLAYS: usize = 500;
    const MOST_GHOSTS: usize = 50;

    pub const EMPTY: &Self = &Self {
        bests: Vec::new(),
        side_bests: Vec::new(),
        ghosts: Vec::new(),
        recent: Vec::new(),
        recent_modes: Vec::new(),
        mastery: Mastery::EMPTY,
        peaks: BTreeMap::new(),
        finished: 0,
        days: BTreeMap::new(),
        plays: VecDeque::new(),
    };

    pub fn add(&mut self, record: Record) {
        self.learn_from(&record);
        self.list(record);
    }

    /// Counts a result and its score, and learns nothing from it.
    pub fn list(&mut self, mut record: Record) {
        self.count(&record);
        self.raise_bests(&mut record);
        let list = if record.mode.is_some() {
            &mut self.recent_modes
        } else {
            &mut self.recent
        };
        let is_alike = |other: &Record| other.mode == record.mode;
        let is_full = list.iter().filter(|other| is_alike(other)).count() >= Self::RECENT;
        if is_full && let Some(oldest) = list.iter().position(is_alike) {
            list.remove(oldest);
        }
        list.push(record);
        list.drain(..list.len().saturating_sub(Self::MOST_MODES * Self::RECENT));
    }

    /// Takes the ghost out of the record, since only the best ones are kept.
    fn raise_bests(&mut self, record: &mut Record) {
        let Record {
            revision,
            seed,
            level,
            pace,
            score,
            ..
        } = *record;
        let (setup, new) = (
            Setup { seed, level, pace },
            Best {
                revision,
                level,
                pace,
                score,
            },
        );
        match record.mode.as_deref() {
            None => match self
                .bests
                .iter_mut()
                .find(|best| best.is_for(revision, setup))
            {
                Some(best) => best.score = best.score.max(score),
                None => self.bests.push(new),
            },
            Some(REPEAT | ABANDONED) => {}
            Some(mode) => {
                let is_rival =
                    |side: &&mut SideBest| side.mode == mode && side.best.is_for(revision, setup);
                match self.side_bests.iter_mut().find(is_rival) {
                    Some(side) => side.best.score = side.best.score.max(score),
                    None => self.side_bests.push(SideBest {
                        mode: mode.to_owned(),
                        best: new,
                    }),
                }
            }
        }
        if let Some(code) = record
            .ghost
            .take()
            .filter(|_| self.beats_ghost(revision, setup, score))
        {
            self.ghosts
                .retain(|kept| !(kept.seed == seed && kept.best.is_for(revision, setup)));
            self.ghosts.push(KeptGhost {
                best: new,
                seed,
                code,
            });
        }
        // The oldest goes first, but never the best of its level.
        let is_spare = |kept: &KeptGhost| !self.bests.contains(&kept.best);
        if self.ghosts.len() > Self::MOST_GHOSTS {
            self.ghosts
                .remove(self.ghosts.iter().position(is_spare).unwrap_or(0));
        }
    }

    pub fn ghost(&self, revision: Revision, setup: Setup) -> Option<&KeptGhost> {
        self.ghosts
            .iter()
            .find(|kept| kept.seed == setup.seed && kept.best.is_for(revision, setup))
    }

    pub fn beats_ghost(&self, revision: Revision, setup: Setup, score: i32) -> bool {
        self.ghost(revision, setup)
            .is_none_or(|kept| score > kept.best.score)
    }

    /// The best at this level and pace, whatever its game number.
    pub fn best_ghost(&self, revision: Revision, setup: Setup) -> Option<&KeptGhost> {
        let ghosts = self
            .ghosts
            .iter()
            .filter(|kept| kept.best.is_for(revision, setup));
        ghosts.max_by_key(|kept| kept.best.score)
    }

    /// The best scores of a side activity under these rules, one for each level and pace.
    pub fn bests_of<'a>(&'a self, mode: &'a str, revision: Revision) -> impl Iterator<Item = Best> {
        let bests = self.side_bests.iter().filter(move |side| side.mode == mode);
        bests
            .map(|side| side.best)
            .filter(move |best| best.revision == revision)
    }

    pub fn best_of(&self, mode: &str, revision: Revision, setup: Setup) -> Option<i32> {
        let best = self
            .bests_of(mode, revision)
            .find(|best| best.is_for(revision, setup));
        best.map(|best| best.score)
    }

    /// The latest results of one side activity, oldest first.
    pub fn of_mode<'a>(&'a self, mode: &'a str) -> impl DoubleEndedIterator<Item = &'a Record> {
        self.recent_modes
            .iter()
            .filter(move |record| record.mode.as_deref() == Some(mode))
    }

    pub fn has_finished(&self, play: u64) -> bool {
        self.plays.contains(&play)
    }

    /// Whether this seed's answers in a side activity have been shown, in a finished game or in one that was left.
    pub fn has_answered(&self, mode: &str, seed: Seed) -> bool {
        let is_meant = |record: &&Record| {
            record
                .details
                .get(LEFT_MODE)
                .is_some_and(|left| left == mode)
        };
        let left = self.of_mode(ABANDONED).filter(is_meant);
        self.of_mode(mode)
            .chain(left)
            .any(|record| record.seed == seed)
    }

    fn count(&mut self, record: &Record) {
        let is_finished = record.mode.as_deref() != Some(ABANDONED);
        self.finished = self.finished.saturating_add(is_finished.into());
        self.plays.extend(record.play);
        self.plays
            .drain(..self.plays.len().saturating_sub(Self::MOST_PLAYS));
        if let Some(day) = record.date {
            self.days.entry(day).or_insert(FirstTry {
                score: record.mode.is_none().then_some(record.score),
                stars: record.stars.unwrap_or(0).min(3),
                pace: record.pace,
            });
        }
    }

    fn learn_from(&mut self, record: &Record) {
        if record.mode.as_deref() == Some(REPEAT) {
            return;
        }
        self.mastery.see(record.level, record.seed);
        self.mastery.learn(&record.lessons);
        if record.mode.is_none() {
            self.mastery.rate(record.level, record.stars.unwrap_or(0));
            self.raise_peaks(&record.details);
        }
    }

    fn raise_peaks(&mut self, details: &Map<String, Value>) {
        for (name, value) in details {
            match (self.peaks.get_mut(name), value.as_i64()) {
                (Some(peak), Some(value)) => *peak = value.max(*peak),
                (None, Some(value)) => _ = self.peaks.insert(name.clone(), value),
                (_, None) => {}
            }
        }
    }

    /// The highest that each of a game's figures has been.
    pub fn peaks<T: DeserializeOwned + Default>(&self) -> T {
        serde_json::to_value(&self.peaks)
            .and_then(T::deserialize)
            .unwrap_or_default()
    }

    pub fn best(&self, revision: Revision, setup: Setup) -> Option<i32> {
        let best = self.bests.iter().find(|best| best.is_for(revision, setup));
        best.map(|best| best.score)
    }

    /// The top score at any level under the latest rules played. Relaxed results count only while
    /// there is no other.
    pub fn best_overall(&self) -> Option<Best> {
        self.bests.iter().copied().max_by_key(Best::rank)
    }

    /// The same, at one level.
    pub fn best_at(&self, level: Level) -> Option<Best> {
        self.bests
            .iter()
            .copied()
            .filter(|best| best.level == level)
            .max_by_key(Best::rank)
    }

    pub fn stars(&self, top: Level) -> u32 {
        (1..=top.0)
            .map(|level| u32::from(self.mastery.stars_at(Level(level))))
            .sum()
    }

    /// Up after two stars or an unrated win; down after two starless losses in a row, unless the level just rose.
    /// In a game of topics, it is never past a level that has been lost and not yet passed.
    pub fn suggested_level(&self, about: &About) -> Level {
        let has_failed = |record: &Record| !record.won && record.stars.unwrap_or(0) == 0;
        let level = match self.recent.as_slice() {
            [] => Level::FIRST,
            [.., last] if last.stars.map_or(last.won, |stars| stars >= 2) => last.level.up(),
            [.., before, last]
                if has_failed(last) && has_failed(before) && before.level >= last.level =>
            {
                last.level.down()
            }
            [.., last] => last.level,
        };
        let lost = self
            .recent
            .iter()
            .filter(|record| about.has_topics && has_failed(record))
            .map(|record| record.level);
        let unpassed = lost.filter(|&lost| self.mastery.stars_at(lost) == 0);
        unpassed
            .fold(level, Level::min)
            .clamp(Level::FIRST, about.top_level())
    }
}
