//! Users' text: decoding it, and keeping it text wherever it is written.

pub mod encoding;
pub mod hints;
pub mod safe;
