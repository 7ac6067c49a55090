//! Turns what a game exports into the bytes of its files.

use crate::game::Export;
use crate::raster::{Scale, largest_export, pdf, png, render_scaled};
use crate::words::{Message, msg};

pub struct Exported {
    /// Each with its extension.
    pub files: Vec<(&'static str, Vec<u8>)>,
    pub warnings: Vec<Message>,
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
            .map_err(|error| msg!("store-storage", cause = error.to_string()))
    });
    let printed =
        (!export.pages.is_empty()).then(|| pdf(&export.name.replace('-', " "), &export.pages));
    let mut exported = Exported {
        files: export.files,
        warnings: Vec::new(),
    };
    match picture {
        Some(Ok(bytes)) => exported.files.push(("png", bytes)),
        Some(Err(why)) => exported.warnings.push(msg!("arcade-no-picture", why)),
        None => {}
    }
    match printed {
        Some(Ok(bytes)) => exported.files.push(("pdf", bytes)),
        Some(Err(why)) => exported
            .warnings
            .push(msg!("arcade-no-pdf", why = why.to_string())),
        None => {}
    }
    exported.warnings.extend(export.warning);
    exported
}
