//! A run: the road moves, stages follow one another, and questions are asked.
//!
//! What happens when a row reaches the runner, or Hit is pressed, is in `judging`.

mod judging;

use super::course::Course;
use super::demand::{Demand, Family};
use super::figures::Figures;
use super::lanes::{LANES, MIDDLE_LANE};
use super::missions::Feats;
use super::pace::Pacing;
use super::programme::{
    self, CHECK_HALF, CHECK_MIX, CHECK_PACE, FIRST_WITHOUT_REMINDER, Lesson, Mode,
};
use super::question::Question;
use super::row::{Closure, Content, Row, Stop, VIEW};
use super::rule::Rule;
use super::stages::{Road, Stage};
use super::tally::{Judged, Tally};
use crate::game::{Level, Pace, Setup};
use crate::random::Rng;
use crate::scene::SECOND;
use serde::{Deserialize, Serialize};

/// How long a question, or a stage's briefing, stays up.
const QUESTION_TICKS: i32 = 3 * SECOND + SECOND / 2;
const BRIEFING_TICKS: i32 = 5 * SECOND + SECOND / 2;
const REMINDER_TICKS: i32 = 10 * SECOND;
/// How long an answer must be held in mind before its gates are laid.
const HOLD_TICKS: i32 = SECOND + SECOND / 2;
/// Into a stage: the latest that a question is asked, and the earliest that the fork is laid.
const LAST_QUESTION_TICKS: i32 = 21 * SECOND;
const FORK_TICKS: i32 = 29 * SECOND;
/// A stop signal shows this long before its item reaches the zone.
const STOP_WARNING_TICKS: i64 = 18;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Quiz {
    Due {
        at: i32,
    },
    Asked {
        question: Question,
        at: i32,
        is_cut: bool,
    },
    GatesLaid,
    /// The stage has no more.
    Over,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Happened {
    pub judged: Judged,
    pub at: i32,
    pub lane: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub mode: Mode,
    level: Level,
    pace: Pace,
    /// Stages have a stream of their own, so that a seed gives the same ones however they are played.
    stage_rng: Rng,
    question_rng: Rng,
    course: Course,
    quiz: Quiz,
    pub pacing: Pacing,
    pub ticks: i32,
    pub distance: i64,
    pub lane: usize,
    pub stage: Stage,
    pub stage_since: i32,
    pub rule_since: i32,
    /// A fault with an item brings the reminder back for a moment.
    reminded_until: i32,
    /// The closure beside the runner, with what is left of its length.
    pub closure: Closure,
    pub lessons_passed: usize,
    pub tally: Tally,
    pub figures: Figures,
    pub feats: Feats,
    pub latest: Option<Happened>,
    /// Verdicts that have not been sounded yet.
    #[serde(skip)]
    pub unheard: Vec<Judged>,
    recoil_until: i32,
    ends_at: Option<i32>,
}

impl Run {
    pub fn new(setup: Setup, mode: Mode) -> Self {
        let level = if mode == Mode::Endless {
            setup.level
        } else {
            Level::FIRST
        };
        let mut stage_rng = setup.seed.stream("stages");
        let (stage, pacing) = match mode {
            Mode::Endless => {
                let stage = Stage::first(level, &mut stage_rng);
                let floor = programme::floor(level, &stage);
                (stage, Pacing::adaptive(floor))
            }
            Mode::Practice => (Stage::first(level, &mut stage_rng), Pacing::fixed(0)),
            Mode::Drill(demand) => (Stage::around(demand, &mut stage_rng), Pacing::fixed(10)),
            Mode::Check => (
                Stage::around(Demand::Both, &mut stage_rng),
                Pacing::fixed(CHECK_PACE),
            ),
        };
        let mut run = Self {
            mode,
            level,
            pace: setup.pace,
            stage_rng,
            question_rng: setup.seed.stream("questions"),
            course: Course::new(setup.seed.stream("course"), stage.rule),
            quiz: Quiz::Over,
            pacing,
            ticks: 0,
            distance: 0,
            lane: MIDDLE_LANE,
            stage,
            stage_since: 0,
            rule_since: 0,
            reminded_until: 0,
            closure: Closure::default(),
            lessons_passed: 0,
            tally: Tally::default(),
            figures: Figures::default(),
            feats: Feats::default(),
            latest: None,
            unheard: Vec::new(),
            recoil_until: 0,
            ends_at: (mode == Mode::Check).then_some(2 * CHECK_HALF),
        };
        run.open_stage();
        run.lay_road();
        run.sample();
        run
    }

    /// Whether a run from a save can be played on.
    pub fn is_sound(&self) -> bool {
        let is_quiz_sound =
            !matches!(&self.quiz, Quiz::Asked { question, .. } if question.right_lane >= LANES);
        let is_road_laid = self.course.end >= self.distance - 100 * VIEW;
        self.lane < LANES
            && self.stage.number >= 1
            && is_quiz_sound
            && is_road_laid
            && self.course.is_sound()
            && !self.is_over()
    }

    pub fn is_over(&self) -> bool {
        self.ends_at.is_some_and(|end| self.ticks >= end)
    }

    pub fn end(&mut self) {
        self.ends_at = Some(self.ticks);
        self.sample();
    }

    /// The rows on screen, nearest first, each with its distance ahead.
    pub fn visible(&self) -> impl DoubleEndedIterator<Item = (i64, &Content)> {
        let rows = self
            .course
            .rows
            .iter()
            .filter(|row| row.is_visible_from(self.distance));
        rows.map(|row| (row.position - self.distance, &row.content))
    }

    /// A relaxed run is slowed by a third.
    fn stretched(&self, ticks: i32) -> i32 {
        if self.pace == Pace::Relaxed {
            ticks * 3 / 2
        } else {
            ticks
        }
    }

    /// Road units a tick.
    pub fn step(&self) -> i64 {
        let speed = i64::from(self.pacing.speed);
        if self.pace == Pace::Relaxed {
            speed * 2 / 3
        } else {
            speed
        }
    }

    pub fn question(&self) -> Option<&Question> {
        match &self.quiz {
            Quiz::Asked { question, at, .. }
                if self.ticks < at + self.stretched(QUESTION_TICKS) =>
            {
                Some(question)
            }
            _ => None,
        }
    }

    pub fn is_briefing(&self) -> bool {
        self.ticks < self.rule_since + self.stretched(BRIEFING_TICKS)
    }

    /// The ticks for which the reminder still shows, or `None` if it always does.
    pub fn reminder_left(&self) -> Option<i32> {
        let until = (self.rule_since + self.stretched(REMINDER_TICKS)).max(self.reminded_until);
        (self.level >= FIRST_WITHOUT_REMINDER).then(|| (until - self.ticks).max(0))
    }

    /// Whether a place on the road lies in the first half of the check.
    fn is_straight(&self, position: i64) -> bool {
        self.mode == Mode::Check && position < i64::from(CHECK_HALF) * self.step()
    }

    pub fn lesson(&self) -> Option<Lesson> {
        Lesson::ALL
            .get(self.lessons_passed)
            .copied()
            .filter(|_| self.mode == Mode::Practice)
    }

    /// The runner goes as far toward `lane` as closed lanes allow.
    pub fn steer(&mut self, lane: usize) {
        let goal = lane.min(LANES - 1);
        while self.lane != goal && !self.is_straight(self.distance) {
            let next = if goal > self.lane {
                self.lane + 1
            } else {
                self.lane - 1
            };
            if self.closure.length > 0 && self.closure.lanes[next] {
                return;
            }
            self.lane = next;
        }
    }

    /// Whatever is on screen, and a question still to be answered, no longer counts toward the figures.
    pub fn cut_trials(&mut self) {
        for row in &mut self.course.rows {
            row.is_cut |=
                matches!(row.content, Content::Gate(_)) || row.is_visible_from(self.distance);
        }
        if let Quiz::Asked { is_cut, .. } = &mut self.quiz {
            *is_cut = true;
        }
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        self.pacing.tick(self.ticks);
        let step = self.step();
        self.distance += step;
        self.closure.length = (self.closure.length - step).max(0);
        let zone_end = self.distance + i64::from(self.pacing.zone);
        for row in self
            .course
            .rows
            .iter_mut()
            .take_while(|row| row.position <= zone_end + STOP_WARNING_TICKS * step)
        {
            if let Content::Things(things) = &mut row.content
                && things.stop == Stop::Coming
            {
                things.stop = Stop::Shown;
            }
            if row.position <= zone_end {
                row.entered.get_or_insert(self.ticks);
            }
        }
        while self
            .course
            .rows
            .first()
            .is_some_and(|row| row.position < self.distance)
        {
            let row: Row = self.course.rows.remove(0);
            self.pass(&row);
        }
        if matches!(self.quiz, Quiz::Due { at } if self.ticks >= at) {
            self.ask();
        }
        self.lay_road();
        if self.ticks % SECOND == 0 {
            self.sample();
        }
    }

    fn ask(&mut self) {
        let question = Question::ask(
            &mut self.question_rng,
            self.stage.question,
            programme::largest_number(self.level),
        );
        self.quiz = Quiz::Asked {
            question,
            at: self.ticks,
            is_cut: false,
        };
    }

    fn open_stage(&mut self) {
        self.stage_since = self.ticks;
        self.rule_since = self.ticks;
        self.course
            .restart(self.distance + VIEW, self.lane, self.stage.rule);
        self.quiz = match self.mode {
            Mode::Endless | Mode::Drill(_) => Quiz::Due {
                at: self.ticks + self.stretched(BRIEFING_TICKS) + SECOND,
            },
            Mode::Practice | Mode::Check => Quiz::Over,
        };
    }

    fn take_road(&mut self, road: Road) {
        if self.mode != Mode::Endless {
            return self.end();
        }
        self.feats.finish_stage(&self.stage, &self.tally);
        self.stage = self.stage.next(self.level, road, &mut self.stage_rng);
        self.pacing.floor = Some(programme::floor(self.level, &self.stage));
        self.open_stage();
    }

    /// After a gate comes another question or, on a hard road, another rule.
    fn follow_gate(&mut self) {
        let due = self.ticks + 2 * SECOND;
        let has_time = due <= self.stage_since + LAST_QUESTION_TICKS;
        self.quiz = Quiz::Over;
        if self.stage.switches_rule() && has_time {
            let demand = self.question_rng.pick_any(
                Demand::up_to(self.level, Family::Rule)
                    .filter(|&demand| demand != self.stage.rule.demand()),
            );
            let rule = Rule::draw(
                demand.unwrap_or(Demand::ByShape),
                Some(self.stage.rule),
                &mut self.question_rng,
            );
            self.course.lay_new_rule(rule);
        } else if has_time && self.mode != Mode::Practice {
            self.quiz = Quiz::Due { at: due };
        }
    }

    fn has_laid_fork(&self) -> bool {
        self.course
            .rows
            .last()
            .is_some_and(|row| row.content == Content::Fork)
    }

    fn lay_road(&mut self) {
        if self.mode == Mode::Practice {
            return self.lay_lesson();
        }
        while self.course.end < self.distance + VIEW && !self.has_laid_fork() {
            if self.lay_gate_if_due() {
                continue;
            }
            let is_answered = matches!(self.quiz, Quiz::Over | Quiz::GatesLaid);
            match self.mode {
                Mode::Check if self.is_straight(self.course.end) => {
                    self.course.lay_straight_from(CHECK_MIX)
                }
                Mode::Check => self.course.lay_from(CHECK_MIX),

                _ if is_answered && self.ticks >= self.stage_since + FORK_TICKS => {
                    self.course.lay_fork()
                }
                _ => self.course.lay_from(&programme::mix(&self.stage)),
            }
        }
    }

    fn lay_gate_if_due(&mut self) -> bool {
        let Quiz::Asked {
            question,
            at,
            is_cut,
        } = &self.quiz
        else {
            return false;
        };
        if self.ticks < at + self.stretched(QUESTION_TICKS) + HOLD_TICKS {
            return false;
        }
        let mut question = question.clone();
        if self.mode == Mode::Practice {
            question.move_truth_from(self.lane);
        }
        self.course.lay_gate(question, *is_cut);
        self.quiz = Quiz::GatesLaid;
        true
    }

    /// One row at a time, each laid for the lane that the runner is in, so that standing still passes nothing.
    fn lay_lesson(&mut self) {
        let Some(lesson) = self.lesson().filter(|_| self.course.rows.is_empty()) else {
            return;
        };
        self.course
            .restart(self.distance + VIEW * 3 / 4, self.lane, self.stage.rule);
        match lesson.piece() {
            Some(piece) => self.course.lay_from(&[piece]),
            None if matches!(self.quiz, Quiz::Over) => self.ask(),
            None => _ = self.lay_gate_if_due(),
        }
    }

    fn sample(&mut self) {
        let values = [self.tally.meter, self.pacing.steering, self.pacing.picking];
        self.figures
            .trace
            .iter_mut()
            .zip(values)
            .for_each(|(trace, value)| trace.push(value));
    }
}
