//! `glyphcade solve`: shortest solutions of sliding puzzles.

use super::input;
use super::output::{self, Answer, Failure};
use crate::games::puzzle::Board;
use crate::games::puzzle::{BoardError, solve};

/// The board may come as one argument or as many. With none, each line of standard input is a board.
pub fn run(words: &[String]) -> Result<Answer, Failure> {
    if !words.is_empty() {
        return answer(&words.join(" "), "");
    }
    let mut overall = Answer::Yes;
    for line in input::lines() {
        let (number, board) = line?;
        let board = board.trim();
        if !board.is_empty()
            && !board.starts_with('#')
            && answer(board, &format!("standard input, line {number}: "))? == Answer::No
        {
            overall = Answer::No;
        }
    }
    Ok(overall)
}

fn answer(board: &str, source: &str) -> Result<Answer, Failure> {
    match board
        .parse::<Board>()
        .and_then(|board| solve(board.tiles()))
    {
        Ok(moves) => {
            let tiles: String = moves.iter().map(|tile| format!(" {tile}")).collect();
            output::line(&format!("{}:{tiles}", moves.len())).map(|()| Answer::Yes)
        }
        Err(error @ BoardError::Unsolvable) => {
            output::warn(&format!("{source}{error}"));
            Ok(Answer::No)
        }
        Err(error) => Err(Failure::Bad(format!("{source}{error}"))),
    }
}
