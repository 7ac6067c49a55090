//! The games as the shelf shows them, so that a new one is measured without being listed.

use glyphcade::{Options, Session};
use serde_json::Value;

/// Each game's name and top level.
pub fn all() -> Vec<(String, u8)> {
    let mut shelf = Session::open(Options::new("shelf")).unwrap();
    let mut games: Vec<(String, u8)> = Vec::new();
    loop {
        let screen: Value = serde_json::from_str(&shelf.run("dump").unwrap().unwrap()).unwrap();
        let names = screen["targets"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|target| target["name"].as_str());
        for game in names.filter_map(|name| name.strip_prefix("play-")) {
            if games.iter().any(|(known, _)| known == game) {
                continue;
            }
            let opens = |&level: &u8| Session::open(Options::new(game).level(level)).is_ok();
            games.push((game.to_owned(), (1..).take_while(opens).last().unwrap()));
        }
        let mut targets = screen["targets"].as_array().unwrap().iter();
        if !targets.any(|target| target["name"] == "next-page" && target["state"].is_null()) {
            return games;
        }
        shelf.run("click next-page").unwrap();
    }
}
