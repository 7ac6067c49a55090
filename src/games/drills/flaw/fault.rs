//! The eight kinds of flaw, and where in a sheet each can be put.

use super::sheet::{Line, Mark, Part, Sheet};
use super::stock::Stock;
use super::templates::Element;
use crate::games::drills::staircase::Size;
use crate::games::typefaces::distance::{self, LETTERS, VISIBLE};
use crate::random::Rng;
use crate::scene::{Direction, Face, Point, Rect};
use crate::words::{Message, msg, numbers};
use std::ops::Range;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    strum::EnumIter,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Edge,
    Gaps,
    Margin,
    Typeface,
    Stretch,
    Leading,
    Centre,
    Weight,
}

impl Kind {
    pub fn label(self) -> Message {
        match self {
            Self::Edge => msg!("drills-flaw-edge"),
            Self::Gaps => msg!("drills-flaw-gaps"),
            Self::Margin => msg!("drills-flaw-margin"),
            Self::Typeface => msg!("drills-flaw-typeface"),
            Self::Stretch => msg!("drills-flaw-stretch"),
            Self::Leading => msg!("drills-flaw-line-spacing"),
            Self::Centre => msg!("drills-flaw-centre"),
            Self::Weight => msg!("drills-flaw-weight"),
        }
    }

    pub fn advice(self) -> Message {
        match self {
            Self::Edge => msg!("drills-flaw-edge-advice"),
            Self::Gaps => msg!("drills-flaw-gaps-advice"),
            Self::Margin => msg!("drills-flaw-margin-advice"),
            Self::Typeface => msg!("drills-flaw-typeface-advice"),
            Self::Stretch => msg!("drills-flaw-stretch-advice"),
            Self::Leading => msg!("drills-flaw-line-spacing-advice"),
            Self::Centre => msg!("drills-flaw-centre-advice"),
            Self::Weight => msg!("drills-flaw-weight-advice"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Shift(Point),
    /// One side of a picture's frame moves outwards.
    Grow(Direction, i32),
    /// Strokes are thicker by so many pixels.
    Embolden(f32),
    Stretch {
        letter: usize,
        factor: f32,
    },
    Swap {
        letter: usize,
        face: Face,
    },
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub kind: Kind,
    pub part: usize,
    pub pieces: Range<usize>,
    pub change: Change,
}

/// How far a part is off the grid, in pixels.
pub fn shift(size: Size) -> i32 {
    size.pixels(1, 18)
}

pub fn grown(frame: Rect, side: Direction, pixels: i32) -> Rect {
    frame.union(frame + side.by(pixels))
}

pub fn heading_of(part: &Part) -> Option<&Line> {
    match (part.element, part.pieces.first()?.first()?) {
        (Element::Title | Element::Subtitle, Mark::Line(line)) => Some(line),
        _ => None,
    }
}

/// With fewer than two others on the same line, nothing would say which of them is off it.
fn shares_its_edge(sheet: &Sheet, part: &Part) -> bool {
    !sheet.template.is_centred
        && sheet
            .parts
            .iter()
            .filter(|other| other.frame.x == part.frame.x)
            .count()
            >= 3
}

/// The sides on which a part has a hard edge that marks the margin.
fn margins_of(part: &Part, stock: Stock) -> Vec<Direction> {
    let live = stock.live();
    let Rect { x, y, .. } = part.frame;
    let (is_picture, is_ragged) = (
        part.element == Element::Picture,
        matches!(part.element, Element::Paragraph | Element::List),
    );
    let sides = [
        (Direction::Up, y == live.y),
        (
            Direction::Down,
            part.frame.bottom() == live.bottom() && !is_ragged,
        ),
        (Direction::Left, x == live.x && is_picture),
        (
            Direction::Right,
            part.frame.right() == live.right() && is_picture,
        ),
    ];
    sides
        .into_iter()
        .filter(|&(_, touches)| touches)
        .map(|(side, _)| side)
        .collect()
}

/// A letter that comes twice, so that there is a sound one to hold it against.
fn repeated_letter(line: &Line, rng: &mut Rng) -> Option<usize> {
    let is_fit = |&place: &usize| {
        let letter = line.letters[place].0;
        place > 0
            && LETTERS.contains(&letter)
            && line
                .letters
                .iter()
                .filter(|other| other.0 == letter)
                .count()
                > 1
    };
    rng.pick_any((0..line.letters.len()).filter(is_fit))
}

fn stand_in(face: Face, letter: char, size: Size) -> Option<Face> {
    let mut others = Face::FAMILIES.to_vec();
    others.retain(|&other| distance::of_letter(face, other, letter) >= VISIBLE);
    others.sort_by_key(|&other| distance::of_letter(face, other, letter));
    others.get(size.rank(others.len())).copied()
}

impl Fault {
    /// `None` if this part cannot have a flaw of this kind.
    pub fn in_part(
        sheet: &Sheet,
        place: usize,
        kind: Kind,
        size: Size,
        rng: &mut Rng,
    ) -> Option<Self> {
        let part = &sheet.parts[place];
        let count = part.pieces.len();
        let sign = rng.pick(&[-1, 1]);
        let one = |piece: usize| piece..piece + 1;
        let (pieces, change) = match (kind, part.element) {
            (Kind::Edge, _) if shares_its_edge(sheet, part) => {
                (0..count, Change::Shift(Point::new(sign * shift(size), 0)))
            }
            // A phone's margins are not meant to be equal.
            (Kind::Margin, element) if sheet.template.stock != Stock::Phone => {
                // A margin is judged against others that lie far off, so it needs more to be seen.
                let (side, pixels) = (
                    rng.pick_any(margins_of(part, sheet.template.stock))?,
                    size.pixels(3, 20),
                );
                let is_picture = element == Element::Picture;
                (
                    0..count,
                    if is_picture {
                        Change::Grow(side, pixels)
                    } else {
                        Change::Shift(side.by(pixels))
                    },
                )
            }
            (Kind::Gaps, Element::Beads) => {
                let gap = part.pitch.x - part.frame.h;
                (
                    one(1 + rng.index(count - 2)),
                    Change::Shift(Point::new(sign * size.pixels(1, gap - 3), 0)),
                )
            }
            (Kind::Gaps, Element::List) => (
                one(1 + rng.index(count - 2)),
                Change::Shift(Point::new(0, sign * size.pixels(1, part.pitch.y - 26))),
            ),
            (Kind::Leading, Element::Paragraph) if count >= 4 => (
                1 + rng.index(count - 1)..count,
                Change::Shift(Point::new(0, size.pixels(1, 12))),
            ),
            (Kind::Centre, Element::Emblem) => (
                one(1),
                Change::Shift(
                    rng.pick(&Direction::ALL)
                        .by(size.pixels(1, part.frame.w / 6)),
                ),
            ),
            (Kind::Centre, Element::Button) => (
                one(1),
                Change::Shift(Point::new(sign * size.pixels(2, 22), 0)),
            ),
            (Kind::Centre, Element::Title | Element::Subtitle | Element::Beads)
                if sheet.template.is_centred =>
            {
                (
                    0..count,
                    Change::Shift(Point::new(sign * size.pixels(3, 24), 0)),
                )
            }
            (Kind::Weight, Element::List) => (
                one(rng.index(count)),
                Change::Embolden(size.between(0.5, 1.75)),
            ),
            (Kind::Weight, Element::Beads) if matches!(part.pieces[0][0], Mark::Ring(..)) => (
                one(rng.index(count)),
                Change::Embolden(size.between(0.75, 6.0)),
            ),
            (Kind::Stretch, _) => {
                let line = heading_of(part)?;
                let letter = repeated_letter(line, rng)?;
                let width = line.lettering.extent(line.letters[letter].0).width();
                (
                    0..count,
                    Change::Stretch {
                        letter,
                        factor: 1.0 + size.between(1.5 / width, 0.8),
                    },
                )
            }
            (Kind::Typeface, _) => {
                let line = heading_of(part)?;
                let letter = repeated_letter(line, rng)?;
                (
                    0..count,
                    Change::Swap {
                        letter,
                        face: stand_in(line.lettering.face, line.letters[letter].0, size)?,
                    },
                )
            }
            _ => return None,
        };
        Some(Self {
            kind,
            part: place,
            pieces,
            change,
        })
    }

    /// The box of the flawed part as it is shown.
    pub fn shown_bounds(&self, part: &Part) -> Rect {
        let bounds = part.bounds;
        match self.change {
            Change::Shift(offset) if self.pieces.len() == part.pieces.len() => bounds + offset,
            Change::Shift(offset) if self.kind == Kind::Leading => {
                grown(bounds, Direction::Down, offset.y)
            }
            Change::Grow(side, pixels) => grown(bounds, side, pixels),
            Change::Stretch { letter, factor } => {
                let width = heading_of(part).map_or(0.0, |line| {
                    line.lettering.extent(line.letters[letter].0).width()
                });
                grown(
                    bounds,
                    Direction::Right,
                    (width * (factor - 1.0)).round() as i32,
                )
            }
            _ => bounds,
        }
    }

    pub fn explanation(&self, part: &Part) -> Message {
        let letter_at = |place: usize| heading_of(part).map_or(' ', |line| line.letters[place].0);
        let (pixels, way) = match self.change {
            Change::Stretch { letter, factor } => {
                let percent = (100.0 * (factor - 1.0)).round() as i32;
                return msg!("drills-answer-stretch", percent, letter = letter_at(letter));
            }
            Change::Swap { letter, face } => {
                let own = heading_of(part).map_or(face, |line| line.lettering.face);
                return msg!(
                    "drills-answer-typeface",
                    letter = letter_at(letter),
                    wrong = face.name(),
                    right = own.name()
                );
            }
            Change::Embolden(pixels) => {
                let pixels = numbers::decimal(pixels, 1);
                return msg!("drills-answer-weight", pixels);
            }
            Change::Grow(side, pixels) => (pixels, side),
            Change::Shift(offset) => (
                offset.distance(Point::default()),
                Direction::of(offset).unwrap_or(Direction::Up),
            ),
        };
        match (self.kind, way) {
            (Kind::Margin, _) => msg!("drills-answer-margin", pixels),
            (Kind::Leading, _) => msg!("drills-answer-line-spacing", pixels),
            (Kind::Gaps, Direction::Left) => msg!("drills-answer-gaps-left", pixels),
            (Kind::Gaps, Direction::Right) => msg!("drills-answer-gaps-right", pixels),
            (Kind::Gaps, Direction::Up) => msg!("drills-answer-gaps-up", pixels),
            (Kind::Gaps, Direction::Down) => msg!("drills-answer-gaps-down", pixels),
            (Kind::Centre, Direction::Left) => msg!("drills-answer-centre-left", pixels),
            (Kind::Centre, Direction::Right) => msg!("drills-answer-centre-right", pixels),
            (Kind::Centre, Direction::Up) => msg!("drills-answer-centre-up", pixels),
            (Kind::Centre, Direction::Down) => msg!("drills-answer-centre-down", pixels),
            // An edge only ever moves sideways.
            (_, Direction::Left) => msg!("drills-answer-edge-left", pixels),
            _ => msg!("drills-answer-edge-right", pixels),
        }
    }
}
