//! Connects the editor to the arcade.

use super::editor::Editor;
use super::targets::TEXT;
use super::view;
use crate::game::{Effects, FileKind, Importance, Past, Screen, Snapshot, Status, Steering};
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::planning::plan::saved_note;
use crate::scene::{Point, Scene, Sound, Target};
use crate::ui::field::TextField;
use crate::ui::{Answer, Event, Held, Ui};
use crate::words::Message;
use serde_json::{Value, json};

impl Editor {
    /// Says why a search could do no better, if it ended after so many changes.
    fn announce_failure(&self, changes: u64, effects: &mut Effects) {
        if self.is_checked()
            && self.arrangement.changes != changes
            && self.arrangement.failure.is_some()
        {
            effects.notice = self.arrangement.failure.as_deref().map(saved_note);
        }
    }

    fn tick(&mut self, Held { way, .. }: Held, effects: &mut Effects) {
        let was_on = self.is_chart_on();
        let changes = self.arrangement.changes;
        let was_checked = self.is_checked();
        self.advance(if self.is_steering() {
            way
        } else {
            Point::default()
        });
        self.announce_failure(
            if was_checked || !self.is_checked() {
                changes
            } else {
                0
            },
            effects,
        );
        if self.is_chart_on() && !was_on {
            effects.play(Sound::Deal);
        } else if self.is_checked() && !was_checked {
            effects.play(if self.arrangement.problems.is_empty() {
                Sound::Cleared
            } else {
                Sound::Warning
            });
        }
    }

    /// While someone is picked up, the arrows choose their desk.
    fn is_steering(&self) -> bool {
        self.picked.is_none() && self.is_in_the_studio()
    }

    fn react_aloud(&mut self, event: Event, effects: &mut Effects) {
        let picked = self.picked;
        let changes = self.arrangement.changes;
        let was_sound = self.arrangement.problems.is_empty();
        self.react(event, effects);
        self.announce_failure(changes, effects);
        let is_sound = self.arrangement.problems.is_empty();
        let is_settled = !self.arrangement.is_searching();
        match event {
            Event::Answer(Answer::Exported) => effects.play(Sound::Cleared),
            Event::Answer(Answer::ExportFailed) => effects.play(Sound::Mistake),
            _ if is_sound != was_sound && is_settled => effects.play(if is_sound {
                Sound::Match
            } else {
                Sound::Mistake
            }),
            _ if self.arrangement.changes != changes => effects.play(Sound::Slide),
            _ if self.remark.is_some() => effects.play(Sound::Refusal),
            _ if self.picked.is_some() && self.picked != picked => effects.play(Sound::Pick),
            _ => {}
        }
    }
}

impl Screen for Editor {
    fn begin(&mut self, start: Target, _: Past) {
        self.begin_at(start);
    }

    fn receive(
        &mut self,
        file: &UserFile,
        kind: FileKind,
        hints: &Hints,
    ) -> Option<Result<(), Message>> {
        Some(self.take_file(file, kind, hints).map_err(Message::from))
    }

    fn handle(&mut self, event: Event, effects: &mut Effects) {
        match event {
            Event::Tick(held) => self.tick(held, effects),
            Event::Prepare | Event::Pause => {}
            _ => self.react_aloud(event, effects),
        }
    }

    fn status(&self) -> Status {
        Status::animating(self.is_awake()).steered_by(Steering::Keys, self.is_steering())
    }

    fn field(&mut self) -> Option<(Target, &mut TextField)> {
        self.listing.is_some().then_some((TEXT, &mut self.field))
    }

    fn save(&self) -> Snapshot {
        self.snapshot(if self.differs_from_files() {
            Importance::UnsavedWork
        } else {
            Importance::of_play(self.arrangement.can_undo())
        })
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        // Its screens are drawn at fixed coordinates, which have no room for large text.
        view::play(scene, &Ui { zoom: 100, ..*ui }, self);
    }

    fn state(&self) -> Value {
        let place = |at: Point| json!({ "x": at.x, "y": at.y });
        let rows = if self.is_chart_on() {
            self.plan().names(&self.document().chart)
        } else {
            Vec::new()
        };
        json!({
            "chart_visible": self.is_chart_on(),
            "rows": rows,
            "success": self.is_checked().then_some(self.arrangement.problems.is_empty()),
            "page": self.view_state.camera.page + 1,
            "robot": place(self.robot.0.at()),
            "cat": place(self.cat.walker.at()),
            "exported": self.is_exported(),
            "sheet": <&str>::from(self.view_state.sheet),
            "floor": self.plan().floor.as_ref().map(|floor| floor.written()),
            "searching": self.arrangement.is_searching(),
        })
    }
}
