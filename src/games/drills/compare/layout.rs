//! The designs that differ in their layout. Each returns what can be measured in it.

use super::plate::{Guide, Plate, spread, union, wrapped};
use crate::games::drills::texts::{TAKINGS, Words};
use crate::scene::text::{Lettering, Setting};
use crate::scene::{Align, Face, Figure, Point, Rect};
use crate::words::{Message, msg, numbers};
use std::collections::BTreeSet;

fn place_and_date(event: &Words) -> String {
    event.running.join(", ")
}

fn cap_height(setting: Setting) -> i32 {
    Lettering::sized(setting.face, setting.size).cap_height
}

pub fn alignment(plate: &mut Plate) -> Option<Message> {
    let (case, live) = (plate.case, plate.live());
    let (event, stray) = (case.events[0], plate.decide(0.0, [5.0, 22.0]) as i32);
    let [first, second, third] = case
        .pick(&[[1, 2, 0], [2, 0, 1], [2, 1, 0]])
        .map(|steps| live.x + steps * stray);
    let picture = live.part(0, 0, live.w, 132);
    plate.picture(picture);
    let parts = [
        picture,
        plate.line(
            event.title,
            case.display(38.0).fitted(event.title, live.w - 46),
            Point::new(first, 212),
        ),
        plate.line(event.subtitle, case.body(19.0), Point::new(second, 246)),
        plate.line(
            &place_and_date(event),
            case.body(14.0),
            Point::new(third, 290),
        ),
    ];
    let edges = BTreeSet::from_iter(parts.map(|part| part.x));
    for &x in &edges {
        plate.upright(x, live);
    }
    Some(msg!("drills-found-alignment", count = edges.len()))
}

/// Three events, each with a heading in capitals. Returns the ink of each heading and of its text.
fn listings(plate: &mut Plate, gap: i32, styles: [(f32, usize); 3]) -> [[Rect; 2]; 3] {
    let (case, live) = (plate.case, plate.live());
    std::array::from_fn(|place| {
        let (event, (size, ink)) = (case.events[place], styles[place]);
        let foot = live.at(0, 52 + 88 * place as i32);
        let heading = plate.inked(
            &event.title.to_uppercase(),
            case.display(size).tracked(0.06),
            foot.shifted(0, -gap - 11),
            Align::Left,
            case.palette.ink(ink),
        );
        let sentence = event.first_sentence();
        let body = case.body(13.0);
        let lines = [sentence, &place_and_date(event)];
        let text = plate.lines(&lines, body.fitted(sentence, live.w), foot, 18, Align::Left);
        [heading, union(&text)]
    })
}

pub fn proximity(plate: &mut Plate) -> Option<Message> {
    let gap = plate.decide(10.0, [23.0, 34.0]) as i32;
    let [[_, above], [heading, own], _] = listings(plate, gap, [(17.0, 3); 3]);
    plate.subject = above.union(own);
    for (upper, lower) in [(above, heading), (heading, own)] {
        plate.guides.push(Guide::Shade(Rect::new(
            heading.x,
            upper.bottom(),
            heading.w,
            lower.y - upper.bottom(),
        )));
    }
    let (own, other) = (own.y - heading.bottom(), heading.y - above.bottom());
    Some(msg!("drills-found-proximity", own, other))
}

pub fn repetition(plate: &mut Plate) -> Option<Message> {
    let step = plate.decide(0.0, [4.0, 6.0]);
    let sizes = plate
        .case
        .pick(&[[0.0, 1.0, -1.0], [-1.0, 1.0, 0.0], [0.0, -1.0, 1.0]]);
    let headings = listings(plate, 10, sizes.map(|steps| (19.0 + steps * step, 3)))
        .map(|[heading, _]| heading);
    plate
        .guides
        .extend(headings.map(|heading| Guide::Frame(heading.inset(-4))));
    plate.subject = plate.scene.area;
    let count = BTreeSet::from_iter(sizes.map(|steps| (steps * step) as i32)).len();
    Some(msg!("drills-found-repetition", count))
}

pub fn hierarchy(plate: &mut Plate) -> Option<Message> {
    let (case, room) = (plate.case, plate.banner(150));
    let (event, small) = (case.events[0], case.body(15.0));
    let height = plate.decide(3.1, [1.45, 1.0]) * cap_height(small) as f32;
    let setting = case
        .display(100.0 * height / cap_height(case.display(100.0)) as f32)
        .fitted(event.title, room.w);
    let title = plate.line(event.title, setting, room.at(0, 64));
    let sentence = plate.paragraph(event.first_sentence(), small, room.at(0, 100), room.w, 21);
    plate.line(
        &place_and_date(event),
        small,
        room.at(0, 100 + 21 * sentence.len() as i32),
    );
    plate.subject = title.union(sentence[0]);
    for (ink, baseline, setting) in [(title, 64, setting), (sentence[0], 100, small)] {
        plate.guides.push(Guide::Shade(Rect::new(
            ink.x,
            room.y + baseline - cap_height(setting),
            ink.w,
            cap_height(setting),
        )));
    }
    let times = numbers::decimal(cap_height(setting) as f32 / cap_height(small) as f32, 1);
    Some(msg!("drills-found-hierarchy", times))
}

pub fn contrast(plate: &mut Plate) -> Option<Message> {
    let (case, room) = (plate.case, plate.banner(120));
    let (event, ground) = (case.events[0], case.palette.ground);
    let wanted = plate.decide(21.0, [2.9, 1.4]);
    let mut tints = (0..=100).map(|percent| ground.mix(case.palette.text, percent));
    let color = tints
        .find(|tint| tint.contrast(ground) >= wanted)
        .unwrap_or(case.palette.text);
    let title = plate.inked(
        event.title,
        case.display(40.0).fitted(event.title, room.w),
        room.at(0, 60),
        Align::Left,
        color,
    );
    let body = case.body(15.0);
    let lines = event
        .openings()
        .map(|text| wrapped(text, body, room.w))
        .find(|lines| lines.len() <= 4)?;
    let boxes = lines
        .iter()
        .zip(0..)
        .map(|(line, row)| plate.inked(line, body, room.at(0, 98 + 21 * row), Align::Left, color));
    plate.subject = boxes.fold(title, Rect::union);
    plate.guides.push(Guide::Frame(plate.subject.inset(-8)));
    let ratio = numbers::decimal(color.contrast(ground), 1);
    Some(msg!("drills-found-contrast", ratio))
}

pub fn margins(plate: &mut Plate) -> Option<Message> {
    let (case, pixels) = (plate.case, plate.decide(36.0, [11.0, 3.0]) as i32);
    let (event, live, body) = (
        case.events[0],
        plate.scene.area.inset(pixels),
        case.body(14.0),
    );
    let text = event
        .openings()
        .find(|text| body.wrap(text, 296).len() <= 4)?;
    let lines = wrapped(text, body, live.w);
    let first = live.bottom() - 3 - 20 * (lines.len() as i32 - 1);
    plate.picture(Rect {
        h: first - 74 - live.y,
        ..live
    });
    plate.line(
        event.title,
        case.display(32.0),
        Point::new(live.x, first - 32),
    );
    plate.lines(&lines, body, Point::new(live.x, first), 20, Align::Left);
    plate.subject = plate.scene.area;
    let Rect { w, h, .. } = plate.subject;
    let sides = [
        (0, 0, w, pixels),
        (0, live.bottom(), w, pixels),
        (0, pixels, pixels, h - 2 * pixels),
        (live.right(), pixels, pixels, h - 2 * pixels),
    ];
    plate
        .guides
        .extend(sides.map(|(x, y, w, h)| Guide::Shade(Rect::new(x, y, w, h))));
    Some(msg!("drills-found-margins", pixels))
}

pub fn few_typefaces(plate: &mut Plate) -> Option<Message> {
    let (case, room) = (plate.case, plate.banner(104));
    let (event, [display, body]) = (case.events[0], case.faces);
    let strangers = [
        Face::CourierPrime,
        Face::PlayfairDisplay,
        Face::Bitter,
        Face::JetBrainsMono,
    ];
    let faces = plate.either(
        [display, display, body, body, body],
        [
            display,
            strangers[0],
            strangers[1],
            strangers[3],
            strangers[2],
        ],
    );
    let [[first, at], [second, then], ..] = event.list;
    let lines = [
        (event.title.to_owned(), 34.0, 54),
        (event.subtitle.to_owned(), 18.0, 86),
        (format!("{first}, {at}"), 15.0, 132),
        (format!("{second}, {then}"), 15.0, 156),
        (event.running[0].to_owned(), 15.0, 190),
    ];
    for ((text, size, y), face) in lines.into_iter().zip(faces) {
        plate.line(
            &text,
            Setting::new(face, size).fitted(&text, 208),
            room.at(0, y),
        );
        plate
            .guides
            .push(Guide::Name(face, room.at(room.w + 20, y - 6)));
    }
    plate.subject = room
        .inset(-1)
        .intersection(room.part(-4, 4, room.w, room.h - 4));
    Some(msg!(
        "drills-found-typefaces",
        count = BTreeSet::from_iter(faces).len()
    ))
}

/// A title and a subtitle, centred at the bottom.
fn label(plate: &mut Plate) {
    let (case, live) = (plate.case, plate.live());
    let (event, x, ink) = (case.events[0], live.centre().x, case.palette.text);
    plate.inked(
        event.title,
        case.display(28.0),
        Point::new(x, live.bottom() - 28),
        Align::Centre,
        ink,
    );
    plate.inked(
        event.subtitle,
        case.body(15.0),
        Point::new(x, live.bottom() - 2),
        Align::Centre,
        ink,
    );
}

pub fn optical_centre(plate: &mut Plate) -> Option<Message> {
    let (palette, centre) = (
        &plate.case.palette,
        Point::new(plate.live().centre().x, 120),
    );
    let reach: i32 = plate.case.pick(&[48, 56, 64]);
    // The box of this triangle is centred when its corners are a quarter of their reach too far left.
    let pixels = plate.either(0, reach / 4);
    plate.scene.disc(centre, 88, palette.text);
    let corners = [(1.0, 0.0), (-0.5, 0.866), (-0.5, -0.866)];
    plate.scene.fill(
        Figure::polygon(centre.shifted(-pixels, 0), reach as f32, &corners),
        palette.ground,
    );
    label(plate);
    plate.subject = Rect::around(centre, 2 * 88, 2 * 88);
    plate.upright(centre.x, plate.subject);
    plate.guides.extend([
        Guide::Ring(centre.shifted(-pixels, 0), reach),
        Guide::Ring(centre.shifted(-pixels, 0), 4),
    ]);
    Some(plate.either(
        msg!("drills-found-centred"),
        msg!("drills-found-off-centre", pixels),
    ))
}

pub fn overshoot(plate: &mut Plate) -> Option<Message> {
    const SQUARE: i32 = 88;
    let (palette, centre) = (
        &plate.case.palette,
        Point::new(plate.live().centre().x, 124),
    );
    let pixels = 2 * plate.decide(46.0, [44.9, 41.0]) as i32;
    for side in [-1, 1] {
        plate.scene.rect(
            Rect::around(centre.shifted(side * 104, 0), SQUARE, SQUARE),
            palette.text,
        );
    }
    plate.scene.disc(centre, pixels / 2, palette.text);
    label(plate);
    plate.subject = Rect::around(centre, 100, 120);
    for side in [-1, 1] {
        plate.level(centre.y + side * SQUARE / 2, plate.live());
    }
    Some(msg!("drills-found-overshoot", pixels, square = SQUARE))
}

pub fn figures(plate: &mut Plate) -> Option<Message> {
    let (case, live) = (plate.case, plate.live());
    let under = plate.heading(case.menu.title);
    plate.line(TAKINGS, case.body(14.0), under.shifted(0, -10));
    let foot = under.shifted(0, 36);
    // These have figures of one width.
    let setting = Setting::new(case.pick(&[Face::Roboto, Face::Arimo, Face::Tinos]), 19.0);
    let sums = case.pick(&[
        ["8.50", "126.00", "47.25", "1,204.80"],
        ["312.40", "9.60", "2,058.00", "74.90"],
    ]);
    let (widest, mut points) = (setting.width("1,204.80"), Vec::new());
    for (([name, _], sum), row) in case.menu.list.into_iter().zip(sums).zip(0..) {
        let foot = foot.shifted(0, 46 * row);
        plate.scene.rect(
            Rect::new(live.x, foot.y + 16, live.w, 1),
            case.palette.ground.mix(case.palette.text, 30),
        );
        plate.line(name, setting, foot);
        let left = live.right() - plate.either(setting.width(sum), widest).round() as i32;
        plate.scene.fill(
            setting.set(sum).figure.moved(Point::new(left, foot.y)),
            case.palette.text,
        );
        let point = Point::new(
            left + setting.width(&sum[..sum.len() - 3]).round() as i32 + 2,
            foot.y,
        );
        plate
            .guides
            .push(Guide::Line(point.shifted(0, -30), point.shifted(0, 16)));
        points.push(point.x);
    }
    plate.subject = Rect::new(live.right() - 90, foot.y - 24, 94, 4 * 46);
    Some(plate.either(
        msg!("drills-found-figures-in-line"),
        msg!("drills-found-figures", pixels = spread(points.into_iter())),
    ))
}
