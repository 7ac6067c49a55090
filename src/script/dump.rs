//! The screen as one line of JSON.

use crate::arcade::Arcade;
use crate::plain::safe::json_for_terminal;
use crate::stage::Rect;
use serde_json::{Value, json};

pub fn dump(arcade: &mut Arcade) -> String {
    let entry = |key: &str, value: &str, area: Rect| json!({ key: value, "x": area.x, "y": area.y, "w": area.w, "h": area.h });
    let scene = arcade.scene();
    let texts: Vec<Value> = scene
        .texts()
        .map(|(text, area)| entry("text", text, area))
        .collect();
    let targets: Vec<Value> = scene
        .targets()
        .iter()
        .map(|(target, area)| entry("name", &target.to_string(), *area))
        .collect();
    let screen = json!({
        "game": arcade.game_name(), "tick": arcade.ticks(), "texts": texts, "targets": targets, "state": arcade.state(),
    });
    json_for_terminal(screen.to_string())
}
