//! What hangs in the sky, where it hides no item: briefings, questions, gates and forks.

use super::road::CALM;
use super::scenery::Scenery;
use super::sprites::{self, NIGHT};
use super::{examples, words};
use crate::games::runner::actions::Action;
use crate::games::runner::controls::Runner;
use crate::games::runner::demand::{Demand, Family};
use crate::games::runner::lanes::{FIRST_HARD_LANE, LANES};
use crate::games::runner::programme::{CHECK_HALF, Mode};
use crate::games::runner::question::{Prompt, Question};
use crate::games::runner::row::Content;
use crate::games::runner::rules::Run;
use crate::games::runner::stages::Road;
use crate::games::runner::sums;
use crate::games::runner::tips::Tip;
use crate::scene::{Color, Figure, Handling, Point, Rect, Role, SECOND, Scene};
use crate::ui::theme::{CARD, GOLD};
use crate::ui::{Arrange, Control, Stack, Ui, View, art, column, lead, row, small, text};
use crate::words::{Message, msg};
use std::ops::Range;

const SKY: Rect = Rect::new(196, 74, 408, 92);
/// Things come into view just below this.
const LOWEST_TIP: i32 = 266;

pub fn signs(scene: &mut Scene, ui: &Ui, runner: &Runner, scenery: &Scenery) {
    let run = &runner.run;
    let gate = run.visible().find_map(|(_, content)| {
        if let Content::Gate(question) = content {
            Some(question)
        } else {
            None
        }
    });
    let sign = if let Some(question) = gate {
        Some(gates(question, run.lane))
    } else if let Some(question) = run.question() {
        Some(self::question(&question.prompt))
    } else if let Some(advice) = advice(ui, run) {
        Some(text(advice).bold().centred().padded(16, 8).on(CARD))
    } else if run.is_briefing() {
        Some(briefing(run, scenery))
    } else {
        run.visible()
            .any(|(_, content)| *content == Content::Fork)
            .then(|| fork(run))
    };
    let top = sign.map_or(SKY.y, |sign| sign.hang(scene, ui, SKY).bottom() + 8);
    if let Some(tip) = runner.tips.showing() {
        self::tip(ui, tip).top().fitting().show(
            scene,
            ui,
            Rect {
                y: top,
                h: (LOWEST_TIP - top).max(64),
                ..SKY
            },
        );
    }
}

fn tip<'a>(ui: &Ui, tip: Tip) -> View<'a> {
    let picture: Option<fn(&mut Scene, Point)> = match tip {
        Tip::Barriers => Some(|scene, at| sprites::barrier(scene, at.shifted(0, 9), 36)),
        Tip::Sparks => Some(|scene, at| sprites::spark(scene, at.shifted(0, 14), 28)),
        Tip::Flash => Some(|scene, at| sprites::flash(scene, at, 18)),
        _ => None,
    };
    let picture = picture.map(|draw| {
        art(44, 40, move |scene, _, area| {
            scene.round(Rect::around(area.centre(), 44, 40), 6, NIGHT);
            draw(scene, area.centre());
        })
        .wide(44)
    });
    let words = words::tip(tip, ui.key_for(Control::Action).as_deref());
    row![picture, text(words).bold().centred().grow()]
        .padded(14, 3)
        .on(CARD)
}

fn advice(ui: &Ui, run: &Run) -> Option<Message> {
    let words = match (run.mode, run.lesson()) {
        (_, Some(lesson)) => {
            return Some(words::lesson(
                lesson,
                run.stage.rule,
                ui.key_for(Control::Action).as_deref(),
            ));
        }
        (Mode::Practice, None) => msg!("runner-lesson-end"),
        (Mode::Check, _) if (5 * SECOND..10 * SECOND).contains(&run.ticks) => {
            msg!("runner-check-part-1")
        }
        (Mode::Check, _) if (-4 * SECOND..3 * SECOND).contains(&(run.ticks - CHECK_HALF)) => {
            msg!("runner-check-part-2")
        }
        _ => return None,
    };
    Some(words)
}

fn briefing<'a>(run: &'a Run, scenery: &Scenery) -> View<'a> {
    let (stage, is_opening) = (&run.stage, run.rule_since == run.stage_since);
    let heading = match run.mode {
        Mode::Endless if !is_opening => msg!("runner-briefing-new-rule"),
        Mode::Endless if stage.road == Road::Hard => msg!(
            "runner-briefing-hard-stage",
            number = stage.number,
            scenery = scenery.name()
        ),
        Mode::Endless => msg!(
            "runner-briefing-stage",
            number = stage.number,
            scenery = scenery.name()
        ),
        Mode::Drill(demand) => msg!("runner-briefing-practice", name = words::name(demand)),
        _ => msg!("runner-briefing-rule"),
    };
    let samples = art(0, 40, |scene, _, area| {
        examples::rule(scene, area.centre(), stage.rule, 5)
    });
    let rule = column![
        small(heading).color(CARD).centred(),
        lead(words::rule(stage.rule))
            .color(GOLD)
            .centred()
            .shrinking(),
        samples
    ];
    let rule = rule.gap(2).padded(8, 6).behind(|scene, _, area| {
        scene.round(area, 8, NIGHT);
        scene.stroke(Figure::round(area, 8), 2.0, GOLD);
    });
    let is_explained = |&demand: &Demand| match run.mode {
        Mode::Check => false,
        Mode::Drill(practised) => demand == practised,
        // The first question of a run has a tip of its own.
        Mode::Endless | Mode::Practice => demand != Demand::Sums,
    };
    let note = stage
        .novelty
        .filter(|demand| is_opening && is_explained(demand))
        .map(|demand| {
            let name = words::name(demand);
            let label = if demand.family() == Family::Question {
                msg!("runner-briefing-example", name)
            } else {
                msg!("runner-briefing-new", name)
            };
            let sample = art(112, 36, move |scene, ui, area| {
                examples::demand(scene, ui, area, demand)
            });
            row![
                sample.silent().wide(112),
                column![small(label).bold(), small(words::explanation(demand))]
                    .gap(0)
                    .grow()
            ]
            .padded(6, 5)
            .on(CARD)
        });
    column![rule, note].gap(4).view()
}

fn question(prompt: &Prompt) -> View<'_> {
    let task = match prompt {
        Prompt::Sum(sum) if sums::in_words(sum).is_some() => msg!("runner-task-question"),
        Prompt::Sum(_) => msg!("runner-task-sum"),
        Prompt::OddOneOut(_) => msg!("runner-task-odd-one-out"),
        Prompt::Next(_) => msg!("runner-task-sequence"),
        Prompt::Remember(..) => msg!("runner-task-remember"),
        Prompt::WordOrArrow {
            is_word_meant: true,
            ..
        } => msg!("runner-task-word"),
        Prompt::WordOrArrow { .. } => msg!("runner-task-arrow"),
    };
    let picture = art(0, 58, |scene, ui, area| {
        examples::prompt(scene, ui, area, prompt, 16)
    })
    .on(CARD);
    column![text(task).bold().centred(), picture.grow()]
        .gap(2)
        .padded(4, 4)
        .on(GOLD)
}

/// A board of the sign, which steers to `lane` when it is pressed. The one over the runner is ringed, and points down.
fn board<'a>(
    content: View<'a>,
    lane: usize,
    name: Message,
    is_runners: bool,
    color: Color,
) -> View<'a> {
    let action = Action::Board(lane);
    content.behind(move |scene, _, area| {
        if is_runners {
            scene.round(area.inset(-3), 8, Color::WHITE);
            scene.fill(
                Figure::polygon(
                    area.at(area.w / 2, area.h),
                    10.0,
                    &[(-1.0, 0.0), (1.0, 0.0), (0.0, 1.0)],
                ),
                Color::WHITE,
            );
        }
        scene
            .round(area, 5, if is_runners { color } else { color.darker(14) })
            .target(action);
        scene.handle(action, Handling::Press);
        scene.name(
            action,
            Role::Choice {
                is_chosen: is_runners,
            },
            &name,
        );
    })
}

fn gantry<'a>(task: Message, boards: Stack<'a>) -> View<'a> {
    column![
        text(task).bold().color(CARD).centred(),
        boards.gap(4).grow()
    ]
    .gap(4)
    .padded(6, 5)
    .on(NIGHT)
}

fn gates(question: &Question, lane: usize) -> View<'_> {
    let task = match question.prompt {
        Prompt::Remember(_, 0) => msg!("runner-gates-first"),
        Prompt::Remember(_, 1) => msg!("runner-gates-second"),
        Prompt::Remember(..) => msg!("runner-gates-third"),
        _ => msg!("runner-gates"),
    };
    let answer = |(place, &answer)| {
        board(
            art(0, 56, move |scene, _, area| {
                sprites::answer(scene, answer, area.centre(), 16)
            }),
            place,
            msg!("runner-gate-spoken", answer = words::answer(answer)),
            place == lane,
            CARD,
        )
        .grow()
    };
    gantry(
        task,
        row![].all(question.answers.iter().enumerate().map(answer)),
    )
}

fn fork<'a>(run: &Run) -> View<'a> {
    if run.mode != Mode::Endless {
        return gantry(msg!("runner-fork-practice"), row![]);
    }
    let road = |lanes: Range<usize>, color, name: Message, promise: Message| {
        let nearest = run.lane.clamp(lanes.start, lanes.end - 1);
        let words = column![lead(name.clone()).centred(), small(promise).centred()]
            .gap(0)
            .padded(4, 4);
        board(words, nearest, name, lanes.contains(&run.lane), color).share(lanes.len() as i32)
    };
    let calm = road(
        0..FIRST_HARD_LANE,
        CALM,
        msg!("runner-fork-calm"),
        msg!("runner-fork-calm-note"),
    );
    gantry(
        msg!("runner-fork"),
        row![
            calm,
            road(
                FIRST_HARD_LANE..LANES,
                GOLD,
                msg!("runner-fork-hard"),
                msg!("runner-fork-hard-note")
            )
        ],
    )
}
