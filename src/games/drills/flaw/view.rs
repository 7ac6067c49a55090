//! The sheet on screen, and the guides that show its flaw.

use super::fault::{Change, Kind, heading_of};
use super::sheet::Part;
use super::templates::{COLUMN, COLUMNS, Element, LIVE, SIDE};
use super::{Hunt, ORIGIN, Verdict, paint};
use crate::games::drills::moves::Action;
use crate::scene::{Color, Figure, Rect, Role, Scene};
use crate::ui::theme::INK;
use crate::ui::{Ui, icons};
use crate::words::{Message, msg};

const SHEET: Rect = Rect::new(ORIGIN.x, ORIGIN.y, SIDE, SIDE);
const GRID: Color = Color::hex(0x19A9D0);
const GUIDE: Color = Color::hex(0xF0289B);

fn name_of(element: Element) -> Message {
    match element {
        Element::Running => msg!("drills-part-running"),
        Element::Title => msg!("drills-part-title"),
        Element::Subtitle => msg!("drills-part-subtitle"),
        Element::Paragraph => msg!("drills-part-paragraph"),
        Element::Picture => msg!("drills-part-picture"),
        Element::Emblem => msg!("drills-part-emblem"),
        Element::Beads => msg!("drills-part-shapes"),
        Element::List => msg!("drills-part-list"),
    }
}

pub fn sheet(scene: &mut Scene, ui: &Ui, hunt: &Hunt) {
    let eased = ui.eased(hunt.slide);
    let share = if hunt.is_mended { 1.0 - eased } else { eased };
    scene.silently(|scene| {
        scene.boxed(SHEET, |scene| {
            paint::sheet(scene, ORIGIN, &hunt.sheet, &hunt.fault, share)
        })
    });
    scene.stroke(Figure::rect(SHEET.inset(-1)), 1.0, INK);
    let Some(verdict) = hunt.verdict else {
        // Nothing outlines the part under the pointer, since an outline would be a guide.
        for (place, part) in hunt.sheet.parts.iter().enumerate() {
            scene
                .rect(hunt.zone(place), INK.with_alpha(0))
                .target(Action::Part(place));
            scene.name(Action::Part(place), Role::Button, name_of(part.element));
        }
        return;
    };
    for x in COLUMNS {
        scene.rect(
            Rect::new(x, LIVE.y, COLUMN, LIVE.h) + ORIGIN,
            GRID.with_alpha(22),
        );
    }
    let part = &hunt.sheet.parts[hunt.fault.part];
    for line in guides(hunt, part) {
        scene.rect(line + ORIGIN, GUIDE);
    }
    scene.stroke(Figure::round(culprit(hunt, part), 10), 2.5, GUIDE);
    if let Verdict::Elsewhere(place) = verdict {
        let zone = hunt.zone(place);
        icons::wrong_badge(scene, zone.at(zone.w, 0), 11);
    }
}

/// Around the very piece or letter that is wrong.
fn culprit(hunt: &Hunt, part: &Part) -> Rect {
    let bounds = part.bounds + ORIGIN;
    let piece = hunt.fault.pieces.start as i32;
    match (
        hunt.fault.change,
        heading_of(part),
        hunt.fault.kind,
        part.element,
    ) {
        (Change::Stretch { letter, .. } | Change::Swap { letter, .. }, Some(line), ..) => {
            let (letter, x) = line.letters[letter];
            let ink = line.lettering.extent(letter);
            let extra = hunt.fault.shown_bounds(part).w - bounds.w;
            bounds
                .part(
                    (x + ink.left) as i32,
                    0,
                    ink.width() as i32 + extra,
                    bounds.h,
                )
                .inset(-9)
        }
        (_, _, Kind::Gaps | Kind::Weight, Element::Beads) => bounds
            .part(piece * part.pitch.x, 0, bounds.h, bounds.h)
            .inset(-9),
        (_, _, Kind::Gaps | Kind::Weight, _) => {
            bounds.part(0, piece * part.pitch.y, bounds.w, 24).inset(-7)
        }
        _ => hunt.zone(hunt.fault.part).union(bounds.inset(-8)),
    }
}

/// The lines that the flawed part should keep to.
fn guides(hunt: &Hunt, part: &Part) -> Vec<Rect> {
    let frame = part.frame;
    let upright = |x: i32| Rect::new(x, frame.y - 16, 1, frame.h + 32);
    let level = |y: i32| Rect::new(frame.x - 16, y, frame.w + 32, 1);
    let steps = 0..part.pieces.len() as i32;
    match (hunt.fault.kind, part.element) {
        (Kind::Edge, _) => vec![Rect::new(frame.x - 1, 0, 1, SIDE)],
        (Kind::Margin, _) => {
            let sides = |start: i32| [Rect::new(start, 0, 1, SIDE), Rect::new(0, start, SIDE, 1)];
            [sides(LIVE.x - 1), sides(LIVE.right())].concat()
        }
        (Kind::Gaps, Element::Beads) => {
            let lefts = steps.map(|step| frame.x + step * part.pitch.x);
            lefts
                .flat_map(|x| [upright(x - 1), upright(x + frame.h)])
                .collect()
        }
        (Kind::Gaps, _) => steps
            .map(|step| level(frame.y + step * part.pitch.y))
            .collect(),
        (Kind::Leading, _) => steps
            .map(|step| level(frame.y + 10 + step * part.pitch.y))
            .collect(),
        (Kind::Centre, Element::Emblem) => vec![upright(frame.centre().x), level(frame.centre().y)],
        (Kind::Centre, _) => vec![Rect::new(SIDE / 2, 0, 1, SIDE)],
        (Kind::Typeface | Kind::Stretch, _) => {
            vec![level(frame.y - 1), level(part.bounds.bottom())]
        }
        (Kind::Weight, _) => Vec::new(),
    }
}
