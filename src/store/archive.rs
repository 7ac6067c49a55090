//! One player's files as a zip, which carries them between computers and browsers.

use super::{FROM_NEWER_VERSION, Files, journal, names};
use std::io::{Cursor, Read, Write};
use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// Packed or unpacked. That is over 200,000 results.
pub const LARGEST: u64 = 500_000_000;

pub fn pack(files: &Files) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// The folder that has the files, which a file manager may have zipped along with them.
fn players_folder(paths: &[String]) -> Result<&str, String> {
    let mut folders: Vec<&str> = Vec::new();
    for path in paths {
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        if names::is_players(name) && !folders.contains(&folder) {
            folders.push(folder);
        }
    }
    match folders[..] {
        [folder] => Ok(folder),
        [] => Err("it has no player’s files. Export, under Players, makes such a zip".to_owned()),
        _ => Err("it has several players. Export each by itself, under Players".to_owned()),
    }
}

pub fn unpack(bytes: &[u8]) -> Result<Files, String> {
    let damaged = |_: ZipError| "it is not a whole zip file, or it has a password".to_owned();
    let too_large = || {
        format!(
            "it unpacks to more than the limit of {} MB",
            LARGEST / 1_000_000
        )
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
    let mut files = Files::new();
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
    let results = files.get(names::RESULTS).map_or(&[][..], Vec::as_slice);
    if journal::is_newer(results).unwrap_or(false) {
        return Err(FROM_NEWER_VERSION.to_owned());
    }
    Ok(files)
}
