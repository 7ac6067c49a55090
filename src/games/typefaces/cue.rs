//! The kinds of difference between typefaces that the game teaches, and counts when they are missed.

use crate::game::History;
use crate::game::review::commonest;
use crate::words::{List, Message, msg};
use strum::IntoEnumIterator;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumCount)]
pub enum Cue {
    Serifs,
    Contrast,
    Skeleton,
    Terminals,
    Bracket,
    Aperture,
    Stress,
    XHeight,
    Weight,
    Width,
}

impl Cue {
    /// What the player reads, which is free to change.
    pub fn label(self) -> Message {
        match self {
            Self::Serifs => msg!("typefaces-difference-serifs"),
            Self::Contrast => msg!("typefaces-difference-contrast"),
            Self::Skeleton => msg!("typefaces-difference-shape"),
            Self::Terminals => msg!("typefaces-difference-ends"),
            Self::Bracket => msg!("typefaces-difference-joins"),
            Self::Aperture => msg!("typefaces-difference-opening"),
            Self::Stress => msg!("typefaces-difference-tilt"),
            Self::XHeight => msg!("typefaces-difference-x-height"),
            Self::Weight => msg!("typefaces-difference-weight"),
            Self::Width => msg!("typefaces-difference-width"),
        }
    }

    /// Its name in saved results, which is not.
    pub fn key(self) -> &'static str {
        match self {
            Self::Serifs => "Serif or sans",
            Self::Contrast => "Stroke contrast",
            Self::Skeleton => "Letter structure",
            Self::Terminals => "Terminal shape",
            Self::Bracket => "Bracket",
            Self::Aperture => "Aperture",
            Self::Stress => "Stress",
            Self::XHeight => "x-height",
            Self::Weight => "Weight",
            Self::Width => "Width",
        }
    }

    fn from_key(key: &str) -> Option<Self> {
        // Released results name this difference of structure by itself.
        if key == "Geometric or humanist" {
            return Some(Self::Skeleton);
        }
        Self::iter().find(|cue| cue.key() == key)
    }

    /// For a player who has just missed it.
    pub fn advice(self) -> Message {
        self.meaning().and(msg!("typefaces-difference-advice"))
    }

    pub fn meaning(self) -> Message {
        match self {
            Self::Serifs => msg!("typefaces-difference-serifs-meaning"),
            Self::Contrast => msg!("typefaces-difference-contrast-meaning"),
            Self::Skeleton => msg!("typefaces-difference-shape-meaning"),
            Self::Terminals => msg!("typefaces-difference-ends-meaning"),
            Self::Bracket => msg!("typefaces-difference-joins-meaning"),
            Self::Aperture => msg!("typefaces-difference-opening-meaning"),
            Self::Stress => msg!("typefaces-difference-tilt-meaning"),
            Self::XHeight => msg!("typefaces-difference-x-height-meaning"),
            Self::Weight => msg!("typefaces-difference-weight-meaning"),
            Self::Width => msg!("typefaces-difference-width-meaning"),
        }
    }
}

/// How often each cue has been missed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Misses([u16; <Cue as strum::EnumCount>::COUNT]);

impl Misses {
    /// Adds those of a game's recent results.
    pub fn and(self, history: &History) -> Self {
        let records = history.recent.iter().chain(&history.recent_modes);
        let keys = records.flat_map(|record| &record.lessons.missed);
        keys.filter_map(|key| Cue::from_key(key))
            .fold(self, Self::with)
    }

    pub fn with(mut self, cue: Cue) -> Self {
        self.0[cue as usize] = self.of(cue).saturating_add(1);
        self
    }

    pub fn of(self, cue: Cue) -> u16 {
        self.0[cue as usize]
    }

    /// Up to three cues with their counts, or `None` if none was missed.
    pub fn describe(self) -> Option<Message> {
        let cues = commonest(Cue::iter(), |cue| self.of(cue).into());
        let named = |&cue: &Cue| {
            msg!(
                "typefaces-difference-count",
                difference = cue.label(),
                times = self.of(cue)
            )
        };
        let differences = List::of(cues.iter().take(3).map(named));
        (!differences.is_empty()).then(|| msg!("typefaces-most-missed", differences))
    }
}
