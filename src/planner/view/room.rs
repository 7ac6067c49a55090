//! The Room step's layouts and tools, and the saved rooms.

use super::SHEET;
use super::parts::gap;
use super::parts::{cancel, news, next_step, small_button};
use super::room_grid;
use crate::game::library::DocumentId;
use crate::planner::ACCENT;
use crate::planner::actions::{InQuestion, InRoom, InSelection};
use crate::planner::editor::{DeskTool, Editor, RoomView, cell_of};
use crate::planner::plans::small_room;
use crate::planner::sentences::{brief, people_count, room_has_changed};
use crate::planning::floor::Floor;
use crate::planning::layouts::Layout;
use crate::planning::rules::fittings::FixtureKind;
use crate::planning::seating_plan::SavedRoom;
use crate::scene::Align;
use crate::scene::{Scene, Tone};
use crate::ui::Button;
use crate::ui::theme::{BAD, INK};
use crate::ui::{Arrange, Look, Ui, View, art, caption, column, page, row, small, text, title};
use crate::words::{Message, msg};
use strum::IntoEnumIterator;

fn help(room: &RoomView) -> Message {
    match (room.tool, room.pen) {
        (DeskTool::Place, _) => msg!("planner-place-help"),
        (DeskTool::Move, _) => msg!("planner-move-help"),
        (DeskTool::Select, _) if room.selected.is_empty() => msg!("planner-select-help"),
        (DeskTool::Select, _) => msg!("planner-selected-help", count = room.selected.len()),
        (DeskTool::Draw, None) => msg!("planner-erase-help"),
        (DeskTool::Draw, Some(FixtureKind::Door | FixtureKind::Teacher)) => {
            msg!("planner-put-help")
        }
        (DeskTool::Draw, _) if room.picked.is_some() => msg!("planner-draw-end-help"),
        (DeskTool::Draw, _) => msg!("planner-draw-help"),
    }
}

/// The buttons of the tool that is in use.
fn tool_buttons<'a>(room: &RoomView) -> Vec<Button<'a>> {
    match room.tool {
        DeskTool::Place | DeskTool::Move => Vec::new(),
        DeskTool::Select => {
            let all = small_button(
                if room.selected.is_empty() {
                    msg!("planner-select-all")
                } else {
                    msg!("planner-select-none")
                },
                InSelection::All,
            );
            let actions = [
                (msg!("planner-copy-desks"), InSelection::Copy),
                (msg!("planner-turn-desks"), InSelection::Turn),
                (msg!("planner-label-desks"), InSelection::Label),
                (msg!("planner-features"), InSelection::Features),
                (msg!("planner-remove"), InSelection::Remove),
            ];
            [all]
                .into_iter()
                .chain(actions.map(|(label, action)| {
                    small_button(label, action).look(Look::available(!room.selected.is_empty()))
                }))
                .collect()
        }
        DeskTool::Draw => {
            let pens = FixtureKind::iter()
                .cycle()
                .skip(1)
                .take(FixtureKind::iter().len())
                .map(|kind| {
                    small_button(kind.label(), InRoom::Pen(kind))
                        .choice(room.pen == Some(kind), ACCENT)
                });
            pens.chain([small_button(msg!("planner-erase"), InRoom::Erase)
                .choice(room.pen.is_none(), ACCENT)])
                .collect()
        }
    }
}

fn status<'a>(ui: &Ui, editor: &Editor, floor: &Floor) -> View<'a> {
    let desks = floor.cells.len();
    let needed = editor.plan.desks_needed(editor.bound());
    let people = people_count(needed);
    if let Some(room) = editor.changed_room() {
        return row![
            news(room_has_changed(&room.name), false).grow(),
            small_button(msg!("planner-update-room"), InRoom::TakeChanges).middle()
        ]
        .view();
    } else if desks < needed {
        let shortage = msg!("planner-too-few-desks", desks, people);
        let can_share = editor.plan.rules.days.is_none() && !editor.other_columns().is_empty();
        let words = shortage.and(if can_share && editor.view.room.tool == DeskTool::Place {
            msg!("planner-or-share")
        } else {
            help(&editor.view.room)
        });
        return news(words, false);
    }
    let saved = editor
        .plan
        .saved_room()
        .map(|room| match brief(&room.name) {
            name if room.is_in(&editor.plan.rules) => {
                msg!("planner-room-is", name)
            }
            name => msg!("planner-room-differs", name),
        });
    let count = if editor.plan.rules.days.is_some() {
        msg!("planner-desk-count-days", desks, people)
    } else {
        msg!("planner-desk-count", desks, people)
    };
    // A desk is too small to show all that is known about it.
    let pointed = ui.pointed().and_then(cell_of).filter(|&at| {
        floor
            .desk_at(at)
            .and_then(|desk| editor.bound().details(desk))
            .is_some()
    });
    let count = pointed.map_or(count, |at| {
        msg!(
            "planner-pointed-desk",
            desk = brief(&room_grid::cell_words(editor, floor, at).text())
        )
    });
    caption(
        saved
            .map_or(count.clone(), |saved| saved.and(count))
            .and(help(&editor.view.room)),
    )
    .breaking_words()
    .read_as(Tone::News)
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    let Some(floor) = &editor.bound().floor else {
        return;
    };
    let room = &editor.view.room;
    let layouts = row![small(msg!("planner-start-from")).bold()]
        .all(Layout::iter().map(|layout| small_button(layout.label(), InRoom::Layout(layout))));
    let tool = |tool: DeskTool, label: Message| {
        small_button(label, InRoom::Tool(tool)).choice(room.tool == tool, INK)
    };
    let tools = row![
        tool(DeskTool::Place, msg!("planner-tool-place")),
        tool(DeskTool::Move, msg!("planner-tool-move")),
        tool(DeskTool::Select, msg!("planner-tool-select")),
        tool(DeskTool::Draw, msg!("planner-tool-draw")),
        gap(),
        small_button(msg!("planner-saved-rooms"), InRoom::Saved),
        small_button(msg!("planner-save-room"), InRoom::Save)
    ];
    let bottom = row![
        row![tool_buttons(room)].gap(4).wrapping(Align::Left).grow(),
        next_step(editor).middle()
    ];
    let board = art(0, 0, |scene, ui, area| {
        room_grid::draw(scene, ui, editor, floor, area)
    });
    column![
        layouts.gap(4).wrapping(Align::Left),
        tools.gap(4).wrapping(Align::Left),
        board.grow(),
        status(ui, editor, floor),
        bottom
    ]
    .gap(4)
    .show(scene, ui, SHEET);
}

/// `doomed` is the room whose Delete has been pressed once.
pub fn saved_rooms(scene: &mut Scene, ui: &Ui, editor: &Editor, doomed: Option<usize>) {
    let stock = editor.stock.borrow();
    let one = |((room, _), number): (&(SavedRoom, DocumentId), usize)| {
        let (name, desks) = (
            &room.name,
            room.floor
                .iter()
                .map(|row| row.matches('x').count())
                .sum::<usize>(),
        );
        let detail = if doomed == Some(number) {
            news(msg!("planner-delete-room-warning"), false)
        } else {
            caption(msg!("planner-desks", desks)).view()
        };
        let picture = small_room(room.floor.clone()).high(64).wide(112);
        row![
            picture,
            column![text(name.clone()).bold().shortened(), detail]
                .gap(0)
                .middle()
                .grow(),
            small_button(msg!("planner-use-room"), InRoom::Use(number))
                .filled(ACCENT)
                .spoken(msg!("planner-use-room-spoken", name))
                .middle(),
            small_button(msg!("planner-delete"), InRoom::Delete(number))
                .look(Look::chosen(doomed == Some(number), BAD))
                .spoken(msg!("planner-delete-spoken", name))
                .middle()
        ]
        .gap(16)
        .card()
    };
    let none = stock
        .rooms
        .is_empty()
        .then(|| text(msg!("planner-no-rooms")));
    let list = column![none]
        .all(stock.rooms.iter().zip(1..).map(one))
        .scrolling("page");
    page(
        scene,
        ui,
        title(msg!("planner-saved-rooms"), 28),
        list,
        row![cancel()],
    );
    scene.suggest(InQuestion::Cancel);
}
