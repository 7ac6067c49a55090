//! A PNG, JPEG or WebP file to upright, opaque sRGB pixels, no more of them than are needed.

use crate::words::messages;
use image::metadata::Orientation;
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage,
};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};
use std::io::Cursor;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::options::DecoderOptions;

/// Enough for the board on a 4K screen.
const LARGEST_CROP: u32 = 2160;
/// Of a longer panorama only the middle is kept.
const LONGEST_RATIO: u32 = 4;
const MOST_PIXELS: u64 = 100_000_000;
const MEGABYTE: u64 = 1_000_000;
/// What decoding may take: 100 megapixels of RGBA, at 8 bits.
const MOST_DECODED_BYTES: u64 = 400 * MEGABYTE;
/// A photograph within the limit on pixels can be this large.
pub const LARGEST_FILE: u64 = 400 * MEGABYTE;

messages! {
    pub enum PhotoError {
        NotAPicture = "puzzle-not-a-picture",
        Damaged = "puzzle-photo-damaged",
        TooManyPixels { width: u32, height: u32, limit: u64 } = "puzzle-photo-too-many-pixels",
        TooManyBytes { width: u32, height: u32, megabytes: u64, limit: u64 } = "puzzle-photo-too-many-bytes",
        OutOfMemory { width: u32, height: u32, megabytes: u64 } = "puzzle-photo-out-of-memory",
    }
}

pub fn upright(bytes: &[u8]) -> Result<RgbImage, PhotoError> {
    let format = image::guess_format(bytes).ok();
    let format = format.filter(|format| {
        matches!(
            format,
            ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP
        )
    });
    let format = format.ok_or(PhotoError::NotAPicture)?;
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(|_| PhotoError::Damaged)?;
    check_size(&decoder, working_bytes(&decoder, format, bytes))?;
    if format == ImageFormat::Jpeg {
        check_scans(bytes)?;
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let profile = decoder.icc_profile().ok().flatten();
    let mut pixels =
        reduced(&DynamicImage::from_decoder(decoder).map_err(|_| PhotoError::Damaged)?);
    // A profile that cannot be used leaves the colours as they are, as it does in a browser.
    if let Some(converted) = profile.and_then(|profile| in_srgb(&pixels, &profile)) {
        pixels = converted;
    }
    // The middle is the same whichever way up the picture is, so it is turned last, while small.
    let mut pixels = DynamicImage::from(pixels);
    pixels.apply_orientation(orientation);
    Ok(pixels.into_rgb8())
}

fn jpeg_decoder(bytes: &[u8]) -> JpegDecoder<Cursor<&[u8]>> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    JpegDecoder::new_with_options(Cursor::new(bytes), options)
}

/// The pixels, and what a decoder holds beside them.
fn working_bytes(decoder: &impl ImageDecoder, format: ImageFormat, bytes: &[u8]) -> u64 {
    let is_progressive = || {
        let mut jpeg = jpeg_decoder(bytes);
        jpeg.decode_headers().is_ok() && jpeg.info().is_some_and(|info| info.sof.is_progressive())
    };
    let copies = match format {
        // Two bytes for each coefficient, until the last scan.
        ImageFormat::Jpeg if is_progressive() => 3,
        ImageFormat::WebP => 2,
        _ => 1,
    };
    decoder.total_bytes().saturating_mul(copies)
}

fn check_size(decoder: &impl ImageDecoder, needed: u64) -> Result<(), PhotoError> {
    let (width, height) = decoder.dimensions();
    let megabytes = needed.div_ceil(MEGABYTE);
    if width == 0 || height == 0 {
        Err(PhotoError::Damaged)
    } else if u64::from(width) * u64::from(height) > MOST_PIXELS {
        Err(PhotoError::TooManyPixels {
            width,
            height,
            limit: MOST_PIXELS / 1_000_000,
        })
    } else if needed > MOST_DECODED_BYTES {
        let limit = MOST_DECODED_BYTES / MEGABYTE;
        Err(PhotoError::TooManyBytes {
            width,
            height,
            megabytes,
            limit,
        })
    // The decoders would abort the program, so the memory is asked for here first.
    } else if Vec::<u8>::new()
        .try_reserve_exact((needed + needed / 4) as usize)
        .is_err()
    {
        Err(PhotoError::OutOfMemory {
            width,
            height,
            megabytes,
        })
    } else {
        Ok(())
    }
}

/// The usual decoder paints damage grey and reports nothing, so a strict one reads the file first.
fn check_scans(jpeg: &[u8]) -> Result<(), PhotoError> {
    let mut decoder = jpeg_decoder(jpeg);
    // Stray bytes between headers are common, and harm no pixel.
    decoder.decode_headers().map_err(|_| PhotoError::Damaged)?;
    decoder.set_options(decoder.options().set_strict_mode(true));
    let pixels = decoder.decode();
    pixels.map(drop).map_err(|_| PhotoError::Damaged)
}

fn in_srgb(pixels: &RgbImage, profile: &[u8]) -> Option<RgbImage> {
    let profile = ColorProfile::new_from_slice(profile).ok()?;
    let greys: Vec<u8>;
    let (layout, source) = match profile.color_space {
        DataColorSpace::Rgb => (Layout::Rgb, pixels.as_raw()),
        DataColorSpace::Gray => {
            greys = pixels.pixels().map(|pixel| pixel[0]).collect();
            (Layout::Gray, &greys)
        }
        _ => return None,
    };
    let transform = profile.create_transform_8bit(
        layout,
        &ColorProfile::new_srgb(),
        Layout::Rgb,
        TransformOptions::default(),
    );
    let mut converted = RgbImage::new(pixels.width(), pixels.height());
    transform.ok()?.transform(source, &mut converted).ok()?;
    Some(converted)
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

/// The picture on a plain ground, averaged down by a whole factor if it is larger than is needed.
fn reduced(picture: &DynamicImage) -> RgbImage {
    let shorter = picture.width().min(picture.height());
    let factor = shorter.div_ceil(LARGEST_CROP);
    let kept = |length: u32| length.min(LONGEST_RATIO * shorter) / factor;
    let (width, height) = (kept(picture.width()), kept(picture.height()));
    let left = (picture.width() - width * factor) / 2;
    let top = (picture.height() - height * factor) / 2;
    let ground = ground_for(picture);
    RgbImage::from_fn(width, height, |x, y| {
        let mut sums = [0; 3];
        for sample in 0..factor * factor {
            let pixel = picture.get_pixel(
                left + x * factor + sample % factor,
                top + y * factor + sample / factor,
            );
            let [red, green, blue, alpha] = pixel.0.map(u32::from);
            for (sum, value) in sums.iter_mut().zip([red, green, blue]) {
                *sum += value * alpha + ground * (255 - alpha);
            }
        }
        let weight = 255 * factor * factor;
        Rgb(sums.map(|sum| ((sum + weight / 2) / weight) as u8))
    })
}
