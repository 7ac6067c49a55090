//! The pages that explain a seating.

use super::parts::small_button;
use crate::planner::ACCENT;
use crate::planner::actions::{InQuestion, InRules, OnChart};
use crate::planner::editor::{Editor, Explanation};
use crate::planner::sentences::{brief, preference_sentence};
use crate::planning::chart::PersonId;
use crate::planning::outcome::Outcome;
use crate::planning::plan::{Want, saved_note};
use crate::planning::rules::{Preference, Relaxation, RuleId};
use crate::scene::{Scene, Tone};
use crate::ui::theme::{BAD, GOLD, GOOD};
use crate::ui::{
    Arrange, Stack, Ui, View, bullets, button, caption, column, meter, page, row, small, text,
    title,
};
use crate::words::{List, Message, msg};

/// A card names so many people who missed out, and a page has so many rules. The rest are counted.
const MOST_LISTED: usize = 40;

fn names_of<'a>(
    editor: &Editor,
    people: impl ExactSizeIterator<Item = &'a PersonId>,
) -> Option<List> {
    let count = people.len();
    let more =
        (count > MOST_LISTED).then(|| msg!("list-more", count = count - MOST_LISTED).to_string());
    let names = people
        .take(MOST_LISTED)
        .map(|id| brief(&editor.derived.called[id.0].full));
    (count > 0).then(|| List::of(names.chain(more)))
}

fn result<'a>(
    editor: &Editor,
    number: usize,
    preference: &Preference,
    outcome: &Outcome,
) -> View<'a> {
    let missed =
        names_of(editor, outcome.missed.iter()).map(|names| msg!("planning-missed-out", names));
    let unclear = match &editor.bound().wants[number - 1] {
        Want::Wishes { unclear, .. } => names_of(editor, unclear.iter()),
        _ => None,
    };
    let unclear = unclear.map(|names| msg!("planner-results-unclear", names));
    column![
        text(msg!(
            "planner-numbered",
            number,
            rule = preference_sentence(preference)
        ))
        .bold()
        .breaking_words(),
        meter(
            outcome.met as i32,
            outcome.of.max(1) as i32,
            if outcome.missed.is_empty() {
                GOOD
            } else {
                GOLD
            }
        ),
        small(outcome.summary.clone()),
        missed.map(|missed| caption(missed).breaking_words()),
        unclear.map(|unclear| small(unclear).color(BAD).breaking_words())
    ]
    .gap(4)
    .card()
}

fn results<'a>(editor: &Editor) -> (Message, Stack<'a>) {
    let pairs = editor
        .plan
        .rules
        .prefer
        .iter()
        .zip(&editor.arrangement.outcomes)
        .zip(1..);
    let help = caption(msg!("planner-results-help"));
    let cards =
        pairs.map(|((preference, outcome), number)| result(editor, number, preference, outcome));
    (msg!("planner-results-title"), column![help].all(cards))
}

fn why<'a>(editor: &Editor, id: PersonId) -> (Message, Stack<'a>) {
    let (bound, name) = (editor.bound(), brief(&editor.derived.called[id.0].full));
    let own = editor
        .arrangement
        .problems
        .iter()
        .filter(|problem| problem.people().any(|person| person == id));
    let problems = own.take(MOST_LISTED).map(|problem| problem.sentence(bound));
    let rules = bound
        .rules_of(id)
        .take(MOST_LISTED)
        .map(|rule| editor.sentence_of(rule));
    let mut lines = Vec::from_iter(problems.chain(rules).chain(editor.reasons(id)));
    lines.extend(lines.is_empty().then(|| msg!("planner-why-nothing")));
    let place = editor.derived.desk_of[id.0]
        .map(|desk| msg!("planner-why-place", name, desk = bound.place(desk)));
    let body = column![
        place.map(|place| text(place).bold().breaking_words()),
        bullets(
            ACCENT,
            lines.into_iter().map(|line| text(line).breaking_words())
        )
    ];
    (msg!("planner-why-title"), body)
}

fn conflict<'a>(editor: &Editor) -> (Message, Stack<'a>) {
    let rules = &editor.plan.rules;
    let card = |&rule: &RuleId| {
        let number = rules.number_of(rule);
        let (effect, label) = match rules.relaxation(rule) {
            Relaxation::Closer => (
                msg!("planner-relax-closer"),
                msg!("planner-relax-closer-button"),
            ),
            Relaxation::Prefer(preference) => (
                msg!(
                    "planner-relax-prefer",
                    preference = preference_sentence(&preference)
                ),
                msg!("planner-relax-prefer-button"),
            ),
            Relaxation::Remove => (
                msg!("planner-relax-remove"),
                msg!("planner-relax-remove-button"),
            ),
        };
        row![
            column![
                text(msg!(
                    "planner-numbered",
                    number,
                    rule = editor.sentence_of(rule)
                ))
                .breaking_words(),
                caption(effect).breaking_words()
            ]
            .gap(2)
            .read_as(Tone::Text)
            .grow(),
            small_button(label.clone(), InRules::Relax(number))
                .spoken(msg!("planner-relax-spoken", label, number))
                .middle()
        ]
        .card()
    };
    let cause = editor
        .arrangement
        .failure
        .as_deref()
        .map(|failure| small(saved_note(failure)).breaking_words());
    (
        msg!("planner-conflict-title"),
        column![
            cause,
            editor
                .missing_features()
                .map(|missing| text(missing).bold().breaking_words())
        ]
        .all(
            editor
                .arrangement
                .conflict
                .iter()
                .take(MOST_LISTED)
                .map(card),
        ),
    )
}

pub fn draw(scene: &mut Scene, ui: &Ui, editor: &Editor, explanation: Explanation) {
    let person = if let Explanation::Why(key) = explanation {
        editor.bound().person_with(key)
    } else {
        None
    };
    let (heading, body) = match (explanation, person) {
        (Explanation::Conflict, _) => conflict(editor),
        (_, Some(id)) => why(editor, id),
        (_, None) => results(editor),
    };
    let again = (explanation == Explanation::Results)
        .then(|| button(msg!("planner-find-best"), OnChart::Shuffle));
    page(
        scene,
        ui,
        title(heading, 28),
        body.scrolling("page"),
        row![
            button(msg!("planner-back-to-seating"), InQuestion::Cancel).filled(ACCENT),
            again
        ],
    );
    scene.suggest(InQuestion::Cancel);
}
