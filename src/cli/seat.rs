//! `glyphcade seat`: a seating chart with no window.

use super::arguments::{Format, Seat};
use super::output::{self, Answer, Failure, bad, unwritten, write};
use crate::desktop::today;
use crate::disk::fonts;
use crate::disk::user_files::{Inputs, OutputKind, PDF, PNG, read_limited};
use crate::plain::hints::Hints;
use crate::planner::print;
use crate::planner::print::PrintJob;
use crate::planning::arrangement::Arrangement;
use crate::planning::document::Document;
use crate::planning::export::{Kept, Report};
use crate::planning::files::{from_files, recall};
use crate::planning::plan_file;
use crate::planning::roster::LARGEST_FILE;
use crate::planning::rules::Preference;
use crate::planning::seating_plan::{PageKind, PrintOptions, SeatingPlan};
use crate::planning::solver::Goal;
use crate::random::Seed;
use crate::raster::{self, Scale};
use crate::scene::Scene;
use crate::words::{messages, msg};
use std::path::Path;
use strum::IntoEnumIterator;

const PLAN: OutputKind = OutputKind {
    name: "a plan file",
    recognises: plan_file::is_plan,
    is_private: true,
};

messages! {
    enum SeatError {
        FlagForList { flag: String } = "planning-seat-flag-for-list",
        OtherPlan = "planning-seat-other-plan",
        LargeScale { limit: u32, scale: String } = "planning-seat-large-scale",

    }
}

pub fn run(arguments: &Seat) -> Result<Answer, Failure> {
    let mut inputs = Inputs::default();
    let mut files = [None, None, None];
    for (file, path) in
        files
            .iter_mut()
            .zip([&arguments.roster, &arguments.rules, &arguments.previous])
    {
        if let Some(path) = path {
            *file = Some(read_limited(path, LARGEST_FILE).map_err(bad)?);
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
        return Err(bad(SeatError::FlagForList {
            flag: flag.to_string(),
        }));
    }
    let (mut document, saved) =
        from_files(files.each_ref().map(Option::as_ref), &hints).map_err(bad)?;
    if arguments.shuffle {
        document = Document::starting_from(document.names, document.plan, &[], Goal::Afresh);
    }
    if arguments.day.is_some() && document.plan.rules.days.is_none() {
        return Err(bad(msg!("planning-seat-no-days")));
    }
    let mut remembered = saved.clone();
    if arguments.shuffle {
        remembered.keep_arrangement(&saved, hints.today);
    }
    remembered.recall_neighbours(&mut document);
    for path in &arguments.history {
        recall(
            &mut document,
            &read_limited(path, LARGEST_FILE).map_err(bad)?,
            &hints,
        )
        .map_err(bad)?;
        inputs.add(path);
    }
    let kept = Kept::named(&arguments.keep, &document.plan.roster).map_err(bad)?;
    let mut notes = Vec::from_iter(document.notes().iter().map(ToString::to_string));
    if arguments.png.is_some() || arguments.pdf.is_some() {
        fonts::install();
        notes.extend(print::font_warning(&document.plan).map(|warning| warning.to_string()));
    }
    if !arguments.history.is_empty()
        && !document
            .plan
            .rules
            .prefer
            .contains(&Preference::NewNeighbours)
    {
        notes.push(msg!("planning-history-unused").to_string());
    }
    notes
        .iter()
        .for_each(|note| output::warn(&msg!("planning-seat-note", note).text()));

    let arrangement = Arrangement::solved(document, Seed(arguments.seed));
    let document = &arrangement.document;
    if let Some(path) = &arguments.plan {
        let mut plan = saved.holding(&document.plan, &document.chart);
        if plan.seats != saved.seats {
            plan.date_seats(&saved, hints.today);
        }
        if let Some(title) = &arguments.title {
            plan.print.title = Some(title.clone());
        }
        plan.print.paper = arguments.paper.unwrap_or(plan.print.paper);
        if !inputs.includes(path) {
            check_replaceable(path, &plan, arguments.rules.is_some())?;
        }
        // A plan may take the place of the one that it follows.
        write(&Inputs::default(), path, PLAN, &plan_file::write(&plan))?;
    }
    let shown = || Report {
        day: arguments.day,
        ..arrangement.report()
    };
    let options = PrintOptions {
        title: arguments.title.clone().or(saved.print.title.clone()),
        paper: arguments.paper.unwrap_or(saved.print.paper),
        viewpoint: arguments.view,
        pages: PageKind::iter().collect(),
        ..PrintOptions::default()
    };
    let job = PrintJob {
        report: shown(),
        name: &saved.name,
        options: &options,
        today: hints.today,
        columns: &[],
        moves_from: None,
        is_private: false,
    };
    if let Some(path) = &arguments.png {
        let picture = job.picture().map_err(|cause| unwritten(path, cause))?;
        let bytes = png(&picture, arguments.scale.unwrap_or_default(), path)?;
        write(&inputs, path, PNG, &bytes)?;
    }
    if let Some(path) = &arguments.pdf {
        let pages = job.pages().map_err(|cause| unwritten(path, cause))?;

        let bytes = raster::pdf(&job.title(), &pages).map_err(|cause| unwritten(path, cause))?;
        write(&inputs, path, PDF, &bytes)?;
    }
    let report = shown();
    let written = match arguments.format {
        Format::Text => output::line(&report.text()),
        Format::Json => output::line(&report.json(&kept)),
        Format::Csv => {
            let problems = report
                .problems
                .iter()
                .map(|problem| problem.sentence(&document.plan).to_string());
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

/// A plan that this run did not read is replaced only if it holds nothing that the list and the rules did not give it.
fn check_replaceable(path: &Path, new: &SeatingPlan, has_rules_file: bool) -> Result<(), Failure> {
    let file = path
        .is_file()
        .then(|| read_limited(path, LARGEST_FILE).ok())
        .flatten();
    let Some(file) = file.filter(|file| plan_file::is_plan(&file.bytes)) else {
        return Ok(());
    };
    let names = |plan: &SeatingPlan| {
        Vec::from_iter(plan.list.lines.iter().map(|line| plan.list.name(line)))
    };
    let is_remade = plan_file::read(&file).is_ok_and(|old| {
        names(&old) == names(new)
            && old.earlier.is_empty()
            && !old.has_hand_edits()
            && (has_rules_file || old.rules == new.rules)
    });
    is_remade
        .then_some(())
        .ok_or_else(|| unwritten(path, SeatError::OtherPlan))
}

fn png(scene: &Scene, scale: Scale, path: &Path) -> Result<Vec<u8>, Failure> {
    let largest = raster::largest_export(scene);
    if scale > largest {
        let cause = SeatError::LargeScale {
            limit: (raster::MOST_EXPORTED_PIXELS / 1e6) as u32,
            scale: largest.factor().to_string(),
        };
        return Err(unwritten(path, cause));
    }
    raster::png(&raster::render_scaled(scene, scale)).map_err(|cause| unwritten(path, cause))
}
