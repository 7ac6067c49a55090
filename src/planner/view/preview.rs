//! The preview of a list, on its own sheet and on the opening card.

use super::{SHEET, Toolbar, chip, heading};
use crate::planner::ABOUT;
use crate::planner::inbox::Draft;
use crate::planner::targets::{
    CANCEL, CHOOSE_SHEET, CHOOSE_TABLE, DONE, GRID, IS_PERSON, LEAVE_OUT, NOT_PERSON, PERSON,
    SEAT_LINE, SHOW_REMARK, UNLOAD_RULES,
};
use crate::planner::visit::{LEFT_OUT_ON_A_PAGE, PEOPLE_ON_A_PAGE, Visit, preview_pages, sentence};
use crate::planning::plan::{Doubt, Mismatch, Plan};
use crate::planning::roster::{Choice, Roster, listed};
use crate::scene::{Color, Point, Rect, Role, Scene, Target, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BAD, CAPTION, CARD, GOOD, HAIRLINE, INK, MUTED, SMALL};
use crate::ui::widgets::{Look, button, pager, panel};

const PEOPLE: Rect = SHEET.part(0, 92, 456, 312);
const LEFT_OUT: Rect = SHEET.part(472, 92, 280, 312);
const DOWN: i32 = 11;

fn people_count(count: usize) -> String {
    match count {
        1 => "1 person will be seated.".to_owned(),
        count => format!("{count} people will be seated."),
    }
}

fn left_out_count(count: usize) -> String {
    match count {
        0 => "No line is left out.".to_owned(),
        1 => "1 line is left out.".to_owned(),
        count => format!("{count} lines are left out."),
    }
}

/// How the draft stands, and the buttons that answer its question. It takes two lines of `area`.
pub fn verdict(scene: &mut Scene, ui: &Ui, visit: &Visit, area: Rect) {
    let (words, color) = match &visit.derived.outcome {
        Some(Ok(records)) => (people_count(records.len()), GOOD),
        Some(Err(Mismatch::Rules(cause))) => {
            (format!("The rules do not fit this list: {cause}."), BAD)
        }
        Some(Err(Mismatch::Roster(cause))) => (
            sentence(cause.split(" with --").next().unwrap_or(cause)),
            BAD,
        ),
        Some(Err(Mismatch::Doubt(doubt))) => (doubt.question(), BAD),
        None => return,
    };
    let can_read_again = visit.tray.borrow().inbox.can_read_again();
    let answers: &[(&str, Target)] = match visit.doubt() {
        Some(Doubt::Heading { .. }) => &[("A person", IS_PERSON), ("A heading", NOT_PERSON)],
        Some(Doubt::Repeat { .. }) => {
            &[("One person", NOT_PERSON), ("Different people", IS_PERSON)]
        }
        Some(Doubt::Names(titles)) if titles.len() > 1 && can_read_again => {
            &[("Every cell is a person at a desk", GRID)]
        }
        _ => &[],
    };
    let width: i32 = answers
        .iter()
        .map(|(label, _)| SMALL.bold().width(label) + 24)
        .sum();
    let mut bar = Toolbar::at(area.at(area.w - width + 6, 2), 32);
    let style = SMALL.bold().color(color);
    let lines = style.wrap_within(&words, area.w - width - 8, 2);
    let first = area.at(0, 27 - 9 * lines.len() as i32);
    scene.passage(Tone::News, |scene| {
        scene.lines(&words, &lines, first, 18, style)
    });
    for &(label, target) in answers {
        bar.button(scene, ui, label, target, Look::Plain);
    }
}

/// Use the list and Cancel, with room for more beside them.
pub fn footer(scene: &mut Scene, ui: &Ui, visit: &Visit, draft: &Draft) -> Toolbar {
    let mut bar = Toolbar::at(SHEET.at(0, SHEET.h - 32), 32);
    let is_sound = matches!(visit.derived.outcome, Some(Ok(_)));
    let look = if is_sound {
        Look::Filled(ABOUT.accent)
    } else {
        Look::Idle
    };
    bar.button(scene, ui, "Use the list", DONE, look);
    bar.button(scene, ui, "Cancel", CANCEL, Look::Plain);
    if !is_sound && visit.doubt().is_none() && draft.rules.ids().next().is_some() {
        bar.button(scene, ui, "Unload the rules", UNLOAD_RULES, Look::Plain);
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

fn people(scene: &mut Scene, ui: &Ui, visit: &Visit, roster: &Roster) {
    let lines = page_of(&roster.lines, visit.attention.page, PEOPLE_ON_A_PAGE);
    for ((record, line), place) in lines.zip(0..) {
        let area = PEOPLE.part(place / DOWN * 154, 4 + place % DOWN * 28, 148, 25);
        let (target, is_chosen) = (
            PERSON.number(record),
            visit.attention.person == Some(record),
        );
        let is_filtered = matches!(&visit.derived.outcome, Some(Ok(records)) if records.binary_search(&record).is_err());
        let mark = match () {
            () if is_filtered => "filtered",
            () if !line.shows_remark && !roster.remark(line).is_empty() => "note",
            () => "",
        };
        let name = Some(roster.name(line)).filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| format!("(line {} has no name)", line.number));
        chip(scene, ui, area, target, is_chosen);
        let ink = |plain: Color| if is_chosen { Color::WHITE } else { plain };
        let room = area.w
            - 16
            - if mark.is_empty() {
                0
            } else {
                CAPTION.width(mark) + 6
            };
        scene.silently(|scene| {
            scene.fitted(&name, area.at(8, 12), room, SMALL.color(ink(INK)));
            if !mark.is_empty() {
                scene.text(
                    mark,
                    area.at(area.w - 8, 12),
                    CAPTION.color(ink(MUTED)).right(),
                );
            }
        });
        scene.name(
            target,
            Role::Choice { is_chosen },
            format!("{name}, line {} {mark}", line.number).trim_end(),
        );
    }
}

fn left_out(scene: &mut Scene, ui: &Ui, visit: &Visit, roster: &Roster) {
    let area = LEFT_OUT.part(0, 4, LEFT_OUT.w, LEFT_OUT.h - 7);
    panel(scene, area);
    scene.text(
        &left_out_count(roster.left_out.len()),
        area.at(12, 18),
        SMALL.bold(),
    );
    let lines = page_of(&roster.left_out, visit.attention.page, LEFT_OUT_ON_A_PAGE);
    for ((index, left), place) in lines.zip(0..) {
        let entry = area.part(12, 34 + place * 54, area.w - 24, 54);
        scene.rect(entry.part(0, 0, entry.w, 1), HAIRLINE);
        let label = format!("Line {}: {}", left.line.number, roster.label(&left.line));
        scene.passage(Tone::Text, |scene| {
            scene.fitted(&label, entry.at(0, 18), entry.w - 94, SMALL);
            scene.fitted(&left.reason.sentence(), entry.at(0, 40), entry.w, CAPTION);
        });
        let target = SEAT_LINE.number(index);
        button(
            scene,
            ui,
            entry.part(entry.w - 88, 6, 88, 24),
            "Bring back",
            target,
            Look::Plain,
        );
        scene.name(
            target,
            Role::Button,
            format_args!("Bring back line {}", left.line.number),
        );
    }
}

/// What can be done with the chosen person, or else what the reader wants known.
fn details(scene: &mut Scene, ui: &Ui, visit: &Visit, roster: &Roster) {
    let area = SHEET.part(0, 410, SHEET.w, 54);
    let Some(line) = visit
        .attention
        .person
        .and_then(|record| roster.lines.get(record))
    else {
        let notes = roster
            .notes
            .iter()
            .map(|note| sentence(note.split(", or with --").next().unwrap_or(note)));
        let mut words = Vec::from_iter(notes);
        if roster
            .lines
            .iter()
            .take(PEOPLE_ON_A_PAGE * 9)
            .any(|line| !roster.remark(line).is_empty())
        {
            words.push(
                "A remark beside a name is kept as a private note, and is not printed.".to_owned(),
            );
        }
        words.push("Press a name to see more, or to leave it out.".to_owned());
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
    bar.button(scene, ui, "Leave out", LEAVE_OUT, Look::Plain);
    if !remark.is_empty() {
        let label = "Print the note with the name";
        bar.switch(scene, ui, label, SHOW_REMARK, line.shows_remark);
    }
    let words = match () {
        () if remark.is_empty() || line.shows_remark => roster.label(line),
        () => format!("{} has the private note {remark}", roster.name(line)),
    };
    let room = area.right() - bar.next.x - 6;
    let lines = SMALL.wrap_within(&words, room, 2);
    let first = bar.next.shifted(6, 25 - 9 * lines.len() as i32);
    scene.passage(Tone::News, |scene| {
        scene.lines(&words, &lines, first, 18, SMALL)
    });
}

pub fn draw(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    let tray = visit.tray.borrow();
    let Some(draft) = &tray.inbox.draft else {
        return;
    };
    let roster = &draft.roster;
    heading(scene, "Is this list right?");
    let mut bar = Toolbar::at(SHEET.at(232, 0), 32);
    let origin = &roster.origin;
    for (kind, Choice { titles, taken, .. }, target) in [
        ("Sheet", &origin.sheets, CHOOSE_SHEET),
        ("Table", &origin.tables, CHOOSE_TABLE),
    ] {
        if titles.len() > 1 && tray.inbox.can_read_again() {
            let label = format!("{kind}: {}", SMALL.bold().fit(&titles[*taken], 190));
            bar.button(scene, ui, &label, target, Look::Plain);
        }
    }
    verdict(scene, ui, visit, SHEET.part(0, 46, SHEET.w, 36));
    if roster.columns.name.is_empty() {
        scene.paragraph(
            "Press Columns at the top, and choose the column that holds the names.",
            PEOPLE.at(0, 16),
            PEOPLE.w,
            SMALL,
        );
    } else {
        people(scene, ui, visit, roster);
    }
    left_out(scene, ui, visit, roster);
    details(scene, ui, visit, roster);
    footer(scene, ui, visit, draft);
    let pages = preview_pages(roster);
    if pages > 1 {
        let area = SHEET.part(SHEET.w - 224, SHEET.h - 32, 224, 32);
        pager(scene, ui, area, visit.attention.page.min(pages - 1), pages);
    }
}

/// A list that was dropped or named on the command line takes the place of the card's picture.
pub fn on_card(scene: &mut Scene, area: Rect, plan: &Plan) {
    const SHOWN: usize = 18;
    scene.rect(area, CARD);
    scene.text(
        &people_count(plan.people.len()),
        area.at(16, 22),
        SMALL.bold().color(GOOD),
    );
    let shown = if plan.people.len() > SHOWN {
        SHOWN - 1
    } else {
        SHOWN
    };
    let more = plan
        .people
        .len()
        .checked_sub(shown + 1)
        .map(|more| format!("and {} more", more + 1));
    let names = plan
        .people
        .iter()
        .take(shown)
        .map(|person| person.name.clone());
    let width = area.w / 2 - 16;
    scene.passage(Tone::Text, |scene| {
        for (name, place) in names.chain(more).zip(0..) {
            let at = Point::new(16 + place / 9 * width, 48 + place % 9 * 18);
            scene.fitted(&name, area.at(at.x, at.y), width - 8, SMALL);
        }
    });
    scene.rect(area.part(16, 208, area.w - 32, 1), HAIRLINE);
    let roster = &plan.roster;
    scene.text(
        &left_out_count(roster.left_out.len()),
        area.at(16, 226),
        SMALL.bold(),
    );
    if !roster.left_out.is_empty() {
        let labels = listed(roster.left_out.iter().map(|left| roster.label(&left.line)));
        scene.fitted(&labels, area.at(16, 246), area.w - 32, SMALL);
    }
}
