//! The dependency rules of docs/design.md, held against the source.

use std::path::{Path, PathBuf};

const MAY_USE: [(&str, &[&str]); 9] = [
    ("plain", &[]),
    ("stage", &["plain"]),
    ("raster", &["stage"]),
    ("roster", &["plain", "stage"]),
    ("games", &["plain", "roster", "stage"]),
    ("progress", &["plain", "stage"]),
    ("arcade", &["games", "progress", "stage"]),
    ("script", &["arcade", "plain", "progress", "raster", "stage"]),
    ("window", &["arcade", "raster", "script", "stage"]),
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] })
        .filter(|path| path.extension().is_some_and(|end| end == "rs"))
        .collect()
}

/// The word after each `prefix`.
fn after<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(prefix).skip(1).map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap())
}

#[test]
fn each_module_uses_only_what_it_may() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (module, allowed) in MAY_USE {
        let files = sources(&root.join(module));
        assert!(!files.is_empty());
        for file in files {
            let (text, inside) =
                (std::fs::read_to_string(&file).unwrap(), file.strip_prefix(root.join(module)).unwrap());
            let is_poster_generator = inside == Path::new("puzzle/poster/mod.rs");
            for used in after(&text, "crate::") {
                assert!(
                    used == module || allowed.contains(&used) || is_poster_generator && used == "raster",
                    "{file:?} uses {used:?}"
                );
            }
            assert!(!text.contains("super::super"), "{file:?} must name other modules from the crate's root");
            if module == "games" {
                assert!(
                    after(&text, "crate::games::").all(|game| inside.starts_with(game)),
                    "{file:?} uses another game"
                );
                let outside_world = ["std::fs", "std::time", "std::env", "std::process", "winit", "Seed::fresh"];
                assert_eq!(outside_world.iter().find(|name| text.contains(*name)), None, "{file:?}");
            }
        }
    }
}

#[test]
fn rules_draw_nothing() {
    let games = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games"));
    let rules: Vec<_> = games.iter().filter(|file| file.ends_with("rules.rs")).collect();
    assert!(rules.len() >= 7);
    rules.iter().for_each(|file| assert!(!std::fs::read_to_string(file).unwrap().contains("Scene"), "{file:?}"));
}
