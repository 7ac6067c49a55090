//! What the arcade wants of the browser: downloads, a file dialog and the clipboard.

use super::Page;
use crate::arcade::Request;
use crate::game::Export;
use crate::store::Sharpness;
use crate::words::{Message, msg};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Default)]
pub struct Outbox {
    download: Option<Download>,
    /// The other files of the last export. Browsers allow one download a press, so these wait to be asked for.
    offered: Vec<Download>,
    is_offer_new: bool,
    /// Over plain http, Chrome and Edge hold each download until the player lets it through.
    is_insecure: bool,
    copied: Option<String>,
    is_file_wanted: bool,
}

impl Outbox {
    /// The page cannot tell whether the browser, or the player, then lets the file be saved.
    fn hand_over(&mut self, file: Download) -> Message {
        let report = msg!("arcade-download", name = file.name);
        self.download = Some(file);
        if self.is_insecure {
            report.and(msg!("arcade-download-blocked"))
        } else {
            report
        }
    }
}

#[wasm_bindgen]
impl Page {
    pub fn set_insecure(&mut self, is_insecure: bool) {
        self.outbox.is_insecure = is_insecure;
    }

    pub fn take_download(&mut self) -> Option<Download> {
        self.outbox.download.take()
    }

    /// The names of the files that are on offer, once after each export.
    pub fn take_offer(&mut self) -> Option<Vec<String>> {
        let names = self.outbox.offered.iter().map(|file| file.name.clone());
        std::mem::take(&mut self.outbox.is_offer_new).then(|| names.collect())
    }

    pub fn download_offered(&mut self, name: &str) {
        if let Some(file) = self.outbox.offered.iter().find(|file| file.name == name) {
            self.arcade.announce(self.outbox.hand_over(file.clone()));
        }
    }

    pub fn take_copied(&mut self) -> Option<String> {
        self.outbox.copied.take()
    }

    pub fn take_wish_for_file(&mut self) -> bool {
        std::mem::take(&mut self.outbox.is_file_wanted)
    }
}

impl Page {
    pub(super) fn carry_out_requests(&mut self) {
        for request in self.arcade.take_requests() {
            match request {
                Request::Export(export) => self.export(*export),
                Request::Preloads(preloads) => self.preloads = preloads,
                // iOS greys out the kinds of file that it does not know, so the dialog offers all.
                Request::ChooseFile(_) => self.outbox.is_file_wanted = true,
                Request::Copy(text) => self.outbox.copied = Some(text),
                // The screen has said it, and there is no terminal.
                Request::Warn(_) => {}
            }
        }
    }

    fn export(&mut self, export: Export) {
        let stem = export.name.clone();
        let made = crate::arcade::exported(export, None, self.arcade.picture() == Sharpness::Sharp);
        let named = |(extension, bytes)| Download {
            name: format!("{stem}.{extension}"),
            bytes,
        };
        let mut files: Vec<Download> = made.files.into_iter().map(named).collect();
        // What is printed is most often wanted.
        let printed = files.iter().position(|file| file.name.ends_with(".pdf"));
        let first = (!files.is_empty()).then(|| files.remove(printed.unwrap_or(0)));
        let report = first.map(|file| self.outbox.hand_over(file));
        let is_handed_over = report.is_some();
        if let Some(words) = Message::sentences(report.into_iter().chain(made.warnings)) {
            self.arcade.exported(if is_handed_over {
                Ok(words)
            } else {
                Err(words)
            });
        }
        self.outbox.offered = files;
        self.outbox.is_offer_new = true;
    }
}
