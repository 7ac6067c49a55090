//! The Seating step: moving people, and moving the view.

use super::questions::Question;
use super::{Done, Editor, Explanation, Overlay, SEED};
use crate::game::Effects;
use crate::planner::actions::{InStudio, OnChart};
use crate::planner::camera::Projection;
use crate::planner::error::PlannerError;
use crate::planner::sentences::viewpoint_phrase;
use crate::planner::studio::{INSIDE_THE_DOOR, LOBBY, Studio};
use crate::planning::chart::{Chart, Desk, PersonId};
use crate::planning::roster::PersonKey;
use crate::planning::rules::{Fixed, Who};
use crate::planning::seating_plan::Losses;
use crate::planning::solver::Goal;
use crate::planning::{moving, rows};
use crate::scene::{Named, Target};
use crate::ui::{Command, Control, Event};
use crate::words::msg;
use serde::{Deserialize, Serialize};

/// What the panel under the chart lists.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum PanelList {
    Rules,
    Notes,
    Moves,
    Colours,
}

impl Named for PanelList {}

impl Editor {
    /// Who is to be seen at a desk just now. In the studio, the rows fill one rule at a time.
    pub fn all_seen_at(&self, desk: Desk) -> impl Iterator<Item = PersonId> + Clone {
        let is_seen = |&person: &PersonId| {
            self.comes_in(person)
                && self
                    .studio
                    .as_ref()
                    .is_none_or(|studio| studio.has_seated(self.bound(), person))
        };
        self.document().chart.all_at(desk).filter(is_seen)
    }

    /// On the day that is shown.
    pub(super) fn comes_in(&self, person: PersonId) -> bool {
        self.view
            .day
            .is_none_or(|day| self.bound().days(person).has(day))
    }

    /// Whom a desk stands for. Of several who share it, that is the one who is picked or was found, or else the first.
    pub fn seen_at(&self, desk: Desk) -> Option<PersonId> {
        match self.view.picked.or(self.view.found) {
            None => self.all_seen_at(desk).next(),
            wanted => self
                .all_seen_at(desk)
                .min_by_key(|&id| self.bound().key_of(id) != wanted),
        }
    }

    pub fn is_chart_on(&self) -> bool {
        self.studio.as_ref().is_none_or(Studio::is_chart_on)
    }

    pub fn is_checked(&self) -> bool {
        self.studio.as_ref().is_none_or(Studio::is_filled) && !self.arrangement.is_searching()
    }

    fn desk_at(&self, target: Target) -> Option<Desk> {
        Some(
            self.derived
                .desks
                .iter()
                .find(|shown| shown.target == Some(target))?
                .desk,
        )
    }

    pub fn person_at(&self, target: Target) -> Option<PersonId> {
        self.seen_at(self.desk_at(target)?)
    }

    /// Brings someone into view. One who has no desk is picked up, to be given one.
    pub(super) fn show_person(&mut self, key: PersonKey) -> Done {
        let person = self
            .bound()
            .person_with(key)
            .ok_or(PlannerError::NotSeated)?;
        self.view.found = Some(key);
        self.view.day = self.view.day.filter(|_| self.comes_in(person));
        match self.document().chart.desk_of(person) {
            Some(desk) => self.view.camera.show(&self.derived.grid, desk),
            None => self.view.picked = Some(key),
        }
        Ok(())
    }

    fn take_chart(&mut self, chart: &Chart) -> Result<bool, PlannerError> {
        let mut next = self.plan.clone();
        next.take_seats(self.bound(), chart);
        self.commit(next, None)
    }

    fn move_person(&mut self, person: PersonId, onto: Target) -> Done {
        let (mut chart, to) = (self.document().chart.clone(), self.desk_at(onto));
        (self.view.picked, self.view.found) = (None, None);
        match (to, onto.action()) {
            (Some(to), _) => moving::put(self.bound(), &mut chart, person, to),
            (_, Some(OnChart::Row(row)))
                if !moving::file_in(self.bound(), &mut chart, person, row - 1) =>
            {
                return Err(PlannerError::RowIsFull);
            }
            _ => {}
        }
        let has_changed = self.take_chart(&chart)?;
        if !has_changed && to.is_some_and(|to| chart.at(to).is_none()) {
            Err(PlannerError::RowsHaveNoGaps)
        } else {
            Ok(())
        }
    }

    /// The first press finds the problem on show, if it is out of view.
    fn turn_to_problem(&mut self) {
        let camera = self.view.camera;
        for step in 0..2 {
            let problems = &self.arrangement.problems;
            self.view.shown_problem = (self.view.shown_problem + step) % problems.len().max(1);
            let person = problems
                .get(self.view.shown_problem)
                .and_then(|problem| problem.person());
            if let Some(desk) = person.and_then(|person| self.derived.desk_of[person.0]) {
                self.view.camera.show(&self.derived.grid, desk);
            }
            if self.view.camera != camera {
                break;
            }
        }
    }

    /// Fixes whoever is picked at their desk, or frees them.
    fn toggle_pin(&mut self) -> Done {
        let seated = self
            .picked()
            .zip(self.view.picked.take())
            .and_then(|(person, key)| Some((person, key, self.derived.desk_of[person.0]?)));
        let (person, key, desk) = seated.ok_or(PlannerError::NobodyToPin)?;
        let pin = self.bound().pins_of(person).next().map(|pin| pin.rule);
        self.change_losing(
            &Losses {
                rules: Vec::from_iter(pin),
                ..Losses::default()
            },
            |plan| {
                plan.fix_desks_in_place()?;
                match pin {
                    Some(pin) => plan.rules.remove(pin),
                    None => plan.rules.fixed.push(Fixed::at(Who::Person { key }, desk)),
                }
                Ok(())
            },
        )
    }

    pub(super) fn rearrange(&mut self, action: OnChart) -> Done {
        (self.view.picked, self.view.found) = (None, None);
        let seed = if action == OnChart::Reset {
            SEED
        } else {
            self.arrangement.progress.seed.next()
        };
        let (has_changed, otherwise) = match action {
            _ if !self.has_people() => (false, PlannerError::NoPeople),
            OnChart::Fix if self.arrangement.problems.is_empty() => {
                (false, PlannerError::NothingToFix)
            }
            OnChart::Fix => (
                // A search that proves a conflict has news, even if it moves nobody.
                self.commit(self.plan.clone(), Some(Goal::Nearest))?
                    || !self.arrangement.conflict.is_empty(),
                PlannerError::NothingBetter,
            ),
            _ => {
                self.arrangement.progress.seed = seed;
                let (bound, is_reset) = (self.bound(), action == OnChart::Reset);
                let has_changed = match &bound.floor {
                    None => self.take_chart(&rows::afresh(
                        bound,
                        (!is_reset).then(|| seed.stream("seating")),
                    ))?,
                    Some(_) if is_reset && !bound.rules.has_a_say() => {
                        self.take_chart(&moving::in_name_order(bound))?
                    }
                    Some(_) => self.commit(self.plan.clone(), Some(Goal::Afresh))?,
                };
                (
                    has_changed,
                    if is_reset {
                        PlannerError::NothingToReset
                    } else {
                        PlannerError::SameChart
                    },
                )
            }
        };
        if has_changed { Ok(()) } else { Err(otherwise) }
    }

    /// Zooming, panning and turning pages, on any sheet that shows the room. Returns whether the event was one of those.
    pub(super) fn move_view(&mut self, event: Event) -> bool {
        let (grid, camera) = (&self.derived.grid, &mut self.view.camera);
        let (centre, pages) = (grid.stage.view.centre(), &self.derived.pages);
        let page = |step: usize| {
            pages
                .get((camera.page + step) % pages.len().max(1))
                .copied()
                .unwrap_or_default()
        };
        match (event, event.action(), event.action()) {
            (Event::Press(target, at), ..) => self.aim = Some((target, at)),
            (Event::Wheel(steps, at), ..) => camera.zoom_by(grid, steps as isize, at),
            (Event::Drop { from, offset, .. }, ..)
                if from == OnChart::Floor || from == InStudio::Studio =>
            {
                *camera = camera.panned(grid, offset)
            }
            (_, Some(OnChart::ZoomIn), _) => camera.zoom_by(grid, 1, centre),
            (_, Some(OnChart::ZoomOut), _) => camera.zoom_by(grid, -1, centre),
            (_, Some(OnChart::Floor), _) => camera.zoom_by(
                grid,
                1,
                self.aim
                    .filter(|(target, _)| *target == OnChart::Floor)
                    .map_or(centre, |(_, at)| at),
            ),
            (.., Some(Command::NextPage)) => *camera = page(1),
            (.., Some(Command::PreviousPage)) => *camera = page(pages.len().saturating_sub(1)),
            _ => return false,
        }
        true
    }

    fn walk(&mut self, room: InStudio) {
        let (projection, grid, is_chart_on) =
            (self.projection(), &self.derived.grid, self.is_chart_on());
        let aim = self
            .aim
            .filter(|&(pressed, _)| pressed == room)
            .map(|(_, at)| at);
        let goal = match aim {
            Some(at)
                if grid.stage.view.contains(at) && is_chart_on && !projection.has_targets() =>
            {
                return self.view.camera.zoom_by(grid, 1, at);
            }
            Some(at) if grid.stage.view.contains(at) => {
                Projection::whole(grid).point(projection.on_floor(at))
            }
            Some(at) => at,
            None if room == InStudio::Studio => INSIDE_THE_DOOR,
            None => LOBBY.centre(),
        };
        if let Some(studio) = &mut self.studio {
            studio.walk_to(goal);
        }
        self.view.picked = None;
    }

    fn press(&mut self, target: Target, effects: &mut Effects) -> Done {
        let Some(action) = target.action() else {
            return Ok(());
        };
        match action {
            OnChart::Viewpoint => {
                self.change_print(|options| options.viewpoint = options.viewpoint.other())?;
                effects.notice = self.studio.as_ref().map(|_| {
                    msg!(
                        "planner-exports-viewpoint",
                        view = viewpoint_phrase(self.plan.print.viewpoint)
                    )
                });
            }
            OnChart::Find if !self.has_people() => return Err(PlannerError::NoPeople),
            OnChart::Find => self.ask(Question::Find),
            OnChart::Colour if self.other_columns().is_empty() => {
                return Err(PlannerError::NoColumns);
            }
            OnChart::Colour => self.ask(Question::Colour),
            OnChart::Day => self.ask(Question::Day),
            OnChart::NextProblem => self.turn_to_problem(),
            OnChart::Stop => self.search(true),
            OnChart::List(list) => {
                (self.view.list, self.view.picked) = (
                    Some(list).filter(|&list| self.view.list != Some(list)),
                    None,
                )
            }
            _ if self.arrangement.is_searching() => return Err(PlannerError::StillSearching),
            OnChart::Reset | OnChart::Fix | OnChart::Shuffle => self.rearrange(action)?,
            OnChart::Pin => self.toggle_pin()?,
            OnChart::Results => {
                self.view.overlay = Some(Overlay::Explanation(Explanation::Results))
            }
            OnChart::Conflict => {
                self.view.overlay = Some(Overlay::Explanation(Explanation::Conflict))
            }
            OnChart::Why => {
                self.view.overlay = Some(Overlay::Explanation(Explanation::Why(
                    self.view.picked.take().ok_or(PlannerError::NobodyPicked)?,
                )))
            }
            _ => match (self.picked(), self.person_at(target)) {
                // Pressing a shared desk again picks the next of its people.
                (Some(person), Some(here)) if person == here => {
                    let next = self
                        .desk_at(target)
                        .and_then(|desk| self.all_seen_at(desk).find(|&other| other > person));
                    self.view.picked = next.and_then(|next| self.bound().key_of(next));
                }
                (Some(person), _) => self.move_person(person, target)?,
                (None, Some(person)) => {
                    (self.view.picked, self.view.found) = (self.bound().key_of(person), None)
                }
                (None, None) => return Err(PlannerError::NobodyPicked),
            },
        }
        Ok(())
    }

    pub(super) fn react_on_chart(&mut self, event: Event, effects: &mut Effects) -> Done {
        let is_chart_on = self.is_chart_on();
        match (event, event.action(), &mut self.studio) {
            (Event::Press(target, at), ..) => self.aim = Some((target, at)),
            (_, Some(room), _) => self.walk(room),
            // A tap that is over within one tick still moves the robot.
            (Event::Control(Control::Move(direction)), _, Some(studio)) => {
                studio.push(direction.step())
            }
            _ if !is_chart_on => {}
            _ => match event {
                _ if self.move_view(event) => {}
                Event::Drop {
                    from,
                    onto: Some(onto),
                    ..
                } if from != onto && !self.arrangement.is_searching() => {
                    if let Some(person) = self.person_at(from) {
                        self.move_person(person, onto)?;
                    }
                }
                Event::Activate(target)
                | Event::Drop {
                    from: target,
                    onto: Some(_),
                    ..
                } => self.press(target, effects)?,
                _ => {}
            },
        }
        Ok(())
    }
}
