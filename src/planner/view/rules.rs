//! The Rules step.

use super::SHEET;
use super::parts::{gap, news, next_step, small_button};
use crate::planner::ACCENT;
use crate::planner::actions::{InPreferences, InRules, OnChart};
use crate::planner::editor::{Editor, PreferenceKind, RuleKind};
use crate::planner::sentences::{brief, preference_sentence, rules_are_waiting};
use crate::planning::quantity::Quantity;
use crate::planning::roster::listed;
use crate::planning::rules::{Preference, RuleId};
use crate::scene::{Align, Figure, Scene, Tone};
use crate::ui::theme::{BAD, GOLD, GOOD, MUTED};
use crate::ui::{
    Arrange, Button, Look, Text, Ui, View, art, caption, column, icons, long_list, panel, row,
    small, spacer, text, title,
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
        RuleKind::Needs => msg!("planner-kind-needs"),
        RuleKind::Days => msg!("planner-kind-days"),
    }
}

fn preference_label(kind: PreferenceKind) -> Message {
    match kind {
        PreferenceKind::Mix => msg!("planner-kind-mix"),
        PreferenceKind::Neighbours => msg!("planner-kind-neighbours"),
        PreferenceKind::Wishes => msg!("planner-kind-wishes"),
        PreferenceKind::Near => msg!("planner-kind-near"),
    }
}

/// All cards are equally tall, so that only those in view need be made.
fn card<'a>(
    mark: View<'a>,
    [sentence, standing]: [Text<'a>; 2],
    buttons: Vec<Button<'a>>,
    remove: Button<'a>,
) -> View<'a> {
    row![
        mark,
        column![sentence.shortened(), standing.shortened()]
            .gap(0)
            .read_as(Tone::Text)
            .grow()
    ]
    .all(buttons.into_iter().map(|button| button.middle()))
    .with(gap())
    .with(remove.middle())
    .padded(12, 5)
    .behind(|scene, _, area| panel(scene, area))
    .padded(0, 2)
}

fn preference_card<'a>(editor: &Editor, index: usize) -> View<'a> {
    let (preference, number) = (&editor.plan.rules.prefer[index], index + 1);
    let outcome = editor.arrangement.outcomes.get(index);
    let is_met = outcome.is_some_and(|outcome| outcome.missed.is_empty());
    let mark = art(20, 20, move |scene, _, area| {
        _ = scene.fill(
            Figure::star(area.centre(), 10.0),
            if is_met { GOOD } else { GOLD },
        )
    });
    let standing = msg!(
        "planning-output-preference",
        number,
        summary = outcome
            .map(|outcome| outcome.summary.to_string())
            .unwrap_or_default()
    );
    let raise = (index > 0).then(|| {
        small_button(msg!("planner-move-up"), InPreferences::Raise(number))
            .spoken(msg!("planner-move-up-spoken", number))
    });
    let edit = (*preference != Preference::NewNeighbours).then(|| {
        small_button(msg!("planner-edit"), InPreferences::Edit(number))
            .spoken(msg!("planner-edit-preference", number))
    });
    let remove = small_button(msg!("planner-remove"), InPreferences::Remove(number))
        .spoken(msg!("planner-remove-preference", number));
    card(
        mark,
        [text(preference_sentence(preference)), caption(standing)],
        raise.into_iter().chain(edit).collect(),
        remove,
    )
}

fn rule_card<'a>(editor: &Editor, id: RuleId, number: usize) -> View<'a> {
    let awaited = editor.awaited_by(id);
    let is_broken = editor
        .arrangement
        .problems
        .iter()
        .any(|problem| problem.breaks(editor.bound(), id));
    let standing = match () {
        () if is_broken => {
            let cause = (id == RuleId::Needs)
                .then(|| editor.missing_features())
                .flatten();
            small(cause.unwrap_or_else(|| msg!("planner-rule-broken", number))).color(BAD)
        }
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
    let distance = matches!(id, RuleId::Apart(_)).then(|| {
        small_button(msg!("planner-distance"), InRules::Distance(number))
            .spoken(msg!("planner-distance-spoken", number))
    });
    let edit = small_button(msg!("planner-edit"), InRules::Edit(number))
        .spoken(msg!("planner-edit-rule", number));
    let remove = small_button(msg!("planner-remove"), InRules::Remove(number))
        .spoken(msg!("planner-remove-rule", number));
    card(
        mark,
        [text(sentence), standing],
        distance.into_iter().chain([edit]).collect(),
        remove,
    )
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
    let preferences = PreferenceKind::iter()
        .map(|kind| small_button(preference_label(kind), InPreferences::Add(kind)));
    let second = row![small(msg!("planner-add-preference")).bold()]
        .all(preferences)
        .gap(6)
        .wrapping(Align::Left);
    let one = |index: usize| match ids.get(index) {
        Some(&id) => rule_card(editor, id, index + 1),
        None => preference_card(editor, index - ids.len()),
    };
    let list = match ids.len() + rules.prefer.len() {
        0 => column![
            title(msg!("planner-no-rules-title"), 28).centred(),
            text(msg!("planner-no-rules")).centred()
        ]
        .padded(120, 0)
        .middle()
        .grow(),
        count => long_list(count, one).scrolling("page"),
    };
    let problems = editor.arrangement.problems.len();
    let status = match waiting {
        Some((file, _)) => small(rules_are_waiting(file)).breaking_words().view(),
        None if editor.arrangement.is_searching() => caption(msg!("planner-searching")).view(),
        None if problems > 0 => news(msg!("planner-problem-count", problems), false),
        None => spacer(),
    };
    let has_aims = !rules.prefer.is_empty() || !rules.together.is_empty();
    let look = if problems > 0 && !has_aims {
        Look::Filled(ACCENT)
    } else {
        Look::available(problems > 0)
    };
    let fix = small_button(msg!("planner-fix-seating"), OnChart::Fix).look(look);
    let has_years = editor.has_people() && Quantity::named("years", &editor.plan.list).is_ok();
    let buttons = row![
        small_button(msg!("planner-save-rules"), InRules::Save),
        has_years.then(|| small_button(msg!("planner-studio-rules"), InRules::Studio)),
        gap(),
        small_button(msg!("planner-remove-all"), InRules::RemoveAll),
        spacer(),
        next_step(editor)
    ];
    let best = has_aims.then(|| {
        small_button(msg!("planner-find-best"), OnChart::Shuffle)
            .filled(ACCENT)
            .middle()
    });
    column![
        top,
        second,
        list,
        row![status.grow(), best, fix.middle()].fitting(),
        buttons.gap(6)
    ]
    .show(scene, ui, SHEET);
}
