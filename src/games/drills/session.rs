//! A drill as a game: its clock, its save and its result.

use super::course::{Brief, Course, Question, Results};
use super::moves::Move;
use super::{kern, report, view};
use crate::game::outcome::{Lessons, fields};
use crate::game::snapshot::MoveLog;
use crate::game::{
    Effects, Importance, Outcome, Pace, Past, Preload, Report, Screen, Setup, Snapshot, Status,
    Steering, Unreadable,
};
use crate::games::typefaces::Misses;
use crate::scene::text::clock;
use crate::scene::{FRAME, Face, SECOND, Scene, Sound, Target};
use crate::ui::theme::{BAD, INK, PAPER};
use crate::ui::{Control, Event, Held, Ui, caption, hud, stat};
use crate::words::msg;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub const MINUTES: i32 = 2;
const THINKING_TICKS: i32 = MINUTES * 60 * SECOND;
const LAST_TICKS: i32 = 15 * SECOND;
/// A key that is held moves its letter again after this many ticks, and then on every other one.
const REPEAT_DELAY: i32 = 18;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    brief: Brief,
    log: MoveLog<Move>,
}

pub struct DrillScreen {
    setup: Setup,
    /// `None` until a drill has been chosen.
    course: Option<Course>,
    log: MoveLog<Move>,
    ticks_left: i32,
    /// For how long the key that last nudged a letter has been held.
    held_ticks: Option<i32>,
}

impl DrillScreen {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            course: None,
            log: MoveLog::default(),
            ticks_left: THINKING_TICKS,
            held_ticks: None,
        }
    }

    fn begun(setup: Setup, brief: Brief) -> Self {
        Self {
            course: Some(Course::new(setup.seed, brief)),
            ..Self::new(setup)
        }
    }

    pub fn replayed(setup: Setup, Saved { brief, log }: Saved) -> Result<Self, Unreadable> {
        let mut session = Self::begun(setup, brief);
        log.replay_into(&mut session, Self::play);
        Unreadable::unless(session.under_way().is_some())?;
        Ok(Self { log, ..session })
    }

    fn under_way(&self) -> Option<&Course> {
        self.course.as_ref().filter(|course| !course.is_complete)
    }

    fn is_timed(&self) -> bool {
        self.setup.pace == Pace::Normal
    }

    fn clock_runs(&self) -> bool {
        self.is_timed() && self.under_way().is_some_and(Course::is_thinking)
    }

    fn play(&mut self, played: Move, effects: &mut Effects) {
        let Some(course) = self.course.as_mut().filter(|course| !course.is_complete) else {
            return;
        };
        self.log.push(played);
        let cue = course.play(played);
        if course.is_complete {
            effects.finish(outcome(course));
        } else {
            effects.cues.extend(cue);
        }
    }

    fn tick(&mut self, held: Held, effects: &mut Effects) {
        self.log.tick();
        let clock_runs = self.clock_runs();
        self.repeat_nudge(held, effects);
        let Some(course) = &mut self.course else {
            return;
        };
        course.tick();
        if !clock_runs {
            return;
        }
        self.ticks_left -= 1;
        if self.ticks_left == LAST_TICKS {
            effects.play(Sound::Warning);
        } else if self.ticks_left == 0 {
            course.is_complete = true;
            effects.finish(outcome(course));
        }
    }

    fn is_kerning(&self) -> bool {
        self.under_way().is_some_and(
            |course| matches!(&course.question, Question::Kern(word) if !word.is_handed_in),
        )
    }

    fn repeat_nudge(&mut self, held: Held, effects: &mut Effects) {
        self.held_ticks = self
            .held_ticks
            .filter(|_| held.way.x != 0 && self.is_kerning())
            .map(|ticks| ticks + 1);
        if self
            .held_ticks
            .is_some_and(|ticks| ticks >= REPEAT_DELAY && ticks % 2 == 0)
        {
            self.play(Move::Nudge(held.way.x as i8), effects);
        }
    }
}

fn outcome(course: &Course) -> Outcome {
    let Brief {
        drill,
        last_threshold,
        is_repeat,
        ..
    } = course.brief;
    let staircase = &course.staircase;
    let threshold = course.threshold();
    let verdict = match (threshold, last_threshold) {
        _ if is_repeat => msg!("drills-verdict-repeat"),
        (None, _) => msg!("drills-verdict-too-few"),
        (Some(_), None) => msg!("drills-verdict-first"),
        (Some(now), Some(before)) if now < before => msg!("drills-verdict-better"),
        (Some(_), Some(_)) => msg!("drills-verdict-no-better"),
    };
    let [for_right, for_fineness] = course.points();
    let (right, answers) = (staircase.right_answers(), staircase.answers.len());
    Outcome {
        won: right > 0,
        headline: msg!("drills-headline", answers, right, drill = drill.title()),
        verdict: Some(verdict),
        lines: vec![
            (msg!("drills-score-right"), for_right),
            (msg!("drills-score-difficulty"), for_fineness),
        ],
        stars: None,
        mode: Some(drill.into()),
        lessons: if is_repeat {
            Lessons::default()
        } else {
            course.lessons()
        },
        details: fields(Results {
            drill,
            right,
            answers,
            threshold,
        }),
    }
}

impl Screen for DrillScreen {
    fn begin(&mut self, start: Target, past: Past) {
        let brief = Brief::new(
            start,
            self.setup.seed,
            past.own,
            Misses::default().and(past.companion),
        );
        *self = Self::begun(self.setup, brief);
    }

    fn handle(&mut self, event: Event, effects: &mut Effects) {
        if let Event::Tick(held) = event {
            self.tick(held, effects);
        } else if event == Event::Prepare {
            effects
                .preloads
                .extend(Face::FAMILIES.iter().copied().map(Preload::Load));
        } else if let Some(played) = Move::of(event) {
            let is_key = matches!(
                (event, played),
                (Event::Control(Control::Move(_)), Move::Nudge(_))
            );
            self.held_ticks = is_key.then_some(0);
            self.play(played, effects);
        }
    }

    fn status(&self) -> Status {
        let is_moving = self
            .under_way()
            .is_some_and(|course| course.is_moving() || self.held_ticks.is_some());
        Status::animating(self.clock_runs() || is_moving)
            .steered_by(Steering::Keys, self.is_kerning())
    }

    fn save(&self) -> Snapshot {
        let brief = self
            .course
            .as_ref()
            .map(|course| course.brief)
            .unwrap_or_default();
        let number = self.course.as_ref().map_or(1, |course| course.number);
        let summary = msg!(
            "drills-saved",
            number,
            drill = brief.drill.title(),
            all = brief.drill.length()
        );
        let mut snapshot = Snapshot::new(
            &Saved {
                brief,
                log: self.log.clone(),
            },
            Importance::of_play(!self.log.is_empty()),
            summary,
        );
        let has_answers = self.course.as_ref().is_some_and(|course| {
            course.number > 1 || !course.staircase.answers.is_empty() || !course.is_thinking()
        });
        snapshot.answered = has_answers.then(|| <&str>::from(brief.drill).to_owned());
        snapshot
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        let Some(course) = &self.course else { return };
        let drill = course.brief.drill;
        scene.rect(FRAME, PAPER);
        match &course.question {
            Question::Pairs(pairs) => view::pairs(scene, ui, pairs),
            Question::Flaw(hunt) => view::flaw(scene, ui, hunt),
            Question::Kern(word) => kern::view::draw(scene, ui, word),
        }
        let time = if self.is_timed() {
            clock(self.ticks_left)
        } else {
            "–".to_owned()
        };
        let label = if course.is_thinking() {
            msg!("drills-stat-time")
        } else {
            msg!("drills-stat-time-paused")
        };
        let stats = vec![
            stat(
                label,
                time,
                if self.clock_runs() && self.ticks_left <= LAST_TICKS {
                    BAD
                } else {
                    INK
                },
            ),
            stat(
                msg!("drills-stat-right"),
                course.staircase.right_answers(),
                INK,
            ),
            stat(msg!("stat-score"), course.points().iter().sum::<i32>(), INK),
        ];
        let subtitle = msg!(
            "drills-subtitle",
            number = course.number,
            all = drill.length(),
            game = self.setup.seed.to_string()
        );
        hud(scene, ui, &drill.title(), caption(subtitle), stats);
    }

    fn report(&self, past: Past) -> Option<Report<'_>> {
        let course = self.course.as_ref()?;
        Some(Report {
            advice: super::review::advice(course),
            details: report::report(course, past.own),
        })
    }

    fn state(&self) -> Value {
        let Some(course) = &self.course else {
            return json!({ "drill": null, "right": 0 });
        };
        let mut state = fields(json!({
            "drill": course.brief.drill,
            "right": course.staircase.right_answers(),
            "answers": course.staircase.answers.len(),
            "score": course.points().iter().sum::<i32>(),
            "size": course.staircase.size,
            "ticks_left": self.is_timed().then_some(self.ticks_left),
        }));
        state.extend(match &course.question {
            Question::Pairs(pairs) => pairs.state(),
            Question::Flaw(hunt) => fields(json!({ "flaw": hunt.state() })),
            Question::Kern(word) => fields(json!({ "kern": word.state() })),
        });
        state.into()
    }
}
