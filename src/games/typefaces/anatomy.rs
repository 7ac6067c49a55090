//! What each letter reveals of its face, and where. `fonts/README.md` gives the method.

use super::cue::Cue;
use super::distance::{self, LETTERS};
use crate::scene::{Face, Point};
use crate::words::{List, Message, msg};
use std::sync::LazyLock;
use strum::{EnumCount, IntoEnumIterator};

/// From the plainest to the hardest to see. The table's columns have the same names.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::EnumIter,
    EnumCount,
    strum::EnumString,
)]
#[strum(serialize_all = "snake_case")]
pub enum Trait {
    Serif,
    Storeys,
    Contrast,
    Swell,
    SerifWeight,
    Bracket,
    Aperture,
    Stress,
    Cut,
    XHeight,
    Descent,
    Weight,
    Width,
}

/// The least difference that is taken as visible.
enum Threshold {
    Tenths(i32),
    PercentMore(i32),
}

impl Trait {
    pub fn cue(self) -> Cue {
        match self {
            Self::Serif | Self::SerifWeight => Cue::Serifs,
            Self::Storeys | Self::Descent => Cue::Skeleton,
            Self::Contrast => Cue::Contrast,
            Self::Swell | Self::Cut => Cue::Terminals,
            Self::Bracket => Cue::Bracket,
            Self::Aperture => Cue::Aperture,
            Self::Stress => Cue::Stress,
            Self::XHeight => Cue::XHeight,
            Self::Weight => Cue::Weight,
            Self::Width => Cue::Width,
        }
    }

    fn threshold(self) -> Threshold {
        match self {
            Self::Serif | Self::Storeys => Threshold::Tenths(10),
            Self::Contrast => Threshold::PercentMore(40),
            Self::Swell => Threshold::Tenths(40),
            Self::SerifWeight => Threshold::Tenths(20),
            Self::Bracket => Threshold::Tenths(20),
            Self::Aperture => Threshold::PercentMore(25),
            Self::Stress => Threshold::Tenths(200),
            Self::Cut => Threshold::Tenths(300),
            Self::XHeight => Threshold::Tenths(45),
            Self::Descent => Threshold::Tenths(120),
            Self::Weight => Threshold::PercentMore(15),
            Self::Width => Threshold::PercentMore(10),
        }
    }

    /// Says that these letters have more of this, or less, than the same letters in another typeface.
    pub fn sentence(self, has_more: bool, letters: &[char]) -> Message {
        let (count, letters) = (letters.len(), List::of(letters));
        match (self, has_more) {
            (Self::Serif, false) => msg!("typefaces-tell-no-serifs", count, letters),
            (Self::Serif, true) => msg!("typefaces-tell-serifs", count, letters),
            (Self::Storeys, false) => msg!("typefaces-tell-one-storey", count, letters),
            (Self::Storeys, true) => msg!("typefaces-tell-two-storeys", count, letters),
            (Self::Contrast, false) => msg!("typefaces-tell-less-contrast", count, letters),
            (Self::Contrast, true) => msg!("typefaces-tell-more-contrast", count, letters),
            (Self::Swell, false) => msg!("typefaces-tell-plainer-ends", count, letters),
            (Self::Swell, true) => msg!("typefaces-tell-fatter-ends", count, letters),
            (Self::SerifWeight, false) => msg!("typefaces-tell-thinner-serifs", count, letters),
            (Self::SerifWeight, true) => msg!("typefaces-tell-thicker-serifs", count, letters),
            (Self::Bracket, false) => msg!("typefaces-tell-sharper-joins", count, letters),
            (Self::Bracket, true) => msg!("typefaces-tell-smoother-joins", count, letters),
            (Self::Aperture, false) => msg!("typefaces-tell-smaller-opening", count, letters),
            (Self::Aperture, true) => msg!("typefaces-tell-larger-opening", count, letters),
            (Self::Stress, false) => msg!("typefaces-tell-less-tilt", count, letters),
            (Self::Stress, true) => msg!("typefaces-tell-more-tilt", count, letters),
            (Self::Cut, false) => msg!("typefaces-tell-level-ends", count, letters),
            (Self::Cut, true) => msg!("typefaces-tell-upright-ends", count, letters),
            (Self::XHeight, false) => msg!("typefaces-tell-shorter-body", count, letters),
            (Self::XHeight, true) => msg!("typefaces-tell-taller-body", count, letters),
            (Self::Descent, false) => msg!("typefaces-tell-shallower-tail", count, letters),
            (Self::Descent, true) => msg!("typefaces-tell-deeper-tail", count, letters),
            (Self::Weight, false) => msg!("typefaces-tell-thinner-lines", count, letters),
            (Self::Weight, true) => msg!("typefaces-tell-thicker-lines", count, letters),
            (Self::Width, false) => msg!("typefaces-tell-narrower", count, letters),
            (Self::Width, true) => msg!("typefaces-tell-wider", count, letters),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measurement {
    pub tenths: i32,
    /// In percent of cap height, right of the glyph's origin and up from the baseline.
    pub spot: Point,
}

type Measurements = [Option<Measurement>; Trait::COUNT];

fn parse_cell(cell: &str) -> Option<Measurement> {
    let mut numbers = cell.split(' ').map(|number| number.parse().ok());
    Some(Measurement {
        tenths: numbers.next()??,
        spot: Point::new(numbers.next()??, numbers.next()??),
    })
}

static TABLE: LazyLock<Vec<[Measurements; LETTERS.len()]>> = LazyLock::new(|| {
    let mut table = vec![[Measurements::default(); LETTERS.len()]; Face::FAMILIES.len()];
    let mut lines = include_str!("../../../fonts/anatomy.csv").lines();
    let headings = lines.next().unwrap_or_default().split(',').skip(2);
    let columns: Vec<Trait> = headings
        .map(|name| name.parse().expect("each column is a trait"))
        .collect();
    for line in lines {
        let mut cells = line.split(',');
        let face = cells.next().and_then(distance::family_named);
        let letter = cells.next().and_then(|cell| cell.parse().ok());
        let (face, letter) = face.zip(letter).expect("the table names bundled letters");
        for (&column, cell) in columns.iter().zip(cells) {
            table[face as usize][distance::place_of(letter)][column as usize] = parse_cell(cell);
        }
    }
    table
});

pub fn reading(face: Face, letter: char, feature: Trait) -> Option<Measurement> {
    TABLE[face as usize][distance::place_of(letter)][feature as usize]
}

/// How much more of a trait a letter has in `face` than in `other`, in percent of what can be seen.
pub fn excess(face: Face, other: Face, letter: char, feature: Trait) -> i32 {
    let both = reading(face, letter, feature).zip(reading(other, letter, feature));
    let Some((here, there)) = both.map(|(here, there)| (here.tenths, there.tenths)) else {
        return 0;
    };
    match feature.threshold() {
        Threshold::Tenths(least) => 100 * (here - there) / least,
        Threshold::PercentMore(least) => 10_000 * (here - there) / (least * here.min(there).max(1)),
    }
}

/// A set of visible differences: for each trait, one bit for less and one for more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Signs(u32);

impl Signs {
    fn measure(face: Face, other: Face, letter: char) -> Self {
        let bit = |feature: Trait| match excess(face, other, letter, feature) {
            ..=-100 => 1 << (2 * feature as u32),
            100.. => 2 << (2 * feature as u32),
            _ => 0,
        };
        Self(Trait::iter().map(bit).sum())
    }

    /// How a letter in `face` visibly differs from its twin in `other`.
    pub fn of(face: Face, other: Face, letter: char) -> Self {
        type Row = [Signs; LETTERS.len()];
        static SIGNS: [[std::sync::OnceLock<Row>; Face::FAMILIES.len()]; Face::FAMILIES.len()] =
            [const { [const { std::sync::OnceLock::new() }; _] }; _];
        let row = SIGNS[face as usize][other as usize]
            .get_or_init(|| LETTERS.map(|letter| Self::measure(face, other, letter)));
        row[distance::place_of(letter)]
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// From the plainest.
    pub fn traits(self) -> impl Iterator<Item = Trait> {
        Trait::iter().filter(move |&feature| self.0 >> (2 * feature as u32) & 3 != 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::text::Lettering;

    fn value(face: Face, letter: char, feature: Trait) -> i32 {
        reading(face, letter, feature).unwrap().tenths
    }

    #[test]
    fn the_table_is_of_the_fonts_that_are_bundled() {
        for &face in Face::FAMILIES {
            for letter in LETTERS {
                let ink = Lettering::new(face, 100).extent(letter);
                let width = value(face, letter, Trait::Width) as f32 / 10.0;
                // The dot of a j is not measured.
                assert!(
                    letter == 'j' || (width - ink.width()).abs() < 2.0,
                    "{face:?} {letter}"
                );
                for Measurement { spot, .. } in
                    Trait::iter().filter_map(|feature| reading(face, letter, feature))
                {
                    let is_across = (ink.left - 2.0..ink.right + 2.0).contains(&(spot.x as f32));
                    let is_along = (ink.top - 2.0..ink.bottom + 2.0).contains(&(-spot.y as f32));
                    assert!(is_across && is_along, "{face:?} {letter}: {spot:?}");
                }
            }
        }
    }

    #[test]
    fn the_measures_agree_with_what_is_known_of_the_faces() {
        let with = |letter, feature, tenths| {
            let families = Face::FAMILIES.iter().copied();
            families
                .filter(|&face| value(face, letter, feature) == tenths)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            with('R', Trait::Serif, 10),
            [&Face::FAMILIES[..12], &[Face::CourierPrime]].concat()
        );
        assert_eq!(with('a', Trait::Storeys, 10), [Face::Poppins, Face::Outfit]);
        let known = [
            (Face::BodoniModa, Face::Tinos, 'R', Trait::Contrast),
            (Face::EbGaramond, Face::BodoniModa, 'Q', Trait::Stress),
            (
                Face::LibreBaskerville,
                Face::LibreBodoni,
                'R',
                Trait::Bracket,
            ),
            (Face::RobotoSlab, Face::Cardo, 'M', Trait::SerifWeight),
            (Face::OpenSans, Face::Arimo, 'C', Trait::Aperture),
            (Face::Poppins, Face::Jost, 'e', Trait::XHeight),
            (Face::PlayfairDisplay, Face::Bitter, 'f', Trait::Swell),
            (Face::Cabin, Face::Poppins, 'S', Trait::Cut),
        ];
        for (more, less, letter, feature) in known {
            assert!(excess(more, less, letter, feature) >= 100, "{feature:?}");
            assert!(excess(less, more, letter, feature) <= -100, "{feature:?}");
        }
    }
}
