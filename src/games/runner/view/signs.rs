//! What hangs in the sky, where it hides no item: briefings, questions, gates and forks.

use super::road::CALM;
use super::scenery::Scenery;
use super::sprites::{self, NIGHT};
use super::{examples, words};
use crate::games::runner::demand::Demand;
use crate::games::runner::lanes::{FIRST_HARD_LANE, LANES};
use crate::games::runner::programme::{CHECK_HALF, Mode};
use crate::games::runner::question::{Prompt, Question};
use crate::games::runner::row::Content;
use crate::games::runner::rules::Run;
use crate::games::runner::stages::Road;
use crate::scene::{Color, Figure, Point, Rect, SECOND, Scene};
use crate::ui::theme::{BODY, CARD, GOLD, INK, LEAD, SMALL};
use crate::ui::{Control, Ui};

const SKY: Rect = Rect::new(196, 74, 408, 92);
const BOARD_PITCH: i32 = 80;

pub fn signs(scene: &mut Scene, ui: &Ui, run: &Run, scenery: &Scenery) {
    let gate = run.visible().find_map(|(_, content)| {
        if let Content::Gate(question) = content {
            Some(question)
        } else {
            None
        }
    });
    if let Some(question) = gate {
        gates(scene, question, run.lane);
    } else if let Some(question) = run.question() {
        self::question(scene, &question.prompt);
    } else if let Some(advice) = advice(ui, run) {
        scene.round(SKY, 8, CARD);
        scene.middled_paragraph(&advice, SKY.centre(), SKY.w - 48, BODY.bold().centred());
    } else if run.is_briefing() {
        briefing(scene, run, scenery);
    } else if run.visible().any(|(_, content)| *content == Content::Fork) {
        fork(scene, run);
    }
}

fn advice(ui: &Ui, run: &Run) -> Option<String> {
    let words = match (run.mode, run.lesson()) {
        (_, Some(lesson)) => {
            return Some(words::lesson(
                lesson,
                &run.stage.rule.words(),
                ui.key_for(Control::Action).as_deref(),
            ));
        }
        (Mode::Practice, None) => "That is everything. Next, press Start for a real run.",
        (Mode::Check, _) if (5 * SECOND..10 * SECOND).contains(&run.ticks) => {
            "Part 1: picking alone. Everything comes down your lane."
        }
        (Mode::Check, _) if (-4 * SECOND..3 * SECOND).contains(&(run.ticks - CHECK_HALF)) => {
            "Part 2 begins: now steer as well."
        }
        _ => return None,
    };
    Some(words.to_owned())
}

fn briefing(scene: &mut Scene, run: &Run, scenery: &Scenery) {
    let (stage, is_opening) = (&run.stage, run.rule_since == run.stage_since);
    let heading = match run.mode {
        Mode::Endless if !is_opening => "The rule changes!".to_owned(),
        Mode::Endless if stage.road == Road::Hard => {
            format!("Stage {} · {} · hard road", stage.number, scenery.name)
        }
        Mode::Endless => format!("Stage {} · {}", stage.number, scenery.name),
        Mode::Drill(demand) => format!("Practice: {}", words::name(demand).to_lowercase()),
        _ => "The rule".to_owned(),
    };
    let card = Rect { h: 104, ..SKY };
    scene.round(card, 8, NIGHT);
    scene.stroke(Figure::round(card, 8), 2.0, GOLD);
    scene.text(
        &heading,
        card.at(card.w / 2, 16),
        SMALL.color(CARD).centred(),
    );
    scene.text(
        &stage.rule.order(),
        card.at(card.w / 2, 40),
        LEAD.color(GOLD).centred(),
    );
    examples::rule(scene, card.at(card.w / 2, 76), stage.rule, 5);
    let is_explained = |&demand: &Demand| match run.mode {
        Mode::Check => false,
        Mode::Drill(practised) => demand == practised,
        Mode::Endless | Mode::Practice => true,
    };
    if let Some(demand) = stage
        .novelty
        .filter(|demand| is_opening && is_explained(demand))
    {
        let note = card.part(0, card.h + 4, card.w, 46);
        scene.round(note, 8, CARD);
        scene.silently(|scene| examples::demand(scene, note.at(60, 23), demand));
        scene.text(
            &format!("New: {}", words::name(demand).to_lowercase()),
            note.at(124, 14),
            SMALL.bold(),
        );
        scene.text(words::explanation(demand), note.at(124, 32), SMALL);
    }
}

fn question(scene: &mut Scene, prompt: &Prompt) {
    let task = match prompt {
        Prompt::Sum(_) => "Keep the answer for the gates",
        Prompt::OddOneOut(_) => "Which has the odd pattern? Keep its shape",
        Prompt::Next(_) => "Which shape comes next?",
        Prompt::Remember(..) => "Remember this row, in order",
        Prompt::WordOrArrow {
            is_word_meant: true,
            ..
        } => "Keep the way that the WORD says",
        Prompt::WordOrArrow { .. } => "Keep the way that the ARROW points",
    };
    scene.round(SKY, 8, GOLD);
    scene.round(SKY.part(4, 30, SKY.w - 8, SKY.h - 34), 5, CARD);
    scene.text(task, SKY.at(SKY.w / 2, 16), BODY.bold().centred());
    examples::prompt(scene, SKY.at(SKY.w / 2, 59), prompt, 16);
}

/// The board over lanes `first` to `last`. The runner's is ringed, and points down.
fn board(scene: &mut Scene, [first, last]: [usize; 2], lane: usize, color: Color) -> Rect {
    let area = SKY.part(
        6 + BOARD_PITCH * first as i32,
        30,
        BOARD_PITCH * (last + 1 - first) as i32 - 4,
        56,
    );
    if (first..=last).contains(&lane) {
        scene.round(area.inset(-3), 8, Color::WHITE);
        scene.fill(
            Figure::polygon(
                area.at(area.w / 2, area.h),
                14.0,
                &[(-1.0, 0.0), (1.0, 0.0), (0.0, 1.0)],
            ),
            Color::WHITE,
        );
        scene.round(area, 5, color);
    } else {
        scene.round(area.inset(2), 5, color.darker(14));
    }
    area
}

fn gantry(scene: &mut Scene, task: &str) {
    scene.round(SKY, 8, NIGHT);
    scene.text(
        task,
        SKY.at(SKY.w / 2, 14),
        BODY.bold().color(CARD).centred(),
    );
}

fn gates(scene: &mut Scene, question: &Question, lane: usize) {
    gantry(
        scene,
        &match question.prompt {
            Prompt::Remember(_, place) => format!(
                "Which was {} in the row?",
                ["first", "second", "third"][place.min(2)]
            ),
            _ => "Run through your answer".to_owned(),
        },
    );
    for (place, &answer) in question.answers.iter().enumerate() {
        let area = board(scene, [place; 2], lane, CARD);
        sprites::answer(scene, answer, area.centre(), 16);
    }
}

fn fork(scene: &mut Scene, run: &Run) {
    if run.mode != Mode::Endless {
        gantry(scene, "The end of the practice");
        return;
    }
    gantry(scene, "Choose your road");
    let roads = [
        ([0, FIRST_HARD_LANE - 1], CALM, "Calm", "Time to breathe"),
        (
            [FIRST_HARD_LANE, LANES - 1],
            GOLD,
            "Hard",
            "Faster, double points",
        ),
    ];
    for (lanes, color, name, promise) in roads {
        let centre: Point = board(scene, lanes, run.lane, color).centre();
        scene.text(name, centre.shifted(0, -10), LEAD.centred());
        scene.text(promise, centre.shifted(0, 13), SMALL.color(INK).centred());
    }
}
