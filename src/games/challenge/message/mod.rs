//! Level 10: read a whole message from its codes, and type it.

mod rules;

pub use rules::text;

use super::idea::Idea;
use super::rules::{WRONG_COST, lesson_of};
use super::view::{Standing, review};
use super::wider::{Slip, Written};
use super::{ABOUT, reference, side};
use crate::game::{Effects, Game, Setup, Snapshot, Unreadable, Worth};
use crate::games::board::placing::{INSIDE, REFERENCE};
use crate::games::board::sections::{self, MATCH};
use crate::games::unicode::character::{called, sign};
use crate::games::unicode::notation::Notation;
use crate::scene::text::counted;
use crate::scene::{Color, Figure, Rect, Scene, Sound, Target, Tone};
use crate::ui::field::TextField;
use crate::ui::theme::{BAD, CAPTION, CARD, EDGE, INK, LEAD, SMALL};
use crate::ui::widgets::{Look, button, icons, text_field};
use crate::ui::{Event, Held, Ui};
use rules::Tries;
use serde_json::{Value, json};

const ANSWER: Target = Target::named("answer");
const SUBMIT: Target = Target::named("submit");
const SHEET: Rect = Rect::new(INSIDE.x, INSIDE.y, REFERENCE.w, REFERENCE.y - INSIDE.y);
const ACROSS: usize = 6;
const LONGEST_ANSWER: usize = 60;

pub struct Reading {
    setup: Setup,
    codes: Vec<(char, Notation)>,
    answer: TextField,
    tries: Tries,
    is_over: bool,
}

impl Reading {
    pub fn new(setup: Setup) -> Self {
        let answer = TextField::new(String::new(), LONGEST_ANSWER);
        Self {
            setup,
            codes: rules::codes(setup.seed),
            answer,
            tries: Tries::default(),
            is_over: false,
        }
    }

    pub fn restored(setup: Setup, snapshot: &Snapshot) -> Result<Self, Unreadable> {
        let (tries, answer) = snapshot.state()?;
        let mut reading = Self {
            tries,
            ..Self::new(setup)
        };
        reading.answer.restore(answer)?;
        Ok(reading)
    }

    fn finish(&mut self, won: bool, effects: &mut Effects) {
        self.is_over = true;
        effects.finish(self.tries.outcome(self.setup, won));
    }

    /// An answer that is plainly unfinished, or that was tried already, costs nothing.
    fn submit(&mut self, effects: &mut Effects) {
        let answer = self.answer.text().trim().to_owned();
        let typed = answer.chars().count();
        if answer == text(self.setup.seed) {
            self.finish(true, effects);
        } else if typed == 0 || self.tries.wrong.contains(&answer) {
            effects.play(Sound::Refusal);
        } else if text(self.setup.seed).starts_with(&answer) && typed + 1 == self.codes.len() {
            effects.notice = Some("Nearly: one more code is left to read.".to_owned());
            effects.play(Sound::Refusal);
        } else {
            self.tries.wrong.push(answer);
            effects.play(Sound::Mistake);
        }
    }

    /// The first place where the latest wrong answer has another character, and that character.
    fn first_slip(&self) -> Option<(usize, char)> {
        let typed = self
            .tries
            .wrong
            .last()?
            .chars()
            .enumerate()
            .zip(&self.codes);
        typed
            .filter(|((_, typed), (wanted, _))| typed != wanted)
            .map(|(slip, _)| slip)
            .next()
    }

    fn draw_codes(&self, scene: &mut Scene) {
        let typed: Vec<char> = self.answer.text().trim_start().chars().collect();
        for (place, &(character, notation)) in self.codes.iter().enumerate() {
            let area = SHEET.part(
                8 + (place % ACROSS) as i32 * 75,
                10 + (place / ACROSS) as i32 * 62,
                73,
                58,
            );
            let is_wrong = self
                .first_slip()
                .is_some_and(|slip| Some(slip) == typed.get(place).map(|&typed| (place, typed)));
            let (width, edge) = match place == typed.len() {
                _ if is_wrong => (2.0, BAD),
                true => (2.0, INK),
                false => (1.0, EDGE),
            };
            scene.round(area, 6, CARD);
            scene.clipped(Rect { h: 24, ..area }, |scene| {
                _ = scene.round(area, 6, Color::hsl(38, 92, 74))
            });
            scene.stroke(Figure::round(area, 6), width, edge);
            scene.silently(|scene| {
                scene.text(
                    &notation.write(character),
                    area.at(area.w / 2, 13),
                    SMALL.centred(),
                );
                if let Some(&typed) = typed.get(place) {
                    scene.text(&sign(typed), area.at(area.w / 2, 41), LEAD.centred());
                }
            });
            scene.say(
                Tone::Text,
                area,
                format_args!("Code {}: {}", place + 1, notation.write(character)),
            );
            if is_wrong {
                icons::wrong_badge(scene, area.at(area.w - 11, area.h - 11), 7);
            }
        }
    }

    fn draw_feedback(&self, scene: &mut Scene) {
        let Some(answer) = self.tries.wrong.last() else {
            return side::prompt(
                scene,
                side::PANEL,
                "Read each code from the chart, and type its character. Capitals and spaces count.",
            );
        };
        match self.first_slip() {
            Some((place, typed)) if typed.is_ascii() => {
                let (wanted, notation) = self.codes[place];
                let headline = format!("Code {} is misread", place + 1);
                side::wrong_answer(
                    scene,
                    side::PANEL,
                    (&headline, -WRONG_COST),
                    (wanted, &Written::Character(typed)),
                    notation,
                    Slip::at(Idea::Message),
                );
            }
            Some((place, typed)) => side::prompt(
                scene,
                side::PANEL,
                &format!(
                    "Code {} is not {}. Every character here is in the chart.",
                    place + 1,
                    called(typed)
                ),
            ),
            None => {
                let typed = counted(answer.chars().count(), "character");
                side::prompt(
                    scene,
                    side::PANEL,
                    &format!(
                        "You typed {typed}, and there are {} codes.",
                        self.codes.len()
                    ),
                );
            }
        }
    }
}

impl Game for Reading {
    fn handle(&mut self, event: Event, effects: &mut Effects) {
        match event {
            _ if self.is_over => {}
            Event::Submit | Event::Activate(SUBMIT) => self.submit(effects),
            Event::Activate(MATCH) => self.finish(false, effects),
            _ => {}
        }
    }

    fn field(&mut self) -> Option<(Target, &mut TextField)> {
        Some((ANSWER, &mut self.answer))
    }

    fn animating(&self) -> bool {
        !self.is_over
    }

    fn tick(&mut self, _: Held, _: &mut Effects) {
        self.tries.ticks = self.tries.ticks.saturating_add(1);
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        sections::sections(
            scene,
            ui,
            &ABOUT,
            self.setup,
            "Give up, and see it",
            Look::Plain,
        );
        scene.rect(SHEET, Color::WHITE);
        self.draw_codes(scene);
        text_field(
            scene,
            ui,
            SHEET.part(10, 266, 346, 44),
            "The message",
            &self.answer,
            ANSWER,
        );
        button(
            scene,
            ui,
            SHEET.part(366, 266, 90, 44),
            "Check",
            SUBMIT,
            Look::Filled(ABOUT.accent),
        );
        let typed = format!(
            "{}/{}",
            self.answer.text().trim_start().chars().count(),
            self.codes.len()
        );
        side::figures(
            scene,
            [
                ("Typed", typed),
                ("Mistakes", self.tries.mistakes().to_string()),
            ],
            self.setup.pace,
            self.tries.ticks,
        );
        scene.passage(Tone::News, |scene| self.draw_feedback(scene));
        reference::below(scene, Idea::Message, &[]);
    }

    fn advice(&self) -> String {
        super::review::after_a_message(self.tries.mistakes()).to_owned()
    }

    fn draw_report(&self, scene: &mut Scene, _: &Ui, area: Rect) {
        let message = text(self.setup.seed);
        scene.text("The message was", area.at(0, 4), CAPTION);
        scene.text(message, area.at(0, 36), LEAD.size(28).color(ABOUT.accent));
        let misread = self.tries.misread(message);
        let mut rows: Vec<_> = self
            .codes
            .iter()
            .map(|&(character, notation)| {
                (
                    character,
                    notation,
                    if misread.contains(&character) {
                        Standing::Mistaken
                    } else {
                        Standing::Found
                    },
                )
            })
            .collect();
        rows.sort_by_key(|&(.., standing)| standing == Standing::Found);
        if self.answer.text().trim() != message {
            rows.iter_mut()
                .filter(|row| row.2 == Standing::Found)
                .for_each(|row| row.2 = Standing::Missed);
        }
        review(
            scene,
            area.part(0, 64, area.w, area.h - 60),
            rows.into_iter(),
        );
    }

    fn state(&self) -> Value {
        let codes: Vec<u32> = self
            .codes
            .iter()
            .map(|&(character, _)| character.into())
            .collect();
        json!({ "score": 0, "mistakes": self.tries.mistakes(), "codes": codes, "text": self.answer.text() })
    }

    fn save(&self) -> Snapshot {
        let typed = self.answer.text().chars().count();
        let summary = format!("{typed} of {} typed", self.codes.len());
        let mut snapshot = Snapshot::new(
            &(&self.tries, self.answer.contents()),
            Worth::of_play(typed > 0),
            summary,
        );
        snapshot.missed = self
            .tries
            .misread(text(self.setup.seed))
            .into_iter()
            .map(lesson_of)
            .collect();
        snapshot
    }
}
