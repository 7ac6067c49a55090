//! Buttons, with their hover and press states. The arcade draws the focus ring.

use crate::game::{About, History, Level};
use crate::scene::{Color, Figure, Point, Rect, Role, Scene, Series, Target, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BODY, CARD, EDGE, GOLD, INK, MUTED, PAPER, RADIUS, SMALL};

#[derive(Clone, Copy)]
pub enum Look {
    /// The main action, or the chosen one of a set.
    Filled(Color),
    Plain,
    /// Cannot act just now. It can still be pressed, so that the game can say why.
    Idle,
}

impl Look {
    pub fn chosen(is_chosen: bool, accent: Color) -> Self {
        if is_chosen {
            Self::Filled(accent)
        } else {
            Self::Plain
        }
    }

    pub fn role(self) -> Role {
        if matches!(self, Self::Idle) {
            Role::IdleButton
        } else {
            Role::Button
        }
    }

    pub fn available(is_available: bool) -> Self {
        if is_available {
            Self::Plain
        } else {
            Self::Idle
        }
    }
}

/// Paints a button without its words. Returns their centre and colour.
fn face(scene: &mut Scene, ui: &Ui, area: Rect, target: Target, look: Look) -> (Point, Color) {
    let pressed = ui.pressed == Some(target);
    let depth = if pressed {
        2
    } else {
        i32::from(ui.hover == Some(target))
    };
    let (ground, ink) = match look {
        Look::Filled(accent) => (accent.darker(14 * depth), Color::WHITE),
        Look::Plain => (CARD.mix(INK, 8 * depth), INK),
        Look::Idle => (PAPER.mix(INK, 2 * depth), MUTED),
    };
    let figure = Figure::round(area, RADIUS.min(area.h / 4));
    scene.fill(figure.clone(), ground).target(target);
    if !matches!(look, Look::Filled(_)) {
        scene.stroke(figure, 1.0, if depth > 0 { INK } else { EDGE });
    }
    (area.centre().shifted(0, i32::from(pressed)), ink)
}

pub fn button(scene: &mut Scene, ui: &Ui, area: Rect, label: &str, target: Target, look: Look) {
    let (centre, ink) = face(scene, ui, area, target, look);
    let style = if area.h < 36 { SMALL } else { BODY };
    let style = if matches!(look, Look::Idle) {
        style
    } else {
        style.bold()
    };
    scene.silently(|scene| scene.text(label, centre, style.color(ink).centred()));
    scene.name(target, look.role(), label);
}

/// A button that shows `sign`, or nothing so that an icon can be drawn on it, and is spoken as `label`.
pub fn icon_button(
    scene: &mut Scene,
    ui: &Ui,
    area: Rect,
    (sign, label): (&str, &str),
    target: Target,
) {
    button(scene, ui, area, sign, target, Look::Plain);
    scene.name(target, Role::Button, label);
}

/// The buttons that turn pages, at the two ends of `area`. `current` counts from 0.
pub fn pager(scene: &mut Scene, ui: &Ui, area: Rect, current: usize, pages: usize) {
    scene.wrapping_turn = match current {
        0 => Some(Target::PREVIOUS_PAGE),
        _ => (current + 1 == pages).then_some(Target::NEXT_PAGE),
    };
    icon_button(
        scene,
        ui,
        area.part(0, 0, 40, area.h),
        ("←", "Previous page"),
        Target::PREVIOUS_PAGE,
    );
    let place = format!("Page {} of {pages}", current + 1);
    scene.passage(Tone::News, |scene| {
        scene.text(&place, area.centre(), SMALL.bold().centred())
    });
    icon_button(
        scene,
        ui,
        area.part(area.w - 40, 0, 40, area.h),
        ("→", "Next page"),
        Target::NEXT_PAGE,
    );
}

/// A button with a line of small text under its label.
pub fn captioned_button(
    scene: &mut Scene,
    ui: &Ui,
    area: Rect,
    (label, caption): (&str, &str),
    target: Target,
    look: Look,
) {
    let (centre, ink) = face(scene, ui, area, target, look);
    let style = if area.h < 48 { SMALL } else { BODY };
    scene.silently(|scene| {
        scene.text(
            label,
            centre.shifted(0, -9),
            style.bold().color(ink).centred(),
        );
        scene.fitted(
            caption,
            centre.shifted(0, 8),
            area.w - 16,
            SMALL.color(ink).centred(),
        );
    });
    scene.name(target, look.role(), format_args!("{label}: {caption}"));
}

/// A level's number over the stars that it has earned.
fn starred_button(
    scene: &mut Scene,
    ui: &Ui,
    area: Rect,
    target: Target,
    look: Look,
    (level, stars): (u8, u8),
) {
    let (centre, ink) = face(scene, ui, area, target, look);
    let is_small = area.w < 36;
    let (style, pitch) = if is_small { (SMALL, 8) } else { (BODY, 10) };
    scene.silently(|scene| {
        scene.text(
            &level.to_string(),
            centre.shifted(0, -5),
            style.bold().color(ink).centred(),
        )
    });
    let (earned, empty) = match look {
        Look::Filled(accent) => (GOLD.lighter(25), accent.lighter(45)),
        Look::Plain | Look::Idle => (GOLD.darker(32), EDGE.lighter(35)),
    };
    for index in 0..3 {
        let at = centre.shifted((i32::from(index) - 1) * pitch, pitch);
        if index < stars {
            scene.fill(Figure::star(at, pitch as f32 * 0.58), earned);
        } else {
            scene.disc(at, 1, empty);
        }
    }
}

/// Numbered buttons of which `first` is the first, in rows no wider than `width`.
pub fn level_picker(
    scene: &mut Scene,
    ui: &Ui,
    (first, width): (Rect, i32),
    series: Series,
    (about, history): (&About, &History),
    chosen: Level,
) {
    let pitch = first.w + first.w / 9;
    for level in 1..=about.top_level().0 {
        let (place, across) = (i32::from(level) - 1, (width - first.w) / pitch + 1);
        let area = first.shifted(
            place % across * pitch,
            place / across * (first.h + pitch - first.w),
        );
        let is_chosen = Level(level) == chosen;
        let target = series.number(level.into());
        let look = Look::chosen(is_chosen, about.accent);
        let stars = history.mastery.stars_at(Level(level));
        if about.unscored.is_none() {
            starred_button(scene, ui, area, target, look, (level, stars));
        } else {
            button(scene, ui, area, &level.to_string(), target, look);
        }
        let earned = ["", ", 1 star", ", 2 stars", ", 3 stars"][usize::from(stars)];
        let label = format_args!(
            "{}, level {level}: {}{earned}",
            about.title,
            about.describe(Level(level))
        );
        scene.name(target, Role::Choice { is_chosen }, label);
    }
}
