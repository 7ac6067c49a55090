//! The eight kinds of flaw, and where in a sheet each can be put.

use super::sheet::{Line, Mark, Part, Sheet};
use super::templates::{Element, LIVE};
use crate::games::drills::staircase::Size;
use crate::games::typefaces::distance::{self, LETTERS, VISIBLE};
use crate::random::Rng;
use crate::scene::{Direction, Face, Point, Rect};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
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
    pub fn label(self) -> &'static str {
        match self {
            Self::Edge => "An edge off the grid",
            Self::Gaps => "Uneven gaps",
            Self::Margin => "A wrong margin",
            Self::Typeface => "A letter from another face",
            Self::Stretch => "A stretched letter",
            Self::Leading => "Uneven leading",
            Self::Centre => "An off-centre mark",
            Self::Weight => "A wrong weight",
        }
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::Edge => "Run your eye down each left edge, as if along a ruler.",
            Self::Gaps => "Look at the spaces in a row, and not at the things.",
            Self::Margin => "Follow the band of paper round the sheet. It is one width.",
            Self::Typeface => "Compare letters that repeat, and how their strokes end.",
            Self::Stretch => "A stretched letter’s stems are thicker than its neighbours’.",
            Self::Leading => "Blur your eyes: a paragraph should be one even grey.",
            Self::Centre => "Compare the space on opposite sides of the mark.",
            Self::Weight => "Among things of one rank, look for the one that comes forward.",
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
    !sheet.is_centred
        && sheet
            .parts
            .iter()
            .filter(|other| other.frame.x == part.frame.x)
            .count()
            >= 3
}

/// The sides on which a part has a hard edge that marks the margin.
fn margins_of(part: &Part) -> Vec<Direction> {
    let Rect { x, y, .. } = part.frame;
    let (is_picture, is_ragged) = (
        part.element == Element::Picture,
        matches!(part.element, Element::Paragraph | Element::List),
    );
    let sides = [
        (Direction::Up, y == LIVE.y),
        (
            Direction::Down,
            part.frame.bottom() == LIVE.bottom() && !is_ragged,
        ),
        (Direction::Left, x == LIVE.x && is_picture),
        (
            Direction::Right,
            part.frame.right() == LIVE.right() && is_picture,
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
            (Kind::Margin, element) => {
                // A margin is judged against others that lie far off, so it needs more to be seen.
                let (side, pixels) = (rng.pick_any(margins_of(part))?, size.pixels(3, 20));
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
            (Kind::Centre, Element::Title | Element::Subtitle | Element::Beads)
                if sheet.is_centred =>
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

    pub fn explanation(&self, part: &Part) -> String {
        let letter_at = |place: usize| heading_of(part).map_or(' ', |line| line.letters[place].0);
        let (pixels, way) = match self.change {
            Change::Stretch { letter, factor } => {
                return format!(
                    "One {} was drawn {:.0}% too wide.",
                    letter_at(letter),
                    100.0 * (factor - 1.0)
                );
            }
            Change::Swap { letter, face } => {
                let own = heading_of(part).map_or(face, |line| line.lettering.face);
                return format!(
                    "One {} was set in {}, amid {}.",
                    letter_at(letter),
                    face.name(),
                    own.name()
                );
            }
            Change::Embolden(pixels) => {
                return format!("One of a set had strokes {pixels:.1} px thicker than the rest.");
            }
            Change::Grow(side, pixels) => (pixels, side),
            Change::Shift(offset) => (
                offset.distance(Point::default()),
                Direction::of(offset).unwrap_or(Direction::Up),
            ),
        };
        let side = match way {
            Direction::Left => "left of",
            Direction::Right => "right of",
            Direction::Up => "above",
            Direction::Down => "below",
        };
        match self.kind {
            Kind::Margin => format!("It reached {pixels} px into the margin."),
            Kind::Leading => format!("One line had {pixels} px more above it than the others."),
            Kind::Gaps => format!("One of the set stood {pixels} px {side} its place."),
            Kind::Centre => format!("It stood {pixels} px {side} the centre."),
            _ => format!("It began {pixels} px {side} the line that the others share."),
        }
    }
}
