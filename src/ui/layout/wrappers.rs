//! What can be done to any view: sizing it, placing it, giving it a ground, and saying how it is read aloud.

use super::scroll::Scrolling;
use super::{Speech, View, Widget};
use crate::scene::{Align, Color, Point, Rect, Scene, Tone};
use crate::ui::theme::RADIUS;
use crate::ui::{Ui, panel};
use std::fmt;

/// A view with a margin, whose drawing is left to `draw`.
struct Wrapper<'a, F> {
    inner: View<'a>,
    margin: Point,
    draw: F,
}

impl<F: Fn(&View, &mut Scene, &Ui, Rect)> Widget for Wrapper<'_, F> {
    fn width(&self, ui: &Ui) -> i32 {
        self.inner.width(ui) + 2 * self.margin.x
    }

    fn height(&self, ui: &Ui, width: i32) -> i32 {
        self.inner.height(ui, width - 2 * self.margin.x) + 2 * self.margin.y
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        let Point { x, y } = self.margin;
        (self.draw)(
            &self.inner,
            scene,
            ui,
            area.part(x, y, area.w - 2 * x, area.h - 2 * y),
        );
    }
}

fn wrapped<'a>(
    inner: View<'a>,
    margin: Point,
    draw: impl Fn(&View, &mut Scene, &Ui, Rect) + 'a,
) -> View<'a> {
    let (share, fixed_width) = (
        inner.share,
        inner.fixed_width.map(|width| width + 2 * margin.x),
    );
    View {
        share,
        fixed_width,
        ..Wrapper {
            inner,
            margin,
            draw,
        }
        .into()
    }
}

fn spoken(view: View, speech: Speech) -> View {
    let view = match view.speech {
        Speech::Plain => view,
        _ => view.padded(0, 0),
    };
    View { speech, ..view }
}

pub trait Arrange<'a>: Into<View<'a>> {
    fn view(self) -> View<'a> {
        self.into()
    }

    fn show(self, scene: &mut Scene, ui: &Ui, area: Rect) {
        self.into().draw(scene, ui, area);
    }

    /// As `show`, but `area` grows downwards if it is too low. Returns the area that it took.
    fn hang(self, scene: &mut Scene, ui: &Ui, area: Rect) -> Rect {
        let view = self.into();
        let area = Rect {
            h: area.h.max(view.height(ui, area.w)),
            ..area
        };
        view.draw(scene, ui, area);
        area
    }

    /// It takes the room that the others leave.
    fn grow(self) -> View<'a> {
        self.share(1)
    }

    fn share(self, share: i32) -> View<'a> {
        View {
            share,
            ..self.into()
        }
    }

    fn wide(self, width: i32) -> View<'a> {
        View {
            fixed_width: Some(width),
            share: 0,
            ..self.into()
        }
    }

    fn high(self, height: i32) -> View<'a> {
        View {
            fixed_height: Some(height),
            ..self.into()
        }
    }

    /// `draw` decides how and where the view is drawn within its area.
    fn drawn_by(self, draw: impl Fn(&View, &mut Scene, &Ui, Rect) + 'a) -> View<'a> {
        wrapped(self.into(), Point::default(), draw)
    }

    fn padded(self, x: i32, y: i32) -> View<'a> {
        wrapped(self.into(), Point::new(x, y), |view, scene, ui, area| {
            view.draw(scene, ui, area)
        })
    }

    /// `paint` draws what lies under the view.
    fn behind(self, paint: impl Fn(&mut Scene, &Ui, Rect) + 'a) -> View<'a> {
        self.drawn_by(move |view, scene, ui, area| {
            paint(scene, ui, area);
            view.draw(scene, ui, area);
        })
    }

    fn on(self, ground: Color) -> View<'a> {
        self.behind(move |scene, _, area| _ = scene.round(area, RADIUS, ground))
    }

    /// On a panel, with the usual margins.
    fn card(self) -> View<'a> {
        self.padded(16, 12)
            .behind(|scene, _, area| panel(scene, area))
    }

    /// It keeps its own height, in the middle of its area.
    fn middle(self) -> View<'a> {
        self.drawn_by(|view, scene, ui, area| {
            let height = view.height(ui, area.w).min(area.h);
            view.draw(
                scene,
                ui,
                area.part(0, (area.h - height) / 2, area.w, height),
            );
        })
    }

    /// It keeps its own height, at the top of its area.
    fn top(self) -> View<'a> {
        self.drawn_by(|view, scene, ui, area| {
            view.draw(
                scene,
                ui,
                Rect {
                    h: view.height(ui, area.w).min(area.h),
                    ..area
                },
            )
        })
    }

    /// It keeps its own width.
    fn aligned(self, align: Align) -> View<'a> {
        let view = self.drawn_by(move |view, scene, ui, area| {
            let width = view.width(ui).min(area.w);
            view.draw(
                scene,
                ui,
                area.part(align.offset(area.w - width), 0, width, area.h),
            );
        });
        View {
            fixed_width: None,
            ..view
        }
    }

    /// For a fixed box among artwork, which cannot scroll: large text is made only as large as fits.
    fn fitting(self) -> View<'a> {
        shrunk_while(self.into(), |view, ui, area| {
            view.height(ui, area.w) > area.h
        })
    }

    /// The same for a bar of buttons, which should stay on one line.
    fn fitting_across(self) -> View<'a> {
        shrunk_while(self.into(), |view, ui, area| view.width(ui) > area.w)
    }

    /// For a fixed box too: `briefer` takes its place where it does not fit.
    fn or_if_too_tall(self, briefer: View<'a>) -> View<'a> {
        self.drawn_by(move |view, scene, ui, area| {
            if view.height(ui, area.w) <= area.h {
                view.draw(scene, ui, area)
            } else {
                briefer.draw(scene, ui, area)
            }
        })
    }

    /// It takes the room that is left, and scrolls if that is too little. No other on the screen has its name.
    fn scrolling(self, name: &'static str) -> View<'a> {
        Scrolling {
            content: self.into(),
            name,
        }
        .grow()
    }

    /// All of its text is read as one passage.
    fn read_as(self, tone: Tone) -> View<'a> {
        spoken(self.into(), Speech::Passage(tone))
    }

    fn silent(self) -> View<'a> {
        spoken(self.into(), Speech::Silent)
    }

    /// A screen reader hears these words in place of its text.
    fn described(self, words: impl fmt::Display + 'a) -> View<'a> {
        self.silent()
            .behind(move |scene, _, area| scene.say(Tone::Text, area, &words))
    }
}

impl<'a, V: Into<View<'a>>> Arrange<'a> for V {}

/// Large text gives way, down to the normal size, for as long as the view is too big for its box.
fn shrunk_while(view: View<'_>, is_too_big: fn(&View, &Ui, Rect) -> bool) -> View<'_> {
    view.drawn_by(move |view, scene, ui, area| {
        let mut ui = *ui;
        while ui.zoom > 100 && is_too_big(view, &ui, area) {
            ui.zoom -= 5;
        }
        view.draw(scene, &ui, area);
    })
}
