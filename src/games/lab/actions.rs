//! What can be pressed in the Lab.

use super::encodings::Form;
use crate::scene::{Named, actions};
use serde::{Deserialize, Serialize};

actions! {
    pub enum Action {
        Text = "text",
        Query = "query",
        Clear = "clear",
        StepUp = "step-up",
        StepDown = "step-down",
        Character(usize) = "character",
        Bit(usize) = "bit",
        Page(Page) = "page",
        Copy(Form) = "copy",
        Use(Form) = "use",
        Found(usize) = "found",
        Example(usize) = "example",
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Page {
    #[default]
    Bits,
    Forms,
    Garbling,
    Search,
    Examples,
}

impl Named for Page {}

impl Named for Form {}
