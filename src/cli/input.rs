//! Standard input, a line at a time and with a limit on each.

use super::output::Failure;
use crate::script::LONGEST_LINE;
use std::io;
use std::io::Read;

/// Each line as it arrives, with its number. An endless line is refused without being read to its end.
pub fn lines() -> impl Iterator<Item = Result<(usize, String), Failure>> {
    let (mut input, mut previous) = (io::stdin().lock().bytes(), 0);
    (1..).map_while(move |number| {
        let refuse = |cause: String| {
            Some(Err(Failure::Bad(format!(
                "standard input, line {number}: {cause}"
            ))))
        };
        let mut line = Vec::new();
        loop {
            let byte = match input.next() {
                None if line.is_empty() => return None,
                None => break,
                Some(Ok(byte)) => byte,
                Some(Err(error)) => return refuse(error.to_string()),
            };
            // A line ends at its CR, since waiting to see whether an LF follows would stall a program that is playing.
            match (std::mem::replace(&mut previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => break,
                (_, 0) => return refuse("this is not UTF-8 text".to_owned()),
                _ if line.len() == LONGEST_LINE => {
                    return refuse(format!(
                        "the line is longer than the limit of {LONGEST_LINE} bytes"
                    ));
                }
                _ => line.push(byte),
            }
        }
        Some(Ok((
            number,
            String::from_utf8_lossy(&line)
                .trim_start_matches('\u{FEFF}')
                .to_owned(),
        )))
    })
}
