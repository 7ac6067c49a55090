//! The kinds of difference between faces that the game teaches, and counts when they are missed.

use crate::game::History;
use crate::game::review::commonest;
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
    pub fn label(self) -> &'static str {
        match self {
            Self::Serifs => "Serifs",
            Self::Contrast => "Contrast",
            Self::Skeleton => "Structure",
            Self::Terminals => "Terminal",
            _ => self.key(),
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
    pub fn advice(self) -> String {
        format!("{} Compare that before you join two cards.", self.meaning())
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Serifs => "Serifs are the small feet that finish a stroke.",
            Self::Contrast => "Contrast is how far the thick strokes differ from the thin.",
            Self::Skeleton => "Structure is the path that a pen would take through the letter.",
            Self::Terminals => "A terminal is the end of a stroke that has no serif.",
            Self::Bracket => "A bracket is the curve that joins a serif to its stem.",
            Self::Aperture => "An aperture is the opening into a letter’s inner space.",
            Self::Stress => "Stress is the tilt of the line through a bowl’s thinnest points.",
            Self::XHeight => "The x-height is how tall small letters stand beside capitals.",
            Self::Weight => "Weight is the thickness of the main strokes.",
            Self::Width => "Width is how much room a letter takes at the same height.",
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
    pub fn describe(self) -> Option<String> {
        let cues = commonest(Cue::iter(), |cue| self.of(cue).into());
        let named = |&cue: &Cue| format!("{} ({})", cue.label().to_lowercase(), self.of(cue));
        let worst: Vec<String> = cues.iter().take(3).map(named).collect();
        (!worst.is_empty()).then(|| format!("Cues most often missed: {}.", worst.join(", ")))
    }
}
