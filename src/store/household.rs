//! Where a host keeps the files of everyone who plays there.

use super::Store;
use std::collections::BTreeMap;

/// Drawn at random, so that two copies of the program never make the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub u64);

impl PlayerId {
    pub const FIRST: Self = Self(0);
}

/// By their [names](super::names) within a player's folder.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Erasure {
    /// Results and unfinished games. The name and the settings stay.
    Progress,
    Everything,
}

/// An error names its cause, for the player.
pub trait Household {
    /// Everyone who has files here, each with their card, which is empty if they have none.
    fn cards(&self) -> Vec<(PlayerId, Vec<u8>)>;

    fn store(&self, player: PlayerId) -> Box<dyn Store>;

    fn files(&self, player: PlayerId) -> Result<Files, String>;

    fn write(&mut self, player: PlayerId, name: &str, bytes: &[u8]) -> Result<(), String>;

    fn erase(&mut self, player: PlayerId, erasure: Erasure) -> Result<(), String>;
}
