//! Text that the host draws. A page cannot read the device's fonts, but its canvas can draw with them,
//! so each run of letters that no bundled font has is treated as one wide glyph.

use crate::scene::Rect;
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Run {
    pub text: Box<str>,
    pub is_bold: bool,
    pub is_right_to_left: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RunId(u32);

pub trait Typesetter {
    /// Whether the device has a font for the character.
    fn has(&self, character: char) -> bool;

    /// In ems.
    fn width(&self, run: &Run) -> f32;

    /// The run's box relative to the left end of its baseline, and its coverage row by row.
    fn draw(&self, run: &Run, em: f32) -> (Rect, Vec<u8>);
}

#[derive(Default)]
struct Known {
    runs: Vec<Rc<Run>>,
    measured: FxHashMap<Rc<Run>, (RunId, f32)>,
}

thread_local! {
    static TYPESETTER: Cell<Option<&'static dyn Typesetter>> = const { Cell::new(None) };
    static KNOWN: RefCell<Known> = RefCell::default();
}

#[cfg(any(test, target_family = "wasm"))]
pub fn supply(typesetter: &'static dyn Typesetter) {
    TYPESETTER.set(Some(typesetter));
}

pub fn is_supplied() -> bool {
    TYPESETTER.get().is_some()
}

pub fn has(character: char) -> bool {
    TYPESETTER
        .get()
        .is_some_and(|typesetter| typesetter.has(character))
}

/// The run's number and its width in ems, if the host draws text.
pub fn measure(run: Run) -> Option<(RunId, f32)> {
    let typesetter = TYPESETTER.get()?;
    KNOWN.with_borrow_mut(|Known { runs, measured }| {
        let entry = measured.entry(Rc::new(run)).or_insert_with_key(|run| {
            runs.push(Rc::clone(run));
            (RunId(runs.len() as u32 - 1), typesetter.width(run))
        });
        Some(*entry)
    })
}

impl RunId {
    pub fn run(self) -> Rc<Run> {
        KNOWN.with_borrow(|known| Rc::clone(&known.runs[self.0 as usize]))
    }

    pub fn draw(self, em: f32) -> (Rect, Vec<u8>) {
        let drawn = TYPESETTER
            .get()
            .map(|typesetter| typesetter.draw(&self.run(), em));
        drawn.unwrap_or_default()
    }
}
