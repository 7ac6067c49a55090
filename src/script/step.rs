//! One line of a script.

use super::Error;
use crate::plain::safe::quoted;
use crate::stage::{Key, Point};
use std::path::PathBuf;

pub const LONGEST_LINE: usize = 4096;
/// Over four hours of play.
pub const LONGEST_WAIT: u32 = 1_000_000;
const FARTHEST_POINT: i32 = 10_000;

const VERBS: &str = "click, move, press, release, key, down, up, wait, blur, focus, drop, shot and dump";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Point(Point),
    Target(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Click(Place),
    Move(Place),
    Press(Place),
    Release(Place),
    Key(Key),
    Down(Key),
    Up(Key),
    Wait(u32),
    Blur,
    Focus,
    Drop(PathBuf),
    Shot(PathBuf),
    Dump,
}

impl Step {
    /// `None` for a blank line or a comment.
    pub fn parse(line: &str) -> Result<Option<Self>, Error> {
        if line.len() > LONGEST_LINE {
            return Err(Error(format!("the line is longer than the limit of {LONGEST_LINE} bytes")));
        }
        let line = line.trim_start_matches('\u{FEFF}').trim();
        if line.is_empty() || line.starts_with('#') {
            return Ok(None);
        }
        let (verb, rest) = line.split_once(char::is_whitespace).map_or((line, ""), |(verb, rest)| (verb, rest.trim()));
        let needs = |what: &str| {
            Error(format!("{verb} needs {what}, not {}", if rest.is_empty() { "nothing".into() } else { quoted(rest) }))
        };
        let place = || {
            parse_place(rest)
                .ok_or_else(|| needs(&format!("a target's name, or X Y in whole pixels within ±{FARTHEST_POINT}")))
        };
        let key = || rest.parse::<Key>().map_err(|error| Error(error.to_string()));
        let file = || if rest.is_empty() { Err(needs("a file name")) } else { Ok(PathBuf::from(rest)) };
        let alone = |step: Self| if rest.is_empty() { Ok(step) } else { Err(needs("nothing after it")) };
        let step = match verb.to_ascii_lowercase().as_str() {
            "click" => Self::Click(place()?),
            "move" => Self::Move(place()?),
            "press" => Self::Press(place()?),
            "release" => Self::Release(place()?),
            "key" => Self::Key(key()?),
            "down" => Self::Down(key()?),
            "up" => Self::Up(key()?),
            "wait" => {
                let ticks = rest.parse().ok().filter(|&ticks| ticks <= LONGEST_WAIT);
                Self::Wait(
                    ticks.ok_or_else(|| needs(&format!("a number of ticks from 0 to the limit of {LONGEST_WAIT}")))?,
                )
            }
            "blur" => alone(Self::Blur)?,
            "focus" => alone(Self::Focus)?,
            "drop" => Self::Drop(file()?),
            "shot" => Self::Shot(file()?),
            "dump" => alone(Self::Dump)?,
            _ => return Err(Error(format!("{} is not a step; the steps are {VERBS}", quoted(verb)))),
        };
        Ok(Some(step))
    }
}

fn parse_place(text: &str) -> Option<Place> {
    let coordinate = |word: &str| word.parse().ok().filter(|value| (-FARTHEST_POINT..=FARTHEST_POINT).contains(value));
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        [name] if name.starts_with(char::is_alphabetic) => Some(Place::Target(name.to_owned())),
        [x, y] => Some(Place::Point(Point::new(coordinate(x)?, coordinate(y)?))),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_are_read_whatever_the_spacing() {
        let parse = |line| Step::parse(line).unwrap();
        assert_eq!(parse("\u{FEFF} click\t10  -20 \r"), Some(Step::Click(Place::Point(Point::new(10, -20)))));
        assert_eq!(parse("key q"), Some(Step::Key(Key::Char('Q'))));
        assert_eq!(parse("shot my frame.png"), Some(Step::Shot("my frame.png".into())));
        assert_eq!((parse("  # click"), parse("")), (None, None));
    }

    #[test]
    fn a_bad_step_names_its_cause() {
        let cases = [
            ("jump", "\"jump\" is not a step"),
            ("click 5", "X Y"),
            ("click 1 99999999999", "within ±10000"),
            ("key Ctrl", "\"Ctrl\" is not a key"),
            ("wait -1", "not \"-1\""),
            ("wait 1000001", "limit of 1000000"),
            ("dump all", "nothing after it"),
            ("shot", "a file name"),
            (&"#".repeat(5000), "limit of 4096 bytes"),
        ];
        for (line, cause) in cases {
            let message = Step::parse(line).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
