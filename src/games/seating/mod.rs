//! Studio Seating: a chart computed from a roster and rules, shown by walking into the studio.

mod arrangement;
mod check;
pub mod export;
mod game;
mod office;
mod pages;
mod papers;
mod plan;

mod rules;
mod targets;
#[cfg(test)]
mod tests;
mod view;
mod visit;

pub use check::check;
pub use plan::Plan;

pub use view::wall_chart;

use crate::roster::LARGEST_FILE;
use crate::stage::{
    About, Cabinet, FileKind, Game, Instruction, Rect, Revision, Scene, Setup, Shortcut,
    ShortcutKey, Snapshot, Target, Tempo, Unreadable, UserFile, theme,
};
use papers::Papers;
use std::cell::OnceCell;
use std::rc::Rc;
use targets::{NEXT_PAGE, PREVIOUS_PAGE, RESET};
use visit::Visit;

static ABOUT: About = About {
    name: "seating",
    title: "Studio Seating",
    tagline: "See a seating plan before anyone moves a desk.",
    accent: theme::TEAL,
    revision: Revision::FIRST,
    tempo: Tempo::TurnBased,
    starts: &[Target::START],
    files: &[FileKind::Roster, FileKind::Rules],
    levels: &["The studio"],
    unscored: Some("For your own staff list"),
    goal: "Walk the robot from the lobby into the studio, and the seating chart turns on, rule by rule. \
           Then move people about and watch the check follow.",
    controls: &[
        Instruction::Fixed("Arrows", "Walk, or click the floor"),
        Instruction::Fixed("Click, drag", "Move or swap people"),
        Instruction::Fixed("Tab, Enter", "The same by keyboard"),
        Instruction::Shortcuts(
            &[
                Shortcut {
                    key: ShortcutKey::Letter('U'),
                    target: Target::UNDO,
                    does: "Undo",
                },
                Shortcut {
                    key: ShortcutKey::Letter('R'),
                    target: RESET,
                    does: "Reset",
                },
                Shortcut {
                    key: ShortcutKey::Letter('P'),
                    target: Target::SAVE,
                    does: "Save picture and CSV",
                },
            ],
            "Undo, reset, save picture and CSV",
        ),
        Instruction::Shortcuts(
            &[
                Shortcut {
                    key: ShortcutKey::Position('Q'),
                    target: PREVIOUS_PAGE,
                    does: "Previous page",
                },
                Shortcut {
                    key: ShortcutKey::Position('E'),
                    target: NEXT_PAGE,
                    does: "Next page",
                },
            ],
            "Turn the pages of a long chart",
        ),
    ],
    tips: &[
        "Put someone on a row's label to seat them in that row in alphabetical order.",
        "Someone whom two rules claim sits by the first, and is reported. Someone whom none claims is free to move.",
        "Drop a CSV, .xlsx or typed staff list on the window, or a .toml file of rules.",
        "A saved CSV opens again with its arrangement.",
    ],
};

#[derive(Default)]
pub struct SeatingCabinet {
    papers: OnceCell<Rc<Papers>>,
}

impl SeatingCabinet {
    fn papers(&self) -> &Rc<Papers> {
        self.papers.get_or_init(|| Rc::new(Papers::studio()))
    }
}

impl Cabinet for SeatingCabinet {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(&self, setup: Setup) -> Box<dyn Game> {
        Box::new(Visit::new(setup.seed, Rc::clone(self.papers())))
    }

    fn restore(&mut self, _: Setup, snapshot: &Snapshot) -> Result<Box<dyn Game>, Unreadable> {
        let attachment = snapshot.attachment.as_ref().ok_or(Unreadable)?;
        let papers = Rc::new(Papers::from_attachment(attachment)?);
        let visit = Visit::restored(snapshot.state()?, Rc::clone(&papers))?;
        self.papers = papers.into();
        Ok(Box::new(visit))
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }

    fn file_limit(&self) -> u64 {
        LARGEST_FILE
    }

    fn load(&mut self, file: &UserFile, kind: FileKind) -> Result<(), String> {
        self.papers = Rc::new(self.papers().with(file, kind)?).into();
        Ok(())
    }
}
