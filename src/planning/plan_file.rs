//! The plan file: everything about a plan, for its owner alone. Every later release must open it.

use super::chart::{Chart, Desk};
use super::document::{Document, Names};
use super::plan::Plan;
use super::roster::{MOST_PEOPLE, Roster, TextError};
use super::rules::Rules;
use crate::plain::UserFile;
use crate::plain::encoding;
use crate::plain::safe::json_for_terminal;
use crate::words::messages;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const FORMAT: &str = "glyphcade-plan";
const VERSION: u32 = 1;
/// Enough of a file to see how it begins.
const START: usize = 256;

messages! {
    pub enum PlanFileError {
        Text { cause: TextError } = "planning-cause",
        NotAPlan = "planning-not-a-plan",
        Newer = "planning-newer-plan",
        Damaged { line: usize, character: usize } = "planning-damaged-plan",
        Misfit = "planning-misfit-plan",
    }
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct PlanFile {
    format: String,
    version: u32,
    list: Rc<Roster>,
    rules: Rules,
    chart: Chart,
}

/// Whether a file that begins with these bytes is JSON, which no list is.
pub fn is_json(bytes: &[u8]) -> bool {
    let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(START)]);
    let rest = start.trim_start().strip_prefix('{');
    rest.is_some_and(|rest| rest.trim_start().starts_with('"')) || start.contains(FORMAT)
}

pub fn is_plan(bytes: &[u8]) -> bool {
    is_json(bytes) && encoding_rs::UTF_8.decode(bytes).0.contains(FORMAT)
}

pub fn write(document: &Document) -> Vec<u8> {
    let file = PlanFile {
        format: FORMAT.to_owned(),
        version: VERSION,
        list: Rc::clone(&document.plan.roster),
        rules: document.plan.settled_rules(),
        chart: document.chart.clone(),
    };
    let json = serde_json::to_string(&file).expect("a plan is plain data");
    (json_for_terminal(json) + "\n").into_bytes()
}

/// Whether a list that may have been edited by hand refers only to columns that it has.
fn is_sound(list: &Roster) -> bool {
    let columns = &list.columns;
    let services = columns.service.iter().chain(&columns.rival_service);
    let mut used = (columns.name.iter().chain(&columns.rival_names))
        .chain(columns.preferred.iter().flatten())
        .chain(columns.place.iter().flatten())
        .chain(&columns.note)
        .chain(&columns.exported)
        .chain(services.map(|service| &service.column));
    let width = list.headings.len();
    used.all(|&column| column < width) && list.lines.len() <= MOST_PEOPLE
}

/// The message never quotes the file, since any part of it may be private.
pub fn read(file: &UserFile) -> Result<Document, PlanFileError> {
    let damaged = |error: serde_json::Error| PlanFileError::Damaged {
        line: error.line(),
        character: error.column(),
    };
    if !is_plan(&file.bytes) {
        return Err(PlanFileError::NotAPlan);
    }
    let text = encoding::decode(&file.bytes).map_err(|error| PlanFileError::Text {
        cause: error.into(),
    })?;
    let header: Header = serde_json::from_str(&text).map_err(damaged)?;
    if header.format != FORMAT || header.version > VERSION {
        return Err(PlanFileError::Newer);
    }
    let PlanFile {
        list, rules, chart, ..
    } = serde_json::from_str(&text).map_err(damaged)?;
    let plan = is_sound(&list).then(|| Plan::new(list, rules, Desk::default()).ok());
    let plan = plan.flatten().filter(|plan| plan.fits(&chart));
    Ok(Document {
        names: Names {
            roster: Some(file.name.clone()),
            rules: None,
        },
        plan: Rc::new(plan.ok_or(PlanFileError::Misfit)?),
        chart,
        before: None,
        goal: None,
    })
}
