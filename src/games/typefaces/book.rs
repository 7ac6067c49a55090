//! The typeface book: the typefaces that the player has collected, and any two of them compared.

use super::anatomy::Signs;
use super::deal::Card;
use super::distance::{self, LETTERS};
use super::lesson::Tell;
use super::overlay::{self, COLORS};
use super::rules::confusion;
use crate::game::Past;
use crate::scene::text::Lettering;
use crate::scene::{Align, Face, Figure, Role, Target, TextStyle, Tone, actions};
use crate::ui::theme::{CARD, EDGE, HAIRLINE, INK, PAPER};
use crate::ui::{Arrange, Stack, View, art, button, caption, column, grid, row, small, tag, text};
use crate::words::{Message, msg};
use std::cmp::Reverse;

actions! {
enum Action {
Typeface(usize) = "face",
NextLetter = "next-letter",
}
}

/// What designers call this kind of typeface, and how it looks in plain words.
fn class_of(face: Face) -> (Message, Message) {
    match face {
        Face::EbGaramond | Face::CrimsonText | Face::Cardo => (
            msg!("typefaces-class-old-style"),
            msg!("typefaces-class-old-style-look"),
        ),
        Face::LibreBaskerville | Face::Tinos | Face::Caladea => (
            msg!("typefaces-class-transitional"),
            msg!("typefaces-class-transitional-look"),
        ),
        Face::BodoniModa | Face::LibreBodoni | Face::PlayfairDisplay => (
            msg!("typefaces-class-modern"),
            msg!("typefaces-class-modern-look"),
        ),
        Face::RobotoSlab | Face::ZillaSlab | Face::Bitter => (
            msg!("typefaces-class-slab"),
            msg!("typefaces-class-slab-look"),
        ),
        Face::Arimo | Face::Inter | Face::Roboto | Face::Ui | Face::UiBold | Face::Emoji => (
            msg!("typefaces-class-grotesque"),
            msg!("typefaces-class-grotesque-look"),
        ),
        Face::Jost | Face::Poppins | Face::Outfit => (
            msg!("typefaces-class-geometric"),
            msg!("typefaces-class-geometric-look"),
        ),
        Face::OpenSans | Face::FiraSans | Face::Cabin => (
            msg!("typefaces-class-humanist"),
            msg!("typefaces-class-humanist-look"),
        ),
        Face::CourierPrime | Face::JetBrainsMono | Face::RobotoMono => (
            msg!("typefaces-class-monospaced"),
            msg!("typefaces-class-monospaced-look"),
        ),
    }
}

/// The three letters that lie farthest from their nearest twin in any other face.
fn tell_tale_letters(face: Face) -> [char; 3] {
    let nearest = |letter: char| {
        let others = Face::FAMILIES.iter().filter(|&&other| other != face);
        others
            .map(|&other| distance::of_letter(face, other, letter))
            .min()
    };
    let mut letters = LETTERS;
    letters.sort_by_cached_key(|&letter| Reverse(nearest(letter)));
    [letters[0], letters[1], letters[2]]
}

/// Over the puzzle and the drills together.
fn times_met(past: Past, thing: &str) -> u32 {
    let times = [past.own, past.companion].map(|history| history.mastery.times_met(thing));
    times[0].saturating_add(times[1])
}

fn most_confused_with(past: Past, face: Face) -> Option<(Face, u32)> {
    let counts = Face::FAMILIES
        .iter()
        .map(|&other| (other, times_met(past, &confusion(face, other))));
    counts
        .filter(|&(_, times)| times > 0)
        .max_by_key(|&(_, times)| times)
}

/// Where the book lies open.
#[derive(Default)]
pub struct Book {
    /// The latest two faces pressed, the latest first.
    chosen: Vec<Face>,
    turns: usize,
}

impl Book {
    pub fn press(&mut self, target: Target) -> bool {
        match target.action() {
            Some(Action::Typeface(number)) => {
                let face = Face::FAMILIES[number];
                self.chosen.retain(|&other| other != face);
                self.chosen.insert(0, face);
                self.chosen.truncate(2);
                self.turns = 0;
            }
            Some(Action::NextLetter) => self.turns += 1,
            None => return false,
        }
        true
    }

    /// The face on show, and the one that it is laid over.
    fn open_at(&self, past: Past, met: &[Face]) -> Option<(Face, Option<Face>)> {
        let mut chosen = self
            .chosen
            .iter()
            .copied()
            .filter(|face| met.contains(face));
        let most_confused = || {
            let confusions =
                |&face: &Face| Reverse(most_confused_with(past, face).map(|(_, times)| times));
            met.iter().copied().min_by_key(confusions)
        };
        let face = chosen.next().or_else(most_confused)?;
        let others = met.iter().copied().filter(|&other| other != face);
        let other = chosen
            .next()
            .or(most_confused_with(past, face).map(|(other, _)| other))
            .or(others.min_by_key(|&other| distance::overall(face, other)));
        Some((face, other))
    }

    /// Its title, and its two pages.
    pub fn view<'a>(&self, past: Past) -> (Message, View<'a>) {
        let mut met = Face::FAMILIES.to_vec();
        met.retain(|face| times_met(past, face.name()) > 0);
        let open = self.open_at(past, &met);
        let slot = |&face: &Face| match met.contains(&face) {
            true => entry(
                face,
                open.and_then(|(first, second)| {
                    [Some(first), second]
                        .iter()
                        .position(|&shown| shown == Some(face))
                }),
            ),
            false => tag(caption(class_of(face).1), PAPER.mix(HAIRLINE, 45)).silent(),
        };
        let count = small(msg!(
            "typefaces-book-count",
            count = met.len(),
            all = Face::FAMILIES.len()
        ))
        .bold();
        let page = match open {
            None => column![text(msg!("typefaces-book-empty"))],
            Some((face, other)) => column![
                describe(past, face).read_as(Tone::News),
                other.map(|other| self.compare([face, other]).grow())
            ],
        };
        let shelf = column![
            count,
            grid(3, 4, Face::FAMILIES.iter().map(slot)).scrolling("page")
        ];
        (
            msg!("typefaces-book"),
            row![shelf.share(11), page.scrolling("typeface").card().share(9)]
                .gap(12)
                .view(),
        )
    }

    fn compare<'a>(&self, faces: [Face; 2]) -> Stack<'a> {
        let [face, other] = faces;
        let mut letters = LETTERS;
        letters.sort_by_key(|&letter| {
            (
                Signs::of(face, other, letter).is_empty(),
                Reverse(distance::of_letter(face, other, letter)),
            )
        });
        let tell = Tell::of(
            Card {
                letter: letters[self.turns % letters.len()],
                face,
            },
            other,
        );
        let next = button("→", Action::NextLetter)
            .small()
            .spoken(msg!("typefaces-book-next-letter"));
        let line = |(side, words): (usize, Message)| {
            row![overlay::legend(faces[side], side), small(words)]
                .gap(4)
                .wrapping(Align::Left)
                .read_as(Tone::Text)
        };
        let lines = Vec::from_iter(tell.words().into_iter().enumerate().map(line));
        column![
            row![
                overlay::picture(110, tell, faces).padded(0, 10),
                next.middle()
            ]
            .grow(),
            lines,
            caption(msg!("typefaces-book-compare"))
        ]
        .gap(4)
    }
}

/// A typeface's name, written in itself. `side` is its place among the two that are compared.
fn entry<'a>(face: Face, side: Option<usize>) -> View<'a> {
    art(0, 38, move |scene, ui, slot| {
        let action = Action::Typeface(face as usize);
        let (width, edge) = match side {
            Some(side) => (3.0, COLORS[side]),
            None => (1.0, if ui.is_over(action) { INK } else { EDGE }),
        };
        scene.round(slot, 6, CARD).target(action);
        scene.stroke(Figure::round(slot, 6), width, edge);
        let style = ui.sized(TextStyle::with_cap_height(face, 10, INK));
        let fitting = (i32::from(style.size) * (slot.w - 10) / style.width(face.name()))
            .min(style.size.into());
        scene.silently(|scene| scene.text(face.name(), slot.centre(), style.size(fitting as u16)));
        scene.name(
            action,
            Role::Choice {
                is_chosen: side.is_some(),
            },
            face.name(),
        );
    })
}

fn describe<'a>(past: Past, face: Face) -> Stack<'a> {
    let (class, look) = class_of(face);
    let letters @ [first, second, third] = tell_tale_letters(face);
    let samples = art(112, 40, move |scene, _, area| {
        for (letter, x) in letters.into_iter().zip([18, 56, 94]) {
            scene.fill(
                Lettering::new(face, 26).centred(letter, area.at(x, 28)),
                INK,
            );
        }
    });
    let confusion = match most_confused_with(past, face) {
        Some((other, times)) => msg!("typefaces-book-mixed-up", times, other = other.name()),
        None => msg!("typefaces-book-never-mixed-up"),
    };
    column![
        row![text(face.name()).bold().grow(), samples.wide(112)],
        small(msg!("typefaces-class", class, look)),
        caption(msg!("typefaces-book-letters", first, second, third)),
        small(confusion)
    ]
    .gap(0)
}
