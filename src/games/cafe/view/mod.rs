//! The screens of Café Study.

mod cast;
mod desk;
pub mod evening;
mod furniture;
mod gauges;
mod interior;
mod marks;
pub mod opening;
mod people;
mod props;
pub mod report;
mod room;
mod status;
pub mod words;

use super::rules::Deed;
use super::sounds::LAST_TICKS;
use super::term::Term;
use super::{ABOUT, score};
use crate::game::Setup;
use crate::scene::text::clock;
use crate::scene::{Figure, Point, Scene};
use crate::ui::theme::{BAD, GOLD, INK};
use crate::ui::{Motion, Ui, caption, hud, stat};
use crate::words::msg;

const FLIGHT_TICKS: i32 = 36;
const SCORE: Point = Point::new(660, 42);

pub fn play(scene: &mut Scene, ui: &Ui, setup: Setup, term: &Term) {
    let visit = &term.visit;
    scene.clipped(interior::ROOM, |scene| room::draw(scene, ui, term));
    gauges::draw(scene, ui, visit);
    desk::draw(scene, ui, term);

    let left = visit.deadline.map(|deadline| deadline - visit.now);
    let urgency = if left.is_some_and(|left| left <= LAST_TICKS) {
        BAD
    } else {
        INK
    };
    let stats = vec![
        stat(
            msg!("cafe-time"),
            left.map_or("–".to_owned(), clock),
            urgency,
        ),
        stat(
            msg!("cafe-money"),
            words::money(visit.student.kit.money),
            INK,
        ),
        stat(msg!("stat-score"), score::tally(visit).score(), INK),
    ];
    let cafe = visit.venue().name();
    let subtitle = match term.day() {
        Some(day) => msg!("cafe-subtitle-week", cafe, day = words::weekday(day)),
        None => msg!("cafe-subtitle", cafe, level = setup.level),
    };
    hud(scene, ui, &ABOUT.title, caption(subtitle), stats);
    if ui.motion == Motion::Full && visit.ending.is_none() {
        finished_task_flies(scene, term);
    }
}

fn finished_task_flies(scene: &mut Scene, term: &Term) {
    let visit = &term.visit;
    let latest = visit
        .deeds
        .iter()
        .rfind(|(_, deed)| matches!(deed, Deed::Finished(_)));
    if let Some(age) = latest
        .map(|(tick, _)| visit.now - tick)
        .filter(|&age| age < FLIGHT_TICKS)
    {
        let share = age as f32 / FLIGHT_TICKS as f32;
        let star = Figure::star(
            visit
                .walker
                .at()
                .shifted(0, -90)
                .towards(SCORE.shifted(56, 0), share * share),
            12.0,
        );
        scene.fill(star.clone(), GOLD);
        scene.stroke(star, 1.5, INK);
    }
}
