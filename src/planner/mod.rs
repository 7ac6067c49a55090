//! Studio Seating: a chart computed from a roster and rules, shown by walking into the studio.

mod camera;
mod game;
mod grid;
mod inbox;
mod name_plate;
mod office;
pub mod print;
mod targets;
#[cfg(test)]
mod tests;
mod view;
mod visit;

use crate::game::{
    About, Cabinet, FileKind, Game, Instruction, Revision, Setup, Shortcut, Snapshot, Tempo,
    Unreadable,
};
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::planning::document::Document;
use crate::planning::roster::LARGEST_FILE;
use crate::scene::{Rect, Scene, Target};
use crate::ui::widgets::{Opening, Places, card_backdrop};
use crate::ui::{ShortcutKey, Ui, theme};
use inbox::{Arrival, Inbox, Taken};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use targets::{
    COLUMNS, FIND, PEOPLE, PREVIEW, RESET, ROOM, RULES, UNLOAD_RULES, ZOOM_IN, ZOOM_OUT,
};
use visit::{Tray, Visit};

static ABOUT: About = About {
    name: "seating",
    title: "Studio Seating",
    tagline: "See a seating plan before anyone moves a desk.",
    accent: theme::TEAL,
    revision: Revision(2),
    tempo: Tempo::TurnBased,
    starts: &[
        Target::START,
        Target::OPEN,
        PEOPLE,
        COLUMNS,
        RULES,
        ROOM,
        PREVIEW,
    ],
    files: &[FileKind::Roster, FileKind::Rules],
    levels: &["The studio"],
    unscored: Some("For your own staff list"),
    goal: "Walk the robot from the lobby into the studio, and the seating chart turns on, rule by rule. \
           Then open your own list, lay out its room, and say who sits together or apart.",
    controls: &[
        Instruction::Fixed("Arrows", "Walk, or click the floor"),
        Instruction::Fixed("Click, drag", "Move or swap people"),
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
                    does: "Export",
                },
            ],
            "Undo, reset, export PDF, picture and CSV",
        ),
        Instruction::Shortcuts(
            &[
                Shortcut {
                    key: ShortcutKey::Position('Q'),
                    target: Target::PREVIOUS_PAGE,
                    does: "Previous page",
                },
                Shortcut {
                    key: ShortcutKey::Position('E'),
                    target: Target::NEXT_PAGE,
                    does: "Next page",
                },
            ],
            "Move the view of a large floor",
        ),
        Instruction::Shortcuts(
            &[
                Shortcut {
                    key: ShortcutKey::Letter('I'),
                    target: ZOOM_IN,
                    does: "Zoom in",
                },
                Shortcut {
                    key: ShortcutKey::Letter('O'),
                    target: ZOOM_OUT,
                    does: "Zoom out",
                },
                Shortcut {
                    key: ShortcutKey::Letter('F'),
                    target: FIND,
                    does: "Find",
                },
            ],
            "Zoom in and out, find someone",
        ),
        Instruction::Touch("Tap the floor", "Walk there"),
        Instruction::Touch("Tap, drag", "Move or swap people"),
        Instruction::Touch("Swipe", "Turn the pages of a list"),
    ],
    tips: &[
        "Open a spreadsheet or a list of names, or paste one. You see who is on it before anyone is seated.",
        "Mend keeps the rules while moving as few as it can. Another starts afresh, but for whoever is pinned.",
        "While you hold someone, a no-entry sign marks each desk that would break a rule.",
        "Export makes files to share, with names and desks. Save plan keeps everything, and is for you alone.",
    ],
};

#[derive(Default)]
pub struct SeatingCabinet {
    tray: OnceCell<Rc<RefCell<Tray>>>,
}

impl SeatingCabinet {
    fn tray(&self) -> &Rc<RefCell<Tray>> {
        self.tray.get_or_init(|| {
            let studio = Document::studio();
            Rc::new(RefCell::new(Tray {
                opened: studio.clone(),
                current: studio,
                inbox: Inbox::default(),
            }))
        })
    }
}

impl Cabinet for SeatingCabinet {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(&self, setup: Setup) -> Box<dyn Game> {
        Box::new(Visit::new(setup.seed, Rc::clone(self.tray())))
    }

    fn restore(&mut self, setup: Setup, snapshot: &Snapshot) -> Result<Box<dyn Game>, Unreadable> {
        let visit = Visit::restored(setup.seed, snapshot)?;
        self.tray = Rc::clone(&visit.tray).into();
        Ok(Box::new(visit))
    }

    fn answer(&mut self, target: Target) -> bool {
        target == UNLOAD_RULES && self.tray().borrow_mut().inbox.waiting.take().is_some()
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }

    fn backdrop(&self, scene: &mut Scene, ui: &Ui, opening: Opening) -> Places {
        let opened = &self.tray().borrow().opened;
        card_backdrop(scene, ui, &ABOUT, opening, |scene, area| {
            match opened.names.roster {
                Some(_) => view::list_on_card(scene, area, &opened.plan),
                None => view::poster(scene, area),
            }
        })
    }

    fn has_question(&self) -> bool {
        self.tray().borrow().inbox.has_question
    }

    fn file_limit(&self) -> u64 {
        LARGEST_FILE
    }

    fn load(&mut self, file: &UserFile, kind: FileKind, hints: &Hints) -> Result<(), String> {
        let Tray {
            opened,
            current,
            inbox,
        } = &mut *self.tray().borrow_mut();
        if let Taken::Document(next) = inbox.take(current, file, kind, hints, Arrival::Given)? {
            opened.clone_from(&next);
            *current = next;
        }
        Ok(())
    }
}
