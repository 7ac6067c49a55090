//! Writes what happens in a window as a script that ends on the same frame.

use super::{LONGEST_LINE, Step};
use crate::disk::user_files::OutputKind;
use crate::plain::encoding;
use crate::scene::SECOND;
use crate::ui::Input;
use std::io::{self, Write};
use std::path::Path;

pub const RECORDING: OutputKind = OutputKind {
    name: "a script",
    recognises: is_script,
    // It holds whatever was typed.
    is_private: true,
};

fn is_script(sample: &[u8]) -> bool {
    let Ok(text) = encoding::decode(sample) else {
        return false;
    };
    let mut steps = text
        .lines()
        .map(Step::parse)
        .filter(|step| !matches!(step, Ok(None)))
        .peekable();
    // The end of a long sample may be half a line, so only the first lines are asked.
    text.starts_with("# glyphcade headless ")
        || steps.peek().is_some() && steps.take(20).all(|step| step.is_ok())
}

/// A line break would end the step or the comment.
fn on_one_line(text: &str) -> String {
    text.replace(['\n', '\r', '\0'], "?")
}

/// More than any field takes, so a longer text is refused in the replay too.
const MOST_PASTED: usize = 20_000;

fn typing_step(text: &str) -> String {
    if as_typed(text) == text {
        return format!("type {text}");
    }
    let pasted: String = text.chars().take(MOST_PASTED).collect();
    format!("paste {}", serde_json::Value::from(pasted))
}

/// Text on one line, cut to what one step can hold.
fn as_typed(text: &str) -> String {
    let mut text = crate::ui::field::as_one_line(text);
    text.truncate(text.floor_char_boundary(LONGEST_LINE - "compose ".len()));
    text
}

pub struct Recorder {
    script: Box<dyn Write>,
    /// Ticks that have passed and are not yet written.
    waited: u32,
}

impl Recorder {
    /// `replay` is the command line that plays the script back.
    pub fn new(mut script: Box<dyn Write>, replay: &[String]) -> io::Result<Self> {
        let words: Vec<String> = replay.iter().map(|word| on_one_line(word)).collect();
        let command =
            shlex::try_join(words.iter().map(String::as_str)).map_err(io::Error::other)?;
        script.write_all(format!("# {command}\n").as_bytes())?;
        Ok(Self { script, waited: 0 })
    }

    pub fn input(&mut self, input: &Input) -> io::Result<()> {
        self.step(&match input {
            Input::Move(at) => format!("move {} {}", at.x, at.y),
            Input::Press(at) => format!("press {} {}", at.x, at.y),
            Input::Release(at) => format!("release {} {}", at.x, at.y),
            Input::Touch(contact, finger, at) => {
                format!("touch {contact} {} {} {}", finger.0, at.x, at.y)
            }
            Input::Wheel(notches) => format!("wheel {notches}"),
            Input::Down(key) => format!("down {key}"),
            Input::Up(key) => format!("up {key}"),
            Input::Repeat(key) => format!("repeat {key}"),
            Input::Chord(chord) => format!("key {chord}"),
            Input::Type(text) => typing_step(text),
            Input::Compose(draft) => format!("compose {}", as_typed(draft)),
            Input::Layout(layout) => format!("layout {layout}"),
            Input::Aim(name) => format!("focus {name}"),
            Input::Window(size) => format!("window {size}"),
            Input::Speaker(state) => format!("speaker {state}"),
            Input::Language(language) => format!("language {}", on_one_line(language.argument())),
            Input::Device(fact) => format!("device {fact}"),
            // Steps that are added to a recording should still run.
            Input::Close => return self.flush(),
            Input::Blur => "blur".to_owned(),
            Input::Focus => "focus".to_owned(),
        })
    }

    pub fn dropped(&mut self, file: &Path) -> io::Result<()> {
        self.step(&format!(
            "drop {}",
            on_one_line(&file.display().to_string())
        ))
    }

    /// Waits are written at least once a second, so a run that is killed loses no more than that.
    pub fn wait(&mut self, ticks: u32) -> io::Result<()> {
        self.waited += ticks;
        if self.waited >= SECOND as u32 {
            self.flush()
        } else {
            Ok(())
        }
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
