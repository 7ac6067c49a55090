//! The Lab: any text, taken apart into characters, bytes and bits.

mod anatomy;
mod encodings;
mod pages;
mod rules;
mod search;
mod session;
mod targets;
mod view;

use crate::game::{
    About, Cabinet, Chore, Effects, Game, Instruction, Revision, Setup, Snapshot, Tempo,
    Unreadable, Worth,
};
use crate::games::unicode::character::name;
use crate::games::unicode::notation::utf8;
use crate::scene::text::counted;
use crate::scene::{Color, Face, Rect, Scene, Target};
use crate::ui::field::TextField;
use crate::ui::{Event, Ui};
use serde_json::{Value, json};
use session::{Lab, Page};

static ABOUT: About = About {
    name: "lab",
    title: "The Lab",
    tagline: "Take any text apart, down to its bits.",
    accent: Color::hex(0xA0286B),
    revision: Revision::FIRST,
    tempo: Tempo::TurnBased,
    starts: &[Target::START],
    files: &[],
    levels: &["The bench"],
    unscored: Some("For your own text"),
    goal: "Type or paste any text, and see what a computer keeps of it: each character's name, code point and bytes. \
        Flip a bit, garble it, and mend it again.",
    controls: &[
        Instruction::Fixed("Type, paste", "Put text on the bench"),
        Instruction::Fixed("←  →", "Look at the next character"),
        Instruction::Fixed("Click a bit", "Flip it"),
        Instruction::Fixed("Tab, Enter", "The same by keyboard"),
        Instruction::Touch("Type, paste", "Put your text in the box"),
        Instruction::Touch("Tap a letter", "See how it is stored"),
        Instruction::Touch("Tap a bit", "Flip it"),
    ],
    tips: &[
        "A bit keeps its colour from the code point to the bytes. White bits are markers, or padding.",
        "What looks like one letter can be several code points. A line under the tiles joins them.",
        "Paste garbled text, such as cafÃ©, and the Garbling page offers to mend it.",
        "The bench holds 10,000 characters.",
    ],
};

pub struct LabCabinet;

impl Cabinet for LabCabinet {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(&self, _: Setup) -> Box<dyn Game> {
        Box::new(Lab::default())
    }

    fn restore(&mut self, _: Setup, snapshot: &Snapshot) -> Result<Box<dyn Game>, Unreadable> {
        Ok(Box::new(Lab::restored(snapshot.state()?)?))
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }
}

impl Game for Lab {
    fn handle(&mut self, event: Event, effects: &mut Effects) {
        self.react(event, effects);
    }

    fn field(&mut self) -> Option<(Target, &mut TextField)> {
        Some(if self.page == Page::Search {
            (targets::QUERY, &mut self.query)
        } else {
            (targets::TEXT, &mut self.bench.field)
        })
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        view::lab(scene, ui, self);
    }

    fn chores(&self) -> Vec<Chore> {
        vec![
            Chore::Load(Face::Emoji),
            Chore::Build(crate::scene::text::system::prepare),
            Chore::Build(search::prepare),
        ]
    }

    fn state(&self) -> Value {
        let describe = |character: char| {
            let utf16: Vec<u16> = character.to_string().encode_utf16().collect();
            json!({ "code": u32::from(character), "name": name(character), "utf8": utf8(character), "utf16": utf16 })
        };
        json!({
            "text": self.bench.text(),
            "characters": self.bench.text().chars().map(describe).collect::<Vec<_>>(),
            "chosen": self.bench.character().map(|_| self.bench.chosen),
            "bytes": self.bench.bytes(),
            "page": <&str>::from(self.page),
        })
    }

    fn save(&self) -> Snapshot {
        let length = self.bench.length();
        Snapshot::new(
            &self.saved(),
            Worth::of_play(length > 0),
            counted(length, "character"),
        )
    }
}
