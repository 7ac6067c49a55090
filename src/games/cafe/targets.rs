//! What can be pressed in the café.

use crate::stage::{Series, Shortcut, ShortcutKey, Target};

pub const SEAT: Series = Series("seat");
pub const COUNTER: Target = Target::named("counter");
pub const DRINK: Target = Target::named("drink");
pub const SNACK: Target = Target::named("snack");

pub const FETCH_DRINK: Shortcut = Shortcut {
    key: ShortcutKey::Position('1'),
    target: DRINK,
    does: "Fetch a coffee: faster study",
};
pub const FETCH_SNACK: Shortcut = Shortcut {
    key: ShortcutKey::Position('2'),
    target: SNACK,
    does: "Fetch a bun: steadier focus",
};
