//! The messages that the source names, held against the catalogues.

use crate::source::{self, each_run, is, string};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};

type Names = BTreeSet<String>;

#[derive(Default)]
struct Written {
    values: Names,
    /// The other messages that it includes.
    includes: Names,
}

impl Written {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else {
                continue;
            };
            let inline = match expression {
                Expression::Inline(inline) => inline,
                Expression::Select { selector, variants } => {
                    variants
                        .iter()
                        .for_each(|variant| self.read(&variant.value));
                    selector
                }
            };
            match inline {
                InlineExpression::VariableReference { id } => {
                    _ = self.values.insert(id.name.to_owned())
                }
                InlineExpression::MessageReference { id, .. } => {
                    _ = self.includes.insert(id.name.to_owned())
                }
                InlineExpression::StringLiteral { .. } => {}
                other => panic!("these tests cannot check {other:?}"),
            }
        }
    }
}

fn catalogue(language: &str) -> BTreeMap<String, Written> {
    let mut messages = BTreeMap::new();
    let folder = format!("words/{language}");
    for file in source::files("ftl")
        .iter()
        .filter(|file| file.path.starts_with(&folder))
    {
        for entry in fluent_syntax::parser::parse(file.text.as_str())
            .unwrap()
            .body
        {
            if let Entry::Message(message) = entry {
                let (id, mut written) = (message.id.name, Written::default());
                written.read(&message.value.unwrap());
                assert!(
                    messages.insert(id.to_owned(), written).is_none(),
                    "{id} is there twice"
                );
            }
        }
    }
    messages
}

/// The first name in each part of `a, b = c` or of `a: A, b: B`.
fn names(tokens: &[TokenTree]) -> Names {
    let parts = tokens.split(|token| is(token, ","));
    let is_name = |part: &&[TokenTree]| match part {
        [TokenTree::Ident(_)] => true,
        [TokenTree::Ident(_), sign, ..] => is(sign, "=") || is(sign, ":"),
        _ => false,
    };
    parts
        .filter(is_name)
        .map(|part| part[0].to_string())
        .collect()
}

/// Each message that `msg!` or `messages!` names, with the values that it is given.
fn uses(tokens: TokenStream) -> Vec<(String, Names)> {
    let mut found = Vec::new();
    each_run(tokens, &mut |run| {
        for call in run.windows(3).filter(|call| is(&call[1], "!")) {
            let TokenTree::Group(inside) = &call[2] else {
                continue;
            };
            if is(&call[0], "msg") {
                let inside = Vec::from_iter(inside.stream());
                found.extend(string(&inside[0]).map(|id| (id, names(&inside[1..]))));
            } else if is(&call[0], "messages") {
                each_run(inside.stream(), &mut |run| {
                    found.extend(run.windows(3).filter_map(variant))
                });
            }
        }
    });
    found
}

/// `Name = "id"` or `{ fields } = "id"`.
fn variant(tokens: &[TokenTree]) -> Option<(String, Names)> {
    let id = string(&tokens[2]).filter(|_| {
        is(&tokens[1], "=")
            && !["doc", "rename_all"]
                .iter()
                .any(|name| is(&tokens[0], name))
    })?;
    Some(match &tokens[0] {
        TokenTree::Group(fields) if fields.delimiter() == Delimiter::Brace => {
            (id, names(&Vec::from_iter(fields.stream())))
        }
        _ => (id, Names::new()),
    })
}

fn values_of(id: &str, catalogue: &BTreeMap<String, Written>) -> Names {
    let written = catalogue
        .get(id)
        .unwrap_or_else(|| panic!("{id} is in no catalogue"));
    let included = written
        .includes
        .iter()
        .flat_map(|id| values_of(id, catalogue));
    included.chain(written.values.iter().cloned()).collect()
}

#[test]
fn every_message_is_written_is_given_just_its_values_and_is_used() {
    let catalogue = catalogue("en");
    let mut unused = Names::from_iter(catalogue.keys().cloned());
    for file in source::files("rs") {
        for (id, given) in uses(file.tokens()) {
            assert_eq!(given, values_of(&id, &catalogue), "{id} in {:?}", file.path);
            unused.retain(|other| *other != id && !catalogue[&id].includes.contains(other));
        }
    }
    for file in [source::files("js"), source::files("html")]
        .iter()
        .flatten()
    {
        unused.retain(|id| !file.text.contains(&format!("\"{id}\"")));
    }
    assert_eq!(unused, Names::new());
}

#[test]
fn every_translation_has_every_message_with_the_same_values() {
    let english = catalogue("en");
    for language in crate::languages::translations() {
        let translated = catalogue(&language);
        let ids =
            |catalogue: &BTreeMap<String, Written>| Names::from_iter(catalogue.keys().cloned());
        assert_eq!(
            &ids(&english) ^ &ids(&translated),
            Names::new(),
            "{language}"
        );
        for id in english.keys() {
            assert_eq!(
                values_of(id, &translated),
                values_of(id, &english),
                "{id} in {language}"
            );
        }
    }
}

/// Files whose literals are not messages.
const NOT_MESSAGES: &[&str] = &[
    // Artwork and specimens, whose very letters are what the player looks at.
    "games/drills/texts.rs",
    "games/lab/examples.rs",
    "games/puzzle/poster",
    // Values in saved data or in a dump's `state`, which must not change.
    "games/runner/rule.rs",
    "games/runner/state.rs",
    "games/runner/sums.rs",
    "games/typefaces/cue.rs",
    "store/migrate",
    // Commands, and errors for those who write scripts.
    "arcade/sharing.rs",
    "games/puzzle/board.rs",
    "ui/keys.rs",
];

#[test]
fn no_screen_has_a_sentence_of_its_own() {
    let is_word =
        |word: &&str| word.len() > 1 && word.chars().all(|letter| letter.is_ascii_lowercase());
    let mut prose = Vec::new();
    for file in source::files("rs") {
        let has_screens = [
            "arcade", "classes", "game", "games", "planner", "store", "ui",
        ]
        .contains(&file.module()[0].as_str());
        if !has_screens
            || NOT_MESSAGES
                .iter()
                .any(|place| file.path.starts_with(place))
        {
            continue;
        }
        // These strings are for programmers.
        let mut private = Names::new();
        let mut strings = Vec::new();
        each_run(file.product(), &mut |run| {
            for (index, token) in run.iter().enumerate() {
                let is_after = |names: &[&str]| {
                    run[index.saturating_sub(2)..index]
                        .iter()
                        .any(|token| names.iter().any(|name| is(token, name)))
                };
                match token {
                    TokenTree::Group(group)
                        if is_after(&[
                            "expect",
                            "unreachable",
                            "assert",
                            "debug_assert",
                            "serde",
                        ]) =>
                    {
                        private.extend(
                            group
                                .stream()
                                .into_iter()
                                .filter_map(|token| string(&token)),
                        )
                    }
                    TokenTree::Literal(_) if !is_after(&["doc"]) => strings.extend(string(token)),
                    _ => {}
                }
            }
        });
        strings.retain(|text| {
            !private.contains(text)
                && text.contains(' ')
                && text.split(' ').any(|word| is_word(&word))
        });
        prose.extend(
            strings
                .iter()
                .map(|text| format!("{}: {text}", file.path.display())),
        );
    }
    assert!(prose.is_empty(), "{prose:#?}");
}
