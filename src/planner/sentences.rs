//! Rules as whole sentences, for their owner. Unlike a problem's citation, these name people and values.

use super::editor::column_label;
use crate::plain::safe::quoted;
use crate::planning::days::Day;
use crate::planning::roster::{PersonKey, listed};
use crate::planning::rules::{Preference, RuleId, Rules, Who, Word};
use crate::planning::seating_plan::Viewpoint;
use crate::scene::text::isolated;
use crate::words::{Message, msg};
use unicode_segmentation::UnicodeSegmentation;

/// A user's text in a sentence is cut after this many letters.
const LONGEST_QUOTED: usize = 40;

pub fn brief(text: &str) -> String {
    match text.grapheme_indices(true).nth(LONGEST_QUOTED) {
        Some((end, _)) => isolated(&format!("{}…", &text[..end])).into_owned(),
        None => isolated(text).into_owned(),
    }
}

/// `name_of` gives what a person of the plan is called.
pub fn rule_sentence(rules: &Rules, id: RuleId, name_of: impl Fn(PersonKey) -> String) -> Message {
    let people = rules.people_of(id);
    let names = listed(people.iter().map(|who| match who {
        Who::Person { key } => brief(&name_of(*key)),
        Who::Named(Word(name)) => brief(name),
    }));
    let label = |Word(column): &Word| brief(&column_label(column));
    match id {
        RuleId::Order => match rules
            .order_by
            .as_ref()
            .filter(|Word(column)| column != "name")
        {
            Some(column) => msg!("planner-rule-order-by", column = label(column)),
            None => msg!("planner-rule-alphabetical"),
        },
        RuleId::Row(index) => {
            let rule = &rules.rule[index];
            let (rows, test) = (rule.place(), rule.condition());
            match people.len() {
                0 if rule.is_counted() => msg!("planner-rule-rows-counted", rows, test),
                0 => msg!("planner-rule-rows-column", rows, test),
                count => msg!("planner-rule-rows-named", count, names, rows),
            }
        }
        RuleId::Together(index) => match &rules.together[index].by {
            Some(column) => msg!("planner-rule-same-together", column = label(column)),
            None => msg!("planner-rule-together", names),
        },
        RuleId::Apart(index) => match (&rules.apart[index].by, rules.apart[index].distance) {
            (Some(column), None) => msg!("planner-rule-same-apart", column = label(column)),
            (None, None) => msg!("planner-rule-apart", names),
            (Some(column), Some(distance)) => msg!(
                "planner-rule-same-far-apart",
                distance,
                column = label(column)
            ),
            (None, Some(distance)) => msg!("planner-rule-far-apart", distance, names),
        },
        RuleId::Needs => msg!(
            "planner-rule-needs",
            column = rules.needs.as_ref().map(label).unwrap_or_default()
        ),
        RuleId::Days => msg!(
            "planner-rule-days",
            column = rules.days.as_ref().map(label).unwrap_or_default()
        ),
        RuleId::Fixed(index) => msg!(
            "planner-rule-pinned",
            names,
            desk = rules.fixed[index].place()
        ),
    }
}

pub fn preference_sentence(preference: &Preference) -> Message {
    let column = listed(
        preference
            .columns()
            .iter()
            .map(|Word(column)| brief(&column_label(column))),
    );
    match preference {
        Preference::Mix(_) => msg!("planner-prefer-mix", column),
        Preference::NewNeighbours => msg!("planner-prefer-new"),
        Preference::Wishes(_) => msg!("planner-prefer-wishes", column),
        Preference::Near(near) if near.values.is_empty() => {
            msg!("planner-prefer-same-near", column)
        }
        Preference::Near(near) => msg!(
            "planner-prefer-near",
            values = listed(near.values.iter().map(|Word(value)| brief(value)))
        ),
    }
}

pub fn day_label(day: Option<Day>) -> Message {
    day.map_or_else(|| msg!("planner-all-days"), Day::label)
}

pub fn rules_are_waiting(file: &str) -> Message {
    msg!(
        "planner-rules-waiting",
        file = brief(file.rsplit(['/', '\\']).next().unwrap_or(file))
    )
}

pub fn viewpoint_phrase(viewpoint: Viewpoint) -> Message {
    match viewpoint {
        Viewpoint::Back => msg!("planner-from-back"),
        Viewpoint::Front => msg!("planner-from-front"),
    }
}

pub fn seen_from(viewpoint: Viewpoint) -> Message {
    msg!("planner-seen-from", view = viewpoint_phrase(viewpoint))
}

pub fn room_has_changed(name: &str) -> Message {
    msg!("planner-room-changed", name = quoted(name))
}

pub fn left_out_count(count: usize) -> Message {
    msg!("planner-left-out-count", count)
}

pub fn people_count(count: usize) -> Message {
    msg!("planner-people-count", count)
}
