//! The days of the week on which someone needs a desk.

use crate::planning::folding::folded;
use crate::words::{Message, msg};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Day {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

/// Any start of one of these names a day, if it fits no other day.
const NAMES: [&str; 7] = [
    "mondays",
    "tuesdays",
    "wednesdays",
    "thursdays",
    "fridays",
    "saturdays",
    "sundays",
];

/// The same in Spanish, French and German. English is tried first.
const OTHER_NAMES: [[&str; 3]; 7] = [
    ["lunes", "lundi", "montag"],
    ["martes", "mardi", "dienstag"],
    ["miercoles", "mercredi", "mittwoch"],
    ["jueves", "jeudi", "donnerstag"],
    ["viernes", "vendredi", "freitag"],
    ["sabado", "samedi", "samstag"],
    ["domingo", "dimanche", "sonntag"],
];
const EVERY_DAY: &[&str] = &[
    "",
    "all",
    "all days",
    "all week",
    "daily",
    "every day",
    "everyday",
    "full time",
    "todos",
    "todos los dias",
    "jornada completa",
    "tous",
    "tous les jours",
    "temps plein",
    "alle",
    "alle tage",
    "jeden tag",
    "taglich",
    "vollzeit",
];
const RANGE_WORDS: [&str; 7] = ["-", "to", "through", "thru", "bis", "a", "au"];
const EXCEPT_WORDS: [&str; 8] = [
    "except", "not", "excepto", "salvo", "sauf", "außer", "ausser", "nicht",
];
const LONGEST_CELL: usize = 200;
const FILLERS: [&str; 9] = ["and", "only", "every", "und", "et", "y", "de", "du", "von"];

impl Day {
    pub fn named(word: &str) -> Option<Self> {
        let word = folded(word);
        let word = match word.as_str() {
            "weds" => "wed",
            "di" => "tue",
            "do" => "thu",
            "mi" => "wed",
            word => word,
        };
        let only = |fits: &dyn Fn(usize) -> bool| {
            let mut days = Self::iter().filter(|&day| fits(day as usize));
            days.next().filter(|_| days.next().is_none())
        };
        only(&|day| NAMES[day].starts_with(word)).or_else(|| {
            only(&|day| {
                word.len() > 1 && OTHER_NAMES[day].iter().any(|name| name.starts_with(word))
            })
        })
    }

    pub fn label(self) -> Message {
        match self {
            Self::Monday => msg!("planning-monday"),
            Self::Tuesday => msg!("planning-tuesday"),
            Self::Wednesday => msg!("planning-wednesday"),
            Self::Thursday => msg!("planning-thursday"),
            Self::Friday => msg!("planning-friday"),
            Self::Saturday => msg!("planning-saturday"),
            Self::Sunday => msg!("planning-sunday"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Days(u8);

impl Days {
    pub const ALL: Self = Self(0b111_1111);
    const WEEKDAYS: Self = Self(0b1_1111);

    fn of(day: Day) -> Self {
        Self(1 << day as u8)
    }

    /// It may run over the weekend.
    fn range(first: Day, last: Day) -> Self {
        let length = (last as usize + 7 - first as usize) % 7 + 1;
        Day::iter()
            .cycle()
            .skip(first as usize)
            .take(length)
            .map(Self::of)
            .fold(Self(0), Self::and)
    }

    /// Initials with nothing between them, such as "MWF" and "TTh". They must be in the order of the week.
    fn of_initials(mut word: &str) -> Option<Self> {
        let mut days = Self(0);
        let initials = [
            ("m", Day::Monday),
            ("tu", Day::Tuesday),
            ("t", Day::Tuesday),
            ("w", Day::Wednesday),
            ("th", Day::Thursday),
            ("r", Day::Thursday),
            ("f", Day::Friday),
        ];
        // In "MT" and "TF", the T could be either day.
        let is_t_clear = ["th", "r", "w"].iter().any(|later| word.contains(later));
        for (initial, day) in initials {
            let is_doubtful = initial == "t" && (word.starts_with("th") || !is_t_clear);
            if let Some(rest) = word.strip_prefix(initial).filter(|_| !is_doubtful) {
                (word, days) = (rest, days.and(Self::of(day)));
            }
        }
        word.is_empty().then_some(days)
    }

    /// Reads a cell such as "Mon-Wed" or "Thu, Fri". An empty one means every day.
    pub fn read(cell: &str) -> Option<Self> {
        if cell.len() > LONGEST_CELL {
            return None;
        }
        let text = folded(cell).replace(['-', '‐', '‑', '–', '—'], " - ");
        let words = Vec::from_iter(
            text.split(|sign: char| sign.is_whitespace() || ",;/&+.|".contains(sign))
                .filter(|word| !word.is_empty()),
        );
        let phrase = Vec::from_iter(words.iter().copied().filter(|&word| word != "-")).join(" ");
        if EVERY_DAY.contains(&phrase.as_str()) {
            return Some(Self::ALL);
        } else if phrase == "weekdays" {
            return Some(Self::WEEKDAYS);
        }
        if let Some(at) = words.iter().position(|word| EXCEPT_WORDS.contains(word)) {
            let (usual, off) = (
                Self::read(&words[..at].join(" "))?,
                Self::read(&words[at + 1..].join(" "))?,
            );
            return Some(Self(usual.0 & !off.0)).filter(|days| days.0 != 0);
        }
        // "Mon-Wed-Fri" is a list.
        let is_list = words
            .windows(3)
            .any(|three| three[0] == "-" && three[2] == "-");
        let (mut days, mut last, mut start) = (Self(0), None, None);
        for word in words.into_iter().filter(|word| !FILLERS.contains(word)) {
            if RANGE_WORDS.contains(&word) {
                start = Some(last?).filter(|_| !is_list);
                continue;
            }
            last = Day::named(word);
            days = days.and(match (start.take(), last) {
                (Some(first), Some(last)) => Self::range(first, last),
                (None, Some(day)) => Self::of(day),
                (None, None) => Self::of_initials(word)?,
                (Some(_), None) => return None,
            });
        }
        Some(days).filter(|_| start.is_none() && days != Self(0))
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn overlap(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn has(self, day: Day) -> bool {
        self.overlap(Self::of(day))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_read_as_people_write_them() {
        for (days, cells) in [
            (
                0b111,
                &[
                    "Mon-Wed",
                    "mon – wed",
                    "Monday to Wednesday",
                    "Mon, Tues & Weds",
                    "MTW",
                    "Mo-Mi",
                    "du lundi au mercredi",
                    "de lunes a miércoles",
                    "lundi au mercredi",
                ][..],
            ),
            (
                0b1_0101,
                &[
                    "Mon/Wed/Fri",
                    "M, W, F",
                    "MWF",
                    "Mon-Wed-Fri",
                    "Mondays, Wednesdays and Fridays",
                ],
            ),
            (
                0b1010,
                &["Tue; Thu", "TTh", "Tues. Thurs.", "TuTh", "Di, Do"],
            ),
            (0b1_1011, &["Mon-Tue, Thu-Fri"]),
            (
                0b110_1111,
                &[
                    "every day except Friday",
                    "not Fri",
                    "tous les jours sauf vendredi",
                    "täglich außer Freitag",
                ],
            ),
            (0b110_0001, &["Sat-Mon"]),
            (0b111_1111, &["", "-", "Full-time", "Every day"]),
        ] {
            for cell in cells {
                assert_eq!(Days::read(cell), Some(Days(days)), "{cell}");
            }
        }
        for cell in [
            "T", "M, T", "TF", "S", "3", "Remote", "Mon-", "Mon am", "not", "and",
        ] {
            assert_eq!(Days::read(cell), None, "{cell}");
        }
    }
}
