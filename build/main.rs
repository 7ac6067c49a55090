//! Prepares what is built into the program: the fifteen-puzzle solver's tables, and the languages.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod languages;
mod solver_tables;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("cargo sets OUT_DIR"))?;
    let out = PathBuf::from(out);
    // The page is compressed as a whole, and more tightly, so there the tables are only wrapped.
    let is_page = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let level = if is_page { 0 } else { 9 };
    let tables = miniz_oxide::deflate::compress_to_vec(&solver_tables::all(), level);
    fs::write(out.join("patterns.deflate"), tables)?;
    languages::gather(&out)
}
