//! The one set of widgets that every screen is made from.

mod buttons;
mod chart;
mod field;
mod forms;
mod frames;
pub mod icons;
mod lists;
mod text;

pub use buttons::{Button, Icon, Look, button, icon_button, tabs};
pub use chart::{Plot, meter, paint_meter};
pub use field::{idle_field, stop_at, text_field};
pub use forms::{choices, percent_at, slider, switch, tick_box, tick_line};
pub use frames::{
    HUD_HEIGHT, PAGE_AREA, PLAY_AREA, dash, dialog, heading, hud, page, panel, rule, stat, tag,
};
pub use lists::{bullets, figures, long_list, table};
pub use text::{Text, caption, lead, small, text, title};
