//! The screens of an open plan.

mod changes;
mod columns;
mod controls;
mod desk;
mod dialogs;
mod explanations;
mod floor;
mod history;
mod marks;
mod panels;
mod parts;
mod people;
mod present;
mod preview;
mod print;
mod room;
mod room_grid;
mod rules;
mod seating;
pub use controls::{row_labels, view_controls};
pub use desk::{DeskLook, OAK, Occupant, chair, plain_desk, plate_in};
pub use dialogs::prompt;
pub use floor::{carried, desks_in_view};
pub use marks::{DeskStatus, badge, shade_colour, swatch};
pub use panels::{list_tabs, panel_list, pointed_at, verdict};
pub use parts::{cancel, small_button};
pub use seating::{colour_button, export_button, on_panel, pin_button, rearranging};

use super::actions::{InPlans, Step};
use super::editor::{Editor, Overlay, Sheet};
use super::{ACCENT, studio};
use crate::scene::{Align, Direction, FRAME, Rect, Role, Scene, Tone};
use crate::ui::theme::{EDGE, PAPER};
use crate::ui::{Arrange, Button, Command, Look, Ui, art, column, icon_button, icons, row};
use crate::words::msg;

const HEADER: Rect = Rect::new(0, 0, FRAME.w, 82);

/// The room that a sheet has under the header.
const SHEET: Rect = Rect::new(16, 90, 768, 500);

/// A notice lies under a sheet's first row of buttons.
const NOTICE_TOP: i32 = 132;

const LEAST_FOR_A_NAME: i32 = 72;

fn header(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    let sheet = editor.view.sheet;
    // The name takes only the room that the buttons leave.
    let name = art(LEAST_FOR_A_NAME, 0, |scene, ui, area| {
        let name = &editor.plan.name;
        let rename = small_button(name.as_str(), InPlans::Rename)
            .shortened()
            .icon(icons::pencil)
            .spoken(msg!("planner-rename-this", name));
        rename.aligned(Align::Left).show(scene, ui, area);
    });
    let has_own_open = sheet == Sheet::People && !editor.has_people();
    let files = row![
        small_button(msg!("planner-my-plans"), Step::MyPlans)
            .icon(|scene, at, color| icons::arrow(scene, at, 5.0, Direction::Left, color)),
        name.grow(),
        (!has_own_open).then(|| small_button(msg!("planner-open-file"), Command::Open)
            .spoken(msg!("planner-open-spoken"))),
        small_button(Sheet::Columns.label(), Step::Columns).choice(sheet == Sheet::Columns, ACCENT),
        small_button(msg!("planner-save-plan"), Step::SavePlan)
            .spoken(msg!("planner-save-plan-spoken")),
        undo_buttons(editor),
        icon_button(icons::pause, msg!("ui-pause"), Command::Pause).wide(34)
    ];
    let step = |((own, step), number): ((Sheet, Step), usize)| {
        let is_chosen = own == sheet
            || sheet == Sheet::History && own == Sheet::Chart
            || matches!(sheet, Sheet::Preview | Sheet::Changes) && own == Sheet::People;
        small_button(msg!("planner-step", number, name = own.label()), step)
            .look(Look::chosen(is_chosen, ACCENT))
            .role(Role::Tab { is_chosen })
            .grow()
    };
    scene.rect(HEADER, ACCENT.lighter(88));
    scene.rect(HEADER.part(0, HEADER.h - 1, HEADER.w, 1), EDGE.lighter(45));
    scene.say(
        Tone::Heading,
        HEADER,
        msg!(
            "planner-where",
            name = editor.plan.name,
            sheet = sheet.label()
        ),
    );
    column![
        files.gap(6).fitting_across().grow(),
        row![]
            .gap(6)
            .all(Sheet::STEPS.into_iter().zip(1..).map(step))
            .grow()
    ]
    .gap(4)
    .fitting()
    .padded(16, 5)
    .show(scene, ui, HEADER);
}

pub fn undo_buttons<'a>(editor: &Editor) -> Vec<Button<'a>> {
    vec![
        small_button(msg!("ui-undo"), Command::Undo)
            .look(Look::available(editor.history.can_undo())),
        small_button(msg!("planner-redo"), Command::Redo)
            .look(Look::available(editor.history.can_redo())),
    ]
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    match (
        &editor.incoming.pending,
        &editor.view.overlay,
        &editor.studio,
    ) {
        (Some(pending), ..) => return dialogs::confirm(scene, ui, editor, &pending.plan),
        (_, Some(Overlay::Question(question, chosen)), _) => {
            return dialogs::chooser(scene, ui, editor, question, chosen);
        }
        (_, Some(Overlay::Prompt(asked)), _) => return prompt(scene, ui, *asked, &editor.field),
        (_, Some(Overlay::Rooms(doomed)), _) => {
            return room::saved_rooms(scene, ui, editor, *doomed);
        }
        (_, Some(Overlay::Explanation(explanation)), _) => {
            return explanations::draw(scene, ui, editor, *explanation);
        }
        (.., Some(studio)) => return studio::draw(scene, ui, editor, studio),
        _ if editor.view.sheet == Sheet::Present => return present::draw(scene, ui, editor),
        _ => {}
    }
    scene.rect(FRAME, PAPER);
    scene.notice_top = Some(NOTICE_TOP);
    header(scene, ui, editor);
    match (editor.view.sheet, &editor.incoming.draft) {
        (Sheet::Columns, Some(draft)) => columns::draw(scene, ui, editor, draft),
        (Sheet::Changes, Some(draft)) if editor.derived.update.is_some() => {
            changes::draw(scene, ui, editor, draft)
        }
        (Sheet::Preview | Sheet::Changes, Some(draft)) => preview::draw(scene, ui, editor, draft),
        (Sheet::Room, _) => room::draw(scene, ui, editor),
        (Sheet::Rules, _) => rules::draw(scene, ui, editor),
        (Sheet::Chart, _) => seating::draw(scene, ui, editor),
        (Sheet::History, _) => history::draw(scene, ui, editor),
        (Sheet::Print, _) => print::draw(scene, ui, editor),
        _ => people::draw(scene, ui, editor),
    }
}
