//! The designs that differ in how their paragraphs are set. Each returns what can be measured in it.

use super::plate::{Guide, Plate, letter_boxes, spread, wrapped};
use crate::scene::text::Setting;
use crate::scene::{Align, Face, Point, Rect};
use crate::words::{Message, msg};

const SIZE: f32 = 14.0;
const LEADING: i32 = 20;
const MOST_LINES: usize = 10;
/// The most characters of the story that the page about line length holds.
pub const LONG_PASSAGE: usize = 440;

pub fn line_length(plate: &mut Plate) -> Option<Message> {
    let case = plate.case;
    let setting = Setting::new(Face::EbGaramond, 13.5);
    let text = case
        .story
        .openings()
        .find(|text| text.len() <= LONG_PASSAGE)?;
    let wanted = plate.decide(64.0, [100.0, 116.0]);
    let width =
        ((wanted * setting.width(text) / text.len() as f32) as i32).min(plate.scene.area.w - 40);
    let lines = wrapped(text, setting, width);
    let boxes = plate.lines(&lines, setting, Point::new(20, 30), 18, Align::Left);
    plate.guides.push(Guide::Shade(
        Rect {
            w: plate.subject.w,
            ..boxes[0]
        }
        .inset(-2),
    ));
    let full = &lines[..lines.len() - 1];
    let count = full.iter().map(|line| line.len()).sum::<usize>() / full.len().max(1);
    // The books differ about lines of 75 to 90 characters.
    (!(76..=90).contains(&count)).then(|| msg!("drills-found-line-length", count))
}

pub fn leading(plate: &mut Plate) -> Option<Message> {
    let (case, width) = (plate.case, plate.live().w);
    let (foot, pixels) = (
        plate.heading(case.story.title),
        plate.decide(20.0, [15.9, 12.0]) as i32,
    );
    let body = case.body(SIZE);
    let lines = plate.paragraph(
        case.prose(body, width, MOST_LINES),
        body,
        foot,
        width,
        pixels,
    );
    for row in 0..lines.len() as i32 {
        plate.level(foot.y + row * pixels, plate.subject);
    }
    Some(msg!("drills-found-leading", pixels))
}

pub fn lone_word(plate: &mut Plate) -> Option<Message> {
    let (case, widest) = (plate.case, plate.live().w);
    let body = case.body(15.0);
    let text = case.prose(body, widest - 36, MOST_LINES - 1);
    let last_words = |width: i32| {
        body.wrap(text, width)
            .last()
            .map_or(0, |line| line.split(' ').count())
    };
    let widths = || (widest - 36..=widest).rev().step_by(6);
    let worse = widths().find(|&width| last_words(width) == 1)?;
    let better = widths()
        .filter(|&width| last_words(width) >= 4)
        .min_by_key(|width| (width - worse).abs())?;
    let (foot, width) = (plate.heading(case.story.title), plate.either(better, worse));
    plate.subject = *plate
        .lines(&body.wrap(text, width), body, foot, 21, Align::Left)
        .last()?;
    plate.guides.push(Guide::Frame(plate.subject.inset(-3)));
    Some(msg!("drills-found-lone-word", count = last_words(width)))
}

pub fn long_capitals(plate: &mut Plate) -> Option<Message> {
    let (case, width) = (plate.case, plate.live().w);
    let (foot, body) = (plate.heading(case.story.title), case.body(SIZE));
    let text = case
        .story
        .openings()
        .find(|text| body.wrap(&text.to_uppercase(), width).len() <= MOST_LINES)?;
    let text = plate.either(text.to_owned(), text.to_uppercase());
    let lines = wrapped(&text, body, width);
    plate.lines(&lines, body, foot, LEADING, Align::Left);
    for (line, row) in lines.iter().zip(0..2) {
        plate.guides.extend(
            letter_boxes(line, body, foot.shifted(0, row * LEADING))
                .into_iter()
                .map(Guide::Shade),
        );
    }
    let count = lines.len();
    Some(plate.either(
        msg!("drills-found-small-letters", count),
        msg!("drills-found-capitals", count),
    ))
}

pub fn narrow_columns(plate: &mut Plate) -> Option<Message> {
    const COLUMN: i32 = 142;
    let (case, live) = (plate.case, plate.live());
    let (foot, body) = (plate.heading(case.story.title), case.body(SIZE));
    let lines = body.wrap(case.prose(body, COLUMN, 2 * MOST_LINES), COLUMN);
    let (mut widest, rows) = (Rect::default(), lines.len().div_ceil(2));
    for (place, line) in lines.iter().enumerate() {
        let foot = foot.shifted(
            (place / rows) as i32 * (live.w - COLUMN),
            (place % rows) as i32 * LEADING,
        );
        let words = Vec::from_iter(line.split(' ').map(|word| body.word(word, 0.0).0));
        let spare = COLUMN as f32 - words.iter().map(|word| word.advance).sum::<f32>();
        let is_stretched = plate.is_worse && place + 1 < lines.len() && words.len() > 1;
        let space = if is_stretched {
            spare / (words.len() - 1) as f32
        } else {
            body.width(" ")
        };
        let (mut x, mut end) = (0.0_f32, None);
        for word in words {
            let origin = foot.shifted(x.round() as i32, 0);
            plate
                .scene
                .fill(word.figure.moved(origin), case.palette.text);
            let ink = word.ink + origin;
            if let Some(left) = end.replace(ink.right()) {
                let gap = Rect::new(left, foot.y - 12, ink.x - left, 15);
                plate.guides.push(Guide::Shade(gap));
                widest = if gap.w > widest.w { gap } else { widest };
            }
            x += word.advance + space;
        }
    }
    plate.subject = widest.part(-6, 0, widest.w + 12, widest.h);
    (!plate.is_worse || widest.w >= 16).then(|| msg!("drills-found-word-gaps", pixels = widest.w))
}

/// Marks where each line begins, and returns how far apart those places are.
fn mark_starts(plate: &mut Plate, lines: &[Rect]) -> i32 {
    let mark =
        |line: &Rect| Guide::Line(line.at(-2, line.h / 2 - 10), line.at(-2, line.h / 2 + 10));
    plate.guides.extend(lines.iter().map(mark));
    spread(lines.iter().map(|line| line.x))
}

pub fn centred_text(plate: &mut Plate) -> Option<Message> {
    let (case, width) = (plate.case, plate.live().w);
    let (foot, body) = (plate.heading(case.story.title), case.body(SIZE));
    let align = plate.either(Align::Left, Align::Centre);
    let lines = wrapped(case.prose(body, width, MOST_LINES), body, width);
    let lines = plate.lines(
        &lines,
        body,
        foot.shifted(align.offset(width), 0),
        LEADING,
        align,
    );
    let pixels = mark_starts(plate, &lines);
    Some(plate.either(
        msg!("drills-found-one-start"),
        msg!("drills-found-starts", pixels),
    ))
}

pub fn indents(plate: &mut Plate) -> Option<Message> {
    const INDENT: i32 = 20;
    let (case, width) = (plate.case, plate.live().w);
    let (mut foot, body) = (plate.heading(case.story.title), case.body(SIZE));
    let sentences = Vec::from_iter(
        case.prose(body, width, MOST_LINES - 2)
            .split_inclusive(". "),
    );
    let (pixels, mut boxes) = (plate.either(INDENT, 0), Vec::new());
    for (place, sentences) in sentences.chunks(sentences.len().div_ceil(3)).enumerate() {
        let (text, indent) = (sentences.concat(), if place == 0 { 0 } else { pixels });
        let text = text.trim_end();
        let first = body.wrap(text, width - indent)[0];
        boxes.push(plate.line(first, body, foot.shifted(indent, 0)));
        plate.guides.extend(
            (place > 0)
                .then(|| Guide::Frame(Rect::new(foot.x - 4, foot.y - 15, INDENT + 22, LEADING))),
        );
        foot.y += LEADING;
        if let Some(rest) = text.get(first.len() + 1..) {
            let lines = plate.paragraph(rest, body, foot, width, LEADING);
            foot.y += LEADING * lines.len() as i32;
            boxes.extend(lines);
        }
    }
    plate.subject = super::plate::union(&boxes);
    (boxes.len() <= MOST_LINES).then(|| {
        plate.either(
            msg!("drills-found-indent", pixels),
            msg!("drills-found-no-indent"),
        )
    })
}
