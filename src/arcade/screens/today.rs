//! A day's games, beside the calendar.

use super::calendar::calendar;
use super::{Overview, footer};
use crate::arcade::actions::{InToday, Shared};
use crate::arcade::today::{Entry, Standing, entries};
use crate::game::Pace;
use crate::game::card::poster;
use crate::game::daily::FirstTry;
use crate::scene::{Figure, Role, Scene};
use crate::ui::theme::{CARD, EDGE, INK, PAPER};
use crate::ui::{
    Arrange, Look, Ui, View, button, caption, column, heading, icons, page, row, small, text, title,
};
use crate::words::{Message, dates, msg};
use jiff::civil::Date;

pub fn today(scene: &mut Scene, ui: &Ui, overview: Overview, day: Date) {
    let name = if day == overview.today {
        msg!("arcade-today-title", day = dates::with_weekday(day))
    } else {
        dates::in_full(day)
    };
    let top = heading(INK, caption(msg!("arcade-today-caption")), name);
    let entries = entries(overview.shelf, overview.profile, day);
    let copy = button(msg!("arcade-copy-result"), Shared::CopyResult)
        .look(Look::available(entries.iter().any(Entry::is_tried)));
    let body = row![
        column![]
            .gap(6)
            .all(entries.iter().map(card))
            .scrolling("games")
            .share(13),
        calendar(overview, day)
            .scrolling("calendar")
            .card()
            .share(10)
    ];
    let foot = footer(scene, ui, INK, Some(copy));
    page(scene, ui, top, body.gap(16), foot);
    if let Some(entry) = entries.iter().find(|entry| !entry.is_tried()) {
        scene.suggest(InToday::Play(entry.game.about().name));
    }
}

fn card<'a>(entry: &Entry<'a>) -> View<'a> {
    let (about, level) = (entry.game.about(), entry.level);
    let action = InToday::Play(about.name);
    let offer = |label: Message| {
        let offered = button(&label, action).small().filled(about.accent);
        (Some(offered.view()), label)
    };
    let (beside_level, standing) = match entry.standing {
        Standing::Unplayed => offer(msg!("arcade-play")),
        Standing::Begun(_) => offer(msg!("arcade-continue")),
        Standing::Tried(FirstTry { score: None, .. }) => (None, msg!("arcade-given-up")),
        Standing::Tried(FirstTry {
            score: Some(score),
            stars,
            ..
        }) => {
            let points = text(score.to_string()).bold().color(about.accent);
            (
                Some(row![icons::stars(9, stars).middle(), points].view()),
                msg!("arcade-stars-and-score", score, stars),
            )
        }
    };
    let is_relaxed = matches!(
        entry.standing,
        Standing::Tried(FirstTry {
            pace: Pace::Relaxed,
            ..
        })
    );
    let level = if !about.has_levels() {
        msg!("arcade-daily-mixed")
    } else if is_relaxed {
        msg!("arcade-level-relaxed", level)
    } else {
        msg!("arcade-level", level)
    };
    let game = entry.game;
    let below_level = beside_level.is_none().then(|| small(&standing).bold());
    let words = column![
        title(&about.title, 20),
        row![
            caption(&level).middle().grow(),
            beside_level.map(Arrange::middle)
        ],
        below_level
    ];
    let parts = row![
        poster(74, move |scene, area| game.poster(scene, area)).wide(140),
        words.gap(0).middle().padded(10, 4).grow()
    ]
    .gap(0);
    parts
        .silent()
        .drawn_by(move |view, scene, ui, area| {
            let ground = if ui.pressed == Some(action.into()) {
                PAPER
            } else {
                CARD
            };
            scene.rect(area, ground).target(action);
            view.draw(scene, ui, area);
            let (width, edge) = if ui.is_over(action) {
                (3.0, about.accent)
            } else {
                (1.0, EDGE)
            };
            scene.stroke(Figure::rect(area), width, edge);
            scene.name(
                action,
                Role::Button,
                msg!("arcade-daily-card", level, standing, game = about.title),
            );
        })
        .grow()
}
