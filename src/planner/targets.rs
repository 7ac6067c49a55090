//! What can be pressed in the studio and on its sheets.

use crate::scene::Target;
use crate::scene::target::{Detail, Suffix};

/// Targets that share a stem, such as `desk-1`, `desk-2` and so on.
#[derive(Clone, Copy)]
pub struct Series(&'static str);

impl Series {
    pub const fn number(self, number: usize) -> Target {
        Target {
            stem: self.0,
            suffix: Suffix::Number(number as u32),
        }
    }

    pub const fn word(self, word: &'static str) -> Target {
        Target {
            stem: self.0,
            suffix: Suffix::Word(word),
        }
    }

    pub fn number_of(self, target: Target) -> Option<usize> {
        Detail::of(target.suffix).filter(|_| target.stem == self.0)
    }

    pub fn word_of(self, target: Target) -> Option<&'static str> {
        Detail::of(target.suffix).filter(|_| target.stem == self.0)
    }
}

const fn named(stem: &'static str) -> Target {
    Target {
        stem,
        suffix: Suffix::None,
    }
}

/// The page that a press leads to from `page`, round the ends. Only the two page buttons turn it.
pub fn turned(target: Target, page: usize, pages: usize) -> usize {
    let pages = pages.max(1);
    match target {
        NEXT_PAGE => (page + 1) % pages,
        PREVIOUS_PAGE => (page + pages - 1) % pages,
        _ => page,
    }
}

pub const START: Target = named("start");
pub const OPEN: Target = named("open");
pub const UNDO: Target = named("undo");
pub const REDO: Target = named("redo");
pub const SAVE: Target = named("save");
pub const PREVIOUS_PAGE: Target = named("previous-page");
pub const NEXT_PAGE: Target = named("next-page");

pub const TO_STUDIO: Target = named("studio");
pub const TO_LOBBY: Target = named("lobby");
pub const DESK: Series = Series("desk");
pub const ROW: Series = Series("row");
pub const RESET: Target = named("reset");
pub const FIX: Target = named("mend");
pub const SHUFFLE: Target = named("another");
pub const STOP: Target = named("stop");
pub const PIN: Target = named("pin");
pub const VIEWPOINT: Target = named("viewpoint");
pub const SAVE_PLAN: Target = named("save-plan");
pub const NEXT_PROBLEM: Target = named("next-problem");
pub const ZOOM_IN: Target = named("zoom-in");
pub const ZOOM_OUT: Target = named("zoom-out");
pub const FIND: Target = named("find");
pub const COLOUR: Target = named("colour");
pub const LIST: Series = Series("list");
pub const MORE: Target = named("more");

pub const CHART: Target = named("chart");
pub const PEOPLE: Target = named("people");
pub const COLUMNS: Target = named("columns");
pub const RULES: Target = named("rules");
pub const ROOM: Target = named("room");

pub const TEXT: Target = named("text");
pub const CHOICE: Series = Series("choice");
pub const DONE: Target = named("done");
pub const CANCEL: Target = named("cancel");
pub const ADD_PERSON: Target = named("add-person");
pub const RENAME: Target = named("rename");
pub const REMOVE_PERSON: Target = named("remove-person");
pub const SHOW: Target = named("show");
pub const NEW_LIST: Target = named("new-list");

pub const PREVIEW: Target = named("preview");
pub const PERSON: Series = Series("person");
pub const LEAVE_OUT: Target = named("leave-out");
pub const SHOW_REMARK: Target = named("show-remark");
pub const SEAT_LINE: Series = Series("seat-line");
pub const IS_PERSON: Target = named("is-person");
pub const NOT_PERSON: Target = named("not-person");
pub const CHOOSE_SHEET: Target = named("sheet");
pub const CHOOSE_TABLE: Target = named("table");
pub const GRID: Target = named("grid");

pub const HIDDEN_COLUMNS: Target = named("hidden-columns");
pub const COLUMN: Series = Series("column");
pub const TAKE_AS: Series = Series("as");
pub const DATES: Series = Series("dates");
pub const HEADER: Target = named("header");
pub const ENCODING: Target = named("encoding");

pub const ADD: Series = Series("add");
pub const EDIT: Series = Series("edit");
pub const REMOVE: Series = Series("remove");
pub const LANGUAGE: Target = named("language");
pub const SAVE_RULES: Target = named("save-rules");
pub const STUDIO_RULES: Target = named("studio-rules");
pub const UNLOAD_RULES: Target = named("unload-rules");

pub const CELL: Series = Series("cell");
pub const LAYOUT: Series = Series("layout");
pub const TOOL: Series = Series("tool");
pub const SCROLL: Series = Series("scroll");
