//! The results screen that every scored game ends on.

use super::page;
use crate::arcade::deal::{Deal, Finish};
use crate::arcade::targets::{NEXT_LEVEL, RESTART};
use crate::stage::outcome::Record;
use crate::stage::text::signed;
use crate::stage::theme::{CAPTION, EDGE, GOOD, HAIRLINE, LEAD, MARGIN, PAPER, SMALL};
use crate::stage::widgets::{Look, button, icons, ledger, paced_deal_label, panel};
use crate::stage::{Color, Figure, Pace, Point, Rect, Scene, Target, Tone, Ui};

const COLUMN: i32 = 264;

pub fn results(scene: &mut Scene, ui: &Ui, deal: &Deal, finish: &Finish) {
    let Deal { about, setup, .. } = *deal;
    let outcome = &finish.outcome;
    page(
        scene,
        about.accent,
        &if about.levels.len() > 1 {
            format!("{} · {}", about.title, paced_deal_label(setup))
        } else {
            format!("{} · Seed {}", about.title, setup.seed)
        },
        &outcome.headline,
    );
    if let Some(stars) = outcome.stars {
        icons::stars(scene, Point::new(668, 82), 16, stars);
    }
    let figure = LEAD.size(44).color(about.accent);
    let score = scene.silently(|scene| {
        scene.text(
            &outcome.score().to_string(),
            Point::new(MARGIN, 148),
            figure,
        )
    });
    if outcome.sum() < 0 {
        scene.text(
            "A score stops at 0",
            Point::new(MARGIN + COLUMN, 158),
            CAPTION.right(),
        );
    }
    let (verdict, style) = match finish.earlier_best {
        _ if outcome.verdict.is_some() => (outcome.verdict.clone().unwrap_or_default(), CAPTION),
        Some(best) if deal.is_repeat => {
            (format!("Seen before. Best at this level: {best}"), CAPTION)
        }
        None if deal.is_repeat => ("Seen before, so only for practice".to_owned(), CAPTION),
        _ if outcome.is_side_activity() => ("Not counted toward your best".to_owned(), CAPTION),
        None if outcome.score() == 0 => ("No points this time".to_owned(), CAPTION),
        None => ("First result at this level: your best".to_owned(), CAPTION),
        Some(best) if outcome.score() > best => (
            format!("A new best! The last was {best}"),
            SMALL.bold().color(GOOD),
        ),
        Some(best) => (format!("Best at this level: {best}"), CAPTION),
    };
    scene.passage(Tone::News, |scene| {
        scene.say(
            Tone::Text,
            score,
            format_args!("Score {}.", outcome.score()),
        );
        scene.text(&verdict, Point::new(MARGIN, 186), style);
    });
    ledger(
        scene,
        Rect::new(MARGIN, 202, COLUMN, 23),
        outcome
            .lines
            .iter()
            .map(|(label, points)| (label, signed(*points))),
    );
    let is_comparable = |record: &&Record| record.revision.unwrap_or_default() == about.revision;
    let recent: Vec<&Record> = match outcome.mode.filter(|_| outcome.is_side_activity()) {
        Some(mode) => ui.history.of_mode(mode).filter(is_comparable).collect(),
        None => ui.history.recent.iter().filter(is_comparable).collect(),
    };
    recent_scores(
        scene,
        Rect::new(MARGIN, 426, COLUMN, 66),
        &recent,
        about.accent,
    );

    let report = Rect::new(336, 124, 424, 368);
    // What an unscored game asks depends on the player, so its seed means nothing to a friend.
    if about.unscored.is_none() {
        command_for_a_friend(scene, deal);
    }

    let other = deal.other_level(ui.history);
    let is_suggested = other != setup.level
        && other == ui.history.suggested_level(about.top_level())
        && outcome.mode.is_none();
    let onward = if other > setup.level {
        "Next level".to_owned()
    } else {
        format!("Try level {other}")
    };
    let choices = [
        ("Play again", Target::NEW_GAME),
        (&onward, NEXT_LEVEL),
        ("Retry this deal", RESTART),
    ];
    let main = if is_suggested {
        NEXT_LEVEL
    } else {
        Target::NEW_GAME
    };
    let offered = choices.into_iter().filter(|&(_, target)| {
        target != NEXT_LEVEL || (other != setup.level && !outcome.is_side_activity())
    });
    for ((label, target), x) in offered.zip((MARGIN..).step_by(156)) {
        button(
            scene,
            ui,
            Rect::new(x, 536, 148, 44),
            label,
            target,
            Look::chosen(target == main, about.accent),
        );
    }
    button(
        scene,
        ui,
        Rect::new(612, 536, 148, 44),
        "All games",
        Target::ALL_GAMES,
        Look::Plain,
    );
    panel(scene, report);
    deal.game.draw_report(scene, ui, report.inset(20));
    scene.default_target = Some(main);
}

fn command_for_a_friend(scene: &mut Scene, Deal { about, setup, .. }: &Deal) {
    let command = format!(
        "glyphcade {} --seed {} --level {}",
        about.name, setup.seed, setup.level
    );
    let label = scene.text(
        "To pass this deal to a friend:",
        Point::new(MARGIN, 513),
        CAPTION,
    );
    scene.text(&command, Point::new(label.right() + 8, 513), SMALL.bold());
}

/// A bar for each recent result, the latest darkest. A relaxed result is hollow.
fn recent_scores(scene: &mut Scene, area: Rect, recent: &[&Record], accent: Color) {
    let top = recent.iter().map(|record| record.score).max().unwrap_or(0);
    let any_relaxed = recent.iter().any(|record| record.pace == Pace::Relaxed);
    scene.text(
        if any_relaxed {
            "Recent (hollow: relaxed)"
        } else {
            "Recent results"
        },
        area.at(0, -16),
        CAPTION,
    );
    if !recent.is_empty() {
        scene.text(
            &format!("top {}", top.min(9_999_999)),
            area.at(area.w, -16),
            CAPTION.right(),
        );
    }
    let pitch = (area.w / recent.len().max(1) as i32).min(26);
    // Places still to be filled show that one bar is the start of a chart.
    for index in recent.len() as i32..area.w / pitch {
        scene.rect(
            area.part(index * pitch, 0, pitch - 3, area.h),
            PAPER.mix(HAIRLINE, 40),
        );
    }
    for (record, index) in recent.iter().zip(0..) {
        let height =
            ((i64::from(record.score) * i64::from(area.h) / i64::from(top.max(1))).max(3)) as i32;
        let bar = Figure::rect(area.part(index * pitch, area.h - height, pitch - 3, height));
        let color = if index + 1 == recent.len() as i32 {
            accent
        } else {
            accent.lighter(45)
        };
        match record.pace {
            Pace::Normal => scene.fill(bar, color),
            Pace::Relaxed => scene.stroke(bar, 2.0, color),
        };
    }
    scene.rect(area.part(0, area.h, area.w, 1), EDGE);
}
