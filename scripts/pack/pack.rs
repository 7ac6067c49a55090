//! `pack STARTER WHOLE PACKED` packs the page's whole build for `web::unpack`. What the starter has
//! already is only referred to, which no command-line tool for LZMA can do.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use lzma_rust2::{Lzma2Options, Lzma2Writer};
use std::fs::{self, File};
use std::io::{self, Write};

/// As in `web::unpack`.
const WINDOW: u32 = 32 << 20;

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, starter, whole, packed] = &arguments[..] else {
        return Err(io::Error::other("usage: pack STARTER WHOLE PACKED"));
    };
    let mut options = Lzma2Options::with_preset(9);
    options.lzma_options.dict_size = WINDOW;
    options.lzma_options.preset_dict = Some(fs::read(starter)?);
    // Nothing in wasm is aligned, and runs are long in the solver's tables.
    options.lzma_options.pb = 0;
    options.lzma_options.lc = 4;
    options.lzma_options.nice_len = 273;
    let mut writer = Lzma2Writer::new(File::create(packed)?, options);
    writer.write_all(&fs::read(whole)?)?;
    writer.finish().map(drop)
}
