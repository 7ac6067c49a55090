//! The two panels beside the door: a list, and the check with what can be done about it.

use super::marks::swatch;
use super::{Toolbar, held};

use crate::planner::ABOUT;
use crate::planner::targets::{
    ANOTHER, COLOUR, LIST, MEND, MORE, NEXT_PROBLEM, PIN, RESET, SAVE_PLAN, STOP, VIEWPOINT,
};
use crate::planner::visit::{List, Remark, Visit};
use crate::planning::chart::PersonId;
use crate::planning::roster::letters;
use crate::planning::rules::RuleId;
use crate::scene::text::{counted, isolated};
use crate::scene::{Color, Point, Rect, Role, Scene, Target, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BAD, CAPTION, GOOD, INK, LEAD, SMALL};
use crate::ui::widgets::{Look, button, icon_button, icons, panel};

const LISTS: Rect = Rect::new(6, 428, 346, 168);
const CHECK: Rect = Rect::new(448, 428, 346, 168);
const TEXT_WIDTH: i32 = LISTS.w - 24;
const LINES: usize = 4;
const PITCH: i32 = 19;

fn words_of(remark: Remark) -> &'static str {
    match remark {
        Remark::RowsHaveNoGaps => {
            "Rows fill from the left, with no gaps. Lay out a room to leave desks empty."
        }
        Remark::NothingToUndo => "There is nothing to undo.",
        Remark::NothingToRedo => "There is nothing to redo.",
        Remark::AlreadyComputed => "This is the computed plan already.",
        Remark::NobodyPicked => "Pick someone first, then their new place.",
        Remark::NobodyToPin => "Pick someone at a desk first, then pin them.",
        Remark::RowIsFull => "That row has no empty desk.",
        Remark::NothingBetter => "No better chart was found.",
        Remark::NoOther => "That gave the same chart again.",
        Remark::Searching => "Wait for the search, or stop it.",
    }
}

fn write_within(scene: &mut Scene, text: &str, first: Point, lines: usize, color: Color) {
    scene.lines(
        text,
        &SMALL.wrap_within(text, TEXT_WIDTH, lines),
        first,
        16,
        SMALL.color(color),
    );
}

fn about(visit: &Visit, id: PersonId) -> String {
    let plan = visit.plan();
    let person = plan.person(id);
    let mut facts = Vec::new();
    if let Some(colouring) = &visit.derived.colouring {
        facts.extend(colouring.shades[id.0].map(|shade| colouring.values[shade].clone()));
    }
    facts.extend(person.years.map(|years| counted(years.0, "year")));
    if plan.rules.columns().any(|title| title.0 == "letters") {
        facts.push(counted(letters(&person.name), "letter"));
    }
    let rows = plan.claims(id).iter().map(|&rule| RuleId::Row(rule));
    let mut rules = rows
        .chain(plan.bonds_of(id).iter().map(|&bond| plan.bonds[bond].rule))
        .chain(plan.pins_of(id).map(|pin| pin.rule));
    facts.push(rules.next().map_or("free to move".to_owned(), |rule| {
        format!("by rule {}", plan.rules.number_of(rule))
    }));
    format!(
        "{}: {}.",
        isolated(&SMALL.fit(&plan.distinct_name(id), 330)),
        facts.join(", ")
    )
}

fn advice(ui: &Ui, visit: &Visit, pages: usize) -> (String, Color) {
    let pointed = ui.pointed().and_then(|target| visit.person_at(target));
    let hint = |words: &str| (words.to_owned(), CAPTION.color);
    match (visit.remark, held(ui, visit), pointed) {
        (Some(remark), ..) => (words_of(remark).to_owned(), BAD),
        (_, Some(id), _) => {
            let name = SMALL.fit(visit.plan().name(id), 160);
            (
                format!(
                    "Put {name} on a desk or a row's label. A no-entry sign means that a rule would break."
                ),
                INK,
            )
        }
        (_, _, Some(id)) => (about(visit, id), INK),
        _ if !visit.lens().has_targets() => hint(ui.device.keys_or_touch(
            "Click the floor, or turn the wheel, to zoom in.",
            "Tap the floor to zoom in.",
        )),
        _ if visit.attention.camera.zoom > 0 => {
            hint("Drag or click people to move them. Drag the floor to look about.")
        }
        _ if pages > 1 => hint(&format!(
            "Page {} of {pages} of this list. Drag or click people to move them.",
            visit.attention.list_page % pages + 1
        )),
        _ => hint("Drag or click people to move them. Walk out to turn the chart off."),
    }
}

/// Returns how many pages there are.
fn entries(scene: &mut Scene, visit: &Visit) -> usize {
    let list = visit.attention.list;
    let lines = &visit.derived.lines;
    let on_a_page = match list {
        List::Rules => LINES,
        List::Notes => 1,
        List::Moves => LINES / 2,
        List::Colours => 2 * LINES,
    };
    let pages = lines.len().div_ceil(on_a_page);
    let first = LISTS.at(12, 48);
    if pages == 0 {
        let words = match list {
            List::Rules | List::Notes => "There are no rules yet. Add some under Rules.",
            List::Moves => "Nobody has moved, joined or left.",
            List::Colours => "That column is empty.",
        };
        write_within(scene, words, first, LINES, INK);
        return 0;
    }
    let rules = &visit.plan().rules;
    let applied = if visit.is_checked() {
        usize::MAX
    } else {
        visit.rules_applied() + usize::from(rules.is_ordered())
    };
    let page = lines
        .iter()
        .enumerate()
        .skip(visit.attention.list_page % pages * on_a_page)
        .take(on_a_page);
    for ((index, line), place) in page.zip(0..) {
        match list {
            List::Rules => scene.passage(Tone::Text, |scene| {
                let (style, color) = if index < applied {
                    (SMALL, ABOUT.accent)
                } else {
                    (CAPTION, CAPTION.color)
                };
                let label = scene.text(
                    &format!("Rule {}", index + 1),
                    first.shifted(0, place * PITCH),
                    SMALL.bold().color(color),
                );
                let indent = (label.w + 8).max(50);
                scene.fitted(
                    line,
                    first.shifted(indent, place * PITCH),
                    TEXT_WIDTH - indent,
                    style,
                );
            }),
            List::Notes => write_within(scene, line, first, LINES + 1, INK),
            List::Moves => write_within(scene, line, first.shifted(0, place * 2 * PITCH), 2, INK),
            List::Colours => {
                let at = first.shifted(
                    place / LINES as i32 * TEXT_WIDTH / 2,
                    place % LINES as i32 * PITCH,
                );
                swatch(scene, Rect::new(at.x, at.y - 7, 26, 14), index);
                scene.fitted(line, at.shifted(32, 0), TEXT_WIDTH / 2 - 38, SMALL);
            }
        }
    }
    pages
}

fn lists(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    panel(scene, LISTS);
    let mut bar = Toolbar::at(LISTS.at(8, 8), 26);
    let tabs = [
        (List::Rules, "Rules"),
        (List::Notes, "Notes"),
        (List::Moves, "Moves"),
        (List::Colours, "Key"),
    ];
    for (list, label) in tabs.into_iter().filter(|&(list, _)| visit.has_list(list)) {
        let is_chosen = visit.attention.list == list;
        bar.choice(scene, ui, label, LIST.word(list.into()), is_chosen);
        scene.name(
            LIST.word(list.into()),
            Role::Choice { is_chosen },
            format_args!("List the {}", <&str>::from(list)),
        );
    }
    bar.button(scene, ui, "Colour", COLOUR, Look::Plain);
    let pages = entries(scene, visit);
    if pages > 1 {
        icon_button(
            scene,
            ui,
            LISTS.part(LISTS.w - 34, 8, 26, 26),
            ("↓", "More of this list"),
            MORE,
        );
    }
    let (note, color) = advice(ui, visit, pages);
    scene.passage(Tone::News, |scene| {
        write_within(scene, &note, LISTS.at(12, 137), 2, color)
    });
}

fn verdict(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    let plan = visit.plan();
    let problems = &visit.arrangement.problems;
    let corner = CHECK.part(CHECK.w - 68, 8, 60, 26);
    if visit.arrangement.is_searching() {
        scene.text("Searching…", CHECK.at(12, 22), LEAD.color(CAPTION.color));
        write_within(
            scene,
            "Stop shows the best chart so far.",
            CHECK.at(12, 50),
            1,
            INK,
        );
        return button(scene, ui, corner, "Stop", STOP, Look::Plain);
    } else if !visit.is_checked() {
        scene.text(
            "Filling the rows…",
            CHECK.at(12, 22),
            LEAD.color(CAPTION.color),
        );
        return;
    }
    let Some(problem) = problems.get(visit.shown_problem) else {
        icons::right_badge(scene, CHECK.at(30, 34), 16);
        scene.text("Success!", CHECK.at(56, 34), LEAD.size(28).color(GOOD));
        scene.text(
            "Everyone sits where the rules say.",
            CHECK.at(14, 72),
            SMALL,
        );
        return;
    };
    icons::wrong_badge(scene, CHECK.at(22, 20), 10);
    let heading = match problems.len() {
        1 => "1 problem".to_owned(),
        count => format!("Problem {} of {count}", visit.shown_problem + 1),
    };
    scene.text(&heading, CHECK.at(40, 20), SMALL.bold().color(BAD));
    if problems.len() > 1 || visit.derived.pages.len() > 1 {
        button(scene, ui, corner, "Next", NEXT_PROBLEM, Look::Plain);
        scene.name(NEXT_PROBLEM, Role::Button, "Next problem");
    }
    let words = format!(
        "{} {}.",
        SMALL.fit(&problem.subject(plan), 200),
        problem.reason(plan)
    );
    write_within(scene, &words, CHECK.at(12, 45), 4, INK);
}

fn check(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    panel(scene, CHECK);
    scene.passage(Tone::News, |scene| verdict(scene, ui, visit));
    let arrangement = &visit.arrangement;
    let is_pinned = visit
        .picked
        .is_some_and(|person| visit.plan().pins_of(person).next().is_some());
    let viewpoint = format!("PDF: {}", visit.attention.viewpoint);
    let actions = [
        (
            "Mend",
            MEND,
            Look::available(!arrangement.problems.is_empty()),
        ),
        ("Another", ANOTHER, Look::Plain),
        (
            if is_pinned { "Unpin" } else { "Pin" },
            PIN,
            Look::available(visit.picked.is_some()),
        ),
        ("Reset", RESET, Look::Plain),
        (
            "Undo",
            Target::UNDO,
            Look::available(arrangement.can_undo()),
        ),
        (
            "Redo",
            Target::REDO,
            Look::available(arrangement.can_redo()),
        ),
        (&viewpoint, VIEWPOINT, Look::Plain),
        ("Save plan", SAVE_PLAN, Look::Plain),
        ("Export", Target::SAVE, Look::Filled(ABOUT.accent)),
    ];
    let upper = [8, 92, 176, 260].map(|x| CHECK.part(x, 105, 78, 26));
    let lower = [(8, 48), (60, 48), (112, 82), (198, 78), (280, 58)]
        .map(|(x, width)| CHECK.part(x, 135, width, 26));
    for ((label, target, look), area) in actions.into_iter().zip(upper.into_iter().chain(lower)) {
        button(scene, ui, area, label, target, look);
    }
    scene.name(
        SAVE_PLAN,
        Role::Button,
        "Save a private plan file, with every column and rule",
    );
    scene.name(
        Target::SAVE,
        Role::Button,
        "Export names and desks as PDF, picture and CSV",
    );
    scene.name(ANOTHER, Role::Button, "Another arrangement");
    scene.name(
        VIEWPOINT,
        Role::Button,
        format_args!(
            "Print the floor as seen from the {}",
            visit.attention.viewpoint
        ),
    );
}

pub fn draw(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    lists(scene, ui, visit);
    check(scene, ui, visit);
}
