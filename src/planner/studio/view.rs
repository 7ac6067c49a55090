//! The studio on screen, with its two panels beside the door.

use super::desks::{self, furnished};
use super::office::REACH;
use super::{ABOUT, Cast, STAGE, Studio, characters, rooms};
use crate::game::people::Looks;
use crate::planner::ACCENT;
use crate::planner::actions::{InStudio, OnChart, Step};
use crate::planner::camera::Projection;
use crate::planner::editor::{Editor, Sheet};
use crate::planner::name_plate::NameStyle;
use crate::planner::view::desks_in_view;
use crate::planner::view::{
    Occupant, carried, colour_button, export_button, list_tabs, on_panel, panel_list, pin_button,
    plain_desk, pointed_at, rearranging, row_labels, small_button, undo_buttons, verdict,
    view_controls,
};
use crate::planning::short_names::Called;
use crate::scene::{Direction, FRAME, Handling, Point, Rect, Scene, Tone};
use crate::ui::spacer;
use crate::ui::theme::{CARD, INK, PAPER};
use crate::ui::{
    Arrange, Command, HUD_HEIGHT, Ui, art, caption, column, hud, icon_button, icons, row, small,
    tag, text,
};
use crate::words::msg;

const LISTS: Rect = Rect::new(6, 428, 346, 168);
const CHECK: Rect = Rect::new(448, 428, 346, 168);

/// With less width than this left by the buttons, the bar shows no name.
const LEAST_FOR_A_NAME: i32 = 64;

fn walkers(scene: &mut Scene, ui: &Ui, editor: &Editor, studio: &Studio, projection: Projection) {
    let (whole, view) = (Projection::whole(&editor.derived.grid), STAGE.view);
    let is_zoomed = editor.view.camera.zoom > 0;
    // Among the desks they walk the whole floor, of which a part may be in view.
    let seen = |at: Point| {
        if is_zoomed && view.contains(at) {
            Some(projection.point(whole.on_floor(at))).filter(|&at| view.contains(at))
        } else {
            Some(at)
        }
    };
    let (robot, cat) = (&studio.walkers.robot.0, &studio.walkers.cat.walker);
    if let Some(goal) = robot.path().last().and_then(seen) {
        scene.disc(goal, 4, ACCENT);
    }
    if let Some(at) = seen(cat.at()) {
        characters::cat(scene, ui, at, cat);
    }
    let size = if is_zoomed || !view.contains(robot.at()) {
        REACH
    } else {
        studio.office.reach.max(8)
    };
    if let Some(at) = seen(robot.at()) {
        characters::robot(scene, at, robot.facing, size);
    }
}

fn panels(scene: &mut Scene, ui: &Ui, editor: &Editor, is_game: bool) {
    let tabs = (!is_game).then(|| row![list_tabs(editor), colour_button()].gap(4));

    let said = pointed_at(ui, editor)
        .filter(|_| editor.is_checked())
        .unwrap_or_else(|| panel_list(ui, editor));
    // A little less width keeps the last number of each rule from standing alone on its line.
    let said = row![said.grow(), is_game.then(|| spacer().wide(16))].grow();
    on_panel(column![tabs, said].gap(4).fitting()).show(scene, ui, LISTS);

    let is_solved = editor.is_checked() && editor.arrangement.problems.is_empty();
    let hint = (is_game && is_solved).then(|| small(msg!("planner-studio-hint")).bold());
    let more = (!is_game).then(|| vec![pin_button(editor), export_button()]);
    let buttons = column![
        row![rearranging(editor), undo_buttons(editor)]
            .gap(4)
            .fitting_across(),
        row![
            more.unwrap_or_default(),
            hint.map_or(spacer(), |hint| hint.grow()),
            small_button(msg!("planner-reset"), OnChart::Reset).middle()
        ]
        .gap(4)
    ];
    on_panel(
        column![verdict(editor).grow(), buttons.gap(4)]
            .gap(2)
            .fitting(),
    )
    .show(scene, ui, CHECK);
}

/// In the planner, the studio is an example, and its bar leads into a plan made from it.
fn bar(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    let bar = Rect {
        h: HUD_HEIGHT,
        ..FRAME
    };
    let steps = Sheet::STEPS
        .into_iter()
        .take(4)
        .map(|(sheet, step)| small_button(sheet.label(), step));
    let buttons = row![]
        .all(steps)
        .with(small_button(Sheet::Columns.label(), Step::Columns))
        .with(small_button(msg!("planner-open-file"), Command::Open))
        .gap(4);
    let name = art(0, 0, |scene, ui, area| {
        if area.w < LEAST_FOR_A_NAME {
            return;
        }
        text(editor.plan.name.as_str())
            .bold()
            .shortened()
            .read_as(Tone::Heading)
            .show(scene, ui, area)
    });
    scene.rect(bar, PAPER);
    row![
        small_button(msg!("planner-my-plans"), Step::MyPlans),
        name.grow(),
        buttons,
        icon_button(icons::pause, msg!("ui-pause"), Command::Pause).wide(34)
    ]
    .fitting()
    .padded(16, 0)
    .show(scene, ui, bar.part(0, 12, bar.w, 34));
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor, studio: &Studio) {
    let (is_on, cast, grid) = (
        studio.is_chart_on(),
        studio.walkers.cast,
        &editor.derived.grid,
    );
    rooms::studio(scene, is_on);
    if is_on && editor.view.camera.zoom > 0 {
        scene.handle(InStudio::Studio, Handling::Drag);
    }
    for &planter in &grid.planters {
        scene.clipped(STAGE.view, |scene| {
            rooms::planter(scene, editor.projection().area(planter))
        });
    }
    let projection = desks_in_view(scene, ui, editor, |scene, area, look, occupant, person| {
        let looks = person
            .filter(|_| cast != Cast::Real)
            .map(|id| Looks::numbered(id.0 * 3 + 1));
        if desks::is_furnished(area) {
            furnished(scene, area, occupant, looks)
        } else {
            plain_desk(scene, area, look, occupant)
        }
    });
    rooms::lobby(scene, is_on);
    walkers(scene, ui, editor, studio, projection);
    if is_on {
        row_labels(scene, ui, editor, projection, 62);
        if cast != Cast::Game {
            view_controls(scene, ui, editor, Point::new(756, 78), true);
        }
        panels(scene, ui, editor, cast == Cast::Game);
    } else {
        let words = ui
            .device
            .keys_or_touch(msg!("planner-walk-in"), msg!("planner-walk-in-by-touch"));
        let sign = tag(small(words).bold().color(CARD), INK);
        sign.draw(
            scene,
            ui,
            sign.area_around(ui, Point::new(400, 279), 620, FRAME),
        );
    }
    if cast == Cast::Game {
        hud(scene, ui, &ABOUT.title, caption(&ABOUT.tagline), Vec::new())
    } else {
        bar(scene, ui, editor)
    }
    rooms::front(scene);
    carried(scene, ui, editor);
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
        let name = Called {
            full: name.to_owned(),
            given: name.to_owned(),
            ..Called::default()
        };
        let occupant = Occupant {
            name: Some(&name),
            style: NameStyle {
                size: 13,
                smallest: 13,
                has_surnames: true,
            },
            ..Occupant::default()
        };
        furnished(
            scene,
            place,
            Some(occupant),
            Some(Looks::numbered(index as usize * 3 + 1)),
        );
    }
    let robot = if is_large {
        area.at(area.w / 2, (area.h + 208) / 2)
    } else {
        area.centre().shifted(59, 8)
    };
    characters::robot(scene, robot, Direction::Down, 13);
}
