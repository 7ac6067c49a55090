//! The system's clipboard.

use crate::words::{Message, messages, msg};
use arboard::Error;

/// Opened on first use, and then kept: on Linux, copied text lasts only as long as this does.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    fn opened(&mut self) -> Result<&mut arboard::Clipboard, Error> {
        let opened = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(opened))
    }

    pub fn paste(&mut self) -> Result<String, ClipboardError> {
        match self.opened().and_then(|clipboard| clipboard.get_text()) {
            Err(Error::ContentNotAvailable) => Ok(String::new()),
            pasted => pasted.map_err(|error| ClipboardError::Paste {
                cause: cause(&error),
            }),
        }
    }

    pub fn copy(&mut self, text: &str) -> Result<(), ClipboardError> {
        let copied = self.opened().and_then(|clipboard| clipboard.set_text(text));
        copied.map_err(|error| ClipboardError::Copy {
            cause: cause(&error),
        })
    }
}

messages! {
    pub enum ClipboardError {
        Paste { cause: Message } = "arcade-cannot-paste",
        Copy { cause: Message } = "arcade-cannot-copy",
    }
}

fn cause(error: &Error) -> Message {
    if std::env::var_os("WAYLAND_DISPLAY").is_some() && std::env::var_os("DISPLAY").is_none() {
        msg!("arcade-no-xwayland")
    } else {
        msg!("store-storage", cause = error.to_string())
    }
}
