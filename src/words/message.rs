//! A message with its values, before it is put into any language.

use super::{Language, msg};
use fluent_bundle::{FluentArgs, FluentValue};
use std::borrow::Cow;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: &'static str,
    values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// It can choose between singular and plural.
    Number(i64),
    /// It is shown as it is, and never read as Fluent.
    Text(String),
    Message(Message),
    List(List),
}

/// Things that are named one after another: "a, b and c".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List(Vec<Value>);

impl Message {
    /// Use [`msg`], so that the tests can check the id.
    pub const fn new(id: &'static str, values: Vec<(&'static str, Value)>) -> Self {
        Self { id, values }
    }

    /// Whole sentences, one after another.
    pub fn sentences(all: impl IntoIterator<Item = Self>) -> Option<Self> {
        all.into_iter().reduce(|first, next| first.and(next))
    }

    pub fn and(self, next: impl ToValue) -> Self {
        msg!("words-sentences", first = self, next)
    }

    /// In the language that is in use.
    pub fn text(&self) -> Cow<'static, str> {
        let values = self.values.iter();
        let values: FluentArgs = values
            .map(|(name, value)| (*name, value.fluent()))
            .collect();
        Language::in_use().format(self.id, &values)
    }
}

impl Value {
    fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Number(number) => number.to_string().into(),
            Self::Text(text) => text.into(),
            Self::Message(message) => message.text(),
            Self::List(list) => list.to_string().into(),
        }
    }

    fn fluent(&self) -> FluentValue<'_> {
        match self {
            Self::Number(number) => number.into(),
            _ => self.text().into(),
        }
    }
}

impl List {
    pub fn of(things: impl IntoIterator<Item = impl ToValue>) -> Self {
        Self(things.into_iter().map(|thing| thing.to_value()).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for List {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts: Vec<_> = self.0.iter().map(Value::text).collect();
        match &texts[..] {
            [] => Ok(()),
            [only] => only.fmt(formatter),
            [first @ .., last] => msg!("words-list", first = first.join(", "), last).fmt(formatter),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(formatter)
    }
}

impl From<Message> for Cow<'_, str> {
    fn from(message: Message) -> Self {
        message.text()
    }
}

impl From<&Message> for Cow<'_, str> {
    fn from(message: &Message) -> Self {
        message.text()
    }
}

/// Anything that can be a message's value.
pub trait ToValue {
    fn to_value(&self) -> Value;
}

macro_rules! values {
    ($($kind:ty),* => |$thing:ident| $value:expr) => {
        $(impl ToValue for $kind {
            fn to_value(&self) -> Value {
                let $thing = self;
                $value
            }
        })*
    };
}

values!(u8, u16, u32, u64, usize, i8, i16, i32 => |number| Value::Number(*number as i64));
values!(i64 => |number| Value::Number(*number));
values!(str, String, char, Cow<'_, str> => |text| Value::Text(text.to_string()));
values!(Message => |message| Value::Message(message.clone()));
values!(Value => |value| value.clone());
values!(List => |list| Value::List(list.clone()));

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}
