//! A run: the road moves, rows reach the runner and are judged, and the meter, score and pace follow.

use super::course::{Content, Course, GATE_VIEW, Row, Thing, Things, VIEW};
use super::figures::{Figures, Picking};
use super::item::Kind;
use super::lanes::{LANES, MIDDLE_LANE};
use super::pace::{Pacing, Task};
use super::programme::{
    CHECK_HALF, CHECK_MIX, CHECK_PACE, LESSONS, Mode, RECIPES, Recipe, lesson_at,
};
use super::question::Question;
use super::verdict::{Points, Verdict};
use crate::stage::{Level, Pace, Rng, SECOND, Setup};
use serde::{Deserialize, Serialize};

pub const FULL_METER: i32 = 100;
pub const LOW_METER: i32 = 30;
/// How long a question, or the news of a target, stays up.
const NOTICE_TICKS: i32 = 3 * SECOND + SECOND / 2;
/// How long an answer must be held in mind before its gates are laid.
const HOLD_TICKS: i32 = 2 * SECOND;
/// After a press on nothing, Hit is dead for this long, so mashing cannot cover the zone.
const RECOIL_TICKS: i32 = 10;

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
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub mode: Mode,
    /// The level whose recipe it follows.
    level: Level,
    pace: Pace,
    rng: Rng,
    course: Course,
    quiz: Quiz,
    pub pacing: Pacing,
    pub ticks: i32,
    pub distance: i64,
    pub lane: usize,
    pub target: Kind,
    target_since: i32,
    pub meter: i32,
    pub streak: i32,
    pub points: Points,
    pub figures: Figures,
    /// The latest verdict, with its tick and lane.
    pub latest: Option<(Verdict, i32, usize)>,
    /// Verdicts that have not been sounded yet.
    #[serde(skip)]
    pub unheard: Vec<Verdict>,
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
        let mut rng = setup.seed.stream("questions");
        let target = Kind::any(&mut rng);
        let pacing = match mode {
            Mode::Endless => Pacing::adaptive(level.of(&RECIPES).floor),
            Mode::Practice => Pacing::fixed(0),
            Mode::Check => Pacing::fixed(CHECK_PACE),
        };
        let mut run = Self {
            mode,
            level,
            pace: setup.pace,
            rng,
            course: Course::new(setup.seed.stream("course"), target),
            quiz: Quiz::Due { at: 9 * SECOND },
            pacing,
            ticks: 0,
            distance: 0,
            lane: MIDDLE_LANE,
            target,
            target_since: 0,
            meter: FULL_METER,
            streak: 0,
            points: Points::default(),
            figures: Figures::default(),
            latest: None,
            unheard: Vec::new(),
            recoil_until: 0,
            ends_at: (mode == Mode::Check).then_some(2 * CHECK_HALF),
        };
        run.lay_road();
        run.sample();
        run
    }

    fn recipe(&self) -> &'static Recipe {
        self.level.of(&RECIPES)
    }

    /// Whether a run from a save can be played on.
    pub fn is_sound(&self) -> bool {
        let is_quiz_sound =
            !matches!(&self.quiz, Quiz::Asked { question, .. } if question.right_lane >= LANES);
        let is_road_laid = self.course.end >= self.distance;
        self.lane < LANES
            && is_quiz_sound
            && is_road_laid
            && self.course.is_sound()
            && !self.is_over()
    }

    pub fn is_over(&self) -> bool {
        self.ends_at.is_some_and(|end| self.ticks >= end)
    }

    pub fn has_end_in_sight(&self) -> bool {
        self.ends_at.is_some()
    }

    /// The rows on screen, nearest first, each with its distance ahead.
    pub fn visible(&self) -> impl DoubleEndedIterator<Item = (i64, &Content)> {
        let ahead = self
            .course
            .rows
            .iter()
            .map(|row| (row.position - self.distance, &row.content));
        ahead.filter(|&(ahead, content)| is_visible(ahead, content))
    }

    /// A relaxed run is slowed by a third.
    fn stretched(&self, ticks: i32) -> i32 {
        if self.pace == Pace::Relaxed {
            ticks * 3 / 2
        } else {
            ticks
        }
    }

    fn step(&self) -> i64 {
        (if self.pace == Pace::Relaxed {
            self.pacing.speed * 2 / 3
        } else {
            self.pacing.speed
        })
        .into()
    }

    pub fn question(&self) -> Option<&str> {
        match &self.quiz {
            Quiz::Asked { question, at, .. } if self.ticks < at + self.stretched(NOTICE_TICKS) => {
                Some(&question.text)
            }
            _ => None,
        }
    }

    pub fn has_target_changed(&self) -> bool {
        self.target_since > 0
    }

    pub fn is_target_new(&self) -> bool {
        self.ticks < self.target_since + self.stretched(NOTICE_TICKS)
    }

    /// Whether a place on the road lies in the first half of the check.
    fn is_straight(&self, position: i64) -> bool {
        self.mode == Mode::Check && position < i64::from(CHECK_HALF) * self.step()
    }

    pub fn can_steer(&self) -> bool {
        !self.is_straight(self.distance)
    }

    /// The practice's lesson changes as its first things come into view.
    pub fn lesson(&self) -> usize {
        lesson_at(self.distance + VIEW / 2)
    }

    pub fn steer(&mut self, lane: usize) {
        if self.can_steer() {
            self.lane = lane.min(LANES - 1);
        }
    }

    pub fn hit(&mut self) {
        if self.ticks < self.recoil_until {
            return;
        }
        let in_reach = self
            .course
            .rows
            .iter()
            .enumerate()
            .filter_map(|(index, row)| match &row.content {
                Content::Things(things) => match things[self.lane] {
                    Some(Thing::Item { kind, is_target }) => {
                        Some((index, row.entered?, kind, is_target))
                    }
                    _ => None,
                },
                _ => None,
            });
        // With a target and a decoy both in the zone, the player gets the benefit of the doubt.
        let Some((index, entered, kind, is_target)) =
            in_reach.min_by_key(|&(.., is_target)| !is_target)
        else {
            self.recoil_until = self.ticks + RECOIL_TICKS;
            self.figures.empty_presses += 1;
            return self.pronounce(Verdict::EmptyPress);
        };
        if let Content::Things(things) = &mut self.course.rows[index].content {
            things[self.lane] = None;
        }
        let row = self.course.rows[index].clone();
        if is_target && !row.is_cut {
            self.figures.reactions.push(self.ticks - entered);
        }
        self.count_item(&row, is_target, true);
        self.pronounce(if is_target {
            Verdict::Taken
        } else {
            Verdict::WrongItem(kind)
        });
    }

    /// Whatever is on screen, and a question still to be answered, no longer counts toward the figures.
    pub fn cut_trials(&mut self) {
        let distance = self.distance;
        for row in &mut self.course.rows {
            row.is_cut |= matches!(row.content, Content::Gate(_))
                || is_visible(row.position - distance, &row.content);
        }
        if let Quiz::Asked { is_cut, .. } = &mut self.quiz {
            *is_cut = true;
        }
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        self.pacing.tick(self.ticks);
        self.distance += self.step();
        let zone_end = self.distance + i64::from(self.pacing.zone);
        for row in self
            .course
            .rows
            .iter_mut()
            .take_while(|row| row.position <= zone_end)
        {
            row.entered.get_or_insert(self.ticks);
        }
        while self
            .course
            .rows
            .first()
            .is_some_and(|row| row.position < self.distance)
        {
            let row = self.course.rows.remove(0);
            self.pass(&row);
        }
        let is_time = |at: i32| match self.mode {
            Mode::Endless => self.ticks >= at,
            Mode::Practice => self.lesson() == LESSONS.len() - 1,
            Mode::Check => false,
        };
        if matches!(self.quiz, Quiz::Due { at } if is_time(at) && self.ends_at.is_none()) {
            let largest = self.recipe().largest_number;
            let question = Question::ask(&mut self.rng, largest);
            self.quiz = Quiz::Asked {
                question,
                at: self.ticks,
                is_cut: false,
            };
        }
        self.lay_road();
        if self.ticks % SECOND == 0 {
            self.sample();
        }
    }

    fn lay_road(&mut self) {
        while self.course.end < self.distance + GATE_VIEW - 4000 {
            match &self.quiz {
                Quiz::Asked {
                    question,
                    at,
                    is_cut,
                } if self.ticks >= at + self.stretched(NOTICE_TICKS) + HOLD_TICKS => {
                    self.course.lay_gate(question.clone());
                    self.course
                        .rows
                        .last_mut()
                        .into_iter()
                        .for_each(|gate| gate.is_cut = *is_cut);
                    self.quiz = Quiz::GatesLaid;
                }
                _ if self.is_straight(self.course.end) => self.course.lay_straight_from(CHECK_MIX),
                _ => self.course.lay_from(match self.mode {
                    Mode::Endless => self.recipe().mix,
                    Mode::Practice => LESSONS[lesson_at(self.course.end)].1,
                    Mode::Check => CHECK_MIX,
                }),
            }
        }
    }

    fn sample(&mut self) {
        let values = [self.meter, self.pacing.steering, self.pacing.picking];
        self.figures
            .trace
            .iter_mut()
            .zip(values)
            .for_each(|(trace, value)| trace.push(value));
    }

    fn pass(&mut self, row: &Row) {
        match &row.content {
            Content::NewTarget(kind) => {
                self.target = *kind;
                self.target_since = self.ticks;
            }
            Content::Things(things) => self.pass_things(row, things),
            Content::Gate(question) => {
                let is_right = self.lane == question.right_lane;
                self.figures.gates += i32::from(!row.is_cut);
                self.figures.gates_right += i32::from(!row.is_cut && is_right);
                self.pronounce(if is_right {
                    Verdict::RightGate
                } else {
                    Verdict::WrongGate(question.answers[question.right_lane])
                });
                // Long enough for a change of target to arrive and be announced first.
                let seconds = self.rng.range(12..=16);
                self.quiz = Quiz::Due {
                    at: self.ticks + self.stretched(seconds * SECOND),
                };
                if self.mode == Mode::Practice {
                    self.ends_at = Some(self.ticks + 3 * SECOND);
                } else if self.rng.chance(self.recipe().change_chance) {
                    self.course.lay_new_target();
                }
            }
        }
    }

    fn pass_things(&mut self, row: &Row, things: &Things) {
        for thing in things.iter().flatten() {
            if let Thing::Item { is_target, .. } = *thing {
                self.count_item(row, is_target, false);
                if is_target {
                    self.pronounce(Verdict::Missed);
                }
            }
        }
        if things[self.lane] == Some(Thing::Spark) {
            self.pronounce(Verdict::Spark);
        } else if things.contains(&Some(Thing::Barrier)) {
            let is_clear = things[self.lane].is_none();
            if !row.is_cut {
                self.figures.barrier_rows += 1;
                self.figures.barriers_hit += i32::from(!is_clear);
                self.pacing.record(Task::Steering, is_clear);
            }
            self.pronounce(if is_clear {
                Verdict::Dodged
            } else {
                Verdict::Crashed
            });
        }
    }

    fn count_item(&mut self, row: &Row, is_target: bool, was_taken: bool) {
        if row.is_cut {
            return;
        }
        let half: &mut Picking = if self.is_straight(row.position) {
            &mut self.figures.alone
        } else {
            &mut self.figures.both
        };
        *match (is_target, was_taken) {
            (true, true) => &mut half.hits,
            (true, false) => &mut half.misses,
            (false, true) => &mut half.false_alarms,
            (false, false) => &mut half.rejections,
        } += 1;
        // Letting a decoy pass takes no timing, so it would only flatter the staircase.
        if is_target || was_taken {
            self.pacing.record(Task::Picking, is_target && was_taken);
        }
    }

    fn pronounce(&mut self, verdict: Verdict) {
        if self.is_over() {
            return;
        }
        self.streak = if verdict.cost() > 0 {
            0
        } else {
            self.streak + i32::from(verdict != Verdict::Spark)
        };
        self.meter =
            (self.meter - verdict.cost() + verdict.recovery(self.streak)).clamp(0, FULL_METER);
        self.points.add(verdict, self.streak);
        if verdict != Verdict::Dodged {
            self.latest = Some((verdict, self.ticks, self.lane));
            self.unheard.push(verdict);
        }
        if self.meter == 0 && self.mode == Mode::Endless {
            self.ends_at = Some(self.ticks);
            self.sample();
        }
    }
}

fn is_visible(ahead: i64, content: &Content) -> bool {
    match content {
        Content::Things(_) => ahead <= VIEW,
        Content::Gate(_) => ahead <= GATE_VIEW,
        Content::NewTarget(_) => false,
    }
}
