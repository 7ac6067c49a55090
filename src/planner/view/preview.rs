//! Checking a list: who will be seated, and which lines are left out.

use super::SHEET;
use super::parts::{cancel, chip, chips, gap, news, small_button};
use crate::planner::ACCENT;
use crate::planner::actions::{InList, InQuestion, InRules};
use crate::planner::draft::Draft;
use crate::planner::editor::Editor;
use crate::planner::sentences::{brief, left_out_count};
use crate::planning::migrate::without_advice;
use crate::planning::plan::{Doubt, Mismatch, saved_note};
use crate::planning::roster::{Choice, Roster};
use crate::planning::rules::Rules;
use crate::scene::{Align, Role, Scene, Tone};
use crate::ui::{
    Arrange, Button, Look, Stack, Ui, View, caption, column, lead, long_list, row, rule, small,
    spacer,
};
use crate::words::{Message, msg};

/// The question that the list raises, with its answers, or else how many people it has.
pub fn standing<'a>(editor: &Editor, draft: &Draft) -> View<'a> {
    let words = match &editor.derived.outcome {
        Some(Ok(records)) => {
            return news(msg!("planner-will-be-seated", count = records.len()), true);
        }
        Some(Err(Mismatch::Rules(cause))) => msg!("planner-rules-do-not-fit").and(cause),
        Some(Err(mismatch)) => mismatch.sentence(),
        None => return spacer().wide(0),
    };
    let answers = match editor.doubt() {
        Some(Doubt::Heading { .. }) => vec![
            small_button(msg!("planner-is-person"), InList::IsPerson),
            small_button(msg!("planner-is-heading"), InList::NotPerson),
        ],
        Some(Doubt::Repeat { .. }) => vec![
            small_button(msg!("planner-one-person"), InList::NotPerson),
            small_button(msg!("planner-different-people"), InList::IsPerson),
        ],
        Some(Doubt::Names(titles)) if titles.len() > 1 && draft.origin.is_some() => {
            vec![small_button(msg!("planner-is-grid"), InList::Grid)]
        }
        None if draft.file.is_some() && draft.rules != Rules::none() => vec![small_button(
            msg!("planner-remove-rules"),
            InRules::RemoveAll,
        )],
        _ => Vec::new(),
    };
    column![
        news(words, false),
        (!answers.is_empty()).then(|| row![answers])
    ]
    .gap(4)
    .view()
}

/// The button that accepts the list or leads on to its changes, and Cancel.
pub fn answers<'a>(scene: &mut Scene, editor: &Editor, draft: &Draft) -> Stack<'a> {
    let label = match &draft.file {
        None => msg!("planner-save-changes"),
        Some(_) if editor.has_people() => msg!("planner-see-changes"),
        Some(_) => msg!("planner-use-list"),
    };
    let look = if matches!(editor.derived.outcome, Some(Ok(_))) {
        Look::Filled(ACCENT)
    } else {
        Look::Idle
    };
    scene.suggest(InQuestion::Done);
    row![
        small_button(label, InQuestion::Done).look(look),
        cancel().small()
    ]
}

pub fn every_class<'a>(draft: &Draft, column: usize) -> Button<'a> {
    small_button(
        msg!(
            "planner-every-class",
            count = draft.roster.values_of(column).len(),
            heading = brief(&draft.roster.title(column))
        ),
        InList::EveryClass,
    )
    .shortened()
}

fn people<'a>(editor: &'a Editor, roster: &'a Roster, across: usize) -> View<'a> {
    if roster.columns.name.is_empty() {
        return small(msg!("planner-choose-names-column")).top().grow();
    }
    let one = move |record: usize| {
        let (line, number) = (&roster.lines[record], roster.lines[record].number);
        let name = Some(roster.name(line))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| msg!("planner-nameless", number).to_string());
        let (mark, spoken) = match &editor.derived.outcome {
            Some(Ok(records)) if records.binary_search(&record).is_err() => (
                Some(msg!("planner-mark-filtered")),
                msg!("planner-line-filtered", name),
            ),
            _ if !line.shows_remark && !roster.remark(line).is_empty() => (
                Some(msg!("planner-mark-note")),
                msg!("planner-line-with-note", name),
            ),
            _ => (None, msg!("planner-cause", cause = name)),
        };
        chip(
            name,
            mark,
            InList::Person(record).into(),
            editor.view.line == Some(record),
            spoken,
        )
    };
    chips(roster.lines.len(), across, one).scrolling("page")
}

fn left_out(roster: &Roster) -> View<'_> {
    let one = |index: usize| {
        let (left, number) = (&roster.left_out[index], roster.left_out[index].line.number);
        let words = column![
            small(msg!(
                "planner-line",
                number,
                text = roster.label(&left.line)
            ))
            .shortened(),
            caption(left.reason.sentence()).shortened()
        ];
        let include = small_button(msg!("planner-include"), InList::Include(index))
            .spoken(msg!("planner-include-line", number));
        column![
            rule(),
            words.gap(0).read_as(Tone::Text),
            include.aligned(Align::Left)
        ]
        .gap(4)
        .padded(0, 3)
    };
    column![
        small(left_out_count(roster.left_out.len())).bold(),
        long_list(roster.left_out.len(), one).scrolling("left-out")
    ]
    .gap(4)
    .card()
}

/// What can be done with the chosen person, or else what the reader wants known.
fn details<'a>(editor: &Editor, roster: &Roster) -> View<'a> {
    let Some(line) = editor.view.line.and_then(|record| roster.lines.get(record)) else {
        let notes = roster
            .notes
            .iter()
            .map(|note| saved_note(without_advice(note)));
        let has_remarks = roster
            .lines
            .iter()
            .take(300)
            .any(|line| !roster.remark(line).is_empty());
        let private = has_remarks.then(|| msg!("planner-notes-are-private"));
        let words = notes
            .chain(private)
            .rev()
            .fold(msg!("planner-choose-a-name"), |rest, note| note.and(rest));
        return caption(words).breaking_words().view();
    };
    let (name, note) = (brief(&roster.name(line)), brief(&roster.remark(line)));
    let print = (!note.is_empty()).then(|| {
        small_button(msg!("planner-print-note"), InList::ShowRemark)
            .look(Look::chosen(line.shows_remark, ACCENT))
            .role(Role::Switch {
                is_on: line.shows_remark,
            })
    });
    let words = (!note.is_empty() && !line.shows_remark).then(|| {
        small(msg!("planner-private-note", name, note))
            .breaking_words()
            .read_as(Tone::News)
    });
    column![
        words,
        row![
            small_button(msg!("planner-leave-out"), InList::LeaveOut),
            gap(),
            print
        ]
    ]
    .gap(4)
    .view()
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor, draft: &Draft) {
    let (roster, origin) = (&*draft.roster, &draft.roster.origin);
    let other = |choice: &Choice, label: fn(String) -> Message, action: InList| {
        (choice.titles.len() > 1 && draft.origin.is_some())
            .then(|| small_button(label(brief(&choice.titles[choice.taken])), action).shortened())
    };
    let top = row![
        lead(msg!("planner-preview-heading")).read_as(Tone::Heading),
        spacer(),
        other(
            &origin.sheets,
            |title| msg!("planner-sheet", title),
            InList::Sheet
        ),
        other(
            &origin.tables,
            |title| msg!("planner-table", title),
            InList::Table
        )
    ];
    let lists = if roster.left_out.is_empty() {
        row![people(editor, roster, 4)]
    } else {
        row![
            people(editor, roster, 2).share(5),
            left_out(roster).share(4)
        ]
        .gap(12)
    };
    let buttons = answers(scene, editor, draft).with(spacer()).with(
        editor
            .derived
            .class_column
            .map(|column| every_class(draft, column)),
    );
    column![
        top,
        standing(editor, draft),
        lists.grow(),
        details(editor, roster),
        buttons
    ]
    .gap(6)
    .show(scene, ui, SHEET);
}
