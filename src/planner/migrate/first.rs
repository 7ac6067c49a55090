//! The attachment of a save from the first revision, which held people and not their table.

use crate::planning::document::Names;
use crate::planning::roster::{Columns, Line, Measure, Roster, SavedPlace, Service};
use crate::planning::rules::{Few, Rule, Rules, Word};
use serde::Deserialize;

#[derive(Deserialize)]
struct OldAttachment {
    names: Names,
    roster: Staff,
    rules: RowRules,
}

#[derive(Deserialize)]
struct Staff {
    people: Vec<Person>,
    main_columns: [String; 2],
    other_columns: Vec<String>,
    notes: Vec<String>,
}

#[derive(Deserialize)]
struct Person {
    name: String,
    years: f64,
    line: usize,
    details: Vec<String>,
    saved_place: Option<SavedPlace>,
}

#[derive(Deserialize)]
struct RowRules {
    rows: usize,
    desks: Vec<usize>,
    alphabetical: bool,
    rules: Vec<RowRule>,
}

#[derive(Deserialize)]
struct RowRule {
    row: usize,
    when: String,
    thresholds: Vec<Threshold>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Threshold {
    LessThan(f64),
    AtMost(f64),
    AtLeast(f64),
    MoreThan(f64),
    Is(Word),
    IsNot(Word),
}

impl From<RowRule> for Rule {
    fn from(old: RowRule) -> Self {
        let mut rule = Self {
            row: Some(Few::One(old.row.saturating_add(1))),
            when: Some(Word(old.when)),
            ..Self::default()
        };
        for threshold in old.thresholds {
            match threshold {
                Threshold::LessThan(limit) => rule.less_than = Some(limit),
                Threshold::AtMost(limit) => rule.at_most = Some(limit),
                Threshold::AtLeast(limit) => rule.at_least = Some(limit),
                Threshold::MoreThan(limit) => rule.more_than = Some(limit),
                Threshold::Is(word) => rule.is = Some(Few::One(word)),
                Threshold::IsNot(word) => rule.is_not = Some(Few::One(word)),
            }
        }
        rule
    }
}

impl From<Staff> for Roster {
    fn from(old: Staff) -> Self {
        let mut headings = [old.main_columns.into(), old.other_columns].concat();
        let has_places = old.people.iter().any(|person| person.saved_place.is_some());
        let place = has_places.then_some([headings.len(), headings.len() + 1]);
        headings.extend(
            place
                .into_iter()
                .flat_map(|_| ["Row", "Desk"].map(str::to_owned)),
        );
        let line_of = |person: Person| {
            let mut line = Line::new(
                person.line,
                [vec![person.name, person.years.to_string()], person.details].concat(),
            );
            if let Some((saved, [row, desk])) = person.saved_place.zip(place) {
                line.set(row, &saved.row.saturating_add(1).to_string());
                line.set(
                    desk,
                    &saved
                        .desk
                        .map(|desk| desk.saturating_add(1).to_string())
                        .unwrap_or_default(),
                );
            }
            line
        };
        let service = Some(Service {
            column: 1,
            measure: Measure::Years,
        });
        Self {
            headings,
            lines: old.people.into_iter().map(line_of).collect(),
            columns: Columns {
                name: vec![0],
                service,
                place,
                ..Columns::default()
            },
            notes: old.notes,
            ..Self::default()
        }
    }
}

pub fn read(attachment: &[u8]) -> Option<(Names, Roster, Rules)> {
    let OldAttachment {
        names,
        roster,
        rules,
    } = serde_json::from_slice(attachment).ok()?;
    let rules = Rules {
        rows: Some(rules.rows),
        desks_per_row: (!rules.desks.is_empty()).then_some(Few::Many(rules.desks)),
        alphabetical: Some(rules.alphabetical),
        rule: rules.rules.into_iter().map(Rule::from).collect(),
        ..Rules::default()
    };
    Some((names, roster.into(), rules))
}
