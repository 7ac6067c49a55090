//! The contract between a game and the arcade, which owns a deal's life from card to results.

use super::daily::Rota;
use super::review::Review;
use super::{About, Chore, Effects, FileKind, History, Level, Setup, Snapshot, Unreadable};
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::random::Seed;
use crate::scene::{Loop, Rect, Scene, Target};
use crate::ui::field::TextField;
use crate::ui::widgets::{Opening, Places, card_backdrop};
use crate::ui::{Event, Held, Ui};
use serde_json::Value;

/// One deal of a game. It hears no event and no tick until it has begun.
pub trait Game {
    /// Called just before it begins, with the results of its [`Cabinet::companion`].
    fn consult(&mut self, _companion: &History) {}

    /// `start` is one of [`About::starts`].
    fn begin(&mut self, _start: Target, _history: &History) {}

    fn handle(&mut self, event: Event, effects: &mut Effects);

    /// Takes a file that was asked for or pasted during play. With `None`, its cabinet gets it.
    fn receive(
        &mut self,
        _file: &UserFile,
        _kind: FileKind,
        _hints: &Hints,
    ) -> Option<Result<(), String>> {
        None
    }

    /// Whether time matters just now. While it does not, no tick comes and the process sleeps.
    fn animating(&self) -> bool {
        false
    }

    fn tick(&mut self, _held: Held, _effects: &mut Effects) {}

    /// Paints the whole frame. Where targets lie must not depend on which is hovered.
    fn draw(&self, scene: &mut Scene, ui: &Ui);

    /// The music and noises that go on just now.
    fn loops(&self) -> Vec<Loop> {
        Vec::new()
    }

    /// A JSON object of what scripts may read beside the phase.
    fn state(&self) -> Value;

    /// All that [`Cabinet::restore`] needs, beside the setup, to bring back this very moment.
    fn save(&self) -> Snapshot;

    /// Whether the movement and action keys belong to the game, and not to the focus.
    fn steering(&self) -> bool {
        false
    }

    /// The field that typing goes to. It has the focus whenever nothing else has.
    fn field(&mut self) -> Option<(Target, &mut TextField)> {
        None
    }

    fn draggable(&self, _target: Target) -> bool {
        false
    }

    /// Whether a target acts as the pointer goes down, because a race cannot wait for the release.
    fn acts_on_press(&self, _target: Target) -> bool {
        false
    }

    /// Whether a swipe that begins on this target, or on none, steers as an arrow key does.
    fn takes_swipe(&self, _from: Option<Target>) -> bool {
        false
    }

    /// Whether the player has made something that is in no file of theirs.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// A choice of the game's own for the pause menu, which closes the menu as it is pressed.
    fn pause_choice(&self) -> Option<(&'static str, Target)> {
        None
    }

    /// The game is being paused.
    fn interrupt(&mut self) {}

    /// What it will need later, which the host may see to meanwhile.
    fn chores(&self) -> Vec<Chore> {
        Vec::new()
    }

    /// The game's own part of the opening card.
    fn draw_opening(&self, _scene: &mut Scene, _ui: &Ui, _room: Rect) {}

    /// One thing to try next time, in a sentence or two, once it has ended.
    fn advice(&self) -> String {
        String::new()
    }

    /// The game's own part of the results screen.
    fn draw_report(&self, _scene: &mut Scene, _ui: &Ui, _area: Rect) {}
}

/// A game as it stands on the shelf: it outlives deals, and holds the player's own files.
pub trait Cabinet {
    fn about(&self) -> &'static About;

    fn deal(&self, setup: Setup) -> Box<dyn Game>;

    /// Brings back a game that had begun. Later deals use the files that it was played with.
    fn restore(&mut self, setup: Setup, snapshot: &Snapshot) -> Result<Box<dyn Game>, Unreadable>;

    /// A picture of the game that fills `area`.
    fn poster(&self, scene: &mut Scene, area: Rect);

    /// Paints what lies behind the opening screen's controls, and says where they go.
    fn backdrop(&self, scene: &mut Scene, ui: &Ui, opening: Opening) -> Places {
        card_backdrop(scene, ui, self.about(), opening, |scene, area| {
            self.poster(scene, area)
        })
    }

    /// Whether the file that it has just refused would do, if its game could ask the player a question about it.
    fn has_question(&self) -> bool {
        false
    }

    /// The game whose results tell of the same skills.
    fn companion(&self) -> Option<&'static str> {
        None
    }

    /// Answers a target of its own on the opening card or the mastery screen. Returns whether it was one.
    fn answer(&mut self, _target: Target) -> bool {
        false
    }

    fn mastery_title(&self) -> &'static str {
        "What you know"
    }

    /// What the player knows, for the screen behind [`Target::MASTERY`].
    fn draw_mastery(&self, _scene: &mut Scene, _ui: &Ui, _area: Rect) {}

    /// The seed to play after `last`. The history is empty when deals must depend on the seed alone.
    fn next_seed(&self, last: Setup, _history: &History) -> Seed {
        last.seed.next()
    }

    /// A scored game has a deal for each day.
    fn rota(&self) -> Option<Rota> {
        None
    }

    /// Which of a day's seeds is its deal. It must stay the same in every release.
    fn seed_of_the_day(&self, seeds: &[Seed], _level: Level) -> Seed {
        seeds[0]
    }

    /// Puts the player's own files aside, since a day's deal is the same for everyone.
    fn put_files_aside(&mut self) {}

    /// One that has gets a page in Progress.
    fn has_results(&self) -> bool {
        self.about().unscored.is_none()
    }

    /// `None` for a game that has no results.
    fn review(&self, _history: &History, _companion: &History) -> Option<Review> {
        None
    }

    /// The most bytes that it reads of one of [`About::files`].
    fn file_limit(&self) -> u64 {
        0
    }

    /// Takes a file for later deals, or says what is wrong with it and changes nothing.
    fn load(&mut self, file: &UserFile, _kind: FileKind, _hints: &Hints) -> Result<(), String> {
        Err(format!("{}: this game reads no files", file.name))
    }
}
