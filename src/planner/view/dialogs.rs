//! The questions that stand in front of a sheet.

use super::parts::{cancel, chip, chips};
use crate::planner::ACCENT;
use crate::planner::actions::{InList, InQuestion};
use crate::planner::editor::{Choices, Editor, Prompt, Question, RuleKind};
use crate::planner::sentences::{brief, preference_sentence};
use crate::planning::roster::listed;
use crate::planning::rules::Word;
use crate::planning::seating_plan::{Losses, SeatingPlan};
use crate::scene::{Scene, Tone};
use crate::ui::field::TextField;
use crate::ui::theme::BAD;
use crate::ui::{
    Arrange, Ui, bullets, button, caption, column, dialog, lead, page, row, small, spacer, text,
    text_field,
};
use crate::words::{Message, msg};
use std::collections::BTreeSet;

pub fn prompt(scene: &mut Scene, ui: &Ui, asked: Prompt, field: &TextField) {
    let [question, help, answer] = asked.words();
    let body = column![
        text(help),
        text_field(question.clone(), field, InQuestion::Text)
    ];
    dialog(
        scene,
        ui,
        question,
        body,
        row![button(answer, InQuestion::Confirm).filled(ACCENT), cancel()],
    );
    scene.suggest(InQuestion::Confirm);
}

/// `next` is the plan as it would be.
pub fn confirm(scene: &mut Scene, ui: &Ui, editor: &Editor, next: &SeatingPlan) {
    /// More rules than this are only counted.
    const MOST_RULES: usize = 20;
    let Losses {
        people,
        rules,
        preferences,
    } = Losses::between(&editor.plan, next);
    let names = listed(people.iter().map(|&key| brief(&editor.name_of(key))));
    let who = (!people.is_empty())
        .then(|| text(msg!("planner-will-lose-people", names)).breaking_words());
    let which = (rules.len() + preferences.len() > 0).then(|| {
        text(msg!(
            "planner-will-lose-rules",
            count = rules.len() + preferences.len()
        ))
    });
    let own = &editor.plan.rules;
    let room = (own.fixture != next.rules.fixture || own.desk != next.rules.desk)
        .then(|| text(msg!("planner-will-lose-fittings")));
    let sentences = bullets(
        BAD,
        rules
            .iter()
            .take(MOST_RULES)
            .map(|&rule| editor.sentence_of(rule))
            .chain(
                preferences
                    .iter()
                    .map(|&index| preference_sentence(&own.prefer[index])),
            )
            .map(|sentence| small(sentence).breaking_words()),
    );
    let body = column![
        room,
        who,
        which,
        sentences,
        caption(msg!("planner-can-undo"))
    ];
    let answers = row![
        cancel().filled(ACCENT),
        spacer(),
        button(msg!("planner-go-ahead"), InQuestion::Confirm)
    ];
    dialog(
        scene,
        ui,
        msg!("planner-are-you-sure"),
        column![body.read_as(Tone::News)],
        answers,
    );
    scene.suggest(InQuestion::Cancel);
}

fn explanation(question: &Question, is_private: bool) -> Option<Message> {
    Some(match question {
        Question::Basis(slot) | Question::Members(slot) if slot.kind == RuleKind::Apart => {
            msg!("planner-apart-means")
        }
        Question::Basis(slot) | Question::Members(slot) if slot.kind == RuleKind::Together => {
            msg!("planner-together-means")
        }
        Question::Only(_) => msg!("planner-filter-means"),
        Question::Needs => msg!("planner-needs-means"),
        Question::Days => msg!("planner-days-means"),
        Question::Distance(_) => msg!("planner-distance-means"),
        Question::Mix(_) => msg!("planner-mix-means"),
        Question::Wishes(_) => msg!("planner-wishes-means"),
        Question::NearValues(..) => msg!("planner-near-means"),
        Question::Features => msg!("planner-features-means"),
        Question::Labels => msg!("planner-labels-means"),
        Question::PrintColour | Question::Marks if is_private => msg!("planner-print-is-private"),
        Question::PrintColour | Question::PrintColumns => msg!("planner-print-is-public"),
        Question::Colour => msg!("planner-colour-is-private"),
        _ => return None,
    })
}

pub fn chooser(
    scene: &mut Scene,
    ui: &Ui,
    editor: &Editor,
    question: &Question,
    chosen: &BTreeSet<usize>,
) {
    let Choices { labels, shown } = &editor.derived.choices;
    let hint = if question.takes_a_number() {
        msg!("planner-type-number")
    } else {
        msg!("planner-type-to-search")
    };
    let one = |place: usize| {
        let (index, label) = (shown[place], &labels[shown[place]]);
        chip(
            label.as_str(),
            None,
            InQuestion::Choice(index).into(),
            chosen.contains(&index),
            msg!("planner-choose", label),
        )
    };
    let list = if shown.is_empty() {
        caption(msg!("planner-no-match")).top()
    } else {
        chips(shown.len(), 3, one).scrolling("page")
    };
    let heading = column![
        lead(brief_question(question))
            .breaking_words()
            .read_as(Tone::Heading),
        explanation(question, editor.view.is_private).map(caption)
    ]
    .gap(2);
    let search = row![
        caption(&hint).silent(),
        text_field(hint, &editor.field, InQuestion::Text)
    ]
    .gap(12);
    let has_sheets = *question == Question::Sheet;
    let buttons = row![
        (question.takes_several() || question.takes_a_number()).then(|| button(
            msg!("planner-done"),
            InQuestion::Done
        )
        .filled(ACCENT)),
        has_sheets.then(|| button(msg!("planner-every-sheet"), InList::EverySheet).filled(ACCENT)),
        cancel(),
        question.takes_several().then(|| caption(msg!(
            "planner-chosen-count",
            count = chosen.len()
        ))
        .read_as(Tone::News))
    ];
    page(scene, ui, heading, column![search, list.grow()], buttons);
}

/// A heading may be as long as a paragraph.
fn brief_question(question: &Question) -> Message {
    let mut question = question.clone();
    if let Question::Only(Word(column))
    | Question::Test(_, Word(column))
    | Question::Value(_, Word(column), _) = &mut question
    {
        *column = brief(column);
    }
    question.words()
}
