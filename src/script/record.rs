//! Writes what happens in a window as a script that ends on the same frame.

use crate::stage::{Input, SECOND};
use std::io::{self, Write};
use std::path::Path;

pub struct Recorder {
    script: Box<dyn Write>,
    /// Ticks that have passed and are not yet written.
    waited: u32,
}

impl Recorder {
    /// `replay` is the command line that plays the script back.
    pub fn new(mut script: Box<dyn Write>, replay: &[String]) -> io::Result<Self> {
        let words: Vec<String> = replay.iter().map(|word| shell_word(word)).collect();
        script.write_all(format!("# {}\n", words.join(" ")).as_bytes())?;
        Ok(Self { script, waited: 0 })
    }

    pub fn input(&mut self, input: Input) -> io::Result<()> {
        self.step(&match input {
            Input::Move(at) => format!("move {} {}", at.x, at.y),
            Input::Press(at) => format!("press {} {}", at.x, at.y),
            Input::Release(at) => format!("release {} {}", at.x, at.y),
            Input::Down(key) => format!("down {key}"),
            Input::Up(key) => format!("up {key}"),
            Input::Blur => "blur".to_owned(),
            Input::Focus => "focus".to_owned(),
        })
    }

    pub fn dropped(&mut self, file: &Path) -> io::Result<()> {
        self.step(&format!("drop {}", file.display().to_string().replace(['\n', '\r'], "?")))
    }

    /// Waits are written at least once a second, so a run that is killed loses no more than that.
    pub fn wait(&mut self, ticks: u32) -> io::Result<()> {
        self.waited += ticks;
        if self.waited >= SECOND as u32 { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        match std::mem::take(&mut self.waited) {
            0 => Ok(()),
            ticks => self.script.write_all(format!("wait {ticks}\n").as_bytes()),
        }
    }

    fn step(&mut self, line: &str) -> io::Result<()> {
        self.flush()?;
        self.script.write_all(format!("{line}\n").as_bytes())
    }
}

fn shell_word(word: &str) -> String {
    if word.chars().all(|c| c.is_ascii_alphanumeric() || "-_./:".contains(c)) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''").replace(['\n', '\r'], "?"))
}
