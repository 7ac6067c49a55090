//! The Lab: any text, taken apart into characters, bytes and bits.

mod actions;
mod anatomy;
mod decoding;
mod encodings;
mod examples;
mod history;
mod lines;
mod pages;
mod repair;
mod screen;
mod search;
mod specimen;
mod tiles;
mod view;

use crate::game::{
    About, Category, Effects, Importance, Instruction, Preload, Screen, Snapshot, Tool, Unreadable,
};
use crate::game::{Arrival, FileKind, ReadsFiles};
use crate::games::unicode::character::name;
use crate::games::unicode::glossary::glossary;
use crate::games::unicode::notation::utf8;
use crate::plain::encoding;
use crate::scene::text::system;
use crate::scene::{Color, Face, Rect, Scene, Target};
use crate::ui::Command;
use crate::ui::field::TextField;
use crate::ui::{Event, Ui};
use crate::words::Message;
use crate::words::msg;
use actions::{Action, Page};
use screen::LabScreen;
use serde_json::{Value, json};
use specimen::MOST_CHARACTERS;
use std::sync::LazyLock;

static ABOUT: LazyLock<About> = LazyLock::new(|| {
    let words = [msg!("lab-title"), msg!("lab-tagline"), msg!("lab-goal")];
    About {
        starts: vec![Command::Start.into(), Command::Open.into()],
        files: &[FileKind::Text],
        glossary: glossary(),
        controls: vec![
            Instruction::Fixed(msg!("lab-type"), msg!("lab-type-does")),
            Instruction::Fixed(msg!("keys-left-right"), msg!("lab-arrows-do")),
            Instruction::Fixed(msg!("lab-click-a-bit"), msg!("lab-bit-does")),
            Instruction::Fixed(msg!("lab-tab-enter"), msg!("lab-tab-does")),
            Instruction::Touch(msg!("lab-type"), msg!("lab-type-does")),
            Instruction::Touch(msg!("lab-tap-a-letter"), msg!("lab-letter-does")),
            Instruction::Touch(msg!("lab-tap-a-bit"), msg!("lab-bit-does")),
        ],
        tips: vec![
            msg!("lab-tip-terms"),
            msg!("lab-tip-utf8"),
            msg!("lab-tip-colours"),
            msg!("lab-tip-joined"),
            msg!("lab-tip-fix"),
            msg!("lab-tip-limit", limit = MOST_CHARACTERS),
        ],
        ..About::new("lab", Category::Tool, Color::hex(0xA0286B), words)
    }
});

/// Far more than the box holds, so that the message about a long text comes from the box.
const LARGEST_FILE: u64 = 1_000_000;

pub struct Lab;

impl Tool for Lab {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }

    fn files(&mut self) -> Option<&mut dyn ReadsFiles> {
        Some(self)
    }

    fn open(&self) -> Box<dyn Screen> {
        Box::new(LabScreen::default())
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<Box<dyn Screen>, Unreadable> {
        Ok(Box::new(LabScreen::restored(snapshot.state()?)?))
    }
}

impl ReadsFiles for Lab {
    fn limit(&self) -> u64 {
        LARGEST_FILE
    }
}

impl Screen for LabScreen {
    fn handle(&mut self, event: Event, effects: &mut Effects) {
        if event == Event::Prepare {
            effects.preloads = vec![
                Preload::Load(Face::Emoji),
                Preload::Build(system::prepare),
                Preload::Build(examples::find_fonts),
                Preload::Build(search::prepare),
            ];
        }
        self.react(event, effects);
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        view::lab(scene, ui, self);
    }

    fn field(&mut self) -> Option<(Target, &mut TextField)> {
        Some(match self.page {
            Page::Search => (Action::Query.into(), &mut self.query),
            Page::Decode => (Action::Codes.into(), &mut self.codes),
            _ => (Action::Text.into(), &mut self.specimen.field),
        })
    }

    fn receive(
        &mut self,
        Arrival { file, .. }: Arrival,
        _: &mut Effects,
    ) -> Option<Result<(), Message>> {
        let named = |cause: Message| msg!("lab-in-file", cause, name = file.name);
        let text = encoding::decode(&file.bytes).map_err(|error| named(error.into()));
        let taken = text.and_then(|text| {
            self.specimen
                .set_text(&text)
                .map_err(|error| named(error.into()))
        });
        if taken.is_ok() {
            self.page = if self.page == Page::Garbling {
                Page::Garbling
            } else {
                Page::Bits
            };
            self.specimen.choose(0);
            self.follow_text();
        }
        Some(taken)
    }

    fn save(&self) -> Snapshot {
        let count = self.specimen.length();
        Snapshot::new(
            &self.saved(),
            Importance::of_play(count > 0 || !self.codes.text().is_empty()),
            msg!("lab-summary", count),
        )
    }

    fn state(&self) -> Value {
        let describe = |character: char| {
            let utf16: Vec<u16> = character.to_string().encode_utf16().collect();
            json!({ "code": u32::from(character), "name": name(character), "utf8": utf8(character), "utf16": utf16 })
        };
        json!({
                   "text": self.specimen.text(),
                   "characters": self.specimen.text().chars().map(describe).collect::<Vec<_>>(),
                   "chosen": self.specimen.character().map(|_| self.specimen.chosen),
                   "bytes": self.specimen.bytes(),
                   "page": <&str>::from(self.page),
        "decoded": self.decoded.as_ref().ok().map(|decoded| &decoded.text),
        "found": self.found,
               })
    }
}
