//! Posters, page layouts and logos, composed from a seed.
//!
//! A family draws a composition at random. It is then painted and cut up, and kept only if no two of its tiles
//! look alike, so negative space can never make a board ambiguous.

mod geometric;
mod palette;
mod typographic;

use super::artwork::{Artwork, LEAST_DIFFERENCE, SIZE, differences};
use super::levels::Recipe;
use crate::raster;
use crate::stage::picture::Original;
use crate::stage::{Picture, Rng, Scene, Seed};
use palette::Palette;
use std::rc::Rc;

/// Far more than any seed has been seen to need. Past it, the look-alike tiles would get numbers.
const MOST_DRAFTS: usize = 60;

struct Family {
    compose: fn(&mut Scene, &mut Rng, &Palette),
    principle: &'static str,
    lesson: &'static str,
}

const FAMILIES: [Family; 8] = [
    Family {
        compose: geometric::bauhaus,
        principle: "Modules",
        lesson: "Circle, square and triangle share one module, so very different shapes lock together as a single pattern.",
    },
    Family {
        compose: geometric::swiss,
        principle: "The grid",
        lesson: "The type hangs from strict columns. Against that order, one set of diagonals is enough to make the whole sheet move.",
    },
    Family {
        compose: geometric::arcs,
        principle: "Progression",
        lesson: "Each ring is wider than the last by a steady ratio, which gives a rhythm and draws the eye to the quiet centre.",
    },
    Family {
        compose: geometric::sunburst,
        principle: "Focal point",
        lesson: "Every ray leads to one spot. It sits on a third and not in the middle, so the picture is balanced without being still.",
    },
    Family {
        compose: geometric::halftone,
        principle: "Gradation",
        lesson: "One dot repeats on a plain grid and only its size changes, which turns flat ink into light and depth.",
    },
    Family {
        compose: typographic::specimen,
        principle: "Scale",
        lesson: "Set huge, a letter becomes a shape, and the space inside it matters as much as the ink. The small type makes it larger still.",
    },
    Family {
        compose: typographic::editorial,
        principle: "Hierarchy",
        lesson: "Picture, headline and text differ plainly in weight, so the eye knows what comes first. Shared edges hold them together.",
    },
    Family {
        compose: typographic::monogram,
        principle: "Figure and ground",
        lesson: "The initials swap colours with their ground where it changes, so the space around them becomes part of the mark.",
    },
];

fn draft(family: &Family, rng: &mut Rng, inks: usize) -> Picture {
    let (mut scene, palette) = (Scene::sized(SIZE, SIZE), Palette::pick(rng, inks));
    scene.rect(scene.area, palette.ground);
    (family.compose)(&mut scene, rng, &palette);
    Picture {
        image: raster::render(&scene),
        original: Original::Drawing(Rc::new(scene)),
    }
}

pub fn generate(seed: Seed, recipe: &Recipe) -> Artwork {
    let mut rng = seed.stream("poster");
    let family = &FAMILIES[rng.index(FAMILIES.len())];
    let drafts = (1..=MOST_DRAFTS).filter_map(|attempt| {
        let picture = draft(family, &mut rng, recipe.inks);
        let least = differences(&picture.image, recipe.side)
            .into_iter()
            .min()
            .unwrap_or(0);
        (least >= LEAST_DIFFERENCE || attempt == MOST_DRAFTS).then_some((least, picture))
    });
    // Of three sound drafts, a level with every ink gets the one whose tiles differ most, and one with two the least.
    let mut sound: Vec<(usize, Picture)> = drafts.take(3).collect();
    sound.sort_by_key(|&(least, _)| (least < LEAST_DIFFERENCE, least));
    let (_, picture) = sound.swap_remove(if sound.len() == 3 { recipe.inks - 2 } else { 0 });
    Artwork::new(
        Rc::new(picture),
        recipe.side,
        family.principle,
        family.lesson,
    )
}

/// The poster on the game's card.
pub fn sample() -> Picture {
    draft(&FAMILIES[0], &mut Seed(3).stream("poster"), 4)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::puzzle::levels::RECIPES;
    use crate::stage::{Image, Point, Rect};
    use std::collections::BTreeSet;

    /// The least share of pixels, in percent, by which two tiles plainly differ. It does not use the deal's own measure.
    fn least_pixel_difference(image: &Image, side: i32) -> usize {
        let cell = SIZE / side;
        let samples: Vec<Point> = Rect::new(0, 0, cell, cell).points().step_by(7).collect();
        let color = |tile: i32, at: Point| {
            image
                .color_at(at.shifted(tile % side * cell, tile / side * cell))
                .0
        };
        let pairs = (0..side * side - 1).flat_map(|a| (0..a).map(move |b| (a, b)));
        let differing = |(a, b)| {
            samples
                .iter()
                .filter(|&&at| {
                    color(a, at)
                        .iter()
                        .zip(color(b, at))
                        .any(|(a, b)| a.abs_diff(b) > 20)
                })
                .count()
        };
        pairs.map(differing).min().unwrap() * 100 / samples.len()
    }

    #[test]
    fn no_two_tiles_look_alike_and_they_grow_more_alike_with_the_level() {
        let mut principles = BTreeSet::new();
        let totals = [0, 3, 5, 7].map(|level| {
            let recipe = &RECIPES[level];
            let least = (0..80).map(|seed| {
                let artwork = generate(Seed(seed), recipe);
                let least = least_pixel_difference(&artwork.picture.image, recipe.side as i32);
                assert!(
                    artwork.numbered.is_empty() && least >= 4,
                    "{} at level {level}, seed {seed}: {least}%",
                    artwork.principle
                );
                principles.insert(artwork.principle);
                least
            });
            least.sum::<usize>()
        });
        assert_eq!(principles.len(), FAMILIES.len());
        assert!(
            totals.is_sorted_by(|easier, harder| easier > harder),
            "{totals:?}"
        );
    }
}
