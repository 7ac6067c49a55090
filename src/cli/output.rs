//! Standard output and error, written so that a closed pipe ends the program quietly.

use crate::plain::safe::for_terminal;
use std::io::{self, Write};

/// How a command that did its work came out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

pub enum Failure {
    Bad(String),
    /// Whoever was reading has all that they want.
    ClosedPipe,
}

impl From<crate::Error> for Failure {
    fn from(error: crate::Error) -> Self {
        Self::Bad(error.0)
    }
}

/// Writes and flushes, so that a program at the other end sees each answer as it is made.
pub fn bytes(bytes: &[u8]) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(bytes)
        .and_then(|()| out.flush())
        .map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::Bad(format!("cannot write the output: {error}")),
        })
}

pub fn line(text: &str) -> Result<(), Failure> {
    bytes(format!("{text}\n").as_bytes())
}

pub fn warn(message: &str) {
    for line in message.lines() {
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(io::stderr(), "glyphcade: {}", for_terminal(line));
    }
}
