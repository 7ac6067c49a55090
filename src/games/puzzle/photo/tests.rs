use super::decode::{self, PhotoError};
use super::{Nudge, Photo, *};
use crate::games::puzzle::artwork::SIZE;
use crate::scene::{Image, Point};
use image::codecs::png::PngEncoder;
use image::{DynamicImage, ImageEncoder, Rgb, Rgba, RgbaImage};

fn decode(bytes: &[u8]) -> Result<Image, String> {
    Photo::read(bytes)
        .map(|photo| photo.picture().image.clone())
        .map_err(|error| error.to_string())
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
    assert!(
        decode(b"GIF89a")
            .unwrap_err()
            .contains("not a PNG, JPEG or WebP")
    );
    assert!(
        decode(&jpeg[..jpeg.len() - 20])
            .unwrap_err()
            .contains("damaged")
    );
    assert!(
        decode(&png[..png.len() / 2])
            .unwrap_err()
            .contains("damaged")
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
            .contains("12000 by 12000 pixels. The limit is 100 megapixels")
    );
}

#[test]
fn a_webp_reads_as_the_same_png_does() {
    let picture = RgbImage::from_fn(60, 40, |x, y| Rgb([4 * x as u8, 6 * y as u8, 90]));
    let png = decode(&encoded(picture.clone(), ImageFormat::Png)).unwrap();
    assert_eq!(decode(&encoded(picture, ImageFormat::WebP)), Ok(png));
}

#[test]
fn a_colour_profile_is_applied() {
    let mut file = Vec::new();
    let mut encoder = PngEncoder::new(&mut file);
    encoder
        .set_icc_profile(moxcms::ColorProfile::new_display_p3().encode().unwrap())
        .unwrap();
    // The red of sRGB, as Display P3 writes it.
    RgbImage::from_pixel(8, 8, Rgb([234, 51, 35]))
        .write_with_encoder(encoder)
        .unwrap();
    let [red, green, blue, _] = decode(&file).unwrap().color_at(Point::new(9, 9)).0;
    assert!(red > 252 && green < 12 && blue < 12, "{red} {green} {blue}");
}

#[test]
fn the_crop_reaches_each_end_and_closes_in() {
    let ramp = RgbImage::from_fn(240, 80, |x, y| Rgb([x as u8, y as u8, 0]));
    let corner_after = |nudges: &[Nudge]| {
        let photo = Photo::read(&encoded(ramp.clone(), ImageFormat::Png)).unwrap();
        let square = nudges
            .iter()
            .fold(photo, |photo, &nudge| photo.recropped(nudge))
            .square();
        (
            square.get_pixel(0, 0)[0],
            square.get_pixel(0, 0)[1],
            square.width(),
        )
    };
    assert_eq!(corner_after(&[]), (80, 0, 80));
    assert_eq!(corner_after(&[Nudge::Left; 9]), (0, 0, 80));
    assert_eq!(corner_after(&[Nudge::Right; 4]), (160, 0, 80));
    assert_eq!(
        corner_after(&[Nudge::Closer, Nudge::Down, Nudge::Down]),
        (88, 12, 64)
    );
}

#[test]
fn the_limit_is_on_decoded_bytes() {
    let deep = image::ImageBuffer::<Rgba<u16>, _>::new(1, 1);
    let mut png = encoded(deep, ImageFormat::Png);
    png[16..24].copy_from_slice(&[10_000u32.to_be_bytes(); 2].concat());
    let checksum = crc32fast::hash(&png[12..29]);
    png[29..33].copy_from_slice(&checksum.to_be_bytes());
    let refusal = decode(&png).unwrap_err();
    assert!(
        refusal.contains("needs 800 MB of memory. The limit is 400 MB"),
        "{refusal}"
    );
}

#[test]
fn a_jpeg_damaged_in_the_middle_is_reported() {
    let mut rng = crate::random::Seed(1).stream("test");
    let grainy = RgbImage::from_fn(320, 240, |x, y| {
        Rgb([x as u8, y as u8, 128].map(|value| value / 2 + rng.range(0..=24) as u8))
    });
    let sound = encoded(grainy, ImageFormat::Jpeg);
    assert!(decode::upright(&sound).is_ok());
    let mut unreported = Vec::new();
    for place in (2..9).map(|tenths| sound.len() * tenths / 10) {
        let noise: Vec<u8> = (0..512).map(|_| rng.bits() as u8).collect();
        let patches = [
            ("zeros", vec![0; 512]),
            ("ones", vec![0xFF; 512]),
            ("noise", noise),
            ("a hole", Vec::new()),
        ];
        for (damage, patch) in patches {
            let file = [&sound[..place], &patch, &sound[place + 512..]].concat();
            if !decode::upright(&file).is_err_and(|cause| cause == PhotoError::Damaged) {
                unreported.push((damage, place));
            }
        }
    }
    assert_eq!(unreported, []);
}
