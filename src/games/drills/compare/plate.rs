//! One version of a design, with the guides that explain it.
//!
//! Its type is drawn as outlines, so that High contrast and Large text cannot change what is being judged.

use crate::games::drills::illustration::Illustration;
use crate::games::drills::staircase::Size;
use crate::games::drills::texts::{self, Genre, PAIRINGS, Words, without_widow};
use crate::games::typefaces::palette::Palette;
use crate::random::Rng;
use crate::scene::text::Setting;
use crate::scene::{Align, Color, Face, Point, Rect, Scene};

pub const MARGIN: i32 = 28;

/// All that the two versions share.
pub struct Case {
    /// Three different events.
    pub events: [&'static Words; 3],
    pub menu: &'static Words,
    pub story: &'static Words,
    pub faces: [Face; 2],
    pub palette: Palette,
    pub picture: Illustration,
    pub size: Size,
    /// For any other choice that a design makes.
    luck: usize,
}

impl Case {
    pub fn deal(rng: &mut Rng, size: Size) -> Self {
        let [events, menus, stories] =
            [Genre::Event, Genre::Menu, Genre::Book].map(|genre| rng.shuffled(texts::of(genre)));
        Self {
            events: [events[0], events[1], events[2]],
            menu: menus[0],
            story: stories[0],
            faces: rng.pick(&PAIRINGS),
            palette: Palette::pick(rng, 4),
            picture: Illustration::deal(events[0].motif, rng),
            size,
            luck: rng.index(5040),
        }
    }

    pub fn display(&self, size: f32) -> Setting {
        Setting::new(self.faces[0], size)
    }

    pub fn body(&self, size: f32) -> Setting {
        Setting::new(self.faces[1], size)
    }

    pub fn pick<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.luck % choices.len()]
    }

    /// As many sentences of the story as fit in so many lines.
    pub fn prose(&self, setting: Setting, width: i32, lines: usize) -> &'static str {
        let mut openings = self.story.openings();
        openings
            .find(|text| setting.wrap(text, width).len() <= lines)
            .unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Guide {
    Line(Point, Point),
    Frame(Rect),
    Shade(Rect),
    Ring(Point, i32),
    /// A typeface's name, which ends at this point.
    Name(Face, Point),
}

pub struct Plate<'a> {
    pub case: &'a Case,
    pub is_worse: bool,
    pub scene: Scene,
    pub guides: Vec<Guide>,
    /// The part that the finding is about.
    pub subject: Rect,
}

impl<'a> Plate<'a> {
    pub fn new(case: &'a Case, size: Point, is_worse: bool) -> Self {
        let mut scene = Scene::sized(size.x, size.y);
        scene.rect(scene.area, case.palette.ground);
        Self {
            case,
            is_worse,
            subject: scene.area,
            scene,
            guides: Vec::new(),
        }
    }

    /// The room inside the usual margins.
    pub fn live(&self) -> Rect {
        self.scene.area.inset(MARGIN)
    }

    /// The value of the one decision. In the worse version it lies between the finest and the most glaring.
    pub fn decide(&self, better: f32, [finest, glaring]: [f32; 2]) -> f32 {
        if !self.is_worse {
            return better;
        }
        finest + (glaring - finest) * self.case.size.get() as f32 / 100.0
    }

    pub fn either<T>(&self, better: T, worse: T) -> T {
        if self.is_worse { worse } else { better }
    }

    /// One line whose ink is aligned on `foot`, which is on its baseline. Returns the box of that ink.
    pub fn inked(
        &mut self,
        text: &str,
        setting: Setting,
        foot: Point,
        align: Align,
        color: Color,
    ) -> Rect {
        let line = setting.set(text);
        let origin = foot.shifted(-line.ink.x - align.offset(line.ink.w), 0);
        self.scene.fill(line.figure.moved(origin), color);
        line.ink + origin
    }

    pub fn line(&mut self, text: &str, setting: Setting, foot: Point) -> Rect {
        self.inked(text, setting, foot, Align::Left, self.case.palette.text)
    }

    /// As [`Plate::inked`], with a shape for each word. Both versions have the same words, which are then drawn once.
    fn words(&mut self, line: &str, setting: Setting, foot: Point, align: Align) -> Rect {
        let (space, mut x) = (setting.width(" "), 0.0);
        let words = Vec::from_iter(line.split(' ').map(|word| {
            let (word, offset) = setting.word(word, x);
            x += word.advance + space;
            (word, offset)
        }));
        let ink = union(&Vec::from_iter(
            words.iter().map(|(word, offset)| word.ink + *offset),
        ));
        let origin = foot.shifted(-ink.x - align.offset(ink.w), 0);
        for (word, offset) in words {
            self.scene
                .fill(word.figure.moved(origin + offset), self.case.palette.text);
        }
        ink + origin
    }

    /// Returns the box of each line's ink, and makes them the subject.
    pub fn lines(
        &mut self,
        lines: &[&str],
        setting: Setting,
        foot: Point,
        leading: i32,
        align: Align,
    ) -> Vec<Rect> {
        let boxes = lines.iter().zip(0..).map(|(line, row)| {
            let foot = foot.shifted(0, row * leading);
            // A finding may count the words of the last line, so its spaces are exact.
            if row as usize + 1 == lines.len() {
                self.inked(line, setting, foot, align, self.case.palette.text)
            } else {
                self.words(line, setting, foot, align)
            }
        });
        let boxes = Vec::from_iter(boxes);
        self.subject = union(&boxes);
        boxes
    }

    pub fn paragraph(
        &mut self,
        text: &str,
        setting: Setting,
        foot: Point,
        width: i32,
        leading: i32,
    ) -> Vec<Rect> {
        self.lines(
            &wrapped(text, setting, width),
            setting,
            foot,
            leading,
            Align::Left,
        )
    }

    /// A short stroke of colour and a title, at the top. Returns where the first line of text can stand.
    pub fn heading(&mut self, title: &str) -> Point {
        let live = self.live();
        self.scene
            .rect(live.part(0, 0, 36, 4), self.case.palette.ink(0));
        self.line(
            title,
            self.case.display(28.0).fitted(title, live.w),
            live.at(0, 40),
        );
        live.at(0, 74)
    }

    pub fn picture(&mut self, frame: Rect) {
        self.case
            .picture
            .paint(&mut self.scene, frame, &self.case.palette);
    }

    /// A picture right across the top. Returns the room under it.
    pub fn banner(&mut self, height: i32) -> Rect {
        let (area, live) = (self.scene.area, self.live());
        self.picture(Rect { h: height, ..area });
        Rect::new(live.x, height, live.w, area.h - height)
    }

    pub fn upright(&mut self, x: i32, beside: Rect) {
        self.guides.push(Guide::Line(
            Point::new(x, beside.y - 8),
            Point::new(x, beside.bottom() + 8),
        ));
    }

    pub fn level(&mut self, y: i32, beside: Rect) {
        self.guides.push(Guide::Line(
            Point::new(beside.x - 8, y),
            Point::new(beside.right() + 8, y),
        ));
    }
}

/// A design that shows one principle must not break another.
pub fn wrapped(text: &str, setting: Setting, width: i32) -> Vec<&str> {
    without_widow(text, setting.wrap(text, width))
}

pub fn union(boxes: &[Rect]) -> Rect {
    boxes
        .iter()
        .copied()
        .reduce(Rect::union)
        .unwrap_or_default()
}

pub fn spread(values: impl Iterator<Item = i32> + Clone) -> i32 {
    values.clone().max().unwrap_or(0) - values.min().unwrap_or(0)
}

/// The ink of each letter of an ASCII text, which is set with its own ink beginning at `foot`.
pub fn letter_boxes(text: &str, setting: Setting, foot: Point) -> Vec<Rect> {
    let lead = setting.set(text).ink.x;
    let letter = |place: usize| {
        let alone = setting.set(&text[place..=place]);
        let x = setting.width(&text[..=place]) - alone.advance;
        alone.ink + foot.shifted(x.round() as i32 - lead, 0)
    };
    (0..text.len())
        .map(letter)
        .filter(|ink| !ink.is_empty())
        .collect()
}
