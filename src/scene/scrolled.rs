//! The parts of a Scene that scroll, and the targets that lie out of view in them.

use super::items::{Drawing, Item, Scene};
use super::target::Target;
use super::{Point, Rect};

/// An area whose content is taller than it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Scroller {
    pub name: &'static str,
    pub area: Rect,
    /// Where all of its content lies, most of it out of view.
    pub whole: Rect,
    /// The targets of its scroll bar: up and down, and the track between them.
    pub arrows: [Target; 2],
    pub track: Target,
    /// The targets of its content, each with its whole box.
    pub targets: Vec<(Target, Rect)>,
}

impl Scroller {
    pub fn offset(&self) -> i32 {
        self.area.y - self.whole.y
    }
}

/// Each target once with the union of its boxes, in painting order.
pub(super) fn gathered(boxes: impl Iterator<Item = (Target, Rect)>) -> Vec<(Target, Rect)> {
    let mut found: Vec<(Target, Rect)> = Vec::new();
    for (target, area) in boxes.filter(|(_, area)| !area.is_empty()) {
        match found.iter_mut().rfind(|(known, _)| *known == target) {
            Some((_, known)) => *known = known.union(area),
            None => found.push((target, area)),
        }
    }
    found
}

impl Scene {
    /// `draw` adds the scroller's content. A line of text that is only partly in view is left out.
    pub(crate) fn scrolled(&mut self, mut scroller: Scroller, draw: impl FnOnce(&mut Self)) {
        let (first, room) = (
            self.items.len(),
            std::mem::replace(&mut self.room, scroller.whole),
        );
        self.clipped(scroller.area, draw);
        self.room = room;

        scroller.targets = gathered(
            self.items[first..]
                .iter()
                .filter_map(|item| Some((item.target?, item.bounds()))),
        );
        let is_in_view =
            |area: Rect| area.y >= scroller.area.y && area.bottom() <= scroller.area.bottom();
        let is_cut = |item: &mut Item| {
            matches!(item.drawing, Drawing::Text { .. }) && !is_in_view(item.bounds())
        };
        self.items.extract_if(first.., is_cut).for_each(drop);
        self.scrollers.push(scroller);
    }

    pub(crate) fn scroller_at(&self, point: Point) -> Option<&Scroller> {
        self.scrollers
            .iter()
            .rfind(|scroller| scroller.area.contains(point))
    }

    /// The whole box of a target that is inside a scroller.
    pub(crate) fn scrolled_area_of(&self, target: Target) -> Option<Rect> {
        let mut all = self.scrollers.iter().flat_map(|scroller| &scroller.targets);
        all.find(|(known, _)| *known == target)
            .map(|&(_, area)| area)
    }

    /// Every target that the keyboard can reach: those in view, and those that are scrolled out of it.
    pub(crate) fn stops(&self) -> Vec<(Target, Rect)> {
        gathered(self.items.iter().filter_map(|item| {
            let visible = || item.bounds().intersection(item.clip);
            Some((
                item.target?,
                self.scrolled_area_of(item.target?).unwrap_or_else(visible),
            ))
        }))
    }
}
