//! The planner's part of its opening card: the list that is open, and the ways into it.

use super::preview::{left_out_count, people_count};
use super::ways_to_open;
use crate::game::Card;
use crate::game::card::framed;
use crate::planner::editor::{SharedState, Sheet};
use crate::planner::targets::{OPEN, PREVIEW, UNLOAD_RULES};
use crate::planning::document::Move;
use crate::planning::plan::Plan;
use crate::planning::roster::listed;
use crate::scene::{Align, Scene, Tone};
use crate::ui::theme::{BAD, GOOD};
use crate::ui::{
    Arrange, Button, Ui, View, button, caption, column, grid, row, rule, small, spacer,
};
use crate::words::{Message, msg};

const NAMES_SHOWN: usize = 12;

pub fn card(scene: &mut Scene, ui: &Ui, card: Card, shared: &SharedState) {
    let SharedState {
        current, imports, ..
    } = shared;
    let new_list = imports.draft.as_ref().filter(|draft| draft.is_new);
    let note = if let Some(draft) = new_list {
        small(msg!(
            "planner-list-not-used",
            file = draft.names.roster.as_deref().unwrap_or_default()
        ))
        .color(BAD)
    } else if let Some((file, _)) = &imports.waiting {
        small(msg!("planner-rules-waiting", file))
    } else if !current.plan.roster.left_out.is_empty() {
        small(msg!("planner-some-left-out"))
    } else if let Some(notes) = Message::sentences(current.notes().into_iter().take(8)) {
        small(notes).color(BAD)
    } else {
        Message::sentences(current.moves().iter().take(8).map(Move::sentence))
            .map_or(caption(ways_to_open(ui.device)), small)
    };
    let is_own = current.names.roster.is_some();
    let preview =
        (is_own || imports.draft.is_some()).then(|| button(Sheet::Preview.label(), PREVIEW));
    let unload = imports
        .waiting
        .as_ref()
        .filter(|_| new_list.is_none())
        .map(|_| button(msg!("planner-remove-waiting-rules"), UNLOAD_RULES));
    let sheets = Sheet::TABS
        .into_iter()
        .take(4)
        .map(|(sheet, target)| button(sheet.label(), target));
    let buttons = [button(msg!("planner-open"), OPEN).spoken(msg!("planner-open-spoken"))]
        .into_iter()
        .chain(sheets)
        .chain(preview)
        .chain(unload);
    let picture = if is_own {
        list(&current.plan)
    } else {
        framed(super::poster)
    };
    let buttons = row![]
        .all(buttons.map(Button::small))
        .gap(2)
        .wrapping(Align::Left);
    card.draw_beside(
        scene,
        ui,
        column![
            picture.grow(),
            small(current.title()).bold().shortened(),
            buttons,
            note.breaking_words()
        ],
    );
}

fn list(plan: &Plan) -> View<'_> {
    let (count, roster) = (plan.people.len(), &plan.roster);
    let shown = if count > NAMES_SHOWN {
        NAMES_SHOWN - 1
    } else {
        count
    };
    let more = (count > shown).then(|| small(msg!("planner-and-more", count = count - shown)));
    let names = plan.people[..shown]
        .iter()
        .map(|person| small(&person.name).shortened())
        .chain(more);
    let labels = (!roster.left_out.is_empty())
        .then(|| listed(roster.left_out.iter().map(|left| roster.label(&left.line))));
    column![
        small(people_count(count)).bold().color(GOOD),
        grid(2, 0, names).read_as(Tone::Text),
        spacer(),
        rule(),
        small(left_out_count(roster.left_out.len())).bold(),
        labels.map(|labels| small(labels.to_string()).breaking_words())
    ]
    .gap(2)
    .card()
}
