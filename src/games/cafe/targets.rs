//! What can be pressed in the café.

use crate::game::Shortcut;
use crate::scene::{Series, Target};
use crate::ui::ShortcutKey;

pub const SEAT: Series = Series("seat");
pub const TASK: Series = Series("task");
pub const CHOICE: Series = Series("choice");
pub const COUNTER: Target = Target::named("counter");
pub const DRINK: Target = Target::named("drink");
pub const SNACK: Target = Target::named("snack");
pub const HEADPHONES: Target = Target::named("headphones");
pub const HUSH: Target = Target::named("hush");
pub const FASTER: Target = Target::named("faster");
pub const WEEK: Target = Target::named("week");

const fn key(position: char, target: Target, does: &'static str) -> Shortcut {
    Shortcut {
        key: ShortcutKey::Position(position),
        target,
        does,
    }
}

pub const ORDERS: [Shortcut; 2] = [
    key('1', DRINK, "Order a coffee"),
    key('2', SNACK, "Order a bun"),
];
pub const TOOLS: [Shortcut; 2] = [
    key('3', HEADPHONES, "Headphones"),
    key('4', HUSH, "Hush a neighbour"),
];
pub const TASK_KEYS: [Shortcut; 4] = [
    key('Z', TASK.number(0), "Task 1"),
    key('X', TASK.number(1), "Task 2"),
    key('C', TASK.number(2), "Task 3"),
    key('V', TASK.number(3), "Task 4"),
];
