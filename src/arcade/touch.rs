//! Fingers. Each taps and drags as the mouse does, and can also swipe and scroll.

use super::Arcade;
use super::pointer::Grip;
use crate::game::Steering;
use crate::scene::{Direction, Handling, Point, Target};
use crate::ui::input::{Contact, FingerId};
use crate::ui::{Command, Control, Event};

/// A finger that moves less than this many pixels is holding still.
const WOBBLE: i32 = 10;
const SHORTEST_SWIPE: i32 = 36;
/// A finger on a lane may be about to swipe. After this many ticks at rest, it has pressed the lane.
const HOLD_TICKS: u8 = 8;
/// How far the second tap of a double tap may land from the first.
const DOUBLE_TAP_REACH: i32 = 24;
const MOST_FINGERS: usize = 10;

#[derive(Clone, Copy)]
pub struct Finger {
    id: FingerId,
    /// Where it landed, or where its last swipe ended.
    anchor: Point,
    /// From where it landed to the target that it was taken to mean.
    nudge: Point,
    /// Where it is taken to be.
    at: Point,
    has_moved: bool,
    swiped: Option<Direction>,
    grip: Option<Grip>,
    /// The scrolling area that it landed in.
    scrolled: Option<&'static str>,
    /// The ticks until it presses a target that a mouse would have pressed at once.
    delay: Option<u8>,
}

impl Finger {
    pub fn let_go(&mut self) {
        (self.grip, self.delay) = (None, None);
    }

    fn target(&self) -> Option<Target> {
        self.grip.map(|grip| grip.target)
    }
}

impl Arcade {
    pub(super) fn touch(&mut self, contact: Contact, id: FingerId, at: Point) {
        let place = self
            .pointer
            .fingers
            .iter()
            .position(|finger| finger.id == id);
        match (
            contact,
            place.map(|place| self.pointer.fingers.remove(place)),
        ) {
            (Contact::Down, _) => self.land(id, at),
            // A pen can hover.
            (Contact::Move, None) if self.pointer.fingers.is_empty() => {
                return self.pointer_moved(at);
            }
            (Contact::Move, Some(finger)) => {
                let finger = self.slide(finger, at);
                self.pointer.fingers.push(finger);
            }
            (Contact::Up, Some(finger)) => self.lift(finger, at),
            (Contact::Cancel, _) | (_, None) => {}
        }
        // With no finger left, nothing is pointed at.
        let fingers = &self.pointer.fingers;
        let dragging = fingers
            .iter()
            .find(|finger| finger.grip.is_some_and(Grip::is_dragging));
        let shown = dragging.or(fingers.last()).copied();
        self.pointer.at = shown.map(|finger| finger.at);
        self.pointer.grip = shown.and_then(|finger| finger.grip);
    }

    fn land(&mut self, id: FingerId, landed: Point) {
        if self.pointer.fingers.len() >= MOST_FINGERS {
            return;
        }
        // One thumb chooses the lane before the other hits.
        self.count_down(HOLD_TICKS);
        let at = self.scene().touched(landed);
        if self.is_stray_second_click(at, DOUBLE_TAP_REACH) {
            return;
        }
        let delayed =
            Grip::on(self.scene(), at).filter(|grip| grip.handling == Some(Handling::PressOrSwipe));
        match delayed {
            Some(grip) => self.pointer.grip = Some(grip),
            None => self.pointer_pressed(at),
        }
        let scrolled = self
            .scene()
            .scroller_at(landed)
            .map(|scroller| scroller.name);
        self.pointer.fingers.push(Finger {
            id,
            anchor: landed,
            nudge: at - landed,
            at,
            has_moved: false,
            swiped: None,
            grip: self.pointer.grip,
            scrolled,
            delay: delayed.map(|_| HOLD_TICKS),
        });
    }

    fn slide(&mut self, mut finger: Finger, to: Point) -> Finger {
        let distance = to.distance(finger.anchor);
        finger.has_moved |= distance >= WOBBLE;
        if !finger.has_moved {
            return finger;
        }
        finger.at = to + finger.nudge;
        self.pointer.grip = finger.grip;
        self.pointer_moved(finger.at);
        finger.grip = self.pointer.grip;
        let is_carrying = finger.grip.is_some_and(|grip| {
            grip.is_dragging()
                || grip.handling == Some(Handling::Slide)
                || self.is_field(grip.target)
        });
        if let Some(name) = finger.scrolled.filter(|_| !is_carrying) {
            self.scroll_by(|scrolls, scene| {
                let list = scene
                    .scrollers
                    .iter()
                    .find(|scroller| scroller.name == name)?;
                scrolls.scroll(list, finger.anchor.y - to.y);
                Some(())
            });
            finger.anchor = to;
            finger.let_go();
        } else if let Some(way) =
            Direction::of(to - finger.anchor).filter(|_| distance >= SHORTEST_SWIPE && !is_carrying)
        {
            self.swipe(&finger, way);
            (finger.anchor, finger.swiped) = (to, Some(way));
            finger.let_go();
        }
        finger
    }

    fn lift(&mut self, finger: Finger, at: Point) {
        let finger = self.slide(finger, at);
        match finger.delay.and(finger.target()) {
            Some(target) => self.activate(target),
            None => {
                let aim = if finger.has_moved {
                    self.scene().touched(finger.at)
                } else {
                    finger.at
                };
                self.pointer.grip = finger.grip;
                self.release_over(finger.at, aim);
            }
        }
    }

    /// A finger steers again each time that it changes direction, but turns only one page.
    fn swipe(&mut self, finger: &Finger, way: Direction) {
        let is_steering = self
            .uncovered_game()
            .is_some_and(|current| current.steering() == Steering::KeysAndSwipes);
        if is_steering
            && finger
                .grip
                .is_none_or(|grip| grip.handling != Some(Handling::Press))
        {
            if finger.swiped != Some(way) {
                self.notice = None;
                self.send(Event::Control(Control::Move(way)));
            }
            return;
        }
        let turn = match way {
            Direction::Left | Direction::Up => Command::NextPage,
            Direction::Right | Direction::Down => Command::PreviousPage,
        };
        let (turn, scene) = (turn.into(), self.scene());
        if finger.swiped.is_none() && scene.shows(turn) && scene.wrapping_turn != Some(turn) {
            self.activate(turn);
        }
    }

    pub(super) fn tick_fingers(&mut self) {
        self.count_down(1);
    }

    /// Lets the fingers that have rested for long enough press their targets.
    fn count_down(&mut self, ticks: u8) {
        let mut due = Vec::new();
        for finger in self
            .pointer
            .fingers
            .iter_mut()
            .filter(|finger| !finger.has_moved)
        {
            finger.delay = finger.delay.map(|delay| delay.saturating_sub(ticks));
            due.extend(
                finger
                    .delay
                    .take_if(|delay| *delay == 0)
                    .and(finger.target()),
            );
        }
        for target in due {
            self.activate(target);
        }
    }
}
