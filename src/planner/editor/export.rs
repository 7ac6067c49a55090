//! Handing the chart to the host, as files.

use super::Editor;
use crate::game::{Effects, Export};
use crate::planner::error::PlannerError;
use crate::planner::print;
use crate::planning::export::Kept;
use crate::planning::plan_file;
use crate::planning::roster::listed;
use crate::ui::Answer;
use crate::words::{Message, msg};

impl Editor {
    fn hand_over(&mut self, export: Export, effects: &mut Effects) -> Result<(), PlannerError> {
        if self.arrangement.is_searching() {
            return Err(PlannerError::StillSearching);
        }
        effects.exports.push(export);
        self.is_exporting_chart = true;
        Ok(())
    }

    /// Files for sharing.
    pub(super) fn export_chart(&mut self, effects: &mut Effects) -> Result<(), PlannerError> {
        let (document, viewpoint) = (self.document(), self.view_state.viewpoint);
        let roster = &document.plan.roster;
        let ticked = roster
            .columns
            .exported
            .iter()
            .map(|&column| roster.title(column));
        let ticked =
            (ticked.len() > 0).then(|| msg!("planner-csv-columns", columns = listed(ticked)));
        let warnings = print::font_warning(&document.plan)
            .into_iter()
            .chain(ticked);
        let export = Export {
            name: "seating-chart".to_owned(),
            files: vec![("csv", self.arrangement.report().csv(&Kept::ticked(roster)))],
            picture: Some(print::picture(document, viewpoint).map_err(Message::from)),
            pages: print::pages(document, viewpoint).unwrap_or_default(),
            warning: Message::sentences(warnings),
            is_large: false,
        };
        self.hand_over(export, effects)
    }

    pub(super) fn save_plan(&mut self, effects: &mut Effects) -> Result<(), PlannerError> {
        let export = Export {
            name: "private-seating-plan".to_owned(),
            files: vec![("json", plan_file::write(self.document()))],
            warning: Some(msg!("planner-plan-is-private")),
            ..Export::default()
        };
        self.hand_over(export, effects)
    }

    /// The chart counts as saved only once the host says that it is.
    pub(super) fn hear(&mut self, answer: Answer) {
        if std::mem::take(&mut self.is_exporting_chart) && answer == Answer::Exported {
            self.keep(true);
        }
    }
}
