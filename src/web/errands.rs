//! What the arcade wants of the browser: downloads, a file dialog and the clipboard.

use super::Page;
use crate::arcade::Errand;
use crate::progress::Sharpness;
use crate::raster;
use crate::stage::{Export, FileKind, Request};
use std::collections::VecDeque;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(getter_with_clone)]
pub struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Default)]
pub struct Outbox {
    downloads: VecDeque<Download>,
    copied: Option<String>,
    wanted_file: Option<&'static [FileKind]>,
}

#[wasm_bindgen]
impl Page {
    pub fn take_download(&mut self) -> Option<Download> {
        self.outbox.downloads.pop_front()
    }

    pub fn take_copied(&mut self) -> Option<String> {
        self.outbox.copied.take()
    }

    /// The extensions to offer in a file dialog, if one is wanted.
    pub fn take_wanted_file(&mut self) -> Option<Vec<String>> {
        let extensions = self
            .outbox
            .wanted_file
            .take()?
            .iter()
            .flat_map(|kind| kind.extensions());
        Some(
            extensions
                .map(|extension| format!(".{extension}"))
                .collect(),
        )
    }
}

impl Page {
    pub(super) fn run_errands(&mut self) {
        for errand in self.arcade.take_errands() {
            match errand {
                // Char & Codes exports nothing, so the first part of the page has no encoders.
                Errand::Request(_) if cfg!(starter) => {}
                Errand::Request(Request::Export(export)) => self.export(export),
                Errand::Chores(chores) => self.chores = chores,
                Errand::ChooseFile(kinds) => self.outbox.wanted_file = Some(kinds),
                Errand::Copy(text) => self.outbox.copied = Some(text),
                // The screen has said it, and there is no terminal.
                Errand::Warn(_) => {}
            }
        }
    }

    fn export(&mut self, export: Export) {
        let stem = export.name.clone();
        let made = raster::exported(
            export,
            None,
            self.arcade.settings().picture == Sharpness::Sharp,
        );
        let mut names = Vec::new();
        for (extension, bytes) in made.files {
            let name = format!("{stem}.{extension}");
            names.push(name.clone());
            self.outbox.downloads.push_back(Download { name, bytes });
        }
        let saved = format!("{} in your downloads", names.join(" and "));
        self.arcade.exported(Ok(saved), &made.warnings);
    }
}
