//! Places the glyphs of one line. Layouts are remembered, since most frames repeat the text of the last.

use super::{Face, system};
use crate::stage::Rect;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::cell::RefCell;
use std::hash::BuildHasher;
use std::rc::Rc;
use unicode_normalization::UnicodeNormalization;

/// Small glyphs are placed to a third of a pixel, which keeps their spacing even.
pub const PHASES: i32 = 3;
const LARGEST_PHASED_SIZE: u16 = 48;
const MOST_REMEMBERED: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Bundled(Face),
    System(system::FontId),
    /// No font has the character, so an empty box is drawn.
    Missing,
}

/// Everything that decides a glyph's coverage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub source: Source,
    pub index: u16,
    pub size: u16,
    pub phase: u8,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Line {
    pub text: Box<str>,
    pub face: Face,
    pub size: u16,
    /// A hash of the three fields above.
    pub digest: u64,
    /// Each glyph with its distance from the line's beginning.
    pub glyphs: Vec<(i32, Glyph)>,
    /// Relative to the left end of the baseline.
    pub bounds: Rect,
    pub cap_height: i32,
}

thread_local! {
    static REMEMBERED: RefCell<FxHashMap<u64, Rc<Line>>> = RefCell::default();
}

pub fn layout(text: &str, face: Face, size: u16) -> Rc<Line> {
    let digest = FxBuildHasher.hash_one((text, face, size));
    REMEMBERED.with_borrow_mut(|lines| match lines.get(&digest) {
        Some(line) if (&*line.text, line.face, line.size) == (text, face, size) => Rc::clone(line),
        _ => {
            if lines.len() >= MOST_REMEMBERED {
                lines.clear();
            }
            let line = Rc::new(place(text, face, size, digest));
            lines.insert(digest, Rc::clone(&line));
            line
        }
    })
}

pub fn forget_layouts() {
    REMEMBERED.with_borrow_mut(FxHashMap::clear);
}

fn place(text: &str, face: Face, size: u16, digest: u64) -> Line {
    let em = f32::from(size);
    let phases = if size <= LARGEST_PHASED_SIZE {
        PHASES
    } else {
        1
    };
    let mut glyphs = Vec::with_capacity(text.len());
    let (mut pen, mut previous) = (0.0, None);
    // fontdue places no combining marks, so accents are composed first.
    for character in text.nfc().filter(|&character| !is_invisible(character)) {
        let character = if character.is_whitespace() {
            ' '
        } else {
            character
        };
        let (source, index, advance) = find(character, face, em);
        if let (Source::Bundled(owner), Some((before, left))) = (source, previous)
            && before == source
        {
            pen += owner
                .font()
                .horizontal_kern_indexed(left, index, em)
                .unwrap_or(0.0);
        }
        if character != ' ' {
            let steps = (pen * phases as f32).round() as i32;
            glyphs.push((
                steps.div_euclid(phases),
                Glyph {
                    source,
                    index,
                    size,
                    phase: steps.rem_euclid(phases) as u8,
                },
            ));
        }
        pen += advance;
        previous = Some((source, index));
    }
    let cap_height = (face.cap_share() * em).round() as i32;
    let ascent = cap_height + i32::from(size) / 12;
    let bounds = Rect::new(
        0,
        -ascent,
        pen.ceil() as i32,
        ascent + (i32::from(size) + 3) / 4,
    );
    Line {
        text: text.into(),
        face,
        size,
        digest,
        glyphs,
        bounds,
        cap_height,
    }
}

/// Joiners, direction marks, variation selectors and the soft hyphen.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
        || matches!(character, '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}

/// The first of the wanted face, the interface face and the system's fonts that has a character.
fn find(character: char, face: Face, em: f32) -> (Source, u16, f32) {
    for face in [face, Face::Ui] {
        let index = face.font().lookup_glyph_index(character);
        if index != 0 {
            return (
                Source::Bundled(face),
                index,
                face.font().metrics_indexed(index, em).advance_width,
            );
        }
    }
    match system::find(character) {
        Some((font, index)) => (
            Source::System(font),
            index,
            system::advance(font, index, em),
        ),
        None => (Source::Missing, 0, em * 0.75),
    }
}
