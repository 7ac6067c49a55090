//! A visit as the arcade sees it.

use super::targets::{TEXT, TO_STUDIO};
use super::view;
use super::visit::{Sheet, Visit, cell_of, desk_at_cell};
use crate::game::{Effects, FileKind, Game, History, Snapshot, Worth};
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::scene::{Point, Rect, Scene, Sound, Target};
use crate::ui::field::TextField;
use crate::ui::{Answer, Event, Held, Ui};
use serde_json::{Value, json};

impl Visit {
    /// Says why a search could do no better, if it ended after so many changes.
    fn announce_failure(&self, changes: u64, effects: &mut Effects) {
        if self.is_checked()
            && self.arrangement.changes != changes
            && self.arrangement.failure.is_some()
        {
            effects.notice.clone_from(&self.arrangement.failure);
        }
    }
}

impl Game for Visit {
    fn begin(&mut self, start: Target, _: &History) {
        self.begin_at(start);
    }

    fn handle(&mut self, event: Event, effects: &mut Effects) {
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

    fn receive(
        &mut self,
        file: &UserFile,
        kind: FileKind,
        hints: &Hints,
    ) -> Option<Result<(), String>> {
        Some(self.take_file(file, kind, hints))
    }

    fn animating(&self) -> bool {
        self.is_awake()
    }

    fn tick(&mut self, Held { way, .. }: Held, effects: &mut Effects) {
        let was_on = self.is_chart_on();
        let changes = self.arrangement.changes;
        let was_checked = self.is_checked();
        self.advance(if self.steering() {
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
    fn steering(&self) -> bool {
        self.picked.is_none() && self.is_in_the_studio()
    }

    fn field(&mut self) -> Option<(Target, &mut TextField)> {
        self.listing.is_some().then_some((TEXT, &mut self.field))
    }

    fn has_unsaved_work(&self) -> bool {
        self.differs_from_files()
    }

    fn draggable(&self, target: Target) -> bool {
        match cell_of(target) {
            Some(cell) => desk_at_cell(self.document(), cell).is_some(),
            None if target == TO_STUDIO => self.is_chart_on() && self.attention.camera.zoom > 0,
            None => self.attention.sheet == Sheet::Chart && self.person_at(target).is_some(),
        }
    }

    fn save(&self) -> Snapshot {
        self.snapshot(if self.has_unsaved_work() {
            Worth::UnsavedWork
        } else {
            Worth::of_play(self.arrangement.can_undo())
        })
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        view::play(scene, ui, self);
    }

    fn draw_opening(&self, scene: &mut Scene, ui: &Ui, room: Rect) {
        view::opening(scene, ui, room, self);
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
            "page": self.attention.camera.page + 1,
            "robot": place(self.robot.0.at()),
            "cat": place(self.cat.walker.at()),
            "exported": self.is_exported(),
            "sheet": <&str>::from(self.attention.sheet),
            "floor": self.plan().floor.as_ref().map(|floor| floor.written()),
            "searching": self.arrangement.is_searching(),
        })
    }
}
