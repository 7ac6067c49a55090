//! The board that Char & Codes and the Challenge are both played on.

pub mod border;
pub mod placing;
pub mod sections;
pub mod tokens;
