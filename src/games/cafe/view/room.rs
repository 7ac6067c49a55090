//! The room from above: floor, ripples, furniture and people.

use super::marks::rating_badge;
use crate::games::cafe::customer::{Activity, Customer, Kind};
use crate::games::cafe::events::Happening;
use crate::games::cafe::floor::{Floor, GRID, TILE, Tile, cell_of};
use crate::games::cafe::noise::{CALM, Source};
use crate::games::cafe::rules::{Errand, Visit};
use crate::games::cafe::student::Treat;
use crate::games::cafe::targets::{COUNTER, SEAT};
use crate::stage::motion::swing;
use crate::stage::shape::polar;
use crate::stage::theme::{CARD, GOLD, INK, LEAD};
use crate::stage::widgets::figures::{self, Looks, Pose};
use crate::stage::{Color, Direction, Figure, Point, Rect, Role, Scene, Ui};

pub const ROOM: Rect = Rect::new(0, 112, GRID.w * TILE, GRID.h * TILE);
pub const BOARDS: Color = Color::hex(0xF0E0C4);
pub const CHAIR: Color = Color::hex(0xC9A273);
const WOOD: Color = Color::hex(0xA8713F);
const RIPPLE: Color = Color::hex(0xC2452D);

fn on_screen(at: Point) -> Point {
    at + ROOM.origin()
}

fn square(cell: Point) -> Rect {
    ROOM.part(cell.x * TILE, cell.y * TILE, TILE, TILE)
}

/// The boxes that tiles of one kind fill, each as large as it can be.
fn blocks(floor: &Floor, is_part: impl Fn(Tile) -> bool) -> Vec<Rect> {
    let mut blocks: Vec<Rect> = Vec::new();
    for y in 0..GRID.h {
        let mut x = 0;
        while x < GRID.w {
            let length = (x..GRID.w)
                .take_while(|&x| is_part(floor.tile(Point::new(x, y))))
                .count() as i32;
            let run = Rect {
                w: length * TILE,
                ..square(Point::new(x, y))
            };
            match blocks
                .iter_mut()
                .find(|above| (above.x, above.w, above.bottom()) == (run.x, run.w, run.y))
            {
                Some(above) => above.h += TILE,
                None => blocks.extend((length > 0).then_some(run)),
            }
            x += length + 1;
        }
    }
    blocks
}

pub fn draw(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    let clock = ui.ambient(visit.now);
    ground(scene, &visit.floor);
    visit
        .sources
        .iter()
        .filter(|source| source.cause.is_audible())
        .for_each(|source| ripples(scene, source, on_screen(source.at), clock));
    fixtures(scene, visit, clock);
    seats(scene, ui, visit);
    if visit.errand != Errand::WalkingOut {
        visit
            .walker
            .path()
            .for_each(|step| _ = scene.disc(on_screen(step), 3, INK));
    }
    for customer in &visit.crowd.customers {
        let pose = Pose {
            at: on_screen(customer.walker.at()),
            facing: customer.walker.facing,
        };
        self::customer(scene, customer, pose, clock);
    }
    let stride = visit.walker.is_walking().then_some(visit.walker.stride * 2);
    let pose = Pose {
        at: on_screen(visit.walker.at()),
        facing: visit.walker.facing,
    };
    if visit.seat().is_some() {
        study_things(
            scene,
            pose,
            [Treat::Drink, Treat::Snack].map(|treat| visit.student.boost(treat) > 0),
        );
    }
    student(scene, pose, stride);
    if let Some((happening, _)) = visit.schedule.coming(visit.now) {
        warning(scene, happening.source(&visit.floor, true));
    }
}

fn ground(scene: &mut Scene, floor: &Floor) {
    for (y, plank) in (TILE..ROOM.h).step_by(20).zip(0..) {
        scene.rect(ROOM.part(0, y, ROOM.w, 20), BOARDS.darker(plank % 2 * 2));
    }
    let rug = |tile| tile == Tile::Rug;
    let mut rugs: Vec<Rect> = Vec::new();
    for patch in blocks(floor, rug) {
        // A table stands on a rug and hides its middle, so patches that touch are one rug.
        match rugs
            .iter_mut()
            .find(|known| known.inset(-TILE - 1).overlaps(patch))
        {
            Some(known) => *known = known.union(patch),
            None => rugs.push(patch),
        }
    }
    for rug in rugs {
        scene.round(rug.inset(4), 14, Color::hex(0xCBD8BE));
        scene.stroke(Figure::round(rug.inset(10), 9), 2.0, Color::hex(0xB0C3A2));
    }
    blocks(floor, |tile| tile == Tile::Kitchen)
        .into_iter()
        .for_each(|area| _ = scene.rect(area, Color::hex(0xD9CDBB)));
    floor
        .queue
        .iter()
        .for_each(|&place| _ = scene.disc(on_screen(place), 5, BOARDS.darker(12)));
    let is_on_side = cell_of(floor.door).x == 0;
    let doorway = Pose {
        at: on_screen(floor.door),
        facing: if is_on_side {
            Direction::Right
        } else {
            Direction::Up
        },
    };
    scene.round(doorway.area(-2, 0, 60, 28), 5, Color::hex(0xA9553A));
    scene.stroke(
        Figure::round(doorway.area(-2, 0, 52, 20), 3),
        1.5,
        Color::hex(0xD79A72),
    );
    scene.rect(doorway.area(-18, 0, 76, 5), Color::hex(0x4B3426));
    scene.rect(doorway.area(-18, 0, 60, 3), Color::hex(0xBFE0EA));
}

/// Rings that spread as far as the sound is felt, more and stronger the louder it is.
pub fn ripples(scene: &mut Scene, source: &Source, centre: Point, clock: i32) {
    let (rings, span) = (source.loudness / 40 + 1, source.reach * 2 / 3);
    for ring in 0..rings {
        let radius = (clock / 2 + span * (2 * ring + 1) / (2 * rings)) % span / 2 * 2 + 14;
        let strength = (source.loudness * 2 + 40).min(230) * (span + 14 - radius) / span;
        scene.stroke(
            Figure::circle(centre, radius),
            2.0,
            RIPPLE.with_alpha(strength as u8),
        );
    }
}

fn fixtures(scene: &mut Scene, visit: &Visit, clock: i32) {
    let floor = &visit.floor;
    scene.rect(ROOM.part(0, 0, ROOM.w, TILE - 6), Color::hex(0x7C5A43));
    scene.rect(ROOM.part(0, TILE - 6, ROOM.w, 6), Color::hex(0x4B3426));
    for x in (1..GRID.w - 1)
        .step_by(4)
        .filter(|&x| (x..x + 2).all(|x| floor.tile(Point::new(x, 0)) == Tile::Wall))
    {
        scene.round(ROOM.part(x * TILE + 2, 9, 36, 18), 3, Color::hex(0xBFE0EA));
        scene.round(ROOM.part(x * TILE + 41, 9, 36, 18), 3, Color::hex(0xBFE0EA));
    }
    let speaker = on_screen(floor.speaker);
    scene.round(Rect::around(speaker, 30, 32), 5, INK);
    scene.stroke(Figure::circle(speaker, 11), 3.0, Color::hex(0x8A8375));
    scene.disc(speaker, 4, Color::hex(0xD8D2C8));

    for area in blocks(floor, |tile| matches!(tile, Tile::Counter | Tile::Grinder)) {
        scene.rect(area, Color::hex(0x5B3A26)).target(COUNTER);
        scene.rect(
            area.part(0, area.h - 4, area.w, 4),
            Color::hex(if area.w > TILE { 0x3C2517 } else { 0x5B3A26 }),
        );
    }
    scene.name(COUNTER, Role::Button, "Counter");
    let till = on_screen(floor.queue[0]).shifted(0, -TILE);
    figures::person(
        scene,
        Pose {
            at: till.shifted(0, -36),
            facing: Direction::Down,
        },
        Looks {
            shirt: Color::hex(0x2F5D50),
            ..Looks::numbered(6)
        },
        None,
    );
    figures::laptop(
        scene,
        Pose {
            at: till.shifted(0, -4),
            facing: Direction::Down,
        },
        0,
    );
    scene.disc(till.shifted(TILE, -2), 13, CARD);
    [(-5, -5), (5, -4), (0, 4)]
        .into_iter()
        .for_each(|(x, y)| bun(scene, till.shifted(TILE + x, y - 2)));
    [(-44, -8), (-34, 4)]
        .into_iter()
        .for_each(|(x, y)| figures::cup(scene, till.shifted(x, y)));
    let is_grinding = visit.schedule.current(visit.now) == Some(Happening::Grinding);
    let grinder = on_screen(floor.grinder).shifted(
        if is_grinding {
            (swing(clock, 8) * 1.9) as i32
        } else {
            0
        },
        -2,
    );
    scene.round(Rect::around(grinder, 30, 28), 5, Color::hex(0xB8BEC6));
    scene.disc(grinder, 11, Color::hex(0xE6E9EC));
    scene.disc(grinder, 8, Color::hex(0x5A3420));

    blocks(floor, |tile| tile == Tile::Table)
        .into_iter()
        .for_each(|area| table(scene, area));
    floor
        .cells(Tile::Plant)
        .for_each(|cell| figures::plant(scene, square(cell).centre()));
    for area in blocks(floor, |tile| tile == Tile::Shelf)
        .into_iter()
        .map(|area| area.inset(5))
    {
        scene.round(area, 3, Color::hex(0x5B3A26));
        let along = Pose {
            at: area.centre(),
            facing: if area.w > area.h {
                Direction::Down
            } else {
                Direction::Left
            },
        };
        let half = area.w.max(area.h) / 2 - 7;
        for (offset, book) in (-half..=half).step_by(8).zip(0..) {
            scene.rect(
                along.area(0, offset, 6, 22 - book as i32 * 5 % 3 * 3),
                Looks::numbered(book * 3).shirt.lighter(15),
            );
        }
    }
}

pub fn table(scene: &mut Scene, area: Rect) {
    let radius = if area.w == TILE { 22 } else { 10 };
    scene.round(area.inset(-2), radius, WOOD.darker(18));
    scene.round(area, radius, WOOD.lighter(12));
}

pub fn bun(scene: &mut Scene, centre: Point) {
    scene.disc(centre, 5, Color::hex(0xE0A04A));
    scene.stroke(Figure::circle(centre, 3), 1.0, Color::hex(0x8A4B1C));
}

fn seats(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    for id in visit.floor.seat_ids() {
        let (seat, target) = (visit.floor.seat(id), SEAT.number(id.0));
        let pose = Pose {
            at: on_screen(seat.at),
            facing: seat.facing,
        };
        let ground = if visit.errand == Errand::GoingTo(id) || ui.hover == Some(target) {
            INK
        } else {
            CHAIR.darker(8)
        };
        scene
            .round(pose.area(0, 0, 32, 32), 9, ground)
            .target(target);
        figures::chair(scene, pose, CHAIR);
        let state: &dyn std::fmt::Display = match visit.crowd.holder_of(id) {
            Some(holder) => {
                belongings(scene, holder, pose);
                &"taken"
            }
            None if visit.is_free(id) => &{
                let rating = visit.distraction(id).rating();
                rating_badge(scene, pose.at, rating);
                rating
            },
            None => &"yours",
        };
        scene.name(
            target,
            Role::Button,
            format_args!("Seat {}, {state}", id.0 + 1),
        );
    }
}

fn belongings(scene: &mut Scene, holder: &Customer, pose: Pose) {
    match holder.kind {
        Kind::Reader => book(scene, pose, Looks::numbered(holder.looks + 1).shirt),
        Kind::Typist => figures::laptop(scene, pose, 28),
        Kind::Child => bun(scene, pose.point(28, 0)),
        Kind::Talker | Kind::Caller | Kind::TakeAway => figures::cup(scene, pose.point(28, 4)),
    }
    if matches!(holder.activity, Activity::Roaming(_)) {
        // A bag keeps the seat.
        scene.round(
            pose.area(0, 0, 18, 14),
            4,
            Looks::numbered(holder.looks).shirt.darker(25),
        );
    }
}

fn book(scene: &mut Scene, pose: Pose, cover: Color) {
    scene.rect(pose.area(28, 0, 22, 16), cover);
    [-5, 5]
        .into_iter()
        .for_each(|side| _ = scene.rect(pose.area(28, side, 8, 12), CARD));
}

pub fn study_things(scene: &mut Scene, pose: Pose, [has_drink, has_snack]: [bool; 2]) {
    book(scene, pose, GOLD.darker(20));
    if has_drink {
        figures::cup(scene, pose.point(38, 13));
    }
    if has_snack {
        bun(scene, pose.point(38, -13));
    }
}

fn customer(scene: &mut Scene, customer: &Customer, pose: Pose, clock: i32) {
    let looks = Looks {
        head: if customer.kind == Kind::Child { 6 } else { 8 },
        ..Looks::numbered(customer.looks)
    };
    figures::person(
        scene,
        pose,
        looks,
        customer
            .walker
            .is_walking()
            .then_some(customer.walker.stride),
    );
    // What each carries shows their kind from the door, before they make any noise.
    match (customer.kind, customer.held_seat()) {
        (Kind::Caller, _) => phone(scene, pose),
        (Kind::Child, _) => {
            let balloon = pose.at.shifted(12 + (swing(clock, 90) * 3.0) as i32, -20);
            scene.line(pose.at.shifted(6, -2), balloon, 1.0, INK);
            scene.ellipse(Rect::around(balloon, 14, 16), Color::hex(0xE8432E));
        }
        (Kind::Talker, _) => {
            let bubble = Rect::around(pose.at.shifted(10, -20), 24, 14);
            scene.round(bubble, 7, Color::WHITE);
            let dots = 1 + (clock / 25 + customer.looks as i32) % 3;
            (0..dots).for_each(|dot| _ = scene.disc(bubble.at(6 + 6 * dot, 7), 2, INK));
        }
        (Kind::Typist, None) => figures::laptop(scene, pose, 16),
        (Kind::TakeAway, _) if customer.activity == Activity::Leaving => {
            figures::cup(scene, pose.point(13, 8))
        }
        _ => {}
    }
}

pub fn phone(scene: &mut Scene, pose: Pose) {
    scene.round(pose.area(3, 11, 7, 15), 2, INK);
    scene.rect(pose.area(3, 11, 3, 11), Color::hex(0x8FE0F5));
}

pub fn student(scene: &mut Scene, pose: Pose, stride: Option<i32>) {
    scene.disc(pose.at, 21, Color::WHITE);
    scene.stroke(Figure::circle(pose.at, 22), 3.0, INK);
    figures::person(
        scene,
        pose,
        Looks {
            shirt: GOLD,
            ..Looks::numbered(0)
        },
        stride,
    );
    scene.disc(pose.point(-8, 0), 4, Color::hex(0x2B211C));
}

/// A dotted ring round what is about to be loud, at the distance within which it will drain focus.
fn warning(scene: &mut Scene, source: Source) {
    let (centre, radius) = (
        on_screen(source.at),
        source.reach * (source.loudness - CALM) / source.loudness,
    );
    for dot in 0..72 {
        let (x, y) = polar(radius as f32, dot as f32 * 5.0);
        scene.disc(centre.shifted(x as i32, y as i32), 4, INK);
        scene.disc(centre.shifted(x as i32, y as i32), 3, GOLD);
    }
    scene.disc(centre, 16, INK);
    scene.disc(centre, 14, GOLD);
    scene.silently(|scene| scene.text("!", centre, LEAD.centred()));
}
