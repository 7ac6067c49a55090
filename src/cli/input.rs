//! Standard input, a line at a time and with a limit on each.

use super::output::Failure;
use crate::script::LONGEST_LINE;
use std::io::{self, BufRead, Read};

/// Each line as it arrives, with its number. An endless line is refused without being read to its end.
pub fn lines() -> impl Iterator<Item = Result<(usize, String), Failure>> {
    let mut input = io::stdin().lock();
    (1..).map_while(move |number| {
        let mut line = Vec::new();
        let refuse = |cause: String| Some(Err(Failure::Bad(format!("standard input, line {number}: {cause}"))));
        match input.by_ref().take(LONGEST_LINE as u64 + 3).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(_)
                if line.trim_ascii_end().len() > LONGEST_LINE
                    || (line.len() > LONGEST_LINE + 2 && !line.ends_with(b"\n")) =>
            {
                refuse(format!("the line is longer than the limit of {LONGEST_LINE} bytes"))
            }
            Ok(_) if line.contains(&0) => refuse("this is not UTF-8 text".to_owned()),
            Ok(_) => {
                Some(Ok((number, String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').trim().to_owned())))
            }
            Err(error) => refuse(error.to_string()),
        }
    })
}
