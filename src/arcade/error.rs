//! Why the arcade refuses a file, a link or a game number.

use crate::store::StoreError;
use crate::words::{Message, messages};

messages! {
    pub enum ArcadeError {
        NoUseForFile = "arcade-no-use-for-file",
        NoGame { name: String } = "arcade-no-game",
        NoLevel { written: String, top: u8 } = "arcade-no-level",
        NotANumber { written: String, largest: String } = "arcade-not-a-number",
        InArchive { name: String, cause: StoreError } = "arcade-in-archive",
        Refused { why: Message } = "arcade-refused",
    }
}
