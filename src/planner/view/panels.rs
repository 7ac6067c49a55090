//! The two panels beside the door: a list, and the check with what can be done about it.

use super::marks::swatch;
use super::placed::{button, icon_button};
use super::{Toolbar, held};
use crate::planner::ABOUT;
use crate::planner::editor::{Editor, PanelList, Remark, column_label};
use crate::planner::print::Viewpoint;
use crate::planner::targets::{
    COLOUR, FIX, LIST, MORE, NEXT_PROBLEM, PIN, REDO, RESET, SAVE, SAVE_PLAN, SHUFFLE, STOP, UNDO,
    VIEWPOINT,
};
use crate::planning::chart::PersonId;
use crate::planning::roster::letters;
use crate::planning::rules::RuleId;
use crate::scene::text::isolated;
use crate::scene::{Color, Point, Rect, Role, Scene, Target, Tone};
use crate::ui::theme::{BAD, CAPTION, GOOD, INK, LEAD, SMALL};
use crate::ui::{Look, Ui, icons, panel};
use crate::words::{Message, msg};

const LISTS: Rect = Rect::new(6, 428, 346, 168);
const CHECK: Rect = Rect::new(448, 428, 346, 168);
/// Away from the other buttons, because it discards every move.
const RESET_AREA: Rect = CHECK.part(CHECK.w - 68, 8, 60, 26);
const TEXT_WIDTH: i32 = LISTS.w - 24;
const LINES: usize = 4;
const PITCH: i32 = 19;

fn words_of(remark: Remark) -> Message {
    match remark {
        Remark::RowsHaveNoGaps => msg!("planner-rows-have-no-gaps"),
        Remark::NothingToUndo => msg!("planner-nothing-to-undo"),
        Remark::NothingToRedo => msg!("planner-nothing-to-redo"),
        Remark::AlreadyComputed => msg!("planner-nothing-to-reset"),
        Remark::NobodyPicked => msg!("planner-nobody-picked"),
        Remark::NobodyToPin => msg!("planner-nobody-to-pin"),
        Remark::RowIsFull => msg!("planner-row-is-full"),
        Remark::NothingBetter => msg!("planner-nothing-better"),
        Remark::NoOther => msg!("planner-same-chart"),
        Remark::Searching => msg!("planner-wait-for-search"),
    }
}

/// What a button does, where its label has no room to say.
fn button_help(target: Target) -> Option<Message> {
    Some(match target {
        FIX => msg!("planner-help-fix"),
        SHUFFLE => msg!("planner-help-shuffle"),
        PIN => msg!("planner-help-pin"),
        RESET => msg!("planner-help-reset"),
        VIEWPOINT => msg!("planner-help-viewpoint"),
        SAVE_PLAN => msg!("planner-help-save-plan"),
        SAVE => msg!("planner-help-export"),
        _ => return None,
    })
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

fn about(editor: &Editor, id: PersonId) -> Message {
    let plan = editor.plan();
    let person = plan.person(id);
    let mut facts = Vec::new();
    if let Some((colouring, title)) = editor
        .derived
        .colouring
        .as_ref()
        .zip(editor.view_state.colour_by.as_deref())
    {
        facts.extend(colouring.shades[id.0].map(|shade| {
            msg!(
                "planner-fact",
                label = column_label(title),
                value = colouring.values[shade]
            )
        }));
    }
    facts.extend(person.years.map(|years| {
        msg!(
            "planner-fact",
            label = msg!("planner-years"),
            value = years.0.to_string()
        )
    }));
    if plan.rules.columns().any(|title| title.0 == "letters") {
        facts.push(msg!("planner-letters", count = letters(&person.name)));
    }
    let rows = plan.claims(id).iter().map(|&rule| RuleId::Row(rule));
    let mut rules = rows
        .chain(plan.bonds_of(id).iter().map(|&bond| plan.bonds[bond].rule))
        .chain(plan.pins_of(id).map(|pin| pin.rule));
    let name = isolated(&SMALL.fit(&plan.distinct_name(id), 330)).into_owned();
    let first = match rules.next() {
        Some(rule) => msg!(
            "planner-follows-rule",
            name,
            number = plan.rules.number_of(rule)
        ),
        None => msg!("planner-any-row", name),
    };
    facts.into_iter().fold(first, Message::and)
}

fn advice(ui: &Ui, editor: &Editor, pages: usize) -> (Message, Color) {
    let pointed = ui.pointed().and_then(|target| editor.person_at(target));
    let hint = |words: Message| (words, CAPTION.color);
    let help = ui.pointed().and_then(button_help);
    match (editor.remark, held(ui, editor), pointed, help) {
        (Some(remark), ..) => (words_of(remark), BAD),
        (_, Some(id), ..) => {
            let name = SMALL.fit(editor.plan().name(id), 130);
            (msg!("planner-put-down", name), INK)
        }
        (_, _, Some(id), _) => (about(editor, id), INK),
        (.., Some(help)) => hint(help),
        _ if !editor.projection().has_targets() => hint(
            ui.device
                .keys_or_touch(msg!("planner-zoom-by-mouse"), msg!("planner-zoom-by-touch")),
        ),
        _ if editor.view_state.camera.zoom > 0 => hint(msg!("planner-hint-zoomed")),
        _ if pages > 1 => hint(msg!(
            "planner-hint-paged",
            pages,
            page = editor.view_state.list_page % pages + 1
        )),
        _ => hint(msg!("planner-hint")),
    }
}

/// Returns how many pages there are.
fn entries(scene: &mut Scene, editor: &Editor) -> usize {
    let list = editor.view_state.list;
    let lines = &editor.derived.lines;
    let on_a_page = match list {
        PanelList::Rules => LINES,
        PanelList::Notes => 1,
        PanelList::Moves => LINES / 2,
        PanelList::Colours => 2 * LINES,
    };
    let pages = lines.len().div_ceil(on_a_page);
    let first = LISTS.at(12, 48);
    if pages == 0 {
        let words = match list {
            PanelList::Rules | PanelList::Notes => msg!("planner-no-rules-yet"),
            PanelList::Moves => msg!("planner-no-moves"),
            PanelList::Colours => msg!("planner-column-is-empty"),
        };
        write_within(scene, &words.text(), first, LINES, INK);
        return 0;
    }
    let rules = &editor.plan().rules;
    let applied = if editor.is_checked() {
        usize::MAX
    } else {
        editor.rules_applied() + usize::from(rules.is_ordered())
    };
    let page = lines
        .iter()
        .enumerate()
        .skip(editor.view_state.list_page % pages * on_a_page)
        .take(on_a_page);
    for ((index, line), place) in page.zip(0..) {
        match list {
            PanelList::Rules => scene.passage(Tone::Text, |scene| {
                let (style, color) = if index < applied {
                    (SMALL, ABOUT.accent)
                } else {
                    (CAPTION, CAPTION.color)
                };
                let label = scene.text(
                    &msg!("planner-rule", number = index + 1).text(),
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
            PanelList::Notes => write_within(scene, line, first, LINES + 1, INK),
            PanelList::Moves => {
                write_within(scene, line, first.shifted(0, place * 2 * PITCH), 2, INK)
            }
            PanelList::Colours => {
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

fn lists(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    panel(scene, LISTS);
    let mut bar = Toolbar::at(LISTS.at(8, 8), 26);
    let tabs = [
        (
            PanelList::Rules,
            msg!("planner-rules"),
            msg!("planner-show-rules"),
        ),
        (
            PanelList::Notes,
            msg!("planner-notes"),
            msg!("planner-show-notes"),
        ),
        (
            PanelList::Moves,
            msg!("planner-moves"),
            msg!("planner-show-moves"),
        ),
        (
            PanelList::Colours,
            msg!("planner-key"),
            msg!("planner-show-key"),
        ),
    ];
    for (list, label, spoken) in tabs.into_iter().filter(|&(list, ..)| editor.has_list(list)) {
        let is_chosen = editor.view_state.list == list;
        bar.choice(scene, ui, &label, LIST.word(list.into()), is_chosen);
        scene.name(LIST.word(list.into()), Role::Choice { is_chosen }, spoken);
    }
    bar.button(scene, ui, &msg!("planner-colour"), COLOUR, Look::Plain);
    scene.name(COLOUR, Role::Button, msg!("planner-colour-spoken"));
    let pages = entries(scene, editor);
    if pages > 1 {
        icon_button(
            scene,
            ui,
            LISTS.part(LISTS.w - 34, 8, 26, 26),
            ("↓", &msg!("planner-more").text()),
            MORE,
        );
    }
    let (note, color) = advice(ui, editor, pages);
    scene.passage(Tone::News, |scene| {
        write_within(scene, &note.text(), LISTS.at(12, 137), 2, color)
    });
}

fn verdict(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    let plan = editor.plan();
    let problems = &editor.arrangement.problems;
    let beside_reset = RESET_AREA.shifted(-RESET_AREA.w - Toolbar::WIDE_GAP, 0);
    if editor.arrangement.is_searching() {
        scene.text(
            &msg!("planner-searching").text(),
            CHECK.at(12, 22),
            LEAD.color(CAPTION.color),
        );
        write_within(
            scene,
            &msg!("planner-stop-help").text(),
            CHECK.at(12, 50),
            1,
            INK,
        );
        return button(
            scene,
            ui,
            beside_reset,
            &msg!("planner-stop").text(),
            STOP,
            Look::Plain,
        );
    } else if !editor.is_checked() {
        scene.text(
            &msg!("planner-filling").text(),
            CHECK.at(12, 22),
            LEAD.color(CAPTION.color),
        );
        return;
    }
    let Some(problem) = problems.get(editor.shown_problem) else {
        icons::right_badge(scene, CHECK.at(30, 34), 16);
        scene.text(
            &msg!("planner-success").text(),
            CHECK.at(56, 34),
            LEAD.size(28).color(GOOD),
        );
        scene.text(
            &msg!("planner-all-rules-followed").text(),
            CHECK.at(14, 72),
            SMALL,
        );
        return;
    };
    icons::wrong_badge(scene, CHECK.at(22, 20), 10);
    let heading = match problems.len() {
        1 => msg!("planner-one-problem"),
        count => msg!(
            "planner-problem-number",
            count,
            number = editor.shown_problem + 1
        ),
    };
    scene.text(&heading.text(), CHECK.at(40, 20), SMALL.bold().color(BAD));
    if problems.len() > 1 || editor.derived.pages.len() > 1 {
        button(
            scene,
            ui,
            beside_reset,
            &msg!("planner-next").text(),
            NEXT_PROBLEM,
            Look::Plain,
        );
        scene.name(NEXT_PROBLEM, Role::Button, msg!("planner-next-problem"));
    }
    // A very long name is cut short, to leave room for the reason.
    let name = problem.subject(plan);
    let words = problem.about(&SMALL.fit(&name, 200), plan).text();
    write_within(scene, &words, CHECK.at(12, 45), 4, INK);
}

fn check(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    panel(scene, CHECK);
    scene.passage(Tone::News, |scene| verdict(scene, ui, editor));
    let arrangement = &editor.arrangement;
    let is_pinned = editor
        .picked
        .is_some_and(|person| editor.plan().pins_of(person).next().is_some());
    let viewpoint = editor.view_state.viewpoint;
    let actions = [
        (
            msg!("planner-fix"),
            FIX,
            Look::available(!arrangement.problems.is_empty()),
        ),
        (msg!("planner-shuffle"), SHUFFLE, Look::Plain),
        (
            if is_pinned {
                msg!("planner-unpin")
            } else {
                msg!("planner-pin")
            },
            PIN,
            Look::available(editor.picked.is_some()),
        ),
        (
            msg!("planner-undo"),
            UNDO,
            Look::available(arrangement.can_undo()),
        ),
        (
            msg!("planner-redo"),
            REDO,
            Look::available(arrangement.can_redo()),
        ),
        (viewpoint.label(), VIEWPOINT, Look::Plain),
        (msg!("planner-save-plan"), SAVE_PLAN, Look::Plain),
        (msg!("planner-export"), SAVE, Look::Filled(ABOUT.accent)),
    ];
    button(
        scene,
        ui,
        RESET_AREA,
        &msg!("planner-reset").text(),
        RESET,
        Look::Plain,
    );
    let upper = [8, 75, 142, 209, 276].map(|x| CHECK.part(x, 105, 62, 26));
    let lower = [(8, 152), (165, 92), (262, 76)].map(|(x, width)| CHECK.part(x, 135, width, 26));
    for ((label, target, look), area) in actions.into_iter().zip(upper.into_iter().chain(lower)) {
        button(scene, ui, area, &label.text(), target, look);
    }
    scene.name(SAVE_PLAN, Role::Button, msg!("planner-save-plan-spoken"));
    scene.name(SAVE, Role::Button, msg!("planner-export-spoken"));
    let spoken = match viewpoint {
        Viewpoint::Back => msg!("planner-from-back-spoken"),
        Viewpoint::Front => msg!("planner-from-front-spoken"),
    };
    scene.name(VIEWPOINT, Role::Button, spoken);
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    lists(scene, ui, editor);
    check(scene, ui, editor);
}
