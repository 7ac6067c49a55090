//! The one set of widgets that every screen is made from.

mod buttons;
mod chart;
pub mod figures;
mod frames;
pub mod icons;

pub use buttons::{Look, button, level_picker};
pub use chart::{Plot, meter};
pub use frames::{HUD_HEIGHT, Stat, controls, deal_label, hud, key_cap, ledger, opening_card, paced_deal_label, panel};
