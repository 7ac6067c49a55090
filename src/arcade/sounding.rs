//! What is to be heard, and when all is silent.

use super::Arcade;
use super::deal::Phase;
use crate::scene::cue::Score;
use crate::scene::{Cue, Sound};
use crate::store::Audio;
use crate::ui::ShortcutKey;
use crate::ui::input::SpeakerState;

pub const MUTE_KEY: ShortcutKey = ShortcutKey::Letter('M');
/// For a host that lets hours pass before it listens.
const MOST_WAITING_CUES: usize = 1000;

#[derive(Default)]
pub struct Sounding {
    /// What the host has not taken yet.
    pending: Score,
    /// Counts all cues and hushes, so that a press can tell whether it has made a sound.
    count: u64,
    /// Another window has the focus.
    pub is_away: bool,
    pub speaker: SpeakerState,
}

impl Arcade {
    /// The cues since this was last called, with the loops and volumes as they now are.
    pub fn take_score(&mut self) -> Score {
        let playing = self
            .uncovered_deal()
            .filter(|_| self.is_audible() && self.phase() == Phase::Playing);
        Score {
            loops: playing.map_or_else(Vec::new, |deal| deal.game.loops()),
            volumes: self.profile.settings().volumes,
            ..std::mem::take(&mut self.sounding.pending)
        }
    }

    fn is_audible(&self) -> bool {
        self.profile.settings().sound == Audio::On && !self.sounding.is_away
    }

    pub(super) fn play(&mut self, cue: impl Into<Cue>) {
        self.sounding.count += 1;
        if self.is_audible() && self.sounding.pending.cues.len() < MOST_WAITING_CUES {
            self.sounding.pending.cues.push(cue.into());
        }
    }

    pub(super) fn play_music_sample(&mut self) {
        self.sounding.count += 1;
        self.sounding.pending.has_music_sample = self.is_audible();
    }

    pub(super) fn hush(&mut self) {
        self.sounding.count += 1;
        self.sounding.pending.is_hushed = true;
    }

    /// Every press is heard: by what it brings about, or else as a press.
    pub(super) fn audibly(&mut self, act: impl FnOnce(&mut Self)) {
        let before = self.sounding.count;
        act(self);
        if self.sounding.count == before {
            self.play(Sound::Press);
        }
    }

    pub(super) fn set_audio(&mut self, audio: Audio) {
        self.change_settings(|settings| settings.sound = audio);
        match audio {
            Audio::On => self.play(Sound::Press),
            Audio::Muted => self.hush(),
        }
    }

    /// A key shows nothing of what it did, so it is said.
    pub(super) fn toggle_mute(&mut self) {
        let (audio, notice) = match self.profile.settings().sound {
            Audio::On => (
                Audio::Muted,
                Some("Sound is muted. The same key brings it back.".to_owned()),
            ),
            Audio::Muted => (Audio::On, None),
        };
        self.set_audio(audio);
        self.notice = notice;
    }
}
