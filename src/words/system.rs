//! The system's errors, which reach a program in English whatever its language.

use super::{Message, msg};
use std::io::{Error, ErrorKind};

/// The usual causes are in the language in use. A rare one keeps the system's own words.
pub fn cause_of(error: &Error) -> Message {
    match error.raw_os_error().map(|_| error.kind()) {
        Some(ErrorKind::NotFound) => msg!("system-not-found"),
        Some(ErrorKind::PermissionDenied) => msg!("system-denied"),
        Some(ErrorKind::StorageFull) => msg!("system-full"),
        Some(ErrorKind::ReadOnlyFilesystem) => msg!("system-read-only"),
        Some(ErrorKind::IsADirectory) => msg!("system-is-folder"),
        Some(ErrorKind::NotADirectory) => msg!("system-not-folder"),
        _ => msg!("store-storage", cause = error.to_string()),
    }
}
