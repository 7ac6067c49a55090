//! The Print step: its choices, its preview, and handing the files to the host.

use super::column_label;
use super::prompts::Prompt;
use super::questions::Question;
use super::{Done, Editor};
use crate::game::{Effects, Export};
use crate::planner::actions::{InPrint, OnChart};
use crate::planner::error::PlannerError;
use crate::planner::print::{self, PrintError, PrintJob};
use crate::planning::export::{Kept, Report};
use crate::planning::plan_file;
use crate::planning::roster::listed;
use crate::planning::seating_plan::{PrintOptions, SeatingPlan};
use crate::raster;
use crate::scene::picture::Original;
use crate::scene::{Picture, Point, PrintedPage, Scene};
use crate::ui::{Command, Event};
use crate::words::{Message, msg};
use std::rc::Rc;

/// The most room that a page has in the preview.
const PREVIEW: Point = Point::new(468, 372);

pub struct PagePreview {
    /// The pages, or why there are none.
    pub pages: Result<Vec<PrintedPage>, PrintError>,
    /// A picture of one of them, with its number.
    pub shown: Option<(usize, Rc<Picture>)>,
}

fn picture_of(scene: &Scene) -> Rc<Picture> {
    let (w, h) = (scene.area.w, scene.area.h);
    let width = PREVIEW.x.min(PREVIEW.y * w / h);
    let whole = raster::render(scene);
    Rc::new(Picture {
        image: whole.averaged(width, width * h / w),
        original: Original::Photograph(Rc::new(whole)),
    })
}

pub fn plan_export(plan: &SeatingPlan) -> Export {
    Export {
        name: "private-seating-plan".to_owned(),
        files: vec![("json", plan_file::write(plan))],
        warning: Some(msg!("planner-plan-is-private")),
        is_private: true,
        ..Export::default()
    }
}

impl Editor {
    pub fn job(&self) -> PrintJob<'_> {
        PrintJob {
            report: Report {
                day: self.view.day,
                ..self.arrangement.report()
            },
            name: &self.plan.name,
            options: &self.plan.print,
            today: self.today(),
            columns: &self.plan.list.columns.exported,
            is_private: self.view.is_private,
            moves_from: self.plan.moves_start().map(|earlier| earlier.date),
        }
    }

    pub(super) fn settle_preview(&mut self) {
        let mut preview = self.derived.preview.take().unwrap_or_else(|| PagePreview {
            pages: self.job().pages(),
            shown: None,
        });
        if let Ok(pages) = &preview.pages {
            let page = self.view.page.min(pages.len().saturating_sub(1));
            let known = preview.shown.take().filter(|(shown, _)| *shown == page);
            preview.shown = known.or_else(|| Some((page, picture_of(&pages.get(page)?.scene))));
            self.view.page = page;
        }
        self.derived.preview = Some(preview);
    }

    pub(super) fn change_print(&mut self, change: impl FnOnce(&mut PrintOptions)) -> Done {
        let mut next = self.plan.clone();
        change(&mut next.print);
        self.commit(next, None).map(drop)
    }

    fn hand_over(&mut self, export: Export, effects: &mut Effects) -> Done {
        if self.arrangement.is_searching() {
            return Err(PlannerError::StillSearching);
        }
        effects.exports.push(export);
        self.exporting = Some(self.history.checksum());
        Ok(())
    }

    pub(super) fn export_plan(&mut self, effects: &mut Effects) -> Done {
        self.save_cell()?;
        self.hand_over(plan_export(&self.plan), effects)
    }

    pub(super) fn export_chart(&mut self, effects: &mut Effects) -> Done {
        self.save_cell()?;
        let (job, list) = (self.job(), &self.plan.list);
        let columns = (!job.columns.is_empty()).then(|| {
            msg!(
                "planner-csv-columns",
                columns = listed(job.columns.iter().map(|&column| list.title(column)))
            )
        });
        let colours = job
            .colour_by()
            .map(|title| msg!("planner-colours-show", column = column_label(title)));
        let private = job.is_private.then(|| msg!("planner-private-copy-saved"));
        let warnings = [
            job.warning(),
            private,
            print::font_warning(self.bound()),
            columns,
            colours,
        ];
        let export = Export {
            name: if job.is_private {
                "private-seating-chart"
            } else {
                "seating-chart"
            }
            .to_owned(),
            files: Vec::from_iter(
                (!job.is_private).then(|| ("csv", job.report.csv(&Kept::ticked(list)))),
            ),
            picture: Some(job.picture().map_err(Message::from)),
            pages: job.pages().unwrap_or_default(),
            warning: Message::sentences(warnings.into_iter().flatten()),
            is_large: false,
            is_private: job.is_private,
        };
        self.hand_over(export, effects)
    }

    pub(super) fn react_in_print(&mut self, event: Event) -> Done {
        let pages = self
            .derived
            .preview
            .as_ref()
            .and_then(|preview| preview.pages.as_ref().ok())
            .map_or(1, |pages| pages.len().max(1));
        match (event.action(), event.action(), event.action()) {
            (_, Some(Command::NextPage), _) => self.view.page = (self.view.page + 1) % pages,
            (_, Some(Command::PreviousPage), _) => {
                self.view.page = (self.view.page + pages - 1) % pages
            }
            (.., Some(OnChart::Viewpoint)) => {
                self.change_print(|options| options.viewpoint = options.viewpoint.other())?
            }
            (.., Some(OnChart::Day)) => self.ask(Question::Day),
            (None, ..) => {}
            (Some(InPrint::Title), ..) => self.prompt(Prompt::Title)?,
            (Some(InPrint::Date), ..) => self.change_print(|options| options.has_date ^= true)?,
            (Some(InPrint::Paper(paper)), ..) => {
                self.change_print(|options| options.paper = paper)?
            }
            (Some(InPrint::Pages(kind)), ..) if self.plan.print.pages == [kind].into() => {
                return Err(PlannerError::LastPage);
            }
            (Some(InPrint::Pages(kind)), ..) => self.change_print(|options| {
                if !options.pages.remove(&kind) {
                    options.pages.insert(kind);
                }
            })?,
            (Some(InPrint::Private), ..) => {
                (self.view.is_private, self.view.page, self.derived.preview) =
                    (!self.view.is_private, 0, None);
                if self.view.is_private
                    && self.plan.print.marks.is_empty()
                    && !self.other_columns().is_empty()
                {
                    self.ask(Question::Marks);
                }
            }
            (Some(_), ..) if self.other_columns().is_empty() => {
                return Err(PlannerError::NoColumns);
            }
            (Some(InPrint::Colour), ..) => self.ask(Question::PrintColour),
            (Some(InPrint::Columns), ..) => self.ask(Question::PrintColumns),
            (Some(InPrint::Marks), ..) => self.ask(Question::Marks),
        }
        Ok(())
    }
}
