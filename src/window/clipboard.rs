//! The system's clipboard.

use arboard::Error;

/// Opened on first use, and then kept: on Linux, copied text lasts only as long as this does.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    fn opened(&mut self) -> Result<&mut arboard::Clipboard, Error> {
        let opened = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(opened))
    }

    /// The text that it holds, or what to tell the player.
    pub fn paste(&mut self) -> Result<String, String> {
        match self.opened().and_then(|clipboard| clipboard.get_text()) {
            Ok(text) => Ok(text),
            Err(Error::ContentNotAvailable) => Ok(String::new()),
            Err(error) => Err(format!(
                "Text from other programs cannot be pasted. {}",
                cause(&error)
            )),
        }
    }

    pub fn copy(&mut self, text: &str) -> Result<(), String> {
        let copied = self.opened().and_then(|clipboard| clipboard.set_text(text));
        copied.map_err(|error| {
            format!(
                "The text could not be copied for other programs. {}",
                cause(&error)
            )
        })
    }
}

fn cause(error: &Error) -> String {
    if std::env::var_os("WAYLAND_DISPLAY").is_some() && std::env::var_os("DISPLAY").is_none() {
        "This desktop shares its clipboard only through Xwayland, which is not running.".to_owned()
    } else {
        error.to_string()
    }
}
