//! The Columns sheet: the top of the table, and what each column is taken for.

use super::preview::{footer, verdict};
use super::{SHEET, Toolbar, heading};
use crate::plain::hints::DateOrder;
use crate::planner::ABOUT;
use crate::planner::editor::{COLUMNS_ON_A_PAGE, Editor, Purpose, Sheet};
use crate::planner::imports::Draft;
use crate::planner::targets::{COLUMN, DATES, ENCODING, HEADER, HIDDEN_COLUMNS, PREVIEW, TAKE_AS};
use crate::planner::view::placed::{captioned_button, pager};
use crate::planning::plan::Doubt;
use crate::planning::roster::{Measure, listed};
use crate::scene::{Role, Scene, Tone};
use crate::ui::theme::{CAPTION, CARD, HAIRLINE, SMALL};
use crate::ui::{Look, Ui};
use crate::words::{Message, msg};
use strum::IntoEnumIterator;

const WIDTH: i32 = SHEET.w / COLUMNS_ON_A_PAGE as i32;
const LINES: usize = 6;

fn label(purpose: Purpose) -> Message {
    match purpose {
        Purpose::Names => msg!("planner-names"),
        Purpose::Years => msg!("planner-years"),
        Purpose::Months => msg!("planner-months"),
        Purpose::Start => msg!("planner-start-date"),
        Purpose::Id => msg!("planner-id"),
        Purpose::Filter => msg!("planner-filter"),
        Purpose::Export => msg!("planner-for-export"),
    }
}

fn table(scene: &mut Scene, ui: &Ui, editor: &Editor, draft: &Draft) {
    let roster = &draft.roster;
    let columns =
        (editor.view_state.page * COLUMNS_ON_A_PAGE..roster.headings.len()).take(COLUMNS_ON_A_PAGE);
    for (column, place) in columns.zip(0..) {
        let head = SHEET.part(place * WIDTH, 42, WIDTH - 4, 44);
        let is_chosen = column == editor.view_state.column;
        let purposes: Vec<String> = Purpose::iter()
            .filter(|purpose| purpose.is_served_by(draft, column))
            .map(|purpose| label(purpose).to_string())
            .collect();
        let taken = if purposes.is_empty() {
            msg!("planner-private").to_string()
        } else {
            CAPTION.fit(&purposes.join(", "), head.w - 12).to_string()
        };
        let title = roster.title(column);
        let target = COLUMN.number(column);
        captioned_button(
            scene,
            ui,
            head,
            (&SMALL.bold().fit(&title, head.w - 12), &taken),
            target,
            Look::chosen(is_chosen, ABOUT.accent),
        );
        scene.name(
            target,
            Role::Choice { is_chosen },
            msg!("planner-column-spoken", title, uses = taken),
        );
        let body = head.part(0, 48, head.w, 22 * LINES as i32 + 2);
        scene.round(
            body,
            6,
            if purposes.is_empty() {
                CARD
            } else {
                ABOUT.accent.lighter(86)
            },
        );
        scene.passage(Tone::Text, |scene| {
            for (line, y) in roster.lines.iter().take(LINES).zip((12..).step_by(22)) {
                scene.fitted(line.cell(column), body.at(8, y), body.w - 16, SMALL);
            }
        });
    }
}

fn summary(draft: &Draft) -> String {
    let roster = &draft.roster;
    let taken = Purpose::iter().filter_map(|purpose| {
        let columns =
            (0..roster.headings.len()).filter(|&column| purpose.is_served_by(draft, column));
        let titles: Vec<String> = columns.map(|column| roster.title(column)).collect();
        (!titles.is_empty()).then(|| {
            msg!(
                "planner-fact",
                label = label(purpose),
                value = listed(titles.iter())
            )
            .to_string()
        })
    });
    taken.collect::<Vec<_>>().join(" ")
}

fn settings(scene: &mut Scene, ui: &Ui, editor: &Editor, draft: &Draft) {
    let roster = &draft.roster;
    scene.text(
        &msg!("planner-column-use").text(),
        SHEET.at(0, 252),
        SMALL.bold(),
    );
    let mut bar = Toolbar::at(SHEET.at(136, 236), 32);
    for purpose in Purpose::iter() {
        let is_on = purpose.is_served_by(draft, editor.view_state.column);
        bar.switch(
            scene,
            ui,
            &label(purpose),
            TAKE_AS.word(purpose.into()),
            is_on,
        );
    }
    scene.text(
        &msg!("planner-read-with").text(),
        SHEET.at(0, 292),
        SMALL.bold(),
    );
    let mut bar = Toolbar::at(SHEET.at(136, 276), 32);
    bar.choice(
        scene,
        ui,
        &msg!("planner-headings"),
        HEADER,
        roster.has_header(),
    );
    scene.name(
        HEADER,
        Role::Switch {
            is_on: roster.has_header(),
        },
        msg!("planner-headings-spoken"),
    );
    let has_starts = roster
        .columns
        .service
        .is_some_and(|service| service.measure == Measure::Start);
    if has_starts
        || draft.rules.order_by.is_some()
        || matches!(editor.doubt(), Some(Doubt::Dates(_)))
    {
        for (order, word, label) in [
            (DateOrder::Dmy, "dmy", msg!("planner-day-first")),
            (DateOrder::Mdy, "mdy", msg!("planner-month-first")),
        ] {
            bar.choice(
                scene,
                ui,
                &label,
                DATES.word(word),
                roster.columns.dates == Some(order),
            );
        }
    }
    let imports = &editor.shared.borrow().imports;
    let Some((_, hints)) = imports.source.as_ref().filter(|_| imports.can_read_again()) else {
        return;
    };
    if roster.origin.hidden_columns > 0 {
        bar.switch(
            scene,
            ui,
            &msg!("planner-hidden-columns"),
            HIDDEN_COLUMNS,
            hints.has_hidden_columns,
        );
    }
    if let Some(encoding) = roster.origin.encoding {
        bar.button(
            scene,
            ui,
            &msg!("planner-encoding", name = encoding.name()),
            ENCODING,
            Look::Plain,
        );
    }
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    let shared = editor.shared.borrow();
    let Some(draft) = &shared.imports.draft else {
        return;
    };
    heading(scene, &msg!("planner-columns-heading"));
    table(scene, ui, editor, draft);
    let pages = draft.roster.headings.len().div_ceil(COLUMNS_ON_A_PAGE);
    if pages > 1 {
        pager(
            scene,
            ui,
            SHEET.part(SHEET.w - 228, 0, 224, 32),
            editor.view_state.page,
            pages,
        );
    }
    settings(scene, ui, editor, draft);

    scene.rect(SHEET.part(0, 322, SHEET.w, 1), HAIRLINE);
    verdict(scene, ui, editor, SHEET.part(0, 328, SHEET.w, 36));
    let summary = summary(draft);
    let lines = SMALL.wrap_within(&summary, SHEET.w, 2);
    scene.lines(&summary, &lines, SHEET.at(0, 378), 17, SMALL);
    let help = msg!("planner-columns-help");
    scene.paragraph(&help.text(), SHEET.at(0, 426), SHEET.w, CAPTION);
    footer(scene, ui, editor, draft).button(
        scene,
        ui,
        &Sheet::Preview.label(),
        PREVIEW,
        Look::Plain,
    );
}
