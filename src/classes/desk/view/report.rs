//! The class report on screen.

use super::careful;
use crate::classes::assignment::identity;
use crate::classes::desk::ACCENT;
use crate::classes::desk::actions::{Action, Page};
use crate::classes::desk::screen::Desk;
use crate::classes::print::{cell_width, mark_cell, standing_color};
use crate::classes::report::{Pupil, Report, Standing, result_of};
use crate::scene::{Align, Role, Tone};
use crate::ui::theme::{BAD, CARD, HAIRLINE, INK, PAPER};
use crate::ui::{
    Arrange, Command, Stack, Ui, View, button, caption, column, headed_list, lead, long_list,
    meter, row, small, spacer, table, tabs, text, text_field,
};
use crate::words::{Message, msg};

/// Of the lines that are not counted, and of a class list. The rest are in the PDF.
const MOST_LISTED: usize = 200;
const STANDING_WIDTH: i32 = 112;
const SCORE_WIDTH: i32 = 60;

fn adding<'a>(desk: &'a Desk, label: Message) -> Stack<'a> {
    row![
        small(&label).bold().silent().wide(112),
        text_field(label, &desk.field, Action::Text),
        button(msg!("classes-open-file"), Command::Open)
    ]
}

fn pupil_row<'a>(report: &'a Report, place: usize) -> View<'a> {
    let (pupil, action) = (&report.pupils[place], Action::Pupil(place + 1));
    let cells = (0..report.assignment.tasks().len())
        .map(|task| mark_cell(pupil.marks().get(task)).wide(cell_width(report)));
    let name = if pupil.notes.is_empty() {
        pupil.name.clone()
    } else {
        format!("{} *", pupil.name)
    };
    let standing = small(pupil.standing.name())
        .bold()
        .color(standing_color(pupil.standing))
        .shortened();
    let line = row![
        small(name).shortened().grow(),
        standing.wide(STANDING_WIDTH),
        row![].all(cells).gap(0),
        small(pupil.mark()).right().wide(SCORE_WIDTH)
    ];
    line.gap(4)
        .silent()
        .padded(4, 4)
        .behind(move |scene, ui, area| {
            scene
                .rect(area, if ui.is_over(action) { PAPER } else { CARD })
                .target(action);
            scene.rect(area.part(0, 0, area.w, 1), HAIRLINE);
            if scene.is_spoken() {
                let spoken = msg!(
                    "classes-pupil-spoken",
                    name = pupil.name,
                    standing = pupil.standing.name()
                );
                scene.name(
                    action,
                    Role::Button,
                    report.remarks(pupil).into_iter().fold(spoken, Message::and),
                );
            }
        })
}

fn pupils<'a>(ui: &Ui, desk: &'a Desk, report: &'a Report) -> Stack<'a> {
    let adding = adding(desk, msg!("classes-paste-here"));
    if report.pupils.is_empty() {
        let how = if ui.device.takes_drops {
            msg!("classes-how-to-add")
        } else {
            msg!("classes-how-to-add-no-drops")
        };
        let words = column![
            lead(msg!("classes-nobody-yet")).centred(),
            text(how).centred(),
            caption(msg!("classes-add-class")).centred()
        ];
        return column![adding, words.padded(48, 0).middle().scrolling("page")];
    }
    let count = |standing: Standing| {
        let count = if standing == Standing::Missing && !report.has_class {
            "?".to_owned()
        } else {
            report.count(standing).to_string()
        };
        row![
            lead(count).color(standing_color(standing)),
            small(standing.name())
        ]
        .gap(6)
        .read_as(Tone::Text)
        .padded(10, 2)
        .on(PAPER)
    };
    let numbers = (1..=report.assignment.tasks().len()).map(|number| {
        caption(number.to_string())
            .centred()
            .wide(cell_width(report))
    });
    let headings = row![
        caption(msg!("classes-heading-name")).grow(),
        caption(msg!("classes-heading-status")).wide(STANDING_WIDTH),
        row![].all(numbers).gap(0),
        caption(msg!("classes-heading-mark"))
            .right()
            .shortened()
            .wide(SCORE_WIDTH)
    ];
    let tasks = report.assignment.tasks().iter().zip(1..);
    let key = Vec::from_iter(tasks.map(|(task, number)| format!("{number}.\u{A0}{}", task.name())))
        .join("   ");
    let order = report.by_need();
    let rows = long_list(order.len(), move |row| pupil_row(report, order[row]));
    let hint = if report.pupils.iter().all(|pupil| pupil.notes.is_empty()) {
        msg!("classes-choose-pupil")
    } else {
        msg!("classes-choose-pupil-notes")
    };
    let counts = row![]
        .all(Standing::ALL.map(count))
        .with(caption(hint))
        .wrapping(Align::Left);
    column![
        adding,
        counts,
        headed_list(headings.gap(4).silent().padded(4, 0), rows, "page"),
        caption(key)
    ]
    .gap(6)
}

fn one_pupil<'a>(desk: &Desk, report: &'a Report, pupil: &'a Pupil) -> Stack<'a> {
    let tasks = report
        .assignment
        .tasks()
        .iter()
        .zip(pupil.marks())
        .zip(1_usize..)
        .map(|((task, marked), number)| {
            let top = row![
                mark_cell(Some(marked)),
                small(format!("{number}. {}", task.in_full())).bold().grow(),
                small(result_of(marked)).right()
            ];
            let wrong = marked.wrong.iter().map(|wrong| {
                column![
                    small(wrong.mistake.words().0).color(BAD),
                    caption(&wrong.account).breaking_words()
                ]
                .gap(0)
                .read_as(Tone::Text)
                .padded(44, 0)
            });
            column![top.read_as(Tone::Text)].all(wrong).gap(4)
        });
    let standing = text(pupil.standing.name())
        .bold()
        .color(standing_color(pupil.standing));
    let top = row![
        lead(&pupil.name[..]).shortened().grow(),
        standing,
        button(msg!("classes-all-pupils"), Action::ClosePupil)
            .small()
            .filled(ACCENT)
    ]
    .gap(16);
    let nothing = pupil
        .hand_in
        .is_none()
        .then(|| text(msg!("classes-nothing-handed-in")));
    let listed = pupil.hand_in.as_ref().zip(pupil.member);
    let is_matched = listed.is_some_and(|(hand_in, member)| {
        desk.document.class[member]
            .typed_as
            .contains(&identity(&hand_in.name))
    });
    let unmatch = is_matched.then(|| button(msg!("classes-unmatch"), Action::Unmatch).small());
    let missing = report
        .pupils
        .iter()
        .filter(|other| other.standing == Standing::Missing && pupil.member.is_none());
    let candidates = missing.take(MOST_LISTED).filter_map(|other| {
        Some(
            button(&other.name[..], Action::Match(other.member? + 1))
                .small()
                .shortened(),
        )
    });
    let candidates = Vec::from_iter(candidates);
    let matching = (!candidates.is_empty()).then(|| {
        column![
            small(msg!("classes-which-pupil")).bold(),
            row![candidates].gap(4).wrapping(Align::Left)
        ]
    });
    let remove = if pupil.hand_in.is_some() {
        msg!("classes-remove-hand-in")
    } else {
        msg!("classes-remove-member")
    };
    let body = column![
        report
            .remarks(pupil)
            .map(|remarks| small(remarks).breaking_words()),
        nothing,
        matching
    ]
    .all(tasks)
    .gap(10);
    column![
        top,
        body.top().scrolling("page"),
        row![
            unmatch,
            spacer(),
            careful(desk, remove, Action::RemovePupil)
        ]
    ]
}

fn mistakes(report: &Report) -> Stack<'_> {
    let handed_in = report.pupils.len() - report.count(Standing::Missing);
    let tallies = report.mistakes.iter().map(|tally| {
        let (name, advice) = tally.mistake.words();
        let top = row![
            text(name).bold().grow(),
            meter(tally.names.len() as i32, handed_in as i32, BAD).wide(96),
            small(tally.count())
        ];
        column![
            top,
            small(tally.who()).breaking_words(),
            caption(msg!("classes-for-example", example = tally.example)).breaking_words(),
            small(advice)
        ]
        .gap(0)
        .read_as(Tone::Text)
    });
    let tasks = report
        .assignment
        .tasks()
        .iter()
        .zip(1_usize..)
        .map(|(task, number)| {
            vec![
                small(format!("{number}. {}", task.in_full())).view(),
                small(report.of_task(number - 1)).right().view(),
            ]
        });
    let none = report
        .mistakes
        .is_empty()
        .then(|| text(msg!("classes-no-mistakes")));
    column![
        column![none]
            .all(tallies)
            .with(text(msg!("classes-by-task")).bold())
            .with(table(0, tasks))
            .gap(12)
            .top()
            .scrolling("page")
    ]
}

fn class(desk: &Desk) -> Stack<'_> {
    let (class, stock) = (&desk.document.class, desk.stock.borrow());
    let earlier = stock
        .classes()
        .into_iter()
        .zip(1..)
        .map(|(listed, number)| {
            button(
                msg!(
                    "classes-use-class",
                    count = listed.class.len(),
                    title = listed.title
                ),
                Action::UseClass(number),
            )
            .small()
            .shortened()
            .view()
        });
    let body = match class.len() {
        0 => column![text(msg!("classes-class-help"))].all(Vec::from_iter(earlier)),
        count => {
            let names = class
                .iter()
                .take(MOST_LISTED)
                .map(|member| small(&member.name[..]).shortened().padded(8, 3).on(PAPER));
            let top = row![
                text(msg!("classes-class-size", count)).bold().grow(),
                careful(desk, msg!("classes-clear-class"), Action::ClearClass)
            ];
            column![
                top,
                row![]
                    .all(names)
                    .with(more(count))
                    .gap(4)
                    .wrapping(Align::Left)
            ]
        }
    };
    column![
        adding(desk, msg!("classes-names-here")),
        body.top().scrolling("page")
    ]
    .gap(12)
}

fn more<'a>(count: usize) -> Option<View<'a>> {
    (count > MOST_LISTED)
        .then(|| caption(msg!("classes-more-in-pdf", count = count - MOST_LISTED)).view())
}

fn rejected<'a>(desk: &Desk, report: &'a Report) -> Stack<'a> {
    if report.rejected.is_empty() {
        return column![text(msg!("classes-none-rejected")).top().grow()];
    }
    let lines = report
        .rejected
        .iter()
        .take(MOST_LISTED)
        .zip(1..)
        .map(|(rejected, number)| {
            let words = column![
                small(rejected.place()).bold().breaking_words(),
                small(rejected.fault.sentence())
            ];
            let dismiss = button(msg!("classes-dismiss"), Action::Dismiss(number))
                .small()
                .spoken(msg!("classes-dismiss-line", place = rejected.place()));
            row![words.gap(0).read_as(Tone::Text).grow(), dismiss.middle()]
        });
    let list = column![].all(lines).with(more(report.rejected.len()));
    column![
        list.top().scrolling("page"),
        row![
            spacer(),
            careful(desk, msg!("classes-clear-rejected"), Action::ClearRejected)
        ]
    ]
}

pub fn report<'a>(ui: &Ui, desk: &'a Desk, report: &'a Report) -> Stack<'a> {
    if let Some(place) = desk.pupil {
        return one_pupil(desk, report, &report.pupils[place]);
    }
    let parts = [
        (Page::Pupils, msg!("classes-tab-pupils")),
        (Page::Mistakes, msg!("classes-tab-mistakes")),
        (Page::Class, msg!("classes-tab-class")),
        (
            Page::Rejected,
            msg!("classes-tab-rejected", count = report.rejected.len()),
        ),
    ];
    let saves = [
        button(msg!("classes-save-pdf"), Action::SavePdf).small(),
        button(msg!("classes-save-csv"), Action::SaveCsv).small(),
    ];
    let top = tabs(
        INK,
        parts.map(|(page, label)| (button(label, Action::Page(page)), page == desk.page)),
    )
    .with(spacer())
    .all(saves)
    .gap(4);
    let body = match desk.page {
        Page::Mistakes => mistakes(report),
        Page::Class => class(desk),
        Page::Rejected => rejected(desk, report),
        _ => pupils(ui, desk, report),
    };
    column![top, body.grow()]
}
