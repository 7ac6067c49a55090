//! The plan file: everything about a plan, for its owner alone. Every later release must open it.

mod migrate;

use super::seating_plan::SeatingPlan;
use crate::plain::encoding::NotText;
use crate::plain::safe::json_for_terminal;
use crate::plain::{UserFile, encoding};
use crate::words::messages;
use serde::{Deserialize, Serialize};

const FORMAT: &str = "glyphcade-plan";
const VERSION: u32 = 3;
/// Enough of a file to see how it begins.
const START: usize = 256;

messages! {
    pub enum PlanFileError {
        Text { cause: NotText } = "planning-cause",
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
    plan: SeatingPlan,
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

pub fn write(plan: &SeatingPlan) -> Vec<u8> {
    let file = PlanFile {
        format: FORMAT.to_owned(),
        version: VERSION,
        plan: plan.clone(),
    };
    let json = serde_json::to_string(&file).expect("a plan is plain data");
    (json_for_terminal(json) + "\n").into_bytes()
}

/// The message never quotes the file, since any part of it may be private.
pub fn read(file: &UserFile) -> Result<SeatingPlan, PlanFileError> {
    let damaged = |error: serde_json::Error| PlanFileError::Damaged {
        line: error.line(),
        character: error.column(),
    };
    if !is_plan(&file.bytes) {
        return Err(PlanFileError::NotAPlan);
    }
    let text = encoding::decode(&file.bytes).map_err(|cause| PlanFileError::Text { cause })?;
    let header: Header = serde_json::from_str(&text).map_err(damaged)?;
    let plan = match header.version {
        _ if header.format != FORMAT => return Err(PlanFileError::Newer),
        ..2 => migrate::read(&text).map_err(damaged)?,
        // Version 3 only adds keys.
        2..=VERSION => Some(
            serde_json::from_str::<PlanFile>(&text)
                .map_err(damaged)?
                .plan,
        ),
        _ => return Err(PlanFileError::Newer),
    };
    plan.filter(|plan| plan.checked().is_some())
        .ok_or(PlanFileError::Misfit)
}
