//! The Print step: its choices, beside a picture of the page.

use super::SHEET;
use super::controls::turn_label;
use super::parts::{news, pager, small_button};
use super::seating::day_button;
use crate::planner::ACCENT;
use crate::planner::actions::{InPrint, OnChart};
use crate::planner::editor::Editor;
use crate::planner::editor::column_label;
use crate::planning::seating_plan::{PageKind, Paper};
use crate::scene::{Align, Picture, Rect, Scene, Tone};
use crate::ui::theme::{EDGE, HAIRLINE, INK, RADIUS};
use crate::ui::{
    Arrange, Command, Stack, Ui, View, art, button, caption, column, grid, icons, panel, row, rule,
    small, spacer, tick_box,
};
use crate::words::{Message, msg};
use std::rc::Rc;
use strum::IntoEnumIterator;

fn paper_label(paper: Paper) -> Message {
    match paper {
        Paper::A4 => msg!("planner-a4"),
        Paper::A3 => msg!("planner-a3"),
        Paper::Letter => msg!("planner-letter"),
        Paper::Tabloid => msg!("planner-tabloid"),
    }
}

fn page_label(kind: PageKind) -> Message {
    match kind {
        PageKind::Room => msg!("planner-pages-room"),
        PageKind::Names => msg!("planner-pages-names"),
        PageKind::Moves => msg!("planner-print-moves"),
        PageKind::Cards => msg!("planner-pages-cards"),
    }
}

fn options(editor: &Editor) -> Stack<'_> {
    let (print, list, job) = (&editor.plan.print, &editor.plan.list, editor.job());
    let setting = |label: Message, action: InPrint| small_button(label, action).shortened();
    let chosen = |titles: Vec<String>| {
        if titles.is_empty() {
            msg!("planner-none").to_string()
        } else {
            titles.join(", ")
        }
    };
    let papers = Paper::iter().map(|paper| {
        small_button(paper_label(paper), InPrint::Paper(paper)).choice(print.paper == paper, INK)
    });
    let kinds = PageKind::iter().filter(|&kind| kind != PageKind::Moves || job.has_moves());
    // What is chosen for a private copy is kept apart from what everyone will see.
    let columns = if job.is_private {
        setting(
            msg!("planner-marks", columns = chosen(print.marks.clone())),
            InPrint::Marks,
        )
    } else {
        let titles = job.columns.iter().map(|&column| list.title(column));
        setting(
            msg!("planner-print-columns", columns = chosen(titles.collect())),
            InPrint::Columns,
        )
    };
    column![
        setting(
            msg!("planner-print-title-is", title = job.title()),
            InPrint::Title
        )
        .icon(icons::pencil),
        tick_box(msg!("planner-print-date"), print.has_date, InPrint::Date),
        row![].all(papers).gap(4).wrapping(Align::Left),
        small_button(turn_label(print.viewpoint), OnChart::Viewpoint),
        day_button(editor),
        rule(),
        grid(
            2,
            2,
            kinds.map(|kind| tick_box(
                page_label(kind),
                print.pages.contains(&kind),
                InPrint::Pages(kind)
            ))
        ),
        rule(),
        tick_box(
            msg!("planner-private-copy"),
            job.is_private,
            InPrint::Private
        ),
        setting(
            msg!(
                "planner-print-colours",
                columns = chosen(Vec::from_iter(job.colour_by().map(column_label)))
            ),
            InPrint::Colour
        ),
        columns
    ]
    .gap(8)
}

fn sheet_of_paper<'a>(picture: &'a Rc<Picture>, spoken: Message) -> View<'a> {
    art(0, 0, move |scene, _, area| {
        let paper = Rect::around(area.centre(), picture.area().w, picture.area().h);
        scene.round(area, RADIUS, HAIRLINE);
        scene.clipped(area, |scene| {
            scene.rect(paper.shifted(2, 2), EDGE);
            scene.image(paper.origin(), picture, picture.area());
        });
        scene.say(Tone::Text, area, &spoken);
    })
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    let Some(preview) = &editor.derived.preview else {
        return;
    };
    let (job, pages) = (editor.job(), preview.pages.as_ref().map_or(0, Vec::len));
    let paper = match (&preview.pages, &preview.shown) {
        (Err(cause), _) => news(cause.into(), false).middle(),
        (_, None) => small(msg!("planner-nothing-to-print")).centred().middle(),
        (_, Some((page, picture))) => sheet_of_paper(
            picture,
            msg!(
                "planner-preview-spoken",
                number = page + 1,
                title = job.title()
            ),
        ),
    };
    let save = if job.is_private {
        msg!("planner-save-private")
    } else {
        msg!("planner-save-pdf")
    };
    let bottom = row![
        (pages > 0).then(|| pager(editor.view.page, pages)),
        spacer(),
        button(save, Command::Save).filled(ACCENT)
    ];
    let note = job.warning().map_or_else(
        || caption(msg!("planner-print-help")).view(),
        |warning| news(warning, false),
    );
    row![
        options(editor)
            .scrolling("options")
            .padded(12, 12)
            .behind(|scene, _, area| panel(scene, area))
            .wide(280),
        column![paper.grow(), note, bottom].gap(6).grow()
    ]
    .gap(10)
    .show(scene, ui, SHEET);
    scene.suggest(Command::Save);
}
