//! The designs that differ in their letters and punctuation. Each returns what can be measured in it.

use super::plate::{Guide, Plate, letter_boxes, union, wrapped};
use crate::games::drills::texts::{OPENING_HOURS, SIGNS, SLANTED_WORDS};
use crate::scene::shape::Style;
use crate::scene::text::{Feature, Setting};
use crate::scene::{Align, Face, Point, Rect, hit};
use crate::words::{Message, msg, numbers};

/// The bundled faces that have all of their punctuation.
const WHOLE_FACES: [Face; 3] = [Face::LibreBaskerville, Face::PlayfairDisplay, Face::Bitter];

/// A picture, and a small line at the bottom. Returns where a large line can stand between them.
fn sign(plate: &mut Plate) -> Point {
    let (case, room) = (plate.case, plate.banner(144));
    plate.line(
        &case.events[0].running.join(", "),
        case.body(14.0),
        room.at(0, room.h - 28),
    );
    room.at(0, 88)
}

/// Shades the gaps between the letters of a word, and says how wide they are.
fn gaps(plate: &mut Plate, word: &str, setting: Setting, foot: Point) -> Message {
    let letters = letter_boxes(word, setting, foot);
    plate.subject = union(&letters);
    let gap = |pair: &[Rect]| Rect {
        x: pair[0].right(),
        w: (pair[1].x - pair[0].right()).max(0),
        ..plate.subject
    };
    let gaps = Vec::from_iter(letters.windows(2).map(gap));
    let pixels = numbers::decimal(
        gaps.iter().map(|gap| gap.w).sum::<i32>() as f32 / gaps.len() as f32,
        1,
    );
    plate.guides.extend(gaps.into_iter().map(Guide::Shade));
    msg!("drills-found-letter-gaps", word, pixels)
}

pub fn spaced_capitals(plate: &mut Plate) -> Option<Message> {
    let (case, foot) = (plate.case, sign(plate));
    let title = case.events[0].title.to_uppercase();
    let setting = case
        .display(36.0)
        .tracked(0.08)
        .fitted(&title, plate.live().w)
        .tracked(plate.decide(0.08, [-0.03, -0.08]));
    plate.line(&title, setting, foot);
    Some(gaps(plate, title.split(' ').next()?, setting, foot))
}

pub fn spaced_small_letters(plate: &mut Plate) -> Option<Message> {
    let (case, width) = (plate.case, plate.live().w);
    let foot = plate.heading(case.story.title).shifted(0, 8);
    let text = case.prose(case.body(22.0).tracked(0.26), width, 7);
    let setting = case.body(22.0).tracked(plate.decide(0.0, [0.11, 0.26]));
    let lines = wrapped(text, setting, width);
    plate.lines(&lines, setting, foot, 30, Align::Left);
    // Some faces join an f to the letter after it.
    let is_plain = |word: &&str| {
        word.len() >= 4
            && word
                .bytes()
                .all(|letter| letter.is_ascii_alphabetic() && letter != b'f')
    };
    let (word, row) = lines
        .iter()
        .zip(0..)
        .find_map(|(line, row)| Some((line.split(' ').next().filter(is_plain)?, row)))?;
    Some(gaps(plate, word, setting, foot.shifted(0, 30 * row)))
}

pub fn kerning(plate: &mut Plate) -> Option<Message> {
    let (case, foot) = (plate.case, sign(plate));
    let (word, face) = (
        case.pick(&SLANTED_WORDS),
        case.pick(&[
            Face::LibreBaskerville,
            Face::Tinos,
            Face::Jost,
            Face::PlayfairDisplay,
            Face::Inter,
        ]),
    );
    let unkerned = Setting::new(face, 68.0)
        .with(Feature::NoKerning)
        .fitted(word, plate.live().w);
    let kerned = unkerned.with(Feature::Plain);
    let setting = plate.either(kerned, unkerned);
    plate.subject = plate.line(word, setting, foot);
    plate.guides.extend(
        letter_boxes(word, setting, foot)
            .into_iter()
            .map(Guide::Frame),
    );
    let pixels = plate.subject.w;
    (unkerned.width(word) - kerned.width(word) >= 12.0).then(|| {
        plate.either(
            msg!("drills-found-kerned", pixels),
            msg!("drills-found-unkerned", pixels),
        )
    })
}

pub fn stretching(plate: &mut Plate) -> Option<Message> {
    let (case, foot) = (plate.case, sign(plate));
    let title = case.events[0].title;
    let (range, room) = case.pick(&[([1.35, 1.8], 172), ([0.72, 0.48], plate.live().w)]);
    let proper = Setting::new(case.pick(&[Face::Jost, Face::Poppins, Face::Outfit]), 56.0)
        .fitted(title, room);
    let setting = Setting {
        stretch: plate.decide(1.0, range),
        ..proper
    };
    plate.subject = plate.line(title, setting, foot);
    let round = title.replace(' ', "").find(['o', 'e', 'a', 'G'])?;
    let letter = letter_boxes(title, setting, foot).get(round).copied()?;
    plate.guides.extend([
        Guide::Frame(plate.subject.inset(-6)),
        Guide::Ring(letter.centre(), letter.h / 2 + 2),
    ]);
    let percent = (100.0 * setting.stretch).round() as i32;
    Some(msg!("drills-found-stretch", percent))
}

pub fn small_capitals(plate: &mut Plate) -> Option<Message> {
    let (case, foot) = (plate.case, sign(plate));
    let text = case.pick(&SIGNS);
    let full = Setting::new(Face::Bitter, 60.0)
        .with(Feature::SmallCapitals)
        .tracked(0.02)
        .fitted(text, plate.live().w - 8);
    let shrunk = Setting {
        size: full.size * full.set("h").ink.h as f32 / full.set("H").ink.h as f32,
        ..full
    };
    let small = |letters: &str| {
        if plate.is_worse {
            shrunk.set(&letters.to_uppercase())
        } else {
            full.set(letters)
        }
    };
    let pieces = Vec::from_iter(
        text.split_inclusive(' ')
            .flat_map(|word| [full.set(&word[..1]), small(&word[1..])]),
    );
    let stem = |line: &crate::scene::text::SetLine| {
        let strokes = hit::strokes(
            line.figure.shape.outline(Style::Fill).segments,
            -0.16 * full.size,
        );
        strokes.first().map(|&(left, right)| (left, right - left))
    };
    let (stems, mut x) = ([stem(&pieces[0])?, stem(&pieces[1])?], 0.0_f32);
    for (place, piece) in pieces.iter().enumerate() {
        let origin = foot.shifted(x.round() as i32 - pieces[0].ink.x, 0);
        plate
            .scene
            .fill(piece.figure.moved(origin), case.palette.text);
        if let Some(&(left, width)) = stems.get(place) {
            plate.guides.push(Guide::Ring(
                origin.shifted((left + width / 2.0) as i32, -full.size as i32 / 5),
                10,
            ));
        }
        x += piece.advance;
    }
    plate.subject = Rect::new(
        foot.x - 2,
        foot.y - (0.16 * full.size).ceil() as i32,
        pieces[0].advance as i32 + full.size as i32 / 3,
        1,
    );
    let percent = (100.0 * stems[1].1 / stems[0].1).round() as i32;
    Some(msg!("drills-found-small-capitals", percent))
}

/// A quotation in large type. Returns the ink of its two marks and of its first letter.
fn quotation(plate: &mut Plate, [open, close]: [&str; 2], hangs: bool) -> Option<[Rect; 3]> {
    let (case, live) = (plate.case, plate.live().inset(12));
    let setting = Setting::new(case.pick(&WHOLE_FACES), 30.0);
    let lines = wrapped(case.events[0].first_sentence(), setting, live.w - 20);
    let (room, rows) = (setting.width(open).ceil() as i32 + 1, lines.len() as i32);
    let top = live.at(0, 116 - 20 * rows);
    let indent = if hangs { 0 } else { room };
    let opening = plate.line(open, setting, top.shifted(indent - room, 0));
    let first = plate.line(lines[0], setting, top.shifted(indent, 0));
    let last = *plate
        .lines(&lines[1..], setting, top.shifted(0, 40), 40, Align::Left)
        .last()?;
    let closing = plate.line(
        close,
        setting,
        Point::new(last.right() + 2, top.y + 40 * (rows - 1)),
    );
    plate.scene.rect(
        Rect::new(live.x, top.y + 40 * rows - 8, 36, 4),
        case.palette.ink(0),
    );
    plate.line(
        case.events[0].title,
        case.body(15.0),
        top.shifted(0, 40 * rows + 22),
    );
    Some([opening, closing, first])
}

pub fn hanging_marks(plate: &mut Plate) -> Option<Message> {
    let [_, _, first] = quotation(plate, ["“", "”"], !plate.is_worse)?;
    let (edge, pixels) = (plate.subject.x, first.x - plate.subject.x);
    // Under the mark, which hangs high.
    plate.subject = plate
        .subject
        .union(Rect::new(edge, plate.subject.y - 24, first.w, 1));
    plate.upright(edge - 1, plate.subject.union(first));
    plate.guides.push(Guide::Shade(Rect {
        x: edge,
        w: pixels,
        ..first
    }));
    Some(plate.either(
        msg!("drills-found-hanging"),
        msg!("drills-found-not-hanging", pixels),
    ))
}

pub fn quotation_marks(plate: &mut Plate) -> Option<Message> {
    let [opening, closing, _] = quotation(plate, plate.either(["“", "”"], ["\"", "\""]), true)?;
    plate
        .guides
        .extend([opening, closing].map(|mark| Guide::Frame(mark.inset(-4))));
    Some(plate.either(
        msg!("drills-found-curly-marks"),
        msg!("drills-found-straight-marks"),
    ))
}

pub fn dashes(plate: &mut Plate) -> Option<Message> {
    let (case, live) = (plate.case, plate.live());
    let foot = plate.heading(case.menu.title).shifted(0, 40);
    let (setting, dash) = (
        Setting::new(case.pick(&WHOLE_FACES), 26.0),
        plate.either("–", "-"),
    );
    for ([first, last, opens, closes], row) in OPENING_HOURS.into_iter().zip(0..) {
        let foot = foot.shifted(0, 58 * row);
        plate.scene.rect(
            Rect::new(live.x, foot.y + 19, live.w, 1),
            case.palette.ground.mix(case.palette.text, 30),
        );
        for (from, to, x) in [(opens, closes, 226), (first, last, 0)] {
            let origin = foot.shifted(x, 0);
            plate.scene.fill(
                setting
                    .set(&format!("{from}{dash}{to}"))
                    .figure
                    .moved(origin),
                case.palette.text,
            );
            let before = setting.width(&format!("{from}{dash}")) - setting.width(dash);
            plate.subject = setting.set(dash).ink + origin.shifted(before.round() as i32, 0);
            plate.guides.push(Guide::Shade(Rect::around(
                plate.subject.centre(),
                plate.subject.w,
                28,
            )));
        }
    }
    let pixels = plate.subject.w;
    Some(plate.either(
        msg!("drills-found-en-dash", pixels),
        msg!("drills-found-hyphen", pixels),
    ))
}
