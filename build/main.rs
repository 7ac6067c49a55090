//! Prepares what is built into the program: the fifteen-puzzle solver's tables, and the languages.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod languages;
mod solver_tables;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("cargo sets OUT_DIR"))?;
    let out = PathBuf::from(out);
    let tables = miniz_oxide::deflate::compress_to_vec(&solver_tables::all(), 9);
    fs::write(out.join("patterns.deflate"), tables)?;
    languages::gather(&out)
}
