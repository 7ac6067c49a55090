//! One drill from its first question to its last. It knows nothing of the clock.

use super::flaw::{Hunt, Kind};
use super::kern::Word;
use super::moves::{Action, Move};
use super::staircase::{Size, Staircase};
use crate::game::outcome::Lessons;
use crate::game::{History, Level};
use crate::games::typefaces::levels::RECIPES;
use crate::games::typefaces::{Misses, Pairs, Played, fairness};
use crate::random::{Rng, Seed};
use crate::scene::{Cue, Sound, Target};
use crate::words::{Message, msg};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Drill {
    #[default]
    Flaw,
    Kern,
    Pairs,
}

/// What a result keeps of a drill.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    pub drill: Drill,
    pub right: usize,
    pub answers: usize,
    pub threshold: Option<Size>,
}

impl Drill {
    pub fn target(self) -> Target {
        Action::Drill(self.into()).into()
    }

    pub fn title(self) -> Message {
        match self {
            Self::Pairs => msg!("drills-pairs"),
            Self::Flaw => msg!("drills-flaw"),
            Self::Kern => msg!("drills-kern"),
        }
    }

    /// Sheets, words or boards. A quick player gets through them in about two minutes.
    pub fn length(self) -> usize {
        match self {
            Self::Pairs => 4,
            Self::Flaw => 16,
            Self::Kern => 8,
        }
    }

    fn step(self) -> i32 {
        match self {
            Self::Pairs => 3,
            Self::Flaw => 5,
            Self::Kern => 8,
        }
    }

    /// Those of its recent results, oldest first.
    pub fn thresholds(self, history: &History) -> Vec<Size> {
        let records = history.of_mode(self.into());
        records
            .filter_map(|record| record.figures::<Results>()?.threshold)
            .collect()
    }

    /// A size in the drill's own terms.
    pub fn describe(self, size: Size) -> Message {
        match self {
            Self::Pairs => msg!("drills-limit-pairs", level = level_of(size)),
            Self::Flaw => msg!("drills-limit-flaw", pixels = super::flaw::shift(size)),
            Self::Kern => msg!("drills-limit-kern", pixels = super::kern::disturbance(size)),
        }
    }
}

/// The puzzle's level whose faces are as hard to tell apart as this.
fn level_of(size: Size) -> Level {
    Level((RECIPES.len() - size.rank(RECIPES.len())) as u8)
}

/// All that a drill takes from earlier results. A save keeps it, since those will have changed.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Brief {
    pub drill: Drill,
    pub last_threshold: Option<Size>,
    pub misses: Misses,
    /// This seed has been played in this drill before, so its answers may be remembered.
    pub is_repeat: bool,
}

impl Brief {
    /// Start stands for the drill that has waited longest.
    pub fn new(start: Target, seed: Seed, history: &History, misses: Misses) -> Self {
        let last_played = |&drill: &Drill| {
            history
                .recent_modes
                .iter()
                .rposition(|record| record.mode.as_deref() == Some(drill.into()))
        };
        let chosen = Drill::iter().find(|drill| drill.target() == start);
        let drill = chosen
            .or_else(|| Drill::iter().min_by_key(last_played))
            .unwrap_or_default();
        Self {
            drill,
            last_threshold: drill.thresholds(history).pop(),
            misses: misses.and(history),
            is_repeat: history.has_answered(drill.into(), seed),
        }
    }
}

pub enum Question {
    Pairs(Pairs),
    Flaw(Hunt),
    Kern(Word),
}

/// Deals a drill's questions, and lets no kind of flaw or word come twice before its turn.
struct Dealer {
    rng: Rng,
    kinds: Vec<Kind>,
    words: Vec<&'static str>,
}

impl Dealer {
    fn deal(&mut self, drill: Drill, size: Size, misses: Misses) -> Question {
        match drill {
            Drill::Pairs => {
                let recipe = level_of(size).of(&RECIPES);
                Question::Pairs(Pairs::new(fairness::fair_board(
                    &mut self.rng,
                    recipe,
                    misses,
                )))
            }
            Drill::Flaw => {
                if self.kinds.is_empty() {
                    self.kinds = self.rng.shuffled(Kind::iter());
                }
                let kind = self.kinds.swap_remove(0);
                Question::Flaw(Hunt::deal(&mut self.rng, kind, size))
            }
            Drill::Kern => {
                if self.words.is_empty() {
                    self.words = self.rng.shuffled(super::kern::words());
                }
                let word = self.words.swap_remove(0);
                Question::Kern(Word::deal(&mut self.rng, word, size))
            }
        }
    }
}

pub struct Course {
    pub brief: Brief,
    pub staircase: Staircase,
    pub question: Question,
    /// From 1.
    pub number: usize,
    pub is_complete: bool,
    /// Those of the questions before this one.
    lessons: Lessons,
    asked: Size,
    dealer: Dealer,
}

impl Course {
    pub fn new(seed: Seed, brief: Brief) -> Self {
        let staircase = Staircase::new(brief.last_threshold, brief.drill.step());
        let mut dealer = Dealer {
            rng: seed.stream(brief.drill.into()),
            kinds: Vec::new(),
            words: Vec::new(),
        };
        Self {
            brief,
            question: dealer.deal(brief.drill, staircase.size, brief.misses),
            number: 1,
            is_complete: false,
            lessons: Lessons::default(),
            asked: staircase.size,
            staircase,
            dealer,
        }
    }

    /// Whether the question is over, and its answer is on show.
    pub fn is_answered(&self) -> bool {
        match &self.question {
            Question::Pairs(pairs) => pairs.is_cleared(),
            Question::Flaw(hunt) => hunt.verdict.is_some(),
            Question::Kern(word) => word.is_handed_in,
        }
    }

    pub fn is_thinking(&self) -> bool {
        !self.is_answered()
            && !matches!(&self.question, Question::Pairs(pairs) if pairs.stops_the_clock())
    }

    pub fn is_moving(&self) -> bool {
        match &self.question {
            Question::Pairs(pairs) => pairs.is_moving(),
            Question::Flaw(hunt) => hunt.is_moving(),
            Question::Kern(word) => word.reveal.running(),
        }
    }

    pub fn tick(&mut self) {
        match &mut self.question {
            Question::Pairs(pairs) => pairs.tick(),
            Question::Flaw(hunt) => hunt.tick(),
            Question::Kern(word) => _ = word.reveal.tick(),
        }
    }

    /// Returns how the move sounds, if it has a sound of its own.
    pub fn play(&mut self, played: Move) -> Option<Cue> {
        if played == Move::Continue && self.is_answered() {
            self.go_on();
            return Some(Sound::Deal.into());
        }
        let is_right = match &mut self.question {
            Question::Pairs(pairs) => match played {
                Move::Cards(gesture) => match pairs.play(gesture) {
                    Played::Right => true,
                    Played::Wrong => false,
                    unjudged => return Some(pairs.sound_of(unjudged)),
                },
                Move::GiveUp if !pairs.is_cleared() => {
                    pairs.reveal();
                    false
                }
                Move::Study => {
                    pairs.study();
                    return None;
                }
                Move::Continue => {
                    pairs.put_lesson_away();
                    return None;
                }
                _ => return None,
            },
            Question::Flaw(hunt) => hunt.play(played)?,
            Question::Kern(word) => word.play(played)?,
        };
        self.staircase.follow(self.asked, is_right);
        let sound = if is_right {
            Sound::Match
        } else {
            Sound::Mistake
        };
        let streak = self
            .staircase
            .answers
            .iter()
            .rev()
            .take_while(|answer| answer.is_right)
            .count();
        Some(Cue::from(sound).raised(streak as i32 - 1))
    }

    fn go_on(&mut self) {
        if self.number == self.brief.drill.length() {
            self.is_complete = true;
            return;
        }
        self.lessons = self.lessons();
        self.number += 1;
        self.asked = self.staircase.size;
        self.question = self
            .dealer
            .deal(self.brief.drill, self.asked, self.brief.misses);
    }

    /// A drill that was seen before sets none.
    pub fn threshold(&self) -> Option<Size> {
        self.staircase.threshold().filter(|_| !self.brief.is_repeat)
    }

    pub fn lessons(&self) -> Lessons {
        let mut lessons = self.lessons.clone();
        match &self.question {
            Question::Pairs(pairs) => pairs.record(&mut lessons),
            Question::Flaw(hunt) => hunt.record(&mut lessons),
            Question::Kern(_) => {}
        }
        lessons
    }

    /// A right answer earns from 20, when it is glaring, to 119.
    pub fn points(&self) -> [i32; 2] {
        let right = self
            .staircase
            .answers
            .iter()
            .filter(|answer| answer.is_right);
        [
            20 * right.clone().count() as i32,
            right.map(|answer| 100 - answer.size.get()).sum(),
        ]
    }
}
