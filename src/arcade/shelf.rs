//! The games on offer, and which seed and level each is dealt next.

use crate::games;
use crate::stage::{About, Cabinet, History, Level, Pace, Seed, Setup, theme};

pub static ABOUT: About = About {
    name: Shelf::NAME,
    title: "Glyphcade",
    tagline: "Small games about noticing things",
    accent: theme::INK,
    levels: &[],
    unscored: None,
    goal: "Choose a game by its card, or go straight to a level by its number. Each game opens on its goal \
           and controls, and waits for you.",
    controls: &[("Tab, arrows", "Move the focus"), ("Enter", "Press what has the focus")],
    tips: &[
        "The filled number on a card is the level that your results suggest.",
        "A seed and a level give the same deal on any computer, so you can pass them to a friend.",
        "Settings has a relaxed pace, reduced motion and your own keys.",
    ],
};

struct Slot {
    cabinet: Box<dyn Cabinet>,
    last_seed: Option<Seed>,
}

pub struct Shelf {
    slots: Vec<Slot>,
    /// A seed that the player asked for. With one, no deal depends on earlier results.
    pinned_seed: Option<Seed>,
    /// The level that the player asked for, which holds for the first game opened.
    asked_level: Option<Level>,
    latest: usize,
}

impl Shelf {
    pub const NAME: &str = "shelf";

    pub fn new(pinned_seed: Option<Seed>, asked_level: Option<Level>) -> Self {
        let slots = games::cabinets().into_iter().map(|cabinet| Slot { cabinet, last_seed: None }).collect();
        Self { slots, pinned_seed, asked_level, latest: 0 }
    }

    pub fn cabinets(&self) -> impl Iterator<Item = &dyn Cabinet> {
        self.slots.iter().map(|slot| &*slot.cabinet)
    }

    pub fn find(&self, name: &str) -> Option<&'static About> {
        self.cabinets().map(Cabinet::about).find(|about| about.name == name)
    }

    /// The game that was opened last, or the main one.
    pub fn latest(&self) -> &'static About {
        self.slots[self.latest].cabinet.about()
    }

    fn place(&self, about: &About) -> usize {
        self.cabinets().position(|cabinet| cabinet.about().name == about.name).unwrap_or_default()
    }

    pub fn cabinet(&mut self, about: &About) -> &mut dyn Cabinet {
        let place = self.place(about);
        &mut *self.slots[place].cabinet
    }

    /// The level that a game opens at when the player picks none.
    pub fn usual_level(&self, about: &About, history: &History) -> Level {
        self.asked_level
            .map_or_else(|| history.suggested_level(about.top_level()), |level| level.min(about.top_level()))
    }

    pub fn next_setup(&mut self, about: &About, level: Level, pace: Pace, history: &History) -> Setup {
        (self.latest, self.asked_level) = (self.place(about), None);
        let Slot { cabinet, last_seed } = &mut self.slots[self.latest];
        let after = |seed: Seed, history: &History| cabinet.next_seed(Setup { seed, level, pace }, history);
        let seed = match (self.pinned_seed, *last_seed) {
            (Some(pinned), None) => pinned,
            (Some(_), Some(last)) => after(last, History::EMPTY),
            (None, last) => after(last.unwrap_or_else(Seed::fresh), history),
        };
        *last_seed = Some(seed);
        Setup { seed, level, pace }
    }

    pub fn is_pinned(&self) -> bool {
        self.pinned_seed.is_some()
    }
}
