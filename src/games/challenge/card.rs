//! The opening card: one idea, with a worked example.

use super::idea::Idea;
use super::wider::Written;
use super::{ABOUT, figures, lesson};
use crate::games::board::placing::INSIDE;
use crate::games::board::sections;
use crate::games::board::tokens::{self, Mark};
use crate::games::unicode::notation::Notation;
use crate::scene::text::Align;
use crate::scene::{Color, Point, Rect, Scene, Series, Target};
use crate::ui::Ui;
use crate::ui::theme::{BODY, CAPTION, LEAD, PAPER, RADIUS, SMALL, TITLE};
use crate::ui::widgets::{Opening, Places};

const CARD: Rect = Rect::new(54, 182, 692, 212);

struct Teaching {
    heading: &'static str,
    words: &'static str,
    example: char,
    notation: Notation,
}

fn teaching(idea: Idea) -> Teaching {
    let (heading, words, example) = match idea {
        Idea::Capitals => (
            "Letters are numbers",
            "A computer stores only numbers, so every letter has one. The capitals run in order from A at 65, which makes each one 64 plus its place in the alphabet.",
            'M',
        ),
        Idea::Cases => (
            "Small letters have their own run",
            "To a computer, G and g are different characters. The small letters run from a at 97, so each is 96 plus its place: always 32 more than its capital.",
            'g',
        ),
        Idea::Digits => (
            "A digit is not its value",
            "The character 7 is a shape to be printed, and is not stored as seven. The digits run from 0 at 48, so each is 48 plus its value.",
            '7',
        ),
        Idea::Hexadecimal => (
            "Counting in sixteens",
            "Unicode writes its codes in hexadecimal, after U+. Past 9 the digits go on A, B, C, D, E, F, and only then comes 10, which is sixteen. Count on from 40 for capitals, 60 for small letters and 30 for digits.",
            'N',
        ),
        Idea::Binary => (
            "Counting in twos",
            "Each bit is worth twice the one on its right. Capitals begin 010 and small letters 011, and the last five bits add up to the place in the alphabet. Digits begin 0011, and end with their value.",
            'M',
        ),
        Idea::Punctuation => (
            "Gaps are characters too",
            "A space is not nothing: it is 32. So a tab is 9, a new line 10 and a return 13, and every mark of punctuation has a number. Find it in the chart, and add its line to its column.",
            ' ',
        ),
        Idea::Scripts => (
            "One list for every alphabet",
            "Unicode goes on where English stops. Latin A, Greek Α and Cyrillic А look the same, and are three characters. Find the line of the right script: its digits begin the code, and the column ends it.",
            'é',
        ),
        Idea::Utf8 => (
            "One character, several bytes",
            "A byte stops at 255, so UTF-8 spreads a code point's bits over up to four. The first begins with a 1 for each byte in all, and the others begin 10. Only the last byte changes for 64 codes on end, so you can count on.",
            'é',
        ),
        Idea::Garbling => (
            "Why café turns into cafÃ©",
            "Old Windows programs take each byte for one character. Give them UTF-8, and every byte of a letter comes out as a sign of its own. Look each byte up: its first digit is the line, and its second the column.",
            'é',
        ),
        Idea::Message => (
            "Read it as a computer does",
            "A message comes in decimal, U+ hexadecimal and binary, all mixed. Read each code from the chart, and type the message exactly: capitals, spaces and all. Each line of the chart is named in all three.",
            'H',
        ),
    };
    Teaching {
        heading,
        words,
        example,
        notation: if idea == Idea::Message {
            Notation::Binary
        } else {
            idea.notation()
        },
    }
}

pub fn backdrop(scene: &mut Scene, ui: &Ui, opening: Opening) -> Places {
    sections::waiting_frame(scene, ui, opening, 60);
    let idea = Idea::of(opening.setup.level);
    let at = |y: i32| Point::new(INSIDE.centre().x, y);
    let goal = if idea == Idea::Message {
        "Type the message, and press Enter. Right first time earns three stars."
    } else {
        ABOUT.goal
    };
    scene.text(ABOUT.title, at(114), TITLE.centred());
    scene.middled_paragraph(goal, at(155), 600, SMALL.centred());

    let Teaching {
        heading,
        words,
        example,
        notation,
    } = teaching(idea);
    scene.round(CARD, RADIUS, PAPER);
    scene.text(heading, CARD.at(24, 34), LEAD.color(ABOUT.accent));
    scene.paragraph(words, CARD.at(24, 70), 372, BODY);
    let worked = CARD.part(424, 12, 256, CARD.h - 24);
    scene.round(worked, RADIUS, Color::WHITE);
    scene.text("For example", worked.at(28, 18), CAPTION);
    tokens::sample_pair(scene, worked.at(28, 52), example, notation, Mark::None);
    let below = figures::figure(
        scene,
        worked.at(28, 80),
        &Written::Character(example),
        notation,
        ABOUT.accent,
    );
    scene.paragraph(
        &lesson::working(example, notation),
        Point::new(worked.x + 28, below + 20),
        figures::WIDTH + 16,
        SMALL,
    );

    let own = [
        ("Char & Codes", Series::PLAY.word("codes")),
        ("What you know", Target::MASTERY),
    ];
    Places {
        align: Align::Left,
        deal_label: Point::new(CARD.x, 478),
        first_level: Rect::new(CARD.x, 406, 36, 36),
        level_description: Point::new(CARD.x, 458),
        start: None,
        carry_on: Rect::new(474, 406, 272, 48),
        links: sections::links(&own, 500),
        player: sections::PLAYER,
        room: Rect::default(),
    }
}

pub fn poster(scene: &mut Scene, area: Rect) {
    scene.rect(area, Color::hex(0xE2EAF8));
    tokens::sample_pair(
        scene,
        area.centre().shifted(-76, -20),
        'M',
        Notation::Decimal,
        Mark::Matched,
    );
    tokens::sample_pair(
        scene,
        area.centre().shifted(-62, 20),
        'é',
        Notation::Utf8,
        Mark::Chosen,
    );
}
