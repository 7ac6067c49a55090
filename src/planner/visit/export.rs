//! Handing the chart to the host, as files.

use super::{Visit, sentence};
use crate::game::{Effects, Export, Request};
use crate::planner::print;
use crate::planning::export::Kept;
use crate::planning::plan_file;
use crate::planning::roster::listed;
use crate::ui::Answer;

impl Visit {
    fn hand_over(&mut self, export: Export, effects: &mut Effects) -> Result<(), String> {
        if self.arrangement.is_searching() {
            return Err(
                "The search is still going on. Wait for it, or stop it, and then save.".to_owned(),
            );
        }
        effects.request(Request::from(export));
        self.is_exporting_chart = true;
        Ok(())
    }

    /// Files for sharing.
    pub(super) fn export_chart(&mut self, effects: &mut Effects) -> Result<(), String> {
        let (document, viewpoint) = (self.document(), self.attention.viewpoint);
        let roster = &document.plan.roster;
        let ticked = roster
            .columns
            .exported
            .iter()
            .map(|&column| roster.title(column));
        let ticked =
            (ticked.len() > 0).then(|| format!("the CSV file also holds {}", listed(ticked)));
        let warnings = print::font_warning(&document.plan)
            .into_iter()
            .chain(ticked);
        let export = Export {
            name: "seating-chart".to_owned(),
            files: vec![("csv", self.arrangement.report().csv(&Kept::ticked(roster)))],
            picture: Some(print::picture(document, viewpoint)),
            pages: print::pages(document, viewpoint).unwrap_or_default(),
            warning: warnings
                .map(|warning| sentence(&warning))
                .reduce(|all, next| format!("{all} {next}")),
            is_large: false,
        };
        self.hand_over(export, effects)
    }

    pub(super) fn save_plan(&mut self, effects: &mut Effects) -> Result<(), String> {
        let export = Export {
            name: "private-seating-plan".to_owned(),
            files: vec![("json", plan_file::write(self.document()))],
            warning: Some("It holds every column and rule, so keep it to yourself.".to_owned()),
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
