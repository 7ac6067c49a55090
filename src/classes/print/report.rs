//! The class report on paper.

use super::{Section, pages};
use crate::classes::report::{Pupil, Report, Standing, is_stuck};
use crate::game::teaching::Marked;
use crate::planning::seating_plan::Paper;
use crate::scene::{Color, Figure, PrintedPage, Rect};
use crate::ui::theme::{BAD, CAPTION, COFFEE, EDGE, GOLD, GOOD, INK, MUTED};
use crate::ui::{
    Arrange, View, art, caption, column, icons, lead, row, rule, small, table, text, title,
};
use crate::words::{Message, msg};

const CELL: i32 = 36;

/// Of each task's column. Ten of them leave no room for gaps.
pub fn cell_width(report: &Report) -> i32 {
    if report.assignment.tasks().len() > 6 {
        CELL
    } else {
        CELL + 16
    }
}

pub fn standing_color(standing: Standing) -> Color {
    match standing {
        Standing::Stuck => BAD,
        Standing::Missing => MUTED,
        Standing::Unfinished => COFFEE,
        Standing::Done => GOOD,
    }
}

/// How far one pupil has come in one task.
#[derive(Clone, Copy)]
enum Progress {
    NotStarted,
    Unfinished,
    Stuck,
    Finished,
    Stars(u8),
}

impl Progress {
    fn of(marked: &Marked) -> Self {
        match marked.stars {
            _ if is_stuck(marked) => Self::Stuck,
            0 if marked.is_finished => Self::Finished,
            0 if marked.has_begun() => Self::Unfinished,
            0 => Self::NotStarted,
            stars => Self::Stars(stars),
        }
    }
}

pub fn mark_cell<'a>(marked: Option<&Marked>) -> View<'a> {
    let mark = marked.map_or(Progress::NotStarted, Progress::of);
    let cell = art(CELL, 20, move |scene, _, area| match mark {
        Progress::Stuck => icons::wrong_badge(scene, area.centre(), 8),
        Progress::Finished => icons::tick(scene, area.centre(), 5.0, GOOD),
        Progress::Unfinished => _ = scene.text("…", area.centre(), CAPTION.bold().centred()),
        Progress::NotStarted => _ = scene.rect(Rect::around(area.centre(), 8, 1), EDGE),
        Progress::Stars(stars) => {
            for place in 0..i32::from(stars) {
                let star = Figure::star(
                    area.centre()
                        .shifted(10 * place - 10 * (i32::from(stars) - 1) / 2, 0),
                    5.0,
                );
                scene.fill(star.clone(), GOLD);
                scene.stroke(star, 1.0, INK);
            }
        }
    });
    cell.wide(CELL).silent()
}

fn pupil_row<'a>(report: &Report, pupil: &'a Pupil) -> View<'a> {
    let cells = (0..report.assignment.tasks().len())
        .map(|task| mark_cell(pupil.marks().get(task)).wide(cell_width(report)));
    let standing = small(pupil.standing.name())
        .bold()
        .color(standing_color(pupil.standing));
    let line = row![
        small(&pupil.name[..]).bold().breaking_words().grow(),
        standing.wide(80),
        row![].all(cells).gap(0),
        small(pupil.mark()).right().wide(48)
    ];
    column![
        line,
        Message::sentences(pupil.notes.clone()).map(|notes| caption(notes).breaking_words()),
        rule()
    ]
    .gap(1)
    .view()
}

pub fn report(report: &Report, paper: Paper) -> Vec<PrintedPage> {
    let (name, tasks) = (report.assignment.title(), report.assignment.tasks());
    let heading = |subject: Message| {
        column![title(name, 28).breaking_words(), caption(subject), rule()].gap(4)
    };
    let task_rows = tasks.iter().zip(1_usize..).map(|(task, number)| {
        vec![
            small(number.to_string()).bold().view(),
            small(task.in_full()).view(),
            small(report.of_task(number - 1)).view(),
        ]
    });
    let mut blocks = vec![
        text(report.summary()).bold().view(),
        table(1, task_rows).view(),
    ];
    if !report.mistakes.is_empty() {
        blocks.push(lead(msg!("classes-commonest")).padded(0, 4));
    }
    blocks.extend(report.mistakes.iter().map(|tally| {
        let (name, advice) = tally.mistake.words();
        column![
            row![small(name).bold().grow(), small(tally.count())],
            small(tally.who()).breaking_words(),
            caption(msg!("classes-for-example", example = tally.example)).breaking_words(),
            small(advice)
        ]
        .gap(0)
        .view()
    }));
    if !report.rejected.is_empty() {
        blocks.push(lead(msg!("classes-not-counted")).padded(0, 4));
    }
    blocks.extend(report.rejected.iter().map(|rejected| {
        column![
            small(rejected.place()).bold().breaking_words(),
            small(rejected.fault.sentence())
        ]
        .gap(0)
        .view()
    }));
    let numbers = (1..=tasks.len()).map(|number| {
        small(number.to_string())
            .bold()
            .centred()
            .wide(cell_width(report))
    });
    let columns = row![
        small(msg!("classes-heading-name")).bold().grow(),
        small(msg!("classes-heading-status")).bold().wide(80),
        row![].all(numbers).gap(0),
        small(msg!("classes-heading-mark")).bold().right().wide(48)
    ];
    let key = msg!("classes-marks-key");
    let pupils = Section {
        heading: heading(key).with(columns).view(),
        blocks: report
            .by_need()
            .into_iter()
            .map(|place| pupil_row(report, &report.pupils[place]))
            .collect(),
        gap: 1,
    };
    pages(
        paper,
        name,
        vec![
            Section {
                heading: heading(msg!("classes-class-report")).view(),
                blocks,
                gap: 10,
            },
            pupils,
        ],
    )
}
