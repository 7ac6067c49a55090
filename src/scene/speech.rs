//! What a screen says to someone who cannot see it.
//!
//! Text is spoken as it is drawn, a line or a paragraph to a passage, and each target is named by
//! the code that draws it. A Scene that is only to be painted keeps none of this, and pays nothing.

use super::{Face, Rect, Scene, Target};
use std::fmt::Display;

/// What a target is, with its state.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Button,
    /// It can be pressed, and says why it cannot act.
    #[strum(serialize = "button")]
    IdleButton,
    Switch {
        is_on: bool,
    },
    /// One of a set.
    Choice {
        is_chosen: bool,
    },
    /// Scripts know a tab as a choice.
    #[strum(serialize = "choice")]
    Tab {
        is_chosen: bool,
    },
    Slider {
        percent: u8,
    },
    Field {
        text: String,
    },
}

impl Role {
    pub fn state(&self) -> Option<String> {
        Some(match self {
            Self::Button => return None,
            Self::IdleButton => "unavailable".to_owned(),
            Self::Switch { is_on: true } => "on".to_owned(),
            Self::Switch { is_on: false } => "off".to_owned(),
            Self::Choice { is_chosen: true } | Self::Tab { is_chosen: true } => "chosen".to_owned(),
            Self::Choice { is_chosen: false } | Self::Tab { is_chosen: false } => {
                "not chosen".to_owned()
            }
            Self::Slider { percent } => format!("{percent}%"),
            Self::Field { text } => text.clone(),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    Text,
    /// Announced when it appears, since it says where the player now is.
    Heading,
    /// Announced when it appears or changes.
    News,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Target(Target, Role),
    Passage(Tone),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub subject: Subject,
    pub words: String,
    pub area: Rect,
}

/// The statements so far, or `None` while nothing is being spoken.
pub(super) type Speech = Option<Vec<Statement>>;

impl Scene {
    /// A Scene that can be read aloud.
    pub(crate) fn spoken() -> Self {
        let mut scene = Self::new();
        scene.speech = Some(Vec::new());
        scene
    }

    /// Words that cost time to make can be skipped while this is false.
    pub(crate) fn is_spoken(&self) -> bool {
        self.speech.is_some()
    }

    fn state(&mut self, subject: Subject, words: impl Display, area: Rect) {
        if let Some(speech) = &mut self.speech {
            speech.push(Statement {
                subject,
                words: words.to_string(),
                area,
            });
        }
    }

    /// Says what a target is. A later naming replaces an earlier one.
    pub(crate) fn name(&mut self, action: impl Into<Target>, role: Role, label: impl Display) {
        let target = action.into();
        if let Some(speech) = &mut self.speech {
            speech.retain(
                |earlier| !matches!(earlier.subject, Subject::Target(known, _) if known == target),
            );
        }
        self.state(Subject::Target(target, role), label, Rect::default());
    }

    /// Puts in words what `area` shows as a picture.
    pub(crate) fn say(&mut self, tone: Tone, area: Rect, words: impl Display) {
        self.state(Subject::Passage(tone), words, area);
    }

    pub(crate) fn say_line(&mut self, face: Face, area: Rect, line: &str) {
        let tone = if face == Face::PlayfairDisplay {
            Tone::Heading
        } else {
            Tone::Text
        };
        self.say(tone, area, line);
    }

    /// Nothing that `draw` writes is spoken.
    pub(crate) fn silently<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let speech = self.speech.take();
        let result = draw(self);
        self.speech = speech;
        result
    }

    /// What `draw` states, apart from all that was stated before.
    fn gather<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> (T, Vec<Statement>) {
        let first = self.speech.as_ref().map_or(0, Vec::len);
        let result = draw(self);
        let gathered = self
            .speech
            .as_mut()
            .map(|speech| speech.split_off(first.min(speech.len())));
        (result, gathered.unwrap_or_default())
    }

    /// All that `draw` writes is one passage, with a stop between its parts.
    pub(crate) fn passage<T>(&mut self, tone: Tone, draw: impl FnOnce(&mut Self) -> T) -> T {
        let (result, gathered) = self.gather(draw);
        let (parts, targets): (Vec<_>, Vec<_>) = gathered
            .into_iter()
            .partition(|part| matches!(part.subject, Subject::Passage(_)));
        let joined = parts.into_iter().reduce(|mut whole, part| {
            let has_stop = whole.words.ends_with(['.', '!', '?', ':', '…']);
            whole.words += if has_stop { " " } else { ", " };
            whole.words += &part.words;
            whole.area = whole.area.union(part.area);
            whole
        });
        if let Some(whole) = joined {
            self.say(tone, whole.area, whole.words);
        }
        if let Some(speech) = &mut self.speech {
            speech.extend(targets);
        }
        result
    }

    /// What `draw` writes is read first, though it is painted last.
    pub(crate) fn read_first(&mut self, draw: impl FnOnce(&mut Self)) {
        let ((), gathered) = self.gather(draw);
        if let Some(speech) = &mut self.speech {
            speech.splice(..0, gathered);
        }
    }

    /// Every passage, and every target that the keyboard can reach, in the order of reading.
    pub(crate) fn reading(&self) -> Vec<Statement> {
        let mut unnamed = self.stops();
        let mut reading = Vec::new();
        for statement in self.speech.iter().flatten() {
            let area = match statement.subject {
                Subject::Passage(_) => statement.area,
                Subject::Target(target, _) => {
                    match unnamed.iter().position(|&(shown, _)| shown == target) {
                        Some(place) => unnamed.remove(place).1,
                        None => continue,
                    }
                }
            };
            reading.push(Statement {
                area: area.moved_into(self.area).intersection(self.area),
                ..statement.clone()
            });
        }
        reading.retain(|statement| !statement.words.is_empty());
        debug_assert!(unnamed.is_empty(), "targets with no label: {unnamed:?}");
        reading.extend(unnamed.into_iter().map(|(target, area)| Statement {
            subject: Subject::Target(target, Role::Button),
            words: target.to_string().replace('-', " "),
            area,
        }));
        reading
    }
}
