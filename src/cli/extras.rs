//! `glyphcade extras`: the files that a package puts beside the program.

use super::arguments::Arguments;
use super::output::{Answer, Failure};
use crate::raster;
use crate::window::icon;
use clap::{CommandFactory, ValueEnum};
use clap_complete::Shell;
use image::ExtendedColorType;
use image::codecs::ico::{IcoEncoder, IcoFrame};
use std::fs::{self, File};
use std::io;
use std::path::Path;

pub fn run(folder: &Path) -> Result<Answer, Failure> {
    write(folder).map_err(|error| Failure::Bad(format!("{}: {error}", folder.display())))?;
    Ok(Answer::Yes)
}

fn write(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    clap_mangen::generate_to(Arguments::command(), folder)?;
    for &shell in Shell::value_variants() {
        clap_complete::generate_to(shell, &mut Arguments::command(), "glyphcade", folder)?;
    }
    let mut frames = Vec::new();
    for side in icon::SIDES {
        let image = icon::picture(side);
        fs::write(
            folder.join(format!("icon-{side}.png")),
            raster::png(&image)?,
        )?;
        let frame = IcoFrame::as_png(
            image.rgba(),
            image.width(),
            image.height(),
            ExtendedColorType::Rgba8,
        );
        frames.push(frame.map_err(io::Error::other)?);
    }
    let file = File::create(folder.join("glyphcade.ico"))?;
    IcoEncoder::new(file)
        .encode_images(&frames)
        .map_err(io::Error::other)
}
