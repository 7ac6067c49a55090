//! Opaque artwork that seldom changes. It is built once, and the renderer keeps its pixels.

use super::items::{Drawing, Item};
use super::{Color, Rect, Scene};
use crate::words::Language;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::rc::Rc;

const MOST_KNOWN: usize = 64;

thread_local! {
    static KNOWN: RefCell<FxHashMap<u64, Rc<Backdrop>>> = RefCell::default();
}

#[derive(Debug, PartialEq)]
pub struct Backdrop {
    /// Its corner is at zero, and its items are placed from there.
    pub area: Rect,
    pub items: Vec<Item>,
}

pub fn forget_all() {
    KNOWN.with_borrow_mut(FxHashMap::clear);
}

impl Scene {
    /// What `draw` paints on `ground` must follow from `key`, the size and the language alone. It is neither
    /// spoken nor changed by High contrast.
    pub(crate) fn backdrop(
        &mut self,
        key: impl Hash,
        area: Rect,
        ground: Color,
        draw: impl FnOnce(&mut Self, Rect),
    ) -> &mut Item {
        let all = (key, area.w, area.h, ground, Language::in_use().argument());
        let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(all);
        let known = KNOWN.with_borrow(|known| known.get(&digest).cloned());
        let backdrop = known.unwrap_or_else(|| {
            let mut scene = Self::sized(area.w, area.h);
            let area = scene.area;
            scene.rect(area, ground);
            draw(&mut scene, area);
            let items = Vec::from_iter(scene.items.drain(..));
            let backdrop = Rc::new(Backdrop { area, items });
            KNOWN.with_borrow_mut(|known| {
                if known.len() >= MOST_KNOWN {
                    known.clear();
                }
                known.insert(digest, Rc::clone(&backdrop));
            });
            backdrop
        });
        self.push(area.origin(), Drawing::Backdrop(backdrop))
    }
}
