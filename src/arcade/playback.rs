//! What is to be heard, and when all is silent.

use super::Arcade;
use super::current::Phase;
use crate::scene::cue::Score;
use crate::scene::{Cue, Sound};
use crate::store::Audio;
use crate::ui::ShortcutKey;
use crate::ui::input::SpeakerState;
use crate::words::msg;

pub const MUTE_KEY: ShortcutKey = ShortcutKey::Letter('M');
/// For a host that lets hours pass before it listens.
const MOST_WAITING_CUES: usize = 1000;

#[derive(Default)]
pub struct Playback {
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
            .uncovered_game()
            .filter(|_| self.is_audible() && self.phase() == Phase::Playing);
        Score {
            loops: playing.map_or_else(Vec::new, |current| current.screen.status().loops),
            volumes: self.profile.settings().volumes,
            ..std::mem::take(&mut self.playback.pending)
        }
    }

    fn is_audible(&self) -> bool {
        self.profile.settings().sound == Audio::On && !self.playback.is_away
    }

    pub(super) fn play(&mut self, cue: impl Into<Cue>) {
        self.playback.count += 1;
        if self.is_audible() && self.playback.pending.cues.len() < MOST_WAITING_CUES {
            self.playback.pending.cues.push(cue.into());
        }
    }

    pub(super) fn play_music_sample(&mut self) {
        self.playback.count += 1;
        self.playback.pending.has_music_sample = self.is_audible();
    }

    pub(super) fn hush(&mut self) {
        self.playback.count += 1;
        self.playback.pending.is_hushed = true;
    }

    /// Every press is heard: by what it brings about, or else as a press.
    pub(super) fn audibly(&mut self, act: impl FnOnce(&mut Self)) {
        let before = self.playback.count;
        act(self);
        if self.playback.count == before {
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
            Audio::On => (Audio::Muted, Some(msg!("arcade-muted"))),
            Audio::Muted => (Audio::On, None),
        };
        self.set_audio(audio);
        self.notice = notice;
    }
}
