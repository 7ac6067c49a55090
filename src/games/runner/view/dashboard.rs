//! The meter, the multiplier, the shield, the reminder and the Hit button.

use super::examples;
use super::road::ZONE_EDGE;
use super::sprites::{self, NIGHT, SPARK};
use crate::games::runner::ABOUT;
use crate::games::runner::rules::Run;
use crate::games::runner::tally::{
    ACTS_A_STEP, FULL_METER, LOW_METER, SPARKS_A_SHIELD, TOP_MULTIPLIER, Tally,
};
use crate::games::runner::targets::HIT;
use crate::scene::{Color, Figure, Point, Rect, Role, Scene, Tone};
use crate::ui::theme::{BAD, BODY, CARD, GOLD, LEAD, SMALL};
use crate::ui::widgets::meter;
use crate::ui::{Control, Ui};

const SHUTTER_TICKS: i32 = 30;

pub fn dashboard(scene: &mut Scene, ui: &Ui, run: &Run) {
    scene.passage(Tone::Text, |scene| gauge(scene, run.tally.meter));
    scene.passage(Tone::Text, |scene| multiplier(scene, &run.tally));
    scene.passage(Tone::Text, |scene| reminder(scene, run));
    scene.silently(|scene| hit_button(scene, ui));
    scene.name(HIT, Role::Button, "Hit");
}

fn gauge(scene: &mut Scene, level: i32) {
    let card = Rect::new(12, 74, 172, 56);
    let (ground, ink, bar) = if level <= LOW_METER {
        (BAD, Color::WHITE, Color::hex(0x3A0A06))
    } else {
        (CARD, NIGHT, ABOUT.accent)
    };
    scene.round(card, 8, ground);
    scene.text(
        if level <= LOW_METER {
            "Meter low!"
        } else {
            "Attentiveness"
        },
        card.at(12, 18),
        SMALL.bold().color(ink),
    );
    scene.text(
        &level.to_string(),
        card.at(card.w - 12, 18),
        LEAD.color(ink).right(),
    );
    meter(
        scene,
        card.part(12, 34, card.w - 24, 12),
        level,
        FULL_METER,
        bar,
    );
}

fn multiplier(scene: &mut Scene, tally: &Tally) {
    let card = Rect::new(616, 74, 172, 56);
    scene.round(card, 8, NIGHT);
    scene.text(
        &format!("×{}", tally.multiplier),
        card.at(12, 21),
        LEAD.size(28)
            .color(if tally.multiplier > 1 { GOLD } else { CARD }),
    );
    for act in 0..ACTS_A_STEP {
        let is_lit = act < tally.acts || tally.multiplier == TOP_MULTIPLIER;
        scene.round(
            card.part(12 + 11 * act, 42, 9, 5),
            2,
            if is_lit { GOLD } else { NIGHT.lighter(30) },
        );
    }
    for spark in 0..SPARKS_A_SHIELD {
        let foot = card.at(96 + 19 * spark, 31);
        if spark < tally.sparks {
            sprites::spark(scene, foot, 24);
        } else {
            scene.disc(foot.shifted(0, -12), 3, NIGHT.lighter(35));
        }
    }
    let (words, color) = if tally.has_shield() {
        ("Shield on", SPARK)
    } else {
        ("Shield", CARD)
    };
    scene.text(words, card.at(124, 44), SMALL.color(color).centred());
}

/// From level 3 a shutter comes down over it.
fn reminder(scene: &mut Scene, run: &Run) {
    let card = Rect::new(12, 250, 140, 108);
    let open = run
        .reminder_left()
        .map_or(SHUTTER_TICKS, |left| left.min(SHUTTER_TICKS));
    scene.round(card, 8, NIGHT);
    if open > 0 {
        examples::rule(scene, card.at(card.w / 2, 28), run.stage.rule, 3);
    }
    if open == SHUTTER_TICKS {
        scene.middled_paragraph(
            &run.stage.rule.order(),
            card.at(card.w / 2, 78),
            card.w - 12,
            SMALL.bold().color(CARD).centred(),
        );
    } else {
        let shutter = Rect {
            h: card.h * (SHUTTER_TICKS - open) / SHUTTER_TICKS,
            ..card
        };
        scene.clipped(shutter, |scene| _ = scene.round(card, 8, NIGHT.lighter(14)));
    }
    if open == 0 {
        scene.middled_paragraph(
            "Keep the rule in mind",
            card.centre(),
            card.w - 32,
            BODY.color(CARD).centred(),
        );
    }
    scene.stroke(
        Figure::round(card, 8),
        2.0,
        if run.is_briefing() { GOLD } else { ZONE_EDGE },
    );
}

fn hit_button(scene: &mut Scene, ui: &Ui) {
    let centre = Point::new(734, 304);
    let depth = if ui.pressed == Some(HIT) {
        24
    } else {
        10 * i32::from(ui.hover == Some(HIT))
    };

    scene.disc(centre, 54, ZONE_EDGE).target(HIT);
    scene.disc(centre, 50, ABOUT.accent.darker(depth));
    let key = ui.key_for(Control::Action);
    scene.text(
        "Hit",
        centre.shifted(0, if key.is_some() { -8 } else { 0 }),
        LEAD.size(28).color(Color::WHITE).centred(),
    );
    scene.text(
        &key.unwrap_or_default(),
        centre.shifted(0, 22),
        SMALL.color(Color::WHITE).centred(),
    );
}
