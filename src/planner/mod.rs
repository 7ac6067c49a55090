//! The Seating Planner's screens and printed pages, and Studio Seating, the small game that shows how it works.

mod actions;
mod camera;
mod colouring;
mod draft;
mod editor;
mod error;
mod grid;
mod migrate;
mod name_plate;
mod pieces;
mod plans;
pub mod print;
mod reasons;
mod sentences;
mod stock;
mod studio;
mod view;
pub use studio::StudioGame;

use crate::game::library::Library;
use crate::game::{
    About, Card, Category, FileKind, Instruction, ReadsFiles, Refused, Revision, Screen, Shortcut,
    Snapshot, Tool, Unreadable,
};
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::planning::roster::LARGEST_FILE;
use crate::scene::{Color, Rect, Scene, Target};
use crate::ui::{Command, Ui, theme};
use crate::words::msg;
use actions::{InPlans, OnChart, Step};
use editor::Editor;
use plans::MyPlans;
use std::rc::Rc;
use std::sync::LazyLock;

const ACCENT: Color = theme::TEAL;

/// The collections of saves that hold plans and rooms.
const PLANS: &str = "seating";
const ROOMS: &str = "rooms";
static ABOUT: LazyLock<About> = LazyLock::new(|| About {
    revision: Revision(3),
    starts: [
        Command::Start.into(),
        Command::Open.into(),
        InPlans::New.into(),
    ]
    .into_iter()
    .chain(
        [
            Step::People,
            Step::Room,
            Step::Rules,
            Step::Seating,
            Step::Columns,
            Step::CheckList,
        ]
        .map(Target::from),
    )
    .collect(),
    files: &[FileKind::Roster, FileKind::Rules],
    collections: &[PLANS, ROOMS],
    controls: vec![
        Instruction::Fixed(msg!("planner-keys-click"), msg!("planner-move-people")),
        Instruction::Fixed(msg!("planner-keys-paste"), msg!("planner-keys-paste-does")),
        Instruction::Shortcuts(
            vec![
                Shortcut::letter('U', Command::Undo, msg!("ui-undo")),
                Shortcut::letter('R', OnChart::Reset, msg!("planner-reset")),
                Shortcut::letter('P', Command::Save, msg!("planner-export")),
            ],
            msg!("planner-keys-edit"),
        ),
        Instruction::Shortcuts(
            vec![
                Shortcut::position('Q', Command::PreviousPage, msg!("planner-previous-page")),
                Shortcut::position('E', Command::NextPage, msg!("planner-next-page")),
            ],
            msg!("planner-keys-pages"),
        ),
        Instruction::Shortcuts(
            vec![
                Shortcut::letter('I', OnChart::ZoomIn, msg!("planner-zoom-in")),
                Shortcut::letter('O', OnChart::ZoomOut, msg!("planner-zoom-out")),
                Shortcut::letter('F', OnChart::Find, msg!("planner-find")),
            ],
            msg!("planner-keys-zoom"),
        ),
        Instruction::Touch(msg!("planner-touch-drag"), msg!("planner-move-people")),
        Instruction::Touch(msg!("planner-touch-swipe"), msg!("planner-touch-scroll")),
    ],
    tips: vec![
        msg!("planner-tip-saved"),
        msg!("planner-tip-newer"),
        msg!("planner-tip-classes"),
        msg!("planner-tip-fix"),
        msg!("planner-tip-present"),
    ],
    ..About::new(
        PLANS,
        Category::Tool,
        ACCENT,
        [
            msg!("planner-title"),
            msg!("planner-tagline"),
            msg!("planner-goal"),
        ],
    )
});

#[derive(Default)]
pub struct Planner {
    my_plans: MyPlans,
}

impl Tool for Planner {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        plans::poster(scene, area);
    }

    fn open(&self) -> Box<dyn Screen> {
        Box::new(Editor::in_the_studio(Rc::clone(&self.my_plans.stock)))
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<Box<dyn Screen>, Unreadable> {
        let opening = self.my_plans.opening.take();
        let mut editor = Editor::restored(Rc::clone(&self.my_plans.stock), snapshot)?;
        if let Some(opening) = opening {
            editor.reopen(opening);
        }
        Ok(Box::new(editor))
    }

    fn draw_card(&self, scene: &mut Scene, ui: &Ui, card: Card) {
        plans::draw(scene, ui, card, &self.my_plans);
    }

    fn files(&mut self) -> Option<&mut dyn ReadsFiles> {
        Some(self)
    }

    fn library(&mut self) -> Option<&mut dyn Library> {
        Some(&mut self.my_plans)
    }
}

impl ReadsFiles for Planner {
    fn limit(&self) -> u64 {
        LARGEST_FILE
    }

    fn load(&mut self, file: &UserFile, kind: FileKind, hints: &Hints) -> Result<(), Refused> {
        self.my_plans
            .stock
            .borrow_mut()
            .given
            .take(file, kind, hints)
    }
}
