//! Buttons, with their hover and press states.

use crate::scene::{Align, Color, Figure, Point, Rect, Role, Scene, Target};
use crate::ui::theme::{CARD, EDGE, INK, LEAD, MUTED, PAPER, RADIUS, SMALL};
use crate::ui::{Arrange, Stack, Text, Ui, View, Widget, row, text};
use crate::words::Message;
use std::borrow::Cow;
use std::fmt;

#[derive(Clone, Copy)]
pub enum Look {
    /// The main action, or the chosen one of a set.
    Filled(Color),
    Plain,
    /// It cannot act just now. It can still be pressed, so that the game can say why.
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

    pub fn available(is_available: bool) -> Self {
        if is_available {
            Self::Plain
        } else {
            Self::Idle
        }
    }

    pub fn role(self) -> Role {
        if matches!(self, Self::Idle) {
            Role::IdleButton
        } else {
            Role::Button
        }
    }

    /// Paints a button without its label, and returns the label's colour.
    pub fn paint(self, scene: &mut Scene, ui: &Ui, area: Rect, target: Target) -> Color {
        let depth = if ui.pressed == Some(target) {
            2
        } else {
            i32::from(ui.hover == Some(target))
        };
        let (ground, ink) = match self {
            Self::Filled(accent) => (accent.darker(14 * depth), Color::WHITE),
            Self::Plain => (CARD.mix(INK, 8 * depth), INK),
            Self::Idle => (PAPER.mix(INK, 2 * depth), MUTED),
        };
        let figure = Figure::round(area, RADIUS.min(area.h / 4));
        scene.fill(figure.clone(), ground).target(target);
        if !matches!(self, Self::Filled(_)) {
            scene.stroke(figure, 1.0, if depth > 0 { INK } else { EDGE });
        }
        ink
    }

    /// A button that holds any view. A screen reader hears only `spoken`.
    pub fn tile<'a>(
        self,
        content: impl Into<View<'a>>,
        action: impl Into<Target>,
        spoken: Message,
    ) -> View<'a> {
        let target = action.into();
        content.silent().behind(move |scene, ui, area| {
            self.paint(scene, ui, area, target);
            scene.name(target, Role::Button, &spoken);
        })
    }
}

pub type Icon = fn(&mut Scene, Point, Color);

const ICON_WIDTH: i32 = 20;

/// The least room on each side of a label, when the button is narrower than it asked to be.
const LEAST_MARGIN: i32 = 3;

pub struct Button<'a> {
    label: Text<'a>,
    detail: Option<Text<'a>>,
    icon: Option<Icon>,
    target: Target,
    look: Look,
    role: Option<Role>,
    spoken: Option<Message>,
    margin: Point,
}

pub fn button<'a>(label: impl Into<Cow<'a, str>>, action: impl Into<Target>) -> Button<'a> {
    Button {
        label: text(label).bold().centred(),
        detail: None,
        icon: None,
        target: action.into(),
        look: Look::Plain,
        role: None,
        spoken: None,
        margin: Point::new(16, 10),
    }
}

/// A button that shows only a picture.
pub fn icon_button<'a>(icon: Icon, spoken: Message, action: impl Into<Target>) -> Button<'a> {
    Button {
        margin: Point::new(4, 5),
        ..button("", action).small().icon(icon).spoken(spoken)
    }
}

impl<'a> Button<'a> {
    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn filled(self, accent: Color) -> Self {
        self.look(Look::Filled(accent))
    }

    pub fn small(self) -> Self {
        Self {
            label: self.label.style(SMALL.bold().centred()),
            margin: Point::new(10, 6),
            ..self
        }
    }

    /// For a label that is a name of the user's.
    pub fn shortened(self) -> Self {
        Self {
            label: self.label.shortened(),
            ..self
        }
    }

    /// A line of small text under the label.
    pub fn detail(self, detail: Text<'a>) -> Self {
        Self {
            detail: Some(detail.style(SMALL.centred())),
            margin: Point::new(self.margin.x, 3),
            ..self
        }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    /// What a screen reader says in place of the label.
    pub fn spoken(self, spoken: Message) -> Self {
        Self {
            spoken: Some(spoken),
            ..self
        }
    }

    pub fn role(self, role: Role) -> Self {
        Self {
            role: Some(role),
            ..self
        }
    }

    /// One of a set, of which one is chosen.
    pub fn choice(self, is_chosen: bool, accent: Color) -> Self {
        self.look(Look::chosen(is_chosen, accent))
            .role(Role::Choice { is_chosen })
    }

    fn icon_width(&self) -> i32 {
        self.icon.map_or(0, |_| ICON_WIDTH)
    }

    /// The width of its text within a button of this width, and the heights of the label and the detail.
    fn text_size(&self, ui: &Ui, width: i32) -> (i32, [i32; 2]) {
        let room = (width - 2 * LEAST_MARGIN - self.icon_width()).max(0);
        let detail = self
            .detail
            .as_ref()
            .map_or(0, |detail| detail.height(ui, room) - 2);
        (room, [self.label.height(ui, room), detail])
    }
}

impl Widget for Button<'_> {
    fn width(&self, ui: &Ui) -> i32 {
        let detail = self.detail.as_ref().map_or(0, |detail| detail.width(ui));
        self.label.width(ui).max(detail) + self.icon_width() + 2 * self.margin.x
    }

    fn height(&self, ui: &Ui, width: i32) -> i32 {
        let (_, [label, detail]) = self.text_size(ui, width);
        let is_wrapped = label > ui.sized(LEAD).leading();
        label
            + detail
            + 2 * if is_wrapped {
                LEAST_MARGIN
            } else {
                self.margin.y
            }
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        let ink = self.look.paint(scene, ui, area, self.target);
        let (room, [label, detail]) = self.text_size(ui, area.w);
        let top = (area.h - label - detail + 1) / 2 + i32::from(ui.pressed == Some(self.target));
        let place = area.part(LEAST_MARGIN + self.icon_width(), top, room, label);
        self.label.paint(scene, ui, place, ink);
        if let Some(words) = &self.detail {
            words.paint(scene, ui, place.part(0, label - 1, room, detail), ink);
        }
        if let Some(icon) = self.icon {
            let label = self.label.width(ui).min(room);
            icon(
                scene,
                area.centre()
                    .shifted(if label > 0 { -label / 2 - 2 } else { 0 }, 0),
                ink,
            );
        }
        let spoken = fmt::from_fn(|formatter| match (&self.spoken, &self.detail) {
            (Some(spoken), _) => write!(formatter, "{spoken}"),
            (None, Some(detail)) => write!(formatter, "{}: {}", self.label.words, detail.words),
            (None, None) => formatter.write_str(&self.label.words),
        });
        scene.name(
            self.target,
            self.role.clone().unwrap_or(self.look.role()),
            spoken,
        );
    }
}

/// A row of tabs, each with whether it is the open one.
pub fn tabs<'a>(accent: Color, tabs: impl IntoIterator<Item = (Button<'a>, bool)>) -> Stack<'a> {
    let tab = |(tab, is_chosen): (Button<'a>, bool)| {
        tab.small()
            .look(Look::chosen(is_chosen, accent))
            .role(Role::Tab { is_chosen })
    };
    row![].all(tabs.into_iter().map(tab)).wrapping(Align::Left)
}
