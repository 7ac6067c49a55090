//! Compares frames with the images in `tests/golden`, with no tolerance.

use crate::player::Player;
use image::{Rgba, RgbaImage};
use std::path::Path;

/// Set this to write the golden images again.
const UPDATE: &str = "GLYPHCADE_UPDATE_GOLDEN";

impl Player {
    #[track_caller]
    pub fn looks_like(&mut self, name: &str) -> &mut Self {
        self.screen().assert_tidy(name);
        let actual = RgbaImage::from_raw(800, 600, self.pixels()).unwrap();
        let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));
        let expected = image::open(&golden)
            .map(image::DynamicImage::into_rgba8)
            .unwrap_or_default();
        if expected == actual {
            return self;
        }
        if std::env::var_os(UPDATE).is_some() {
            save_small(&actual, &golden);
            self.rewritten.push(name.to_owned());
            return self;
        }
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("golden");
        std::fs::create_dir_all(&folder).unwrap();
        let diff = RgbaImage::from_fn(800, 600, |x, y| match actual.get_pixel(x, y) {
            same if expected.get_pixel_checked(x, y) == Some(same) => {
                Rgba(same.0.map(|value| 192 + value / 4))
            }
            _ => Rgba([255, 0, 64, 255]),
        });
        actual
            .save(folder.join(format!("{name}.actual.png")))
            .unwrap();
        diff.save(folder.join(format!("{name}.diff.png"))).unwrap();
        panic!(
            "{name} differs from its golden image: see {}, and set {UPDATE}=1 to accept it",
            folder.display()
        );
    }
}

/// A test that rewrote an image fails once it has written them all, so that updating never passes silently.
impl Drop for Player {
    fn drop(&mut self) {
        if !self.rewritten.is_empty() && !std::thread::panicking() {
            panic!(
                "rewrote {:?}: look at them, then run again without {UPDATE}",
                self.rewritten
            );
        }
    }
}

fn save_small(image: &RgbaImage, path: &Path) {
    use image::codecs::png::{CompressionType, FilterType, PngEncoder};
    let file = std::fs::File::create(path).unwrap();
    let encoder = PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::Adaptive);
    image::DynamicImage::from(image.clone())
        .into_rgb8()
        .write_with_encoder(encoder)
        .unwrap();
}
