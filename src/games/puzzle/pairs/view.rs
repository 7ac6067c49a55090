//! The screen of round 2, and the lesson that follows a miss.

use super::Pairs;
use super::cue::Lesson;
use super::deal::PAIRS;
use super::rules::Latest;
use crate::games::puzzle::ABOUT;
use crate::games::puzzle::points::{PAIR_HINT_COST, WRONG_COST};
use crate::games::puzzle::targets::{CARDS, HINT};
use crate::stage::text::signed;
use crate::stage::theme::{
    BAD, BLUE, BODY, CAPTION, CARD, EDGE, GOLD, GOOD, HAIRLINE, INK, RADIUS, SMALL, TITLE,
    VERMILION,
};
use crate::stage::widgets::{Look, button, icons, ledger, panel};
use crate::stage::{Color, Figure, Point, Rect, Role, Scene, TextStyle, Tone, Ui};

const TABLE: Rect = Rect::new(18, 82, 516, 500);
const SIDE: Rect = Rect::new(544, 88, 232, 488);

/// Letters shrink as the grid grows.
fn cap_height(columns: i32, rows: i32) -> i32 {
    match (columns, rows) {
        (3, 3) => 76,
        (4, 4) => 52,
        _ => 66,
    }
}

/// A card's box, and the height of capitals on it. Every face gets the same, or size would give the pairs away.
fn layout(count: usize, place: usize) -> (Rect, i32) {
    let (count, place) = (count as i32, place as i32);
    let columns = if count <= 9 { 3 } else { 4 };
    let rows = (count + columns - 1) / columns;
    let (w, h) = (TABLE.w / columns, TABLE.h / rows);
    let row = place / columns;
    let indent = (columns - (count - row * columns).min(columns)) * w / 2;
    (
        TABLE
            .part(indent + place % columns * w, row * h, w, h)
            .inset(6),
        cap_height(columns, rows),
    )
}

pub fn play(scene: &mut Scene, ui: &Ui, pairs: &Pairs, mistakes_allowed: i32) {
    let area_of = |place: usize| layout(pairs.cards.len(), place).0;
    for &[a, b] in &pairs.found {
        scene.line(area_of(a).centre(), area_of(b).centre(), 5.0, GOOD);
    }
    for (place, dealt) in pairs.cards.iter().enumerate() {
        scene.silently(|scene| card(scene, ui, pairs, place));
        let state = if pairs.found.as_flattened().contains(&place) {
            ", matched"
        } else if pairs.picker.picked == Some(place) {
            ", picked"
        } else if pairs.hint.is_some_and(|hint| hint.contains(&place)) {
            ", hinted"
        } else {
            ""
        };
        scene.name(
            CARDS.number(place),
            Role::Button,
            format_args!("Card {}, letter {}{state}", place + 1, dealt.letter),
        );
    }
    if let Some((drag, place)) = ui
        .drag
        .and_then(|drag| Some((drag, CARDS.number_of(drag.from)?)))
    {
        scene.line(area_of(place).centre(), drag.pointer, 3.0, ABOUT.accent);
        scene.disc(drag.pointer, 6, ABOUT.accent);
    }

    let note = SIDE.part(0, 0, SIDE.w, 364);
    panel(scene, note);
    scene.passage(Tone::News, |scene| latest(scene, note, pairs));
    let rows = [
        ("Pairs", format!("{} of {PAIRS}", pairs.found.len())),
        (
            "Mistakes",
            format!("{} of {mistakes_allowed} allowed", pairs.misses.len()),
        ),
    ];
    ledger(scene, SIDE.part(0, 376, SIDE.w, 26), rows);
    button(
        scene,
        ui,
        SIDE.part(0, 440, SIDE.w, 48),
        &format!("Hint (−{PAIR_HINT_COST})"),
        HINT,
        Look::Plain,
    );
}

fn latest(scene: &mut Scene, note: Rect, pairs: &Pairs) {
    match pairs.latest {
        Latest::Wrong {
            lesson: Some(lesson),
            ..
        } => {
            headline(scene, note, false, "Two faces", -WRONG_COST);
            self::lesson(scene, note.part(14, 48, note.w - 28, 280), lesson);
            if pairs.is_reading {
                scene.text(
                    "The clock waits for you.",
                    note.at(14, note.h - 20),
                    CAPTION,
                );
            }
        }
        Latest::Right { couple, points } => {
            let face = pairs.cards[couple[0]].face;
            headline(scene, note, true, "A pair", points);
            scene.text(face.name(), note.at(14, 62), SMALL.bold());
            for (line, y) in ["QGRJM", "agefy", "WStrj"].into_iter().zip([124, 204, 284]) {
                specimen(
                    scene,
                    line,
                    note.at(note.w / 2, y),
                    TextStyle::with_cap_height(face, 34, INK),
                );
            }
        }
        Latest::Nothing | Latest::Wrong { lesson: None, .. } => {
            scene.text("Round 2 of 2", note.at(14, 24), CAPTION);
            scene.text("Read the face", note.at(14, 58), TITLE);
            let task = "Four typefaces appear twice, each as two different letters. The other cards have no partner.";
            let below = scene.paragraph(task, note.at(14, 102), note.w - 28, BODY);
            let advice = "Connect a pair by two clicks or a drag. Compare serifs, thick and thin strokes, and how the strokes end.";
            scene.paragraph(
                advice,
                Point::new(note.x + 14, below + 12),
                note.w - 28,
                CAPTION,
            );
        }
    }
}

/// Letters that are there for their shapes, and so are not read aloud.
fn specimen(scene: &mut Scene, letters: &str, at: Point, style: TextStyle) {
    scene.silently(|scene| scene.text(letters, at, style));
}

fn headline(scene: &mut Scene, note: Rect, is_right: bool, words: &str, points: i32) {
    let (badge, color): (fn(&mut Scene, Point, i32), _) = if is_right {
        (icons::right_badge, GOOD)
    } else {
        (icons::wrong_badge, BAD)
    };
    badge(scene, note.at(24, 26), 10);
    scene.text(words, note.at(42, 26), BODY.bold().color(color));
    scene.text(
        &signed(points),
        note.at(note.w - 14, 26),
        BODY.bold().color(color).right(),
    );
}

fn card(scene: &mut Scene, ui: &Ui, pairs: &Pairs, place: usize) {
    let (area, cap_height) = layout(pairs.cards.len(), place);
    let card = pairs.cards[place];
    let target = CARDS.number(place);
    let pair_number = pairs
        .found
        .iter()
        .position(|couple| couple.contains(&place));
    let is_wrong = matches!(pairs.latest, Latest::Wrong { couple, .. } if pairs.reset.running() && couple.contains(&place));
    let is_hinted = pairs.hint.is_some_and(|hint| hint.contains(&place));
    let is_held =
        pairs.picker.picked == Some(place) || ui.drag.is_some_and(|drag| drag.from == target);
    let (ground, edge, width) = if pair_number.is_some() {
        (GOOD.lighter(88), GOOD, 2.0)
    } else if is_wrong {
        (BAD.lighter(88), BAD, 3.0)
    } else if is_held {
        (Color::WHITE, ABOUT.accent, 5.0)
    } else if ui.hover == Some(target) {
        (Color::WHITE, INK, 2.0)
    } else {
        (CARD, EDGE, 1.0)
    };
    scene
        .round(
            area,
            RADIUS,
            if is_hinted && !is_wrong {
                GOLD.lighter(65)
            } else {
                ground
            },
        )
        .target(target);
    scene.stroke(Figure::round(area, RADIUS), width, edge);
    let style = TextStyle::with_cap_height(card.face, cap_height, INK);
    let is_named = pair_number.is_some() || is_wrong;
    scene.text(
        &card.letter.to_string(),
        area.centre()
            .shifted(0, -cap_height / if is_named { 4 } else { 8 }),
        style,
    );
    let corner = area.at(area.w - 6, 6);
    if let Some(number) = pair_number {
        scene.disc(corner, 11, GOOD);
        scene.text(
            &(number + 1).to_string(),
            corner,
            SMALL.bold().color(Color::WHITE).centred(),
        );
    } else if is_wrong {
        icons::wrong_badge(scene, corner, 11);
    } else if is_hinted {
        scene.disc(corner, 11, INK);
        scene.fill(Figure::star(corner, 8.0), GOLD);
    }
    if is_named {
        scene.text(
            card.face.name(),
            area.at(area.w / 2, area.h - 13),
            SMALL.color(edge).centred(),
        );
    }
}

/// The same letter in both faces, side by side between guide lines, over what to see in each.
pub fn lesson(scene: &mut Scene, area: Rect, lesson: Lesson) {
    const CAP_HEIGHT: i32 = 60;
    scene.text(lesson.cue.label(), area.at(0, 10), BODY.bold());
    for y in [38, 38 + CAP_HEIGHT] {
        scene.rect(area.part(0, y, area.w, 1), HAIRLINE.darker(15));
    }
    let mut y = area.y + 150;
    for (index, color) in [BLUE, VERMILION].into_iter().enumerate() {
        let (face, x) = (lesson.faces[index], area.w * (1 + 2 * index as i32) / 4);
        specimen(
            scene,
            &lesson.letter.to_string(),
            area.at(x, 38 + CAP_HEIGHT / 2),
            TextStyle::with_cap_height(face, CAP_HEIGHT, color),
        );
        scene.text(
            &format!("{}: {}", ["Left", "Right"][index], face.name()),
            Point::new(area.x, y),
            SMALL.bold().color(color),
        );
        y = scene.paragraph(
            lesson.remarks[index],
            Point::new(area.x, y + 19),
            area.w,
            SMALL,
        ) + 10;
    }
}

/// The four pairs in a row, for the results screen.
pub fn answers(scene: &mut Scene, area: Rect, pairs: &Pairs) {
    for (couple, y) in pairs.answers().zip((20..).step_by(40)) {
        let [first, second] = couple.map(|place| pairs.cards[place]);
        let style = TextStyle::with_cap_height(first.face, 20, INK);
        specimen(
            scene,
            &format!("{}{}", first.letter, second.letter),
            area.at(28, y),
            style,
        );
        let was_found = pairs.found.as_flattened().contains(&couple[0]);
        scene.text(
            first.face.name(),
            area.at(62, y),
            if was_found { SMALL } else { CAPTION },
        );
    }
}
