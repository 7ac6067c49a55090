//! The player's own PNG or JPEG, made into a square picture.

use super::artwork::SIZE;
use crate::stage::picture::Original;
use crate::stage::{Attachment, Color, Image, Picture, Unreadable};

use image::metadata::Orientation;
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage,
};
use std::rc::Rc;

/// Enough for the board on a 4K screen.
const LARGEST_CROP: u32 = 2160;
const MOST_PIXELS: u64 = 100_000_000;
/// A photograph within the limit on pixels can be this large.
pub const LARGEST_FILE: u64 = 400_000_000;

pub struct Photo {
    pub picture: Rc<Picture>,
    /// The upright middle square as a PNG. A save keeps this, and not the whole photograph.
    pub crop: Attachment,
}

impl Photo {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let crop = upright_square(bytes)?;
        let mut file = std::io::Cursor::new(Vec::new());
        crop.write_to(&mut file, ImageFormat::Png)
            .map_err(|error| error.to_string())?;
        Ok(Self::new(&crop, Attachment::new(file.into_inner())))
    }

    pub fn from_crop(crop: Attachment) -> Result<Self, Unreadable> {
        let square = image::load_from_memory_with_format(crop.bytes(), ImageFormat::Png)
            .map_err(|_| Unreadable)?;
        Ok(Self::new(&square.into_rgb8(), crop))
    }

    fn new(square: &RgbImage, crop: Attachment) -> Self {
        let photograph = Image::from_fn(square.width() as i32, square.height() as i32, |at| {
            let [red, green, blue] = square.get_pixel(at.x as u32, at.y as u32).0;
            Color([red, green, blue, 255])
        });
        let image = photograph.resampled(SIZE, SIZE);
        let original = Original::Photograph(Rc::new(photograph));
        Self {
            picture: Rc::new(Picture { image, original }),
            crop,
        }
    }
}

fn upright_square(bytes: &[u8]) -> Result<RgbImage, String> {
    let format = image::guess_format(bytes)
        .ok()
        .filter(|format| matches!(format, ImageFormat::Png | ImageFormat::Jpeg));
    let format = format.ok_or("this is not a PNG or JPEG picture")?;
    let broken = |error: image::ImageError| format!("the picture is broken: {error}");
    let mut decoder = ImageReader::with_format(std::io::Cursor::new(bytes), format)
        .into_decoder()
        .map_err(broken)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(format!(
            "the picture is {width} by {height}, past the limit of {} megapixels",
            MOST_PIXELS / 1_000_000
        ));
    } else if width == 0 || height == 0 || (format == ImageFormat::Jpeg && is_cut_short(bytes)) {
        return Err("the picture is broken: the file ends before the picture does".to_owned());
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let square = central_square(&DynamicImage::from_decoder(decoder).map_err(broken)?);
    // The middle square is the same whichever way up the picture is, so it is turned last, while small.
    let mut square = DynamicImage::from(square);
    square.apply_orientation(orientation);
    Ok(square.into_rgb8())
}

/// The decoder pads a truncated JPEG with grey and reports nothing, so its end marker is looked for here.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    let mut rest = &jpeg[2..];
    while let [0xFF, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let length = if marker == 0xFF {
            1
        } else {
            2 + usize::from(u16::from_be_bytes([high, low]))
        };
        rest = rest.get(length..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == [0xFF, 0xD9])
}

/// White, unless that would hide what is drawn, as it would a white logo.
fn ground_for(picture: &DynamicImage) -> u32 {
    const SAMPLES: u64 = 96;
    let along = |length: u32, step: u64| (u64::from(length) * step / SAMPLES) as u32;
    let (width, height) = picture.dimensions();
    let pixels = (0..SAMPLES * SAMPLES)
        .map(|at| picture.get_pixel(along(width, at % SAMPLES), along(height, at / SAMPLES)));
    let (light, dark): (Vec<_>, Vec<_>) = pixels
        .filter(|pixel| pixel[3] >= 128)
        .partition(|pixel| pixel.0[..3].iter().all(|&value| value > 225));
    if light.len() > 4 * dark.len() {
        32
    } else {
        255
    }
}

/// The middle square on a plain ground, averaged down by a whole factor if it is larger than is needed.
fn central_square(picture: &DynamicImage) -> RgbImage {
    let shorter = picture.width().min(picture.height());
    let factor = shorter.div_ceil(LARGEST_CROP);
    let (size, ground) = (shorter / factor, ground_for(picture));
    let (left, top) = (
        (picture.width() - size * factor) / 2,
        (picture.height() - size * factor) / 2,
    );
    RgbImage::from_fn(size, size, |x, y| {
        let mut sums = [0; 3];
        for sample in 0..factor * factor {
            let [red, green, blue, alpha] = picture
                .get_pixel(
                    left + x * factor + sample % factor,
                    top + y * factor + sample / factor,
                )
                .0
                .map(u32::from);
            sums.iter_mut()
                .zip([red, green, blue])
                .for_each(|(sum, value)| *sum += value * alpha + ground * (255 - alpha));
        }
        let weight = 255 * factor * factor;
        Rgb(sums.map(|sum| ((sum + weight / 2) / weight) as u8))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stage::Point;
    use image::{Rgba, RgbaImage};

    fn decode(bytes: &[u8]) -> Result<Image, String> {
        Photo::read(bytes).map(|photo| photo.picture.image.clone())
    }

    fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
        let mut file = std::io::Cursor::new(Vec::new());
        picture.into().write_to(&mut file, format).unwrap();
        file.into_inner()
    }

    fn dark_on_the_left() -> Vec<u8> {
        encoded(
            RgbImage::from_fn(96, 64, |x, _| Rgb([if x < 48 { 0 } else { 255 }; 3])),
            ImageFormat::Jpeg,
        )
    }

    #[test]
    fn exif_rotation_is_honoured() {
        let turn_clockwise =
            b"\xFF\xE1\0\x22Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let plain = dark_on_the_left();
        let darks = |file: &[u8]| {
            [(400, 60), (60, 400)]
                .map(|(x, y)| decode(file).unwrap().color_at(Point::new(x, y)).0[0] < 128)
        };
        assert_eq!(darks(&plain), [false, true]);
        assert_eq!(
            darks(&[&plain[..2], turn_clockwise, &plain[2..]].concat()),
            [true, false]
        );
    }

    #[test]
    fn it_is_cropped_square_and_flattened_on_white() {
        let picture = RgbaImage::from_fn(300, 100, |x, _| {
            if (100..200).contains(&x) {
                Rgba([0, 0, 0, 0])
            } else {
                Rgba([255, 0, 0, 255])
            }
        });
        assert_eq!(
            decode(&encoded(picture, ImageFormat::Png)),
            Ok(Image::blank(SIZE, SIZE))
        );
    }

    #[test]
    fn a_white_logo_gets_a_dark_ground() {
        let logo = RgbaImage::from_fn(100, 100, |x, _| {
            Rgba([255, 255, 255, if x < 30 { 255 } else { 0 }])
        });
        let picture = decode(&encoded(logo, ImageFormat::Png)).unwrap();
        assert_eq!(
            [10, 400].map(|x| picture.color_at(Point::new(x, 9)).0[0]),
            [255, 32]
        );
    }

    #[test]
    fn fine_stripes_are_averaged_and_not_aliased() {
        let stripes = RgbImage::from_fn(2100, 2100, |x, _| Rgb([(x % 2 * 255) as u8; 3]));
        let picture = decode(&encoded(stripes, ImageFormat::Png)).unwrap();
        assert!(
            picture
                .area
                .points()
                .all(|at| picture.color_at(at).0[0].abs_diff(128) < 8)
        );
    }

    #[test]
    fn broken_and_huge_files_are_refused_with_a_reason() {
        let (jpeg, png) = (
            dark_on_the_left(),
            encoded(RgbImage::new(64, 64), ImageFormat::Png),
        );
        assert!(decode(b"GIF89a").unwrap_err().contains("not a PNG or JPEG"));
        assert!(
            decode(&jpeg[..jpeg.len() - 20])
                .unwrap_err()
                .contains("broken")
        );
        assert!(
            decode(&png[..png.len() / 2])
                .unwrap_err()
                .contains("broken")
        );
        let (frame, mut huge) = (
            jpeg.windows(2)
                .position(|pair| pair == [0xFF, 0xC0])
                .unwrap(),
            jpeg,
        );
        huge[frame + 5..frame + 9].copy_from_slice(&[0x2E, 0xE0, 0x2E, 0xE0]);
        assert!(
            decode(&huge)
                .unwrap_err()
                .contains("12000 by 12000, past the limit of 100 megapixels")
        );
    }
}
