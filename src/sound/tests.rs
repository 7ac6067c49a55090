use super::{FRAMES_A_TICK, Frame, Mixer, RATE};
use crate::random::Seed;
use crate::scene::cue::{Score, Volumes};
use crate::scene::{Cue, Pan, Sound, Tune};
use strum::IntoEnumIterator;

const LOUDEST: Volumes = Volumes {
    effects: 100,
    music: 100,
};

fn score(cues: &[Cue]) -> Score {
    Score {
        cues: cues.to_vec(),
        volumes: LOUDEST,
        ..Score::default()
    }
}

fn tune(tune: Tune, pan: Pan) -> Score {
    Score {
        loops: vec![tune.at(100, pan)],
        ..score(&[])
    }
}

fn play(mixer: &mut Mixer, score: &Score, ticks: usize) -> Vec<Frame> {
    let mut frames = vec![[0; 2]; ticks * FRAMES_A_TICK];
    mixer.follow(score);
    mixer.fill(&mut frames);
    frames
}

fn alone(cue: impl Into<Cue>) -> Vec<Frame> {
    play(&mut Mixer::default(), &score(&[cue.into()]), 120)
}

fn peak(frames: &[Frame], side: usize) -> i32 {
    frames
        .iter()
        .map(|frame| i32::from(frame[side]).abs())
        .max()
        .unwrap()
}

/// A click is a break in the wave, which the fourth difference keeps while it flattens any low tone.
fn sharpest_break(frames: &[Frame]) -> i32 {
    let bend = |five: &[Frame]| {
        five.iter()
            .zip([1, -4, 6, -4, 1])
            .map(|(frame, weight)| i32::from(frame[0]) * weight)
            .sum::<i32>()
            .abs()
    };
    [&[[0; 2]; 4], frames]
        .concat()
        .windows(5)
        .map(bend)
        .max()
        .unwrap()
}

fn pitch(frames: &[Frame]) -> usize {
    let start = &frames[..RATE as usize / 25];
    let far = peak(start, 0) / 3;
    let mut swings: Vec<bool> = start
        .iter()
        .filter(|frame| i32::from(frame[0]).abs() > far)
        .map(|frame| frame[0] > 0)
        .collect();
    swings.dedup();
    25 * swings.len() / 2
}

#[test]
fn every_cue_is_heard_at_once_and_dies_away_without_a_click() {
    for sound in Sound::iter() {
        for rise in [0, Cue::HIGHEST_RISE] {
            let frames = alone(Cue::from(sound).raised(rise.into()));
            assert!(
                (2500..16_000).contains(&peak(&frames, 0)),
                "{sound:?}: {}",
                peak(&frames, 0)
            );
            assert!(
                peak(&frames[..RATE as usize / 100], 0) > 1000,
                "{sound:?} is late"
            );
            assert!(
                sharpest_break(&frames) < 1000,
                "{sound:?}: {}",
                sharpest_break(&frames)
            );
            assert_eq!(peak(&frames[100 * FRAMES_A_TICK..], 0), 0, "{sound:?}");
        }
    }
    let cut_off = [&alone(Sound::Match)[..1000], &[[0; 2]; 9]].concat();
    assert!(
        sharpest_break(&cut_off) > 3000,
        "the measure must find a real click"
    );
}

#[test]
fn success_climbs_and_a_mistake_is_low_and_each_is_heard_where_it_is() {
    let climbing = [0, 1, 2, 5].map(|streak| pitch(&alone(Cue::from(Sound::Match).raised(streak))));
    assert!(
        climbing.is_sorted_by(|lower, higher| lower < higher),
        "{climbing:?}"
    );
    assert!(pitch(&alone(Sound::Mistake)) < climbing[0] * 2 / 3);
    let on_the_left = alone(Sound::Pickup.at(0));
    assert!(peak(&on_the_left, 0) > 3 * peak(&on_the_left, 1));
}

#[test]
fn a_cue_varies_from_one_hearing_to_the_next_and_not_from_run_to_run() {
    let twice = || {
        let mut mixer = Mixer::default();
        [(); 2].map(|()| play(&mut mixer, &score(&[Sound::Match.into()]), 60))
    };
    assert!(twice()[0] != twice()[1] && twice() == twice());
}

#[test]
fn a_loop_swells_is_panned_and_fades_until_the_mixer_can_sleep() {
    for each in Tune::iter() {
        let mut mixer = Mixer::default();
        let frames = play(&mut mixer, &tune(each, Pan(70)), 240);
        assert!(
            peak(&frames[..FRAMES_A_TICK], 1) * 10 < peak(&frames, 1),
            "{each:?}"
        );
        assert!(
            peak(&frames, 1) > 2 * peak(&frames, 0) && !mixer.is_idle(),
            "{each:?}"
        );
        play(&mut mixer, &score(&[]), 60);
        assert!(mixer.is_idle(), "{each:?}");
    }
}

#[test]
fn a_hush_silences_everything_within_two_ticks() {
    let mut mixer = Mixer::default();
    let busy = Score {
        cues: vec![Sound::Win.into()],
        ..tune(Tune::CafeMusic, Pan(0))
    };
    let mut frames = play(&mut mixer, &busy, 20);
    frames.extend(play(
        &mut mixer,
        &Score {
            is_hushed: true,
            ..score(&[])
        },
        2,
    ));
    assert!(mixer.is_idle() && sharpest_break(&frames) < 100);
}

#[test]
fn nothing_clips_or_clicks_however_much_happens() {
    let sounds: Vec<Sound> = Sound::iter().collect();
    let (mut mixer, mut rng) = (Mixer::default(), Seed(1).stream("test"));
    let mut frames = Vec::new();
    for _ in 0..300 {
        let cues = (0..rng.range(0..=4))
            .map(|_| rng.pick(&sounds).at(rng.range(0..=800)))
            .collect();
        let loops = Tune::iter()
            .map(|each| each.at(rng.range(-100..=200), Pan::at(rng.range(0..=800))))
            .collect();
        let volumes = Volumes {
            effects: rng.pick(&[0, 100, 100]),
            music: rng.pick(&[0, 100]),
        };
        let score = Score {
            is_hushed: rng.chance(5),
            cues,
            has_music_sample: rng.chance(10),
            loops,
            volumes,
        };
        frames.extend(play(&mut mixer, &score, 1));
    }
    assert!(
        (15_000..30_000).contains(&peak(&frames, 0)),
        "{}",
        peak(&frames, 0)
    );
    assert!(
        sharpest_break(&frames) < 1000,
        "{}",
        sharpest_break(&frames)
    );
}
