//! The room with its people.

use super::desk::{DeskLook, Occupant, plain_desk, waits_for};
use super::marks::{DeskStatus, no_entry};
use crate::planner::ACCENT;
use crate::planner::actions::{InStudio, OnChart};
use crate::planner::camera::{DeskInView, Projection};
use crate::planner::editor::{Editor, Sheet};
use crate::planner::name_plate::NameStyle;
use crate::planning::chart::{Desk, PersonId};
use crate::planning::roster::listed;
use crate::planning::rules::RuleId;
use crate::planning::rules::fittings::{Facing, FixtureKind};
use crate::planning::seating_plan::Viewpoint;
use crate::planning::short_names::Called;
use crate::scene::{Color, Direction, FRAME, Figure, Handling, Point, Rect, Role, Scene, Tone};
use crate::ui::theme::{self, CARD, EDGE, GOOD, INK, SMALL};
use crate::ui::{Ui, icons};
use crate::words::{Message, msg};

const FLOOR: Color = Color::hex(0xE6F0ED);

/// The floor. With a viewpoint, a sign says where the front is.
pub fn ground(scene: &mut Scene, room: Rect, viewpoint: Option<Viewpoint>) {
    scene.round(room, 8, FLOOR);
    scene.stroke(Figure::round(room, 8), 1.0, EDGE);
    let Some(viewpoint) = viewpoint else { return };
    let y = if viewpoint == Viewpoint::Back {
        room.y + 10
    } else {
        room.bottom() - 10
    };
    let board = Rect::around(Point::new(room.centre().x, y), 200, 20);
    scene.round(board, 3, ACCENT.darker(20));
    scene.silently(|scene| {
        scene.text(
            &msg!("planner-front").text(),
            board.centre(),
            SMALL.bold().color(CARD).centred(),
        )
    });
}

pub fn spoken_desk<'a>(
    editor: &Editor,
    desk: Desk,
    names: impl Iterator<Item = &'a Called>,
) -> Message {
    let bound = Some(editor.bound()).filter(|_| editor.derived.earlier.is_none());
    let mut place = bound
        .map_or(desk.into(), |bound| bound.place(desk))
        .capitalised();
    if let Some(details) = bound
        .and_then(|bound| bound.details(desk))
        .filter(|details| !details.has.is_empty() && editor.view.sheet != Sheet::Present)
    {
        place = msg!(
            "planner-desk-with",
            place,
            features = listed(details.has.iter().map(|feature| &feature.0))
        );
    }
    let names = Vec::from_iter(names.map(|name| name.full.as_str()));
    if names.is_empty() {
        msg!("planner-desk-empty", place)
    } else {
        msg!("planner-desk", place, name = listed(names.iter()))
    }
}

/// Whoever is being dragged or has been picked up.
pub fn held(ui: &Ui, editor: &Editor) -> Option<PersonId> {
    ui.drag
        .and_then(|drag| editor.person_at(drag.from))
        .or(editor.picked())
}

/// The person whose rules are being shown.
pub fn attended(ui: &Ui, editor: &Editor) -> Option<PersonId> {
    let pointed = || {
        [ui.focus, ui.hover]
            .into_iter()
            .flatten()
            .find_map(|target| editor.person_at(target))
    };
    held(ui, editor).or_else(pointed)
}

/// Only the Seating step shows anything but a name.
fn occupant<'a>(ui: &Ui, editor: &'a Editor, id: PersonId) -> Occupant<'a> {
    let (bound, derived) = (editor.bound(), &editor.derived);
    let plain = Occupant {
        name: Some(&derived.called[id.0]),
        style: derived.name_style,
        is_found: editor.view.found.is_some() && editor.view.found == bound.key_of(id),
        ..Occupant::default()
    };
    if editor.view.sheet != Sheet::Chart {
        return plain;
    }
    let status = match () {
        () if editor.is_checked()
            && editor.derived.desk_of[id.0].is_some_and(|desk| {
                editor
                    .all_seen_at(desk)
                    .any(|id| editor.arrangement.flagged.contains(&id))
            }) =>
        {
            DeskStatus::Flagged
        }
        () if bound.pins_of(id).next().is_some() => DeskStatus::Pinned,
        () if bound.is_free(id) && !bound.rules.rule.is_empty() && bound.floor.is_none() => {
            DeskStatus::Free
        }
        () => DeskStatus::Ruled,
    };
    Occupant {
        status,
        shade: derived
            .colouring
            .as_ref()
            .and_then(|colouring| colouring.shades[id.0]),
        is_lifted: held(ui, editor) == Some(id),
        ..plain
    }
}

/// Marks a desk whose person must sit with, or away from, the one whose rules are being shown.
fn concern(scene: &mut Scene, editor: &Editor, attended: PersonId, other: PersonId, area: Rect) {
    let bound = editor.bound();
    let shared = bound
        .bonds_of(attended)
        .iter()
        .filter(|bond| bound.bonds_of(other).contains(bond));
    let Some(rule) = shared
        .map(|&bond| bound.bonds[bond].rule)
        .max()
        .filter(|_| attended != other)
    else {
        return;
    };
    let is_apart = matches!(rule, RuleId::Apart(_));
    let (colour, at) = (if is_apart { theme::VIOLET } else { GOOD }, area.at(8, 4));
    scene.stroke(Figure::round(area, 5), 3.0, colour);
    // On a small desk the sign would cover the name, so there a second line tells those who sit together.
    if area.h < 44 && !is_apart {
        scene.stroke(Figure::round(area.inset(1), 4), 1.0, CARD);
    } else if area.h >= 24 {
        // Two arrows point away from each other, or towards each other.
        scene.round(Rect::around(at, 24, 14), 7, colour);
        for (way, side) in [(Direction::Left, -5), (Direction::Right, 5)] {
            icons::arrow(
                scene,
                at.shifted(if is_apart { side } else { -side }, 0),
                4.0,
                way,
                CARD,
            );
        }
    }
}

fn describe(
    scene: &mut Scene,
    shown: &DeskInView,
    plain: Message,
    occupant: Option<Occupant>,
    is_bad: bool,
) {
    let Some(target) = shown.target else { return };
    let spoken = match occupant.map(|occupant| (occupant.is_lifted, occupant.status)) {
        Some((true, _)) => msg!("planner-desk-picked", plain),
        _ if is_bad => msg!("planner-desk-would-break", plain),
        Some((_, DeskStatus::Free)) => msg!("planner-desk-free", plain),
        Some((_, DeskStatus::Pinned)) => msg!("planner-desk-pinned", plain),
        Some((_, DeskStatus::Flagged)) => msg!("planner-desk-breaks", plain),
        _ => plain,
    };
    scene.name(target, Role::Button, spoken);
}

/// Every desk in view, following a drag of the floor. `paint` draws one. Returns the view that was drawn.
pub fn desks_in_view(
    scene: &mut Scene,
    ui: &Ui,
    editor: &Editor,
    paint: impl Fn(&mut Scene, Rect, DeskLook, Option<Occupant>, Option<PersonId>),
) -> Projection {
    let (derived, view) = (&editor.derived, editor.derived.grid.stage.view);
    let pan = ui
        .drag
        .filter(|drag| drag.from == OnChart::Floor || drag.from == InStudio::Studio);
    let projection = pan
        .map_or(editor.view.camera, |drag| {
            editor.view.camera.panned(&derived.grid, drag.offset)
        })
        .projection(&derived.grid);
    let panned = pan.map(|_| projection.desks(&derived.grid));
    let shown = panned.as_ref().unwrap_or(&derived.desks);
    let is_editable = editor.view.sheet == Sheet::Chart && editor.is_chart_on();
    let (is_holding, attended) = (
        held(ui, editor).is_some(),
        attended(ui, editor).filter(|_| is_editable),
    );
    let person_at = |desk: Desk| editor.seen_at(desk).filter(|_| derived.earlier.is_none());
    let is_bad = |desk: Desk| is_holding && derived.bad_desks.binary_search(&desk).is_ok();
    let viewpoint = derived.grid.stage.viewpoint;
    let pieces = derived
        .grid
        .pieces
        .iter()
        .map(|piece| (piece, projection.area(piece.area)))
        .filter(|(_, area)| area.inset(-1).overlaps(view));
    scene.clipped(view.inset(-5), |scene| {
        pieces
            .clone()
            .for_each(|(piece, area)| piece.paint(scene, area));
        for shown @ &DeskInView { desk, area, target } in shown {
            let id = person_at(desk);
            let (first, sharers, mut look): (_, Vec<&Called>, _) = match &derived.earlier {
                Some((_, names)) => {
                    let mut names = names.get(&desk).into_iter().flatten();
                    let first = names.next().map(|name| Occupant {
                        name: Some(name),
                        style: derived.name_style,
                        ..Occupant::default()
                    });
                    (
                        first,
                        names.collect(),
                        DeskLook::facing(Facing::Front, viewpoint),
                    )
                }
                None => {
                    let others = editor.all_seen_at(desk).filter(|&other| Some(other) != id);
                    (
                        id.map(|id| occupant(ui, editor, id)),
                        others.map(|id| &derived.called[id.0]).collect(),
                        DeskLook::of(editor.bound(), desk, viewpoint),
                    )
                }
            };
            // A desk's features hint at what its person needs, so a projector does not show them.
            look.has_features &= editor.view.sheet != Sheet::Present;
            let mut occupant = first.map(|first| Occupant {
                sharers: &sharers,
                ..first
            });
            let spoken = || {
                spoken_desk(
                    editor,
                    desk,
                    first
                        .and_then(|first| first.name)
                        .into_iter()
                        .chain(sharers.iter().copied()),
                )
            };
            let waiting = derived
                .waiting
                .get(&desk)
                .filter(|_| is_editable && occupant.is_none() && view.encloses(area));
            look.label
                .take_if(|_| waiting.is_some() || !view.encloses(area));
            if let Some(target) = target.filter(|_| is_editable) {
                scene.rect(area, Color::WHITE.with_alpha(0)).target(target);
                if occupant.is_some() {
                    scene.handle(target, Handling::Drag);
                }
                if scene.is_spoken() {
                    describe(scene, shown, spoken(), occupant, is_bad(desk));
                }
            } else if occupant.is_some() && scene.is_spoken() && target.is_some() {
                scene.say(Tone::Text, area, spoken());
            }
            if let Some(occupant) = occupant.as_mut().filter(|_| !view.encloses(area)) {
                occupant.name = None;
            }
            paint(scene, area, look, occupant, id);
            if let Some(&key) = waiting {
                waits_for(
                    scene,
                    area,
                    look.chair,
                    derived.name_style,
                    &editor.name_of(key),
                );
            }
        }
        pieces
            .filter(|(_, area)| view.contains(area.at(0, -12)))
            .for_each(|(piece, area)| piece.paint_name(scene, area.intersection(view)));
        for &DeskInView { desk, area, target } in shown {
            if let Some(attended) = attended
                && let Some(other) = person_at(desk)
            {
                concern(scene, editor, attended, other, area);
            }
            if is_bad(desk) {
                no_entry(scene, area.at(area.w - 7, area.h - 9));
            }
            if editor.view.found.is_some()
                && person_at(desk).and_then(|id| editor.bound().key_of(id)) == editor.view.found
            {
                scene.stroke(Figure::round(area.inset(-2), 6), 4.0, INK);
            } else if is_editable && target.is_some() && ui.hover == target {
                scene.stroke(Figure::round(area, 6), 2.0, ACCENT);
            }
        }
    });
    if is_editable {
        // The keyboard begins at whoever is picked up, or else at the first person.
        let taken = shown
            .iter()
            .filter(|shown| shown.target.is_some() && editor.seen_at(shown.desk).is_some());
        scene.default_target = taken
            .min_by_key(|shown| editor.seen_at(shown.desk) != editor.picked())
            .and_then(|shown| shown.target);
    }
    projection
}

/// The room of the planner's own sheets, inside `frame`.
pub fn room(scene: &mut Scene, ui: &Ui, editor: &Editor, frame: Rect) -> Projection {
    let (grid, viewpoint) = (&editor.derived.grid, editor.derived.grid.stage.viewpoint);
    ground(
        scene,
        frame,
        Some(viewpoint).filter(|_| !grid.has(FixtureKind::Board)),
    );
    if editor.derived.pages.len() > 1 || editor.view.camera.zoom > 0 {
        scene
            .rect(grid.stage.view, FLOOR.with_alpha(0))
            .target(OnChart::Floor);
        scene.name(OnChart::Floor, Role::Button, msg!("planner-floor"));
        scene.handle(OnChart::Floor, Handling::Drag);
    }
    desks_in_view(scene, ui, editor, |scene, area, look, occupant, _| {
        plain_desk(scene, area, look, occupant)
    })
}

/// The name that follows the pointer.
pub fn carried(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    if let Some((person, at)) = ui
        .drag
        .and_then(|drag| Some((editor.person_at(drag.from)?, drag.pointer)))
    {
        let area = Rect::around(at, 112, 34).moved_into(FRAME);
        scene.clear_under(area);
        scene.round(area, 4, INK);
        NameStyle {
            size: 13,
            smallest: 13,
            has_surnames: true,
        }
        .write(
            scene,
            area.inset(2),
            &editor.derived.called[person.0],
            Color::WHITE,
        );
    }
}
