//! The screen as one line of JSON.

use crate::arcade::Arcade;
use crate::game::outcome::fields;
use crate::plain::safe::json_for_terminal;
use crate::scene::items::{Drawing, Item};
use crate::scene::speech::{Statement, Subject};
use crate::scene::{Rect, Sound, Target};
use serde_json::{Map, Value, json};

fn entry(key: &str, value: &str, area: Rect) -> Map<String, Value> {
    fields(json!({ key: value, "x": area.x, "y": area.y, "w": area.w, "h": area.h }))
}

fn target_entry(target: Target, area: Rect, reading: &[Statement]) -> Map<String, Value> {
    let mut entry = entry("name", &target.to_string(), area);
    for statement in reading {
        if let Subject::Target(named, role) = &statement.subject
            && *named == target
        {
            entry.insert("role".to_owned(), <&str>::from(role).into());
            entry.insert("label".to_owned(), statement.words.as_str().into());
            entry.extend(role.state().map(|state| ("state".to_owned(), state.into())));
        }
    }
    entry
}

fn passage_entry(statement: &Statement) -> Option<Map<String, Value>> {
    let Subject::Passage(tone) = statement.subject else {
        return None;
    };
    let mut entry = entry("text", &statement.words, statement.area);
    entry.insert("role".to_owned(), <&str>::from(tone).into());
    Some(entry)
}

/// A line of text that can be seen, with the box that it must stay inside and whether any of it is cut.
fn text_entry(item: &Item) -> Option<Map<String, Value>> {
    let (
        Drawing::Text {
            line, room, is_cut, ..
        },
        area,
    ) = (&item.drawing, item.bounds())
    else {
        return None;
    };
    let mut entry = entry("text", &line.text, area);
    entry.insert("box".to_owned(), json!([room.x, room.y, room.w, room.h]));
    entry.insert(
        "cut".to_owned(),
        (*is_cut || !item.clip.encloses(area)).into(),
    );
    area.overlaps(item.clip).then_some(entry)
}

pub fn dump(arcade: &mut Arcade, sounds: &[Sound]) -> String {
    let reading = arcade.reading();
    let scene = arcade.scene();
    let texts: Vec<_> = scene.items.iter().filter_map(text_entry).collect();
    let targets: Vec<_> = scene
        .targets()
        .into_iter()
        // A target that is partly scrolled out of view is listed once there is enough of it to press.
        .filter(|&(target, area)| {
            scene
                .scrolled_area_of(target)
                .is_none_or(|whole| area.h >= whole.h.min(24))
        })
        .map(|(target, area)| target_entry(target, area, &reading))
        .collect();
    let screen = json!({
        "game": arcade.game_name(),
        "tick": arcade.ticks(),
        "texts": texts,
        "targets": targets,
        "state": arcade.state(),
        "passages": reading.iter().filter_map(passage_entry).collect::<Vec<_>>(),
        "sounds": sounds.iter().map(<&str>::from).collect::<Vec<_>>(),
    });
    json_for_terminal(screen.to_string())
}
