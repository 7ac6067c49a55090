//! A name in as much room as there is, on screen and on paper. It is never cut down to initials.

use crate::planning::short_names::Called;
use crate::scene::{Color, Point, Rect, Scene, TextStyle};
use crate::ui::theme::{EDGE, SMALL};
use std::ops::RangeInclusive;
use unicode_segmentation::UnicodeSegmentation;

/// Names are measured at this size, and other sizes are worked out from it.
const MEASURE: TextStyle = SMALL.bold();

/// With less room than this, no name could be read.
const LEAST_ROOM: Point = Point::new(34, 15);

/// So many names are enough to choose a size for all.
const SAMPLE: usize = 120;

/// How all the names of one picture are written.
#[derive(Clone, Copy, Default)]
pub struct NameStyle {
    pub size: i32,
    pub smallest: i32,
    pub has_surnames: bool,
}

pub fn has_room_for_a_name(room: Point) -> bool {
    room.x >= LEAST_ROOM.x && room.y >= LEAST_ROOM.y
}

fn pitch(size: i32) -> i32 {
    size * 9 / 8 + 1
}

/// The most even way to break a name at a space or after a hyphen.
fn halves(name: &str) -> Option<[&str; 2]> {
    let breaks = name
        .match_indices([' ', '-'])
        .map(|(at, _)| [name[..=at].trim_end(), &name[at + 1..]]);
    breaks
        .filter(|halves| !halves[1].is_empty())
        .min_by_key(|[first, second]| first.chars().count().max(second.chars().count()))
}

fn largest_size(lines: &[&str], room: Point) -> i32 {
    let width = lines
        .iter()
        .map(|line| MEASURE.width(line))
        .fold(1, i32::max);
    (i32::from(MEASURE.size) * room.x / width).min((room.y / lines.len() as i32 - 1) * 8 / 9)
}

/// The lines of a name and their size, which is at most `wanted`.
fn fitted(name: &str, room: Point, wanted: i32) -> (Vec<&str>, i32) {
    let whole = (vec![name], largest_size(&[name], room).min(wanted));
    let broken = halves(name)
        .filter(|_| whole.1 < wanted)
        .map(|halves| (halves.to_vec(), largest_size(&halves, room).min(wanted)));
    broken.filter(|broken| broken.1 > whole.1).unwrap_or(whole)
}

impl NameStyle {
    /// The largest size that suits nine names in ten. With `wants_surnames`, whole names win over larger ones.
    pub fn for_all(
        names: &[Called],
        room: Point,
        sizes: RangeInclusive<i32>,
        wants_surnames: bool,
    ) -> Self {
        let (smallest, largest) = (*sizes.start(), *sizes.end());
        let usual = |form: fn(&Called) -> String| {
            let sample = names.iter().step_by(names.len().div_ceil(SAMPLE).max(1));
            let mut sizes = Vec::from_iter(sample.map(|name| fitted(&form(name), room, largest).1));
            sizes.sort_unstable();
            sizes.get(sizes.len() / 10).copied().unwrap_or(largest)
        };
        let has_room = has_room_for_a_name(room);
        let whole = (has_room && wants_surnames)
            .then(|| usual(|name| name.full.clone()))
            .filter(|&size| size >= smallest);
        let size = whole.unwrap_or_else(|| {
            if has_room {
                usual(Called::short)
            } else {
                smallest
            }
        });
        Self {
            size: size.max(smallest),
            smallest,
            has_surnames: whole.is_some(),
        }
    }

    /// The lines of a name that is too long even at the smallest size.
    fn shortened(self, name: &Called, room: Point) -> Vec<String> {
        let style = MEASURE.size(self.smallest as u16);
        let has_two_lines = room.y >= 2 * (pitch(self.smallest) - 1);
        match (has_two_lines, name.addition.is_empty()) {
            (true, true) => {
                let first = style.fit(&name.given, room.x + style.width("…") - style.width("-"));
                let start = first.trim_end_matches('…');
                let starts = name
                    .given
                    .grapheme_indices(true)
                    .map(|(at, _)| at)
                    .rev()
                    .skip(2);
                // At least three letters go to the second line.
                let cut = starts.take(1).fold(start.len(), usize::min);
                let (start, rest) = name.given.split_at(cut);
                let hyphen = if start.ends_with(['-', ' ']) || rest.starts_with(['-', ' ']) {
                    ""
                } else {
                    "-"
                };
                vec![
                    style.fit(&format!("{start}{hyphen}"), room.x).into_owned(),
                    style.fit(rest.trim_start(), room.x).into_owned(),
                ]
            }
            (true, false) => vec![
                style.fit(&name.given, room.x).into_owned(),
                style.fit(&name.addition, room.x).into_owned(),
            ],
            (false, true) => vec![style.fit(&name.given, room.x).into_owned()],
            (false, false) => {
                let given = style.fit(&name.given, room.x - style.width(&name.addition) - 2);
                // Part of a given name says more than one letter of it with a surname's.
                let is_readable = given.chars().count() > 3;
                vec![if is_readable {
                    format!("{given}{}", name.addition)
                } else {
                    style.fit(&name.given, room.x).into_owned()
                }]
            }
        }
    }

    /// Writes a line for each person who has a desk. Where there is no room for that, the others are counted.
    pub fn write_sharing(
        self,
        scene: &mut Scene,
        area: Rect,
        name: &Called,
        sharers: &[&Called],
        ink: Color,
    ) {
        let height = area.h / (1 + sharers.len() as i32);
        if height < LEAST_ROOM.y && !sharers.is_empty() {
            let addition = format!("+{}", sharers.len());
            return self.write(
                scene,
                area,
                &Called {
                    full: format!("{} {addition}", name.given),
                    given: name.given.clone(),
                    addition,
                },
                ink,
            );
        }
        for (name, line) in [name].iter().chain(sharers).zip(0..) {
            let area = area.part(0, line * height, area.w, height);
            if line > 0 {
                scene.rect(area.part(area.w / 4, 0, area.w / 2, 1), EDGE.lighter(30));
            }
            self.write(scene, area, name, ink);
        }
    }

    /// Writes a name in the middle of `area`. Whoever draws the desk says it to a screen reader.
    pub fn write(self, scene: &mut Scene, area: Rect, name: &Called, ink: Color) {
        let room = Point::new(area.w, area.h);
        if !has_room_for_a_name(room) {
            return;
        }
        let forms = [
            self.has_surnames.then(|| name.full.clone()),
            Some(name.short()),
        ];
        let mut fits = forms
            .iter()
            .flatten()
            .map(|form| fitted(form, room, self.size));
        let (lines, size) = match fits.find(|&(_, size)| size >= self.smallest) {
            Some((lines, size)) => (lines.into_iter().map(str::to_owned).collect(), size),
            None => (self.shortened(name, room), self.smallest),
        };
        let pitch = pitch(size).min(room.y / lines.len() as i32);
        let first = area
            .centre()
            .shifted(0, -(lines.len() as i32 - 1) * pitch / 2 - size / 16);
        scene.silently(|scene| {
            scene.lines(
                "",
                &lines,
                first,
                pitch,
                MEASURE.size(size as u16).color(ink).centred(),
            )
        });
    }
}
