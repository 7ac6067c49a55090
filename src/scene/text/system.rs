//! Glyphs from the system's fonts, for characters that the bundled ones lack. They are outlined
//! one at a time, because fontdue would outline a whole CJK font at a cost of 340 MB.

use super::curves;
use crate::scene::shape::{Segment, Xy};
use rustc_hash::FxHashMap;
use skrifa::instance::LocationRef;
use skrifa::{FontRef, MetadataProvider};
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};

/// A variable font's own default is often its thinnest weight.
pub const REGULAR_WEIGHT: f32 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FontId(u16);

/// Shows a visitor the file of the font with this number, and the number of its face there. The best fonts come
/// first. It returns whether there is such a font.
pub type Supplier = fn(usize, &mut dyn FnMut(&[u8], u32)) -> bool;

static SUPPLIER: OnceLock<Supplier> = OnceLock::new();
/// The characters that each of the host's fonts has, in order. Without this, a search opens every font.
static REPERTOIRES: OnceLock<Vec<Vec<Range<u32>>>> = OnceLock::new();

/// The stage opens no file, so a host that has fonts hands them in.
pub fn supply(supplier: Supplier) {
    SUPPLIER.get_or_init(|| supplier);
}

/// Lists the host's fonts and their characters, which takes longer than a frame.
pub fn prepare() {
    let Some(supplier) = SUPPLIER.get() else {
        return;
    };
    let read = |number| {
        let mut runs = Vec::new();
        supplier(number, &mut |file, face| runs = repertoire(file, face)).then_some(runs)
    };
    REPERTOIRES.get_or_init(|| (0..).map_while(read).collect());
}

fn repertoire(file: &[u8], face: u32) -> Vec<Range<u32>> {
    let mut runs: Vec<Range<u32>> = Vec::new();
    let charmap = FontRef::from_index(file, face).map(|font| font.charmap());
    for (code, _) in charmap.iter().flat_map(|charmap| charmap.mappings()) {
        match runs.last_mut() {
            Some(run) if run.end == code => run.end += 1,
            _ => runs.push(code..code + 1),
        }
    }
    runs
}

fn is_known_to_lack(number: usize, character: char) -> bool {
    let runs = REPERTOIRES.get().and_then(|all| all.get(number));
    runs.is_some_and(|runs| !runs.iter().any(|run| run.contains(&character.into())))
}

struct Opened {
    file: Arc<Vec<u8>>,
    face: u32,
    shaper: harfrust::Font,
}

impl Opened {
    fn new(file: &[u8], face: u32) -> Option<Self> {
        let file = Arc::new(file.to_vec());
        let shared: Arc<dyn AsRef<[u8]> + Send + Sync> = file.clone();
        let shaper = harfrust::Font::new(shared, face)?;
        let shaper = shaper
            .instance_builder()
            .variations([("wght", REGULAR_WEIGHT)])
            .build();
        Some(Self { file, face, shaper })
    }
}

#[derive(Default)]
struct Library {
    opened: Vec<Opened>,
    found: FxHashMap<char, Option<FontId>>,
}

fn library() -> MutexGuard<'static, Library> {
    static LIBRARY: LazyLock<Mutex<Library>> = LazyLock::new(Mutex::default);
    LIBRARY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A colour font lists its emoji but has no outlines for them.
fn can_draw(file: &[u8], face: u32, character: char) -> bool {
    FontRef::from_index(file, face).is_ok_and(|font| {
        let glyph = font.charmap().map(character);
        glyph.is_some_and(|glyph| !curves::of(&font, glyph, LocationRef::default()).is_empty())
    })
}

impl Library {
    fn add(&mut self, font: Opened) -> FontId {
        self.opened.push(font);
        FontId(self.opened.len() as u16 - 1)
    }

    fn search(&mut self, character: char) -> Option<FontId> {
        if let Some(place) = self
            .opened
            .iter()
            .position(|font| can_draw(&font.file, font.face, character))
        {
            return Some(FontId(place as u16));
        }
        let (supplier, mut found) = (SUPPLIER.get()?, None);
        let mut numbers = (0..).filter(|&number| !is_known_to_lack(number, character));
        while found.is_none() {
            let mut visit = |file: &[u8], face| {
                found = can_draw(file, face, character)
                    .then(|| Opened::new(file, face))
                    .flatten();
            };
            supplier(numbers.next()?, &mut visit).then_some(())?;
        }
        Some(self.add(found?))
    }
}

/// Makes a font the one for these characters, whatever the system has.
#[cfg(test)]
pub fn adopt(file: &[u8], characters: &str) {
    let mut library = library();
    let font = library.add(Opened::new(file, 0).unwrap());
    library
        .found
        .extend(characters.chars().map(|character| (character, Some(font))));
}

pub fn find(character: char) -> Option<FontId> {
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

pub fn has(font: FontId, character: char) -> bool {
    let library = library();
    let opened = &library.opened[usize::from(font.0)];
    library.found.get(&character) == Some(&Some(font))
        || can_draw(&opened.file, opened.face, character)
}

/// The font's file, and the number of its face there.
pub fn file(font: FontId) -> (Arc<Vec<u8>>, u32) {
    let opened = &library().opened[usize::from(font.0)];
    (Arc::clone(&opened.file), opened.face)
}

pub fn shaper(font: FontId) -> harfrust::Font {
    library().opened[usize::from(font.0)].shaper.clone()
}

/// A glyph's outline in pixels from its origin, with y downwards.
pub fn outline(font: FontId, index: u16, em: f32) -> Vec<Segment<Xy>> {
    let opened = &library().opened[usize::from(font.0)];
    let Ok(font) = FontRef::from_index(&opened.file, opened.face) else {
        return Vec::new();
    };
    let regular = font.axes().location([("wght", REGULAR_WEIGHT)]);
    let scale = em / f32::from(opened.shaper.units_per_em().max(1));
    let segments = curves::of(&font, index.into(), (&regular).into());
    let in_pixels = |segment: Segment<Xy>| segment.map(|(x, y)| (x * scale, -y * scale));
    segments.into_iter().map(in_pixels).collect()
}
