//! Has the browser draw the text that no bundled font has.

use crate::scene::Rect;
use crate::scene::text::drawn::{Run, Typesetter};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./typesetter.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasFont)]
    fn has_font(character: char) -> bool;

    fn measure(text: &str, is_bold: bool, is_right_to_left: bool) -> f32;

    /// Fills `area` with the left, top, width and height of the coverage that it returns.
    fn draw(
        text: &str,
        is_bold: bool,
        is_right_to_left: bool,
        em: f32,
        area: &mut [i32],
    ) -> Vec<u8>;
}

pub struct Canvas;

impl Typesetter for Canvas {
    fn has(&self, character: char) -> bool {
        has_font(character)
    }

    fn width(&self, run: &Run) -> f32 {
        measure(&run.text, run.is_bold, run.is_right_to_left)
    }

    fn draw(&self, run: &Run, em: f32) -> (Rect, Vec<u8>) {
        let mut area = [0; 4];
        let shares = draw(&run.text, run.is_bold, run.is_right_to_left, em, &mut area);
        let [x, y, w, h] = area;
        (Rect::new(x, y, w, h), shares)
    }
}
