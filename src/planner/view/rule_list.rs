//! The Rules sheet.

use super::{SHEET, Toolbar, heading};
use crate::planner::ABOUT;
use crate::planner::editor::{Editor, RULES_ON_A_PAGE, RuleKind};
use crate::planner::targets::{
    ADD, EDIT, FIX, LANGUAGE, REMOVE, SAVE_RULES, STUDIO_RULES, UNLOAD_RULES,
};
use crate::planner::view::placed::pager;
use crate::scene::{Role, Scene, Tone};
use crate::ui::theme::{BAD, BODY, CAPTION, GOOD, SMALL};
use crate::ui::{Look, Ui, panel};
use crate::words::{Message, msg};
use strum::IntoEnumIterator;

fn label(kind: RuleKind) -> Message {
    match kind {
        RuleKind::Together => msg!("planner-kind-together"),
        RuleKind::Apart => msg!("planner-kind-apart"),
        RuleKind::Rows => msg!("planner-kind-rows"),
        RuleKind::Fixed => msg!("planner-kind-fixed"),
        RuleKind::Order => msg!("planner-kind-order"),
    }
}

fn list(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    let rules = &editor.plan().rules;
    let pages = rules.ids().count().div_ceil(RULES_ON_A_PAGE);
    let page = editor.view_state.page.min(pages.saturating_sub(1));
    if pages == 0 {
        let words = msg!("planner-no-rules");
        scene.paragraph(&words.text(), SHEET.at(0, 112), 520, BODY);
    } else if pages > 1 {
        pager(
            scene,
            ui,
            SHEET.part(SHEET.w - 224, 0, 224, 32),
            page,
            pages,
        );
    }
    for ((id, number), place) in rules
        .ids()
        .zip(1..)
        .skip(page * RULES_ON_A_PAGE)
        .take(RULES_ON_A_PAGE)
        .zip(0..)
    {
        let area = SHEET.part(0, 88 + place * 38, SHEET.w, 35);
        panel(scene, area);
        scene.passage(Tone::Text, |scene| {
            scene.text(
                &msg!("planner-rule", number).text(),
                area.at(12, 17),
                SMALL.bold().color(ABOUT.accent),
            );
            scene.fitted(
                &rules.list_entry(id).text(),
                area.at(84, 17),
                area.w - 228,
                BODY,
            );
        });
        let mut bar = Toolbar::at(area.at(area.w - 136, 4), 27);
        let (edit, remove) = (EDIT.number(number), REMOVE.number(number));
        bar.button(scene, ui, &msg!("planner-edit"), edit, Look::Plain);
        scene.name(edit, Role::Button, msg!("planner-edit-rule", number));
        bar.wide_gap();
        bar.button(scene, ui, &msg!("planner-remove"), remove, Look::Plain);
        scene.name(remove, Role::Button, msg!("planner-remove-rule", number));
    }
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    heading(scene, &msg!("planner-rules"));
    scene.text(
        &msg!("planner-add-rule").text(),
        SHEET.at(0, 60),
        SMALL.bold(),
    );
    let mut bar = Toolbar::at(SHEET.at(84, 44), 32);
    for kind in RuleKind::iter() {
        bar.button(scene, ui, &label(kind), ADD.word(kind.into()), Look::Plain);
    }
    let rules = &editor.plan().rules;
    if rules.is_ordered() {
        let label = match &rules.language {
            Some(language) => msg!(
                "planner-alphabet",
                language = SMALL.bold().fit(language, 60)
            ),
            None => msg!("planner-alphabet-standard"),
        };
        bar.button(scene, ui, &label, LANGUAGE, Look::Plain);
    }
    list(scene, ui, editor);

    let shared = editor.shared.borrow();
    let problems = editor.arrangement.problems.len();
    let (status, style) = match &shared.imports.waiting {
        Some((name, _)) => (msg!("planner-rules-waiting", file = name), SMALL),
        None if editor.arrangement.is_searching() => (msg!("planner-searching"), CAPTION),
        None if problems == 0 => (msg!("planner-all-rules-followed"), SMALL.bold().color(GOOD)),
        None => (
            msg!("planner-problem-count", problems).and(msg!("planner-help-fix")),
            SMALL.bold().color(BAD),
        ),
    };
    scene.passage(Tone::News, |scene| {
        scene.fitted(&status.text(), SHEET.at(0, 450), SHEET.w, style)
    });
    let mut bar = Toolbar::at(SHEET.at(0, SHEET.h - 32), 32);
    bar.button(
        scene,
        ui,
        &msg!("planner-fix-chart"),
        FIX,
        if problems > 0 {
            Look::Filled(ABOUT.accent)
        } else {
            Look::Idle
        },
    );
    bar.button(
        scene,
        ui,
        &msg!("planner-save-rules"),
        SAVE_RULES,
        Look::Plain,
    );
    let unload = if shared.imports.waiting.is_some() {
        msg!("planner-remove-unused-rules")
    } else {
        msg!("planner-remove-all")
    };
    bar.wide_gap();
    bar.button(scene, ui, &unload, UNLOAD_RULES, Look::Plain);
    bar.wide_gap();
    bar.undo(scene, ui, editor);
    if editor.document().names.roster.is_some() {
        bar.button(
            scene,
            ui,
            &msg!("planner-studio-rules"),
            STUDIO_RULES,
            Look::Plain,
        );
    }
}
