//! A bitmap in a Scene, with what it was made from, so that it can be made again at any size.

use super::{Image, Rect, Scene};
use std::rc::Rc;

#[derive(Clone, Debug)]
pub enum Original {
    Drawing(Rc<Scene>),
    Photograph(Rc<Image>),
}

#[derive(Debug)]
pub struct Picture {
    /// At the frame's own scale.
    pub image: Image,
    pub original: Original,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.image == other.image
    }
}

impl Eq for Picture {}

impl Picture {
    pub fn area(&self) -> Rect {
        self.image.area
    }

    /// A square picture at a smaller size.
    pub fn reduced(&self, size: i32) -> Rc<Self> {
        Rc::new(Self {
            image: self.image.reduced(size),
            original: self.original.clone(),
        })
    }
}
