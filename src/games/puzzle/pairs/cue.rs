//! The plainest thing that tells two families apart.

use super::distance;
use super::traits::{self, Build, Serifs, Terminal, traits};
use crate::stage::Face;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Serifs,
    Contrast,
    Build,
    XHeight,
    Terminals,
    Skeleton,
    Weight,
    Width,
}

impl Cue {
    /// From the cue that is easiest to see to the hardest.
    pub const ALL: [Self; 8] = [
        Self::Serifs,
        Self::Contrast,
        Self::Build,
        Self::XHeight,
        Self::Terminals,
        Self::Weight,
        Self::Skeleton,
        Self::Width,
    ];

    /// What the player reads, which is free to change.
    pub fn label(self) -> &'static str {
        self.key()
    }

    /// Its name in saved results, which is not.
    pub fn key(self) -> &'static str {
        match self {
            Self::Serifs => "Serif or sans",
            Self::Contrast => "Stroke contrast",
            Self::Build => "Geometric or humanist",
            Self::XHeight => "x-height",
            Self::Terminals => "Terminal shape",
            Self::Skeleton => "Letter structure",
            Self::Weight => "Weight",
            Self::Width => "Width",
        }
    }

    /// The letter that shows this cue and what to see in each face, if it plainly separates them.
    fn compare(self, faces: [Face; 2]) -> Option<(char, [&'static str; 2])> {
        let listed = faces.map(traits);
        let [a, b] = listed;
        let ranked = |values: [i32; 2], less, more| {
            if values[0] < values[1] {
                [less, more]
            } else {
                [more, less]
            }
        };
        let is_sans = listed.map(|traits| traits.serifs == Serifs::None);
        match self {
            Self::Serifs => (is_sans[0] != is_sans[1])
                .then(|| ('R', listed.map(|traits| describe_serifs(traits.serifs)))),
            Self::Contrast => (10 * a.contrast.max(b.contrast) >= 16 * a.contrast.min(b.contrast))
                .then(|| {
                    (
                        'e',
                        ranked(
                            [a.contrast, b.contrast],
                            "strokes are more even",
                            "thicks and thins differ more",
                        ),
                    )
                }),
            Self::Build => {
                let describe = |build| match build {
                    Build::Geometric => "geometric: a circle and a hook",
                    Build::Humanist => "humanist: two storeys, as a pen writes it",
                    Build::Other => "one storey, with a plain hook",
                };
                ((a.build == Build::Humanist) != (b.build == Build::Humanist))
                    .then(|| ('g', [a.build, b.build].map(describe)))
            }
            Self::XHeight => {
                let heights = faces.map(traits::x_height);
                ((heights[0] - heights[1]).abs() >= 7).then(|| {
                    (
                        'e',
                        ranked(
                            heights,
                            "small letters are shorter",
                            "small letters are taller",
                        ),
                    )
                })
            }
            Self::Terminals => {
                // A teardrop and a pen stroke are too much alike to teach with.
                let is_near = listed
                    .iter()
                    .all(|traits| matches!(traits.terminal, Terminal::Teardrop | Terminal::Pen));
                (a.terminal != b.terminal && !is_near).then(|| {
                    (
                        if is_sans[0] { 'C' } else { 'r' },
                        listed.map(|traits| describe_terminal(traits.terminal)),
                    )
                })
            }
            Self::Skeleton => {
                let storeys = |letter, counts: [u8; 2]| {
                    (counts[0] != counts[1]).then(|| {
                        (
                            letter,
                            ranked(counts.map(i32::from), "one storey", "two storeys"),
                        )
                    })
                };
                let drops = faces.map(|face| i32::from(traits::j_descends(face)));
                (storeys('a', [a.storeys_of_a, b.storeys_of_a])
                    .or(storeys('g', [a.storeys_of_g, b.storeys_of_g])))
                .or((drops[0] != drops[1]).then(|| {
                    (
                        'J',
                        ranked(drops, "sits on the baseline", "drops below the baseline"),
                    )
                }))
            }
            Self::Weight => {
                let stems = faces.map(traits::stem);
                (100 * stems[0].max(stems[1]) >= 118 * stems[0].min(stems[1]))
                    .then(|| ('R', ranked(stems, "stems are lighter", "stems are heavier")))
            }
            Self::Width => {
                let widths = |letter: char| faces.map(|face| traits::width_of(face, letter));
                let gap = |letter: char| (widths(letter)[0] - widths(letter)[1]).abs();
                let letter = distance::LETTERS
                    .into_iter()
                    .max_by_key(|&letter| gap(letter))?;
                let is_mono = faces.map(traits::is_monospaced);
                let words = match is_mono {
                    [true, false] | [false, true] => is_mono.map(|mono| {
                        if mono {
                            "every letter fills one width"
                        } else {
                            "each letter has its own width"
                        }
                    }),
                    _ => ranked(
                        widths(letter),
                        "this letter is narrower",
                        "this letter is wider",
                    ),
                };
                (gap(letter) >= 5).then_some((letter, words))
            }
        }
    }
}

fn describe_serifs(serifs: Serifs) -> &'static str {
    match serifs {
        Serifs::None => "sans: the stem ends bare",
        Serifs::Bracketed => "serifs that thicken toward the stem",
        Serifs::Hairline => "fine hairline serifs",
        Serifs::Slab => "thick slab serifs",
    }
}

fn describe_terminal(terminal: Terminal) -> &'static str {
    match terminal {
        Terminal::Pen => "ends in a short pen stroke",
        Terminal::Teardrop => "ends in a soft drop",
        Terminal::Ball => "ends in a round ball",
        Terminal::Square => "ends in a square cut",
        Terminal::Level => "the ends are cut level",
        Terminal::Slanted => "the ends are cut on a slant",
        Terminal::Upright => "the ends are cut nearly upright",
    }
}

/// What a wrong pair teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub faces: [Face; 2],
    pub cue: Cue,
    pub letter: char,
    pub remarks: [&'static str; 2],
}

impl Lesson {
    pub fn between(faces: [Face; 2]) -> Option<Self> {
        Cue::ALL.into_iter().find_map(|cue| {
            cue.compare(faces).map(|(letter, remarks)| Self {
                faces,
                cue,
                letter,
                remarks,
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_two_families_have_a_lesson_that_reads_the_same_both_ways() {
        let mut cues_used = Vec::new();
        for (place, &a) in Face::FAMILIES.iter().enumerate() {
            for &b in &Face::FAMILIES[..place] {
                let (there, back) = Lesson::between([a, b])
                    .zip(Lesson::between([b, a]))
                    .unwrap_or_else(|| panic!("{a:?} and {b:?}"));
                assert_ne!(there.remarks[0], there.remarks[1]);
                assert_eq!(
                    (there.cue, there.letter, there.remarks),
                    (back.cue, back.letter, [back.remarks[1], back.remarks[0]])
                );
                cues_used.push(there.cue);
            }
        }
        Cue::ALL
            .iter()
            .for_each(|cue| assert!(cues_used.contains(cue), "{cue:?} is never taught"));
    }

    #[test]
    fn lessons_describe_the_family_and_not_its_class() {
        let remarks = |a, b| Lesson::between([a, b]).unwrap().remarks;
        assert_eq!(
            remarks(Face::Tinos, Face::Arimo),
            [
                "serifs that thicken toward the stem",
                "sans: the stem ends bare"
            ]
        );
        assert_eq!(
            remarks(Face::Jost, Face::Poppins),
            ["small letters are shorter", "small letters are taller"]
        );
        assert_eq!(
            Cue::Skeleton.compare([Face::Jost, Face::Outfit]),
            Some(('a', ["two storeys", "one storey"]))
        );
    }
}
