//! `results.jsonl` on disk. It is only ever appended to, under a file lock, so neither a crash nor
//! a second copy of the program can lose a line that was written.

use super::files;
use crate::game::outcome::Record;
use crate::store::journal::{self, Position, describe_damage, scan};
use crate::store::names;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

pub fn path(folder: &Path) -> PathBuf {
    folder.join(names::RESULTS)
}

fn refuse_if_newer(mut file: &File) -> io::Result<()> {
    if journal::is_newer(BufReader::new(file))? {
        return Err(files::from_newer_version());
    }
    file.rewind()
}

/// Opens the file so that no line is seen half written. `None` means that there are no results yet.
pub fn open(folder: &Path) -> io::Result<Option<File>> {
    let Some(file) = files::open_if_there(&path(folder))? else {
        return Ok(None);
    };
    // Some network folders have no locks. Appending one short line is safe enough there.
    let _ = file.lock_shared();
    refuse_if_newer(&file).map(|()| Some(file))
}

pub fn append(folder: &Path, records: &[Record]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path(folder))?;
    let _ = file.lock();
    refuse_if_newer(&file)?;
    let length = file.metadata()?.len();
    let mut text = String::new();
    if length == 0 {
        text = journal::header();
    } else if last_byte(&file)? != b'\n' {
        // A line torn by a crash must not swallow the next one.
        text.push('\n');
    }
    text.extend(records.iter().map(journal::line));
    if let Err(error) = file
        .write_all(text.as_bytes())
        .and_then(|()| files::sync(&file))
    {
        // A full disk may take half of the text. Taking it back lets the same results be tried
        // again. Windows shortens a file only through a handle that does not append.
        let _ = File::options()
            .write(true)
            .open(path(folder))
            .and_then(|file| file.set_len(length));
        return Err(error);
    }
    if length == 0 {
        // A new file survives a power cut only once its folder is synced. Windows has no such call.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
    Ok(())
}

fn last_byte(mut file: &File) -> io::Result<u8> {
    let mut byte = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut byte).map(|()| byte[0])
}

/// Every result, oldest first, and a message if some lines were damaged.
pub fn read_all(folder: &Path) -> io::Result<(Vec<Record>, Option<String>)> {
    let named = |error: io::Error| {
        io::Error::new(error.kind(), format!("{}: {error}", path(folder).display()))
    };
    let mut records = Vec::new();
    let Some(file) = open(folder).map_err(named)? else {
        return Ok((records, None));
    };
    let damaged = scan(BufReader::new(file), &mut Position::default(), |record| {
        records.push(record)
    })
    .map_err(named)?;
    Ok((records, describe_damage(path(folder).display(), &damaged)))
}
