//! The dependency rules of docs/design.md, held against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

const MAY_USE: [(&str, &[&str]); 13] = [
    ("web", &["arcade", "progress", "raster", "sound", "stage"]),
    ("plain", &[]),
    ("stage", &["plain"]),
    ("raster", &["stage"]),
    ("sound", &["stage"]),
    ("roster", &["plain"]),
    ("games", &["plain", "stage"]),
    ("progress", &["plain", "stage"]),
    ("arcade", &["games", "plain", "progress", "stage"]),
    ("disk", &["plain", "progress", "stage"]),
    (
        "desktop",
        &["arcade", "disk", "plain", "progress", "raster", "stage"],
    ),
    (
        "script",
        &[
            "arcade", "desktop", "disk", "plain", "raster", "sound", "stage",
        ],
    ),
    (
        "window",
        &[
            "arcade", "desktop", "disk", "progress", "raster", "sound", "stage",
        ],
    ),
];
/// A file or folder, and what more it may use.
const EXCEPTIONS: [(&str, &str); 6] = [
    ("games/puzzle/drills/flaw/tests.rs", "raster"),
    ("games/puzzle/poster/mod.rs", "raster"),
    ("games/seating", "roster"),
    ("roster/tests", "stage"),
    ("window/driver.rs", "script"),
    ("window/mod.rs", "script"),
];
const HOSTS: [&str; 5] = ["cli", "desktop", "disk", "script", "window"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each source file's path within `src`, and its text.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(root().join(folder)).unwrap() {
        let path = folder.join(entry.unwrap().file_name());
        if root().join(&path).is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|end| end == "rs") {
            let text = std::fs::read_to_string(root().join(&path)).unwrap();
            found.push((path, text));
        }
    }
    found
}

/// The word after each `prefix`.
fn after<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(prefix).skip(1).map(|rest| {
        rest.split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
            .unwrap()
    })
}

#[test]
fn each_module_uses_only_what_it_may() {
    for (module, allowed) in MAY_USE {
        let files = sources(Path::new(module));
        assert!(!files.is_empty());
        for (file, text) in files {
            for used in after(&text, "crate::").filter(|used| used.starts_with(char::is_lowercase))
            {
                let is_excepted = EXCEPTIONS
                    .iter()
                    .any(|&(place, extra)| file.starts_with(place) && used == extra);
                assert!(
                    used == module || allowed.contains(&used) || is_excepted,
                    "{file:?} uses {used:?}"
                );
            }
            assert!(
                !text.contains("super::super"),
                "{file:?} must name other modules from the crate's root"
            );
            if let Ok(inside) = file.strip_prefix("games") {
                assert!(
                    after(&text, "crate::games::").all(|game| inside.starts_with(game)),
                    "{file:?} uses another game"
                );
            }
        }
    }
}

#[test]
fn only_the_hosts_are_excused_from_the_ban_on_io() {
    for (file, text) in sources(Path::new("")) {
        let is_host = HOSTS.iter().any(|host| file.starts_with(host));
        assert!(is_host || !text.contains("clippy::disallowed"), "{file:?}");
    }
}

#[test]
fn no_files_of_a_game_or_the_roster_import_one_another_in_a_circle() {
    let mut imports: BTreeMap<PathBuf, BTreeSet<PathBuf>> = BTreeMap::new();
    for (file, text) in [sources(Path::new("games")), sources(Path::new("roster"))].concat() {
        let module = if file.ends_with("mod.rs") {
            file.parent().unwrap().to_owned()
        } else {
            file.with_extension("")
        };
        let parent = module.parent().unwrap();
        let grouped = text
            .split("use super::{")
            .skip(1)
            .flat_map(|rest| rest.split('}').next().unwrap().split(','));
        let siblings = after(&text, "super::")
            .chain(grouped.map(str::trim))
            .filter(|name| !name.is_empty());
        let mut used: BTreeSet<PathBuf> = siblings.map(|name| parent.join(name)).collect();
        for path in text
            .split("use crate::")
            .skip(1)
            .map(|rest| rest.split([';', '{']).next().unwrap())
        {
            used.extend(
                Path::new(&path.replace("::", "/"))
                    .ancestors()
                    .map(Path::to_owned),
            );
        }
        // A folder's own mod.rs gathers its files, and they share its constants.
        used.retain(|other| !module.starts_with(other));
        for owner in module
            .ancestors()
            .filter(|owner| owner.components().count() > 1)
        {
            imports.entry(owner.to_owned()).or_default().extend(
                used.iter()
                    .filter(|other| !other.starts_with(owner))
                    .cloned(),
            );
        }
    }
    assert!(
        imports
            .values()
            .flatten()
            .filter(|used| imports.contains_key(*used))
            .count()
            > 100
    );
    // Whatever is left once modules that import nothing are taken away, again and again, is in a circle.
    while let Some(leaf) = imports
        .iter()
        .find(|(_, used)| used.iter().all(|other| !imports.contains_key(other)))
    {
        imports.remove(&leaf.0.clone());
    }
    assert_eq!(imports.keys().collect::<Vec<_>>(), Vec::<&PathBuf>::new());
}

#[test]
fn rules_draw_nothing() {
    let mut rules = sources(Path::new("games"));
    rules.retain(|(file, _)| file.ends_with("rules.rs"));
    assert!(rules.len() >= 7);
    rules
        .iter()
        .for_each(|(file, text)| assert!(!text.contains("Scene"), "{file:?}"));
}
