//! Remembers what was worked out for a text, without copying the text to look it up.

use rustc_hash::{FxBuildHasher, FxHashMap};
use std::cell::RefCell;
use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

const MOST_REMEMBERED: usize = 2048;

struct Entry<K, V> {
    text: Box<str>,
    key: K,
    value: Rc<V>,
}

pub struct Memo<K, V> {
    entries: RefCell<FxHashMap<u64, Entry<K, V>>>,
    most: usize,
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self::holding(MOST_REMEMBERED)
    }
}

impl<K, V> Memo<K, V> {
    pub fn holding(most: usize) -> Self {
        Self {
            entries: RefCell::default(),
            most,
        }
    }
}

impl<K: Copy + Eq + Hash, V> Memo<K, V> {
    pub fn get(&self, text: &str, key: K, work_out: impl FnOnce() -> V) -> Rc<V> {
        let digest = FxBuildHasher.hash_one((text, key));
        let mut entries = self.entries.borrow_mut();
        if let Some(entry) = entries
            .get(&digest)
            .filter(|entry| entry.key == key && *entry.text == *text)
        {
            return Rc::clone(&entry.value);
        }
        if entries.len() >= self.most {
            entries.clear();
        }
        let value = Rc::new(work_out());
        entries.insert(
            digest,
            Entry {
                text: text.into(),
                key,
                value: Rc::clone(&value),
            },
        );
        value
    }

    pub fn clear(&self) {
        self.entries.borrow_mut().clear();
    }
}
