//! How far apart the same letter is in two families. `fonts/README.md` gives the method.

use crate::stage::Face;
use std::sync::LazyLock;

/// The letters that are dealt, in the order of the table's columns. They differ most from face to face.
pub const LETTERS: [char; 16] = [
    'Q', 'J', 'g', 'a', 'G', 'R', 'f', 'j', 'e', 'y', 'W', 'M', 't', 'r', 'C', 'S',
];

/// Distances are in tenths of a percent of cap height. A gap of this much can be seen.
pub const VISIBLE: u16 = 45;

type Row = [u16; LETTERS.len()];

static TABLE: LazyLock<[[Row; Face::FAMILIES.len()]; Face::FAMILIES.len()]> = LazyLock::new(|| {
    let mut table = [[Row::default(); _]; _];
    for line in include_str!("../../../../fonts/distances.csv")
        .lines()
        .skip(1)
    {
        let mut cells = line.split(',');
        let mut family = || {
            cells
                .next()
                .and_then(|name| Face::FAMILIES.iter().position(|face| face.name() == name))
        };
        let (a, b) = family()
            .zip(family())
            .expect("the table names bundled families");
        let row = std::array::from_fn(|_| {
            cells
                .next()
                .and_then(|cell| cell.replace('.', "").parse().ok())
                .expect("the table is whole")
        });
        (table[a][b], table[b][a]) = (row, row);
    }
    table
});

pub fn by_letter(a: Face, b: Face) -> impl Iterator<Item = (char, u16)> {
    LETTERS.into_iter().zip(TABLE[a as usize][b as usize])
}

/// The median over the letters.
pub fn overall(a: Face, b: Face) -> u16 {
    let mut row = TABLE[a as usize][b as usize];
    row.sort_unstable();
    (row[7] + row[8]) / 2
}
