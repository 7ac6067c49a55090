//! The dependency rules of docs/design.md, held against the imports and paths in the source.

use crate::source::{self, SourceFile, each_run, is};
use proc_macro2::TokenTree;
use std::collections::{BTreeMap, BTreeSet};

/// Each folder, and those that it stands on. It may also use whatever they may use.
const STANDS_ON: [(&str, &[&str]); 24] = [
    ("geometry", &[]),
    ("random", &["geometry"]),
    ("words", &[]),
    ("plain", &["geometry", "words"]),
    ("scene", &["plain", "random"]),
    ("raster", &["scene"]),
    ("sound", &["scene"]),
    ("ui", &["scene", "words"]),
    ("game", &["ui"]),
    ("games", &["game"]),
    ("planning", &["plain", "random", "words"]),
    ("planner", &["planning", "game", "raster"]),
    ("classes", &["games", "planning"]),
    ("store", &["game"]),
    ("arcade", &["classes", "planner", "store", "sound"]),
    ("web", &["arcade"]),
    ("disk", &["store"]),
    ("desktop", &["arcade", "disk"]),
    ("script", &["desktop"]),
    ("window", &["script"]),
    ("cli", &["window"]),
    ("fuzzing", &["script"]),
    ("lib", &["cli", "web"]),
    ("main", &["lib"]),
];
/// A poster is painted once, and then cut into tiles.
const PAINTS_PICTURES: &str = "games/puzzle/poster";
/// What several games share. These are the only folders of `games` that another may use.
const SHARED_BY_GAMES: [&str; 3] = ["board", "typefaces", "unicode"];
const HOSTS: [&str; 5] = ["cli", "desktop", "disk", "script", "window"];

type Module = Vec<String>;

/// Reads `::a::b` or `::a::{b, c::d}`, and adds each whole path.
fn read_paths(mut path: Module, mut tokens: &[TokenTree], found: &mut BTreeSet<Module>) {
    loop {
        match tokens {
            [TokenTree::Ident(name), rest @ ..] => {
                match name.to_string().as_str() {
                    "crate" => path.clear(),
                    "super" => _ = path.pop(),
                    "self" => {}
                    name => path.push(name.to_owned()),
                }
                match rest {
                    [a, b, rest @ ..] if is(a, ":") && is(b, ":") => tokens = rest,
                    _ => break,
                }
            }
            [TokenTree::Group(group), ..] => {
                let inside = Vec::from_iter(group.stream());
                for branch in inside.split(|token| is(token, ",")) {
                    read_paths(path.clone(), branch, found);
                }
                return;
            }
            _ => break,
        }
    }
    found.insert(path);
}

/// Every path that begins with `crate` or `super`, in imports, code and macros alike.
fn used_by(file: &SourceFile) -> BTreeSet<Module> {
    let mut found = BTreeSet::new();
    each_run(file.product(), &mut |run| {
        for (index, pair) in run.windows(2).enumerate() {
            let is_second = index >= 3 && is(&run[index - 3], "super") && is(&run[index - 1], ":");
            if (is(&pair[0], "crate") || is(&pair[0], "super")) && is(&pair[1], ":") && !is_second {
                read_paths(file.module(), &run[index..], &mut found);
            }
        }
    });
    found
}

fn may_use(folder: &str, other: &str) -> bool {
    let row = STANDS_ON.iter().find(|row| row.0 == folder);
    let (_, below) = row.unwrap_or_else(|| panic!("{folder} is not in the table"));
    folder == other || below.iter().any(|below| may_use(below, other))
}

#[test]
fn paths_are_read_from_groups_and_macros() {
    let file = SourceFile {
        path: "games/lab/view.rs".into(),
        text: "use crate::{ui::{A, b::C}, store}; // crate::disk\n\
               fn f() { row![super::super::cafe::f(\"crate::web\")]; }"
            .to_owned(),
    };
    let used = Vec::from_iter(used_by(&file).iter().map(|path| path.join("::")));
    assert_eq!(used, ["games::cafe::f", "store", "ui::A", "ui::b::C"]);
}

#[test]
fn each_folder_uses_only_what_it_may() {
    let mut wrong = Vec::new();
    for file in source::files("rs") {
        let module = file.module();
        for used in used_by(&file) {
            let Some(folder) = used
                .first()
                .filter(|name| name.starts_with(char::is_lowercase))
            else {
                continue;
            };
            let is_other_game = module[0] == "games"
                && folder == "games"
                && used.get(1).zip(module.get(1)).is_some_and(|(other, own)| {
                    other != own && !SHARED_BY_GAMES.contains(&other.as_str())
                });
            let paints = folder == "raster" && file.path.starts_with(PAINTS_PICTURES);
            if is_other_game || !(may_use(&module[0], folder) || paints) {
                wrong.push(format!("{} uses {}", file.path.display(), used.join("::")));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn only_the_hosts_are_excused_from_the_ban_on_io() {
    for SourceFile { path, text } in source::files("rs") {
        let is_host = HOSTS.iter().any(|host| path.starts_with(host));
        assert!(is_host || !text.contains("clippy::disallowed"), "{path:?}");
    }
}

/// A circle that leads back into `trail`, if there is one.
fn circle<'a>(
    imports: &'a BTreeMap<Module, BTreeSet<Module>>,
    trail: &mut Vec<&'a Module>,
    cleared: &mut BTreeSet<&'a Module>,
) -> bool {
    let last = trail[trail.len() - 1];
    for next in imports.get(last).into_iter().flatten() {
        let is_closed = trail.contains(&next);
        trail.push(next);
        if is_closed || !cleared.contains(next) && circle(imports, trail, cleared) {
            return true;
        }
        trail.pop();
    }
    cleared.insert(last);
    false
}

#[test]
fn no_folders_and_no_files_of_a_game_or_of_planning_import_one_another_in_a_circle() {
    let files = source::files("rs");
    let modules = BTreeSet::from_iter(files.iter().map(SourceFile::module));
    let mut imports: BTreeMap<Module, BTreeSet<Module>> = BTreeMap::new();
    for file in &files {
        let module = file.module();
        for used in used_by(file) {
            // An import joins the two neighbours at which the paths part.
            let shared = module.iter().zip(&used).take_while(|(a, b)| a == b).count();
            let is_checked = shared == 0 || ["games", "planning"].contains(&module[0].as_str());
            if let (Some(from), Some(to)) = (module.get(..=shared), used.get(..=shared))
                && modules.contains(to)
                && is_checked
            {
                imports
                    .entry(from.to_vec())
                    .or_default()
                    .insert(to.to_vec());
            }
        }
    }
    assert!(imports.values().flatten().count() > 300);
    let mut cleared = BTreeSet::new();
    for start in imports.keys() {
        let mut trail = vec![start];
        assert!(!circle(&imports, &mut trail, &mut cleared), "{trail:?}");
    }
}

#[test]
fn rules_draw_nothing() {
    let mut rules = source::files("rs");
    rules.retain(|file| file.path.starts_with("games") && file.path.ends_with("rules.rs"));
    assert!(rules.len() >= 7);
    for SourceFile { path, text } in rules {
        assert!(!text.contains("Scene"), "{path:?}");
    }
}
