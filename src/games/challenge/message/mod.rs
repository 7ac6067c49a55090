//! Level 10: read a whole message from its codes, and type it.

mod rules;

use super::idea::Idea;
use super::review::after_a_message;
use super::rules::lesson_of;
use super::view::{Standing, workings};
use super::wider::{Slip, Written};
use super::{ABOUT, Action, reference, side};
use crate::game::{Effects, Importance, Past, Report, Screen, Setup, Snapshot, Status, Unreadable};
use crate::games::board::placing::{INSIDE, REFERENCE};
pub use rules::text;

use crate::games::board::sections::sections;
use crate::games::unicode::character::{called, sign};
use crate::games::unicode::notation::Notation;
use crate::scene::{Color, Figure, Rect, Scene, Sound, Target, Tone};
use crate::ui::field::TextField;
use crate::ui::theme::{BAD, CARD, EDGE, INK, LEAD, SMALL};
use crate::ui::{
    Arrange, Event, Ui, View, art, button, caption, column, icons, lead, row, text_field,
};
use crate::words::msg;
use rules::Tries;
use serde_json::{Value, json};

const SHEET: Rect = Rect::new(INSIDE.x, INSIDE.y, REFERENCE.w, REFERENCE.y - INSIDE.y);
const ACROSS: usize = 6;
const LONGEST_ANSWER: usize = 60;

pub struct MessageRound {
    setup: Setup,
    codes: Vec<(char, Notation)>,
    answer: TextField,
    tries: Tries,
    is_over: bool,
}

impl MessageRound {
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
        let mut round = Self {
            tries,
            ..Self::new(setup)
        };
        round.answer.restore(answer).ok_or(Unreadable)?;
        Ok(round)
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
            effects.notice = Some(msg!("challenge-one-more"));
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
                msg!(
                    "challenge-code-at",
                    number = place + 1,
                    code = notation.write(character)
                ),
            );
            if is_wrong {
                icons::wrong_badge(scene, area.at(area.w - 11, area.h - 11), 7);
            }
        }
    }

    fn feedback(&self) -> View<'_> {
        let Some(answer) = self.tries.wrong.last() else {
            return side::prompt(msg!("challenge-message-prompt"));
        };
        match self
            .first_slip()
            .map(|(place, typed)| (place + 1, self.codes[place], typed))
        {
            Some((number, (wanted, notation), typed)) if typed.is_ascii() => side::wrong_answer(
                msg!("challenge-code-wrong", number),
                (wanted, Written::Character(typed)),
                notation,
                Slip::at(Idea::Message),
            ),
            Some((number, _, typed)) => {
                side::prompt(msg!("challenge-code-is-not", number, name = called(typed)))
            }
            None => side::prompt(msg!(
                "challenge-wrong-length",
                count = answer.chars().count(),
                all = self.codes.len()
            )),
        }
    }
}

impl Screen for MessageRound {
    fn handle(&mut self, event: Event, effects: &mut Effects) {
        match event {
            _ if self.is_over => {}
            Event::Tick(_) => self.tries.ticks = self.tries.ticks.saturating_add(1),
            _ if event == Event::Submit || event.action() == Some(Action::Submit) => {
                self.submit(effects)
            }
            _ if event.action() == Some(Action::Finish) => self.finish(false, effects),
            _ => {}
        }
    }

    fn field(&mut self) -> Option<(Target, &mut TextField)> {
        Some((Action::Answer.into(), &mut self.answer))
    }

    fn status(&self) -> Status {
        Status::animating(!self.is_over)
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        let typed = format!(
            "{}/{}",
            self.answer.text().trim_start().chars().count(),
            self.codes.len()
        );
        let figures = [
            (msg!("challenge-typed"), typed),
            (msg!("stat-mistakes"), self.tries.mistakes().to_string()),
        ];
        let side = side::side(
            figures,
            (self.setup.pace, self.tries.ticks),
            column![self.feedback()],
            button(msg!("challenge-give-up"), Action::Finish),
        );
        sections(scene, ui, &ABOUT, self.setup, side);
        scene.rect(SHEET, Color::WHITE);
        let codes = art(0, 0, |scene, _, _| self.draw_codes(scene));
        let answer = row![
            text_field(msg!("challenge-the-message"), &self.answer, Action::Answer),
            button(msg!("challenge-check"), Action::Submit).filled(ABOUT.accent)
        ];
        column![codes.grow(), answer]
            .padded(8, 8)
            .show(scene, ui, SHEET);
        reference::below(scene, ui, Idea::Message, &[]);
    }

    fn report(&self, _: Past) -> Option<Report<'_>> {
        let message = text(self.setup.seed);
        let (misread, is_read) = (
            self.tries.misread(message),
            self.answer.text().trim() == message,
        );
        let standing = |character| match misread.contains(&character) {
            true => Standing::Mistaken,
            false if is_read => Standing::Found,
            false => Standing::Missed,
        };
        let mut rows: Vec<_> = self
            .codes
            .iter()
            .map(|&(character, notation)| (character, notation, standing(character)))
            .collect();
        rows.sort_by_key(|&(character, _, standing)| {
            (standing != Standing::Mistaken, message.find(character))
        });
        rows.dedup_by_key(|&mut (character, ..)| character);
        let top = column![
            caption(msg!("challenge-message-was")),
            lead(message).color(ABOUT.accent)
        ]
        .gap(0);
        Some(Report {
            advice: after_a_message(self.tries.mistakes()),
            details: column![top, workings(rows)].view(),
        })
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
        let summary = msg!("challenge-summary-typed", typed, all = self.codes.len());
        let mut snapshot = Snapshot::new(
            &(&self.tries, self.answer.contents()),
            Importance::of_play(typed > 0),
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
