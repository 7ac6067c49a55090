//! `glyphcade seat`: a seating chart with no window.

use super::arguments::{Format, Seat};
use super::output::{self, Answer, Failure};
use crate::disk::fonts;
use crate::disk::user_files::{Inputs, PNG, read_limited};
use crate::games::seating::{Plan, check, export, wall_chart};
use crate::raster;
use crate::roster::LARGEST_FILE;
use std::io::Write;
use std::path::PathBuf;

pub fn run(arguments: &Seat) -> Result<Answer, Failure> {
    let read = |path: &Option<PathBuf>| {
        path.as_deref()
            .map(|path| read_limited(path, LARGEST_FILE))
            .transpose()
            .map_err(Failure::Bad)
    };
    let plan = Plan::from_files(
        read(&arguments.roster)?.as_ref(),
        read(&arguments.rules)?.as_ref(),
    )
    .map_err(Failure::Bad)?;
    plan.notes()
        .iter()
        .for_each(|note| output::warn(&format!("note: {note}")));
    let chart = plan.opening_chart();
    let problems = check(&plan, &chart);
    if let Some(path) = &arguments.png {
        let failed =
            |cause: String| Failure::Bad(format!("cannot write {}: {cause}", path.display()));
        let mut inputs = Inputs::default();
        arguments
            .roster
            .iter()
            .chain(&arguments.rules)
            .for_each(|input| inputs.add(input));
        fonts::install();
        let scene = wall_chart(&plan, &chart, &problems).map_err(failed)?;
        let scale = arguments.scale.unwrap_or_default();
        let largest = raster::largest_export(&scene);
        if scale > largest {
            return Err(failed(format!(
                "it would pass the limit of {} megapixels; this chart can have a scale of up to {}",
                raster::MOST_EXPORTED_PIXELS / 1e6,
                largest.factor()
            )));
        }
        let picture = raster::render_scaled(&scene, scale);
        raster::png(&picture)
            .and_then(|bytes| inputs.create_output(path, PNG)?.write_all(&bytes))
            .map_err(|error| failed(error.to_string()))?;
    }
    let written = match arguments.format {
        Format::Text => output::line(&export::text(&plan, &chart, &problems)),
        Format::Json => output::line(&export::json(&plan, &chart, &problems)),
        Format::Csv => output::bytes(&export::csv(&plan, &chart, &problems)),
    };
    match written {
        // The answer stands even if only its first lines were wanted.
        Ok(()) | Err(Failure::ClosedPipe) => Ok(if problems.is_empty() {
            Answer::Yes
        } else {
            Answer::No
        }),
        Err(failure) => Err(failure),
    }
}
