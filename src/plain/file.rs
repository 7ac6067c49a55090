//! A file of the user's, once it has been read.

/// A file that the player chose or dropped on the window.
#[derive(Clone)]
pub struct UserFile {
    pub name: String,
    pub bytes: Vec<u8>,
}
