//! The opening screen, with its pages for the course and the portfolio.

use super::course::{SITTINGS, Sitting};
use super::drill::Drill;
use super::emblems;
use super::plan::{DAILY_QUESTIONS, is_daily, thresholds};
use super::portfolio::Portfolio;
use crate::game::card::{links, poster};
use crate::game::{Card, History};
use crate::scene::{Align, Figure, Scene, actions};
use crate::ui::theme::{EDGE, GOOD, INK, VERMILION};
use crate::ui::{
    Arrange, Command, Look, Stack, Ui, View, art, button, caption, column, dash, grid, heading,
    icons, meter, page, row, small, spacer, text, title,
};
use crate::words::msg;

actions! {
    #[derive(Default)]
    pub enum Page {
        #[default]
        Front = "back",
        Course = "course",
        Portfolio = "portfolio",
    }
}

const ORDER: [Drill; 6] = [
    Drill::Compare,
    Drill::Flaw,
    Drill::Pairs,
    Drill::Kern,
    Drill::Shape,
    Drill::Compose,
];

pub fn draw(scene: &mut Scene, ui: &Ui, card: Card, shown: Page, portfolio: &Portfolio) {
    let (name, (body, buttons)) = match shown {
        Page::Front => return front(scene, ui, card, portfolio.count()),
        Page::Course => (msg!("drills-course"), (sittings(card.past.own), row![])),
        Page::Portfolio => (msg!("drills-portfolio"), portfolio.view()),
    };
    let foot = row![
        button(msg!("arcade-back"), Page::Front).wide(160),
        buttons.grow()
    ]
    .gap(12);
    page(
        scene,
        ui,
        heading(VERMILION, caption(&card.about.title), name),
        body,
        foot,
    );
    scene.suggest(Page::Front);
}

fn front(scene: &mut Scene, ui: &Ui, card: Card, pieces: usize) {
    let (history, is_daily) = (card.past.own, is_daily(card.setup.seed));
    let due = Sitting::due(history).filter(|_| !is_daily);
    let leads = card.saved.is_none();
    if let Some(sitting) = due.filter(|_| !card.is_under_way) {
        scene.suggest(sitting.target());
    }
    let top = column![
        row![dash(VERMILION), spacer(), card.player],
        title(&card.about.title, 36)
    ]
    .gap(0);
    let feature = if is_daily {
        daily()
    } else {
        course(history, due, leads)
    };
    let keepsakes = column![
        button(msg!("typefaces-book"), Command::Collection).small(),
        button(msg!("drills-portfolio-count", pieces), Page::Portfolio).small()
    ];
    let left = column![
        feature.scrolling("goal").card(),
        keepsakes.gap(4),
        card.number
    ];
    let drills = column![
        small(msg!("drills-choose")).bold(),
        grid(3, 8, ORDER.map(|each| drill(each, history))).scrolling("choices")
    ]
    .gap(4);
    let label = if is_daily {
        msg!("drills-start-daily")
    } else {
        msg!("drills-start-any")
    };
    let start = button(label, Command::Start)
        .look(Look::chosen(due.is_none() && !card.is_under_way, VERMILION));
    let foot = row![start, card.saved, spacer(), links()].wrapping(Align::Left);
    page(
        scene,
        ui,
        top,
        row![left.share(7), drills.share(11)].gap(20),
        foot,
    );
}

fn daily<'a>() -> Stack<'a> {
    column![
        title(msg!("drills-daily"), 28),
        text(msg!("drills-daily-about", count = DAILY_QUESTIONS.len())),
        poster(64, emblems::kern).grow()
    ]
}

/// `leads` is whether its button is the one that the screen puts forward.
fn course<'a>(history: &History, due: Option<Sitting>, leads: bool) -> Stack<'a> {
    let (done, all) = (
        Sitting::all()
            .filter(|sitting| sitting.is_done(history))
            .count(),
        SITTINGS,
    );
    let next = match due {
        Some(sitting) => {
            let start = button(
                msg!("drills-start-sitting", number = sitting.number()),
                sitting.target(),
            );
            start
                .detail(small(sitting.words().0))
                .look(Look::chosen(leads, VERMILION))
                .view()
        }
        None => small(msg!("drills-course-done")).bold().view(),
    };
    column![
        title(msg!("drills-course"), 28),
        small(msg!("drills-course-about", all)),
        spacer(),
        meter(done as i32, all.into(), GOOD),
        row![
            caption(msg!("drills-course-count", done, all)).grow(),
            button(msg!("drills-course-all"), Page::Course).small()
        ],
        next
    ]
    .gap(6)
}

fn drill<'a>(drill: Drill, history: &History) -> View<'a> {
    let limit = thresholds(history, drill.into()).pop();
    let detail = limit.map_or(drill.caption(), |size| {
        msg!("drills-limit", limit = drill.describe(size))
    });
    let picture = poster(64, move |scene, area| emblems::of_drill(scene, area, drill));
    let words = column![text(drill.title()).bold(), caption(&detail)].gap(0);
    let spoken = msg!("ui-option", label = drill.title(), option = detail);
    Look::Plain.tile(
        column![picture.grow(), words].gap(4).padded(6, 6),
        drill.target(),
        spoken,
    )
}

fn sittings<'a>(history: &History) -> View<'a> {
    let due = Sitting::due(history);
    let cell = |sitting: Sitting| {
        let (number, title, is_done) = (
            sitting.number(),
            sitting.words().0,
            sitting.is_done(history),
        );
        let mark = art(20, 20, move |scene, _, area| match is_done {
            true => icons::right_badge(scene, area.centre(), 9),
            false => {
                _ = scene.stroke(
                    Figure::circle(area.centre(), 9),
                    2.0,
                    if due == Some(sitting) {
                        VERMILION
                    } else {
                        EDGE
                    },
                )
            }
        });
        let name = msg!("drills-sitting-title", number, title);
        let spoken = if is_done {
            msg!("drills-sitting-done", name)
        } else {
            name
        };
        let top = row![
            caption(msg!("drills-sitting", number)).grow(),
            mark.wide(20)
        ];
        Look::Plain.tile(
            column![top, small(title).bold().color(INK)]
                .gap(0)
                .padded(10, 6),
            sitting.target(),
            spoken,
        )
    };
    grid(4, 8, Sitting::all().map(cell)).scrolling("page")
}
