//! Other renderers painting the same Scene, for comparison only. They are handed its primitives ready made, so
//! unlike Glyphcade they are not charged for building it.

mod skia;
mod vello;

use glyphcade::{Primitive, Rect};

pub type Primitives<'a> = [(Primitive<'a>, Option<Rect>)];

pub trait Peer {
    fn paint(&mut self, primitives: &Primitives) -> &[u8];
}

pub fn all() -> [(&'static str, Box<dyn Peer>); 2] {
    [
        ("tiny-skia", Box::new(skia::Skia::new())),
        ("vello_cpu", Box::new(vello::Vello::new())),
    ]
}

/// Anti-aliasing may move a pixel toward a neighbour's colour, but hardly past it, and not far on average.
pub fn assert_same_picture(what: &str, ours: &[u8], theirs: &[u8]) {
    let (mut total, mut strays) = (0, 0);
    for index in 801 * 4..ours.len() - 801 * 4 {
        let near = [-801, -800, -799, -1, 0, 1, 799, 800, 801]
            .map(|step: isize| i32::from(ours[index.wrapping_add_signed(step * 4)]));
        let allowed = near.iter().min().unwrap() - 48..=near.iter().max().unwrap() + 48;
        strays += usize::from(!allowed.contains(&theirs[index].into()));
        total += usize::from(ours[index].abs_diff(theirs[index]));
    }
    let mean = total as f64 / ours.len() as f64;
    assert!(
        mean < 1.0 && strays < 100,
        "{what}: channels differ by {mean:.2} on average, and {strays} are out of range"
    );
}
