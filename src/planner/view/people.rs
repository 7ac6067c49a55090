//! The People step: the table, and what can be done to the chosen person.

use super::SHEET;
use super::parts::{arrow_button, cancel, gap, next_step, small_button};
use crate::planner::ACCENT;
use crate::planner::actions::{InPeople, InQuestion, Step};
use crate::planner::editor::{
    CELLS_IN_A_ROW, COLUMNS_IN_VIEW, Editor, ListedPerson, Sheet, TableCell,
};
use crate::planner::sentences::{brief, people_count, rules_are_waiting};
use crate::scene::{Color, Direction, Role, Scene, Target};
use crate::ui::theme::{CARD, HAIRLINE, INK, MUTED};
use crate::ui::{
    Arrange, Command, Look, Stack, Text, Ui, View, button, caption, column, grid, headed_list,
    long_list, row, small, spacer, text, text_field, title,
};
use crate::words::{Message, msg};

const NAME_SHARE: i32 = 6;
const CELL_SHARE: i32 = 4;

fn cell<'a>(words: Text<'a>, target: Target, is_chosen: bool, spoken: Message) -> View<'a> {
    let words = if is_chosen {
        words.color(Color::WHITE)
    } else {
        words
    };
    words
        .shortened()
        .padded(8, 5)
        .silent()
        .behind(move |scene, ui, area| {
            let ground = if is_chosen {
                ACCENT
            } else if ui.hover == Some(target) {
                ACCENT.lighter(88)
            } else {
                CARD
            };
            scene.rect(area, ground).target(target);
            scene.rect(area.part(area.w - 1, 0, 1, area.h), HAIRLINE);
            scene.name(target, Role::Choice { is_chosen }, &spoken);
        })
}

fn whereabouts(editor: &Editor, person: &ListedPerson) -> Message {
    match person.id.map(|id| editor.derived.desk_of[id.0]) {
        Some(Some(desk)) => editor.bound().place(desk).capitalised(),
        Some(None) => msg!("planner-no-desk"),
        None if editor.plan.list.lines[person.record].is_away => msg!("planner-away"),
        None => msg!("planner-filtered-out"),
    }
}

fn person_row<'a>(editor: &'a Editor, index: usize, columns: &[usize]) -> View<'a> {
    let person = &editor.derived.listed[index];
    let (line, name) = (&editor.plan.list.lines[person.record], &person.name);
    let is_chosen = |column: Option<usize>| {
        editor.view.table.cell
            == Some(TableCell {
                key: person.key,
                column,
            })
    };
    let other = |&column: &usize| {
        let (heading, value) = (editor.heading_of(column), line.cell(column));
        let spoken = if value.is_empty() {
            msg!("planner-empty-cell-spoken", heading, name)
        } else {
            msg!("planner-cell-spoken", heading, name, value)
        };
        cell(
            small(value),
            InPeople::Cell(index * CELLS_IN_A_ROW + column).into(),
            is_chosen(Some(column)),
            spoken,
        )
        .share(CELL_SHARE)
    };
    let remark = if line.shows_remark {
        String::new()
    } else {
        editor.plan.list.remark(line)
    };
    let written = small(format!("{name} {remark}").trim_end().to_owned())
        .bold()
        .color(if person.id.is_some() { INK } else { MUTED });
    let place = whereabouts(editor, person);
    let first = cell(
        written,
        InQuestion::Choice(index).into(),
        is_chosen(None),
        msg!("planner-choose-person", name, place),
    );
    row![first.share(NAME_SHARE)]
        .all(columns.iter().map(other))
        .with(
            caption(place)
                .shortened()
                .padded(8, 5)
                .silent()
                .share(CELL_SHARE),
        )
        .gap(0)
        .drawn_by(|view, scene, ui, area| {
            scene.rect(area, CARD);
            view.draw(scene, ui, area);
            scene.rect(area.part(0, area.h - 1, area.w, 1), HAIRLINE);
        })
}

fn people_table(editor: &Editor) -> View<'_> {
    let (table, rows) = (&editor.view.table, &editor.derived.table_rows);
    let columns = Vec::from_iter(
        editor
            .table_columns()
            .into_iter()
            .skip(table.first_column)
            .take(COLUMNS_IN_VIEW),
    );
    let heading = |column: Option<usize>| {
        let heading = column.map_or_else(
            || msg!("planner-name").to_string(),
            |column| editor.heading_of(column),
        );
        let is_chosen = table.sorted_by == column;
        let counted =
            column.map_or_else(|| people_count(rows.len()).to_string(), |_| heading.clone());
        let label = if is_chosen {
            format!("{counted} {}", if table.is_reversed { '↑' } else { '↓' })
        } else {
            counted
        };
        let target = Target::from(InPeople::Sort(column.map_or(0, |column| column + 1)));
        let spoken = msg!("planner-sort-by", heading);
        small(label)
            .bold()
            .shortened()
            .padded(8, 5)
            .silent()
            .behind(move |scene, ui, area| {
                scene
                    .rect(
                        area,
                        HAIRLINE.lighter(if ui.hover == Some(target) { 0 } else { 35 }),
                    )
                    .target(target);
                scene.name(target, Role::Choice { is_chosen }, &spoken);
            })
            .share(if column.is_some() {
                CELL_SHARE
            } else {
                NAME_SHARE
            })
    };
    let last = small(msg!("planner-desk-heading"))
        .bold()
        .padded(8, 5)
        .silent()
        .behind(|scene, _, area| _ = scene.rect(area, HAIRLINE.lighter(35)));
    let headings = row![heading(None)]
        .all(columns.iter().map(|&column| heading(Some(column))))
        .with(last.share(CELL_SHARE))
        .gap(0);
    if rows.is_empty() {
        return column![headings, caption(msg!("planner-nobody-found")), spacer()].grow();
    }
    headed_list(
        headings.view(),
        long_list(rows.len(), move |row| {
            person_row(editor, rows[row], &columns)
        }),
        "page",
    )
}

fn text_bar(editor: &Editor) -> View<'_> {
    let (label, buttons) = match editor.view.table.cell {
        Some(TableCell { key, column }) => {
            let heading = column.map_or_else(
                || msg!("planner-name").to_string(),
                |column| brief(&editor.heading_of(column)),
            );
            (
                msg!(
                    "planner-editing",
                    heading,
                    name = brief(&editor.name_of(key))
                ),
                vec![
                    button(msg!("planner-save"), InPeople::Save).filled(ACCENT),
                    cancel(),
                ],
            )
        }
        None => (
            msg!("planner-type-name"),
            vec![
                button(msg!("planner-add"), InPeople::Add)
                    .look(Look::available(!editor.field.text().is_empty())),
            ],
        ),
    };
    let words = small(&label)
        .bold()
        .breaking_words()
        .silent()
        .or_if_too_tall(small(&label).bold().shortened().silent())
        .high(44)
        .wide(190);
    row![
        words,
        text_field(label, &editor.field, InQuestion::Text),
        buttons
    ]
    .view()
}

fn column_arrows<'a>(editor: &Editor) -> Option<Stack<'a>> {
    let (first, all) = (editor.view.table.first_column, editor.table_columns().len());
    let turn = |way, spoken, action, can_turn| {
        arrow_button(way, spoken, action)
            .look(Look::available(can_turn))
            .wide(32)
    };
    (all > COLUMNS_IN_VIEW).then(|| {
        row![
            turn(
                Direction::Left,
                msg!("planner-earlier-columns"),
                InPeople::EarlierColumns,
                first > 0
            ),
            turn(
                Direction::Right,
                msg!("planner-later-columns"),
                InPeople::LaterColumns,
                first + COLUMNS_IN_VIEW < all
            )
        ]
        .gap(4)
    })
}

fn actions(editor: &Editor) -> Stack<'_> {
    let list = &editor.plan.list;
    let own = match editor
        .view
        .table
        .cell
        .and_then(|cell| list.lines.get(editor.derived.person(cell.key)?.record))
    {
        None => row![
            small_button(msg!("planner-add-column"), InPeople::AddColumn),
            small_button(Sheet::Preview.label(), Step::CheckList),
            gap(),
            small_button(msg!("planner-remove-everyone"), InPeople::RemoveAll)
        ],
        Some(line) => row![
            small_button(msg!("planner-show-person"), InPeople::Show),
            small_button(
                if line.is_away {
                    msg!("planner-mark-back")
                } else {
                    msg!("planner-mark-away")
                },
                InPeople::Away
            ),
            gap(),
            small_button(msg!("planner-remove-person"), InPeople::Remove)
        ],
    };
    own.with(spacer())
        .with(column_arrows(editor))
        .with(next_step(editor))
}

fn first_list<'a>(ui: &Ui, editor: &Editor) -> View<'a> {
    let paste = ui.device.keys_or_touch(
        msg!("planner-paste-by-keys"),
        msg!("planner-paste-by-touch"),
    );
    let way = |heading: Message, words: Message| {
        column![text(heading).bold(), small(words), spacer()].gap(6)
    };
    let ways = [
        way(msg!("planner-way-paste"), paste),
        way(msg!("planner-way-open"), msg!("planner-way-open-help"))
            .with(button(msg!("planner-open-file"), Command::Open).filled(ACCENT)),
        way(msg!("planner-way-type"), msg!("planner-way-type-help")),
    ];
    let waiting = editor
        .incoming
        .waiting
        .as_ref()
        .map(|(file, _)| small(rules_are_waiting(file)).breaking_words());
    column![
        title(msg!("planner-who-is-in"), 28),
        grid(3, 12, ways.map(Arrange::card)),
        waiting
    ]
    .gap(16)
    .middle()
    .grow()
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    if !editor.has_people() {
        let buttons = row![
            small_button(msg!("planner-remove-everyone"), InPeople::RemoveAll).look(Look::Idle),
            spacer(),
            next_step(editor)
        ];
        return column![text_bar(editor), first_list(ui, editor), buttons].show(scene, ui, SHEET);
    }
    scene.notice_top = Some(SHEET.bottom() - 112);
    column![
        text_bar(editor),
        people_table(editor),
        actions(editor).gap(6)
    ]
    .show(scene, ui, SHEET);
}
