//! The screens of Café Study.

mod marks;
mod report;
mod room;

pub use report::report;

use super::ABOUT;
use super::crowd::Patron;
use super::floor::{SeatId, TILE};
use super::noise::{Cause, Rating, Source};
use super::rules::{Errand, Visit};
use super::sounds::{LAST_TICKS, LOW_FOCUS};
use super::student::{BOOST_TICKS, FULL, SETTLING_TICKS, Treat};
use super::targets::{FETCH_DRINK, FETCH_SNACK, SEAT};
use crate::stage::text::clock;
use crate::stage::theme::{BAD, BLUE, BODY, GOLD, GOOD, INK, MUTED, PAPER, SMALL};
use crate::stage::widgets::figures::{self, Looks, Pose};
use crate::stage::widgets::{
    HUD_HEIGHT, Look, Stat, button, deal_label, hud, icons, key_cap, meter,
};
use crate::stage::{Color, Direction, Point, Rect, SECOND, Scene, Setup, Tone, Ui};
use marks::rating_badge;
use room::ROOM;

const GAUGES: Rect = Rect::new(0, HUD_HEIGHT, ROOM.w, ROOM.y - HUD_HEIGHT);
const FOOT: Rect = Rect::new(0, ROOM.bottom(), ROOM.w, 600 - ROOM.bottom());

pub fn opening(scene: &mut Scene, space: Rect) {
    scene.text(
        "Every free seat shows how it is just now",
        space.at(0, 10),
        SMALL.bold(),
    );
    let meanings = [
        (Rating::Quiet, "Quiet: focus comes back"),
        (Rating::Usable, "Usable: focus slips slowly"),
        (Rating::Noisy, "Noisy: focus drains fast"),
    ];
    for ((rating, meaning), y) in meanings.into_iter().zip([44, 78, 112]) {
        rating_badge(scene, space.at(14, y), rating);
        scene.text(meaning, space.at(40, y), SMALL);
    }
    room::student(
        scene,
        Pose {
            at: space.at(280, 70),
            facing: Direction::Down,
        },
        None,
    );
    scene.text("You", space.at(280, 106), SMALL.bold().centred());
}

pub fn poster(scene: &mut Scene, area: Rect) {
    scene.rect(area, room::BOARDS);
    let centre = area.centre();
    let caller = Pose {
        at: centre.shifted(78, 12),
        facing: Direction::Left,
    };
    room::ripples(
        scene,
        &Source {
            cause: Cause::Call,
            at: caller.at,
            loudness: 120,
            reach: 130,
        },
        caller.at,
        0,
    );
    figures::person(scene, caller, Looks::numbered(1), Some(6));
    room::phone(scene, caller);
    for (dx, dy, ratings) in [
        (-40, -4, [None, Some(Rating::Usable)]),
        (-96, 92, [Some(Rating::Quiet); 2]),
        (84, -92, [Some(Rating::Usable), Some(Rating::Noisy)]),
    ] {
        let table = centre.shifted(dx, dy);
        room::table(scene, Rect::around(table, TILE, TILE));
        for (rating, facing) in ratings.into_iter().zip([Direction::Right, Direction::Left]) {
            let pose = Pose {
                at: table.shifted(-TILE * facing.step().x, 0),
                facing,
            };
            figures::chair(scene, pose, room::CHAIR);
            if let Some(rating) = rating {
                rating_badge(scene, pose.at, rating);
            } else {
                room::study_things(scene, pose, [true, true]);
                room::student(scene, pose, None);
            }
        }
    }
    [(-128, -100), (132, 104), (34, -34)]
        .into_iter()
        .for_each(|(x, y)| figures::plant(scene, centre.shifted(x, y)));
}

pub fn play(scene: &mut Scene, ui: &Ui, setup: Setup, visit: &Visit, score: i32) {
    scene.clipped(ROOM, |scene| room::draw(scene, ui, visit));
    gauges(scene, visit);
    scene.rect(FOOT, PAPER);
    scene.rect(Rect { h: 1, ..FOOT }, INK);
    let (status, color) = status(ui, visit);
    scene.passage(Tone::News, |scene| {
        scene.middled_paragraph(&status, FOOT.at(24, 24), 400, SMALL.bold().color(color))
    });
    let treats = [
        (Treat::Drink, FETCH_DRINK, "Coffee"),
        (Treat::Snack, FETCH_SNACK, "Bun"),
    ];
    for ((treat, shortcut, label), x) in treats.into_iter().zip([464, 624]) {
        let area = FOOT.part(x, 6, 152, 36);
        let look = Look::available(visit.objection(treat).is_none());
        button(
            scene,
            ui,
            area,
            &format!("{label} ${}", treat.price()),
            shortcut.target,
            look,
        );
        if let Some(key) = ui.keyboard.name_of_shortcut(shortcut.key) {
            scene.silently(|scene| key_cap(scene, area.part(8, 8, 20, 20), &key.to_string()));
        }
        if visit.student.boost(treat) > 0 {
            meter(
                scene,
                area.part(36, 28, area.w - 72, 4),
                visit.student.boost(treat),
                BOOST_TICKS,
                ABOUT.accent,
            );
        }
    }
    let left = visit.deadline.map(|deadline| deadline - visit.now);
    let stats = [
        Stat::new("Time", left.map_or("–".to_owned(), clock))
            .urgent(left.is_some_and(|left| left <= LAST_TICKS)),
        Stat::new("Money", format!("${}", visit.student.money)),
        Stat::new("Score", score),
    ];
    hud(scene, ui, ABOUT.title, &deal_label(setup), &stats);
}

fn gauges(scene: &mut Scene, visit: &Visit) {
    let (student, felt) = (&visit.student, visit.felt());
    scene.rect(GAUGES, PAPER);
    let speed = if felt.is_some() {
        format!("at {}% speed", student.study_speed())
    } else {
        "only while seated".to_owned()
    };
    scene.text(
        &format!("Study {}%", student.progress_percent()),
        GAUGES.at(24, 15),
        BODY.bold(),
    );
    scene.text(&speed, GAUGES.at(384, 15), SMALL.color(MUTED).right());
    meter(
        scene,
        GAUGES.part(24, 29, 360, 12),
        student.progress,
        FULL,
        BLUE,
    );

    let change = student.focus_change(felt.map(|felt| felt.total));
    let (cause, color, way) = match felt {
        Some(felt) if felt.rating() == Rating::Quiet => ("A quiet seat", GOOD, Direction::Up),
        Some(felt) => (
            felt.biggest.map_or("", Cause::describe),
            BAD,
            Direction::Down,
        ),
        None => ("On your feet", MUTED, Direction::Down),
    };
    scene.text(
        &format!("Focus {}", student.focus_percent()),
        GAUGES.at(416, 15),
        BODY.bold(),
    );
    let caption = scene.text(cause, GAUGES.at(776, 15), SMALL.bold().color(color).right());
    // One arrow for each 1.5 of focus a second, up to three.
    for arrow in 0..(1 + change.abs() / 250).min(3) {
        icons::arrow(
            scene,
            Point::new(caption.x - 12 - 13 * arrow, GAUGES.y + 15),
            6.0,
            way,
            color,
        );
    }
    meter(
        scene,
        GAUGES.part(416, 29, 360, 12),
        student.focus,
        FULL,
        if student.focus_percent() <= LOW_FOCUS {
            BAD
        } else {
            GOOD
        },
    );
}

fn at_the_counter(ui: &Ui) -> String {
    match [FETCH_DRINK, FETCH_SNACK].map(|shortcut| ui.keyboard.name_of_shortcut(shortcut.key)) {
        [Some(drink), Some(snack)] => {
            format!("At the counter: press {drink} for a coffee or {snack} for a bun.")
        }
        _ => "At the counter: choose a coffee or a bun.".to_owned(),
    }
}

fn status(ui: &Ui, visit: &Visit) -> (String, Color) {
    let rate = |seat: SeatId| {
        let distraction = visit.distraction(seat);
        let cause = distraction
            .biggest
            .filter(|_| distraction.rating() != Rating::Quiet);
        distraction.rating().to_string()
            + &cause.map_or(String::new(), |cause| {
                format!(": {}", cause.describe().to_lowercase())
            })
    };
    let pointed = ui
        .pointed()
        .and_then(|target| SEAT.number_of(target))
        .map(SeatId)
        .filter(|&seat| visit.is_free(seat));
    if let (Some(remark), None) = (visit.remark(), visit.ending) {
        return (remark.to_owned(), ABOUT.accent);
    }
    let words = match (visit.errand, visit.schedule.coming(visit.now), pointed) {
        (Errand::WalkingOut, ..) => {
            return (
                "Your focus is gone. You pack up and walk out.".to_owned(),
                BAD,
            );
        }
        (Errand::Buying { wish: None, .. }, ..) => at_the_counter(ui),
        (_, Some((happening, ticks)), _) => {
            return (
                format!(
                    "{} in {}. Keep outside the gold ring.",
                    happening.warning(),
                    (ticks + SECOND - 1) / SECOND
                ),
                GOLD.darker(55),
            );
        }
        (
            Errand::Buying {
                wish: Some(treat), ..
            },
            ..,
        ) => {
            match visit
                .crowd
                .queue
                .iter()
                .take_while(|&&patron| patron != Patron::Student)
                .count()
            {
                0 => format!("Fetching a {}.", treat.name()),
                ahead => format!(
                    "Fetching a {}: {ahead} ahead of you in the queue.",
                    treat.name()
                ),
            }
        }
        (Errand::GoingTo(seat), ..) => format!("Walking to a seat that is {}.", rate(seat)),
        (_, _, Some(seat)) => format!("That seat is {}.", rate(seat)),
        (Errand::Studying(seat), ..) => match visit.distraction(seat).rating() {
            Rating::Quiet if visit.student.settled < SETTLING_TICKS => "Settling in.".to_owned(),
            Rating::Quiet => "Studying in peace.".to_owned(),
            Rating::Usable => "Some noise here. Seats with a leaf are quiet.".to_owned(),
            Rating::Noisy => {
                return (
                    "Too noisy here! Move to a seat with a leaf.".to_owned(),
                    BAD,
                );
            }
        },
    };
    (words, INK)
}
