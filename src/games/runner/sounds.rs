//! How a run sounds.

use super::lanes::LANES;
use super::rules::{LOW_METER, Run};
use super::verdict::Verdict;
use crate::stage::{Cue, Effects, FRAME, Loop, Pan, SECOND, Sound, Tune};

pub fn in_lane(sound: Sound, lane: usize) -> Cue {
    sound.at(FRAME.w * (2 * lane as i32 + 1) / (2 * LANES as i32))
}

pub fn play_verdicts(run: &mut Run, effects: &mut Effects) {
    for verdict in std::mem::take(&mut run.unheard) {
        let cue = |sound: Sound| in_lane(sound, run.lane);
        effects.play(match verdict {
            Verdict::Taken | Verdict::Dodged => cue(Sound::Match).raised(run.streak / 3),
            Verdict::Spark => cue(Sound::Pickup),
            Verdict::RightGate => cue(Sound::Cleared),
            Verdict::EmptyPress => cue(Sound::Refusal),
            Verdict::Missed | Verdict::WrongItem(_) | Verdict::Crashed | Verdict::WrongGate(_) => {
                cue(Sound::Mistake)
            }
        });
    }
}

pub fn is_alarm_due(run: &Run) -> bool {
    run.meter <= LOW_METER && run.ticks % (3 * SECOND) == 0
}

/// The music gains a voice as a streak grows.
pub fn loops(run: &Run) -> Vec<Loop> {
    let voices = [(Tune::RunBass, 0), (Tune::RunBeat, 3), (Tune::RunMelody, 8)];
    let earned = voices
        .into_iter()
        .filter(|&(_, streak)| run.streak >= streak);
    earned
        .map(|(tune, _)| tune.at(100, Pan::default()))
        .collect()
}
