//! The drawing that Char & Codes and the Challenge share: border, opening screen, sections and ellipses.

use super::board::{Board, CODE_SECTION, Code, INSIDE, Notation, SIDE_SECTION, Side, Token};
use super::border::{self, Border};
use crate::stage::text::Align;
use crate::stage::theme::{BAD, BODY, CAPTION, DISPLAY, GOOD, HAIRLINE, INK, LEAD, MUTED, TITLE};
use crate::stage::widgets::{Link, Look, Opening, Places, button, deal_label, icons};
use crate::stage::{
    About, Color, Direction, Figure, Point, Rect, Role, Scene, Series, Setup, Target, Tone, Ui,
};

pub const MATCH: Target = Target::named("match");
const LETTER: Series = Series("letter");
const CODE: Series = Series("code");

/// The right section, less its margins.
pub const SIDE: Rect = SIDE_SECTION.part(12, 0, SIDE_SECTION.w - 24, SIDE_SECTION.h);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    None,
    /// Picked up, or pointed at.
    Chosen,
    Matched,
    Wrong,
}

impl Token {
    pub fn target(&self) -> Target {
        match self.side {
            Side::Letter => LETTER.char(self.code.character()),
            Side::Code => CODE.number(self.code.0.into()),
        }
    }
}

impl Board {
    pub fn token(&self, target: Target) -> Option<&Token> {
        let letter = LETTER
            .char_of(target)
            .map(|letter| (Side::Letter, letter as u8));
        let (side, value) = letter.or(CODE
            .number_of(target)
            .map(|value| (Side::Code, value as u8)))?;
        self.find(side, Code(value))
    }

    pub fn draw_link(&self, scene: &mut Scene, code: Code, width: f32, color: Color) {
        if let (Some(letter), Some(code)) =
            (self.find(Side::Letter, code), self.find(Side::Code, code))
        {
            scene.line(letter.area.centre(), code.area.centre(), width, color);
        }
    }
}

fn frame(scene: &mut Scene, ui: &Ui, setup: Setup, start_label: &str) {
    scene.rect(INSIDE, Color::WHITE);
    Border::of(setup.seed).draw(scene, ui);
    for (band, label, ground, target) in [
        (
            border::TOP,
            start_label,
            Color::hex(0x333333),
            Target::START,
        ),
        (
            border::BOTTOM,
            "New Game",
            Color::hex(0x14306E),
            Target::NEW_GAME,
        ),
    ] {
        let style = BODY.bold().color(Color::WHITE).centred();
        let plate = Rect::around(band.centre(), (style.width(label) + 48).max(160), 34);
        scene.round(plate.inset(-2), 19, Color::WHITE);
        scene.round(plate, 17, ground);
        scene.silently(|scene| scene.text(label, band.centre(), style));
        scene.name(target, Role::Button, label);
    }
}

/// What lies behind the opening screen. `sibling` leads to the other game on this board.
pub fn backdrop(
    scene: &mut Scene,
    ui: &Ui,
    about: &About,
    opening: Opening,
    sibling: (&'static str, Target),
) -> Places {
    frame(scene, ui, opening.setup, "Start");
    let at = |y: i32| Point::new(INSIDE.centre().x, y);
    let (prompt, color, size) = if opening.is_nudged {
        (
            "Nothing is dealt yet: click Start, up here, first",
            BAD,
            14.0,
        )
    } else {
        (
            "Click the grey top border, or press Enter, to start",
            INK,
            8.0,
        )
    };
    icons::arrow(scene, at(68), size, Direction::Up, color);
    let tone = if opening.is_nudged {
        Tone::News
    } else {
        Tone::Text
    };
    scene.passage(tone, |scene| {
        scene.text(prompt, at(94), BODY.bold().color(color).centred())
    });
    scene.text(about.title, at(160), DISPLAY.centred());
    scene.paragraph(about.goal, at(212), 560, BODY.centred());
    // Carry on stands in place of the samples.
    if !opening.is_resumable {
        for (letter, x) in [(b'A', 180), (b'M', 340), (b'Z', 500)] {
            sample_pair(
                scene,
                Point::new(x, 302),
                Code(letter),
                Notation::Decimal,
                Mark::None,
            );
        }
    }
    let links = [
        sibling,
        ("All games", Target::ALL_GAMES),
        ("How to play", Target::HELP),
        ("Exit", Target::EXIT),
    ];
    let links = links.into_iter().zip((124..).step_by(140));
    Places {
        align: Align::Centre,
        deal_label: at(366),
        first_level: Rect::new(at(0).x - about.levels.len() as i32 * 20 + 2, 384, 36, 36),
        level_description: at(438),
        start: None,
        carry_on: Rect::around(at(302), 272, 48),
        links: links
            .map(|((label, target), x)| Link {
                label,
                target,
                area: Rect::new(x, 480, 132, 40),
            })
            .collect(),
        room: Rect::default(),
    }
}

/// A letter joined to its code, as an illustration. `left` is the middle of its left end.
pub fn sample_pair(scene: &mut Scene, left: Point, code: Code, notation: Notation, mark: Mark) {
    let letter = Rect::new(left.x, left.y - 16, 46, 32);
    let number = Rect {
        w: if notation == Notation::Decimal {
            46
        } else {
            92
        },
        ..letter.shifted(74, 0)
    };
    scene.line(letter.centre(), number.centre(), 2.0, INK);
    for (side, area) in [(Side::Letter, letter), (Side::Code, number)] {
        token(
            scene,
            &Token {
                side,
                code,
                area,
                shade: i32::from(code.0) % 5,
            },
            notation,
            mark,
            None,
        );
    }
}

/// The border, the three sections, and the right one's title and buttons.
pub fn sections(
    scene: &mut Scene,
    ui: &Ui,
    about: &About,
    setup: Setup,
    match_label: &str,
    match_look: Look,
) {
    let refusing = ui.pointed() == Some(Target::START);
    frame(
        scene,
        ui,
        setup,
        if refusing {
            "Started: New Game, below, deals again"
        } else {
            "Start"
        },
    );
    for section in [CODE_SECTION, SIDE_SECTION] {
        scene.rect(section.part(0, 0, 1, section.h), MUTED.mix(HAIRLINE, 60));
    }
    scene.text(about.title, SIDE.at(SIDE.w / 2, 28), TITLE.centred());
    scene.text(
        &deal_label(setup),
        SIDE.at(SIDE.w / 2, 57),
        CAPTION.centred(),
    );
    button(
        scene,
        ui,
        SIDE.part(0, 450, SIDE.w, 44),
        match_label,
        MATCH,
        match_look,
    );
    button(
        scene,
        ui,
        SIDE.part(0, 414, 120, 28),
        "Menu",
        Target::PAUSE,
        Look::Plain,
    );
    button(
        scene,
        ui,
        SIDE.part(128, 414, 120, 28),
        "Exit",
        Target::EXIT,
        Look::Plain,
    );
}

pub fn token(
    scene: &mut Scene,
    token: &Token,
    notation: Notation,
    mark: Mark,
    target: Option<Target>,
) {
    let area = token.area;
    let (hue, saturation, label, style) = match token.side {
        Side::Letter => (
            118 + 7 * token.shade,
            48,
            token.code.character().to_string(),
            LEAD,
        ),
        Side::Code => (
            32 + 3 * token.shade,
            92,
            notation.write(token.code),
            BODY.bold(),
        ),
    };
    let ground = if mark == Mark::Matched {
        Color::WHITE
    } else {
        Color::hsl(hue, saturation, 58 + 5 * token.shade)
    };
    scene.ellipse(area, ground).target(target);
    match mark {
        Mark::None => {}
        Mark::Chosen => _ = scene.stroke(Figure::ellipse(area), 3.0, INK),
        Mark::Matched => {
            scene.stroke(
                Figure::ellipse(area),
                2.0,
                if token.side == Side::Letter {
                    GOOD
                } else {
                    Color::hex(0xB06A00)
                },
            );
            icons::right_badge(scene, area.at(area.w - 6, 6), 7);
        }
        Mark::Wrong => {
            scene.stroke(Figure::ellipse(area), 3.0, BAD);
            icons::wrong_badge(scene, area.at(area.w - 6, 6), 7);
        }
    }
    scene.silently(|scene| scene.text(&label, area.centre(), style.centred()));
    if let Some(target) = target {
        let kind = match (token.side, token.code.character()) {
            (Side::Code, _) => "Code",
            (_, '0'..='9') => "Digit",
            (_, 'a'..='z') => "Small letter",
            _ => "Letter",
        };
        let state = match mark {
            Mark::None => "",
            Mark::Chosen => ", picked",
            Mark::Matched => ", matched",
            Mark::Wrong => ", wrong",
        };
        scene.name(target, Role::Button, format_args!("{kind} {label}{state}"));
    }
}
