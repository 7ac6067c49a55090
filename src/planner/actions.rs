//! What can be pressed on the planner's screens.

use super::editor::{DeskTool, PanelList, PreferenceKind, Purpose, RuleKind};
use crate::planning::layouts::Layout;
use crate::planning::rules::fittings::FixtureKind;
use crate::planning::seating_plan::{PageKind, Paper};
use crate::scene::{Direction, Named, actions};

actions! {
    pub enum InPlans {
        New = "new-plan", Open(usize) = "plan", Options(usize) = "options", Rename = "rename-plan", Duplicate = "duplicate-plan",
        Delete = "delete-plan", ForgetFiles = "unload-rules",
    }
}
actions! {
    /// The bar above a plan, and the buttons that lead from one sheet to another.
    pub enum Step {
        MyPlans = "my-plans", People = "people", Room = "room", Rules = "rules", Seating = "chart", Print = "export", Next = "next-step",
        Columns = "columns", CheckList = "preview", Present = "present", History = "history", SavePlan = "save-plan",
    }
}
actions! {
    pub enum InQuestion { Text = "text", Choice(usize) = "choice", Done = "done", Confirm = "confirm", Cancel = "cancel" }
}
actions! {
    pub enum InPeople {
        Add = "add-person", Save = "rename", Remove = "remove-person", Show = "show", Away = "away", RemoveAll = "new-list",
        Cell(usize) = "field", Sort(usize) = "sort", AddColumn = "add-column", EarlierColumns = "columns-left", LaterColumns = "columns-right",
    }
}
actions! {
    pub enum InRoom {
        Cell(usize) = "cell", FrontEdge(usize) = "front-edge",
        LeftEdge(usize) = "left-edge",
        Layout(Layout) = "layout",
        Pen(FixtureKind) = "draw",
        Erase = "erase", Tool(DeskTool) = "tool", Scroll(Direction) = "scroll", Save = "save-room",
        Saved = "saved-rooms", Use(usize) = "use-room", Delete(usize) = "delete-room", TakeChanges = "update-room",
    }
}
actions! {
    pub enum InSelection {
        All = "select-all",
        Copy = "copy-desks",
        Turn = "turn-desks",
        Label = "label-desks",
        Features = "features",
        Remove = "remove-desks",
    }
}
actions! {
    pub enum InPreferences {
        Add(PreferenceKind) = "prefer",
        Edit(usize) = "edit-preference",
        Raise(usize) = "raise-preference",
        Remove(usize) = "remove-preference",
    }
}
actions! {
    pub enum InRules {
        Add(RuleKind) = "add", Edit(usize) = "edit", Remove(usize) = "remove", Distance(usize) = "distance",
        Relax(usize) = "relax",
        Language = "language", Save = "save-rules",
        Studio = "studio-rules", RemoveAll = "unload-rules",
    }
}
actions! {
    pub enum OnChart {
        Desk(usize) = "desk", Row(usize) = "row", Floor = "floor", Reset = "reset", Fix = "mend", Shuffle = "another", Stop = "stop", Pin = "pin",
        Viewpoint = "viewpoint", NextProblem = "next-problem", ZoomIn = "zoom-in", ZoomOut = "zoom-out", Find = "find", Colour = "colour",
        List(PanelList) = "list", Pick = "pick",
        Day = "day",
        Results = "results",
        Why = "why",
        Conflict = "conflict",
    }
}
actions! {
    pub enum InStudio { Studio = "studio", Lobby = "lobby" }
}
actions! {
    pub enum InHistory { View(usize) = "earlier", Keep = "keep", Restore = "restore", MovesFrom = "moves-from", Delete = "delete-earlier" }
}
actions! {
    pub enum InPrint {
        Title = "print-title", Date = "print-date", Paper(Paper) = "paper", Pages(PageKind) = "pages", Colour = "print-colour",
        Columns = "print-columns", Private = "private", Marks = "marks",
    }
}
actions! {
    /// While a list is being checked.
    pub enum InList {
        Person(usize) = "person", LeaveOut = "leave-out", ShowRemark = "show-remark", Include(usize) = "seat-line", IsPerson = "is-person",
        NotPerson = "not-person", Sheet = "sheet", Table = "table", Grid = "grid", EverySheet = "every-sheet", EveryClass = "every-class",
        Column(usize) = "column", UseAs(Purpose) = "as", Dates(&'static str) = "dates", Header = "header", Encoding = "encoding",
        HiddenColumns = "hidden-columns", DeleteColumn = "delete-column", Change(usize) = "change", Strangers(usize) = "different",
        Complete = "complete-list", Update = "update-plan", SeparatePlan = "separate-plan",
    }
}

impl Named for Layout {}

impl Named for FixtureKind {}

impl Named for Direction {}

impl Named for Paper {}

impl Named for PageKind {}
