//! A drill as a game: its clock, its save and its result.

use super::course::{Brief, Course, Question};
use super::moves::{LETTER, Move};
use super::{ABOUT, kern, report, view};
use crate::game::outcome::{Lessons, fields};
use crate::game::snapshot::MoveLog;
use crate::game::{
    Chore, Effects, Game, History, Outcome, Pace, Setup, Snapshot, Unreadable, Worth,
};
use crate::games::typefaces::Misses;
use crate::games::typefaces::targets::CARDS;
use crate::scene::text::clock;
use crate::scene::{FRAME, Face, Rect, SECOND, Scene, Sound, Target};
use crate::ui::theme::PAPER;
use crate::ui::widgets::{Stat, hud};
use crate::ui::{Control, Event, Held, Ui};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const THINKING_TICKS: i32 = 120 * SECOND;
const LAST_TICKS: i32 = 15 * SECOND;
/// A key that is held moves its letter again after this many ticks, and then on every other one.
const REPEAT_DELAY: i32 = 18;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    brief: Brief,
    log: MoveLog<Move>,
}

pub struct Session {
    setup: Setup,
    /// In the puzzle.
    misses: Misses,
    /// `None` until a drill has been chosen.
    course: Option<Course>,
    log: MoveLog<Move>,
    ticks_left: i32,
    /// For how long the key that last nudged a letter has been held.
    held_ticks: Option<i32>,
}

impl Session {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            misses: Misses::default(),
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

    fn repeat_nudge(&mut self, held: Held, effects: &mut Effects) {
        self.held_ticks = self
            .held_ticks
            .filter(|_| held.way.x != 0 && self.steering())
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
        _ if is_repeat => "Seen before, so only for practice",
        (None, _) => "Too few right answers for a threshold",
        (Some(_), None) => "Your first threshold in this drill",
        (Some(now), Some(before)) if now < before => "Finer than last time",
        (Some(_), Some(_)) => "No finer than last time",
    };
    let [for_right, for_fineness] = course.points();
    let (right, answers) = (staircase.right_answers(), staircase.answers.len());
    Outcome {
        won: right > 0,
        headline: format!("{}: {right} of {answers} right", drill.title()),
        verdict: Some(verdict.to_owned()),
        lines: vec![
            ("Right answers".to_owned(), for_right),
            ("Their fineness".to_owned(), for_fineness),
        ],
        stars: None,
        mode: Some(drill.into()),
        lessons: if is_repeat {
            Lessons::default()
        } else {
            course.lessons()
        },
        details: fields(
            json!({ "drill": drill, "right": right, "answers": answers, "threshold": threshold }),
        ),
    }
}

impl Game for Session {
    fn consult(&mut self, puzzle: &History) {
        self.misses = Misses::default().and(puzzle);
    }

    fn begin(&mut self, start: Target, history: &History) {
        let brief = Brief::new(start, self.setup.seed, history, self.misses);
        *self = Self::begun(self.setup, brief);
    }

    fn handle(&mut self, event: Event, effects: &mut Effects) {
        if let Some(played) = Move::of(event) {
            let is_key = matches!(
                (event, played),
                (Event::Control(Control::Move(_)), Move::Nudge(_))
            );
            self.held_ticks = is_key.then_some(0);
            self.play(played, effects);
        }
    }

    fn animating(&self) -> bool {
        self.clock_runs()
            || self
                .under_way()
                .is_some_and(|course| course.is_moving() || self.held_ticks.is_some())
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

    fn steering(&self) -> bool {
        self.under_way().is_some_and(
            |course| matches!(&course.question, Question::Kern(word) if !word.is_handed_in),
        )
    }

    fn draggable(&self, target: Target) -> bool {
        match self.under_way().map(|course| &course.question) {
            Some(Question::Pairs(pairs)) => CARDS
                .number_of(target)
                .is_some_and(|place| pairs.is_open(place)),
            Some(Question::Kern(_)) => LETTER.number_of(target).is_some(),
            Some(Question::Flaw(_)) | None => false,
        }
    }

    fn chores(&self) -> Vec<Chore> {
        Face::FAMILIES.iter().copied().map(Chore::Load).collect()
    }

    fn save(&self) -> Snapshot {
        let brief = self
            .course
            .as_ref()
            .map(|course| course.brief)
            .unwrap_or_default();
        let number = self.course.as_ref().map_or(1, |course| course.number);
        let summary = format!(
            "{}, {number} of {}",
            brief.drill.title(),
            brief.drill.length()
        );
        let mut snapshot = Snapshot::new(
            &Saved {
                brief,
                log: self.log.clone(),
            },
            Worth::of_play(!self.log.is_empty()),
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
        let stats = [
            Stat::new(
                if course.is_thinking() {
                    "Time"
                } else {
                    "Time waits"
                },
                time,
            )
            .urgent(self.clock_runs() && self.ticks_left <= LAST_TICKS),
            Stat::new("Right", course.staircase.right_answers()),
            Stat::new("Score", course.points().iter().sum::<i32>()),
        ];
        let subtitle = format!(
            "{} · {} of {} · Seed {}",
            ABOUT.title,
            course.number,
            drill.length(),
            self.setup.seed
        );
        hud(scene, ui, drill.title(), &subtitle, &stats);
    }

    fn advice(&self) -> String {
        self.course
            .as_ref()
            .map(super::review::advice)
            .unwrap_or_default()
    }

    fn draw_report(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        if let Some(course) = &self.course {
            report::report(scene, ui, area, course);
        }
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
