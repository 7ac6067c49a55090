//! The printed chart. It shows names and desks, and only those columns that the user has chosen for it.

mod floor;
mod lists;
mod page;
mod placement;

use crate::plain::safe::quoted;
use crate::planning::chart::PersonId;
use crate::planning::check::Problem;
use crate::planning::document::Move;
use crate::planning::export::Report;
use crate::planning::export::exported_cell;
use crate::planning::plan::Plan;
use crate::planning::quantity::Quantity;
use crate::planning::roster::listed;
use crate::planning::seating_plan::{PageKind, PrintOptions};
use crate::scene::text::lacks_font;
use crate::scene::{Point, PrintedPage, Scene};
use crate::ui::field::as_one_line;
use crate::words::{Message, messages, msg};
use floor::FloorPlan;
use jiff::civil::Date;

/// Past this the picture would be too large to print or to open.
const MOST_PEOPLE: usize = 2000;
const MOST_MEGAPIXELS: i64 = 64;
messages! {
    pub enum PrintError {
        TooManyPeople { count: usize, limit: usize } = "planner-too-many-to-print",
        TooLarge { limit: i64 } = "planner-too-large-to-print",
    }
}

pub fn font_warning(plan: &Plan) -> Option<Message> {
    let names: Vec<&str> = plan
        .everyone()
        .map(|id| plan.name(id))
        .filter(|name| lacks_font(name))
        .collect();
    (!names.is_empty()).then(|| {
        msg!(
            "planner-no-font",
            names = listed(names.iter().map(|name| quoted(name)))
        )
    })
}

pub struct PrintJob<'a> {
    pub report: Report<'a>,
    /// The plan's name, which may be empty.
    pub name: &'a str,
    pub options: &'a PrintOptions,
    pub today: Date,
    /// For the list of names.
    pub columns: &'a [usize],
    pub is_private: bool,
    /// The date of the seating that moves are listed from.
    pub moves_from: Option<Date>,
}

impl PrintJob<'_> {
    fn plan(&self) -> &Plan {
        &self.report.document.plan
    }

    pub fn title(&self) -> String {
        let own = self.options.title.as_deref().unwrap_or(self.name);
        if own.is_empty() {
            msg!("planner-print-title").to_string()
        } else {
            as_one_line(own)
        }
    }

    /// The heading of the column that colours the desks.
    pub fn colour_by(&self) -> Option<&str> {
        if self.is_private {
            self.options.private_colour_by.as_deref()
        } else {
            self.options.colour_by.as_deref()
        }
    }

    /// Says that the chart is not finished. It names no person and no rule, since anyone may read it.
    pub fn warning(&self) -> Option<Message> {
        let count = self
            .report
            .problems
            .iter()
            .filter(|problem| matches!(problem, Problem::Unseated(_)))
            .count();
        let unseated = (count > 0).then(|| msg!("planner-incomplete", count));
        let broken = (self.report.problems.len() > count).then(|| msg!("planner-unfinished"));
        Message::sentences(unseated.into_iter().chain(broken))
    }

    /// The desks of those who have left come first, since they must be cleared. Their names are not printed.
    fn moves(&self) -> impl Iterator<Item = Move> {
        let mut moves = self.report.document.moves_of_namesakes();
        moves.sort_by_key(|change| change.to.is_some());
        moves.into_iter()
    }

    pub fn has_moves(&self) -> bool {
        self.report.document.before.is_some()
    }

    /// Someone's cells in some columns, side by side.
    fn cells(&self, columns: impl Iterator<Item = usize>, id: PersonId) -> String {
        let cells = columns.map(|column| exported_cell(self.plan(), Quantity::Column(column), id));
        Vec::from_iter(cells.filter(|cell| !cell.is_empty())).join(" · ")
    }

    fn marked_columns(&self) -> impl Iterator<Item = usize> {
        self.options
            .marks
            .iter()
            .filter(|_| self.is_private)
            .filter_map(|title| self.plan().roster.column_titled(title))
    }

    fn check_size(&self) -> Result<(), PrintError> {
        let count = self.plan().people.len();
        if count > MOST_PEOPLE {
            Err(PrintError::TooManyPeople {
                count,
                limit: MOST_PEOPLE,
            })
        } else {
            Ok(())
        }
    }

    /// The whole room, as large as it needs to be.
    pub fn picture(&self) -> Result<Scene, PrintError> {
        self.check_size()?;
        let scene = FloorPlan::of(self).picture();
        if i64::from(scene.area.w) * i64::from(scene.area.h) > MOST_MEGAPIXELS * 1_000_000 {
            return Err(PrintError::TooLarge {
                limit: MOST_MEGAPIXELS,
            });
        }
        Ok(scene)
    }

    pub fn pages(&self) -> Result<Vec<PrintedPage>, PrintError> {
        self.check_size()?;
        let of_kind = |kind: &PageKind| match kind {
            PageKind::Room => FloorPlan::of(self).pages(),
            PageKind::Names => lists::index(self),
            PageKind::Moves => lists::moves(self),
            PageKind::Cards => lists::cards(self),
        };
        let on_paper = |scene: Scene| {
            let size = self.options.paper.size();
            PrintedPage {
                size: if scene.area.w < scene.area.h {
                    Point::new(size.y, size.x)
                } else {
                    size
                },
                scene,
            }
        };
        Ok(self
            .options
            .pages
            .iter()
            .flat_map(of_kind)
            .map(on_paper)
            .collect())
    }
}
