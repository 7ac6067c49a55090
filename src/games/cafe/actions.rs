//! What can be pressed in the café, and the keys that press it.

use crate::game::Shortcut;
use crate::scene::actions;
use crate::words::msg;

actions! {
    pub enum Action {
        Seat(usize) = "seat",
        Task(usize) = "task",
        Choice(usize) = "choice",
        Counter = "counter",
        Coffee = "drink",
        Bun = "snack",
        Headphones = "headphones",
        Hush = "hush",
        Faster = "faster",
        Week = "week",
    }
}

pub fn orders() -> [Shortcut; 2] {
    [
        Shortcut::position('1', Action::Coffee, msg!("cafe-order-coffee")),
        Shortcut::position('2', Action::Bun, msg!("cafe-order-bun")),
    ]
}

pub fn tools() -> [Shortcut; 2] {
    [
        Shortcut::position('3', Action::Headphones, msg!("cafe-use-headphones")),
        Shortcut::position('4', Action::Hush, msg!("cafe-ask-for-quiet")),
    ]
}

pub fn task_keys() -> [Shortcut; 4] {
    std::array::from_fn(|index| {
        Shortcut::position(
            ['Z', 'X', 'C', 'V'][index],
            Action::Task(index),
            msg!("cafe-choose-task-number", number = index + 1),
        )
    })
}
