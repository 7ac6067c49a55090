//! Reads the planner's files, and makes a document of those that `seat` is given.

use super::chart::Desk;
use super::document::{Document, Names};
use super::file_error::FileError;
use super::floor::Floor;
use super::plan::{Doubt, Plan};
use super::previous::Previous;
use super::roster::Roster;
use super::rules::Rules;
use super::rules::Word;
use super::rules::fittings::{DeskDetails, LABEL_COLUMN, LONGEST_LABEL};
use super::seating_plan::SeatingPlan;
use super::{migrate, plan_file};
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::words::{Message, msg};
use std::collections::BTreeSet;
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

/// A file's name without its folder and its extension.
pub fn stem(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let is_extension =
        |end: &str| end.len() <= 4 && end.bytes().all(|byte| byte.is_ascii_alphabetic());
    name.rsplit_once('.')
        .filter(|(stem, end)| !stem.is_empty() && is_extension(end))
        .map_or(name, |(stem, _)| stem)
}

pub fn read_rules(file: &UserFile) -> Result<Rules, FileError> {
    Rules::read(&file.bytes).map_err(|cause| blame(file, cause))
}

/// `None` if the file is not JSON, and so may be a list.
pub fn read_plan(file: &UserFile) -> Result<Option<SeatingPlan>, FileError> {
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
    let desk = labelled_desks(roster);
    let is_shared = rows
        .iter()
        .any(|desks| BTreeSet::from_iter(desks).len() < desks.len());
    // Labels, or shared desks beside an aisle, come only from a floor.
    let was_floor = !desk.is_empty() || is_shared && rows.iter().any(Vec::is_empty);
    let has_gaps = lengths
        .clone()
        .zip(&rows)
        .any(|(length, desks)| length > desks.len());
    let floor =
        (has_gaps || was_floor).then(|| Vec::from_iter(lengths.map(|length| "x".repeat(length))));
    let has_room = |floor: &Vec<String>| {
        Floor::read(floor).is_ok_and(|floor| was_floor || floor.cells.len() >= roster.lines.len())
    };
    let floor = roster.origin.floor.clone().or(floor).filter(has_room);
    Some(Rules {
        desk: if floor.is_some() { desk } else { Vec::new() },
        floor,
        ..Rules::none()
    })
}

/// The labels in an export. Where it has been edited so that they disagree, the first line for a desk or a label counts.
fn labelled_desks(roster: &Roster) -> Vec<DeskDetails> {
    let Some(column) = roster.column_titled(LABEL_COLUMN) else {
        return Vec::new();
    };
    let (mut places, mut labels) = (BTreeSet::new(), BTreeSet::new());
    let details = roster
        .lines
        .iter()
        .enumerate()
        .filter_map(|(record, line)| {
            let (saved, label) = (
                roster.person(record, false).ok()?.saved_place?,
                line.cell(column),
            );
            let desk = Desk {
                row: saved.row,
                place: saved.desk?,
            };
            let is_new = (1..=LONGEST_LABEL).contains(&label.chars().count())
                && labels.insert(label.to_lowercase())
                && places.insert(desk);
            is_new.then(|| {
                DeskDetails {
                    label: Some(Word(label.to_owned())),
                    ..DeskDetails::default()
                }
                .at(desk)
            })
        });
    details.collect()
}

/// The chart of a plan that was read from `file`, exactly as it was saved.
fn document_of(plan: &SeatingPlan, file: &UserFile) -> Result<Document, FileError> {
    let bound = plan.bind().map_err(|cause| blame(file, cause))?;
    Ok(plan.document(Rc::new(bound), None))
}

/// The rules of a plan, in a form that suits another list.
fn portable_rules(plan: &SeatingPlan) -> Rules {
    let mut rules = plan.rules.clone();
    rules.spell_out(&plan.list);
    rules
}

/// What `seat` makes of its files, any of which may be left out. It also returns the plan that the chart belongs to,
/// which is empty unless one of the files is a plan.
pub fn from_files(
    [list, rules, previous]: [Option<&UserFile>; 3],
    hints: &Hints,
) -> Result<(Document, SeatingPlan), FileError> {
    let names = Names {
        roster: list.map(|file| file.name.clone()),
        rules: rules.map(|file| file.name.clone()),
    };
    let mut plan = list.map(read_plan).transpose()?.flatten();
    if let Some(plan) = &mut plan {
        plan.count_years_to(hints.today);
    }
    let earlier_plan = previous.map(read_plan).transpose()?.flatten();
    let (mut roster, own) = match (&plan, list) {
        (Some(plan), _) => (Rc::clone(&plan.list), Ok(Some(plan.rules.clone()))),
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
    let (earlier, inherited) = match (previous, &earlier_plan) {
        (Some(file), Some(earlier)) => {
            let mut chart = document_of(earlier, file)?.as_previous();
            if plan.is_some() {
                chart.forget_keys();
            } else if earlier.has_hand_edits() && Doubt::about(&roster).is_none() {
                roster = earlier.list_updated_by(&roster);
            }
            (Some(chart), Ok(Some(portable_rules(earlier))))
        }
        (Some(file), None) => {
            let chart = read_roster(file, &Hints::on(hints.today))?;
            let rules = saved_rules(&chart, file);
            (
                Some(Previous::of_saved_chart(chart).map_err(|cause| blame(file, cause))?),
                rules,
            )
        }
        (None, _) => (None, Ok(None)),
    };
    let rules = match rules {
        Some(file) => read_rules(file)?,
        None if hints.has_studio_rules => studio_rules(&roster),
        None => match (own?.or(inherited?), previous) {
            (Some(rules), _) => rules,
            (None, None) => rules_of_places(&roster).unwrap_or_default(),
            (None, Some(file)) => return Err(blame(file, msg!("planning-export-has-no-rules"))),
        },
    };
    let document = match plan.as_ref().zip(list).filter(|_| earlier.is_none()) {
        Some((plan, file)) => document_of(plan, file)?.revised(rules),
        None => Document::open(names.clone(), roster, rules, earlier.as_ref()),
    };
    let document = document.map_err(|mismatch| names.blame(&mismatch))?;
    Ok((document, plan.or(earlier_plan).unwrap_or_default()))
}

/// Tells a document who were neighbours in an earlier chart or plan. A chart is read on the document's own floor.
pub fn recall(document: &mut Document, file: &UserFile, hints: &Hints) -> Result<(), FileError> {
    let plan = Rc::clone(&document.plan);
    let Some(own_floor) = &plan.floor else {
        return Ok(());
    };
    let (mut chart, floor) = match read_plan(file)? {
        Some(earlier) => {
            let earlier = document_of(&earlier, file)?;
            (earlier.as_previous(), earlier.plan.floor.clone())
        }
        None => (
            Previous::of_saved_chart(read_roster(file, &Hints::on(hints.today))?)
                .map_err(|cause| blame(file, cause))?,
            None,
        ),
    };
    let floor = floor.as_ref().unwrap_or(own_floor);
    if let Some(&(_, desk)) = chart
        .desks
        .iter()
        .find(|&&(_, desk)| floor.seat(desk).is_none())
    {
        return Err(blame(file, msg!("planning-history-other-room", desk)));
    }
    chart.forget_keys();
    let matched = chart.matched(&plan.roster, &plan.rules, &mut Vec::new());
    if matched.iter().all(Option::is_none) {
        return Err(blame(file, msg!("planning-history-other-people")));
    }
    document.recall(
        floor,
        plan.everyone().filter_map(|id| {
            Some((
                floor.seat(chart.desks[matched[plan.person(id).record]?].1)?,
                id,
            ))
        }),
    );
    Ok(())
}
