//! What a game asks of the world outside it. It knows no clock, disk or window itself.

use super::Outcome;
use super::library::Filing;
use crate::scene::{Cue, Face, PrintedPage, Scene};
use crate::words::Message;

/// Files to be saved side by side under one name.
#[derive(Default)]
pub struct Export {
    pub name: String,
    /// Each with its extension.
    pub files: Vec<(&'static str, Vec<u8>)>,
    /// The picture, or why there cannot be one.
    pub picture: Option<Result<Scene, Message>>,
    /// For a PDF, if there are any.
    pub pages: Vec<PrintedPage>,
    /// What the player should know of the files.
    pub warning: Option<Message>,
    /// The picture is painted as large as the renderer can, whatever the settings.
    pub is_large: bool,
    /// The files hold private details, so other users of the computer may not read them.
    pub is_private: bool,
}

/// Work that is done once in a run. If nobody does it ahead, a frame waits for it.
#[derive(Clone, Copy)]
pub enum Preload {
    Load(Face),
    Build(fn()),
}

impl Preload {
    pub fn run(self) {
        match self {
            Self::Load(face) => _ = face.font(),
            Self::Build(table) => table(),
        }
    }

    pub fn is_done(self) -> bool {
        matches!(self, Self::Load(face) if face.is_loaded())
    }
}

pub enum Ending {
    /// The result is saved at once, and its screen shows when the game stops animating.
    Result(Box<Outcome>),
    /// Play is over with nothing to record, and the opening card comes back.
    BackToOpening,
}

/// Everything that one event or tick brought about. A replay throws it away, and so is mute.
#[derive(Default)]
pub struct Effects {
    pub cues: Vec<Cue>,
    /// The host saves these, and replies with an [`Answer`].
    pub exports: Vec<Export>,
    pub preloads: Vec<Preload>,
    /// For the clipboard.
    pub copied: Option<String>,
    /// For the banner over the screen.
    pub notice: Option<Message>,
    pub ending: Option<Ending>,
    pub filings: Vec<Filing>,
}

impl Effects {
    pub fn play(&mut self, cue: impl Into<Cue>) {
        self.cues.push(cue.into());
    }

    pub fn finish(&mut self, outcome: Outcome) {
        self.ending = Some(Ending::Result(Box::new(outcome)));
    }

    pub fn return_to_opening(&mut self) {
        self.ending = Some(Ending::BackToOpening);
    }
}
