//! Why the planner's files cannot be used.

use crate::words::{Message, messages};

messages! {
    /// What is wrong, and in which file.
    pub enum FileError {
        Unreadable { file: String, cause: Message } = "planning-in-file",
        InStudioList { cause: Message } = "planning-in-studio-list",
        /// The rules have no file of their own.
        InRules { cause: Message } = "planning-in-rules",
    }
}
