//! What a newer list would change, with a box to tick for each change.

use super::SHEET;
use super::parts::{cancel, small_button};
use crate::planner::ACCENT;
use crate::planner::actions::{InList, InQuestion, Step};
use crate::planner::draft::Draft;
use crate::planner::editor::{Editor, Sheet};
use crate::planner::sentences::{brief, left_out_count};
use crate::planning::roster::Roster;
use crate::planning::rules::Who;
use crate::planning::seating_plan::Change;
use crate::scene::{Scene, Target, Tone};
use crate::ui::rule;
use crate::ui::{
    Arrange, Ui, View, caption, column, lead, long_list, row, small, spacer, tick_box, tick_line,
};
use crate::words::{Message, msg};

fn sentence(editor: &Editor, list: &Roster, change: Change) -> Message {
    let own = &editor.plan.list;
    let name_of = |old: usize| {
        brief(
            &own.lines[old]
                .key
                .map(|key| editor.name_of(key))
                .unwrap_or_default(),
        )
    };
    let newer = |new: usize| brief(&list.name(&list.lines[new]));
    match change {
        Change::Joins { new } => msg!("planner-change-joins", name = newer(new)),
        Change::Leaves { old } => {
            let (name, rules) = (name_of(old), &editor.plan.rules);
            match rules.ids().filter(|&rule| rules.people_of(rule).iter().any(|who| matches!(who, &Who::Person { key } if Some(key) == own.lines[old].key))).count() {
                0 => msg!("planner-change-leaves", name),
                count => msg!("planner-change-leaves-rules", count, name),
            }
        }
        Change::Renamed {
            old,
            new,
            is_guess: true,
        } => msg!(
            "planner-change-maybe-renamed",
            name = name_of(old),
            newer = newer(new)
        ),
        Change::Renamed { old, new, .. } => msg!(
            "planner-change-renamed",
            name = name_of(old),
            newer = brief(
                format!(
                    "{} {}",
                    list.name(&list.lines[new]),
                    list.remark(&list.lines[new])
                )
                .trim_end()
            )
        ),
        Change::Column { column } => msg!(
            "planner-change-column",
            heading = brief(&list.title(column))
        ),
        Change::Cell { old, new, columns } => {
            let (name, heading) = (name_of(old), brief(&own.title(columns.0)));
            let [from, to] = [
                own.lines[old].cell(columns.0),
                list.lines[new].cell(columns.1),
            ]
            .map(brief);
            match (from.is_empty(), to.is_empty()) {
                (true, _) => msg!("planner-change-filled", heading, name, to),
                (_, true) => msg!("planner-change-cleared", from, heading, name),
                _ => msg!("planner-change-cell", from, heading, name, to),
            }
        }
    }
}

fn change_row<'a>(
    editor: &Editor,
    list: &Roster,
    index: usize,
    (change, is_accepted): (Change, bool),
) -> View<'a> {
    let strangers = matches!(change, Change::Renamed { is_guess: true, .. })
        .then(|| small_button(msg!("planner-different-people"), InList::Strangers(index)));
    let words = sentence(editor, list, change);
    let tick = tick_line(words, is_accepted, InList::Change(index));
    row![tick.grow(), strangers].gap(4).padded(0, 1).high(36)
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor, draft: &Draft) {
    let Some(update) = &editor.derived.update else {
        return;
    };
    let (matched, missing, count) = (update.matched, update.missing, draft.roster.lines.len());
    let summary = match () {
        () if update.is_other_group && matched == 0 => msg!("planner-other-class"),
        () if update.is_other_group => msg!("planner-mostly-other-class", count, matched),
        () if update.changes.is_empty() => msg!("planner-no-changes"),
        () => msg!("planner-changes-help"),
    };
    let complete = (missing > 0).then(|| {
        tick_box(
            msg!("planner-complete-list", missing),
            update.is_complete,
            InList::Complete,
        )
    });
    let list = long_list(update.changes.len(), |index| {
        change_row(editor, &draft.roster, index, update.changes[index])
    });
    let separate = |action: Target| small_button(msg!("planner-separate-plan"), action);
    let apply = |action: Target| small_button(msg!("planner-update-plan"), action);
    let (first, second) = if update.is_other_group {
        (
            separate(InQuestion::Done.into()),
            apply(InList::Update.into()),
        )
    } else {
        (
            apply(InQuestion::Done.into()),
            separate(InList::SeparatePlan.into()),
        )
    };
    let left_out = draft.roster.left_out.len();
    let check = row![
        (left_out > 0).then(|| caption(left_out_count(left_out))),
        small_button(Sheet::Preview.label(), Step::CheckList)
    ];
    column![
        row![
            lead(msg!("planner-changes-heading")).read_as(Tone::Heading),
            spacer(),
            check
        ],
        small(summary).read_as(Tone::News),
        column![complete, (missing > 0).then(rule), list.scrolling("page")]
            .gap(4)
            .card()
            .grow(),
        row![first.filled(ACCENT), cancel().small(), spacer(), second]
    ]
    .show(scene, ui, SHEET);
    scene.suggest(InQuestion::Done);
}
