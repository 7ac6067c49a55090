//! The Rules sheet.

use super::{SHEET, Toolbar, heading};
use crate::planner::ABOUT;
use crate::planner::targets::{
    ADD, EDIT, LANGUAGE, MEND, REMOVE, SAVE_RULES, STUDIO_RULES, UNLOAD_RULES,
};
use crate::planner::visit::{RULES_ON_A_PAGE, RuleKind, Visit};
use crate::scene::text::counted;
use crate::scene::{Role, Scene, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BAD, BODY, CAPTION, GOOD, SMALL};
use crate::ui::widgets::{Look, pager, panel};
use strum::IntoEnumIterator;

fn label(kind: RuleKind) -> &'static str {
    match kind {
        RuleKind::Together => "Together",
        RuleKind::Apart => "Apart",
        RuleKind::Rows => "In certain rows",
        RuleKind::Fixed => "At a fixed desk",
        RuleKind::Order => "In order",
    }
}

fn list(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    let rules = &visit.plan().rules;
    let pages = rules.ids().count().div_ceil(RULES_ON_A_PAGE);
    let page = visit.attention.page.min(pages.saturating_sub(1));
    if pages == 0 {
        let words = "There are no rules, so anyone may sit anywhere. Add one to keep a team together, two people apart, or someone near the front.";
        scene.paragraph(words, SHEET.at(0, 112), 520, BODY);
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
                &format!("Rule {number}"),
                area.at(12, 17),
                SMALL.bold().color(ABOUT.accent),
            );
            scene.fitted(&rules.list_entry(id), area.at(84, 17), area.w - 230, BODY);
        });
        let mut bar = Toolbar::at(area.at(area.w - 126, 4), 27);
        for (label, series) in [("Edit", EDIT), ("Remove", REMOVE)] {
            bar.button(scene, ui, label, series.number(number), Look::Plain);
            scene.name(
                series.number(number),
                Role::Button,
                format_args!("{label} rule {number}"),
            );
        }
    }
}

pub fn draw(scene: &mut Scene, ui: &Ui, visit: &Visit) {
    heading(scene, "Rules");
    scene.text("Add a rule", SHEET.at(0, 60), SMALL.bold());
    let mut bar = Toolbar::at(SHEET.at(84, 44), 32);
    for kind in RuleKind::iter() {
        bar.button(scene, ui, label(kind), ADD.word(kind.into()), Look::Plain);
    }
    let rules = &visit.plan().rules;
    if rules.is_ordered() {
        let language = SMALL
            .bold()
            .fit(rules.language.as_deref().unwrap_or("usual"), 80);
        bar.button(
            scene,
            ui,
            &format!("Alphabet: {language}"),
            LANGUAGE,
            Look::Plain,
        );
    }
    list(scene, ui, visit);

    let tray = visit.tray.borrow();
    let problems = visit.arrangement.problems.len();
    let (status, style) = match &tray.inbox.waiting {
        Some((name, _)) => (format!("These rules wait for their list: {name}"), SMALL),
        None if visit.arrangement.is_searching() => ("Searching…".to_owned(), CAPTION),
        None if problems == 0 => (
            "The chart keeps every rule.".to_owned(),
            SMALL.bold().color(GOOD),
        ),
        None => (
            format!(
                "The chart has {}. Mending moves as few people as it can.",
                counted(problems, "problem")
            ),
            SMALL.bold().color(BAD),
        ),
    };
    scene.passage(Tone::News, |scene| {
        scene.fitted(&status, SHEET.at(0, 450), SHEET.w, style)
    });
    let mut bar = Toolbar::at(SHEET.at(0, SHEET.h - 32), 32);
    bar.button(
        scene,
        ui,
        "Mend the chart",
        MEND,
        if problems > 0 {
            Look::Filled(ABOUT.accent)
        } else {
            Look::Idle
        },
    );
    bar.button(scene, ui, "Save as a rules file", SAVE_RULES, Look::Plain);
    let unload = if tray.inbox.waiting.is_some() {
        "Unload the waiting rules"
    } else {
        "Remove all"
    };
    bar.button(scene, ui, unload, UNLOAD_RULES, Look::Plain);
    bar.undo(scene, ui, visit);
    if visit.document().names.roster.is_some() {
        bar.button(
            scene,
            ui,
            "Add the studio's rules",
            STUDIO_RULES,
            Look::Plain,
        );
    }
}
