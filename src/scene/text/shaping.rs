//! Turns one line of text into glyphs in the order in which they are seen.
//!
//! The line is cut into runs of one direction, and those into pieces that one font can draw.
//! harfrust then chooses and places each piece's glyphs: it kerns, joins Arabic and makes ligatures.

use super::drawn::{self, Run, RunId};
use super::{Face, system};
use harfrust::{
    Buffer, BufferFlags, Direction, Feature, Font, Script, ShapeOptions, ShapePlan, ShaperFont, Tag,
};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::ops::Range;
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_segmentation::UnicodeSegmentation;

/// The width of the box for a character that no font has.
const MISSING_ADVANCE: f32 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Bundled(Face),
    System(system::FontId),
    Drawn(RunId),
    /// No font has the character, so an empty box is drawn.
    Missing,
}

impl Source {
    fn has(self, character: char) -> bool {
        match self {
            Self::Bundled(face) => face.font().has_glyph(character),
            Self::System(font) => system::has(font, character),
            Self::Drawn(_) | Self::Missing => false,
        }
    }

    fn shaper(self) -> Option<Font> {
        match self {
            Self::Bundled(face) => Some(face.shaper().clone()),
            Self::System(font) => Some(system::shaper(font)),
            Self::Drawn(_) | Self::Missing => None,
        }
    }
}

/// A glyph that has ink. Its place is in ems from the left end of the baseline, y downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shaped {
    pub source: Source,
    pub index: u16,
    pub x: f32,
    pub y: f32,
    /// Where in the text its letter begins.
    pub letter: u32,
}

#[derive(Default)]
pub struct ShapedLine {
    pub glyphs: Vec<Shaped>,
    /// These have no ink. A PDF needs them, to keep words apart.
    pub spaces: Vec<Shaped>,
    pub width: f32,
}

/// Joiners, direction marks, variation selectors, tags and the soft hyphen.
pub fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{FEFF}'
        | '\u{180B}'..='\u{180F}'
        | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{206F}'
        | '\u{FE00}'..='\u{FE0F}'
        | '\u{E0000}'..='\u{E0FFF}'
    )
}

pub fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii()
        && text
            .chars()
            .any(|character| matches!(bidi_class(character), BidiClass::R | BidiClass::AL))
}

/// From left to right. The interface is in English, so only a line with no Latin runs from the right.
fn runs(text: &str) -> Vec<(Range<usize>, Direction)> {
    if !has_right_to_left(text) {
        return vec![(0..text.len(), Direction::LeftToRight)];
    }
    let has_left_to_right = text
        .chars()
        .any(|character| bidi_class(character) == BidiClass::L);
    let base = if has_left_to_right {
        Level::ltr()
    } else {
        Level::rtl()
    };
    let (levels, runs) = ParagraphBidiInfo::new(text, Some(base)).visual_runs(0..text.len());
    let direction = |run: &Range<usize>| {
        if levels[run.start].is_rtl() {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        }
    };
    runs.into_iter()
        .map(|run| (run.clone(), direction(&run)))
        .collect()
}

/// The first font that has all of a letter, or else one that has its base.
fn source_for(letter: &str, face: Face, previous: Option<Source>) -> Source {
    let visible = || letter.chars().filter(|&character| !is_invisible(character));
    let Some(base) = visible().next() else {
        return previous.unwrap_or(Source::Bundled(face));
    };
    // Staying in the system font of the letter before keeps a word in one font.
    let same_font = previous.filter(|source| matches!(source, Source::System(_)));
    let near = [Source::Bundled(face), Source::Bundled(Face::Ui)]
        .into_iter()
        .chain(same_font)
        .chain([Source::Bundled(Face::Emoji)]);
    let far = visible().filter_map(system::find).map(Source::System);
    let candidates = near.chain(far);
    let whole = candidates
        .clone()
        .find(|source| visible().all(|character| source.has(character)));
    // A host that draws text draws all of the letter.
    let in_part = || {
        candidates
            .clone()
            .find(|source| source.has(base) && !drawn::is_supplied())
    };
    whole.or_else(in_part).unwrap_or(Source::Missing)
}

/// In the order of the text.
fn pieces(text: &str, run: Range<usize>, face: Face) -> Vec<(Range<usize>, Source)> {
    let mut pieces: Vec<(Range<usize>, Source)> = Vec::new();
    for (offset, letter) in text[run.clone()].grapheme_indices(true) {
        let start = run.start + offset;
        let source = source_for(letter, face, pieces.last().map(|&(_, source)| source));
        match pieces.last_mut() {
            Some((piece, same)) if *same == source => piece.end = start + letter.len(),
            _ => pieces.push((start..start + letter.len(), source)),
        }
    }
    pieces
}

type PlanKey = (Source, Option<Script>, Direction);

thread_local! {
    /// Planning takes longer than shaping a line.
    static PLANS: RefCell<FxHashMap<PlanKey, ShapePlan>> = RefCell::default();
}

impl ShapedLine {
    pub fn of(text: &str, face: Face) -> Self {
        let mut line = Self::default();
        for (run, direction) in runs(text) {
            let mut pieces = pieces(text, run, face);
            if direction == Direction::RightToLeft {
                pieces.reverse();
            }
            for (piece, source) in pieces {
                if line
                    .add_shaped(text, piece.clone(), source, direction)
                    .or_else(|| line.add_drawn(text, piece.clone(), face, direction))
                    .is_none()
                {
                    let letters = text[piece.clone()]
                        .graphemes(true)
                        .filter(|letter| !letter.chars().all(is_invisible));
                    letters.for_each(|_| line.add_box(piece.start as u32));
                }
            }
        }
        line
    }

    fn add_box(&mut self, letter: u32) {
        self.glyphs.push(Shaped {
            source: Source::Missing,
            index: 0,
            x: self.width,
            y: 0.0,
            letter,
        });
        self.width += MISSING_ADVANCE;
    }

    fn add_drawn(
        &mut self,
        text: &str,
        piece: Range<usize>,
        face: Face,
        direction: Direction,
    ) -> Option<()> {
        let (run, width) = drawn::measure(Run {
            text: text[piece.clone()].into(),
            is_bold: face == Face::UiBold,
            is_right_to_left: direction == Direction::RightToLeft,
        })?;
        self.glyphs.push(Shaped {
            source: Source::Drawn(run),
            index: 0,
            x: self.width,
            y: 0.0,
            letter: piece.start as u32,
        });
        self.width += width;
        Some(())
    }

    fn add_shaped(
        &mut self,
        text: &str,
        piece: Range<usize>,
        source: Source,
        direction: Direction,
    ) -> Option<()> {
        let font = source.shaper()?;
        let mut buffer = Buffer::new();
        buffer.set_pre_context(&text[..piece.start]);
        buffer.push_str(&text[piece.clone()]);
        buffer.set_post_context(&text[piece.end..]);
        buffer.set_direction(direction);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.guess_segment_properties();
        let shaper = ShaperFont::new(&font);
        // The headings' face has old-style figures, whose 0 reads as an o.
        let lining = [Feature::new(Tag::new(b"lnum"), 1, ..)];
        let is_heading = source == Source::Bundled(Face::PlayfairDisplay);
        let features: &[Feature] = if is_heading { &lining } else { &[] };
        PLANS.with_borrow_mut(|plans| {
            let script = buffer.script();
            let plan = plans.entry((source, script, direction));
            let plan =
                plan.or_insert_with(|| ShapePlan::new(&font, direction, script, None, features));
            let options = ShapeOptions::new().plan(Some(plan)).features(features);
            harfrust::shape(&shaper, &mut buffer, options).ok()
        })?;

        let in_ems = |units: i32| units as f32 / f32::from(font.units_per_em().max(1));
        let space = shaper.nominal_glyph(' '.into()).map(|glyph| glyph.to_u32());
        for (glyph, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let letter = piece.start as u32 + glyph.cluster;
            if glyph.glyph_id == 0 {
                self.add_box(letter);
                continue;
            }
            let list = if Some(glyph.glyph_id) == space {
                &mut self.spaces
            } else {
                &mut self.glyphs
            };
            list.push(Shaped {
                source,
                index: glyph.glyph_id as u16,
                x: self.width + in_ems(place.x_offset),
                y: -in_ems(place.y_offset),
                letter,
            });
            self.width += in_ems(place.x_advance);
        }
        Some(())
    }
}
