//! The first finger or pen that is down acts as the pointer.

use winit::event::TouchPhase;

#[derive(Default)]
pub struct Touches {
    down: Option<u64>,
}

impl Touches {
    /// Whether this touch is the pointer's. A pen that only hovers moves it, and claims nothing.
    pub fn follow(&mut self, id: u64, phase: TouchPhase) -> bool {
        if self.down.is_some_and(|down| down != id) {
            return false;
        }
        match phase {
            TouchPhase::Started => self.down = Some(id),
            TouchPhase::Moved => {}
            TouchPhase::Ended | TouchPhase::Cancelled => self.down = None,
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use TouchPhase::{Ended, Moved, Started};

    #[test]
    fn a_hovering_pen_does_not_keep_a_finger_out_and_a_second_finger_is_ignored() {
        let mut touches = Touches::default();
        let events = [
            (7, Moved),
            (1, Started),
            (2, Started),
            (7, Moved),
            (2, Ended),
            (1, Ended),
            (7, Started),
        ];
        let followed = events.map(|(id, phase)| touches.follow(id, phase));
        assert_eq!(followed, [true, true, false, false, false, true, true]);
    }
}
