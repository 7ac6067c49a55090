//! The Columns sheet: what each column of a list is used for.

use super::parts::{chip, chips, small_button};
use super::{SHEET, preview};
use crate::plain::hints::DateOrder;
use crate::planner::actions::{InList, Step};
use crate::planner::draft::Draft;
use crate::planner::editor::{Editor, Purpose, Sheet};
use crate::planner::sentences::brief;
use crate::planning::plan::Doubt;
use crate::planning::roster::Measure;
use crate::scene::{Align, Role, Scene, Tone};
use crate::ui::theme::INK;
use crate::ui::{
    Arrange, Look, Stack, Ui, View, caption, column, lead, row, rule, spacer, text, tick_box,
};
use crate::words::{Message, msg};
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

/// How many of a column's cells are shown as examples.
const EXAMPLES: usize = 4;

fn short_label(purpose: Purpose) -> Message {
    match purpose {
        Purpose::Names => msg!("planner-names"),
        Purpose::Years => msg!("planner-years"),
        Purpose::Months => msg!("planner-months"),
        Purpose::Start => msg!("planner-start-date"),
        Purpose::Id => msg!("planner-id"),
        Purpose::Filter => msg!("planner-filter"),
        Purpose::Export => msg!("planner-printed"),
    }
}

fn column_list<'a>(draft: &'a Draft, chosen: usize) -> View<'a> {
    let one = move |column: usize| {
        let (title, used) = (
            draft.roster.title(column),
            Purpose::iter()
                .find(|purpose| purpose.is_served_by(draft, column))
                .map(short_label),
        );
        let spoken = used.as_ref().map_or_else(
            || msg!("planner-column-spoken", title),
            |used| msg!("planner-column-used-spoken", title, used),
        );
        chip(
            title,
            used,
            InList::Column(column).into(),
            column == chosen,
            spoken,
        )
    };
    chips(draft.roster.headings.len(), 1, one).scrolling("page")
}

fn uses(draft: &Draft, column: usize) -> Stack<'_> {
    let roster = &draft.roster;
    let cells = roster
        .lines
        .iter()
        .map(|line| line.cell(column))
        .filter(|cell| !cell.is_empty());
    let examples = {
        let mut seen = BTreeSet::new();
        let different = cells.filter(|&cell| seen.insert(cell));
        Vec::from_iter(different.take(EXAMPLES).map(brief)).join(", ")
    };
    let tick = |purpose: Purpose, label: Message| {
        tick_box(
            label,
            purpose.is_served_by(draft, column),
            InList::UseAs(purpose),
        )
    };
    let service = [Purpose::Years, Purpose::Months, Purpose::Start].map(|purpose| {
        let is_on = purpose.is_served_by(draft, column);
        small_button(short_label(purpose), InList::UseAs(purpose))
            .look(Look::chosen(is_on, INK))
            .role(Role::Switch { is_on })
    });
    let last = match &draft.file {
        None => Some(small_button(
            msg!("planner-delete-column"),
            InList::DeleteColumn,
        )),
        Some(_) => roster
            .can_split_by(column)
            .then(|| preview::every_class(draft, column)),
    };
    column![
        text(roster.title(column)).bold().shortened(),
        caption(if examples.is_empty() {
            msg!("planner-column-empty")
        } else {
            msg!("planner-examples", examples)
        })
        .shortened(),
        rule(),
        tick(Purpose::Names, msg!("planner-use-names")),
        tick(Purpose::Id, msg!("planner-use-id")),
        tick(Purpose::Filter, msg!("planner-use-filter")),
        tick(Purpose::Export, msg!("planner-use-export")),
        caption(msg!("planner-use-service")),
        row![].all(service).wrapping(Align::Left),
        last.map(|last| last.aligned(Align::Left).padded(0, 6))
    ]
    .gap(6)
}

fn reading<'a>(editor: &Editor, draft: &Draft) -> Stack<'a> {
    let roster = &draft.roster;
    let switch = |label: Message, action: InList, is_on: bool| {
        small_button(label, action)
            .look(Look::chosen(is_on, INK))
            .role(Role::Switch { is_on })
    };
    let has_starts = roster
        .columns
        .service
        .is_some_and(|service| service.measure == Measure::Start);
    let has_dates = has_starts
        || draft.rules.order_by.is_some()
        || matches!(editor.doubt(), Some(Doubt::Dates(_)));
    let orders = [
        (DateOrder::Dmy, "dmy", msg!("planner-day-first")),
        (DateOrder::Mdy, "mdy", msg!("planner-month-first")),
    ];
    let dates = orders
        .into_iter()
        .filter(|_| has_dates)
        .map(|(order, word, label)| {
            small_button(label, InList::Dates(word))
                .choice(roster.columns.dates == Some(order), INK)
        });
    let hints = draft.origin.as_deref().map(|(_, hints)| hints);
    row![switch(
        msg!("planner-headings"),
        InList::Header,
        roster.has_header()
    )]
    .all(dates)
    .with(
        hints
            .filter(|_| roster.origin.hidden_columns > 0)
            .map(|hints| {
                switch(
                    msg!("planner-hidden-columns"),
                    InList::HiddenColumns,
                    hints.has_hidden_columns,
                )
            }),
    )
    .with(hints.and(roster.origin.encoding).map(|encoding| {
        small_button(
            msg!("planner-encoding", name = encoding.name()),
            InList::Encoding,
        )
    }))
    .gap(6)
    .wrapping(Align::Left)
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor, draft: &Draft) {
    let column = editor
        .view
        .column
        .min(draft.roster.headings.len().saturating_sub(1));
    let body = row![
        column_list(draft, column).share(3),
        (!draft.roster.headings.is_empty())
            .then(|| uses(draft, column).scrolling("uses").card().share(5))
    ]
    .gap(12);
    let buttons = preview::answers(scene, editor, draft)
        .with(spacer())
        .with(small_button(Sheet::Preview.label(), Step::CheckList));
    column![
        lead(msg!("planner-columns-heading")).read_as(Tone::Heading),
        preview::standing(editor, draft),
        body.grow(),
        reading(editor, draft),
        buttons
    ]
    .gap(6)
    .show(scene, ui, SHEET);
}
