//! Areas that scroll, and how far each one is scrolled.

use super::{View, Widget};
use crate::scene::scrolled::Scroller;
use crate::scene::{Direction, Handling, Rect, Role, Scene, Target, actions};
use crate::ui::theme::{EDGE, HAIRLINE, INK, MUTED};
use crate::ui::{Command, Look, Ui, art, icons};
use crate::words::msg;

/// The width of the scroll bar, which is the least that a finger can hit.
const BAR: i32 = 24;

/// A page's main list has this name. Its two arrows are `previous-page` and `next-page`.
const MAIN: &str = "page";

actions! {
    enum Bar {
        Up(&'static str) = "scroll-back",
        Down(&'static str) = "scroll-on",
        Track(&'static str) = "scroll-bar",
    }
}

pub struct Scrolling<'a> {
    pub content: View<'a>,
    pub name: &'static str,
}

impl Widget for Scrolling<'_> {
    fn width(&self, ui: &Ui) -> i32 {
        self.content.width(ui)
    }

    fn height(&self, ui: &Ui, width: i32) -> i32 {
        self.content.height(ui, width)
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        if self.content.height(ui, area.w) <= area.h {
            return self.content.draw(scene, ui, area);
        }
        let name = self.name;
        let window = Rect {
            w: area.w - BAR - 4,
            ..area
        };
        let height = self.content.height(ui, window.w).max(area.h + 1);
        let offset = ui.scrolls.offset(name, height).clamp(0, height - area.h);
        let arrows: [Target; 2] = match name {
            MAIN => [Command::PreviousPage.into(), Command::NextPage.into()],
            _ => [Bar::Up(name).into(), Bar::Down(name).into()],
        };
        let whole = window.part(0, -offset, window.w, height);
        let scroller = Scroller {
            name,
            area,
            whole,
            arrows,
            track: Bar::Track(name).into(),
            targets: Vec::new(),
        };
        scene.scrolled(scroller.clone(), |scene| {
            self.content.draw(scene, ui, whole)
        });
        bar(scene, ui, &scroller);
    }
}

/// A list that scrolls under headings which stay in view, and which are as wide as its rows.
pub fn headed_list<'a>(headings: View<'a>, rows: View<'a>, name: &'static str) -> View<'a> {
    let list = Scrolling {
        content: rows,
        name,
    };
    let both = art(0, 0, move |scene, ui, area| {
        let height = headings.height(ui, area.w);
        let below = area.part(0, height, area.w, area.h - height);
        let bar = if list.content.height(ui, area.w) > below.h {
            BAR + 4
        } else {
            0
        };
        headings.draw(scene, ui, area.part(0, 0, area.w - bar, height));
        list.draw(scene, ui, below);
    });
    View { share: 1, ..both }
}

fn bar(scene: &mut Scene, ui: &Ui, scroller: &Scroller) {
    let Scroller {
        area,
        whole,
        arrows,
        ..
    } = *scroller;
    let (offset, range) = (scroller.offset(), whole.h - area.h);
    let strip = area.part(area.w - BAR, 0, BAR, area.h);
    scene.round(strip, 6, HAIRLINE.lighter(45));
    let ends = [
        (0, Direction::Up, offset > 0, msg!("ui-scroll-up")),
        (
            area.h - BAR,
            Direction::Down,
            offset < range,
            msg!("ui-scroll-down"),
        ),
    ];
    for (target, (y, way, can_scroll, label)) in arrows.into_iter().zip(ends) {
        let place = strip.part(0, y, BAR, BAR);
        scene
            .round(
                place,
                6,
                HAIRLINE.lighter(if ui.hover == Some(target) { 0 } else { 45 }),
            )
            .target(target);
        icons::arrow(
            scene,
            place.centre(),
            6.0,
            way,
            if can_scroll { INK } else { EDGE },
        );
        scene.name(target, Look::available(can_scroll).role(), label);
    }
    let track = strip.part(0, BAR, BAR, area.h - 2 * BAR);
    if track.h >= BAR {
        let length = (track.h * area.h / whole.h).max(BAR / 2);
        scene
            .rect(track, HAIRLINE.lighter(45))
            .target(scroller.track);
        scene.round(
            track.part(8, (track.h - length) * offset / range, 8, length),
            4,
            MUTED,
        );
        scene.name(
            scroller.track,
            Role::Slider {
                percent: (100 * offset / range) as u8,
            },
            msg!("ui-scroll-bar"),
        );
        scene.handle(scroller.track, Handling::Slide);
    }
}

/// For each area that has been scrolled: its name, the height of its content then, and its offset.
#[derive(Default)]
pub struct Scrolls(Vec<(&'static str, i32, i32)>);

impl Scrolls {
    /// Other content begins at its top, but a page's list keeps its place as it grows and shrinks.
    fn offset(&self, name: &str, height: i32) -> i32 {
        let entry = self
            .0
            .iter()
            .find(|entry| entry.0 == name && (entry.1 == height || name == MAIN));
        entry.map_or(0, |entry| entry.2)
    }

    pub fn scroll(&mut self, scroller: &Scroller, pixels: i32) {
        self.0.retain(|entry| entry.0 != scroller.name);
        self.0
            .push((scroller.name, scroller.whole.h, scroller.offset() + pixels));
    }

    /// Scrolls by a page if the target is one of a scroll bar's arrows. Returns whether it is.
    pub fn press(&mut self, scene: &Scene, target: Target) -> bool {
        let Some(scroller) = scene
            .scrollers
            .iter()
            .find(|scroller| scroller.arrows.contains(&target))
        else {
            return false;
        };
        let page = scroller.area.h * 3 / 4;
        self.scroll(
            scroller,
            if target == scroller.arrows[0] {
                -page
            } else {
                page
            },
        );
        true
    }

    /// Follows a pointer that holds a scroll bar at `y`.
    pub fn slide(&mut self, scroller: &Scroller, y: i32) {
        let Scroller { area, whole, .. } = *scroller;
        let middle =
            i64::from(y - area.y - BAR) * i64::from(whole.h) / i64::from((area.h - 2 * BAR).max(1));
        self.scroll(scroller, middle as i32 - area.h / 2 - scroller.offset());
    }

    /// Scrolls just far enough to show a target whole.
    pub fn reveal(&mut self, scene: &Scene, target: Target) {
        for scroller in &scene.scrollers {
            if let Some((_, place)) = scroller.targets.iter().find(|(known, _)| *known == target) {
                let below = (place.bottom() - scroller.area.bottom()).max(0);
                self.scroll(scroller, below.min(place.y - scroller.area.y));
            }
        }
    }
}
