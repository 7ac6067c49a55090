//! The program's source, parsed, for the tests that hold it to its design.

use proc_macro2::{TokenStream, TokenTree};
use std::path::{Path, PathBuf};

pub struct SourceFile {
    /// Within `src`.
    pub path: PathBuf,
    pub text: String,
}

/// Each file under `src` with this extension.
pub fn files(extension: &str) -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut folders, mut found) = (vec![root.clone()], Vec::new());
    while let Some(folder) = folders.pop() {
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|end| end == extension) {
                found.push(SourceFile {
                    text: std::fs::read_to_string(&path).unwrap(),
                    path: path.strip_prefix(&root).unwrap().to_owned(),
                });
            }
        }
    }
    assert!(!found.is_empty());
    found
}

impl SourceFile {
    /// The names of its module, from the crate's root.
    pub fn module(&self) -> Vec<String> {
        let path = self.path.with_extension("");
        let names = path.iter().map(|name| name.to_str().unwrap().to_owned());
        names.filter(|name| name != "mod").collect()
    }

    /// All of its tokens, with those of its unit tests.
    pub fn tokens(&self) -> TokenStream {
        self.text.parse().unwrap()
    }

    /// Its tokens without those of its unit tests, which come last in a file.
    pub fn product(&self) -> TokenStream {
        let is_test = self.module().iter().any(|name| name == "tests");
        let code = self.text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        if is_test { "" } else { code }.parse().unwrap()
    }
}

/// Visits each run of tokens, however deeply it is nested. Unlike a syntax tree, this sees inside macros.
pub fn each_run(tokens: TokenStream, visit: &mut impl FnMut(&[TokenTree])) {
    let run = Vec::from_iter(tokens);
    visit(&run);
    for token in run {
        if let TokenTree::Group(group) = token {
            each_run(group.stream(), visit);
        }
    }
}

pub fn string(token: &TokenTree) -> Option<String> {
    let literal = syn::parse2::<syn::LitStr>(token.clone().into());
    literal.ok().map(|literal| literal.value())
}

pub fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}
