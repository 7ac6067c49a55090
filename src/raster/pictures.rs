//! Posters and photographs, made again from their originals for a larger picture.

use super::{Scale, render_scaled};
use crate::scene::picture::Original;
use crate::scene::{Image, Picture};
use std::rc::{Rc, Weak};

/// Each is kept for as long as a game holds the picture.
#[derive(Default)]
pub struct Enlargements(Vec<(Weak<Picture>, Image)>);

impl Enlargements {
    pub fn get(&mut self, picture: &Rc<Picture>, scale: Scale) -> &Image {
        let known = self
            .0
            .iter()
            .position(|(original, _)| original.as_ptr() == Rc::as_ptr(picture));
        let place = known.unwrap_or_else(|| {
            self.0.retain(|(original, _)| original.strong_count() > 0);
            self.0
                .push((Rc::downgrade(picture), enlarged(picture, scale)));
            self.0.len() - 1
        });
        &self.0[place].1
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|(_, image)| image.rgba().len()).sum()
    }
}

fn enlarged(picture: &Picture, scale: Scale) -> Image {
    // Rounded up, because the box that it fills may be, wherever that lies.
    let side = |length: i32| (f64::from(length) * scale.factor()).ceil() as i32;
    let (w, h) = (side(picture.area().w), side(picture.area().h));
    match &picture.original {
        Original::Photograph(photograph) => photograph.resampled(w, h),
        Original::Drawing(scene) => {
            let image = render_scaled(
                scene,
                Scale::nearest(f64::from(w) / f64::from(scene.area.w)),
            );
            if (image.area.w, image.area.h) == (w, h) {
                image
            } else {
                image.resampled(w, h)
            }
        }
    }
}
