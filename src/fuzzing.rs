//! Ways in to the parsers for `scripts/fuzz`. This module exists only under `--cfg fuzzing`.

#![allow(missing_docs)]

use crate::games::puzzle::Board;
use crate::games::seating::{Plan, check, export};
use crate::plain::encoding;
use crate::script::Step;
use crate::stage::UserFile;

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
    let rules = rules.map(file);
    let Ok(plan) = Plan::from_files(roster.map(file).as_ref(), rules.as_ref()) else {
        return;
    };
    let chart = plan.opening_chart();
    let saved = export::csv(&plan, &chart, &check(&plan, &chart));
    let reopened =
        Plan::from_files(Some(&file(&saved)), rules.as_ref()).expect("a saved chart opens");
    let lengths = |names: Vec<Vec<&str>>| names.iter().map(Vec::len).collect::<Vec<_>>();
    assert_eq!(
        lengths(reopened.names(&reopened.opening_chart())),
        lengths(plan.names(&chart))
    );
}

pub fn rosters(bytes: &[u8]) {
    seat(Some(bytes), None);
}

pub fn rules(bytes: &[u8]) {
    seat(None, Some(bytes));
}
