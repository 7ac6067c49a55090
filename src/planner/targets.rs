//! What can be pressed in the studio and on its sheets.

use crate::scene::{Series, Target};

pub const TO_STUDIO: Target = Target::named("studio");
pub const TO_LOBBY: Target = Target::named("lobby");
pub const DESK: Series = Series("desk");
pub const ROW: Series = Series("row");
pub const RESET: Target = Target::named("reset");
pub const MEND: Target = Target::named("mend");
pub const ANOTHER: Target = Target::named("another");
pub const STOP: Target = Target::named("stop");
pub const PIN: Target = Target::named("pin");
pub const VIEWPOINT: Target = Target::named("viewpoint");
pub const SAVE_PLAN: Target = Target::named("save-plan");
pub const NEXT_PROBLEM: Target = Target::named("next-problem");
pub const ZOOM_IN: Target = Target::named("zoom-in");
pub const ZOOM_OUT: Target = Target::named("zoom-out");
pub const FIND: Target = Target::named("find");
pub const COLOUR: Target = Target::named("colour");
pub const LIST: Series = Series("list");
pub const MORE: Target = Target::named("more");

pub const CHART: Target = Target::named("chart");
pub const PEOPLE: Target = Target::named("people");
pub const COLUMNS: Target = Target::named("columns");
pub const RULES: Target = Target::named("rules");
pub const ROOM: Target = Target::named("room");

pub const TEXT: Target = Target::named("text");
pub const CHOICE: Series = Series("choice");
pub const DONE: Target = Target::named("done");
pub const CANCEL: Target = Target::named("cancel");
pub const ADD_PERSON: Target = Target::named("add-person");
pub const RENAME: Target = Target::named("rename");
pub const REMOVE_PERSON: Target = Target::named("remove-person");
pub const SHOW: Target = Target::named("show");
pub const NEW_LIST: Target = Target::named("new-list");

pub const PREVIEW: Target = Target::named("preview");
pub const PERSON: Series = Series("person");
pub const LEAVE_OUT: Target = Target::named("leave-out");
pub const SHOW_REMARK: Target = Target::named("show-remark");
pub const SEAT_LINE: Series = Series("seat-line");
pub const IS_PERSON: Target = Target::named("is-person");
pub const NOT_PERSON: Target = Target::named("not-person");
pub const CHOOSE_SHEET: Target = Target::named("sheet");
pub const CHOOSE_TABLE: Target = Target::named("table");
pub const GRID: Target = Target::named("grid");

pub const HIDDEN_COLUMNS: Target = Target::named("hidden-columns");
pub const COLUMN: Series = Series("column");
pub const TAKE_AS: Series = Series("as");
pub const DATES: Series = Series("dates");
pub const HEADER: Target = Target::named("header");
pub const ENCODING: Target = Target::named("encoding");

pub const ADD: Series = Series("add");
pub const EDIT: Series = Series("edit");
pub const REMOVE: Series = Series("remove");
pub const LANGUAGE: Target = Target::named("language");
pub const SAVE_RULES: Target = Target::named("save-rules");
pub const STUDIO_RULES: Target = Target::named("studio-rules");
pub const UNLOAD_RULES: Target = Target::named("unload-rules");

pub const CELL: Series = Series("cell");
pub const LAYOUT: Series = Series("layout");
pub const TOOL: Series = Series("tool");
pub const SCROLL: Series = Series("scroll");
