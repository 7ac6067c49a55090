//! Rules, questions and twists, shown by example.

use super::{sprites, words};
use crate::games::runner::demand::Demand;
use crate::games::runner::item::{Form, Kind, Pattern};
use crate::games::runner::question::Prompt;
use crate::games::runner::rule::Rule;
use crate::games::runner::sums;
use crate::scene::{Direction, Point, Rect, Scene};
use crate::ui::theme::{GOLD, INK, LEAD};
use crate::ui::{Arrange, Ui, icons, text};

/// Items that differ from one another as much as the rule lets them.
fn varied(rule: Rule, is_wanted: bool, most: usize) -> Vec<Kind> {
    let mut left: Vec<Kind> = rule.kinds(is_wanted, None).collect();
    let mut chosen: Vec<Kind> = Vec::new();
    while chosen.len() < most {
        let likeness = |kind: &Kind| {
            chosen
                .iter()
                .map(|other| {
                    usize::from(other.form == kind.form)
                        + usize::from(other.pattern == kind.pattern)
                })
                .sum::<usize>()
        };
        let Some(place) = (0..left.len()).min_by_key(|&place| likeness(&left[place])) else {
            break;
        };
        chosen.push(left.remove(place));
    }
    chosen
}

/// Up to `count` items in a centred row, each with a tick or a cross.
pub fn rule(scene: &mut Scene, centre: Point, rule: Rule, count: usize) {
    const PITCH: i32 = 42;
    let kind = |form, pattern| Kind { form, pattern };
    let mut row: Vec<(Kind, bool)> = match rule {
        Rule::SameAsLast => vec![
            (kind(Form::Star, Pattern::Solid), false),
            (kind(Form::Star, Pattern::Hollow), true),
            (kind(Form::Square, Pattern::Hollow), false),
            (kind(Form::Square, Pattern::Striped), true),
            (kind(Form::Star, Pattern::Striped), false),
        ],
        _ => {
            let wanted = varied(rule, true, count.div_ceil(2))
                .into_iter()
                .map(|kind| (kind, true));
            wanted
                .chain(
                    varied(rule, false, count)
                        .into_iter()
                        .map(|kind| (kind, false)),
                )
                .collect()
        }
    };
    row.truncate(count);
    for (&(kind, is_wanted), place) in row.iter().zip(0..) {
        let at = centre.shifted(PITCH * place - PITCH * (row.len() as i32 - 1) / 2, 0);
        sprites::item(scene, kind, at, 14);
        let badge = if is_wanted {
            icons::right_badge
        } else {
            icons::wrong_badge
        };
        badge(scene, at.shifted(12, 13), 7);
    }
}

/// On a light ground. `radius` sets its size.
pub fn prompt(scene: &mut Scene, ui: &Ui, area: Rect, prompt: &Prompt, radius: i32) {
    let centre = area.centre();
    let pitch = radius * 11 / 4;
    let places = |count: usize| {
        (0..count as i32)
            .map(move |place| centre.shifted(pitch * place - pitch * (count as i32 - 1) / 2, 0))
    };
    let style = LEAD.size((2 * radius) as u16).centred();
    match prompt {
        Prompt::Sum(sum) => match sums::in_words(sum) {
            Some(question) => text(question)
                .style(style)
                .shrinking()
                .fitting()
                .show(scene, ui, area),
            None => _ = scene.text(sum, centre, style),
        },
        Prompt::OddOneOut(kinds) => kinds
            .iter()
            .zip(places(kinds.len()))
            .for_each(|(&kind, at)| sprites::item(scene, kind, at, radius)),
        Prompt::Remember(forms, _) => forms
            .iter()
            .zip(places(forms.len()))
            .for_each(|(&form, at)| sprites::plain_shape(scene, form, at, radius)),
        Prompt::Next(forms) => {
            for (place, at) in places(forms.len() + 1).enumerate() {
                match forms.get(place) {
                    Some(&form) => sprites::plain_shape(scene, form, at, radius),
                    None => _ = scene.text("?", at, style),
                }
            }
        }
        Prompt::WordOrArrow { word, arrow, .. } => {
            let word = words::direction(*word).text().to_uppercase();
            let room = area.w - 3 * radius - 4;
            let size = 2 * radius * room / style.width(&word).max(room);
            let word = scene.text(
                &word,
                centre.shifted(-radius * 3 / 2, 0),
                style.size(size as u16),
            );
            sprites::long_arrow(
                scene,
                Point::new(word.right() + radius * 7 / 4, centre.y),
                radius * 5 / 4,
                *arrow,
                INK,
            );
        }
    }
}

/// A small picture of a question or a twist, on a light ground.
pub fn demand(scene: &mut Scene, ui: &Ui, area: Rect, demand: Demand) {
    use Form::{Circle, Square, Star, Triangle};
    let kind = |form, pattern| Kind { form, pattern };
    let centre = area.centre();
    let foot = centre.shifted(0, 10);
    let sample = match demand {
        Demand::Sums => Prompt::Sum("3 + 4 = ?".to_owned()),
        Demand::OddOneOut => Prompt::OddOneOut(vec![
            kind(Circle, Pattern::Solid),
            kind(Star, Pattern::Hollow),
            kind(Square, Pattern::Solid),
        ]),
        Demand::NextInPattern => Prompt::Next(vec![Circle, Star, Circle]),
        Demand::Remember => Prompt::Remember(vec![Triangle, Circle, Square], 0),
        Demand::WordOrArrow => Prompt::WordOrArrow {
            word: Direction::Left,
            arrow: Direction::Right,
            is_word_meant: true,
        },
        Demand::StopSignal => return sprites::stop_sign(scene, centre, 11),
        Demand::ClosedLanes => {
            return [-20, 0, 20]
                .into_iter()
                .for_each(|x| sprites::cone(scene, foot.shifted(x, 0), 22));
        }
        Demand::Timing | Demand::Reaching => {
            scene.rect(Rect::around(centre, 64, 3), GOLD.darker(20));
            return sprites::item(scene, kind(Star, Pattern::Solid), centre, 9);
        }
        Demand::DodgeAndHit => {
            for x in [-28, 28] {
                sprites::barrier(scene, foot.shifted(x, 0), 30);
            }
            return sprites::item(scene, kind(Star, Pattern::Solid), centre, 9);
        }
        _ => {
            if demand == Demand::MovingBarriers {
                sprites::long_arrow(scene, centre.shifted(32, 0), 9, Direction::Right, INK);
            }
            return sprites::barrier(scene, foot, 40);
        }
    };
    prompt(scene, ui, area, &sample, 8);
}
