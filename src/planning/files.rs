//! Reads the planner's files, and makes a document of those that `seat` is given.

use super::document::{Document, Names};
use super::file_error::FileError;
use super::floor::Floor;
use super::migrate;
use super::plan::Plan;
use super::plan_file;
use super::previous::Previous;
use super::roster::Roster;
use super::rules::Rules;
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::words::{Message, msg};
use std::rc::Rc;

fn blame(file: &UserFile, cause: impl Into<Message>) -> FileError {
    FileError::Unreadable {
        file: file.name.clone(),
        cause: cause.into(),
    }
}

pub fn read_roster(file: &UserFile, hints: &Hints) -> Result<Roster, FileError> {
    Roster::read(&file.bytes, hints).map_err(|error| blame(file, error))
}

pub fn read_rules(file: &UserFile) -> Result<Rules, FileError> {
    Rules::read(&file.bytes).map_err(|cause| blame(file, cause))
}

/// `None` if the file is not JSON, and so may be a list.
pub fn read_plan(file: &UserFile) -> Result<Option<Document>, FileError> {
    let read = plan_file::is_json(&file.bytes).then(|| plan_file::read(file));
    read.transpose().map_err(|cause| blame(file, cause))
}

/// The studio's rules are about years, so a list without any is only put in order.
pub fn studio_rules(roster: &Roster) -> Rules {
    let could_have_years = || {
        let mut roster = roster.clone();
        roster.find_service(true);
        roster.columns.service.is_some()
    };
    if roster.columns.service.is_some() || could_have_years() {
        Rules::studio()
    } else {
        Rules::default()
    }
}

pub fn saved_rules(roster: &Roster, file: &UserFile) -> Result<Option<Rules>, FileError> {
    migrate::rules_of_chart(roster).map_err(|cause| blame(file, cause))
}

/// No rules, and a room in which everyone keeps the desk that an export or a grid gives them.
pub fn rules_of_places(roster: &Roster) -> Option<Rules> {
    roster.columns.place?;
    let people = (0..roster.lines.len()).filter_map(|record| roster.person(record, false).ok());
    let mut rows: Vec<Vec<usize>> = Vec::new();
    for (row, desk) in
        people.filter_map(|person| Some((person.saved_place?.row, person.saved_place?.desk?)))
    {
        rows.resize(rows.len().max(row + 1), Vec::new());
        rows[row].push(desk);
    }
    let lengths = rows
        .iter()
        .map(|desks| desks.iter().max().map_or(0, |last| last + 1));
    let has_gaps = lengths
        .clone()
        .zip(&rows)
        .any(|(length, desks)| length > desks.len());
    let floor = has_gaps.then(|| Vec::from_iter(lengths.map(|length| "x".repeat(length))));
    let has_room = |floor: &Vec<String>| {
        Floor::read(floor).is_ok_and(|floor| floor.cells.len() >= roster.lines.len())
    };
    Some(Rules {
        floor: roster.origin.floor.clone().or(floor).filter(has_room),
        ..Rules::none()
    })
}

/// The earlier chart, and its rules if it has them.
fn read_previous(
    file: &UserFile,
    hints: &Hints,
) -> Result<(Previous, Result<Option<Rules>, FileError>), FileError> {
    if let Some(plan) = read_plan(file)? {
        return Ok((plan.as_previous(), Ok(Some(plan.plan.settled_rules()))));
    }
    let chart = read_roster(file, &Hints::on(hints.today))?;
    let rules = saved_rules(&chart, file);
    let previous = Previous::of_saved_chart(chart).map_err(|cause| blame(file, cause))?;
    Ok((previous, rules))
}

/// What `seat` makes of its files. Any may be left out.
pub fn from_files(
    [list, rules, previous]: [Option<&UserFile>; 3],
    hints: &Hints,
) -> Result<Document, FileError> {
    let names = Names {
        roster: list.map(|file| file.name.clone()),
        rules: rules.map(|file| file.name.clone()),
    };
    let plan = list.map(read_plan).transpose()?.flatten();
    let (roster, own) = match (&plan, list) {
        (Some(saved), _) => (
            Rc::clone(&saved.plan.roster),
            Ok(Some(saved.plan.settled_rules())),
        ),
        (None, Some(file)) => {
            let roster = read_roster(file, hints)?;
            let own = saved_rules(&roster, file);
            (Rc::new(roster), own)
        }
        (None, None) => (
            Plan::studio().roster,
            Ok(previous.is_none().then(Rules::studio)),
        ),
    };
    let (earlier, inherited) = previous
        .map(|file| read_previous(file, hints))
        .transpose()?
        .unzip();
    let rules = match rules {
        Some(file) => read_rules(file)?,
        None if hints.has_studio_rules => studio_rules(&roster),
        None => match (own?.or(inherited.transpose()?.flatten()), previous) {
            (Some(rules), _) => rules,
            (None, None) => rules_of_places(&roster).unwrap_or_default(),
            (None, Some(file)) => {
                let cause = msg!("planning-export-has-no-rules");
                return Err(blame(file, cause));
            }
        },
    };
    let document = match plan.filter(|_| earlier.is_none()) {
        Some(saved) => Document {
            names: names.clone(),
            ..saved
        }
        .revised(roster, rules, Some, Some),
        None => Document::open(names.clone(), roster, rules, earlier.as_ref()),
    };
    document.map_err(|mismatch| names.blame(&mismatch))
}
