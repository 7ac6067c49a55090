//! Turns what a game exports into the bytes of its files.

use crate::game::Export;
use crate::raster::{Scale, largest_export, pdf, png, render_scaled};

pub struct Exported {
    /// Each with its extension.
    pub files: Vec<(&'static str, Vec<u8>)>,
    pub warnings: Vec<String>,
}

/// The picture is painted at `asked`, or else twice as large if the player likes it sharp.
pub fn exported(export: Export, asked: Option<Scale>, is_sharp: bool) -> Exported {
    let scale = match asked {
        _ if export.is_large => Scale::nearest(f64::MAX),
        Some(asked) => asked,
        None => Scale::nearest(if is_sharp { 2.0 } else { 1.0 }),
    };
    let picture = export.picture.map(|scene| {
        let scene = scene?;
        png(&render_scaled(&scene, scale.min(largest_export(&scene))))
            .map_err(|error| error.to_string())
    });
    let printed =
        (!export.pages.is_empty()).then(|| pdf(&export.name.replace('-', " "), &export.pages));
    let mut exported = Exported {
        files: export.files,
        warnings: Vec::new(),
    };
    for (extension, what, made) in [("png", "picture", picture), ("pdf", "PDF", printed)] {
        match made {
            Some(Ok(bytes)) => exported.files.push((extension, bytes)),
            Some(Err(why)) => exported.warnings.push(format!("No {what}: {why}")),
            None => {}
        }
    }
    exported.warnings.extend(export.warning);
    exported
}
