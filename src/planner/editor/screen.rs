//! Connects an open plan to the arcade.

use super::chart::PanelList;
use super::sheets::Sheet;
use super::{Editor, Overlay};
use crate::game::{Arrival, Effects, Past, Screen, Snapshot, Status, Steering};
use crate::planner::actions::{InQuestion, Step};
use crate::planner::stock::sort_by_name;
use crate::planner::studio::Studio;
use crate::planner::view;
use crate::planning::plan::saved_note;
use crate::scene::{Point, Scene, Sound, Target};
use crate::ui::field::TextField;
use crate::ui::{Answer, Event, Held, Ui};
use crate::words::{Message, msg};
use rustc_hash::FxBuildHasher;
use serde_json::{Value, json};
use std::hash::BuildHasher;

impl Editor {
    fn is_in_the_studio(&self) -> bool {
        self.studio.is_some() && self.view.overlay.is_none() && self.incoming.pending.is_none()
    }

    /// While someone is picked up, the arrows choose their desk.
    fn is_steering(&self) -> bool {
        self.view.picked.is_none() && self.is_in_the_studio()
    }

    fn is_searching(&self) -> bool {
        self.arrangement.is_searching() && self.incoming.pending.is_none()
    }

    /// Says why a search could do no better.
    fn announce_failure(&mut self, effects: &mut Effects) {
        if let Some(failure) = self
            .arrangement
            .failure
            .as_deref()
            .filter(|_| self.is_checked() && self.view.sheet != Sheet::Present)
        {
            effects.notice = Some(saved_note(failure));
            self.view.list = Some(PanelList::Notes);
        }
    }

    fn tick(&mut self, Held { way, .. }: Held, effects: &mut Effects) {
        let (was_on, was_checked) = (self.is_chart_on(), self.is_checked());
        if self.is_searching() {
            self.search(false);
        }
        if self.derived.is_stale {
            self.settle();
        }
        let (way, is_shown) = (
            if self.is_steering() {
                way
            } else {
                Point::default()
            },
            self.is_in_the_studio(),
        );
        if let Some(studio) = self.studio.as_mut().filter(|_| is_shown) {
            studio.tick(way);
        }
        self.view.picked = self.view.picked.filter(|_| self.is_chart_on());
        if self.is_chart_on() && !was_on {
            effects.play(Sound::Deal);
        } else if self.is_checked() && !was_checked {
            self.announce_failure(effects);
            effects.play(if self.arrangement.problems.is_empty() {
                Sound::Cleared
            } else {
                Sound::Warning
            });
        }
    }

    fn react_aloud(&mut self, event: Event, effects: &mut Effects) {
        let (picked, was_sound) = (self.view.picked, self.arrangement.problems.is_empty());
        if let Some(studio) = &mut self.studio {
            studio.wake();
        }
        let done = self.react(event, effects);
        if !matches!(event, Event::Press(..)) {
            self.aim = None;
        }
        let has_changed = self.derived.is_stale;
        // Only People shows what is typed as it is typed, and a press changes nothing but the desks that are marked.
        let is_idle = match event {
            Event::Edited => self.view.overlay.is_some(),
            Event::Press(..) => !self.view.sheet.shows_room(),
            _ => false,
        };
        if has_changed || !is_idle {
            self.settle();
        }
        let is_sound = self.arrangement.problems.is_empty();
        match (event, done) {
            (_, Err(refusal)) => {
                effects.notice = Some(refusal.into());
                effects.play(Sound::Refusal);
            }
            (Event::Answer(Answer::Exported), _) => effects.play(Sound::Cleared),
            (Event::Answer(Answer::ExportFailed), _) => effects.play(Sound::Mistake),
            _ if is_sound != was_sound && !self.arrangement.is_searching() => {
                effects.play(if is_sound {
                    Sound::Match
                } else {
                    Sound::Mistake
                })
            }
            _ if has_changed => effects.play(Sound::Slide),
            _ if self.view.picked.is_some() && self.view.picked != picked => {
                effects.play(Sound::Pick)
            }
            _ => {}
        }
        if has_changed {
            self.announce_failure(effects);
        }
    }

    fn plan_names(&self) -> Vec<String> {
        let mut names = Vec::from_iter(
            self.stock
                .borrow()
                .plans
                .iter()
                .map(|(cover, _)| cover.name.clone()),
        );
        names.extend(self.is_listed().then(|| self.plan.name.clone()));
        sort_by_name(&mut names, |name| name);
        names
    }
}

impl Screen for Editor {
    fn begin(&mut self, start: Target, _: Past) {
        // A list that cannot be used stays in the preview, which says why.
        let _ = self.begin_at(start, &mut Effects::default());
        self.settle();
    }

    fn receive(&mut self, arrival: Arrival, effects: &mut Effects) -> Option<Result<(), Message>> {
        if self.studio.is_some() && !arrival.is_asked_for {
            return None;
        }
        let taken = self.take_file(arrival, effects);
        let has_changed = self.derived.is_stale;
        self.settle();
        if has_changed {
            self.announce_failure(effects);
        }
        Some(taken.map_err(Message::from))
    }

    fn handle(&mut self, event: Event, effects: &mut Effects) {
        match event {
            Event::Tick(held) => self.tick(held, effects),
            Event::Prepare | Event::Pause => {}
            _ => self.react_aloud(event, effects),
        }
    }

    fn status(&self) -> Status {
        let is_awake = self.is_searching()
            || self.is_in_the_studio() && self.studio.as_ref().is_some_and(Studio::is_awake);
        let page = match &self.view.overlay {
            _ if self.incoming.pending.is_some() => "confirm",
            Some(Overlay::Question(question, _)) => question.into(),
            Some(_) => "dialog",
            None if self.view.sheet == Sheet::Changes => "changes",
            None => self.view.sheet.into(),
        };
        let table = &self.view.table;
        let pause_choice = (self.studio.is_none() || self.is_listed())
            .then(|| (msg!("planner-my-plans"), Step::MyPlans.into()));
        Status {
            page,
            listing: FxBuildHasher.hash_one((&table.query, table.sorted_by, table.is_reversed)),
            pause_choice,
            way_out: match self.view.overlay {
                Some(Overlay::Explanation(_)) => Some(InQuestion::Cancel.into()),
                _ => (self.view.sheet == Sheet::Present).then(|| Step::Seating.into()),
            },
            ..Status::animating(is_awake).steered_by(Steering::Keys, self.is_steering())
        }
    }

    fn field(&mut self) -> Option<(Target, &mut TextField)> {
        let has_field = match &self.view.overlay {
            _ if self.incoming.pending.is_some() => false,
            Some(overlay) => !matches!(overlay, Overlay::Rooms(_) | Overlay::Explanation(_)),
            None => self.view.sheet == Sheet::People,
        };
        has_field.then_some((InQuestion::Text.into(), &mut self.field))
    }

    fn save(&self) -> Snapshot {
        self.snapshot()
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        view::draw(scene, ui, self);
    }

    fn state(&self) -> Value {
        let place = |at: Point| json!({ "x": at.x, "y": at.y });
        let outcomes = self.plan.rules.prefer.iter().zip(&self.arrangement.outcomes).map(|(preference, outcome)| json!({ "kind": preference.key(), "met": outcome.met, "of": outcome.of }));
        let rows = if self.is_chart_on() {
            self.bound().names(&self.job().report.chart())
        } else {
            Vec::new()
        };
        json!({
            "chart_visible": self.is_chart_on(),
            "rows": rows,
            "success": self.is_checked().then_some(self.arrangement.problems.is_empty()),
            "page": if self.view.sheet == Sheet::Print { self.view.page } else { self.view.camera.page } + 1,
            "robot": self.studio.as_ref().map(|studio| place(studio.walkers.robot.0.at())),
            "cat": self.studio.as_ref().map(|studio| place(studio.walkers.cat.walker.at())),
            "exported": self.is_exported(),
            "sheet": <&str>::from(self.view.sheet),
            "floor": self.plan.rules.floor,
            "searching": self.arrangement.is_searching(),
            "plans": self.plan_names(),
            "plan": self.is_listed().then_some(&self.plan.name),
            "people": Value::from_iter(self.derived.listed.iter().map(|person| person.name.as_str())),
            "rules": Value::from_iter(self.plan.rules.ids().map(|rule| self.sentence_of(rule).to_string())),
            "preferences": Value::from_iter(outcomes),
            "day": self.view.day,
            "selected": self.view.room.selected.len(),
            "earlier": Value::from_iter(self.plan.earlier.iter().rev().map(|earlier| earlier.date.to_string())),
            "picked": self.view.picked.or(self.view.found).map(|key| self.name_of(key)),
        })
    }
}
