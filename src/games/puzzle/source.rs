//! Where a game's picture comes from. It is not made until it is needed, and a poster is made a
//! draft to a tick, so that no frame waits for it.

use super::artwork::{Artwork, Principle, Structure};
use super::photo::Photo;
use super::poster::PosterMaker;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

pub enum Subject {
    Poster(Box<RefCell<PosterMaker>>),
    Photo(Rc<Photo>),
}

pub struct PictureSource {
    subject: Subject,
    side: usize,
    artwork: OnceCell<Artwork>,
    ticks: usize,
}

impl PictureSource {
    pub fn new(subject: Subject, side: usize) -> Self {
        Self {
            subject,
            side,
            artwork: OnceCell::new(),
            ticks: 0,
        }
    }

    pub fn photo(&self) -> Option<&Photo> {
        match &self.subject {
            Subject::Photo(photo) => Some(photo),
            Subject::Poster(_) => None,
        }
    }

    /// It depends on the ticks alone, and not on whether the picture has been asked for.
    pub fn is_at_work(&self) -> bool {
        match &self.subject {
            Subject::Poster(press) => press
                .borrow()
                .drafts_needed()
                .is_none_or(|needed| self.ticks <= needed + 1),
            Subject::Photo(_) => false,
        }
    }

    /// Before the first tick the picture is shown finished, so that a script need not wait.
    pub fn is_blank(&self) -> bool {
        self.ticks > 0 && self.is_at_work()
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        // The first tick's frame has had the rest of the game to make.
        if let Subject::Poster(press) = &mut self.subject
            && self.ticks > 1
        {
            press.get_mut().draft();
        }
    }

    pub fn artwork(&self) -> &Artwork {
        self.artwork.get_or_init(|| match &self.subject {
            Subject::Poster(press) => press.borrow_mut().finish(),
            Subject::Photo(photo) => Artwork::new(
                Rc::clone(photo.picture()),
                self.side,
                Principle::OwnPicture,
                Structure::thirds(),
            ),
        })
    }
}
