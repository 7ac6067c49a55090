//! The preview of a list, on its own sheet and on the opening card.

use super::placed::{button, pager};
use super::{SHEET, Toolbar, chip, heading};
use crate::planner::ABOUT;
use crate::planner::editor::{Editor, LEFT_OUT_ON_A_PAGE, PEOPLE_ON_A_PAGE, preview_pages};
use crate::planner::imports::Draft;
use crate::planner::targets::{
    CANCEL, CHOOSE_SHEET, CHOOSE_TABLE, DONE, GRID, IS_PERSON, LEAVE_OUT, NOT_PERSON, PERSON,
    SEAT_LINE, SHOW_REMARK, UNLOAD_RULES,
};
use crate::planning::migrate::sentence;
use crate::planning::plan::{Doubt, Mismatch};
use crate::planning::roster::{Choice, Roster};
use crate::scene::{Color, Rect, Role, Scene, Tone};
use crate::ui::theme::{BAD, CAPTION, GOOD, HAIRLINE, INK, MUTED, SMALL};
use crate::ui::{Look, Ui, panel};
use crate::words::{Message, msg};

const PEOPLE: Rect = SHEET.part(0, 92, 456, 312);
const LEFT_OUT: Rect = SHEET.part(472, 92, 280, 312);
const DOWN: i32 = 11;

pub fn people_count(count: usize) -> Message {
    msg!("planner-people-count", count)
}

pub fn left_out_count(count: usize) -> Message {
    match count {
        0 => msg!("planner-none-left-out"),
        count => msg!("planner-left-out-count", count),
    }
}

/// Ends a stored note before its advice about a command-line flag, which is of no use on screen.
fn without_flag(note: &str) -> String {
    sentence(note.split(", or with --").next().unwrap_or(note))
}

/// How the draft stands, and the buttons that answer its question. It takes two lines of `area`.
pub fn verdict(scene: &mut Scene, ui: &Ui, editor: &Editor, area: Rect) {
    let (words, color) = match &editor.derived.outcome {
        Some(Ok(records)) => (people_count(records.len()).to_string(), GOOD),
        Some(Err(Mismatch::Rules(cause))) => {
            (msg!("planner-rules-do-not-fit").and(cause).to_string(), BAD)
        }
        Some(Err(Mismatch::Roster(cause))) => (cause.to_string(), BAD),
        Some(Err(Mismatch::Doubt(doubt))) => (doubt.question().to_string(), BAD),
        None => return,
    };
    let can_read_again = editor.shared.borrow().imports.can_read_again();
    let answers = match editor.doubt() {
        Some(Doubt::Heading { .. }) => vec![
            (msg!("planner-is-person"), IS_PERSON),
            (msg!("planner-is-heading"), NOT_PERSON),
        ],
        Some(Doubt::Repeat { .. }) => {
            vec![
                (msg!("planner-one-person"), NOT_PERSON),
                (msg!("planner-different-people"), IS_PERSON),
            ]
        }
        Some(Doubt::Names(titles)) if titles.len() > 1 && can_read_again => {
            vec![(msg!("planner-is-grid"), GRID)]
        }
        _ => Vec::new(),
    };
    let width: i32 = answers
        .iter()
        .map(|(label, _)| SMALL.bold().width(&label.text()) + 24)
        .sum();
    let mut bar = Toolbar::at(area.at(area.w - width + 6, 2), 32);
    let style = SMALL.bold().color(color);
    let lines = style.wrap_within(&words, area.w - width - 8, 2);
    let first = area.at(0, 27 - 9 * lines.len() as i32);
    scene.passage(Tone::News, |scene| {
        scene.lines(&words, &lines, first, 18, style)
    });
    for (label, target) in answers {
        bar.button(scene, ui, &label, target, Look::Plain);
    }
}

/// Use the list and Cancel, with room for more beside them.
pub fn footer(scene: &mut Scene, ui: &Ui, editor: &Editor, draft: &Draft) -> Toolbar {
    let mut bar = Toolbar::at(SHEET.at(0, SHEET.h - 32), 32);
    let is_sound = matches!(editor.derived.outcome, Some(Ok(_)));
    let look = if is_sound {
        Look::Filled(ABOUT.accent)
    } else {
        Look::Idle
    };
    bar.button(scene, ui, &msg!("planner-use-list"), DONE, look);
    bar.button(scene, ui, &msg!("planner-cancel"), CANCEL, Look::Plain);
    if !is_sound && editor.doubt().is_none() && draft.rules.ids().next().is_some() {
        bar.wide_gap();
        bar.button(
            scene,
            ui,
            &msg!("planner-remove-rules"),
            UNLOAD_RULES,
            Look::Plain,
        );
        bar.wide_gap();
    }
    scene.default_target = Some(DONE);
    bar
}

/// The items on a page, with their places. The shorter of the two lists stays on its last page.
fn page_of<T>(items: &[T], page: usize, length: usize) -> impl Iterator<Item = (usize, &T)> {
    let last = items.len().saturating_sub(1) / length;
    items
        .iter()
        .enumerate()
        .skip(page.min(last) * length)
        .take(length)
}

fn people(scene: &mut Scene, ui: &Ui, editor: &Editor, roster: &Roster) {
    let lines = page_of(&roster.lines, editor.view_state.page, PEOPLE_ON_A_PAGE);
    for ((record, line), place) in lines.zip(0..) {
        let area = PEOPLE.part(place / DOWN * 154, 4 + place % DOWN * 28, 148, 25);
        let (target, is_chosen) = (
            PERSON.number(record),
            editor.view_state.person == Some(record),
        );
        let is_filtered = matches!(&editor.derived.outcome, Some(Ok(records)) if records.binary_search(&record).is_err());
        let number = line.number;
        let name = Some(roster.name(line)).filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| msg!("planner-nameless", number).to_string());
        let (mark, spoken) = match () {
            () if is_filtered => (
                msg!("planner-mark-filtered").to_string(),
                msg!("planner-line-filtered", name, number),
            ),
            () if !line.shows_remark && !roster.remark(line).is_empty() => (
                msg!("planner-mark-note").to_string(),
                msg!("planner-line-with-note", name, number),
            ),
            () => (String::new(), msg!("planner-line-spoken", name, number)),
        };
        chip(scene, ui, area, target, is_chosen);
        let ink = |plain: Color| if is_chosen { Color::WHITE } else { plain };
        let room = area.w
            - 16
            - if mark.is_empty() {
                0
            } else {
                CAPTION.width(&mark) + 6
            };
        scene.silently(|scene| {
            scene.fitted(&name, area.at(8, 12), room, SMALL.color(ink(INK)));
            if !mark.is_empty() {
                scene.text(
                    &mark,
                    area.at(area.w - 8, 12),
                    CAPTION.color(ink(MUTED)).right(),
                );
            }
        });
        scene.name(target, Role::Choice { is_chosen }, spoken);
    }
}

fn left_out(scene: &mut Scene, ui: &Ui, editor: &Editor, roster: &Roster) {
    let area = LEFT_OUT.part(0, 4, LEFT_OUT.w, LEFT_OUT.h - 7);
    panel(scene, area);
    scene.text(
        &left_out_count(roster.left_out.len()).text(),
        area.at(12, 18),
        SMALL.bold(),
    );
    let lines = page_of(&roster.left_out, editor.view_state.page, LEFT_OUT_ON_A_PAGE);
    for ((index, left), place) in lines.zip(0..) {
        let entry = area.part(12, 34 + place * 54, area.w - 24, 54);
        scene.rect(entry.part(0, 0, entry.w, 1), HAIRLINE);
        let label = msg!(
            "planner-line",
            number = left.line.number,
            text = roster.label(&left.line)
        )
        .text();
        scene.passage(Tone::Text, |scene| {
            scene.fitted(&label, entry.at(0, 18), entry.w - 94, SMALL);
            scene.fitted(
                &left.reason.sentence().text(),
                entry.at(0, 40),
                entry.w,
                CAPTION,
            );
        });
        let target = SEAT_LINE.number(index);
        button(
            scene,
            ui,
            entry.part(entry.w - 88, 6, 88, 24),
            &msg!("planner-include").text(),
            target,
            Look::Plain,
        );
        scene.name(
            target,
            Role::Button,
            msg!("planner-include-line", number = left.line.number),
        );
    }
}

/// What can be done with the chosen person, or else what the reader wants known.
fn details(scene: &mut Scene, ui: &Ui, editor: &Editor, roster: &Roster) {
    let area = SHEET.part(0, 410, SHEET.w, 54);
    let Some(line) = editor
        .view_state
        .person
        .and_then(|record| roster.lines.get(record))
    else {
        let notes = roster.notes.iter().map(|note| without_flag(note));
        let mut words = Vec::from_iter(notes);
        if roster
            .lines
            .iter()
            .take(PEOPLE_ON_A_PAGE * 9)
            .any(|line| !roster.remark(line).is_empty())
        {
            words.push(msg!("planner-notes-are-private").to_string());
        }
        words.push(msg!("planner-choose-a-name").to_string());
        let words = words.join(" ");
        scene.lines(
            &words,
            &CAPTION.wrap_within(&words, area.w, 3),
            area.at(0, 10),
            17,
            CAPTION,
        );
        return;
    };
    let remark = roster.remark(line);
    let mut bar = Toolbar::at(area.at(0, 8), 32);
    bar.button(
        scene,
        ui,
        &msg!("planner-leave-out"),
        LEAVE_OUT,
        Look::Plain,
    );
    if !remark.is_empty() {
        let label = msg!("planner-print-note");
        bar.wide_gap();
        bar.switch(scene, ui, &label, SHOW_REMARK, line.shows_remark);
    }
    let words = match () {
        () if remark.is_empty() || line.shows_remark => roster.label(line),
        () => msg!(
            "planner-private-note",
            name = roster.name(line),
            note = remark
        )
        .to_string(),
    };
    let room = area.right() - bar.next.x - 6;
    let lines = SMALL.wrap_within(&words, room, 2);
    let first = bar.next.shifted(6, 25 - 9 * lines.len() as i32);
    scene.passage(Tone::News, |scene| {
        scene.lines(&words, &lines, first, 18, SMALL)
    });
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    let shared = editor.shared.borrow();
    let Some(draft) = &shared.imports.draft else {
        return;
    };
    let roster = &draft.roster;
    heading(scene, &msg!("planner-preview-heading"));
    let mut bar = Toolbar::at(SHEET.at(232, 0), 32);
    let origin = &roster.origin;
    for (Choice { titles, taken, .. }, target) in [
        (&origin.sheets, CHOOSE_SHEET),
        (&origin.tables, CHOOSE_TABLE),
    ] {
        if titles.len() > 1 && shared.imports.can_read_again() {
            let title = SMALL.bold().fit(&titles[*taken], 190);
            let label = if target == CHOOSE_SHEET {
                msg!("planner-sheet", title)
            } else {
                msg!("planner-table", title)
            };
            bar.button(scene, ui, &label, target, Look::Plain);
        }
    }
    verdict(scene, ui, editor, SHEET.part(0, 46, SHEET.w, 36));
    if roster.columns.name.is_empty() {
        scene.paragraph(
            &msg!("planner-choose-names-column").text(),
            PEOPLE.at(0, 16),
            PEOPLE.w,
            SMALL,
        );
    } else {
        people(scene, ui, editor, roster);
    }
    left_out(scene, ui, editor, roster);
    details(scene, ui, editor, roster);
    footer(scene, ui, editor, draft);
    let pages = preview_pages(roster);
    if pages > 1 {
        let area = SHEET.part(SHEET.w - 224, SHEET.h - 32, 224, 32);
        pager(
            scene,
            ui,
            area,
            editor.view_state.page.min(pages - 1),
            pages,
        );
    }
}
