//! Text that the host draws goes into a PDF as a picture. The real text lies over it unseen, as in a
//! scanned page, so that it can be searched and copied.

use super::ink;
use crate::scene::text::drawn::RunId;
use crate::scene::{Color, Face, Rect};
use krilla::geom::{Point, Size, Transform};
use krilla::image::Image;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustc_hash::FxHashMap;

/// Pixels to the em, which prints a name of 30 points at over 300 dots an inch.
const FINENESS: f32 = 128.0;
/// A PDF gives each glyph of a font one meaning, so the unseen text needs a font that no print uses.
const UNSEEN: Face = Face::Bitter;
/// In ems. Accents and other narrow glyphs would make a reader of the PDF see gaps.
const NARROWEST_STAND_IN: f32 = 0.4;

/// The glyphs that carry the unseen text, each with its width in ems.
struct StandIns {
    font: Option<Font>,
    glyphs: Vec<(u16, f32)>,
    given: FxHashMap<char, usize>,
}

impl StandIns {
    fn new() -> Self {
        let measured = |index| {
            (
                index,
                UNSEEN.font().metrics_indexed(index, 1.0).advance_width,
            )
        };
        let all = (1..UNSEEN.font().glyph_count()).map(measured);
        Self {
            font: Font::new(UNSEEN.file().into(), 0),
            glyphs: all
                .filter(|&(_, width)| width >= NARROWEST_STAND_IN)
                .collect(),
            given: FxHashMap::default(),
        }
    }

    /// When they run out they are used again, and krilla notes the real text beside each such use.
    fn glyph_for(&mut self, character: char) -> (u16, f32) {
        let next = self.given.len() % self.glyphs.len();
        self.glyphs[*self.given.entry(character).or_insert(next)]
    }
}

/// With its box, in pixels from the left end of the baseline.
type Picture = (Rect, Image);

#[derive(Default)]
pub struct DrawnRuns {
    pictures: FxHashMap<(RunId, [u8; 4]), Option<Picture>>,
    stand_ins: Option<StandIns>,
}

fn picture(id: RunId, Color([red, green, blue, alpha]): Color) -> Option<Picture> {
    let (area, shares) = id.draw(FINENESS);
    let pixel = |share: u8| {
        [
            red,
            green,
            blue,
            (u16::from(share) * u16::from(alpha) / 255) as u8,
        ]
    };
    let pixels = shares.into_iter().flat_map(pixel).collect();
    (!area.is_empty()).then(|| {
        (
            area,
            Image::from_rgba8(pixels, area.w as u32, area.h as u32),
        )
    })
}

impl DrawnRuns {
    pub fn show(&mut self, surface: &mut Surface, id: RunId, start: Point, em: f32, color: Color) {
        let Some((area, image)) = self
            .pictures
            .entry((id, color.0))
            .or_insert_with(|| picture(id, color))
        else {
            return;
        };
        let [x, y, width, height] =
            [area.x, area.y, area.w, area.h].map(|length| length as f32 * em / FINENESS);
        if let Some(size) = Size::from_wh(width, height) {
            surface.push_transform(&Transform::from_translate(start.x + x, start.y + y));
            surface.draw_image(image.clone(), size);
            surface.pop();
        }
    }

    /// The text is stretched to `width`, which is in ems, so that a selection covers the picture.
    pub fn write_unseen(
        &mut self,
        surface: &mut Surface,
        id: RunId,
        start: Point,
        em: f32,
        width: f32,
    ) {
        let stand_ins = self.stand_ins.get_or_insert_with(StandIns::new);
        let run = id.run();
        let glyph = |(at, character): (usize, char)| {
            let (index, x_advance) = stand_ins.glyph_for(character);
            KrillaGlyph::new(
                GlyphId::new(index.into()),
                x_advance,
                0.0,
                0.0,
                0.0,
                at..at + character.len_utf8(),
                None,
            )
        };
        let mut glyphs: Vec<KrillaGlyph> = run.text.char_indices().map(glyph).collect();
        // A PDF holds glyphs in the order in which they are seen.
        if run.is_right_to_left {
            glyphs.reverse();
        }
        let Some(font) = stand_ins.font.clone().filter(|_| width > 0.0) else {
            return;
        };
        let stretch = width / glyphs.iter().map(|glyph| glyph.x_advance).sum::<f32>();
        surface.push_transform(&Transform::from_row(
            stretch, 0.0, 0.0, 1.0, start.x, start.y,
        ));
        ink(surface, Color([0; 4]), None);
        surface.draw_glyphs(
            Point::from_xy(0.0, 0.0),
            &glyphs,
            font,
            &run.text,
            em,
            false,
        );
        surface.pop();
    }
}
