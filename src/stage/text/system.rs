//! Glyphs from the system's fonts, for characters that the bundled ones lack. These go through ab_glyph one
//! at a time, because fontdue would outline a whole CJK font at a cost of 340 MB.

use crate::stage::Rect;
use ab_glyph::{Font, FontRef, FontVec, GlyphId, PxScale};
use rustc_hash::FxHashMap;
use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FontId(u16);

/// Shows a visitor each font file and the number of a face in it, best first, until it says yes.
pub type Supplier = fn(&mut dyn FnMut(&[u8], u32) -> bool);

static SUPPLIER: OnceLock<Supplier> = OnceLock::new();

/// The stage opens no file, so a host that has fonts hands them in.
pub fn supply(supplier: Supplier) {
    SUPPLIER.get_or_init(|| supplier);
}

#[derive(Default)]
struct Library {
    opened: Vec<FontVec>,
    found: FxHashMap<char, Option<(FontId, u16)>>,
}

fn library() -> MutexGuard<'static, Library> {
    static LIBRARY: LazyLock<Mutex<Library>> = LazyLock::new(Mutex::default);
    LIBRARY.lock().unwrap_or_else(PoisonError::into_inner)
}

fn outlined_glyph(font: &impl Font, character: char) -> Option<u16> {
    let glyph = font.glyph_id(character);
    (glyph.0 != 0 && font.outline(glyph).is_some()).then_some(glyph.0)
}

impl Library {
    fn search(&mut self, character: char) -> Option<(FontId, u16)> {
        for (place, font) in self.opened.iter().enumerate() {
            if let Some(index) = outlined_glyph(font, character) {
                return Some((FontId(place as u16), index));
            }
        }
        let open = |data: &[u8], face: u32| {
            let font = FontRef::try_from_slice_and_index(data, face).ok()?;
            let index = outlined_glyph(&font, character)?;
            Some((
                FontVec::try_from_vec_and_index(data.to_vec(), face).ok()?,
                index,
            ))
        };
        let mut found = None;
        SUPPLIER.get()?(&mut |data, face| {
            found = open(data, face);
            found.is_some()
        });
        let (font, index) = found?;
        self.opened.push(font);
        Some((FontId(self.opened.len() as u16 - 1), index))
    }
}

pub fn find(character: char) -> Option<(FontId, u16)> {
    if character.is_control() {
        return None;
    }
    let mut library = library();
    if let Some(&known) = library.found.get(&character) {
        return known;
    }
    let found = library.search(character);
    library.found.insert(character, found);
    found
}

fn pixels_per_unit(font: &FontVec, em: f32) -> f32 {
    em / font.units_per_em().unwrap_or(1000.0)
}

pub fn advance(font: FontId, index: u16, em: f32) -> f32 {
    let font = &library().opened[usize::from(font.0)];
    font.h_advance_unscaled(GlyphId(index)) * pixels_per_unit(font, em)
}

/// A glyph's box relative to its origin, and its coverage row by row.
pub fn rasterize(font: FontId, index: u16, em: f32) -> Option<(Rect, Vec<u8>)> {
    let font = &library().opened[usize::from(font.0)];
    let scale = PxScale::from(font.height_unscaled() * pixels_per_unit(font, em));
    let glyph = font.outline_glyph(GlyphId(index).with_scale(scale))?;
    let bounds = glyph.px_bounds();
    let area = Rect::new(
        bounds.min.x as i32,
        bounds.min.y as i32,
        bounds.width() as i32,
        bounds.height() as i32,
    );
    let mut coverage = vec![0; (area.w * area.h) as usize];
    glyph.draw(|x, y, share| {
        coverage[(y * area.w as u32 + x) as usize] = (share * 255.0).round() as u8
    });
    Some((area, coverage))
}
