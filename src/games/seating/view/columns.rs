//! The Columns sheet: the top of the table, and what each column is taken for.

use super::{SHEET, Toolbar, heading};
use crate::games::seating::ABOUT;
use crate::games::seating::inbox::Draft;
use crate::games::seating::plan::Mismatch;
use crate::games::seating::targets::{
    CANCEL, COLUMN, DATES, DONE, ENCODING, HEADER, TAKE_AS, UNLOAD_RULES,
};
use crate::games::seating::visit::{COLUMNS_ON_A_PAGE, Purpose, Visit, sentence};
use crate::plain::hints::DateOrder;
use crate::roster::{Measure, listed};
use crate::stage::theme::{BAD, CAPTION, CARD, GOOD, HAIRLINE, INK, SMALL};
use crate::stage::widgets::{Look, captioned_button, pager};
use crate::stage::{Role, Scene, Tone, Ui};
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
            "Kept".to_owned()
        } else {
            format!("As {}", purposes.join(", ").to_lowercase())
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
    let notes = roster.notes.iter().map(|note| sentence(note));
    taken.chain(notes).collect::<Vec<_>>().join(" ")
}

fn settings(scene: &mut Scene, ui: &Ui, visit: &Visit, draft: &Draft) {
    let roster = &draft.roster;
    scene.text("This column is", SHEET.at(0, 252), SMALL.bold());
    let mut bar = Toolbar::at(SHEET.at(108, 236), 32);
    for purpose in Purpose::iter() {
        let is_on = purpose.is_served_by(draft, visit.attention.column);
        bar.choice(
            scene,
            ui,
            label(purpose),
            TAKE_AS.word(purpose.into()),
            is_on,
        );
        scene.name(
            TAKE_AS.word(purpose.into()),
            Role::Switch { is_on },
            label(purpose),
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
    if roster
        .columns
        .service
        .is_some_and(|service| service.measure == Measure::Start)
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
    if let Some(encoding) = roster
        .encoding
        .filter(|_| visit.tray.borrow().inbox.source.is_some())
    {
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
    let (Some(draft), Some(outcome)) = (&tray.inbox.draft, &visit.derived.outcome) else {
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
    let (verdict, color) = match outcome {
        Ok(1) => ("1 person will be seated.".to_owned(), GOOD),
        Ok(people) => (format!("{people} people will be seated."), GOOD),
        Err(Mismatch::Rules(cause)) => (format!("The rules do not fit: {cause}."), BAD),
        Err(Mismatch::Roster(cause)) => (
            sentence(cause.split(" in Columns").next().unwrap_or(cause)),
            BAD,
        ),
    };
    let style = SMALL.bold().color(color);
    let below = scene.passage(Tone::News, |scene| {
        scene.lines(
            &verdict,
            &style.wrap_within(&verdict, SHEET.w, 3),
            SHEET.at(0, 342),
            18,
            style,
        )
    });
    let summary = summary(draft);
    scene.lines(
        &summary,
        &SMALL.wrap_within(&summary, SHEET.w, 4),
        SHEET.at(0, below + 4 - SHEET.y),
        17,
        SMALL.color(INK),
    );

    let mut bar = Toolbar::at(SHEET.at(0, SHEET.h - 32), 32);
    bar.button(
        scene,
        ui,
        "Use the list",
        DONE,
        if outcome.is_ok() {
            Look::Filled(ABOUT.accent)
        } else {
            Look::Idle
        },
    );
    bar.button(scene, ui, "Cancel", CANCEL, Look::Plain);
    if outcome.is_err() && draft.rules.ids().next().is_some() {
        bar.button(scene, ui, "Unload the rules", UNLOAD_RULES, Look::Plain);
    }
    let hint = "An id tells namesakes apart. A filter leaves out leavers.";
    scene.text(hint, SHEET.at(SHEET.w, SHEET.h - 16), CAPTION.right());
}
