//! A bounded cache of masks in two generations. When the young one is full it becomes the old one, and what
//! is still in use moves back as it is asked for, so a busy screen never loses all its masks at once.

use super::mask::Mask;
use crate::scene::shape::{Shape, Style};
use crate::scene::text::Glyph;
use rustc_hash::FxHashMap;
use std::hash::Hash;

/// An allowance for each entry's key and its place in the table.
const ENTRY_BYTES: usize = 256;

pub trait Key: Clone + Eq + Hash {
    /// The memory that it keeps alive beside its own.
    fn bytes(&self) -> usize {
        0
    }
}

impl Key for u64 {}
impl Key for Glyph {}

/// The outline of a line of type is larger than its mask.
impl Key for (Shape, Style) {
    fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

struct Generation<K> {
    places: FxHashMap<K, usize>,
    masks: Vec<Mask>,
    bytes: usize,
}

impl<K> Default for Generation<K> {
    fn default() -> Self {
        Self {
            places: FxHashMap::default(),
            masks: Vec::new(),
            bytes: 0,
        }
    }
}

pub struct Cache<K> {
    young: Generation<K>,
    old: Generation<K>,
    limit: usize,
}

impl<K: Key> Cache<K> {
    pub fn new(limit: usize) -> Self {
        Self {
            young: Generation::default(),
            old: Generation::default(),
            limit,
        }
    }

    #[inline]
    pub fn find(&self, key: &K) -> Option<&Mask> {
        self.young.masks.get(*self.young.places.get(key)?)
    }

    pub fn get(&mut self, key: &K, make: impl FnOnce() -> Mask) -> &Mask {
        let place = match self.young.places.get(key) {
            Some(&place) => place,
            None => self.admit(key, make),
        };
        &self.young.masks[place]
    }

    #[cold]
    fn admit(&mut self, key: &K, make: impl FnOnce() -> Mask) -> usize {
        let mask = self
            .old
            .places
            .remove(key)
            .map_or_else(make, |place| std::mem::take(&mut self.old.masks[place]));
        let bytes = mask.bytes() + key.bytes() + ENTRY_BYTES;
        if self.young.bytes + bytes > self.limit / 2 {
            self.old = std::mem::take(&mut self.young);
        }
        self.young.bytes += bytes;
        self.young
            .places
            .insert(key.clone(), self.young.masks.len());
        self.young.masks.push(mask);
        self.young.masks.len() - 1
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.limit);
    }

    pub fn bytes(&self) -> usize {
        self.young.bytes + self.old.bytes
    }
}
