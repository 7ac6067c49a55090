//! The one set of widgets that every screen is made from.

mod buttons;
mod chart;
mod field;
pub mod figures;
mod frames;
pub mod icons;
mod opening;

pub use buttons::{Look, button, captioned_button, level_picker};
pub use chart::{Plot, meter};
pub use field::{stop_at, text_field};
pub use frames::{
    HUD_HEIGHT, Stat, controls, deal_label, hud, key_cap, ledger, paced_deal_label, panel,
};
pub use opening::{Link, Opening, Places, card_backdrop};
