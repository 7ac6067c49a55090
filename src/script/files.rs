//! The files that a session reads for a game and writes for the player.

use super::Error;
use crate::raster;
use crate::stage::{Export, UserFile};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Reads a file, refusing one of more than `limit` bytes without reading it all.
pub fn read_limited(path: &Path, limit: u64) -> Result<UserFile, Error> {
    let name = path.display().to_string();
    let read = || {
        let (file, mut bytes) = (File::open(path)?, Vec::new());
        // A pipe has no length, so the reading itself stops at the limit too.
        if file.metadata()?.len() > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
            return Err(io::Error::other(format!("the file is larger than the limit of {} MB", limit / 1_000_000)));
        }
        Ok(bytes)
    };
    match read() {
        Ok(bytes) => Ok(UserFile { name, bytes }),
        Err(error) => Err(Error(format!("{name}: {error}"))),
    }
}

/// Saves an export under a name that nothing has yet, and returns what to tell the player. Without a chosen
/// folder it tries the current one, then the documents and home folders.
pub fn save_export(export: &Export, chosen: Option<&Path>) -> String {
    let picture = export.picture.as_ref().ok().and_then(|scene| raster::png(&raster::render(scene)).ok());
    let mut contents = vec![("csv", export.csv.as_slice())];
    contents.extend(picture.as_deref().map(|bytes| ("png", bytes)));
    let folders: Vec<PathBuf> = match chosen {
        Some(folder) => vec![folder.to_owned()],
        None => {
            let user = directories::UserDirs::new();
            let fallbacks = user.iter().flat_map(|user| [user.document_dir(), Some(user.home_dir())]).flatten();
            std::env::current_dir().into_iter().chain(fallbacks.map(Path::to_owned)).collect()
        }
    };
    let mut failure = "there is no folder to save in".to_owned();
    for folder in folders {
        match write_new(&folder, export.name, &contents) {
            Ok(names) => {
                let lack = export.picture.as_ref().err().map_or(String::new(), |why| format!(". No picture: {why}"));
                return format!("Saved {} in {}{lack}", names.join(" and "), folder.display());
            }
            Err(error) => failure = format!("{}: {error}", folder.display()),
        }
    }
    format!("Nothing was saved. {failure}")
}

fn write_new(folder: &Path, stem: &str, contents: &[(&str, &[u8])]) -> io::Result<Vec<String>> {
    fs::create_dir_all(folder)?;
    let names_for = |number: u32| -> Vec<String> {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        contents.iter().map(|(extension, _)| format!("{stem}{suffix}.{extension}")).collect()
    };
    let is_free = |names: &Vec<String>| names.iter().all(|name| folder.join(name).symlink_metadata().is_err());
    let names = (1..100_000).map(names_for).find(is_free).ok_or_else(|| io::Error::other("every name is taken"))?;
    for (name, (_, bytes)) in names.iter().zip(contents) {
        let path = folder.join(name);
        File::create_new(&path)?.write_all(bytes).inspect_err(|_| _ = fs::remove_file(&path))?;
    }
    Ok(names)
}
