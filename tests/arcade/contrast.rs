//! Measures each text against the pixels that were really painted behind it.

use crate::player::{Area, Player};
use glyphcade::Primitive;
use std::collections::HashMap;

type Rgb = [u8; 3];

fn luminance(color: Rgb) -> f64 {
    let linear = color.map(|value| match f64::from(value) / 255.0 {
        low if low <= 0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
}

fn contrast(first: Rgb, second: Rgb) -> f64 {
    let ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    ratio.max(1.0 / ratio)
}

/// Beside the ink: the commonest colour in a text's box, and any other that fills a sixth of it.
/// A narrow box is widened, or the soft edge of one upright stroke would pass for a ground.
fn grounds(pixels: &[u8], text: &Area, ink: Rgb) -> Vec<Rgb> {
    let margin = (14 - text.w).max(0) / 2;
    let text = Area {
        x: text.x - margin,
        w: text.w + 2 * margin,
        ..text.clone()
    };
    let mut counts: HashMap<Rgb, i32> = HashMap::new();
    for y in text.y..text.y + text.h {
        for pixel in pixels[(y * 800 + text.x) as usize * 4..]
            .chunks(4)
            .take(text.w as usize)
        {
            *counts.entry([pixel[0], pixel[1], pixel[2]]).or_default() += 1;
        }
    }
    counts.remove(&ink);
    let enough = (text.w * text.h / 6).min(counts.values().copied().max().unwrap());
    counts
        .into_iter()
        .filter(|&(_, count)| count >= enough)
        .map(|(color, _)| color)
        .collect()
}

impl Player {
    #[track_caller]
    pub fn assert_legible(&mut self) {
        let (screen, pixels, scene) = (self.screen(), self.pixels(), self.session.scene());
        let primitives = scene.primitives();
        for text in &screen.texts {
            let ink = primitives
                .iter()
                .find_map(|(primitive, _)| match *primitive {
                    Primitive::Glyph {
                        x,
                        y,
                        color: [red, green, blue, _],
                        ..
                    } => {
                        let is_inside = (text.x..text.x + text.w).contains(&(x as i32))
                            && (text.y..text.y + text.h).contains(&(y as i32));
                        is_inside.then_some([red, green, blue])
                    }
                    _ => None,
                });
            let Some(ink) = ink else {
                // A glyph from one of the system's fonts is no primitive, and differs by machine.
                assert!(!text.name.is_ascii(), "{text:?} has no glyph");
                continue;
            };
            for ground in grounds(&pixels, text, ink) {
                let ratio = contrast(ink, ground);
                assert!(
                    ratio >= self.least_contrast,
                    "{}: {:?} has a contrast of {ratio:.2}, {ink:?} on {ground:?}",
                    screen.game,
                    text.name
                );
            }
        }
    }

    pub fn in_high_contrast(&mut self) -> &mut Self {
        self.least_contrast = 7.0;
        self.switch_on("contrast-high")
    }

    pub fn in_large_text(&mut self) -> &mut Self {
        self.switch_on("large-text")
    }
}

#[test]
fn the_measure_gives_the_published_ratios() {
    assert!((contrast([0; 3], [255; 3]) - 21.0).abs() < 1e-9);
    assert!((contrast([0x76; 3], [255; 3]) - 4.54).abs() < 0.005);
}

#[test]
fn golden_high_contrast_moves_no_target() {
    let mut player = Player::new("challenge", 8, 2);
    let normal = player.run("click start; move -1 -1").screen();
    let high = player
        .in_high_contrast()
        .run("move -1 -1")
        .looks_like("challenge-high-contrast")
        .screen();
    assert_eq!(high.targets, normal.targets);
}
