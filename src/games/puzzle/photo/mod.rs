//! The player's own picture, and the square that is cut from it.

mod decode;
#[cfg(test)]
mod tests;

pub use decode::LARGEST_FILE;

use super::artwork::SIZE;
use crate::game::{Attachment, Unreadable};
use crate::scene::picture::Original;
use crate::scene::{Color, Image, Picture, Point, Rect};
use decode::PhotoError;
use image::{ImageFormat, RgbImage, imageops};
use std::cell::OnceCell;
use std::rc::Rc;

/// The room for the whole picture on the opening card.
const PREVIEW: Point = Point::new(312, 256);
/// The crop's side, in percent of the picture's shorter one.
const SIDES: [u32; 5] = [100, 80, 64, 50, 40];
/// The crop goes from the middle to an edge in this many steps.
const STEPS: i32 = 4;

#[derive(
    Debug, PartialEq, Eq, Clone, Copy, strum::EnumIter, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Nudge {
    Left,
    Right,
    Up,
    Down,
    Closer,
    Wider,
}

#[derive(Clone, Copy, Default)]
struct Crop {
    zoom: usize,
    /// In steps from the middle.
    place: Point,
}

impl Crop {
    fn nudged(mut self, nudge: Nudge) -> Self {
        match nudge {
            Nudge::Left => self.place.x = (self.place.x - 1).max(-STEPS),
            Nudge::Right => self.place.x = (self.place.x + 1).min(STEPS),
            Nudge::Up => self.place.y = (self.place.y - 1).max(-STEPS),
            Nudge::Down => self.place.y = (self.place.y + 1).min(STEPS),
            Nudge::Closer => self.zoom = (self.zoom + 1).min(SIDES.len() - 1),
            Nudge::Wider => self.zoom = self.zoom.saturating_sub(1),
        }
        self
    }

    fn within(self, width: u32, height: u32) -> Rect {
        let side = (width.min(height) * SIDES[self.zoom] / 100).max(1) as i32;
        let start = |length: u32, step: i32| (length as i32 - side) * (STEPS + step) / (2 * STEPS);
        Rect::new(
            start(width, self.place.x),
            start(height, self.place.y),
            side,
            side,
        )
    }
}

struct Whole {
    pixels: RgbImage,
    preview: Rc<Picture>,
}

pub struct Photo {
    whole: Rc<Whole>,
    crop: Crop,
    // These are slow to make, so they wait until the crop has been chosen.
    picture: OnceCell<Rc<Picture>>,
    attachment: OnceCell<Attachment>,
}

fn image_of(pixels: &RgbImage) -> Image {
    Image::from_fn(pixels.width() as i32, pixels.height() as i32, |at| {
        let [red, green, blue] = pixels.get_pixel(at.x as u32, at.y as u32).0;
        Color([red, green, blue, 255])
    })
}

fn picture_of(pixels: &RgbImage, w: i32, h: i32) -> Rc<Picture> {
    let photograph = image_of(pixels);
    let image = photograph.resampled(w, h);
    Rc::new(Picture {
        image,
        original: Original::Photograph(Rc::new(photograph)),
    })
}

impl Photo {
    pub fn read(bytes: &[u8]) -> Result<Self, PhotoError> {
        let photo = Self::new(decode::upright(bytes)?);
        // Most players keep the middle, and then Start has nothing to wait for.
        photo.picture();
        photo.attachment();
        Ok(photo)
    }

    pub fn from_save(square: Attachment) -> Result<Self, Unreadable> {
        let pixels = image::load_from_memory_with_format(square.bytes(), ImageFormat::Png);
        let photo = Self::new(pixels.map_err(|_| Unreadable)?.into_rgb8());
        Ok(Self {
            attachment: square.into(),
            ..photo
        })
    }

    fn new(pixels: RgbImage) -> Self {
        let (width, height) = (pixels.width() as i32, pixels.height() as i32);
        let w = PREVIEW.x.min(width * PREVIEW.y / height).max(1);
        let h = PREVIEW.y.min(height * PREVIEW.x / width).max(1);
        let small = imageops::thumbnail(&pixels, width.min(2 * w) as u32, height.min(2 * h) as u32);
        let preview = picture_of(&small, w, h);
        Self::cropped(Rc::new(Whole { pixels, preview }), Crop::default())
    }

    fn cropped(whole: Rc<Whole>, crop: Crop) -> Self {
        Self {
            whole,
            crop,
            picture: OnceCell::new(),
            attachment: OnceCell::new(),
        }
    }

    pub fn recropped(&self, nudge: Nudge) -> Self {
        Self::cropped(Rc::clone(&self.whole), self.crop.nudged(nudge))
    }

    /// The whole picture, small, and the crop within that.
    pub fn preview(&self) -> (&Rc<Picture>, Rect) {
        let preview = &self.whole.preview;
        (
            preview,
            self.crop
                .within(preview.image.width(), preview.image.height()),
        )
    }

    fn square(&self) -> RgbImage {
        let pixels = &self.whole.pixels;
        let Rect { x, y, w, h } = self.crop.within(pixels.width(), pixels.height());
        imageops::crop_imm(pixels, x as u32, y as u32, w as u32, h as u32).to_image()
    }

    pub fn picture(&self) -> &Rc<Picture> {
        self.picture
            .get_or_init(|| picture_of(&self.square(), SIZE, SIZE))
    }

    /// The square as a PNG. A save keeps this, and not the whole photograph.
    pub fn attachment(&self) -> &Attachment {
        self.attachment.get_or_init(|| {
            let mut file = std::io::Cursor::new(Vec::new());
            self.square()
                .write_to(&mut file, ImageFormat::Png)
                .expect("a square of pixels can be written to memory");
            Attachment::new(file.into_inner())
        })
    }
}
