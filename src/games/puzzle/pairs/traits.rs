//! What each family looks like. Proportions are read from the glyphs; the rest is listed here, and the tests hold
//! it against the rendered letters. Terminals are the exception: they are model-labelled from large renderings.

use crate::stage::Face;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Serifs {
    None,
    /// Thin at the tip, and thicker toward the stem.
    Bracketed,
    Hairline,
    Slab,
}

/// How strokes end: in the r of a serif face, or the C of a sans.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terminal {
    Pen,
    Teardrop,
    Ball,
    Square,
    Level,
    Slanted,
    Upright,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    Geometric,
    Humanist,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Traits {
    pub serifs: Serifs,
    pub terminal: Terminal,
    pub build: Build,
    /// The thickest wall of the o over its thinnest, in tenths.
    pub contrast: i32,
    pub storeys_of_a: u8,
    pub storeys_of_g: u8,
}

pub fn traits(face: Face) -> Traits {
    use {Build::*, Serifs::*, Terminal::*};
    let (serifs, terminal, build, contrast, storeys_of_a, storeys_of_g) = match face {
        Face::EbGaramond => (Bracketed, Teardrop, Other, 32, 2, 2),
        Face::CrimsonText => (Bracketed, Teardrop, Other, 23, 2, 2),
        Face::Cardo => (Bracketed, Pen, Other, 37, 2, 2),
        Face::LibreBaskerville => (Bracketed, Teardrop, Other, 24, 2, 2),
        Face::Tinos => (Bracketed, Square, Other, 23, 2, 2),
        Face::Caladea => (Bracketed, Ball, Other, 20, 2, 2),
        Face::BodoniModa => (Hairline, Ball, Other, 55, 2, 2),
        Face::LibreBodoni => (Hairline, Ball, Other, 44, 2, 2),
        Face::PlayfairDisplay => (Hairline, Ball, Other, 48, 2, 2),
        Face::RobotoSlab => (Slab, Square, Other, 13, 2, 1),
        Face::ZillaSlab => (Slab, Square, Other, 12, 2, 1),
        Face::Bitter => (Slab, Square, Other, 14, 2, 2),
        Face::CourierPrime => (Slab, Teardrop, Other, 11, 2, 1),
        Face::Arimo => (None, Slanted, Other, 14, 2, 1),
        Face::Inter | Face::Ui | Face::UiBold | Face::Emoji => (None, Level, Other, 11, 2, 1),
        Face::Roboto | Face::RobotoMono => (None, Level, Other, 12, 2, 1),
        Face::JetBrainsMono => (None, Level, Other, 11, 2, 1),
        Face::Jost => (None, Upright, Geometric, 11, 2, 1),
        Face::Poppins => (None, Level, Geometric, 12, 1, 1),
        Face::Outfit => (None, Slanted, Geometric, 11, 1, 1),
        Face::OpenSans => (None, Upright, Humanist, 13, 2, 2),
        Face::FiraSans => (None, Slanted, Humanist, 13, 2, 2),
        Face::Cabin => (None, Upright, Humanist, 12, 2, 2),
    };
    Traits {
        serifs,
        terminal,
        build,
        contrast,
        storeys_of_a,
        storeys_of_g,
    }
}

/// A letter's outline box, with the height of a capital as 100.
fn bounds(face: Face, letter: char) -> fontdue::OutlineBounds {
    face.font().metrics(letter, 100.0 / face.cap_share()).bounds
}

/// In percent of the height of a capital, as are the other proportions.
pub fn x_height(face: Face) -> i32 {
    (bounds(face, 'x').ymin + bounds(face, 'x').height).round() as i32
}

pub fn width_of(face: Face, letter: char) -> i32 {
    bounds(face, letter).width.round() as i32
}

pub fn j_descends(face: Face) -> bool {
    bounds(face, 'J').ymin < -8.0
}

pub fn is_monospaced(face: Face) -> bool {
    face.font().metrics('i', 100.0).advance_width == face.font().metrics('M', 100.0).advance_width
}

/// A letter as rows of ink, with capitals 200 pixels tall.
fn ink(face: Face, letter: char) -> Vec<Vec<bool>> {
    let (metrics, coverage) = face.font().rasterize(letter, 200.0 / face.cap_share());
    coverage
        .chunks(metrics.width)
        .map(|row| row.iter().map(|&value| value > 127).collect())
        .collect()
}

/// The lengths of the inked stretches along a line.
fn strokes(line: &[bool]) -> Vec<usize> {
    line.split(|&inked| !inked)
        .map(<[bool]>::len)
        .filter(|&length| length > 0)
        .collect()
}

/// The thickness of the H's stems, in halves of a percent of its height.
pub fn stem(face: Face) -> i32 {
    strokes(&ink(face, 'H')[145])
        .first()
        .map_or(0, |&length| length as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn down(face: Face, letter: char, percent_across: usize) -> Vec<usize> {
        let rows = ink(face, letter);
        strokes(
            &rows
                .iter()
                .map(|row| row[row.len() * percent_across / 100])
                .collect::<Vec<_>>(),
        )
    }

    #[test]
    fn the_listed_traits_are_those_of_the_rendered_glyphs() {
        for &face in Face::FAMILIES {
            let listed = traits(face);
            let foot = strokes(&ink(face, 'H')[197])[0] as i32;
            assert_eq!(
                foot > stem(face) * 3 / 2,
                listed.serifs != Serifs::None,
                "{face:?}: serifs"
            );
            let serif_tip = *down(face, 'H', 4).last().unwrap();
            let rows = ink(face, 'H');
            let beside_stem = rows[145]
                .iter()
                .position(|&inked| inked)
                .unwrap()
                .saturating_sub(1);
            let serif_root = rows
                .iter()
                .rev()
                .skip_while(|row| !row[beside_stem])
                .take_while(|row| row[beside_stem])
                .count();
            match listed.serifs {
                Serifs::Slab => assert!(serif_tip >= 14, "{face:?}: {serif_tip}"),
                Serifs::Bracketed => assert!(
                    serif_tip < 14 && serif_root >= serif_tip + 3,
                    "{face:?}: {serif_tip}"
                ),
                Serifs::Hairline => assert!(serif_tip <= 7, "{face:?}: {serif_tip}"),
                Serifs::None => {}
            }
            let o = ink(face, 'o');
            let wall = |degrees: i32| {
                let ray = (0..800).map(|quarters| {
                    crate::stage::shape::polar(quarters as f32 / 4.0, degrees as f32)
                });
                let pixel = |(x, y): (f32, f32)| {
                    o.get((o.len() as f32 / 2.0 + y).floor() as isize as usize)?
                        .get((o[0].len() as f32 / 2.0 + x).floor() as isize as usize)
                };
                ray.filter(|&at| pixel(at) == Some(&true)).count() as i32
            };
            let walls = (0..360).step_by(5).map(wall);
            let contrast = walls.clone().max().unwrap() * 10 / walls.min().unwrap();
            assert!(
                (contrast - listed.contrast).abs() * 4 <= listed.contrast,
                "{face:?}: contrast {contrast}"
            );
            assert_eq!(
                down(face, 'a', 42).len(),
                usize::from(listed.storeys_of_a) + 1,
                "{face:?}: a"
            );
            assert_eq!(
                down(face, 'g', 48).len(),
                usize::from(listed.storeys_of_g) + 2,
                "{face:?}: g"
            );
            assert!(
                listed.build != Build::Geometric || width_of(face, 'O') >= 98,
                "{face:?}: a round O"
            );
            assert!(
                listed.build != Build::Humanist || listed.storeys_of_g == 2,
                "{face:?}: a written g"
            );
        }
    }
}
