//! One line of a script.

use crate::desktop::Error;
use crate::plain::safe::quoted;
use crate::scene::Point;
use crate::ui::input::{Contact, FingerId};
use crate::ui::{Chord, Input, Key};
use std::path::PathBuf;

pub const LONGEST_LINE: usize = 4096;
/// A `paste` must hold more than the longest field takes, even with every character escaped.
const LONGEST_PASTE: usize = 200_000;
/// Over four hours of play.
pub const LONGEST_WAIT: u32 = 1_000_000;
const FARTHEST_POINT: i32 = 10_000;

const VERBS: &str = "click, double-click, move, press, release, tap, touch, wheel, key, down, repeat, up, type, paste, compose, layout, wait, \
    blur, focus, window, speaker, device, language, link, close, drop, shot and dump";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Point(Point),
    Target(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Click(Place),
    DoubleClick(Place),
    Move(Place),
    Press(Place),
    Release(Place),
    Tap(Place),
    Touch(Contact, FingerId, Place),
    Key(Key),
    /// Puts the focus on a target.
    Aim(String),
    /// Goes to the arcade as it is.
    Input(Input),
    /// The arcade is in a page, which is opened at this address.
    Link(String),
    /// A tag, or a folder with a translation.
    Language(String),
    Wait(u32),
    Drop(PathBuf),
    Shot(PathBuf),
    Dump,
}

impl Step {
    /// `None` for a blank line or a comment.
    pub fn parse(line: &str) -> Result<Option<Self>, Error> {
        let limit = if line.starts_with("paste ") {
            LONGEST_PASTE
        } else {
            LONGEST_LINE
        };
        if line.len() > limit {
            return Err(Error(format!(
                "the line is longer than the limit of {limit} bytes"
            )));
        }
        let line = line
            .trim_start_matches('\u{FEFF}')
            .trim_start()
            .trim_end_matches(['\r', '\n']);
        if line.is_empty() || line.starts_with('#') {
            return Ok(None);
        }
        let (verb, untrimmed) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = untrimmed.trim();
        let needs = |what: &str| {
            Error(format!(
                "{verb} needs {what}, not {}",
                if rest.is_empty() {
                    "nothing".into()
                } else {
                    quoted(rest)
                }
            ))
        };
        let place = || {
            parse_place(rest).ok_or_else(|| {
                needs(&format!(
                    "a target's name, or X Y in whole pixels within ±{FARTHEST_POINT}"
                ))
            })
        };
        let chord = || {
            rest.parse::<Chord>()
                .map_err(|error| Error(error.to_string()))
        };
        // A chord acts as it goes down, and is never held.
        let stroke = |plain: fn(Key) -> Self| {
            let chord = chord()?;
            Ok::<_, Error>(if chord == chord.key.into() {
                plain(chord.key)
            } else {
                Self::Input(Input::Chord(chord))
            })
        };
        let file = || {
            if rest.is_empty() {
                Err(needs("a file name"))
            } else {
                Ok(PathBuf::from(rest))
            }
        };
        let alone = |step: Self| {
            if rest.is_empty() {
                Ok(step)
            } else {
                Err(needs("nothing after it"))
            }
        };
        let step = match verb.to_ascii_lowercase().as_str() {
            "click" => Self::Click(place()?),
            "double-click" => Self::DoubleClick(place()?),
            "move" => Self::Move(place()?),
            "press" => Self::Press(place()?),
            "release" => Self::Release(place()?),
            "tap" => Self::Tap(place()?),
            "touch" => parse_touch(rest).ok_or_else(|| {
                needs("down, move, up or cancel, a finger's number, and a target's name or X Y")
            })?,
            "key" => stroke(Self::Key)?,
            "down" => stroke(|key| Self::Input(Input::Down(key)))?,
            "repeat" => stroke(|key| Self::Input(Input::Repeat(key)))?,
            "up" => Self::Input(Input::Up(chord()?.key)),
            "type" => Self::Input(Input::Type(untrimmed.to_owned())),
            "paste" => Self::Input(Input::Type(
                serde_json::from_str(rest).map_err(|_| needs("a JSON string, in its quotes"))?,
            )),
            "wheel" => Self::Input(Input::Wheel(
                rest.parse()
                    .map_err(|_| needs("a number of notches, such as 1 or -1"))?,
            )),
            "compose" => Self::Input(Input::Compose(untrimmed.to_owned())),
            "layout" => {
                let layout = rest
                    .parse()
                    .map_err(|_| needs("positions with their labels, such as Q=A A=Q"))?;
                Self::Input(Input::Layout(layout))
            }
            "wait" => {
                let ticks = rest.parse().ok().filter(|&ticks| ticks <= LONGEST_WAIT);
                Self::Wait(ticks.ok_or_else(|| {
                    needs(&format!(
                        "a number of ticks from 0 to the limit of {LONGEST_WAIT}"
                    ))
                })?)
            }
            "blur" => alone(Self::Input(Input::Blur))?,
            "focus" if rest.is_empty() => Self::Input(Input::Focus),
            "focus" => Self::Aim(rest.to_owned()),
            "window" => Self::Input(Input::Window(
                rest.parse().map_err(|_| needs("large or small"))?,
            )),
            "speaker" => Self::Input(Input::Speaker(
                rest.parse().map_err(|_| needs("missing or working"))?,
            )),
            "device" => Self::Input(Input::Device(rest.parse().map_err(|_| {
                needs("keys, no-keys, drops, no-drops, full-motion or reduced-motion")
            })?)),
            "language" if rest.is_empty() => return Err(needs("a language, such as de")),
            "language" => Self::Language(rest.to_owned()),
            "link" if rest.is_empty() => return Err(needs("the address of a page")),
            "link" => Self::Link(rest.to_owned()),
            "close" => alone(Self::Input(Input::Close))?,
            "drop" => Self::Drop(file()?),
            "shot" => Self::Shot(file()?),
            "dump" => alone(Self::Dump)?,
            _ => {
                return Err(Error(format!(
                    "{} is not a step; the steps are {VERBS}",
                    quoted(verb)
                )));
            }
        };
        Ok(Some(step))
    }
}

fn parse_touch(text: &str) -> Option<Step> {
    let (contact, rest) = text.split_once(char::is_whitespace)?;
    let (finger, place) = rest.trim_start().split_once(char::is_whitespace)?;
    Some(Step::Touch(
        contact.parse().ok()?,
        FingerId(finger.parse().ok()?),
        parse_place(place)?,
    ))
}

fn parse_place(text: &str) -> Option<Place> {
    let coordinate = |word: &str| {
        word.parse()
            .ok()
            .filter(|value| (-FARTHEST_POINT..=FARTHEST_POINT).contains(value))
    };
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
        assert_eq!(
            parse("\u{FEFF} click\t10  -20 \r"),
            Some(Step::Click(Place::Point(Point::new(10, -20))))
        );
        assert_eq!(parse("key q"), Some(Step::Key(Key::Char('Q'))));
        assert_eq!(
            parse("shot my frame.png"),
            Some(Step::Shot("my frame.png".into()))
        );
        assert_eq!(
            parse("type  a b \r"),
            Some(Step::Input(Input::Type(" a b ".into())))
        );
        assert_eq!(parse("key shift+tab"), Some(Step::Key(Key::BackTab)));
        assert_eq!(parse("key cmd+z"), parse("down Ctrl+Z"));
        assert_eq!((parse("  # click"), parse("")), (None, None));
    }

    #[test]
    fn a_bad_step_names_its_cause() {
        let cases = [
            ("jump", "\"jump\" is not a step"),
            ("click 5", "X Y"),
            ("click 1 99999999999", "within ±10000"),
            ("key Ctrl", "\"Ctrl\" is not a key"),
            ("key Alt+Z", "\"Alt+Z\" is not a key"),
            ("layout dvorak", "such as Q=A"),
            ("wait -1", "not \"-1\""),
            ("wait 1000001", "limit of 1000000"),
            ("touch down 10 20", "a finger's number"),
            ("device tablet", "no-keys"),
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
