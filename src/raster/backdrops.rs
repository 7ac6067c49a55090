//! The pixels of the backdrops that are on screen, copied from the frame when each was first painted.

use super::blend;
use crate::scene::backdrop::Backdrop;
use crate::scene::{Image, Point, Rect};
use std::rc::Rc;

/// A backdrop, its position, and the part of the frame in which it shows.
pub type Showing<'a> = (&'a Rc<Backdrop>, Point, Rect);

struct Kept {
    backdrop: Rc<Backdrop>,
    place: (Point, Rect),
    pixels: Image,
    is_in_use: bool,
}

#[derive(Default)]
pub struct Backdrops(Vec<Kept>);

impl Backdrops {
    /// Returns whether its pixels had been kept.
    pub fn paint(&mut self, frame: &mut Image, (backdrop, at, visible): Showing) -> bool {
        let is_it =
            |kept: &&mut Kept| Rc::ptr_eq(&kept.backdrop, backdrop) && kept.place == (at, visible);
        let Some(kept) = self.0.iter_mut().find(is_it) else {
            return false;
        };
        kept.is_in_use = true;
        blend::copy(frame, visible, &kept.pixels, Point::default());
        true
    }

    pub fn keep(&mut self, frame: &Image, (backdrop, at, visible): Showing) {
        let mut pixels = Image::blank(visible.w, visible.h);
        let whole = pixels.area;
        blend::copy(&mut pixels, whole, frame, visible.origin());
        self.0.push(Kept {
            backdrop: Rc::clone(backdrop),
            place: (at, visible),
            pixels,
            is_in_use: true,
        });
    }

    /// Lets go of those that the last frame did not show.
    pub fn sweep(&mut self) {
        self.0
            .retain_mut(|kept| std::mem::take(&mut kept.is_in_use));
    }
}
