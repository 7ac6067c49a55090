//! The café's part of the results screen: focus over the visit, with moves and purchases marked.

use super::room::bun;
use crate::games::cafe::ABOUT;
use crate::games::cafe::rules::{Deed, Visit};
use crate::games::cafe::student::Treat;
use crate::stage::text::clock;
use crate::stage::theme::{BODY, HAIRLINE, INK, SMALL};
use crate::stage::widgets::{Plot, figures, icons, ledger};
use crate::stage::{Direction, Point, Rect, SECOND, Scene};

fn mark(scene: &mut Scene, at: Point, deed: Deed) {
    match deed {
        Deed::Moved => icons::arrow(scene, at, 6.0, Direction::Right, INK),
        Deed::Bought(treat) => {
            scene.disc(at, 9, INK);
            if treat == Treat::Drink {
                figures::cup(scene, at)
            } else {
                bun(scene, at)
            }
        }
    }
}

pub fn report(scene: &mut Scene, area: Rect, visit: &Visit) {
    scene.text("Focus over the visit", area.at(0, 8), BODY.bold());
    let plot = Plot {
        area: area.part(32, 36, area.w - 40, 144),
        count: visit.focus_trace.len(),
        range: 0..=100,
    };
    plot.grid(scene);
    plot.scale(scene);
    for &(tick, deed) in &visit.deeds {
        let foot = plot.point((tick / SECOND) as usize, 0);
        scene.rect(Rect::new(foot.x, plot.area.y, 1, plot.area.h), HAIRLINE);
        mark(scene, foot.shifted(0, 13), deed);
    }
    plot.line(scene, &visit.focus_trace, 2.5, ABOUT.accent);
    let legend = [
        (Deed::Moved, "Moved"),
        (Deed::Bought(Treat::Drink), "Coffee"),
        (Deed::Bought(Treat::Snack), "Bun"),
    ];
    for ((deed, label), x) in legend.into_iter().zip([40, 128, 216]) {
        mark(scene, area.at(x, 226), deed);
        scene.text(label, area.at(x + 16, 226), SMALL);
    }
    let moves = visit.moves();
    let worst = visit.focus_lost.iter().max_by_key(|&(_, lost)| lost);
    let rows = [
        (
            "Studied",
            format!(
                "{}% in {}",
                visit.student.progress_percent(),
                clock(visit.now / SECOND * SECOND)
            ),
        ),
        (
            "Cost you most focus",
            worst
                .map_or("Nothing", |(cause, _)| cause.describe())
                .to_owned(),
        ),
        (
            "Moves and purchases",
            format!("{moves} and {}", visit.deeds.len() - moves),
        ),
    ];
    ledger(scene, area.part(0, 254, area.w, 25), rows);
}
