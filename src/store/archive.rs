//! One player's files as a zip, which carries them between computers and browsers.

use super::error::StoreError;
use super::{names, results};
use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// Packed or unpacked. That is over 200,000 results.
pub const LARGEST: u64 = 500_000_000;

/// A player's files, by their [`names`] within the player's folder.
pub type Bundle = BTreeMap<String, Vec<u8>>;

pub fn pack(files: &Bundle) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// The folder that has the files, which a file manager may have zipped along with them.
fn players_folder(paths: &[String]) -> Result<&str, StoreError> {
    let mut folders: Vec<&str> = Vec::new();
    for path in paths {
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        if names::is_players(name) && !folders.contains(&folder) {
            folders.push(folder);
        }
    }
    match folders[..] {
        [folder] => Ok(folder),
        [] => Err(StoreError::NoPlayerInZip),
        _ => Err(StoreError::SeveralInZip),
    }
}

pub fn unpack(bytes: &[u8]) -> Result<Bundle, StoreError> {
    let damaged = |_: ZipError| StoreError::NotAZip;
    let too_large = || StoreError::ZipTooLarge {
        limit: LARGEST / 1_000_000,
    };
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.decompressed_size() > Some(LARGEST.into()) {
        return Err(too_large());
    }
    let paths: Vec<String> = archive
        .file_names()
        .map(|path| path.replace('\\', "/"))
        .collect();
    let folder = players_folder(&paths)?;
    let mut files = Bundle::new();
    let mut room = LARGEST;
    for (index, path) in paths.iter().enumerate() {
        if let Some(name) = path
            .strip_prefix(folder)
            .filter(|name| names::is_players(name))
        {
            let mut contents = Vec::new();
            let entry = archive.by_index(index).map_err(damaged)?;
            let read = entry.take(room + 1).read_to_end(&mut contents);
            let length = read.map_err(|error| damaged(error.into()))?;
            room = room.checked_sub(length as u64).ok_or_else(too_large)?;
            files.insert(name.to_owned(), contents);
        }
    }
    let lines = files.get(names::RESULTS).map_or(&[][..], Vec::as_slice);
    if results::is_newer(lines).unwrap_or(false) {
        return Err(StoreError::Newer {
            path: names::RESULTS.to_owned(),
        });
    }
    Ok(files)
}
