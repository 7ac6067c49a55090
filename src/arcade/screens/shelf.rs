//! The shelf: a door each to playing, teaching and planning, and a card for each game.

use super::levels::level_buttons;
use super::{Overview, progress_of};
use crate::arcade::actions::{OnShelf, Shared, level_on_shelf};
use crate::arcade::next::{self, NextStep};
use crate::arcade::shelf::ABOUT;
use crate::arcade::today;
use crate::game::card::{level_line, link, poster};
use crate::game::history::Best;
use crate::game::{About, Game, Level, Pace};
use crate::scene::{Align, Color, FRAME, Figure, Point, Role, Scene, Target};
use crate::ui::theme::{CARD, EDGE, INK, PAPER};
use crate::ui::{
    Arrange, Command, Look, Stack, Ui, View, button, caption, column, grid, icons, row, small,
    spacer, text, title,
};
use crate::words::{Message, msg};

const DOOR_HEADING: u16 = 22;

pub fn shelf(scene: &mut Scene, ui: &Ui, overview: Overview) {
    let name = overview.player;
    let top = row![
        title(&ABOUT.title, 28),
        spacer(),
        row![
            button(name, Shared::Players)
                .small()
                .shortened()
                .icon(icons::person)
                .spoken(msg!("arcade-change-player", name)),
            link(Command::Settings).small(),
            link(Command::Exit).small()
        ]
        .middle()
    ];
    let doors = row![
        play(overview).share(2),
        overview.shelf.find("classes").map(|about| door(
            about,
            msg!("arcade-door-teach"),
            msg!("arcade-teach-detail")
        )),
        overview.shelf.find("seating").map(|about| door(
            about,
            msg!("arcade-door-plan"),
            msg!("arcade-plan-detail")
        ))
    ];
    let cards = overview.shelf.games().map(|game| {
        let about = game.about();
        // A tool's own name belongs to its door.
        let target = if about.has_library() {
            level_on_shelf(about, Level::FIRST)
        } else {
            Command::Play(about.name).into()
        };
        card(game, target, standing(ui, overview, about))
    });
    scene.rect(FRAME, PAPER);
    column![
        top,
        doors,
        grid(4, 8, cards).scrolling("page"),
        shortcuts(overview)
    ]
    .gap(6)
    .padded(32, 8)
    .show(scene, ui, FRAME);
    scene.suggest(OnShelf::NextUp);
}

/// The door to playing, which opens whatever is best to play next.
fn play(
    Overview {
        shelf,
        profile,
        today,
        ..
    }: Overview<'_>,
) -> View<'_> {
    let (about, step) = next::next_step(shelf, profile, today);
    let game = &about.title;
    let at = |level| {
        if about.has_levels() {
            small(level_line(about, level))
        } else {
            small(&about.tagline)
        }
    };
    let (label, detail) = match step {
        NextStep::Continue(save) if save.date == Some(today) => (
            msg!("arcade-continue-today", game),
            progress_of(about, save),
        ),
        NextStep::Continue(save) => (msg!("arcade-continue-game", game), progress_of(about, save)),
        NextStep::FirstGame => (msg!("arcade-start-here", game), small(&about.tagline)),
        NextStep::Today(level) => (msg!("arcade-todays-game", game), at(level)),
        NextStep::NextLevel(level) => (msg!("arcade-next-level-of", game), at(level)),
        NextStep::Again(level) => (msg!("arcade-play-again", game), at(level)),
    };
    let heading = msg!("arcade-door-play");
    let spoken = msg!("arcade-door-spoken", label, detail = detail.words());
    let words = column![
        text(&label).bold().color(Color::WHITE),
        detail.color(Color::WHITE)
    ]
    .gap(0);
    let content = row![
        title(heading, DOOR_HEADING).color(Color::WHITE),
        words.middle().grow()
    ]
    .gap(16);
    Look::Filled(about.accent).tile(content.padded(12, 3), OnShelf::NextUp, spoken)
}

/// The door to one of the tools that keep the user's own work.
fn door<'a>(about: &'static About, heading: Message, detail: Message) -> View<'a> {
    let content = column![
        title(&heading, DOOR_HEADING).color(Color::WHITE),
        small(detail).color(Color::WHITE)
    ]
    .gap(0);
    let spoken = msg!("ui-option", label = heading, option = about.title);
    Look::Filled(about.accent)
        .tile(
            content.middle().padded(12, 3),
            Command::Play(about.name),
            spoken,
        )
        .grow()
}

fn shortcuts(
    Overview {
        shelf,
        profile,
        today,
        ..
    }: Overview<'_>,
) -> Stack<'_> {
    let left = match today::entries(shelf, profile, today)
        .iter()
        .filter(|entry| !entry.is_tried())
        .count()
    {
        0 => msg!("arcade-more-tomorrow"),
        count => msg!("arcade-left-today", count),
    };
    let scored = || shelf.abouts().filter(|about| about.is_scored());
    let earned: u32 = scored()
        .map(|about| profile.history(about.name).stars(about.top_level()))
        .sum();
    let all: usize = scored().map(|about| 3 * about.levels.len()).sum();
    let with_detail = |label: Message, option: Message| msg!("ui-option", label, option);
    let game = &shelf.latest().title;
    let buttons = [
        button(with_detail(msg!("arcade-daily-games"), left), Shared::Today),
        button(
            with_detail(msg!("arcade-progress"), msg!("ui-stars", all, earned)),
            OnShelf::Progress,
        ),
        button(msg!("arcade-homework"), OnShelf::Homework),
        button(msg!("arcade-quick-start"), Command::Start)
            .spoken(msg!("arcade-quick-start-game", game)),
    ];
    row![]
        .all(buttons.map(|button| button.small()))
        .wrapping(Align::Centre)
}

/// A game's picture and title on a card that can be pressed, with `more` under them.
fn card<'a>(game: &'a dyn Game, action: impl Into<Target>, more: Stack<'a>) -> View<'a> {
    let (about, target) = (game.about(), action.into());
    let words = column![title(&about.title, 20).silent(), more.gap(4).grow()]
        .gap(0)
        .padded(8, 5);
    column![
        poster(74, move |scene, area| {
            scene.backdrop(about.name, area, CARD, |scene, area| {
                game.poster(scene, area)
            });
        }),
        words.grow()
    ]
    .gap(0)
    .drawn_by(move |view, scene, ui, area| {
        scene
            .rect(
                area,
                if ui.pressed == Some(target) {
                    PAPER
                } else {
                    CARD
                },
            )
            .target(target);
        scene.name(target, Role::Button, &about.title);
        view.draw(scene, ui, area);
        let (width, edge) = if ui.hover == Some(target) {
            (3.0, about.accent)
        } else {
            (1.0, EDGE)
        };
        scene.stroke(Figure::rect(area), width, edge);
    })
}

/// A game to continue, or else the best score or what the game is. Then its levels.
fn standing<'a>(ui: &Ui, overview: Overview<'a>, about: &'static About) -> Stack<'a> {
    let (history, game) = (overview.profile.history(about.name), &about.title);
    let best = history
        .best_overall()
        .filter(|best| about.is_scored() && best.score > 0 && best.revision == about.revision);
    let state = match (overview.profile.saves(about.name).first(), best) {
        (Some(save), _) => button(msg!("arcade-continue"), OnShelf::Continue(about.name))
            .small()
            .filled(INK)
            .spoken(msg!(
                "arcade-continue-summary",
                game,
                summary = save.snapshot.summary
            ))
            .view(),
        (
            None,
            Some(Best {
                score, level, pace, ..
            }),
        ) => {
            let words = if pace == Pace::Relaxed {
                msg!("arcade-best-relaxed", level, score)
            } else {
                msg!("arcade-best", level, score)
            };
            small(words).bold().color(about.accent).view()
        }
        (None, None) => caption(&about.tagline).view(),
    };
    let ways = if about.has_levels() {
        level_buttons(
            ui,
            about,
            history,
            overview.shelf.usual_level(about, history),
            Point::new(28, 30),
            |level| level_on_shelf(about, level),
        )
    } else {
        row![
            button(msg!("arcade-open"), level_on_shelf(about, Level::FIRST))
                .small()
                .filled(about.accent)
                .spoken(msg!("arcade-open-game", game))
        ]
    };
    column![state.top().grow(), ways.padded(0, 1)]
}
