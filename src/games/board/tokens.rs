//! The ellipses: their targets, their looks, and how they arrive.

use super::placing::{Board, Code, Side, Token};
use crate::games::unicode::character::{self, called, is_blank, sign};
use crate::games::unicode::notation::Notation;
use crate::scene::{Color, Figure, Point, Rect, Role, Scene, Target, actions};
use crate::ui::motion::Animation;
use crate::ui::theme::{BAD, BODY, GOOD, INK, LEAD, SMALL};
use crate::ui::{Ui, View, art, icons};
use crate::words::{Message, msg};
use std::borrow::Cow;

actions! {
    enum Action {
        Letter(char) = "letter",
        Code(usize) = "code",
        Decoy(usize) = "decoy",
    }
}

const ARRIVAL_TICKS: i32 = 30;
pub const ARRIVAL: Animation = Animation::new(ARRIVAL_TICKS);

/// One ellipse, by what it stands for.
pub type Piece = (Side, Code);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    None,
    /// Picked up, or pointed at.
    Chosen,
    /// The player expects it to have a partner.
    Expected,
    Matched,
    Wrong,
}

/// What is written in an ellipse.
pub struct Words {
    pub main: String,
    /// Smaller, beside it.
    pub note: Option<Cow<'static, str>>,
}

impl Token {
    pub fn piece(&self) -> Piece {
        (self.side, self.code)
    }

    pub fn target(&self) -> Target {
        Target::from(match (self.side, self.code.decoy_number()) {
            (Side::Letter, _) => Action::Letter(self.code.character()),
            (Side::Code, Some(number)) => Action::Decoy(number),
            (Side::Code, None) => Action::Code(self.code.0 as usize),
        })
    }

    pub fn draw(&self, scene: &mut Scene, words: &Words, mark: Mark, target: Option<Target>) {
        let area = self.area;
        let (hue, saturation, style, edge) = match self.side {
            Side::Letter => (118 + 7 * self.shade, 48, LEAD, GOOD),
            Side::Code => (32 + 3 * self.shade, 92, BODY.bold(), Color::hex(0xB06A00)),
        };
        let ground = if mark == Mark::Matched {
            Color::WHITE
        } else {
            Color::hsl(hue, saturation, 58 + 5 * self.shade)
        };
        let (outline, corner) = (Figure::ellipse(area), area.at(area.w * 7 / 8, 6));
        scene.ellipse(area, ground).target = target;
        match mark {
            Mark::None => {}
            Mark::Chosen => _ = scene.stroke(outline, 3.0, INK),
            Mark::Expected => _ = scene.stroke(outline, 1.5, INK),
            Mark::Matched => {
                scene.stroke(outline, 2.0, edge);
                icons::right_badge(scene, corner, 7);
            }
            Mark::Wrong => {
                scene.stroke(outline, 3.0, BAD);
                icons::wrong_badge(scene, corner, 7);
            }
        }
        scene.silently(|scene| {
            scene.boxed(area, |scene| match &words.note {
                None => _ = scene.text(&words.main, area.centre(), style.centred()),
                Some(note) => {
                    let before = style.width(&words.main) + 8;
                    let lines = SMALL.wrap_within(note, area.w - before, 2);
                    let widest = lines.iter().map(|line| SMALL.width(line)).max();
                    let left = area
                        .centre()
                        .shifted(-(before + widest.unwrap_or(0)) / 2, 0);
                    let main = scene.text(&words.main, left, style);
                    let top = left.y - 7 * (lines.len() as i32 - 1);
                    for (line, y) in lines.iter().zip((top..).step_by(14)) {
                        scene.text(line, Point::new(main.right() + 8, y), SMALL);
                    }
                }
            })
        });
        if let Some(target) = target.filter(|_| scene.is_spoken()) {
            scene.name(target, Role::Button, self.spoken(words, mark));
        }
    }

    fn spoken(&self, Words { main, note }: &Words, mark: Mark) -> Message {
        let character = self.code.character();
        let name = match self.side {
            Side::Code => msg!("codes-spoken-code", main),
            _ if character.is_ascii_digit() => msg!("codes-spoken-digit", main),
            _ if character.is_lowercase() => msg!("codes-spoken-small", main),
            _ if character.is_alphabetic() => msg!("codes-spoken-letter", main),
            _ if is_blank(character) => msg!("codes-spoken-blank", name = called(character)),
            _ => msg!(
                "codes-spoken-character",
                main,
                name = character::name(character).to_lowercase()
            ),
        };
        let name = note
            .iter()
            .filter(|_| !is_blank(character))
            .fold(name, |name, note| msg!("codes-spoken-note", name, note));
        match mark {
            Mark::None => name,
            Mark::Chosen => msg!("codes-spoken-picked", name),
            Mark::Expected => msg!("codes-spoken-marked", name),
            Mark::Matched => msg!("codes-spoken-matched", name),
            Mark::Wrong => msg!("codes-spoken-wrong", name),
        }
    }
}

impl Board {
    pub fn token(&self, target: Target) -> Option<&Token> {
        self.tokens.iter().find(|token| token.target() == target)
    }

    pub fn words(&self, token: &Token) -> Words {
        let main = match token.side {
            Side::Letter => sign(token.code.character()),
            Side::Code => self.written(token.code),
        };
        Words { main, note: None }
    }

    /// The centres of a letter and a code.
    pub fn ends(&self, letter: Code, code: Code) -> Option<[Point; 2]> {
        Some(
            [
                self.find(Side::Letter, letter)?,
                self.find(Side::Code, code)?,
            ]
            .map(|token| token.area.centre()),
        )
    }

    pub fn draw_link(&self, scene: &mut Scene, letter: Code, code: Code, width: f32, color: Color) {
        if let Some([from, to]) = self.ends(letter, code) {
            scene.line(from, to, width, color);
        }
    }

    /// The line from an ellipse that is being dragged. Returns that ellipse.
    pub fn draw_drag(&self, scene: &mut Scene, ui: &Ui) -> Option<Piece> {
        let (drag, token) = ui
            .drag
            .and_then(|drag| Some((drag, self.token(drag.from)?)))?;
        scene.line(token.area.centre(), drag.pointer, 2.5, INK);
        Some(token.piece())
    }

    /// The ellipses open out from the top down. They are all there already, under white that draws back.
    pub fn draw_arrival(&self, scene: &mut Scene, ui: &Ui, arrival: Animation) {
        const OPENING_TICKS: i32 = 8;
        let Some(age) = ui.age(arrival) else { return };
        for token in &self.tokens {
            let delay = (token.area.y + token.area.x / 4) * (ARRIVAL_TICKS - OPENING_TICKS) / 660;
            let hidden = (OPENING_TICKS + delay - age).min(OPENING_TICKS);
            let cover = Figure::ellipse(token.area.inset(-2));
            if hidden == OPENING_TICKS {
                scene.fill(cover, Color::WHITE);
            } else if hidden > 0 {
                scene.stroke(
                    cover,
                    (2 + token.area.h / 2 * hidden * hidden / (OPENING_TICKS * OPENING_TICKS))
                        as f32,
                    Color::WHITE,
                );
            }
        }
    }
}

/// An ellipse that is on no board, as an illustration.
pub fn sample(scene: &mut Scene, side: Side, area: Rect, text: String, mark: Mark) {
    let shade = text.bytes().map(i32::from).sum::<i32>() % 5;
    Token {
        side,
        code: Code(0),
        area,
        shade,
    }
    .draw(
        scene,
        &Words {
            main: text,
            note: None,
        },
        mark,
        None,
    );
}

/// A letter joined to its code. `left` is the middle of its left end.
pub fn sample_pair(
    scene: &mut Scene,
    left: Point,
    character: char,
    notation: Notation,
    mark: Mark,
) {
    let written = notation.write(character);
    let letter = Rect::new(left.x, left.y - 16, 46, 32);
    let number = Rect {
        w: (BODY.bold().width(&written) + 28).max(46),
        ..letter.shifted(66, 0)
    };
    scene.line(letter.centre(), number.centre(), 2.0, INK);
    sample(scene, Side::Letter, letter, sign(character), mark);
    sample(scene, Side::Code, number, written, mark);
}

pub fn pair<'a>(character: char, notation: Notation) -> View<'a> {
    art(116, 34, move |scene, _, area| {
        sample_pair(
            scene,
            area.at(0, area.h / 2),
            character,
            notation,
            Mark::None,
        )
    })
}
