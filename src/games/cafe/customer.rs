//! One customer: what kind they are, what they are doing, and how much they distract.

use super::floor::SeatId;
use super::noise::{Cause, Source};
use crate::stage::walker::Walker;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Reader,
    Talker,
    Caller,
    Typist,
    Child,
    /// Orders and leaves, without a seat.
    TakeAway,
}

impl Kind {
    /// Cause, loudness and reach.
    pub fn noise(self) -> Option<(Cause, i32, i32)> {
        match self {
            Self::Reader | Self::TakeAway => None,
            Self::Talker => Some((Cause::Chatter, 40, 200)),
            Self::Caller => Some((Cause::Call, 88, 210)),
            Self::Typist => Some((Cause::Typing, 84, 190)),
            Self::Child => Some((Cause::Child, 80, 200)),
        }
    }

    pub fn roams(self) -> bool {
        matches!(self, Self::Caller | Self::Child)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Queueing,
    /// On the way to a seat, which anyone who gets there first may still take.
    Heading(SeatId),
    Seated(SeatId),
    /// Up and about near a seat that stays theirs.
    Roaming(SeatId),
    Leaving,
}

/// The people who came in together share a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CustomerId(pub u32);

#[derive(Serialize, Deserialize)]
pub struct Customer {
    pub id: CustomerId,
    pub party: Party,
    pub kind: Kind,
    pub walker: Walker,
    pub activity: Activity,
    /// Wants a seat near the student.
    pub is_neighbourly: bool,
    pub leaves_at: i32,
    /// When a roamer next gets up.
    pub restless_at: i32,
    /// Picks their clothes and hair.
    pub looks: usize,
}

impl Customer {
    pub fn held_seat(&self) -> Option<SeatId> {
        match self.activity {
            Activity::Seated(seat) | Activity::Roaming(seat) => Some(seat),
            _ => None,
        }
    }

    pub fn wanted_seat(&self) -> Option<SeatId> {
        if let Activity::Heading(seat) = self.activity {
            Some(seat)
        } else {
            self.held_seat()
        }
    }

    pub fn speed(&self) -> i32 {
        match (self.kind, self.activity) {
            (Kind::Child, Activity::Roaming(_)) => 120,
            (_, Activity::Roaming(_)) => 45,
            _ => 90,
        }
    }

    pub fn sources(&self) -> impl Iterator<Item = Source> {
        let presence = if self.walker.is_walking() {
            (Cause::Traffic, 20, 90)
        } else {
            (Cause::Crowding, 13, 120)
        };
        let own = self.kind.noise().filter(|_| self.held_seat().is_some());
        own.into_iter()
            .chain([presence])
            .map(|(cause, loudness, reach)| Source {
                cause,
                at: self.walker.at(),
                loudness,
                reach,
            })
    }
}
