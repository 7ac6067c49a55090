//! The screens of Studio Seating.

mod cast;
mod columns;
mod desk;
mod listing;
mod marks;
mod panels;
mod preview;
mod room;
mod rooms;
mod rule_list;
mod studio;

pub use preview::on_card as list_on_card;

use super::ABOUT;
use super::targets::{COLUMNS, PREVIEW, UNLOAD_RULES};
use super::visit::{Sheet, Visit};
use crate::planning::chart::PersonId;
use crate::scene::{Direction, FRAME, Figure, Point, Rect, Role, Scene, Target};
use crate::ui::theme::{BAD, CAPTION, CARD, EDGE, GOLD, INK, PAPER, SMALL, TITLE};
use crate::ui::widgets::figures::Looks;
use crate::ui::widgets::{Look, button, hud};
use crate::ui::{Device, Ui};
use desk::{Occupant, desk};

/// The part of a sheet under the bar.
const SHEET: Rect = Rect::new(24, 80, 752, 504);

fn ways_to_open(device: Device) -> &'static str {
    match (device.takes_drops, device.has_keys) {
        (true, _) => {
            "To plan your own room, open a spreadsheet or a list of names, drop it on this window, or paste it."
        }
        (false, true) => {
            "To plan your own room, open a spreadsheet or a list of names, or paste it."
        }
        (false, false) => {
            "To plan your own room, open a spreadsheet or a list of names, or paste the names under People."
        }
    }
}

/// Buttons side by side from `first`, each as wide as its label needs.
struct Toolbar {
    next: Point,
    height: i32,
}

impl Toolbar {
    fn at(next: Point, height: i32) -> Self {
        Self { next, height }
    }

    fn button(
        &mut self,
        scene: &mut Scene,
        ui: &Ui,
        label: &str,
        target: Target,
        look: Look,
    ) -> Rect {
        let area = Rect::new(
            self.next.x,
            self.next.y,
            SMALL.bold().width(label) + 18,
            self.height,
        );
        button(scene, ui, area, label, target, look);
        self.next.x = area.right() + 6;
        area
    }

    fn choice(
        &mut self,
        scene: &mut Scene,
        ui: &Ui,
        label: &str,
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

    fn switch(&mut self, scene: &mut Scene, ui: &Ui, label: &str, target: Target, is_on: bool) {
        self.choice(scene, ui, label, target, is_on);
        scene.name(target, Role::Switch { is_on }, label);
    }

    fn undo(&mut self, scene: &mut Scene, ui: &Ui, visit: &Visit) {
        self.button(
            scene,
            ui,
            "Undo",
            Target::UNDO,
            Look::available(visit.arrangement.can_undo()),
        );
        self.button(
            scene,
            ui,
            "Redo",
            Target::REDO,
            Look::available(visit.arrangement.can_redo()),
        );
    }
}

/// Whoever is being dragged or has been picked up.
fn held(ui: &Ui, visit: &Visit) -> Option<PersonId> {
    ui.drag
        .and_then(|drag| visit.person_at(drag.from))
        .or(visit.picked)
}

/// The ground of something that can be chosen from a list.
fn chip(scene: &mut Scene, ui: &Ui, area: Rect, target: Target, is_chosen: bool) {
    let fill = if is_chosen { ABOUT.accent } else { CARD };
    let edge = if ui.hover == Some(target) { INK } else { EDGE };
    scene.round(area, 6, fill).target(target);
    scene.stroke(Figure::round(area, 6), 1.0, edge);
}

fn heading(scene: &mut Scene, title: &str) {
    scene.fitted(title, SHEET.at(0, 16), SHEET.w, TITLE.size(24));
}

/// Open, and the first `count` sheets.
fn tabs(scene: &mut Scene, ui: &Ui, at: Point, visit: &Visit, count: usize) {
    let mut bar = Toolbar::at(at, 32);
    bar.button(scene, ui, "Open", Target::OPEN, Look::Plain);
    scene.name(Target::OPEN, Role::Button, "Open a list or rules");
    let has_question = visit
        .tray
        .borrow()
        .inbox
        .draft
        .as_ref()
        .is_some_and(|draft| draft.is_new);
    for (sheet, label, target) in Sheet::TABS.into_iter().take(count) {
        let area = bar.choice(scene, ui, label, target, visit.attention.sheet == sheet);
        if has_question && target == COLUMNS && !visit.attention.sheet.shows_draft() {
            scene.disc(area.at(area.w - 2, 2), 5, GOLD);
            scene.stroke(Figure::circle(area.at(area.w - 2, 2), 5), 1.0, INK);
        }
    }
}

pub fn opening(scene: &mut Scene, ui: &Ui, room: Rect, visit: &Visit) {
    scene.fitted(
        &visit.document().title(),
        room.at(0, 4),
        room.w,
        SMALL.bold(),
    );
    let tray = visit.tray.borrow();
    let notes = &visit.derived.notes;
    let moves = visit.document().moves();
    let is_own = visit.document().names.roster.is_some() || tray.inbox.draft.is_some();
    let mut most_lines = if is_own { 3 } else { 5 };
    let mut bar = Toolbar::at(room.at(0, 88), 28);
    if is_own {
        bar.button(scene, ui, "Check the list", PREVIEW, Look::Plain);
    }
    let (note, style) = if let Some(draft) = tray.inbox.draft.as_ref().filter(|draft| draft.is_new)
    {
        (
            format!(
                "{} is not in use yet. Press Check the list to see why.",
                draft.names.roster.as_deref().unwrap_or_default()
            ),
            SMALL.color(BAD),
        )
    } else if let Some((name, _)) = &tray.inbox.waiting {
        bar.button(scene, ui, "Unload these rules", UNLOAD_RULES, Look::Plain);
        most_lines = 3;
        (format!("These rules wait for their list: {name}"), SMALL)
    } else if !visit.plan().roster.left_out.is_empty() {
        let words =
            "Press Check the list to see why each line is left out, and to bring any of them back.";
        (words.to_owned(), SMALL)
    } else if !notes.is_empty() {
        (
            format!("Please check: {}.", notes.join("; ")),
            SMALL.color(BAD),
        )
    } else if !moves.is_empty() {
        let first_few = moves
            .iter()
            .take(8)
            .map(|change| format!("{} {}.", change.name, change.change()));
        (first_few.collect::<Vec<_>>().join(" "), SMALL)
    } else {
        (ways_to_open(ui.device).to_owned(), CAPTION)
    };
    scene.lines(
        &note,
        &style.wrap_within(&note, room.w, most_lines),
        room.at(0, 28),
        style.leading(),
        style,
    );
    tabs(scene, ui, room.at(0, 128), visit, 4);
}

pub fn poster(scene: &mut Scene, area: Rect) {
    rooms::boards(scene, area, rooms::LIT_FLOOR);
    let is_large = area.h > 200;
    let size = if is_large {
        Point::new(124, 84)
    } else {
        Point::new(112, 76)
    };
    let first = if is_large {
        area.at((area.w - 2 * size.x) / 2, 20)
    } else {
        area.at(8, (area.h - size.y) / 2)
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
        area.at(area.w / 2, 240)
    } else {
        area.at(area.w - 28, area.h / 2 + 8)
    };
    cast::robot(scene, robot, Direction::Down, 13);
}

pub fn play(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    if !visit.is_in_the_studio() {
        scene.rect(FRAME, PAPER);
    }
    match (&visit.listing, visit.attention.sheet) {
        (Some(listing), _) => listing::draw(scene, ui, visit, listing),
        (None, Sheet::Columns) => columns::draw(scene, ui, visit),
        (None, Sheet::Preview) => preview::draw(scene, ui, visit),
        (None, Sheet::Rules) => rule_list::draw(scene, ui, visit),
        (None, Sheet::Room) => room::draw(scene, ui, visit),
        (None, Sheet::Chart | Sheet::People) => studio::draw(scene, ui, visit),
    }
    let draft = visit.tray.borrow().inbox.draft.clone();
    let title = match draft.filter(|draft| draft.is_new && visit.attention.sheet.shows_draft()) {
        Some(draft) => draft.names.title(),
        None => visit.document().title(),
    };
    hud(scene, ui, ABOUT.title, &CAPTION.fit(&title, 310), &[]);
    tabs(scene, ui, Point::new(350, 16), visit, Sheet::TABS.len());
    if visit.is_in_the_studio() {
        rooms::front(scene);
        studio::carried(scene, ui, visit);
    }
}
