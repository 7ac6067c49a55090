//! All the messages of one language.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use std::borrow::Cow;
use std::sync::OnceLock;

type Transform = fn(&str) -> Cow<'_, str>;

pub const STRETCHED: &str = "long";

pub struct Catalogue {
    /// Such as `de` or `pt-BR`. It chooses the rules for plurals.
    pub tag: &'static str,
    /// In the language itself.
    pub name: &'static str,
    /// How a command line or a script asks for it.
    pub argument: &'static str,
    source: &'static str,
    transform: Option<Transform>,
    /// Parsing waits for the first message, since most runs use one language.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Catalogue {
    pub fn new(tag: &'static str, name: &'static str, source: &'static str) -> Self {
        Self {
            tag,
            name,
            argument: tag,
            source,
            transform: None,
            bundle: OnceLock::new(),
        }
    }

    /// The same messages, 40% longer.
    pub fn stretched(&self, tag: &'static str) -> Self {
        Self {
            argument: STRETCHED,
            transform: Some(stretched),
            ..Self::new(tag, self.name, self.source)
        }
    }

    fn parse(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.tag.parse().unwrap_or_default()]);
        // The marks would reach terminals and files too. Screens isolate right-to-left names themselves.
        bundle.set_use_isolating(false);
        bundle.set_transform(self.transform);
        // A message with a mistake in it is left out, and the others still work.
        let resource = FluentResource::try_new(self.source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
        bundle
    }

    /// `None` if this language lacks the message.
    pub fn format(&self, id: &str, values: &FluentArgs) -> Option<Cow<'_, str>> {
        let bundle = self.bundle.get_or_init(|| self.parse());
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(values), &mut Vec::new()))
    }
}

/// The line, counted from 1, on which a Fluent file first goes wrong.
pub fn first_mistake(source: &str) -> Option<usize> {
    let (_, mistakes) = FluentResource::try_new(source.to_owned()).err()?;
    let before = source.bytes().take(mistakes.first()?.pos.start);
    Some(before.filter(|&byte| byte == b'\n').count() + 1)
}

/// Repeats vowels, so that the words grow as well as the sentence.
fn stretched(text: &str) -> Cow<'_, str> {
    let is_vowel = |letter: char| "aeiouyAEIOU".contains(letter);
    let vowels = text.matches(is_vowel).count();
    let extra = (text.chars().count() * 2).div_ceil(5);
    let (mut longer, mut seen) = (String::new(), 0);
    for letter in text.chars() {
        longer.push(letter);
        if is_vowel(letter) {
            let share = extra * (seen + 1) / vowels - extra * seen / vowels;
            longer.extend(std::iter::repeat_n(letter.to_ascii_lowercase(), share));
            seen += 1;
        }
    }
    longer.into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{List, msg};

    #[test]
    fn the_long_language_is_two_fifths_longer() {
        assert_eq!(stretched("Start a new game"), "Staart aa neeew gaameee");
    }

    #[test]
    fn a_value_stays_text_and_a_list_is_joined() {
        let names = List::of(["{ $next }", "Bo", "Cy"]);
        let both = msg!("words-sentences", first = names, next = 7);
        assert_eq!(both.text(), "{ $next }, Bo and Cy 7");
    }
}
