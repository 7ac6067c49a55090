//! A file of the user's, once it has been read.

/// A file that the player chose or dropped on the window.
#[derive(Clone)]
pub struct UserFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl UserFile {
    /// Why a file of more than `limit` bytes is refused.
    pub fn too_large(limit: u64) -> String {
        format!(
            "the file is larger than the limit of {} MB",
            limit / 1_000_000
        )
    }
}
