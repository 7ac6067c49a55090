//! The specimen book: the faces that the player has met, and any two of them overlaid.

use super::anatomy::Signs;
use super::deal::Card;
use super::distance::{self, LETTERS};
use super::lesson::Tell;
use super::overlay::{self, COLORS};
use super::rules::confusion;
use crate::scene::text::Lettering;
use crate::scene::{Face, Figure, Rect, Role, Scene, Series, Target, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BODY, CAPTION, CARD, EDGE, HAIRLINE, INK, PAPER, SMALL};
use crate::ui::widgets::{icon_button, panel};
use std::cmp::Reverse;

pub const TITLE: &str = "Specimen book";
const FACE: Series = Series("face");
const NEXT_LETTER: Target = Target::named("next-letter");

fn class_of(face: Face) -> &'static str {
    match face {
        Face::EbGaramond | Face::CrimsonText | Face::Cardo => "Old-style serif",
        Face::LibreBaskerville | Face::Tinos | Face::Caladea => "Transitional serif",
        Face::BodoniModa | Face::LibreBodoni | Face::PlayfairDisplay => "Modern serif",
        Face::RobotoSlab | Face::ZillaSlab | Face::Bitter => "Slab serif",
        Face::Arimo | Face::Inter | Face::Roboto | Face::Ui | Face::UiBold | Face::Emoji => {
            "Grotesque sans"
        }
        Face::Jost | Face::Poppins | Face::Outfit => "Geometric sans",
        Face::OpenSans | Face::FiraSans | Face::Cabin => "Humanist sans",
        Face::CourierPrime | Face::JetBrainsMono | Face::RobotoMono => "Monospaced",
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
fn times_met(ui: &Ui, thing: &str) -> u32 {
    let times = [ui.history, ui.companion].map(|history| history.mastery.times_met(thing));
    times[0].saturating_add(times[1])
}

fn most_confused_with(ui: &Ui, face: Face) -> Option<(Face, u32)> {
    let counts = Face::FAMILIES
        .iter()
        .map(|&other| (other, times_met(ui, &confusion(face, other))));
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
    pub fn answer(&mut self, target: Target) -> bool {
        if let Some(&face) = FACE
            .number_of(target)
            .and_then(|number| Face::FAMILIES.get(number))
        {
            self.chosen.retain(|&other| other != face);
            self.chosen.insert(0, face);
            self.chosen.truncate(2);
            self.turns = 0;
            return true;
        }
        self.turns += usize::from(target == NEXT_LETTER);
        target == NEXT_LETTER
    }

    /// The face on show, and the one that it is laid over.
    fn open_at(&self, ui: &Ui, met: &[Face]) -> Option<(Face, Option<Face>)> {
        let mut chosen = self
            .chosen
            .iter()
            .copied()
            .filter(|face| met.contains(face));
        let most_confused = || {
            let confusions =
                |&face: &Face| Reverse(most_confused_with(ui, face).map(|(_, times)| times));
            met.iter().copied().min_by_key(confusions)
        };
        let face = chosen.next().or_else(most_confused)?;
        let others = met.iter().copied().filter(|&other| other != face);
        let other = chosen
            .next()
            .or(most_confused_with(ui, face).map(|(other, _)| other))
            .or(others.min_by_key(|&other| distance::overall(face, other)));
        Some((face, other))
    }

    pub fn draw(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        let mut met = Face::FAMILIES.to_vec();
        met.retain(|face| times_met(ui, face.name()) > 0);
        let open = self.open_at(ui, &met);
        let count = format!("{} of {} faces met", met.len(), Face::FAMILIES.len());
        scene.text(&count, area.at(area.w, -32), BODY.bold().right());
        for (&face, place) in Face::FAMILIES.iter().zip(0..) {
            let slot = area.part(place % 3 * 130, place / 3 * 46, 124, 42);
            let side = open.and_then(|(first, second)| {
                [Some(first), second]
                    .iter()
                    .position(|&shown| shown == Some(face))
            });
            if met.contains(&face) {
                entry(scene, ui, slot, face, side);
            } else {
                scene.round(slot, 6, PAPER.mix(HAIRLINE, 45));
                scene
                    .silently(|scene| scene.text(class_of(face), slot.centre(), CAPTION.centred()));
            }
        }
        let page = area.part(396, 0, 324, 364);
        panel(scene, page);
        let Some((face, other)) = open else {
            let advice = "The book is empty. A face enters it when you pair it, or take it for another, in Graphic Puzzle or the Pairs drill.";
            scene.paragraph(advice, page.at(20, 32), page.w - 40, BODY);
            return;
        };
        scene.passage(Tone::News, |scene| {
            describe(scene, ui, page.inset(16), face)
        });
        if let Some(other) = other {
            self.compare(
                scene,
                ui,
                page.part(16, 96, page.w - 32, 260),
                [face, other],
            );
        }
    }

    fn compare(&self, scene: &mut Scene, ui: &Ui, area: Rect, faces: [Face; 2]) {
        let [face, other] = faces;
        let mut letters = LETTERS;
        letters.sort_by_key(|&letter| {
            (
                Signs::of(face, other, letter).is_empty(),
                Reverse(distance::of_letter(face, other, letter)),
            )
        });
        let letter = letters[self.turns % letters.len()];
        let tell = Tell::of(Card { letter, face }, other);
        overlay::overlaid(scene, area.part(0, 12, area.w - 44, 182), tell, faces);
        icon_button(
            scene,
            ui,
            area.part(area.w - 36, 80, 36, 36),
            ("→", "Next letter"),
            NEXT_LETTER,
        );
        for (side, y) in [(0, 208), (1, 227)] {
            scene.passage(Tone::Text, |scene| {
                let name = overlay::legend(scene, area.at(0, y), faces[side], side);
                let room = area.right() - name.right() - 6;
                scene.fitted(tell.words()[side], area.at(area.w - room, y), room, SMALL);
            });
        }
        scene.text(
            "Press any two faces to overlay them.",
            area.at(0, 248),
            CAPTION,
        );
    }
}

fn entry(scene: &mut Scene, ui: &Ui, slot: Rect, face: Face, side: Option<usize>) {
    let target = FACE.number(face as usize);
    let (width, edge) = match side {
        Some(side) => (3.0, COLORS[side]),
        None if ui.hover == Some(target) => (1.0, INK),
        None => (1.0, EDGE),
    };
    scene.round(slot, 6, CARD).target(target);
    scene.stroke(Figure::round(slot, 6), width, edge);
    let style = crate::scene::TextStyle::with_cap_height(face, 10, INK);
    let fitting =
        (i32::from(style.size) * (slot.w - 10) / style.width(face.name())).min(style.size.into());
    scene.silently(|scene| scene.text(face.name(), slot.centre(), style.size(fitting as u16)));
    scene.name(
        target,
        Role::Choice {
            is_chosen: side.is_some(),
        },
        face.name(),
    );
}

fn describe(scene: &mut Scene, ui: &Ui, area: Rect, face: Face) {
    scene.text(face.name(), area.at(0, 8), BODY.bold());
    scene.text(class_of(face), area.at(0, 30), SMALL);
    let letters = tell_tale_letters(face);
    for (letter, x) in letters.into_iter().zip([-98, -58, -18]) {
        scene.fill(
            Lettering::new(face, 26).centred(letter, area.at(area.w + x, 26)),
            INK,
        );
    }
    let [first, second, third] = letters;
    scene.text(
        &format!("Tell-tale: {first} {second} {third}"),
        area.at(area.w, 48),
        CAPTION.right(),
    );
    let confusion = match most_confused_with(ui, face) {
        Some((other, 1)) => format!("You took it for {} once.", other.name()),
        Some((other, times)) => format!("You took it for {} {times} times.", other.name()),
        None => "You have not taken it for another.".to_owned(),
    };
    scene.fitted(&confusion, area.at(0, 70), area.w, SMALL);
}
