//! What can be pressed on the arcade's own screens.

use crate::game::{About, Level};
use crate::scene::target::Suffix;
use crate::scene::{Target, actions};
use crate::store::{Audio, Contrast, Sharpness};

actions! {
    /// On the card, the pause menu and the results, and wherever there is a Back.
    pub enum Shared {
        Back = "back",
        Resume = "resume",
        Restart = "restart",
        NewGame = "new-deal",
        NextLevel = "next-level",
        Quit = "quit",
        Continue = "carry-on",
        SavedGames = "earlier-games",
        EnterNumber = "enter-seed",
        Players = "players",
        Today = "today",
        CopyGame = "copy-deal",
        CopyResult = "copy-result",
        Points = "points", Race = "ghost", BestGhost = "best-ghost", CopyGhost = "copy-ghost", PasteGhost = "paste-ghost",
    }
}

actions! {
    pub enum OnShelf {
        NextUp = "next-up",
        Progress = "progress",
 Homework = "homework",
        Continue(&'static str) = "carry-on",
    }
}

actions! {
    pub enum InDialog {
        Confirm = "confirm",
        Cancel = "cancel",
        Name = "name",
        Number = "seed",
        OpenNumber = "deal",
    }
}

actions! {
    pub enum InSavedGames {
        Continue(usize) = "bring-back",
        Delete(usize) = "discard",
    }
}

actions! {
    pub enum InSettings {
        Relaxed = "relaxed-pace",
        ReducedMotion = "reduced-motion",
        LargeText = "large-text",
        NormalText = "normal-text",
        Language(&'static str) = "language",
        Picture(Sharpness) = "picture",
        Contrast(Contrast) = "contrast",
        Sound(Audio) = "sound",
        EffectsVolume = "effects-volume",
        MusicVolume = "music-volume",
        Bind(&'static str) = "bind",
        ResetKeys = "reset-keys",
    }
}

actions! {
    pub enum InPlayers {
        Choose(usize) = "player",
        Add = "add-player",
        Import = "import-player",
        Rename = "rename-player",
        Export = "export-player",
        WithPlans = "with-plans",
        WithPhotos = "with-photos",
        Merge = "merge",
        KeepBoth = "keep-both",
        Reset = "reset-player",
        Remove = "remove-player",
    }
}

actions! {
    pub enum InToday {
        Play(&'static str) = "today",
        Day(usize) = "day",
    }
}

actions! {
    pub enum InProgress {
        Show(&'static str) = "progress",
        Suggestion = "suggestion",
    }
}

actions! {
    pub enum InHomework {
        Code = "code",
        Open = "open-homework",
        Continue(usize) = "continue-homework",
        Delete(usize) = "delete-homework",
        Tasks = "my-tasks",
        NextTask = "next-task",
        Task(usize) = "task",
        Practise(usize) = "practise-task",
        HandIn = "hand-in",
        Copy = "copy-hand-in",
        SaveFile = "save-hand-in",
        ChangePupil = "change-name",
    }
}

/// On the shelf, a game's name and a number open that level.
pub fn level_on_shelf(about: &About, level: Level) -> Target {
    Target {
        stem: about.name,
        suffix: Suffix::Number(level.0.into()),
    }
}
