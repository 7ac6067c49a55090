//! `glyphcade seat`: a seating chart with no window.

use super::arguments::{Format, Seat};
use super::output::{self, Answer, Failure};
use crate::desktop::today;
use crate::disk::fonts;
use crate::disk::user_files::{Inputs, OutputKind, PDF, PNG, read_limited};
use crate::plain::hints::Hints;
use crate::planner::print;
use crate::planning::arrangement::Arrangement;
use crate::planning::export::Kept;
use crate::planning::files::from_files;
use crate::planning::plan_file;
use crate::planning::roster::LARGEST_FILE;
use crate::random::Seed;
use crate::raster::{self, Scale};
use crate::scene::Scene;
use std::path::Path;

const PLAN: OutputKind = OutputKind {
    name: "a plan file",
    recognises: plan_file::is_plan,
    is_private: true,
};

pub fn run(arguments: &Seat) -> Result<Answer, Failure> {
    let mut inputs = Inputs::default();
    let mut files = [None, None, None];
    for (file, path) in
        files
            .iter_mut()
            .zip([&arguments.roster, &arguments.rules, &arguments.previous])
    {
        if let Some(path) = path {
            *file = Some(read_limited(path, LARGEST_FILE).map_err(Failure::Bad)?);
            inputs.add(path);
        }
    }
    let hints = Hints {
        today: arguments.date.unwrap_or_else(today),
        kept_columns: arguments.keep.clone(),
        ..arguments.reading.hints()
    };
    let is_plan = files[0]
        .as_ref()
        .is_some_and(|file| plan_file::is_plan(&file.bytes));
    let flags = arguments.reading.words();
    if let Some(flag) = flags
        .first()
        .filter(|flag| is_plan && *flag != "--studio-rules")
    {
        return Err(Failure::Bad(format!(
            "{flag} says how a list is read, and this is a plan file"
        )));
    }
    let document =
        from_files(files.each_ref().map(Option::as_ref), &hints).map_err(Failure::Bad)?;
    let kept = Kept::named(&arguments.keep, &document.plan.roster).map_err(Failure::Bad)?;
    let mut notes = document.notes();
    if arguments.png.is_some() || arguments.pdf.is_some() {
        fonts::install();
        notes.extend(print::font_warning(&document.plan));
    }
    notes
        .iter()
        .for_each(|note| output::warn(&format!("note: {note}")));

    let arrangement = Arrangement::solved(document, Seed(arguments.seed));
    let document = &arrangement.document;
    if let Some(path) = &arguments.plan {
        // A plan may take the place of the one that it follows.
        write(
            &Inputs::default(),
            path,
            PLAN,
            Ok(plan_file::write(document)),
        )?;
    }
    if let Some(path) = &arguments.png {
        let picture = print::picture(document, arguments.view);
        write(
            &inputs,
            path,
            PNG,
            picture.and_then(|scene| png(&scene, arguments.scale.unwrap_or_default())),
        )?;
    }
    if let Some(path) = &arguments.pdf {
        let pages = print::pages(document, arguments.view);
        write(
            &inputs,
            path,
            PDF,
            pages.and_then(|pages| raster::pdf("Seating chart", &pages)),
        )?;
    }
    let report = arrangement.report();
    let written = match arguments.format {
        Format::Text => output::line(&report.text()),
        Format::Json => output::line(&report.json(&kept)),
        Format::Csv => {
            let problems = report
                .problems
                .iter()
                .map(|problem| problem.sentence(&document.plan));
            for problem in problems.chain(report.failure.map(str::to_owned)) {
                output::warn(&problem);
            }
            output::bytes(&report.csv(&kept))
        }
    };
    match written {
        // The answer stands even if only its first lines were wanted.
        Ok(()) | Err(Failure::ClosedPipe) => Ok(if report.problems.is_empty() {
            Answer::Yes
        } else {
            Answer::No
        }),
        Err(failure) => Err(failure),
    }
}

fn png(scene: &Scene, scale: Scale) -> Result<Vec<u8>, String> {
    let largest = raster::largest_export(scene);
    if scale > largest {
        return Err(format!(
            "it would pass the limit of {} megapixels; this chart can have a scale of up to {}",
            raster::MOST_EXPORTED_PIXELS / 1e6,
            largest.factor()
        ));
    }
    raster::png(&raster::render_scaled(scene, scale)).map_err(|error| error.to_string())
}

fn write(
    inputs: &Inputs,
    path: &Path,
    kind: OutputKind,
    bytes: Result<Vec<u8>, String>,
) -> Result<(), Failure> {
    let written = bytes.and_then(|bytes| {
        let written = inputs.write_output(path, kind, &bytes);
        written.map_err(|error| error.to_string())
    });
    written.map_err(|cause| Failure::Bad(format!("cannot write {}: {cause}", path.display())))
}
