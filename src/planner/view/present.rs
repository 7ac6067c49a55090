//! Present: the room and the names for a projector. Nothing else about anyone is drawn or said here.

use super::controls::turn_label;
use super::floor;
use super::parts::{arrow_button, small_button};
use crate::planner::ACCENT;
use crate::planner::actions::{OnChart, Step};
use crate::planner::editor::{Editor, PRESENT_VIEW};
use crate::scene::{Align, Direction, FRAME, Rect, Scene, Tone};
use crate::ui::theme::{GOLD, PAPER};
use crate::ui::{Arrange, Command, Ui, art, lead, row, tag, text};
use crate::words::msg;

const ROOM: Rect = Rect::new(2, PRESENT_VIEW.y - 26, FRAME.w - 4, PRESENT_VIEW.h + 32);
const BAR: Rect = Rect::new(
    8,
    ROOM.bottom() + 4,
    FRAME.w - 16,
    FRAME.h - ROOM.bottom() - 8,
);

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    let pages = editor.derived.pages.len();
    scene.rect(FRAME, PAPER);
    let title = editor.job().title();
    let title = editor.view.day.map_or(title.clone(), |day| {
        msg!("planner-subject-on", day = day.label(), subject = title).to_string()
    });
    scene.say(Tone::Heading, ROOM, title.clone());
    floor::room(scene, ui, editor, ROOM);
    let picked = editor
        .view
        .found
        .and_then(|key| editor.derived.person(key)?.id)
        .map(|id| editor.derived.called[id.0].full.clone());
    let words = art(0, 0, move |scene, ui, area| match &picked {
        Some(name) => tag(lead(name.as_str()).shortened(), GOLD)
            .read_as(Tone::News)
            .aligned(Align::Centre)
            .show(scene, ui, area),
        None => text(title.as_str())
            .bold()
            .shortened()
            .centred()
            .silent()
            .show(scene, ui, area),
    });
    row![
        small_button(msg!("planner-stop-presenting"), Step::Seating)
            .spoken(msg!("planner-stop-presenting-spoken")),
        small_button(turn_label(editor.plan.print.viewpoint), OnChart::Viewpoint),
        words.grow(),
        (pages > 1).then(|| row![
            arrow_button(
                Direction::Left,
                msg!("planner-previous-page"),
                Command::PreviousPage
            )
            .wide(32),
            arrow_button(
                Direction::Right,
                msg!("planner-next-page"),
                Command::NextPage
            )
            .wide(32)
        ]),
        small_button(msg!("planner-pick"), OnChart::Pick).filled(ACCENT)
    ]
    .gap(6)
    .fitting()
    .show(scene, ui, BAR);
    scene.suggest(OnChart::Pick);
}
