//! Studio Seating: the screens and printed pages of the seating planner.

mod camera;
mod editor;
mod error;
mod grid;
mod imports;
mod name_plate;
mod office;
pub mod print;
mod screen;
mod targets;
#[cfg(test)]
mod tests;
mod view;

use crate::game::{
    About, Card, Category, FileKind, Instruction, ReadsFiles, Refused, Revision, Screen, Shortcut,
    Snapshot, Tool, Unreadable,
};
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::planning::document::Document;
use crate::planning::roster::LARGEST_FILE;
use crate::scene::{Rect, Scene, Target};
use crate::ui::{Ui, theme};
use crate::words::msg;
use editor::{Editor, SharedState};
use imports::{ImportSource, Imported, Imports};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::LazyLock;
use targets::{
    COLUMNS, FIND, NEXT_PAGE, OPEN, PEOPLE, PREVIEW, PREVIOUS_PAGE, RESET, ROOM, RULES, SAVE,
    START, UNDO, UNLOAD_RULES, ZOOM_IN, ZOOM_OUT,
};

static ABOUT: LazyLock<About> = LazyLock::new(|| About {
    revision: Revision(2),
    starts: vec![START, OPEN, PEOPLE, COLUMNS, RULES, ROOM, PREVIEW],
    files: &[FileKind::Roster, FileKind::Rules],

    controls: vec![
        Instruction::Fixed(msg!("planner-keys-arrows"), msg!("planner-keys-walk")),
        Instruction::Fixed(msg!("planner-keys-click"), msg!("planner-move-people")),
        Instruction::Shortcuts(
            vec![
                Shortcut::letter('U', UNDO, msg!("planner-undo")),
                Shortcut::letter('R', RESET, msg!("planner-reset")),
                Shortcut::letter('P', SAVE, msg!("planner-export")),
            ],
            msg!("planner-keys-edit"),
        ),
        Instruction::Shortcuts(
            vec![
                Shortcut::position('Q', PREVIOUS_PAGE, msg!("planner-previous-page")),
                Shortcut::position('E', NEXT_PAGE, msg!("planner-next-page")),
            ],
            msg!("planner-keys-pages"),
        ),
        Instruction::Shortcuts(
            vec![
                Shortcut::letter('I', ZOOM_IN, msg!("planner-zoom-in")),
                Shortcut::letter('O', ZOOM_OUT, msg!("planner-zoom-out")),
                Shortcut::letter('F', FIND, msg!("planner-find")),
            ],
            msg!("planner-keys-zoom"),
        ),
        Instruction::Touch(msg!("planner-touch-floor"), msg!("planner-touch-walk")),
        Instruction::Touch(msg!("planner-touch-drag"), msg!("planner-move-people")),
        Instruction::Touch(msg!("planner-touch-swipe"), msg!("planner-touch-pages")),
    ],
    tips: vec![
        msg!("planner-tip-open"),
        msg!("planner-tip-fix"),
        msg!("planner-tip-no-entry"),
        msg!("planner-tip-export"),
    ],
    ..About::new(
        "seating",
        Category::Tool,
        theme::TEAL,
        [
            msg!("planner-title"),
            msg!("planner-tagline"),
            msg!("planner-goal"),
        ],
    )
});

#[derive(Default)]
pub struct Planner {
    shared: OnceCell<Rc<RefCell<SharedState>>>,
}

impl Planner {
    fn shared(&self) -> &Rc<RefCell<SharedState>> {
        self.shared.get_or_init(|| {
            let studio = Document::studio();
            Rc::new(RefCell::new(SharedState {
                opened: studio.clone(),
                current: studio,
                imports: Imports::default(),
            }))
        })
    }
}

impl Tool for Planner {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }

    fn open(&self) -> Box<dyn Screen> {
        Box::new(Editor::new(Rc::clone(self.shared())))
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<Box<dyn Screen>, Unreadable> {
        let editor = Editor::restored(snapshot)?;
        self.shared = Rc::clone(&editor.shared).into();
        Ok(Box::new(editor))
    }

    fn draw_card(&self, scene: &mut Scene, ui: &Ui, card: Card) {
        view::card(scene, ui, card, &self.shared().borrow());
    }

    fn press(&mut self, target: Target) -> bool {
        target == UNLOAD_RULES && self.shared().borrow_mut().imports.waiting.take().is_some()
    }

    fn files(&mut self) -> Option<&mut dyn ReadsFiles> {
        Some(self)
    }
}

impl ReadsFiles for Planner {
    fn limit(&self) -> u64 {
        LARGEST_FILE
    }

    fn load(&mut self, file: &UserFile, kind: FileKind, hints: &Hints) -> Result<(), Refused> {
        let SharedState {
            opened,
            current,
            imports,
        } = &mut *self.shared().borrow_mut();
        let imported = imports.take(current, file, kind, hints, ImportSource::Given);
        if let Imported::Document(next) = imported.map_err(|why| Refused {
            why: why.into(),
            has_question: imports.has_question,
        })? {
            opened.clone_from(&next);
            *current = next;
        }
        Ok(())
    }
}
