//! How a visit sounds.

use super::events::Happening;
use super::noise::Cause;
use super::rules::{Deed, Visit};
use crate::stage::{Cue, Loop, Pan, SECOND, Sound, Tune};

pub const LOW_FOCUS: i32 = 25;
pub const LAST_TICKS: i32 = 20 * SECOND;

/// What can change audibly in one tick.
pub struct Signs {
    deeds: usize,
    is_warned: bool,

    is_flagging: bool,
    is_late: bool,
}

impl Signs {
    pub fn of(visit: &Visit) -> Self {
        Self {
            deeds: visit.deeds.len(),
            is_warned: visit.schedule.coming(visit.now).is_some(),

            is_flagging: visit.student.focus_percent() <= LOW_FOCUS,
            is_late: visit
                .deadline
                .is_some_and(|deadline| deadline - visit.now <= LAST_TICKS),
        }
    }

    pub fn cue_since(&self, visit: &Visit) -> Option<Cue> {
        let now = Self::of(visit);
        let here = visit.walker.at().x;
        if let Some((_, deed)) = visit.deeds.get(self.deeds) {
            return Some(
                if *deed == Deed::Moved {
                    Sound::Pick
                } else {
                    Sound::Pickup
                }
                .at(here),
            );
        }
        if let Some((happening, _)) = visit.schedule.coming(visit.now).filter(|_| !self.is_warned) {
            return Some(Sound::Warning.at(happening.source(&visit.floor, true).at.x));
        }
        let is_urgent = now.is_flagging && !self.is_flagging || now.is_late && !self.is_late;
        is_urgent.then(|| Sound::Warning.into())
    }
}

/// Each noise is heard from where it is, as loudly as the student feels it.
pub fn loops(visit: &Visit) -> Vec<Loop> {
    let student = visit.walker.at();
    let loudest = |causes: &[Cause]| {
        let sources = visit
            .sources
            .iter()
            .filter(|source| causes.contains(&source.cause));
        let heard = sources.map(|source| {
            let nearness = (2 * source.reach - source.at.distance(student)).max(0);
            (
                source.loudness * nearness / (2 * source.reach),
                Pan::at(source.at.x),
            )
        });
        heard.max_by_key(|&(level, _)| level).unwrap_or_default()
    };
    let (music, speaker) = loudest(&[Cause::Music]);
    let (voices, talker) = loudest(&[Cause::Chatter, Cause::Call, Cause::Child]);
    let mut loops = vec![
        Tune::CafeMusic.at(60 + music, speaker),
        Tune::Chatter.at(2 * voices, talker),
    ];
    if visit.schedule.current(visit.now) == Some(Happening::Grinding) {
        let (level, grinder) = loudest(&[Cause::Grinder]);
        loops.push(Tune::Grinder.at(20 + level, grinder));
    }
    loops
}
