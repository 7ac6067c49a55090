//! What is said under the chart: how it stands with the rules, a person's own rules, and the lists.

use super::controls::turn_label;
use super::floor;
use super::marks::swatch;
use super::parts::small_button;
use crate::planner::ACCENT;
use crate::planner::actions::{OnChart, Step};
use crate::planner::editor::{Editor, PanelList, column_label};
use crate::planner::sentences::{brief, room_has_changed};
use crate::planning::chart::PersonId;
use crate::planning::migrate::without_advice;
use crate::planning::plan::saved_note;
use crate::planning::rules::{Rule, RuleId, Who};
use crate::scene::{Rect, Scene, Target, TextStyle, Tone};
use crate::ui::theme::{BAD, GOOD, INK, MUTED, SMALL};
use crate::ui::{
    Arrange, Button, Command, Stack, Text, Ui, View, art, caption, column, grid, icons, lead,
    long_list, meter, row, small, text,
};
use crate::words::{Message, msg};
use std::collections::BTreeSet;

/// A list of sentences is measured whole, so a long one is cut here. The Rules step and the printed pages have all.
const MOST_LINES: usize = 40;

pub fn verdict(editor: &Editor) -> View<'_> {
    let (bound, problems) = (editor.bound(), &editor.arrangement.problems);
    let under = |heading: Stack<'static>, words: Message| {
        column![
            heading,
            small(words).breaking_words().top().scrolling("verdict")
        ]
        .gap(2)
        .read_as(Tone::News)
    };
    if editor.arrangement.is_searching() {
        let heading = row![
            text(msg!("planner-searching")).bold().grow(),
            small_button(msg!("planner-stop"), OnChart::Stop)
        ];
        let bar = meter(editor.arrangement.progress.percent.into(), 100, ACCENT);
        return under(column![heading, bar].gap(2), msg!("planner-stop-help"));
    } else if !editor.is_checked() {
        return lead(msg!("planner-filling"))
            .color(MUTED)
            .top()
            .read_as(Tone::News);
    } else if !editor.has_people() {
        return small(msg!("planner-no-people-yet")).top();
    }
    let Some(problem) = problems.get(editor.view.shown_problem) else {
        let heading = if editor.studio.is_some() {
            lead(msg!("planner-success"))
        } else {
            text(msg!("planner-everyone-seated")).bold()
        };
        let words = match editor
            .plan
            .rules
            .ids()
            .filter(|&rule| !editor.awaited_by(rule).is_empty())
            .count()
        {
            _ if bound.rules.ids().next().is_none() => msg!("planner-no-rules-yet"),
            0 => msg!("planner-all-rules-followed"),
            count => msg!("planner-rules-wait", count),
        };
        let outcomes = &editor.arrangement.outcomes;
        let results =
            (!outcomes.is_empty()).then(|| small_button(msg!("planner-results"), OnChart::Results));
        let unmet = outcomes.iter().find(|outcome| !outcome.missed.is_empty());
        let words = match unmet {
            _ if outcomes.is_empty() => words,
            Some(outcome) => outcome.summary.clone(),
            None => msg!("planner-all-preferences-met"),
        };
        let heading = if results.is_some() {
            small(msg!("planner-rules-kept")).bold()
        } else {
            heading
        };
        return under(
            row![icons::badge(true, 11), heading.color(GOOD).grow(), results],
            words,
        );
    };
    let heading = match problems.len() {
        1 => msg!("planner-one-problem"),
        count => msg!(
            "planner-problem-number",
            count,
            number = editor.view.shown_problem + 1
        ),
    };
    let relax = (!editor.arrangement.conflict.is_empty())
        .then(|| small_button(msg!("planner-relax"), OnChart::Conflict).filled(ACCENT));
    let next = (problems.len() > 1 || editor.derived.pages.len() > 1).then(|| {
        small_button(msg!("planner-next"), OnChart::NextProblem)
            .spoken(msg!("planner-next-problem"))
    });
    // Its owner may read the whole rule, which a problem's usual sentence only outlines.
    let cite = |rule: RuleId| {
        msg!("planner-rule-number", number = bound.rules.number_of(rule)).to_string()
    };
    let broken = bound
        .rules
        .ids()
        .filter(|&rule| problem.breaks(bound, rule))
        .take(2);
    let name = problem.person().map_or_else(
        || problem.subject(bound),
        |id| editor.derived.called[id.0].full.clone(),
    );
    let words = broken
        .map(|rule| editor.sentence_of(rule))
        .fold(problem.citing(&brief(&name), bound, cite), Message::and);
    under(
        row![
            icons::badge(false, 9),
            small(heading).bold().color(BAD).grow(),
            relax.or(next)
        ],
        words,
    )
}

fn about(ui: &Ui, editor: &Editor, id: PersonId) -> Message {
    let (bound, name) = (editor.bound(), brief(&editor.derived.called[id.0].full));
    let own = bound.key_of(id).map(|key| Who::Person { key });
    let mut rules = BTreeSet::from_iter(bound.rules_of(id));
    // A rule whose other people are away binds nobody, but is still theirs.
    rules.extend(bound.rules.ids().filter(|&rule| {
        own.as_ref()
            .is_some_and(|own| bound.rules.people_of(rule).contains(own))
    }));
    let shade = editor
        .derived
        .colouring
        .as_ref()
        .zip(editor.view.colour_by.as_deref())
        .and_then(|(colouring, title)| {
            Some((
                column_label(title),
                &colouring.values[colouring.shades[id.0]?],
            ))
        });
    let years = bound
        .person(id)
        .years
        .filter(|_| bound.rules.rule.iter().any(Rule::is_counted));
    let facts = [
        years.map(|years| {
            msg!(
                "planner-fact",
                label = msg!("planner-years"),
                value = years.0.to_string()
            )
        }),
        shade.map(|(label, value)| {
            msg!("planner-fact", label = brief(&label), value = brief(value))
        }),
    ];
    let reasons = editor.reasons(id);
    let label = editor.derived.desk_of[id.0]
        .filter(|&desk| bound.label(desk).is_some())
        .map(|desk| msg!("planner-at-desk", desk = bound.place(desk)));
    let first = match () {
        () if floor::held(ui, editor) == Some(id) => msg!("planner-put-down", name),
        () if rules.is_empty() && !reasons.is_empty() => msg!("planner-has-no-rules", name),
        () if rules.is_empty() => msg!("planner-any-desk", name),
        () => msg!("planner-has-rules", name, count = rules.len()),
    };
    rules
        .into_iter()
        .take(4)
        .map(|rule| editor.sentence_of(rule))
        .chain(label)
        .chain(reasons)
        .chain(facts.into_iter().flatten())
        .fold(first, Message::and)
}

/// What a button does, where its label has no room to say.
fn button_help(editor: &Editor, target: Target) -> Option<Message> {
    Some(match target.action() {
        Some(OnChart::Fix) => msg!("planner-help-fix"),
        Some(OnChart::Shuffle) if !editor.plan.rules.prefer.is_empty() => {
            msg!("planner-help-arrange")
        }
        Some(OnChart::Shuffle) => msg!("planner-help-shuffle"),
        Some(OnChart::Pin) => msg!("planner-help-pin"),
        Some(OnChart::Reset) => msg!("planner-help-reset"),
        Some(OnChart::Colour) => msg!("planner-help-colour"),
        Some(OnChart::Viewpoint) => turn_label(editor.plan.print.viewpoint),
        Some(OnChart::Find) => msg!("planner-find"),
        _ if target == Command::Save => msg!("planner-help-export"),
        _ if target == Step::Present => msg!("planner-help-present"),
        _ if target == Step::History => msg!("planner-help-history"),
        _ => return None,
    })
}

/// About the person or the button that is pointed at. It cannot scroll, since it goes when the pointer moves.
pub fn pointed_at<'a>(ui: &Ui, editor: &Editor) -> Option<View<'a>> {
    // Help for the focused button would hide a list's arrows just as Tab was about to reach them.
    let button = if shown_list(editor).is_some() {
        ui.hover
    } else {
        ui.pointed()
    };
    let words = floor::attended(ui, editor)
        .map(|id| about(ui, editor, id))
        .or_else(|| button_help(editor, button?).filter(|_| editor.view.list.is_none()))?
        .to_string();
    let paint = move |scene: &mut Scene, ui: &Ui, area: Rect| {
        let fits =
            |style: &TextStyle| style.wrap(&words, area.w).len() as i32 * style.leading() <= area.h;
        let style = Some(ui.sized(SMALL)).filter(fits).unwrap_or(SMALL);
        let lines = style.wrap_within(&words, area.w, (area.h / style.leading()).max(1) as usize);
        scene.lines(
            &words,
            &lines,
            area.at(0, style.leading() / 2),
            style.leading(),
            style,
        );
    };
    Some(art(0, 18, paint).read_as(Tone::News).grow())
}

fn notes(editor: &Editor) -> Vec<Message> {
    let failure = editor.arrangement.failure.as_deref().map(saved_note);
    let room = editor
        .changed_room()
        .map(|room| room_has_changed(&room.name).and(msg!("planner-see-room")));
    editor
        .missing_features()
        .into_iter()
        .chain(failure)
        .chain(room)
        .chain(
            editor
                .derived
                .notes
                .iter()
                .map(|note| saved_note(without_advice(&note.text()))),
        )
        .collect()
}

fn has_list(editor: &Editor, list: PanelList) -> bool {
    match list {
        PanelList::Rules => true,
        PanelList::Notes => {
            !editor.derived.notes.is_empty()
                || editor.arrangement.failure.is_some()
                || editor.changed_room().is_some()
        }
        PanelList::Moves => editor.document().before.is_some(),
        PanelList::Colours => editor.derived.colouring.is_some(),
    }
}

/// The studio shows its rules unasked. A plan does not, since the screen may be on a projector.
fn shown_list(editor: &Editor) -> Option<PanelList> {
    let unasked = if editor.studio.is_some() {
        Some(PanelList::Rules)
    } else {
        editor.changed_room().map(|_| PanelList::Notes)
    };
    editor
        .view
        .list
        .filter(|&list| has_list(editor, list))
        .or(unasked)
}

pub fn list_tabs<'a>(editor: &Editor) -> Vec<Button<'a>> {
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
    let tabs = tabs
        .into_iter()
        .filter(|&(list, ..)| has_list(editor, list));
    tabs.map(|(list, label, spoken)| {
        small_button(label, OnChart::List(list))
            .choice(shown_list(editor) == Some(list), INK)
            .spoken(spoken)
    })
    .collect()
}

fn sentences<'a>(lines: impl ExactSizeIterator<Item = Text<'a>>, none: Message) -> View<'a> {
    let last = match lines.len() {
        0 => Some(none),
        count => (count > MOST_LINES).then(|| msg!("planner-and-more", count = count - MOST_LINES)),
    };
    column![]
        .all(lines.take(MOST_LINES).map(Text::breaking_words))
        .with(last.map(caption))
        .gap(0)
        .view()
}

pub fn panel_list<'a>(ui: &Ui, editor: &'a Editor) -> View<'a> {
    let list = match (shown_list(editor), &editor.derived.colouring) {
        (Some(PanelList::Rules), _) => {
            let bound = editor.bound();
            let applied = editor
                .studio
                .as_ref()
                .filter(|studio| !studio.is_filled())
                .map_or(usize::MAX, |studio| {
                    studio.rules_applied(bound) + usize::from(bound.rules.is_ordered())
                });
            let line = |(index, rule): (usize, RuleId)| {
                small(msg!(
                    "planner-numbered",
                    number = index + 1,
                    rule = editor.sentence_of(rule)
                ))
                .color(if index < applied { INK } else { MUTED })
            };
            sentences(
                Vec::from_iter(bound.rules.ids())
                    .into_iter()
                    .enumerate()
                    .map(line),
                msg!("planner-no-rules-yet"),
            )
        }
        (Some(PanelList::Notes), _) => column![]
            .all(
                notes(editor)
                    .into_iter()
                    .map(|note| small(note).breaking_words()),
            )
            .gap(4)
            .view(),
        (Some(PanelList::Moves), _) => sentences(
            editor
                .derived
                .moves
                .iter()
                .map(|change| small(change.sentence())),
            msg!("planner-no-moves"),
        ),
        (Some(PanelList::Colours), Some(colouring)) => {
            let key = |shade: usize| {
                row![
                    art(22, 0, move |scene, _, area| swatch(
                        scene,
                        Rect::around(area.centre(), 22, 14),
                        shade
                    ))
                    .wide(22),
                    small(&colouring.values[shade]).shortened().grow()
                ]
                .gap(4)
            };
            long_list(colouring.values.len().div_ceil(3), move |row| {
                grid(
                    3,
                    4,
                    (3 * row..colouring.values.len().min(3 * row + 3)).map(key),
                )
                .view()
            })
        }
        _ if !editor.projection().has_targets() => caption(
            ui.device
                .keys_or_touch(msg!("planner-zoom-by-mouse"), msg!("planner-zoom-by-touch")),
        )
        .top(),
        _ => caption(msg!("planner-hint")).top(),
    };
    list.scrolling("list")
}
