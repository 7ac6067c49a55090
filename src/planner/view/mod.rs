//! The screens of Studio Seating.

mod card;
mod characters;
mod columns;
mod desk;
mod listing;
mod marks;
mod panels;
mod placed;
mod preview;
mod room;
mod rooms;
mod rule_list;
mod studio;

pub use card::card;

use super::ABOUT;
use super::editor::{Editor, Sheet};
use super::targets::{COLUMNS, OPEN, REDO, TO_STUDIO, UNDO};
use crate::game::people::Looks;
use crate::planning::chart::PersonId;
use crate::scene::{Direction, FRAME, Figure, Handling, Point, Rect, Role, Scene, Target};
use crate::ui::theme::{CAPTION, CARD, EDGE, GOLD, INK, PAPER, SMALL, TITLE};
use crate::ui::{Device, Look, Ui, caption, hud};
use crate::words::{Message, msg};
use desk::{Occupant, desk};
use placed::button;

/// The part of a sheet under the bar.
const SHEET: Rect = Rect::new(24, 80, 752, 504);

fn ways_to_open(device: Device) -> Message {
    match (device.takes_drops, device.has_keys) {
        (true, _) => msg!("planner-open-drop-or-paste"),
        (false, true) => msg!("planner-open-or-paste"),
        (false, false) => msg!("planner-open-by-touch"),
    }
}

/// Buttons side by side from `first`, each as wide as its label needs.
struct Toolbar {
    next: Point,
    height: i32,
}

impl Toolbar {
    const GAP: i32 = 6;
    /// Beside a button that removes something, so that it is not pressed by mistake.
    const WIDE_GAP: i32 = 16;

    fn at(next: Point, height: i32) -> Self {
        Self { next, height }
    }

    fn wide_gap(&mut self) {
        self.next.x += Self::WIDE_GAP - Self::GAP;
    }

    fn button(
        &mut self,
        scene: &mut Scene,
        ui: &Ui,
        label: &Message,
        target: Target,
        look: Look,
    ) -> Rect {
        let label = label.text();
        let area = Rect::new(
            self.next.x,
            self.next.y,
            SMALL.bold().width(&label) + 18,
            self.height,
        );
        button(scene, ui, area, &label, target, look);
        self.next.x = area.right() + Self::GAP;
        area
    }

    fn choice(
        &mut self,
        scene: &mut Scene,
        ui: &Ui,
        label: &Message,
        target: Target,
        is_chosen: bool,
    ) -> Rect {
        let area = self.button(
            scene,
            ui,
            label,
            target,
            Look::chosen(is_chosen, ABOUT.accent),
        );
        scene.name(target, Role::Choice { is_chosen }, label);
        area
    }

    fn switch(&mut self, scene: &mut Scene, ui: &Ui, label: &Message, target: Target, is_on: bool) {
        self.choice(scene, ui, label, target, is_on);
        scene.name(target, Role::Switch { is_on }, label);
    }

    fn undo(&mut self, scene: &mut Scene, ui: &Ui, editor: &Editor) {
        self.button(
            scene,
            ui,
            &msg!("planner-undo"),
            UNDO,
            Look::available(editor.arrangement.can_undo()),
        );
        self.button(
            scene,
            ui,
            &msg!("planner-redo"),
            REDO,
            Look::available(editor.arrangement.can_redo()),
        );
    }
}

/// Whoever is being dragged or has been picked up.
fn held(ui: &Ui, editor: &Editor) -> Option<PersonId> {
    ui.drag
        .and_then(|drag| editor.person_at(drag.from))
        .or(editor.picked)
}

/// The ground of something that can be chosen from a list.
fn chip(scene: &mut Scene, ui: &Ui, area: Rect, target: Target, is_chosen: bool) {
    let fill = if is_chosen { ABOUT.accent } else { CARD };
    let edge = if ui.hover == Some(target) { INK } else { EDGE };
    scene.round(area, 6, fill).target(target);
    scene.stroke(Figure::round(area, 6), 1.0, edge);
}

fn heading(scene: &mut Scene, title: &Message) {
    scene.fitted(&title.text(), SHEET.at(0, 16), SHEET.w, TITLE.size(24));
}

/// Open, and a tab for each sheet.
fn tabs(scene: &mut Scene, ui: &Ui, at: Point, editor: &Editor) {
    let mut bar = Toolbar::at(at, 32);
    bar.button(scene, ui, &msg!("planner-open"), OPEN, Look::Plain);
    scene.name(OPEN, Role::Button, msg!("planner-open-spoken"));
    let has_question = editor
        .shared
        .borrow()
        .imports
        .draft
        .as_ref()
        .is_some_and(|draft| draft.is_new);
    for (sheet, target) in Sheet::TABS {
        let area = bar.choice(
            scene,
            ui,
            &sheet.label(),
            target,
            editor.view_state.sheet == sheet,
        );
        if has_question && target == COLUMNS && !editor.view_state.sheet.shows_draft() {
            scene.disc(area.at(area.w - 2, 2), 5, GOLD);
            scene.stroke(Figure::circle(area.at(area.w - 2, 2), 5), 1.0, INK);
        }
    }
}

pub fn poster(scene: &mut Scene, area: Rect) {
    rooms::boards(scene, area, rooms::LIT_FLOOR);
    let is_large = area.h > 232;
    let size = if is_large {
        Point::new(124, 84)
    } else {
        Point::new(112, 76)
    };
    let first = if is_large {
        area.at((area.w - 2 * size.x) / 2, 20)
    } else {
        area.at(area.w / 2 - 79, (area.h - size.y) / 2)
    };
    let names = ["Anna", "Bill", "Charlie", "Germaine"];
    for (name, index) in names
        .into_iter()
        .zip(0..)
        .take(if is_large { 4 } else { 1 })
    {
        let place = Rect::new(
            first.x + index % 2 * size.x,
            first.y + index / 2 * (size.y + 12),
            size.x,
            size.y,
        );
        desk(
            scene,
            place,
            None,
            Some(Occupant::plain(
                name,
                Looks::numbered(index as usize * 3 + 1),
            )),
        );
    }
    let robot = if is_large {
        area.at(area.w / 2, (area.h + 208) / 2)
    } else {
        area.centre().shifted(59, 8)
    };
    characters::robot(scene, robot, Direction::Down, 13);
}

pub fn play(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    if !editor.is_in_the_studio() {
        scene.rect(FRAME, PAPER);
    }
    match (&editor.listing, editor.view_state.sheet) {
        (Some(listing), _) => listing::draw(scene, ui, editor, listing),
        (None, Sheet::Columns) => columns::draw(scene, ui, editor),
        (None, Sheet::Preview) => preview::draw(scene, ui, editor),
        (None, Sheet::Rules) => rule_list::draw(scene, ui, editor),
        (None, Sheet::Room) => room::draw(scene, ui, editor),
        (None, Sheet::Chart | Sheet::People) => studio::draw(scene, ui, editor),
    }
    let draft = editor.shared.borrow().imports.draft.clone();
    let title = match draft.filter(|draft| draft.is_new && editor.view_state.sheet.shows_draft()) {
        Some(draft) => draft.names.title(),
        None => editor.document().title(),
    };
    hud(
        scene,
        ui,
        &ABOUT.title,
        caption(CAPTION.fit(&title.text(), 310)),
        Vec::new(),
    );
    tabs(scene, ui, Point::new(350, 16), editor);
    if editor.is_in_the_studio() {
        if editor.is_chart_on() && editor.view_state.camera.zoom > 0 {
            scene.handle(TO_STUDIO, Handling::Drag);
        }
        rooms::front(scene);
        studio::carried(scene, ui, editor);
    }
}
