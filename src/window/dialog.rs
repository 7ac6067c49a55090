//! The system's file dialog. It runs on a thread of its own, so the window goes on being painted.

use crate::game::FileKind;
use crate::ui::Device;
use crate::words::{Language, Message, msg};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// A missing dialog looks like Cancel, but comes back sooner than anyone could press that.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub fn missing(device: Device) -> Message {
    let advice = if device.takes_drops {
        msg!("arcade-drop-instead")
    } else {
        msg!("arcade-install-dialog")
    };
    msg!("arcade-no-dialog").and(advice)
}

pub enum Choice {
    File(PathBuf),
    Cancelled,
    NoDialog,
}

fn ask(kinds: &[FileKind]) -> Choice {
    // Cameras write their extensions in capitals, and Linux's filters mind.
    let wanted: Vec<String> = kinds
        .iter()
        .flat_map(|kind| kind.extensions())
        .flat_map(|&extension| [extension.to_owned(), extension.to_uppercase()])
        .collect();
    let began = Instant::now();
    let dialog = rfd::FileDialog::new()
        .add_filter(msg!("arcade-suitable-files").text(), &wanted)
        .add_filter(msg!("arcade-all-files").text(), &["*"]);
    match dialog.pick_file() {
        Some(path) => Choice::File(path),
        None if began.elapsed() < QUICKEST_CANCEL => Choice::NoDialog,
        None => Choice::Cancelled,
    }
}

/// Returns whether a dialog is on its way.
pub fn open(kinds: &'static [FileKind], reply: impl FnOnce(Choice) + Send + 'static) -> bool {
    let language = Language::in_use();
    std::thread::Builder::new()
        .spawn(move || {
            language.take_up();
            reply(ask(kinds))
        })
        .is_ok()
}
