//! The screen as a list, from which the page makes real elements for a screen reader.

use super::Page;
use crate::stage::Role;
use crate::stage::speech::{Statement, Subject};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

fn entry(
    Statement {
        subject,
        words,
        area,
    }: Statement,
) -> Value {
    let mut entry = json!({ "words": words, "area": [area.x, area.y, area.w, area.h] });
    match subject {
        Subject::Passage(tone) => entry["role"] = <&str>::from(tone).into(),
        Subject::Target(target, role) => {
            entry["name"] = target.to_string().into();
            entry["role"] = <&str>::from(&role).into();
            entry["value"] = match role {
                Role::Button => Value::Null,
                Role::IdleButton => role.state().into(),
                Role::Switch { is_on: is_set } | Role::Choice { is_chosen: is_set } => {
                    is_set.into()
                }
                Role::Slider { percent } => percent.into(),
                Role::Field { text } => text.into(),
            };
        }
    }
    entry
}

#[wasm_bindgen]
impl Page {
    /// JSON: the entries in the order of reading, and the target that has the focus.
    pub fn reading(&mut self) -> String {
        let entries: Vec<Value> = self.arcade.reading().into_iter().map(entry).collect();
        let focus = self.arcade.focus().map(|target| target.to_string());
        json!({ "entries": entries, "focus": focus }).to_string()
    }

    pub fn is_over_target(&self) -> bool {
        self.arcade.is_over_target()
    }
}
