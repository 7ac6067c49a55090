//! A name in as much room as there is, on screen and on paper.

use crate::scene::{Rect, Scene, TextStyle};
use unicode_segmentation::UnicodeSegmentation;

fn initial(word: &str) -> &str {
    word.graphemes(true).next().unwrap_or_default()
}

/// Ever shorter forms of a name: "C. Johnston", "Carla J." and "CJ".
fn shorter(name: &str) -> Vec<String> {
    let halves = name
        .split_once(", ")
        .map(|(family, given)| (given, family))
        .or(name.rsplit_once(' '));
    let Some((given, family)) = halves else {
        return Vec::new();
    };
    let first = given.split([' ', '-']).next().unwrap_or(given);
    vec![
        format!("{}. {family}", initial(given)),
        format!("{first} {}.", initial(family)),
        first.to_owned(),
        format!("{}{}", initial(given), initial(family)),
    ]
}

/// The name gets as many lines as there is room for, and past that a shorter form.
pub fn name_lines(scene: &mut Scene, area: Rect, name: &str, style: TextStyle) {
    let pitch = i32::from(style.size) + 2;
    let width = area.w - if area.w < 60 { 2 } else { 8 };
    let most = ((area.h - 2) / pitch).max(1) as usize;
    let fits = |form: &str| {
        let lines = style.wrap(form, width);
        lines.len() <= most
            && (lines.len() == 1
                || form
                    .split([' ', '-'])
                    .all(|word| style.width(word) <= width))
    };
    let short = (!fits(name))
        .then(|| shorter(name).into_iter().find(|form| fits(form)))
        .flatten();
    let shown = short.as_deref().unwrap_or(name);
    let lines = style.wrap_within(
        shown,
        width,
        if fits(shown) || area.w > 90 { most } else { 1 },
    );
    let first = area
        .centre()
        .shifted(0, -(lines.len() as i32 - 1) * pitch / 2);
    scene.silently(|scene| scene.lines(name, &lines, first, pitch, style.centred()));
}
