//! What earlier releases stored differently, with one file for each format. Nothing else knows of it.

pub mod browser;
pub mod results;
pub mod save;
