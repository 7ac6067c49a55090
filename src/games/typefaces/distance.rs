//! How far apart the same letter is in two families. `fonts/README.md` gives the method.

use crate::scene::Face;
use std::sync::LazyLock;

/// The letters that are dealt, in the order of the table's columns. They differ most from face to face.
pub const LETTERS: [char; 16] = [
    'Q', 'J', 'g', 'a', 'G', 'R', 'f', 'j', 'e', 'y', 'W', 'M', 't', 'r', 'C', 'S',
];

/// Distances are in tenths of a percent of cap height. A gap of this much can be seen.
pub const VISIBLE: u16 = 45;

#[derive(Clone, Copy, Default)]
struct Row {
    by_letter: [u16; LETTERS.len()],
    median: u16,
    /// A bit for each letter whose gap can be seen.
    visible: u16,
}

impl Row {
    fn new(by_letter: [u16; LETTERS.len()]) -> Self {
        let mut sorted = by_letter;
        sorted.sort_unstable();
        let bits = by_letter
            .iter()
            .zip(0..)
            .map(|(&gap, place)| u16::from(gap >= VISIBLE) << place);
        Self {
            by_letter,
            median: (sorted[7] + sorted[8]) / 2,
            visible: bits.sum(),
        }
    }
}

static TABLE: LazyLock<[[Row; Face::FAMILIES.len()]; Face::FAMILIES.len()]> = LazyLock::new(|| {
    let mut table = [[Row::default(); _]; _];
    for line in include_str!("../../../fonts/distances.csv").lines().skip(1) {
        let mut cells = line.split(',');
        let mut family = || {
            cells
                .next()
                .and_then(family_named)
                .map(|face| face as usize)
        };
        let (a, b) = family()
            .zip(family())
            .expect("the table names bundled families");
        let row = Row::new(std::array::from_fn(|_| {
            let gap = cells.next().and_then(|cell| cell.parse::<f32>().ok());
            (10.0 * gap.expect("the table is whole")).round() as u16
        }));
        table[a][b] = row;
        table[b][a] = row;
    }
    table
});

pub fn family_named(name: &str) -> Option<Face> {
    Face::FAMILIES
        .iter()
        .copied()
        .find(|face| face.name() == name)
}

/// `letter` is one of [`LETTERS`].
pub fn place_of(letter: char) -> usize {
    const PLACES: [u8; 128] = {
        let mut places = [0; _];
        let mut place = 0;
        while place < LETTERS.len() {
            places[LETTERS[place] as usize] = place as u8;
            place += 1;
        }
        places
    };
    PLACES[letter as usize].into()
}

pub fn of_letter(a: Face, b: Face, letter: char) -> u16 {
    TABLE[a as usize][b as usize].by_letter[place_of(letter)]
}

/// The median over the letters.
pub fn overall(a: Face, b: Face) -> u16 {
    TABLE[a as usize][b as usize].median
}

/// The letters in which `face` is visibly unlike every other of `faces`.
pub fn telling_letters(face: Face, faces: &[Face]) -> impl Iterator<Item = char> + use<> {
    let row = &TABLE[face as usize];
    let others = faces.iter().filter(|&&other| other != face);
    let visible = others.fold(u16::MAX, |bits, &other| bits & row[other as usize].visible);
    let placed = LETTERS.into_iter().zip(0..);
    placed.filter_map(move |(letter, place)| (visible >> place & 1 == 1).then_some(letter))
}
