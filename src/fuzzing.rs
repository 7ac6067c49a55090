//! Ways in to the parsers for `scripts/fuzz`. This module exists only under `--cfg fuzzing`.

#![allow(missing_docs)]

use crate::games::puzzle::Board;
use crate::games::seating::{Arrangement, from_files};
use crate::plain::encoding;
use crate::plain::hints::Hints;
use crate::script::Step;
use crate::stage::{Seed, UserFile};

pub use crate::disk::parse_everything as saved_data;

pub fn steps(bytes: &[u8]) {
    encoding::decode(bytes)
        .unwrap_or_default()
        .lines()
        .for_each(|line| _ = Step::parse(line));
}

pub fn boards(bytes: &[u8]) {
    if let Ok(board) = String::from_utf8_lossy(bytes).parse::<Board>()
        && board.side() == 3
    {
        assert!(crate::solve(board.tiles()).is_ok_and(|moves| moves.len() <= 31));
    }
}

/// Whatever is read must be saved in a form that opens again with the same arrangement.
fn seat(roster: Option<&[u8]>, rules: Option<&[u8]>) {
    let file = |bytes: &[u8]| UserFile {
        name: String::new(),
        bytes: bytes.to_vec(),
    };
    let hints = Hints::on(jiff::civil::date(2026, 1, 1));
    let Ok(document) = from_files(
        [roster.map(file).as_ref(), rules.map(file).as_ref(), None],
        &hints,
    ) else {
        return;
    };
    let first = Arrangement::solved(document, Seed(0));
    let reopened = from_files([Some(&file(&first.report().csv())), None, None], &hints);
    let second = Arrangement::solved(reopened.expect("a saved chart opens"), Seed(0));
    let desks = |arrangement: &Arrangement| {
        arrangement
            .document
            .chart
            .seated()
            .map(|(desk, _)| desk)
            .collect::<Vec<_>>()
    };
    assert_eq!(desks(&second), desks(&first));
}

pub fn rosters(bytes: &[u8]) {
    seat(Some(bytes), None);
}

pub fn rules(bytes: &[u8]) {
    seat(None, Some(bytes));
}
