//! The Rules step.

use super::SHEET;
use super::parts::{gap, news, next_step, small_button};
use crate::planner::ACCENT;
use crate::planner::actions::{InRules, OnChart};
use crate::planner::editor::{Editor, RuleKind};
use crate::planner::sentences::{brief, rules_are_waiting};
use crate::planning::quantity::Quantity;
use crate::planning::roster::listed;
use crate::planning::rules::RuleId;
use crate::scene::{Align, Scene, Tone};
use crate::ui::theme::{BAD, MUTED};
use crate::ui::{
    Arrange, Look, Ui, View, art, caption, column, icons, long_list, panel, row, small, spacer,
    text, title,
};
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

/// All cards are equally tall, so that only those in view need be made.
fn card<'a>(editor: &Editor, id: RuleId, number: usize) -> View<'a> {
    let awaited = editor.awaited_by(id);
    let is_broken = editor
        .arrangement
        .problems
        .iter()
        .any(|problem| problem.breaks(editor.bound(), id));
    let standing = match () {
        () if is_broken => small(msg!("planner-rule-broken", number)).color(BAD),
        () if awaited.is_empty() => caption(msg!("planner-rule-followed", number)),
        () => caption(msg!(
            "planner-rule-waits",
            number,
            count = awaited.len(),
            names = listed(awaited.iter().map(|&key| brief(&editor.name_of(key))))
        )),
    };
    let sentence = editor.sentence_of(id);
    let mark = art(20, 20, move |scene, _, area| match () {
        () if is_broken => icons::wrong_badge(scene, area.centre(), 9),
        () if awaited.is_empty() => icons::right_badge(scene, area.centre(), 9),
        () => icons::pause(scene, area.centre(), MUTED),
    });
    row![
        mark,
        column![text(sentence).shortened(), standing.shortened()]
            .gap(0)
            .read_as(Tone::Text)
            .grow(),
        small_button(msg!("planner-edit"), InRules::Edit(number))
            .spoken(msg!("planner-edit-rule", number))
            .middle(),
        gap(),
        small_button(msg!("planner-remove"), InRules::Remove(number))
            .spoken(msg!("planner-remove-rule", number))
            .middle()
    ]
    .padded(12, 5)
    .behind(|scene, _, area| panel(scene, area))
    .padded(0, 2)
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor) {
    let (rules, waiting) = (&editor.plan.rules, &editor.incoming.waiting);
    let ids = Vec::from_iter(rules.ids());
    let kinds = RuleKind::iter().map(|kind| small_button(label(kind), InRules::Add(kind)));
    let alphabet = rules.is_ordered().then(|| {
        small_button(
            match &rules.language {
                Some(language) => msg!("planner-alphabet", language = brief(language)),
                None => msg!("planner-alphabet-standard"),
            },
            InRules::Language,
        )
    });
    let top = row![small(msg!("planner-add-rule")).bold()]
        .all(kinds)
        .with(alphabet)
        .gap(6)
        .wrapping(Align::Left);
    let list = match ids.len() {
        0 => column![
            title(msg!("planner-no-rules-title"), 28).centred(),
            text(msg!("planner-no-rules")).centred()
        ]
        .padded(120, 0)
        .middle()
        .grow(),
        count => long_list(count, |index| card(editor, ids[index], index + 1)).scrolling("page"),
    };
    let problems = editor.arrangement.problems.len();
    let status = match waiting {
        Some((file, _)) => small(rules_are_waiting(file)).breaking_words().view(),
        None if editor.arrangement.is_searching() => caption(msg!("planner-searching")).view(),
        None if problems > 0 => news(msg!("planner-problem-count", problems), false),
        None => spacer(),
    };
    let fix = small_button(msg!("planner-fix-seating"), OnChart::Fix).look(if problems > 0 {
        Look::Filled(ACCENT)
    } else {
        Look::Idle
    });
    let has_years = editor.has_people() && Quantity::named("years", &editor.plan.list).is_ok();
    let buttons = row![
        small_button(msg!("planner-save-rules"), InRules::Save),
        has_years.then(|| small_button(msg!("planner-studio-rules"), InRules::Studio)),
        gap(),
        small_button(msg!("planner-remove-all"), InRules::RemoveAll),
        spacer(),
        next_step(editor)
    ];
    column![top, list, row![status.grow(), fix.middle()], buttons.gap(6)].show(scene, ui, SHEET);
}
