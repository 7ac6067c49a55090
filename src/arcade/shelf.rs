//! The games on offer, and which seed and level each is dealt next.

use crate::game::{
    About, Cabinet, FileKind, History, Instruction, Level, Pace, Revision, Setup, Tempo,
};
use crate::games;
use crate::random::{Rng, Seed};
use crate::ui::theme;

const CARDS_ON_A_PAGE: usize = 8;

pub static ABOUT: About = About {
    name: Shelf::NAME,
    title: "Glyphcade",
    tagline: "Small games about noticing things",
    accent: theme::INK,
    revision: Revision::FIRST,
    tempo: Tempo::TurnBased,
    levels: &[],
    unscored: None,
    starts: &[],
    files: &[],
    goal: "Choose a game by its card, or go straight to a level by its number. Each game opens on its goal \
           and controls, and waits for you.",
    controls: &[
        Instruction::Fixed("Tab, arrows", "Move the focus"),
        Instruction::Fixed("Enter", "Press what has the focus"),
        Instruction::Touch("Tap", "Open a game, or one of its levels"),
    ],
    tips: &[
        "The filled number on a card is the level that your results suggest.",
        "A seed and a level give the same deal on any computer, so you can pass them to a friend.",
        "A game that you leave is kept. Carry on brings it back as it was.",
        "Today has one deal a day in each scored game. The button with your name leads to other players.",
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
    /// The seed that the player last typed.
    typed_seed: Option<Seed>,
    /// The level on the card was picked, or named in a link.
    is_level_chosen: bool,
    latest: usize,
    page: usize,
}

impl Shelf {
    pub const NAME: &str = "shelf";

    pub fn new(pinned_seed: Option<Seed>, asked_level: Option<Level>) -> Self {
        let slots = games::cabinets()
            .into_iter()
            .map(|cabinet| Slot {
                cabinet,
                last_seed: None,
            })
            .collect();
        Self {
            slots,
            pinned_seed,
            asked_level,
            typed_seed: None,
            is_level_chosen: false,
            latest: 0,
            page: 0,
        }
    }

    /// Puts away the last player's own pictures and lists.
    pub fn forget_player(&mut self) {
        *self = Self::new(self.pinned_seed, self.asked_level);
    }

    pub fn cabinets(&self) -> impl Iterator<Item = &dyn Cabinet> {
        self.slots.iter().map(|slot| &*slot.cabinet)
    }

    pub fn abouts(&self) -> impl Iterator<Item = &'static About> {
        self.cabinets().map(Cabinet::about)
    }

    pub fn find(&self, name: &str) -> Option<&'static About> {
        self.abouts().find(|about| about.name == name)
    }

    pub fn reader_of(&self, kind: FileKind) -> Option<&'static About> {
        self.abouts().find(|about| about.files.contains(&kind))
    }

    /// The games on the page that is showing.
    pub fn in_view(&self) -> impl Iterator<Item = &dyn Cabinet> {
        self.cabinets()
            .skip(self.page * CARDS_ON_A_PAGE)
            .take(CARDS_ON_A_PAGE)
    }

    pub fn pages(&self) -> usize {
        self.slots.len().div_ceil(CARDS_ON_A_PAGE)
    }

    pub fn turn_page(&mut self) {
        self.page = (self.page + 1) % self.pages();
    }

    /// The game that was opened last, or the main one.
    pub fn latest(&self) -> &'static About {
        self.slots[self.latest].cabinet.about()
    }

    fn place(&self, about: &About) -> usize {
        self.abouts()
            .position(|known| known.name == about.name)
            .unwrap_or_default()
    }

    pub fn cabinet(&self, about: &About) -> &dyn Cabinet {
        &*self.slots[self.place(about)].cabinet
    }

    pub fn cabinet_mut(&mut self, about: &About) -> &mut dyn Cabinet {
        let place = self.place(about);
        &mut *self.slots[place].cabinet
    }

    /// The level that a game opens at when the player picks none.
    pub fn usual_level(&self, about: &About, history: &History) -> Level {
        self.asked_level.map_or_else(
            || history.suggested_level(about.top_level()),
            |level| level.min(about.top_level()),
        )
    }

    pub fn next_setup(
        &mut self,
        about: &About,
        level: Level,
        pace: Pace,
        history: &History,
        chance: &mut Rng,
    ) -> Setup {
        let Slot { cabinet, last_seed } = &self.slots[self.place(about)];
        let after =
            |seed: Seed, history: &History| cabinet.next_seed(Setup { seed, level, pace }, history);
        let seed = match (self.pinned_seed, *last_seed) {
            (Some(pinned), None) => pinned,
            (Some(_), Some(last)) => after(last, History::EMPTY),
            (None, last) => after(last.unwrap_or_else(|| Seed::drawn_from(chance)), history),
        };
        self.note_deal(about, seed);
        Setup { seed, level, pace }
    }

    /// The game's next deal follows from this one.
    pub fn note_deal(&mut self, about: &About, seed: Seed) {
        self.latest = self.place(about);
        self.page = self.latest / CARDS_ON_A_PAGE;
        self.asked_level = None;
        self.is_level_chosen = false;
        self.slots[self.latest].last_seed = Some(seed);
    }

    pub fn ask_for(&mut self, about: &About, seed: Seed) {
        self.typed_seed = Some(seed);
        self.note_deal(about, seed);
    }

    /// The level on the card stays if another player takes over.
    pub fn keep_level(&mut self) {
        self.is_level_chosen = true;
    }

    pub fn is_level_chosen(&self) -> bool {
        self.is_level_chosen
    }

    /// Whether the player chose this seed, so that it must not change with the level.
    pub fn is_asked_for(&self, seed: Seed) -> bool {
        self.pinned_seed.is_some() || self.typed_seed == Some(seed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_games_than_one_page_holds_are_all_within_reach() {
        let mut shelf = Shelf::new(None, None);
        shelf.slots.extend(Shelf::new(None, None).slots);
        let mut seen = 0;
        for _ in 0..shelf.pages() {
            assert!(shelf.in_view().count() <= CARDS_ON_A_PAGE);
            seen += shelf.in_view().count();
            shelf.turn_page();
        }
        assert_eq!((seen, shelf.page), (shelf.slots.len(), 0));
    }
}
