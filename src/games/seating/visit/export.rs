//! Handing the chart to the host, as files.

use super::{Visit, sentence};
use crate::games::seating::print;
use crate::stage::{Answer, Effects, Export, Request};

impl Visit {
    pub(super) fn export_chart(&mut self, effects: &mut Effects) -> Result<(), String> {
        if self.arrangement.is_searching() {
            return Err(
                "The search is still going on. Wait for it, or stop it, and then save.".to_owned(),
            );
        }
        let document = self.document();
        let viewpoint = self.attention.viewpoint;
        let warnings = [
            print::font_warning(&document.plan),
            document.plan.doubtful_names(),
        ];
        let warnings = warnings.iter().flatten().map(|warning| sentence(warning));
        effects.request(Request::Export(Export {
            name: "seating-chart".to_owned(),
            files: vec![("csv", self.arrangement.report().csv())],
            picture: Some(print::picture(document, viewpoint)),
            pages: print::pages(document, viewpoint).unwrap_or_default(),
            warning: warnings.reduce(|all, next| format!("{all} {next}")),
            is_large: false,
        }));
        self.is_exporting_chart = true;
        Ok(())
    }

    /// The chart counts as saved only once the host says that it is.
    pub(super) fn hear(&mut self, answer: Answer) {
        if std::mem::take(&mut self.is_exporting_chart) && answer == Answer::Exported {
            self.keep(true);
        }
    }
}
