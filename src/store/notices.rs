//! Messages about saved data that wait to be shown.

use std::collections::HashSet;

#[derive(Default)]
pub struct Notices {
    pub waiting: Vec<String>,
    reported: HashSet<String>,
}

impl Notices {
    /// Files are read again and again, and each trouble is reported once.
    pub fn add_once(&mut self, notice: String) {
        if self.reported.insert(notice.clone()) {
            self.waiting.push(notice);
        }
    }

    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.waiting)
    }
}
