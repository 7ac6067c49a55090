//! The sound of a script, as a WAV file.
#![allow(clippy::disallowed_types)]

use crate::disk::user_files::{Output, OutputKind};
use crate::scene::SECOND;
use crate::scene::cue::Score;
use crate::sound::{FRAMES_A_TICK, Frame, Mixer, RATE};
use hound::{SampleFormat, WavSpec, WavWriter};
use std::fs::File;
use std::io::BufWriter;

/// That is 2.8 GB, and a WAV file can hold only 4.
const MOST_HOURS: u64 = 4;

pub const WAV: OutputKind = OutputKind {
    name: "a WAV file",
    recognises: |bytes| bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WAVE"),
    is_private: false,
};

#[derive(Debug, thiserror::Error)]
pub enum SoundtrackError {
    #[error("the sound would pass the limit of {MOST_HOURS} hours")]
    TooLong,
    #[error("cannot write the sound: {0}")]
    Writing(#[from] hound::Error),
}

pub struct Soundtrack {
    mixer: Mixer,
    file: WavWriter<BufWriter<File>>,
    output: Output,
}

impl Soundtrack {
    pub fn new(output: Output) -> Result<Self, SoundtrackError> {
        let spec = WavSpec {
            channels: 2,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let file = output.file().try_clone().map_err(hound::Error::from)?;
        Ok(Self {
            mixer: Mixer::default(),
            file: WavWriter::new(BufWriter::new(file), spec)?,
            output,
        })
    }

    pub fn follow(&mut self, score: &Score) {
        self.mixer.follow(score);
    }

    pub fn check_room(&self, ticks: u32) -> Result<(), SoundtrackError> {
        let written = u64::from(self.file.duration()) / FRAMES_A_TICK as u64;
        if written + u64::from(ticks) > MOST_HOURS * 3600 * SECOND as u64 {
            return Err(SoundtrackError::TooLong);
        }
        Ok(())
    }

    pub fn write_tick(&mut self) -> Result<(), SoundtrackError> {
        let mut frames = [Frame::default(); FRAMES_A_TICK];
        self.mixer.fill(&mut frames);
        let mut writer = self.file.get_i16_writer(2 * FRAMES_A_TICK as u32);
        frames
            .as_flattened()
            .iter()
            .for_each(|&sample| writer.write_sample(sample));
        Ok(writer.flush()?)
    }

    pub fn finish(self) -> Result<(), SoundtrackError> {
        self.file.finalize()?;
        Ok(self.output.finish().map_err(hound::Error::from)?)
    }
}
