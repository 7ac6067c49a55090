//! The catalogues, and looking a message up.
//!
//! Code names a message and gives it values, as in `msg!("shelf-stars", earned, all = 84)`. That makes a
//! [`Message`], which becomes text only when it is shown. Each language has a folder, with a Fluent file for each
//! part of the program. `tests/arcade/words.rs` checks every id and value against those files.

mod catalogue;
pub mod dates;
mod language;
mod message;
pub mod numbers;
mod system;

pub use catalogue::first_mistake;
pub use language::Language;
pub use message::{List, Message, ToValue, Value};
pub use system::cause_of;

/// A message by its id, with its values. A bare name stands for `name = name`.
macro_rules! msg {
    ($id:literal) => {
        $crate::words::Message::new($id, Vec::new())
    };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::words::Message::new($id, vec![$((
            stringify!($name),
            $crate::words::ToValue::to_value(&$crate::words::msg!(@first $($value,)? $name)),
        )),+])
    };
    (@first $value:expr $(, $name:expr)?) => {
        $value
    };
}

/// An enum of errors or notes. Each variant names its message, and its fields are that message's values.
macro_rules! messages {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident {
        $($(#[$note:meta])* $variant:ident $({ $($field:ident: $kind:ty),* $(,)? })? = $id:literal),* $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        $visibility enum $name {
            $($(#[$note])* $variant $({ $($field: $kind),* })?),*
        }

        impl From<&$name> for $crate::words::Message {
            fn from(reason: &$name) -> Self {
                match reason {
                    $($name::$variant $({ $($field),* })? => $crate::words::msg!($id $($(, $field)*)?)),*
                }
            }
        }

        impl From<$name> for $crate::words::Message {
            fn from(reason: $name) -> Self {
                Self::from(&reason)
            }
        }

        impl $crate::words::ToValue for $name {
            fn to_value(&self) -> $crate::words::Value {
                $crate::words::Value::Message(self.into())
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $crate::words::Message::from(self).fmt(formatter)
            }
        }
    };
}

pub(crate) use {messages, msg};
