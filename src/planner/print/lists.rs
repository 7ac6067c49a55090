//! The pages after the room: a list of names, the moves, and a card for each desk.

use super::PrintJob;
use super::page::{self, PAGE_MARGIN};
use crate::planner::ACCENT;
use crate::planning::chart::PersonId;
use crate::planning::document::{Document, Move};

use crate::scene::{Figure, Point, Rect, Scene};
use crate::ui::theme::{BODY, CAPTION, EDGE, HAIRLINE, LEAD, MUTED};
use crate::words::{Message, dates, msg};
use std::collections::BTreeSet;

const GUTTER: i32 = 36;

/// One person in a list: their name, a few words at its right, and any more under it.
struct Entry {
    name: String,
    words: String,
    more: String,
}

/// Entries down one column after another, in as many columns of this width as fit.
fn ledger(
    job: &PrintJob,
    subject: &Message,
    narrowest: i32,
    entries: impl Iterator<Item = Entry>,
) -> Vec<Scene> {
    let size = page::landscape(job.options.paper);
    let body = page::body_of(job, size);
    let columns = ((body.w + GUTTER) / (narrowest + GUTTER)).max(1);
    let width = (body.w + GUTTER) / columns - GUTTER;
    let (mut pages, mut column, mut y) = (Vec::new(), columns - 1, body.bottom());
    for Entry { name, words, more } in entries {
        // A long label goes under the name.
        let (words, more) = if CAPTION.width(&words) > width * 2 / 3 {
            (String::new(), format!("{words} {more}"))
        } else {
            (words, more)
        };
        let (lines, details) = (
            BODY.wrap(&name, width - CAPTION.width(&words) - 16),
            CAPTION.wrap_within(&more, width, 8),
        );
        let height = 8 + 19 * lines.len() as i32 + 16 * details.len() as i32;
        if y + height > body.bottom() {
            (column, y) = ((column + 1) % columns, body.y);
            pages.extend((column == 0).then(|| page::headed(job, size, subject)));
        }
        let Some(page) = pages.last_mut() else {
            continue;
        };
        let entry = Rect::new(body.x + column * (width + GUTTER), y, width, height);
        let next = page.lines(&name, &lines, entry.at(0, 13), 19, BODY);
        page.text(&words, entry.at(width, 13), CAPTION.right());
        page.lines(&more, &details, Point::new(entry.x, next - 2), 16, CAPTION);
        page.rect(entry.part(0, height - 1, width, 1), HAIRLINE);
        y += height;
    }
    pages
}

pub fn index(job: &PrintJob) -> Vec<Scene> {
    let Document { plan, chart, .. } = job.report.document;
    let (desks, called) = (chart.desks(plan.people.len()), plan.called());
    let columns = BTreeSet::from_iter(job.columns.iter().copied().chain(job.marked_columns()));
    let entry = |id: PersonId| Entry {
        name: called[id.0].full.clone(),
        words: desks[id.0]
            .map_or_else(
                || msg!("planner-no-desk"),
                |desk| plan.place(desk).capitalised(),
            )
            .to_string(),
        more: job.cells(columns.iter().copied(), id),
    };
    ledger(
        job,
        &msg!("planner-print-index"),
        290,
        plan.by_name()
            .into_iter()
            .filter(|&id| job.report.shows(id))
            .map(entry),
    )
}

pub fn moves(job: &PrintJob) -> Vec<Scene> {
    let entry = |change: Move| {
        let (name, words) = match (&change.from, &change.to) {
            (Some(from), None) => (msg!("planner-clear-desk").to_string(), from.capitalised()),
            _ => (change.name.clone(), change.change()),
        };
        Entry {
            name,
            words: words.to_string(),
            more: String::new(),
        }
    };
    let subject = job.moves_from.map_or_else(
        || msg!("planner-print-moves"),
        |date| msg!("planner-print-moves-from", date = dates::with_year(date)),
    );
    ledger(job, &subject, 460, job.moves().map(entry))
}

pub fn cards(job: &PrintJob) -> Vec<Scene> {
    let (Document { plan, chart, .. }, size) =
        (job.report.document, page::landscape(job.options.paper));
    let room = Rect::new(
        PAGE_MARGIN,
        60,
        size.x - 2 * PAGE_MARGIN,
        size.y - 60 - PAGE_MARGIN,
    );
    let (across, down) = (room.w / 460, room.h / 168);
    let seated: Vec<_> = chart
        .seated()
        .filter(|&(_, id)| job.report.shows(id))
        .collect();
    let pages = seated.chunks((across * down) as usize).map(|some| {
        let mut page = page::blank(size);
        page::private_label(&mut page, job);
        for (&(desk, id), index) in some.iter().zip(0..) {
            let card = room.part(
                index % across * (room.w / across),
                index / across * (room.h / down),
                room.w / across,
                room.h / down,
            );
            let (name, width) = (plan.name(id), card.w - 56);
            let sizes =
                [(44, 1), (36, 1), (28, 2), (20, 3)].map(|(size, lines)| (LEAD.size(size), lines));
            let fitting = sizes
                .into_iter()
                .find(|(style, lines)| style.wrap(name, width).len() <= *lines);
            page.stroke(Figure::rect(card), 1.0, EDGE);
            page.middled_paragraph(
                name,
                card.centre().shifted(0, -16),
                width,
                fitting.map_or(BODY.bold(), |(style, _)| style).centred(),
            );
            page.rect(
                Rect::around(card.at(card.w / 2, card.h - 44), 40, 4),
                ACCENT,
            );
            page.text(
                &plan.place(desk).capitalised().text(),
                card.at(card.w / 2, card.h - 22),
                BODY.color(MUTED).centred(),
            );
        }
        page
    });
    pages.collect()
}
