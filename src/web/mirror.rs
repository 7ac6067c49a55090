//! The screen as a list, from which the page makes real elements for a screen reader.

use super::Page;
use crate::scene::speech::{Statement, Subject};
use crate::scene::{Face, Role};
use crate::words::msg;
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
            entry["role"] = if matches!(role, Role::Tab { .. }) {
                "tab"
            } else {
                (&role).into()
            }
            .into();
            entry["value"] = match role {
                Role::Button | Role::Field { .. } => Value::Null,
                Role::IdleButton => msg!("arcade-unavailable").text().into(),
                Role::Switch { is_on: is_set }
                | Role::Choice { is_chosen: is_set }
                | Role::Tab { is_chosen: is_set } => is_set.into(),
                Role::Slider { percent } => percent.into(),
            };
        }
    }
    entry
}

#[wasm_bindgen]
impl Page {
    /// JSON: the entries in the order of reading, the target that has the focus, and the state of the text box.
    pub fn reading(&mut self) -> String {
        let entries: Vec<Value> = self.arcade.reading().into_iter().map(entry).collect();
        let focus = self.arcade.focus().map(|target| target.to_string());
        let (text_box, has_notice) = (self.arcade.box_state(), self.arcade.has_notice());
        json!({ "entries": entries, "focus": focus, "box": text_box, "hasNotice": has_notice })
            .to_string()
    }

    /// The font of the screens, for the page's own elements.
    pub fn font(is_bold: bool) -> Vec<u8> {
        if is_bold { Face::UiBold } else { Face::Ui }
            .file()
            .to_vec()
    }

    pub fn is_over_target(&self) -> bool {
        self.arcade.is_over_target()
    }
}
