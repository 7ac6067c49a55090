//! The parts that frame a game: its controls, the bar above play, panels and lists.

use super::icon_button;
use crate::game::{About, Instruction, Pace, Setup};
use crate::scene::{Color, FRAME, Figure, Point, Rect, Scene, Target, Tone};
use crate::ui::theme::{CAPTION, CARD, EDGE, HAIRLINE, INK, LEAD, PAPER, RADIUS, SMALL, TITLE};
use crate::ui::{Control, Ui};

pub const HUD_HEIGHT: i32 = 64;

pub fn panel(scene: &mut Scene, area: Rect) {
    scene.round(area, RADIUS, CARD);
    scene.stroke(Figure::round(area, RADIUS), 1.0, HAIRLINE);
}

/// "Level 2 · Seed 4711", which is all that a friend needs to play the same deal.
pub fn deal_label(setup: Setup) -> String {
    format!("Level {} · Seed {}", setup.level, setup.seed)
}

/// The same, marked if the pace is relaxed.
pub fn paced_deal_label(setup: Setup) -> String {
    deal_label(setup)
        + if setup.pace == Pace::Relaxed {
            " · Relaxed pace"
        } else {
            ""
        }
}

/// Labels on the left and figures on the right, one pair to each repeat of `first`. Returns the y below.
pub fn ledger(
    scene: &mut Scene,
    first: Rect,
    rows: impl IntoIterator<Item = (impl AsRef<str>, String)>,
) -> i32 {
    rows.into_iter().fold(first.y, |y, (label, figure)| {
        let middle = y + first.h / 2;
        scene.passage(Tone::Text, |scene| {
            let room = first.w - SMALL.bold().width(&figure) - 8;
            scene.fitted(label.as_ref(), Point::new(first.x, middle), room, SMALL);
            scene.text(
                &figure,
                Point::new(first.right(), middle),
                SMALL.bold().right(),
            );
        });
        scene.rect(Rect::new(first.x, y + first.h - 1, first.w, 1), HAIRLINE);
        y + first.h
    })
}

pub fn key_cap(scene: &mut Scene, area: Rect, keys: &str) {
    scene.round(area, 5, HAIRLINE.lighter(25));
    scene.text(keys, area.centre(), SMALL.bold().centred());
}

/// The keys of one line of the controls and what they do, or `None` if bindings have taken them.
fn spell_out(ui: &Ui, instruction: &Instruction) -> Option<(String, String)> {
    let mut names = Vec::new();
    let mut effects = Vec::new();
    for shortcut in instruction.shortcuts() {
        if let Some(name) = ui.keyboard.name_of_shortcut(shortcut.key) {
            names.push(name.to_string());
            effects.push(shortcut.does);
        }
    }
    let line = match *instruction {
        Instruction::Fixed(keys, effect) | Instruction::Touch(keys, effect) => {
            (keys.to_owned(), effect.to_owned())
        }
        Instruction::Action(effect) => (ui.keyboard.name_of(Control::Action), effect.to_owned()),
        Instruction::Shortcuts(all, effect) if all.len() == names.len() => {
            (names.join(", "), effect.to_owned())
        }
        _ if names.is_empty() => return None,
        _ => (names.join(", "), effects.join(" · ")),
    };
    Some(line)
}

/// A game's keys, each on a cap beside what it does. Returns the y below.
pub fn controls(scene: &mut Scene, ui: &Ui, about: &About, at: Point, width: i32) -> i32 {
    const CAP_WIDTH: i32 = 88;
    let lines = about
        .controls
        .iter()
        .filter(|instruction| matches!(instruction, Instruction::Touch(..)) != ui.device.has_keys)
        .filter_map(|instruction| spell_out(ui, instruction));
    lines.fold(at.y, |y, (keys, effect)| {
        let cap = Rect::new(at.x, y, CAP_WIDTH, 24);
        let below = scene.passage(Tone::Text, |scene| {
            key_cap(scene, cap, &keys);
            scene.paragraph(
                &effect,
                cap.at(CAP_WIDTH + 12, 12),
                width - CAP_WIDTH - 12,
                SMALL,
            )
        });
        below + 2
    })
}

/// A figure in the bar above play.
pub struct Stat {
    label: &'static str,
    value: String,
    color: Color,
}

impl Stat {
    pub fn new(label: &'static str, value: impl ToString) -> Self {
        Self {
            label,
            value: value.to_string(),
            color: INK,
        }
    }

    pub fn urgent(self, is_urgent: bool) -> Self {
        Self {
            color: if is_urgent {
                crate::ui::theme::BAD
            } else {
                INK
            },
            ..self
        }
    }
}

/// The bar above play: title, a line under it, figures and the pause button.
pub fn hud(scene: &mut Scene, ui: &Ui, title: &str, subtitle: &str, stats: &[Stat]) {
    const STAT_WIDTH: i32 = 88;
    scene.rect(Rect::new(0, 0, FRAME.w, HUD_HEIGHT), PAPER);
    scene.rect(Rect::new(0, HUD_HEIGHT - 1, FRAME.w, 1), EDGE.lighter(45));
    let first_stat = 728 - STAT_WIDTH * stats.len() as i32;
    scene.read_first(|scene| {
        scene.text(title, Point::new(24, 22), TITLE.size(20));
        scene.fitted(subtitle, Point::new(24, 46), first_stat - 32, CAPTION);
        for (stat, x) in stats
            .iter()
            .zip((first_stat..).step_by(STAT_WIDTH as usize))
        {
            scene.passage(Tone::Text, |scene| {
                scene.text(stat.label, Point::new(x, 19), CAPTION);
                scene.text(&stat.value, Point::new(x, 42), LEAD.color(stat.color));
            });
        }
    });
    let pause = Rect::new(740, 14, 36, 36);
    icon_button(scene, ui, pause, ("", "Pause"), Target::PAUSE);
    for dx in [12, 20] {
        scene.rect(pause.part(dx, 11, 4, 14), INK);
    }
}
