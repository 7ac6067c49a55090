//! The files that the teacher's screen saves.

use super::actions::Action;
use super::projector::Projector;
use super::screen::Desk;
use crate::classes::{formats, print};
use crate::game::Export;
use crate::words::{Message, msg};

/// A title as part of a file's name.
fn file_name(title: &str, kind: Message) -> String {
    let whole = format!("{} {kind}", String::from_iter(title.chars().take(40)));
    Vec::from_iter(
        whole
            .split(|character: char| !character.is_alphanumeric())
            .filter(|word| !word.is_empty()),
    )
    .join("-")
}

impl Desk {
    pub fn export(&self, action: Action) -> Option<Export> {
        let (document, title) = (&self.document, self.document.title());
        let report_name = || file_name(&title, msg!("classes-file-report"));
        Some(match action {
            Action::SaveQr => Export {
                name: file_name(&title, msg!("classes-file-qr")),
                picture: Some(Ok(self.link.as_ref()?.1.as_ref()?.picture())),
                ..Export::default()
            },
            Action::SaveCsv => Export {
                name: report_name(),
                is_private: true,
                files: vec![("csv", formats::csv(document.report.as_ref()?))],
                ..Export::default()
            },
            _ if self.page.is_report() => Export {
                name: report_name(),
                is_private: true,
                pages: print::report(document.report.as_ref()?, self.paper),
                ..Export::default()
            },
            _ => {
                let Projector { task, seed, .. } = self.projector;
                let (_, pages) = print::worksheet(task, seed, &document.draft.words, self.paper);
                Export {
                    name: file_name(
                        &task.name().text(),
                        msg!("classes-file-worksheet", number = seed.to_string()),
                    ),
                    pages,
                    ..Export::default()
                }
            }
        })
    }
}
