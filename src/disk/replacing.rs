//! Careful ways to change a file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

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

/// A private file can be read by its owner alone. On Windows, the folder decides that.
pub fn create_new(path: &Path, is_private: bool) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, if is_private { 0o600 } else { 0o666 });
    #[cfg(not(unix))]
    let _ = is_private;
    options.open(path)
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
        let create = |name: &Path| create_new(name, is_private);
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
