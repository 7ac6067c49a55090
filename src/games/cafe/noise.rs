//! Distraction. The rules, the seat ratings, the ripples and the meter's caption all read these same numbers.

use crate::stage::Point;
use serde::{Deserialize, Serialize};

/// Below this much distraction focus comes back, and above it focus drains.
pub const CALM: i32 = 20;
const NOISY: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Grinder,
    Door,
    Music,
    Traffic,
    Crowding,
    Chatter,
    Call,
    Typing,
    Child,
}

impl Cause {
    const COUNT: usize = Self::Child as usize + 1;

    pub fn describe(self) -> &'static str {
        match self {
            Self::Grinder => "The grinder",
            Self::Door => "The door",
            Self::Music => "Music from the speaker",
            Self::Traffic => "People walking past",
            Self::Crowding => "People sitting close",
            Self::Chatter => "Chatter nearby",
            Self::Call => "Phone call nearby",
            Self::Typing => "Loud typing nearby",
            Self::Child => "A restless child nearby",
        }
    }

    /// Crowding and traffic distract without making a sound, so they have no ripples.
    pub fn is_audible(self) -> bool {
        !matches!(self, Self::Traffic | Self::Crowding)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub cause: Cause,
    pub at: Point,
    pub loudness: i32,
    /// The distance at which it has faded to nothing, in a straight line.
    pub reach: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Rating {
    Quiet,
    Usable,
    Noisy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distraction {
    pub total: i32,
    pub biggest: Option<Cause>,
}

impl Distraction {
    pub fn at(place: Point, sources: &[Source]) -> Self {
        let (mut by_cause, mut biggest) = ([0; Cause::COUNT], None);
        for source in sources
            .iter()
            .filter(|source| (source.at.x - place.x).abs() < source.reach)
        {
            let felt =
                source.loudness * (source.reach - source.at.distance(place)).max(0) / source.reach;
            by_cause[source.cause as usize] += felt;
            if by_cause[source.cause as usize]
                > biggest.map_or(0, |cause: Cause| by_cause[cause as usize])
            {
                biggest = Some(source.cause);
            }
        }
        Self {
            total: by_cause.iter().sum(),
            biggest,
        }
    }

    pub fn rating(self) -> Rating {
        match self.total {
            ..CALM => Rating::Quiet,
            CALM..NOISY => Rating::Usable,
            _ => Rating::Noisy,
        }
    }
}
