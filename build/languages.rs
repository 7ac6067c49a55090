//! Finds the folders of `src/words`, so that adding a language takes no change to any code.

use std::path::{Path, PathBuf};
use std::{fs, io};

const WORDS: &str = "src/words";

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Without the byte-order mark that some editors add.
fn read(file: &Path) -> io::Result<String> {
    let text = fs::read_to_string(file)
        .map_err(|error| io::Error::other(format!("{}: {error}", file.display())))?;
    Ok(text.trim_start_matches('\u{FEFF}').to_owned())
}

/// Writes one Fluent file for each language, without its comments, and `languages.rs`, which lists them.
pub fn gather(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed={WORDS}");
    let mut list = String::new();
    for folder in sorted(Path::new(WORDS))?
        .iter()
        .filter(|path| path.is_dir())
    {
        let mut messages = String::new();
        for file in sorted(folder)? {
            if file.extension().is_some_and(|end| end == "ftl") {
                for line in read(&file)?.lines().filter(|line| !line.starts_with('#')) {
                    messages.extend([line, "\n"]);
                }
            }
        }
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let (name, joined) = (read(&folder.join("name.txt"))?, format!("{tag}.ftl"));
        fs::write(out.join(&joined), messages)?;
        list += &format!("({tag:?}, {:?}, include_str!({joined:?})),\n", name.trim());
    }
    fs::write(out.join("languages.rs"), format!("&[\n{list}]"))
}
