//! The player's choices, and the name and value of each in `settings.toml`.

use crate::stage::keyboard::Bindings;
use crate::stage::{Control, Motion, Pace};
use toml_edit::Value;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub pace: Pace,
    pub motion: Motion,
    pub bindings: Bindings,
}

fn key_setting(control: Control) -> String {
    format!("key_{}", control.name())
}

fn word<T: std::str::FromStr>(value: &Value) -> Option<T> {
    // A digit key is easily typed without its quotes.
    let digit = value.as_integer().map(|digit| digit.to_string());
    value.as_str().or(digit.as_deref())?.trim().parse().ok()
}

impl Settings {
    pub(super) fn entries(&self) -> Vec<(String, Value)> {
        let mut entries = vec![
            ("pace".to_owned(), self.pace.to_string().into()),
            ("motion".to_owned(), self.motion.to_string().into()),
        ];
        for control in Control::ALL {
            entries.push((
                key_setting(control),
                self.bindings.key(control).to_string().into(),
            ));
        }
        entries
    }

    /// `None` if the setting cannot have this value. One that is not known is passed over.
    pub(super) fn apply(&mut self, name: &str, value: &Value) -> Option<()> {
        match name {
            "pace" => self.pace = word(value)?,
            "motion" => self.motion = word(value)?,
            _ => {
                if let Some(control) = Control::ALL
                    .into_iter()
                    .find(|&control| key_setting(control) == name)
                {
                    let key = word(value).filter(|&key| Bindings::can_take(key))?;
                    self.bindings.bind(control, key);
                }
            }
        }
        Some(())
    }
}
