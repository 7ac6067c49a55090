//! Presses, releases and drags. A target acts when it is released over the same target that was pressed.

use super::Arcade;
use super::preferences::is_slider;
use super::touch::Finger;
use crate::scene::{Point, Target};
use crate::ui::Event;
use crate::ui::context::Drag;
use crate::ui::field::TextField;

/// A hand that moves less than this many pixels was clicking, not dragging.
const DRAG_THRESHOLD: i32 = 6;

#[derive(Clone, Copy)]
pub struct Grip {
    pub target: Target,
    origin: Point,
    dragging: bool,
}

impl Grip {
    pub fn on(target: Target, origin: Point) -> Self {
        Self {
            target,
            origin,
            dragging: false,
        }
    }

    pub fn is_dragging(self) -> bool {
        self.dragging
    }
}

#[derive(Default)]
pub struct Pointer {
    pub at: Option<Point>,
    pub hover: Option<Target>,
    pub grip: Option<Grip>,
    /// Those on the screen, the latest last. They take turns at being the pointer.
    pub fingers: Vec<Finger>,
}

impl Pointer {
    pub fn pressed(&self) -> Option<Target> {
        self.grip
            .map(|grip| grip.target)
            .filter(|&target| self.hover == Some(target))
    }

    pub fn drag(&self) -> Option<Drag> {
        let grip = self.grip.filter(|grip| grip.dragging)?;
        let pointer = self.at?;
        Some(Drag {
            from: grip.target,
            offset: pointer - grip.origin,
            pointer,
        })
    }

    pub fn let_go(&mut self) {
        self.grip = None;
        self.fingers.iter_mut().for_each(Finger::let_go);
    }
}

impl Arcade {
    pub(super) fn acts_on_press(&self, target: Target) -> bool {
        self.deal
            .as_ref()
            .is_some_and(|deal| deal.game.acts_on_press(target))
    }

    pub(super) fn pointer_moved(&mut self, at: Point) {
        self.pointer.at = Some(at);
        if let Some(grip) = self.pointer.grip.filter(|grip| is_slider(grip.target)) {
            return self.drag_slider(grip.target, at);
        }
        let (Some(grip), Some(deal)) = (&mut self.pointer.grip, &self.deal) else {
            return;
        };
        grip.dragging |=
            at.distance(grip.origin) >= DRAG_THRESHOLD && deal.game.draggable(grip.target);
        let Grip { target, origin, .. } = *grip;
        if at != origin && self.is_field(target) {
            self.point_in_field(target, at, TextField::select_to);
        }
    }

    pub(super) fn pointer_pressed(&mut self, at: Point) {
        let target = self.scene().hit(at);
        self.pointer.at = Some(at);
        self.focus = None;
        self.pointer.grip = target.map(|target| Grip::on(target, at));
        match target {
            Some(target) if self.is_field(target) => {
                self.point_in_field(target, at, TextField::place_caret)
            }
            Some(target) if is_slider(target) => self.drag_slider(target, at),
            Some(target) if self.acts_on_press(target) => self.activate(target),
            Some(target) => self.send(Event::Press(target, at)),
            None => self.notice = None,
        }
    }

    pub(super) fn pointer_released(&mut self, at: Point) {
        self.release_over(at, at);
    }

    /// What lies at `aim` counts as being under the pointer, which is at `at`.
    pub(super) fn release_over(&mut self, at: Point, aim: Point) {
        self.pointer_moved(at);
        let under = self.scene().hit(aim);
        match self.pointer.grip.take() {
            Some(Grip {
                target,
                origin,
                dragging: true,
            }) => {
                self.notice = None;
                self.send(Event::Drop {
                    from: target,
                    onto: under,
                    offset: at - origin,
                });
            }
            Some(grip) if is_slider(grip.target) || self.is_field(grip.target) => {}
            Some(grip) if under == Some(grip.target) && !self.acts_on_press(grip.target) => {
                self.activate(grip.target)
            }
            _ => {}
        }
    }
}
