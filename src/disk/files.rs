//! Careful ways to change a file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// The version of the summary and the window's placement.
pub const VERSION: i64 = 1;

/// Settings and summaries are a few kilobytes, so reading stops here.
const LARGEST_SMALL_FILE: u64 = 16 << 20;

pub fn from_newer_version() -> io::Error {
    io::Error::other(crate::store::FROM_NEWER_VERSION)
}

/// The file's bytes, or `None` if there is no such file.
pub fn read_small(path: &Path) -> io::Result<Option<Vec<u8>>> {
    read_up_to(path, LARGEST_SMALL_FILE)
}

pub fn read_up_to(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let Some(file) = open_if_there(path)? else {
        return Ok(None);
    };
    let mut bytes = Vec::new();
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

pub fn open_if_there(path: &Path) -> io::Result<Option<File>> {
    match File::open(path) {
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            Ok(None)
        }
        opened => opened.map(Some),
    }
}

/// Network and virtual folders may have no way to sync. What was written there is still saved.
pub fn sync(file: &File) -> io::Result<()> {
    forgive_unsupported(file.sync_all())
}

fn forgive_unsupported(synced: io::Result<()>) -> io::Result<()> {
    // The other refusals have no kind of their own, so it is the real losses that are listed.
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StaleNetworkFileHandle, StorageFull};
    const EIO: i32 = 5;
    match synced {
        Err(error)
            if matches!(
                error.kind(),
                StorageFull | QuotaExceeded | FileTooLarge | StaleNetworkFileHandle
            ) =>
        {
            Err(error)
        }
        Err(error) if cfg!(unix) && error.raw_os_error() == Some(EIO) => Err(error),
        _ => Ok(()),
    }
}

/// Where a chain of symbolic links ends, even if nothing is there yet.
fn behind_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

/// A file that takes another's place in one step, so that a reader or a crash sees the old one or the new, never a
/// part. A symbolic link stays one, and the file keeps its permissions.
pub struct Replacement {
    draft: tempfile::NamedTempFile,
    path: PathBuf,
}

impl Replacement {
    pub fn begin(path: &Path, is_private: bool) -> io::Result<Self> {
        let path = behind_links(path);
        let create = |name: &Path| {
            let mut options = File::options();
            options.read(true).write(true).create_new(true);
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(
                &mut options,
                if is_private { 0o600 } else { 0o666 },
            );
            #[cfg(not(unix))]
            let _ = is_private;
            options.open(name)
        };
        let draft =
            tempfile::Builder::new().make_in(path.parent().unwrap_or(Path::new(".")), create)?;
        if let Ok(old) = fs::metadata(&path) {
            // Some disks have no permissions to keep.
            let _ = draft.as_file().set_permissions(old.permissions());
        }
        Ok(Self { draft, path })
    }

    pub fn file(&self) -> &File {
        self.draft.as_file()
    }

    pub fn finish(self) -> io::Result<()> {
        sync(self.file())?;
        self.draft.persist(&self.path)?;
        Ok(())
    }
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let replacement = Replacement::begin(path, true)?;
    replacement.file().write_all(bytes)?;
    replacement.finish()
}

fn name_for_damaged(path: &Path) -> io::Result<PathBuf> {
    let mut names =
        (1..10_000).map(|number| path.with_added_extension(format!("damaged-{number}")));
    names
        .find(|name| !name.exists())
        .ok_or_else(|| io::Error::other("too many damaged copies"))
}

/// Moves a damaged file to a free name beside it.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let free = name_for_damaged(path)?;
    fs::rename(path, &free).map(|()| free)
}

/// As [`set_aside`], for a file that must stay where it is because it may be a link.
pub fn copy_aside(path: &Path) -> io::Result<()> {
    fs::copy(path, name_for_damaged(path)?).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_that_cannot_sync_is_forgiven_and_a_full_one_is_not() {
        let outcome = |kind: io::ErrorKind| forgive_unsupported(Err(kind.into()));
        assert!(outcome(io::ErrorKind::Unsupported).is_ok());
        assert!(outcome(io::ErrorKind::InvalidInput).is_ok());
        assert!(outcome(io::ErrorKind::StorageFull).is_err());
    }
}
