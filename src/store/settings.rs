//! The player's choices, and the name and value of each in `settings.toml`.

use crate::game::Pace;
use crate::scene::cue::Volumes;
use crate::ui::keyboard::Bindings;
use crate::ui::{Control, Motion};
use crate::ui::{Named, TextSize};
use crate::words::Language;
use toml_edit::Value;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Sharpness {
    /// 800x600, enlarged.
    #[default]
    Classic,
    /// Painted at the window's own size.
    Sharp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Contrast {
    #[default]
    Normal,
    High,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Audio {
    #[default]
    On,
    #[strum(to_string = "muted", serialize = "off", serialize = "mute")]
    Muted,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub pace: Pace,
    /// `None` until the player chooses, so that the device decides. The same holds for the next two.
    pub motion: Option<Motion>,
    pub picture: Option<Sharpness>,
    pub language: Option<Language>,
    pub contrast: Contrast,
    pub text: TextSize,
    pub bindings: Bindings,
    pub sound: Audio,
    pub volumes: Volumes,
}

impl Named for Sharpness {}
impl Named for Contrast {}
impl Named for Audio {}

/// 70, 70.0, "70" or "70%".
fn percent(value: &Value) -> Option<u8> {
    let written = value
        .as_str()
        .and_then(|text| text.trim_end_matches(['%', ' ']).trim().parse().ok());
    let whole = value
        .as_float()
        .filter(|number| number.fract() == 0.0)
        .map(|number| number as i64);
    let number = value.as_integer().or(whole).or(written)?;
    u8::try_from(number).ok().filter(|&percent| percent <= 100)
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
            ("contrast".to_owned(), <&str>::from(self.contrast).into()),
            ("text".to_owned(), self.text.to_string().into()),
            ("sound".to_owned(), <&str>::from(self.sound).into()),
            (
                "effects_volume".to_owned(),
                i64::from(self.volumes.effects).into(),
            ),
            (
                "music_volume".to_owned(),
                i64::from(self.volumes.music).into(),
            ),
        ];
        entries.extend(
            self.motion
                .map(|motion| ("motion".to_owned(), motion.to_string().into())),
        );
        entries.extend(
            self.picture
                .map(|picture| ("picture".to_owned(), <&str>::from(picture).into())),
        );
        entries.extend(
            self.language
                .map(|language| ("language".to_owned(), language.tag().into())),
        );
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
            "motion" => self.motion = Some(word(value)?),
            "picture" => self.picture = Some(word(value)?),
            "language" => self.language = Some(word(value)?),
            "contrast" => self.contrast = word(value)?,
            "text" => self.text = word(value)?,
            "sound" => self.sound = word(value)?,
            "effects_volume" => self.volumes.effects = percent(value)?,
            "music_volume" => self.volumes.music = percent(value)?,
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
