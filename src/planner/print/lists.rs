//! The pages after the floor: an index of names, the moves, and a card for each desk.

use crate::planner::ABOUT;
use crate::planning::document::Document;
use crate::scene::{Color, Figure, Point, Rect, Scene};
use crate::ui::theme::{BODY, CAPTION, EDGE, HAIRLINE, LEAD, MUTED, TITLE};
use crate::words::msg;

const PAGE: Rect = Rect::new(0, 0, 1123, 794);
const TEXT: Rect = Rect::new(56, 120, 1011, 626);
const GUTTER: i32 = 36;
const CARD: Point = Point::new(500, 172);

fn blank() -> Scene {
    let mut scene = Scene::sized(PAGE.w, PAGE.h);
    scene.rect(PAGE, Color::WHITE);
    scene
}

/// Names, each with a few words at its right, down one column after another.
fn ledger(
    title: &str,
    columns: i32,
    entries: impl Iterator<Item = (String, String)>,
) -> Vec<Scene> {
    let width = (TEXT.w + GUTTER) / columns - GUTTER;
    let mut pages: Vec<Scene> = Vec::new();
    let mut column = columns - 1;
    let mut y = TEXT.bottom();
    for (name, words) in entries {
        let lines = BODY.wrap(&name, width - CAPTION.width(&words) - 16);
        let height = 8 + 19 * lines.len() as i32;
        if y + height > TEXT.bottom() {
            column = (column + 1) % columns;
            y = TEXT.y;
            if column == 0 {
                let mut page = blank();
                page.rect(Rect::new(TEXT.x, 48, 48, 6), ABOUT.accent);
                page.text(title, Point::new(TEXT.x, 84), TITLE);
                pages.push(page);
            }
        }
        let Some(page) = pages.last_mut() else {
            continue;
        };
        let entry = Rect::new(TEXT.x + column * (width + GUTTER), y, width, height);
        page.lines(&name, &lines, entry.at(0, 13), 19, BODY);
        page.text(&words, entry.at(width, 13), CAPTION.right());
        page.rect(entry.part(0, height - 1, width, 1), HAIRLINE);
        y += height;
    }
    pages
}

pub fn index(Document { plan, chart, .. }: &Document) -> Vec<Scene> {
    let desks = chart.desks(plan.people.len());
    let entries = plan.by_name().into_iter().map(|id| {
        (
            plan.name(id).to_owned(),
            desks[id.0].map_or_else(
                || msg!("planner-no-desk").to_string(),
                |desk| desk.capitalised().to_string(),
            ),
        )
    });
    ledger(&msg!("planner-print-index").text(), 3, entries)
}

/// People who have left are not printed.
pub fn moves(document: &Document) -> Vec<Scene> {
    let moves = document
        .moves()
        .into_iter()
        .filter(|change| change.to.is_some());
    let entries = moves.map(|change| (change.name.clone(), change.change().to_string()));
    ledger(&msg!("planner-print-moves").text(), 2, entries)
}

pub fn cards(Document { plan, chart, .. }: &Document) -> Vec<Scene> {
    let sheet = Rect::around(PAGE.centre(), 2 * CARD.x, 4 * CARD.y);
    let seated: Vec<_> = chart.seated().collect();
    let pages = seated.chunks(8).map(|eight| {
        let mut page = blank();
        for (&(desk, id), index) in eight.iter().zip(0..) {
            let card = sheet.part(index % 2 * CARD.x, index / 2 * CARD.y, CARD.x, CARD.y);
            let name = plan.name(id);
            let room = card.w - 56;
            let sizes =
                [(44, 1), (36, 1), (28, 2), (20, 3)].map(|(size, lines)| (LEAD.size(size), lines));
            let fitting = sizes
                .into_iter()
                .find(|(style, lines)| style.wrap(name, room).len() <= *lines);
            page.stroke(Figure::rect(card), 1.0, EDGE);
            page.middled_paragraph(
                name,
                card.at(card.w / 2, 72),
                room,
                fitting.map_or(BODY.bold(), |(style, _)| style).centred(),
            );
            page.rect(Rect::around(card.at(card.w / 2, 126), 40, 4), ABOUT.accent);
            page.text(
                &desk.capitalised().text(),
                card.at(card.w / 2, 148),
                BODY.color(MUTED).centred(),
            );
        }
        page
    });
    pages.collect()
}
