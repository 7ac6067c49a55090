//! A visit as the arcade sees it.

use super::arrangement::Arrangement;
use super::visit::Visit;
use super::{export, view};
use crate::stage::{
    Answer, Effects, Event, Export, Game, Held, History, Point, Rect, Request, Scene, Snapshot,
    Sound, Target, Ui, Worth,
};
use serde_json::{Value, json};

impl Game for Visit {
    fn begin(&mut self, _: Target, _: &History) {
        self.wake();
    }

    fn handle(&mut self, event: Event, effects: &mut Effects) {
        let (picked, edits, was_sound) = (
            self.picked,
            self.arrangement.changes,
            self.arrangement.problems.is_empty(),
        );
        self.react(event);
        let is_sound = self.arrangement.problems.is_empty();
        match event {
            Event::Answer(Answer::Exported) => effects.play(Sound::Cleared),
            Event::Answer(Answer::ExportFailed) => effects.play(Sound::Mistake),
            _ if is_sound != was_sound => effects.play(if is_sound {
                Sound::Match
            } else {
                Sound::Mistake
            }),
            _ if self.arrangement.changes != edits => effects.play(Sound::Slide),
            _ if self.remark.is_some() => effects.play(Sound::Refusal),
            _ if self.picked.is_some() && self.picked != picked => effects.play(Sound::Pick),
            _ => {}
        }
        if event == Event::Activate(Target::SAVE) {
            let Arrangement {
                plan,
                chart,
                problems,
                ..
            } = &self.arrangement;
            effects.request(Request::Export(Export {
                name: "seating-chart",
                files: vec![("csv", export::csv(plan, chart, problems))],
                is_large: false,
                picture: view::wall_chart(plan, chart, problems),
            }));
        }
    }

    fn animating(&self) -> bool {
        self.is_awake()
    }

    fn tick(&mut self, Held { way, .. }: Held, effects: &mut Effects) {
        let (was_on, was_checked) = (self.is_chart_on(), self.is_checked());
        self.advance(if self.steering() {
            way
        } else {
            Point::default()
        });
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
        self.picked.is_none()
    }

    fn has_unsaved_work(&self) -> bool {
        self.differs_from_files()
    }

    fn draggable(&self, target: Target) -> bool {
        self.desk_at(target)
            .and_then(|desk| self.seen_at(desk))
            .is_some()
    }

    fn save(&self) -> Snapshot {
        let worth = if self.has_unsaved_work() {
            Worth::UnsavedWork
        } else {
            Worth::of_play(self.arrangement.can_undo())
        };
        let mut snapshot = Snapshot::new(&self.saved(), worth, self.head_count());
        snapshot.attachment = Some(self.papers.attachment().clone());
        snapshot
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        view::play(scene, ui, self);
    }

    fn draw_opening(&self, scene: &mut Scene, _: &Ui, room: Rect) {
        view::opening(scene, room, self);
    }

    fn state(&self) -> Value {
        let Arrangement {
            plan,
            chart,
            problems,
            ..
        } = &self.arrangement;
        let place = |at: Point| json!({ "x": at.x, "y": at.y });
        json!({
            "chart_visible": self.is_chart_on(),
            "rows": if self.is_chart_on() { plan.names(chart) } else { Vec::new() },
            "success": self.is_checked().then_some(problems.is_empty()),
            "page": self.pages.current + 1,
            "robot": place(self.robot.0.at()),
            "cat": place(self.cat.walker.at()),
        })
    }
}
