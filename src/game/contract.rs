//! The contracts between the arcade and what it runs.
//!
//! A [`Screen`] is something that is running. A [`Game`] stands on the shelf and deals a screen from a seed and a
//! level. A [`Tool`] stands there too, and needs neither.

use super::about::{About, FileKind};
use super::card::Card;
use super::daily::Daily;
use super::effects::Effects;
use super::ghost::Rival;
use super::history::History;
use super::library::Library;
use super::review::Review;
use super::setup::{Level, Setup};
use super::snapshot::{Snapshot, Unreadable};
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::random::Seed;
use crate::scene::{Loop, Rect, Scene, Target};
use crate::ui::field::TextField;
use crate::ui::{Event, Ui, View};
use crate::words::{Message, msg};

/// It gets no event but [`Event::Prepare`] until it has begun.
pub trait Screen {
    /// `start` is one of [`About::starts`].
    fn begin(&mut self, _start: Target, _past: Past) {}

    /// Follows `begin`, if the game proper has a ghost to be played against.
    fn race(&mut self, _rival: &Rival) {}

    fn handle(&mut self, event: Event, effects: &mut Effects);

    /// Paints the whole frame. Where targets lie must not depend on which is hovered.
    fn draw(&self, scene: &mut Scene, ui: &Ui);

    fn status(&self) -> Status {
        Status::default()
    }

    /// The field that typing goes to. It has the focus whenever nothing else has.
    fn field(&mut self) -> Option<(Target, &mut TextField)> {
        None
    }

    /// All that is needed, beside the setup, to bring back this very moment.
    fn save(&self) -> Snapshot;

    /// What a hand-in holds of a game that [`Teaches`](super::teaching::Teaches). Later moves only add to it.
    fn moves(&self) -> Vec<u8> {
        Vec::new()
    }

    /// A JSON object of what scripts may read.
    fn state(&self) -> serde_json::Value;

    /// Its own part of the results screen, once it has ended with a result.
    fn report<'a>(&'a self, _past: Past<'a>) -> Option<Report<'a>> {
        None
    }

    /// What the results screen puts forward in place of a new game: a label, and one of [`About::starts`].
    fn sequel(&self) -> Option<(Message, Target)> {
        None
    }

    /// Takes a file that arrives while it runs. With `None`, its [`ReadsFiles`] gets the file.
    fn receive(
        &mut self,
        _arrival: Arrival,
        _effects: &mut Effects,
    ) -> Option<Result<(), Message>> {
        None
    }
}

/// A file for a running screen.
#[derive(Clone, Copy)]
pub struct Arrival<'a> {
    pub file: &'a UserFile,
    pub kind: FileKind,
    pub hints: &'a Hints,
    /// It was opened or pasted, and not dropped.
    pub is_asked_for: bool,
}

/// What a screen needs from the arcade just now.
#[derive(Default)]
pub struct Status {
    /// While this is false, no tick comes and the process sleeps.
    pub is_animating: bool,
    pub steering: Steering,
    /// The music and noises that go on.
    pub loops: Vec<Loop>,
    /// A button of its own for the pause menu, which closes the menu as it is pressed.
    pub pause_choice: Option<(Message, Target)>,
    /// What Escape presses, in place of opening the pause menu.
    pub way_out: Option<Target>,
    /// Which of its pages is showing. Each page's lists begin at their tops.
    pub page: &'static str,
    /// A change of this number takes the page's lists back to their tops, as a search or a new order should.
    pub listing: u64,
}

impl Status {
    pub fn animating(is_animating: bool) -> Self {
        Self {
            is_animating,
            ..Self::default()
        }
    }

    pub fn steered_by(self, steering: Steering, is_steered: bool) -> Self {
        Self {
            steering: if is_steered { steering } else { Steering::None },
            ..self
        }
    }
}

/// What arrives as [`Event::Control`], in place of moving the focus or scrolling.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Steering {
    #[default]
    None,
    Keys,
    KeysAndSwipes,
}

pub struct Report<'a> {
    /// One thing to try next time, in a sentence or two.
    pub advice: Message,
    pub details: View<'a>,
}

/// The player's results in a game, and in its [`About::companion`].
#[derive(Clone, Copy)]
pub struct Past<'a> {
    pub own: &'a History,
    pub companion: &'a History,
}

/// It outlives its screens, and holds the player's own files.
pub trait Game {
    fn about(&self) -> &'static About;

    /// A picture of the game that fills `area`.
    fn poster(&self, scene: &mut Scene, area: Rect);

    fn deal(&self, setup: Setup) -> Box<dyn Screen>;

    /// Brings back a game that had begun. Later deals use the files that it was played with.
    fn restore(&mut self, setup: Setup, snapshot: &Snapshot)
    -> Result<Box<dyn Screen>, Unreadable>;

    fn draw_card(&self, scene: &mut Scene, ui: &Ui, card: Card) {
        card.draw(scene, ui, |scene, area| self.poster(scene, area), None);
    }

    /// Answers a target of its own on the card or in its collection. Returns whether it was one.
    fn press(&mut self, _target: Target) -> bool {
        false
    }

    /// The field that typing goes to while its collection is open.
    fn collection_field(&mut self) -> Option<(Target, &mut TextField)> {
        None
    }

    /// The seed to play after `last`. The history is empty when deals must depend on the seed alone.
    fn next_seed(&self, last: Setup, _history: &History) -> Seed {
        last.seed.next()
    }

    fn scores(&self) -> Option<&dyn Scores> {
        None
    }

    fn files(&mut self) -> Option<&mut dyn ReadsFiles> {
        None
    }

    fn library(&mut self) -> Option<&mut dyn Library> {
        None
    }
}

/// The part of a game that has a page in Progress, and may have a game for each day.
pub trait Scores {
    fn review(&self, past: Past) -> Review;

    /// The title and the body of the page behind [`Command::Collection`].
    fn collection<'a>(&'a self, _past: Past<'a>) -> Option<(Message, View<'a>)> {
        None
    }

    fn daily(&self) -> Option<Daily> {
        None
    }

    /// Which of a day's seeds is its game. It must stay the same in every release.
    fn seed_of_the_day(&self, seeds: &[Seed], _level: Level) -> Seed {
        seeds[0]
    }
}

/// The part of a game or tool that reads the kinds of file in [`About::files`].
pub trait ReadsFiles {
    /// The most bytes that it reads of a file.
    fn limit(&self) -> u64;

    /// Takes a file for later screens. A file that it refuses changes nothing. Without this, a screen is begun for
    /// the file, and [`Screen::receive`] gets it.
    fn load(&mut self, _: &UserFile, _: FileKind, _: &Hints) -> Result<(), Refused> {
        Err(Refused {
            why: msg!("game-start-first"),
            has_question: true,
        })
    }

    /// Puts the player's own files aside, since a day's game is the same for everyone.
    fn unload(&mut self) {}
}

pub struct Refused {
    pub why: Message,
    /// The file would do if a running screen could ask the player a question about it.
    pub has_question: bool,
}

/// Something to work with, which has no level, seed or score. Its methods are as in [`Game`].
pub trait Tool {
    fn about(&self) -> &'static About;

    fn poster(&self, scene: &mut Scene, area: Rect);

    fn open(&self) -> Box<dyn Screen>;

    fn restore(&mut self, snapshot: &Snapshot) -> Result<Box<dyn Screen>, Unreadable>;

    fn draw_card(&self, scene: &mut Scene, ui: &Ui, card: Card) {
        card.draw(scene, ui, |scene, area| self.poster(scene, area), None);
    }

    fn files(&mut self) -> Option<&mut dyn ReadsFiles> {
        None
    }

    fn library(&mut self) -> Option<&mut dyn Library> {
        None
    }
}

/// Lets the shelf hold a tool beside the games.
pub struct OnShelf<T>(pub T);

impl<T: Tool> Game for OnShelf<T> {
    fn about(&self) -> &'static About {
        self.0.about()
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        self.0.poster(scene, area);
    }

    fn deal(&self, _: Setup) -> Box<dyn Screen> {
        self.0.open()
    }

    fn restore(&mut self, _: Setup, snapshot: &Snapshot) -> Result<Box<dyn Screen>, Unreadable> {
        self.0.restore(snapshot)
    }

    fn draw_card(&self, scene: &mut Scene, ui: &Ui, card: Card) {
        self.0.draw_card(scene, ui, card);
    }

    fn files(&mut self) -> Option<&mut dyn ReadsFiles> {
        self.0.files()
    }

    fn library(&mut self) -> Option<&mut dyn Library> {
        self.0.library()
    }
}
