//! The Columns sheet: the top of the table, and what each column is taken for.

use super::preview::{footer, verdict};
use super::{SHEET, Toolbar, heading};
use crate::plain::hints::DateOrder;
use crate::planner::ABOUT;
use crate::planner::inbox::Draft;
use crate::planner::targets::{COLUMN, DATES, ENCODING, HEADER, HIDDEN_COLUMNS, PREVIEW, TAKE_AS};
use crate::planner::visit::{COLUMNS_ON_A_PAGE, Purpose, Visit};
use crate::planning::plan::Doubt;
use crate::planning::roster::{Measure, listed};
use crate::scene::{Role, Scene, Tone};
use crate::ui::Ui;
use crate::ui::theme::{CAPTION, CARD, HAIRLINE, SMALL};
use crate::ui::widgets::{Look, captioned_button, pager};
use strum::IntoEnumIterator;

const WIDTH: i32 = SHEET.w / COLUMNS_ON_A_PAGE as i32;
const LINES: usize = 6;

fn label(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Names => "Names",
        Purpose::Years => "Years",
        Purpose::Months => "Months",
        Purpose::Start => "Start date",
        Purpose::Id => "Id",
        Purpose::Filter => "Filter",
        Purpose::Export => "Exported",
    }
}

fn table(scene: &mut Scene, ui: &Ui, visit: &Visit, draft: &Draft) {
    let roster = &draft.roster;
    let columns =
        (visit.attention.page * COLUMNS_ON_A_PAGE..roster.headings.len()).take(COLUMNS_ON_A_PAGE);
    for (column, place) in columns.zip(0..) {
        let head = SHEET.part(place * WIDTH, 42, WIDTH - 4, 44);
        let is_chosen = column == visit.attention.column;
        let purposes: Vec<&str> = Purpose::iter()
            .filter(|purpose| purpose.is_served_by(draft, column))
            .map(label)
            .collect();
        let taken = if purposes.is_empty() {
            "Private".to_owned()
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
            format_args!("{title}: {taken}"),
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
        (!titles.is_empty()).then(|| format!("{}: {}.", label(purpose), listed(titles.into_iter())))
    });
    taken.collect::<Vec<_>>().join(" ")
}

fn settings(scene: &mut Scene, ui: &Ui, visit: &Visit, draft: &Draft) {
    let roster = &draft.roster;
    scene.text("This column is", SHEET.at(0, 252), SMALL.bold());
    let mut bar = Toolbar::at(SHEET.at(108, 236), 32);
    for purpose in Purpose::iter() {
        let is_on = purpose.is_served_by(draft, visit.attention.column);
        bar.switch(
            scene,
            ui,
            label(purpose),
            TAKE_AS.word(purpose.into()),
            is_on,
        );
    }
    scene.text("The list has", SHEET.at(0, 292), SMALL.bold());
    let mut bar = Toolbar::at(SHEET.at(108, 276), 32);
    bar.choice(scene, ui, "Headings", HEADER, roster.has_header());
    scene.name(
        HEADER,
        Role::Switch {
            is_on: roster.has_header(),
        },
        "Headings in its first line",
    );
    let has_starts = roster
        .columns
        .service
        .is_some_and(|service| service.measure == Measure::Start);
    if has_starts
        || draft.rules.order_by.is_some()
        || matches!(visit.doubt(), Some(Doubt::Dates(_)))
    {
        for (order, word, label) in [
            (DateOrder::Dmy, "dmy", "Day first"),
            (DateOrder::Mdy, "mdy", "Month first"),
        ] {
            bar.choice(
                scene,
                ui,
                label,
                DATES.word(word),
                roster.columns.dates == Some(order),
            );
        }
    }
    let inbox = &visit.tray.borrow().inbox;
    let Some((_, hints)) = inbox.source.as_ref().filter(|_| inbox.can_read_again()) else {
        return;
    };
    if roster.origin.hidden_columns > 0 {
        bar.switch(
            scene,
            ui,
            "Its hidden columns too",
            HIDDEN_COLUMNS,
            hints.has_hidden_columns,
        );
    }
    if let Some(encoding) = roster.origin.encoding {
        bar.button(
            scene,
            ui,
            &format!("Encoding: {}", encoding.name()),
            ENCODING,
            Look::Plain,
        );
    }
}

pub fn draw(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    let tray = visit.tray.borrow();
    let Some(draft) = &tray.inbox.draft else {
        return;
    };
    heading(scene, "What is in each column?");
    table(scene, ui, visit, draft);
    let pages = draft.roster.headings.len().div_ceil(COLUMNS_ON_A_PAGE);
    if pages > 1 {
        pager(
            scene,
            ui,
            SHEET.part(SHEET.w - 228, 0, 224, 32),
            visit.attention.page,
            pages,
        );
    }
    settings(scene, ui, visit, draft);

    scene.rect(SHEET.part(0, 322, SHEET.w, 1), HAIRLINE);
    verdict(scene, ui, visit, SHEET.part(0, 328, SHEET.w, 36));
    let summary = summary(draft);
    let lines = SMALL.wrap_within(&summary, SHEET.w, 2);
    scene.lines(&summary, &lines, SHEET.at(0, 378), 17, SMALL);
    let help = "An id tells people with the same name apart. A filter leaves out people who have left. \
        The exported CSV file holds names, desks, the id and each column that you mark as Exported.";
    scene.paragraph(help, SHEET.at(0, 426), SHEET.w, CAPTION);
    footer(scene, ui, visit, draft).button(scene, ui, "See the people", PREVIEW, Look::Plain);
}
