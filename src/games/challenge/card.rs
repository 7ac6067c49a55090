//! The opening card: one idea, with a worked example.

use super::figures::figure;
use super::idea::Idea;
use super::wider::Written;
use super::{ABOUT, lesson};
use crate::game::Card;
use crate::game::card::link;
use crate::games::board::sections::opening;
use crate::games::board::tokens::{self, Mark};
use crate::games::unicode::notation::Notation;
use crate::scene::{Color, Rect, Scene};
use crate::ui::theme::PAPER;
use crate::ui::{Arrange, Command, Ui, button, caption, column, lead, row, small, text, title};
use crate::words::{Message, msg};

/// A heading, the method, and a character to work out.
pub fn teaching(idea: Idea) -> (Message, Message, char) {
    match idea {
        Idea::Capitals => (
            msg!("challenge-capitals"),
            msg!("challenge-capitals-lesson"),
            'M',
        ),
        Idea::Cases => (msg!("challenge-cases"), msg!("challenge-cases-lesson"), 'g'),
        Idea::Digits => (
            msg!("challenge-digits"),
            msg!("challenge-digits-lesson"),
            '7',
        ),
        Idea::Hexadecimal => (
            msg!("challenge-hexadecimal"),
            msg!("challenge-hexadecimal-lesson"),
            'N',
        ),
        Idea::Binary => (
            msg!("challenge-binary"),
            msg!("challenge-binary-lesson"),
            'M',
        ),
        Idea::Punctuation => (
            msg!("challenge-punctuation"),
            msg!("challenge-punctuation-lesson"),
            ' ',
        ),
        Idea::Scripts => (
            msg!("challenge-scripts"),
            msg!("challenge-scripts-lesson"),
            'é',
        ),
        Idea::Utf8 => (msg!("challenge-utf8"), msg!("challenge-utf8-lesson"), 'é'),
        Idea::Garbling => (
            msg!("challenge-garbling"),
            msg!("challenge-garbling-lesson"),
            'é',
        ),
        Idea::Message => (
            msg!("challenge-message"),
            msg!("challenge-message-lesson"),
            'H',
        ),
    }
}

pub fn card(scene: &mut Scene, ui: &Ui, card: Card) {
    let idea = Idea::of(card.setup.level);
    let notation = if idea == Idea::Message {
        Notation::Binary
    } else {
        idea.notation()
    };
    let goal = if idea == Idea::Message {
        msg!("challenge-message-goal")
    } else {
        ABOUT.goal.clone()
    };
    let (name, method, example) = teaching(idea);
    let worked = column![
        caption(msg!("challenge-for-example")),
        tokens::pair(example, notation),
        figure(Written::Character(example), notation, idea, ABOUT.accent),
        small(lesson::working(example, notation, idea))
    ];
    let worked = worked.gap(4).padded(16, 8).on(Color::WHITE).wide(272);
    let lesson = row![
        column![
            row![
                lead(name).color(ABOUT.accent).grow(),
                link(Command::Glossary).small().middle()
            ],
            text(method)
        ]
        .padded(8, 4)
        .grow(),
        worked
    ]
    .gap(12);
    let body = column![
        title(&ABOUT.title, 28).centred(),
        small(goal).centred(),
        lesson.padded(8, 8).on(PAPER).middle().grow()
    ];
    let links = vec![
        button(msg!("codes-title"), Command::Play("codes")),
        button(msg!("challenge-what-you-know"), Command::Collection),
    ];
    opening(scene, ui, card, body.gap(4), links);
}

pub fn poster(scene: &mut Scene, area: Rect) {
    scene.rect(area, Color::hex(0xE2EAF8));
    tokens::sample_pair(
        scene,
        area.centre().shifted(-76, -16),
        'M',
        Notation::Decimal,
        Mark::Matched,
    );
    tokens::sample_pair(
        scene,
        area.centre().shifted(-62, 18),
        'é',
        Notation::Utf8,
        Mark::Chosen,
    );
}
