//! How a run sounds.

use super::lanes::LANES;
use super::row::{Content, Stop};
use super::rules::Run;
use super::tally::LOW_METER;
use super::verdict::Verdict;
use crate::game::Effects;
use crate::scene::{Cue, FRAME, Loop, Pan, SECOND, Sound, Tune};

pub fn in_lane(sound: Sound, lane: usize) -> Cue {
    sound.at(FRAME.w * (2 * lane as i32 + 1) / (2 * LANES as i32))
}

pub fn play_verdicts(run: &mut Run, effects: &mut Effects) {
    for judged in std::mem::take(&mut run.unheard) {
        let cue = |sound: Sound| in_lane(sound, run.lane);
        effects.play(match judged.verdict {
            _ if judged.was_shielded => cue(Sound::Hint),
            Verdict::Taken => cue(Sound::Match).raised(run.tally.multiplier - 1),
            Verdict::Perfect | Verdict::Flash => cue(Sound::Match).raised(run.tally.multiplier + 1),
            Verdict::Spark => cue(Sound::Pickup).raised(run.tally.sparks - 1),
            Verdict::RightGate => cue(Sound::Cleared),
            Verdict::EmptyPress => cue(Sound::Refusal),
            verdict if verdict.is_fault() => cue(Sound::Mistake),
            _ => cue(Sound::Pick),
        });
    }
}

/// What can change audibly in one tick, beside verdicts.
pub struct Audible {
    rule_since: i32,
    is_asking: bool,
    stops: usize,
}

impl Audible {
    pub fn of(run: &Run) -> Self {
        let stops = run.visible().filter(
            |(_, content)| matches!(content, Content::Things(things) if things.stop == Stop::Shown),
        );
        Self {
            rule_since: run.rule_since,
            is_asking: run.question().is_some(),
            stops: stops.count(),
        }
    }

    pub fn sound_since(&self, run: &Run) -> Option<Sound> {
        let now = Self::of(run);
        let is_alarm_due = run.tally.meter <= LOW_METER && run.ticks % (3 * SECOND) == 0;
        if now.rule_since != self.rule_since {
            Some(Sound::Deal)
        } else if now.is_asking && !self.is_asking {
            Some(Sound::Hint)
        } else {
            (now.stops > self.stops || is_alarm_due).then_some(Sound::Warning)
        }
    }
}

/// Each stage has its own melody and mode, the music gains a voice with the multiplier, and the wind rises with speed.
pub fn loops(run: &Run) -> Vec<Loop> {
    let stage = run.stage.number as usize - 1;
    let melody = [Tune::RunMelody, Tune::RunSong, Tune::RunFanfare][stage % 3];
    let voices = [
        (Tune::RunBass, 1),
        (Tune::RunBeat, 2),
        (melody, 3),
        (Tune::RunHarmony, 6),
    ];
    let earned = voices
        .into_iter()
        .filter(|&(_, multiplier)| run.tally.multiplier >= multiplier);
    let music = earned.map(|(tune, _)| Loop {
        rise: [0, 1, 3, 2][stage % 4],
        ..tune.at(100, Pan::default())
    });
    let haste = run.pacing.haste();
    music
        .chain([Loop {
            rise: (haste / 20) as u8,
            ..Tune::Wind.at(30 + haste, Pan::default())
        }])
        .collect()
}
