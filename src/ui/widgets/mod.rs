//! The one set of widgets that every screen is made from.

mod buttons;
mod chart;
mod field;
pub mod figures;
mod frames;
pub mod icons;
mod opening;
mod slider;

pub use buttons::{Look, button, captioned_button, icon_button, level_picker, pager};
pub use chart::{Plot, meter};
pub use field::{stop_at, text_field};
pub use frames::{
    HUD_HEIGHT, Stat, controls, deal_label, hud, key_cap, ledger, paced_deal_label, panel,
};
pub use opening::{Link, Opening, Places, card_backdrop};
pub use slider::{percent_at, slider};
