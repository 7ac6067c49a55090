//! What the player's device can do, so that screens ask only for what is possible on it.

use super::Motion;

/// One thing that a host has learnt about the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Fact {
    Keys,
    NoKeys,
    Drops,
    NoDrops,
    FullMotion,
    ReducedMotion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Device {
    /// On a touch screen this is false until a key is used.
    pub has_keys: bool,
    /// A file can be dropped on the window.
    pub takes_drops: bool,
    /// The system's own setting, which holds until the player chooses.
    pub motion: Motion,
}

impl Default for Device {
    fn default() -> Self {
        Self {
            has_keys: true,
            takes_drops: true,
            motion: Motion::Full,
        }
    }
}

impl Device {
    pub fn learn(&mut self, fact: Fact) {
        match fact {
            Fact::Keys | Fact::NoKeys => self.has_keys = fact == Fact::Keys,
            Fact::Drops | Fact::NoDrops => self.takes_drops = fact == Fact::Drops,
            Fact::FullMotion => self.motion = Motion::Full,
            Fact::ReducedMotion => self.motion = Motion::Reduced,
        }
    }

    /// The wording for a keyboard and mouse, or the one for fingers.
    pub fn keys_or_touch<T>(self, keys: T, touch: T) -> T {
        if self.has_keys { keys } else { touch }
    }
}
