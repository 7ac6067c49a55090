//! All that follows from the plan and the view, kept so that a frame need not work it out.

use super::chooser::Choices;
use super::printing::PagePreview;
use super::sheets::Sheet;
use super::{Editor, Incoming};
use crate::planner::camera::{Camera, DeskInView, Projection};
use crate::planner::colouring::Colouring;
use crate::planner::draft::Draft;
use crate::planner::grid::DESK;
use crate::planner::grid::{Grid, Stage};
use crate::planner::name_plate::NameStyle;
use crate::planner::name_plate::has_room_for_a_name;
use crate::planner::sentences::rule_sentence;
use crate::planner::view::plate_in;
use crate::planner::{print, studio};
use crate::planning::chart::{Desk, PersonId};
use crate::planning::check::bad_desks;
use crate::planning::document::Move;
use crate::planning::floor::Floor;
use crate::planning::order;
use crate::planning::plan::{Mismatch, Plan};
use crate::planning::roster::PersonKey;
use crate::planning::rules::RuleId;
use crate::planning::seating_plan::Update;
use crate::planning::seating_plan::Viewpoint;
use crate::planning::short_names::{self, Called};
use crate::scene::{Point, Rect};
use crate::words::Message;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::rc::Rc;

pub const SEATING_VIEW: Rect = Rect::new(52, 150, 692, 342);
pub const PRESENT_VIEW: Rect = Rect::new(10, 30, 780, 512);
/// Those are for a view from the back. From the front, the board is at the bottom, and the desks move up by this much.
const BOARD: i32 = 20;
const AISLE: Point = Point::new(30, 26);

/// Someone on the plan's list, whether or not they need a desk.
pub struct ListedPerson {
    pub record: usize,
    pub key: PersonKey,
    /// With a number, if they have a namesake.
    pub name: String,
    /// `None` while they are away or filtered out.
    pub id: Option<PersonId>,
}

#[derive(Default)]
pub struct Derived {
    /// The plan or its chart has changed.
    pub is_stale: bool,
    bound: Option<Rc<Plan>>,
    /// In the order of their names.
    pub listed: Vec<ListedPerson>,
    places: FxHashMap<PersonKey, usize>,
    /// For each person who is to be seated.
    pub called: Vec<Called>,
    pub desk_of: Vec<Option<Desk>>,
    /// The desks that wait for someone who is away.
    pub waiting: BTreeMap<Desk, PersonKey>,
    pub notes: Vec<Message>,
    pub moves: Vec<Move>,
    pub colouring: Option<Colouring>,
    coloured_by: Option<String>,
    /// The earlier arrangement that the grid is of, with who sat at each desk.
    pub earlier: Option<(usize, BTreeMap<Desk, Vec<Called>>)>,
    pub grid: Grid,
    pub pages: Vec<Camera>,
    pub desks: Vec<DeskInView>,
    pub name_style: NameStyle,
    /// Where whoever is held would break a rule.
    pub bad_desks: Vec<Desk>,
    /// The rows of the table of people, as places in `listed`.
    pub table_rows: Vec<usize>,
    pub choices: Choices,
    /// Of the list that is being checked: the lines that would be seated, and what it would change.
    pub outcome: Option<Result<Vec<usize>, Mismatch>>,
    pub update: Option<Update>,
    pub class_column: Option<usize>,
    checked: Option<Rc<Incoming>>,
    pub preview: Option<PagePreview>,
}

impl Derived {
    pub fn person(&self, key: PersonKey) -> Option<&ListedPerson> {
        self.listed.get(*self.places.get(&key)?)
    }

    fn follow_people(&mut self, plan: &Plan) {
        let list = &*plan.roster;
        let names = Vec::from_iter(list.lines.iter().map(|line| list.name(line)));
        let called = short_names::called_with_given(
            names
                .iter()
                .zip(&list.lines)
                .map(|(name, line)| (name.as_str(), list.given_names(line))),
        );
        let ranks = order::of_words(names.iter());
        let mut ids = vec![None; names.len()];
        for id in plan.everyone() {
            ids[plan.person(id).record] = Some(id);
        }
        let listed = list.lines.iter().enumerate().filter_map(|(record, line)| {
            Some(ListedPerson {
                record,
                key: line.key?,
                name: called[record].full.clone(),
                id: ids[record],
            })
        });
        self.listed = listed.collect();
        self.listed.sort_by_key(|person| ranks[person.record]);
        self.places = self
            .listed
            .iter()
            .enumerate()
            .map(|(place, person)| (person.key, place))
            .collect();
        self.called = if plan.people.len() == names.len() {
            called
        } else {
            plan.called()
        };
        self.notes = plan
            .notes
            .iter()
            .cloned()
            .chain(print::font_warning(plan))
            .collect();
    }
}

impl Editor {
    pub fn name_of(&self, key: PersonKey) -> String {
        let left_out = || {
            self.plan
                .list
                .all_lines()
                .find(|line| line.key == Some(key))
                .map(|line| self.plan.list.name(line))
        };
        self.derived
            .person(key)
            .map(|person| person.name.clone())
            .or_else(left_out)
            .unwrap_or_default()
    }

    pub fn sentence_of(&self, rule: RuleId) -> Message {
        rule_sentence(&self.plan.rules, rule, |key| self.name_of(key))
    }

    pub fn picked(&self) -> Option<PersonId> {
        self.derived.person(self.view.picked?)?.id
    }

    pub fn projection(&self) -> Projection {
        self.view.camera.projection(&self.derived.grid)
    }

    fn stage(&self) -> Stage {
        let viewpoint = self.plan.print.viewpoint;
        let rise = if viewpoint == Viewpoint::Front {
            -BOARD
        } else {
            0
        };
        match self.view.sheet {
            _ if self.studio.is_some() => studio::STAGE,
            Sheet::Present => Stage {
                view: PRESENT_VIEW.shifted(0, rise),
                aisle: AISLE,
                largest: 2.0,
                viewpoint,
                is_furnished: true,
            },
            _ => Stage {
                view: SEATING_VIEW.shifted(0, rise),
                aisle: AISLE,
                largest: 1.2,
                viewpoint,
                is_furnished: true,
            },
        }
    }

    /// Brings all that is derived up to date.
    pub(super) fn settle(&mut self) {
        let is_stale = std::mem::take(&mut self.derived.is_stale);
        let bound = Rc::clone(&self.document().plan);
        let is_rebound = self
            .derived
            .bound
            .replace(Rc::clone(&bound))
            .is_none_or(|old| !Rc::ptr_eq(&old, &bound));
        if is_rebound {
            self.derived.follow_people(&bound);
        }
        if is_rebound || self.derived.coloured_by != self.view.colour_by {
            self.derived.coloured_by.clone_from(&self.view.colour_by);
            self.derived.colouring = self
                .view
                .colour_by
                .as_ref()
                .and_then(|title| Colouring::of(&bound, title));
        }
        if is_stale {
            self.derived.desk_of = self.document().chart.desks(bound.people.len());
            self.derived.moves = self.document().moves_of_namesakes();
            let waiting = self.plan.waiting_desks();
            self.derived.waiting = waiting
                .filter_map(|(key, spot)| Some((bound.floor.as_ref()?.desk_at(spot.cell())?, key)))
                .collect();
            self.derived.preview = None;
            self.view.shown_problem = self
                .view
                .shown_problem
                .min(self.arrangement.problems.len().saturating_sub(1));
        }
        self.view.day.take_if(|_| bound.rules.days.is_none());
        self.view.room.selected.retain(|&cell| {
            bound
                .floor
                .as_ref()
                .is_some_and(|floor| floor.seat_at(cell).is_some())
        });
        self.view.picked = self.view.picked.filter(|_| self.picked().is_some());
        self.view
            .earlier
            .take_if(|index| *index >= self.plan.earlier.len());
        if is_stale
            || self.derived.grid.stage != self.stage()
            || self.derived.earlier.as_ref().map(|earlier| earlier.0) != self.view.earlier
        {
            self.lay_out_grid();
        }
        if self.view.sheet.shows_room() {
            self.follow_camera();
        }
        if self.view.sheet == Sheet::People {
            self.settle_table();
        }
        if self.view.sheet == Sheet::Print {
            self.settle_preview();
        }
        if is_stale
            || self
                .derived
                .checked
                .as_ref()
                .is_none_or(|checked| !Rc::ptr_eq(checked, &self.incoming))
        {
            self.check_draft();
        }
    }

    pub(super) fn check_draft(&mut self) {
        let draft = self.incoming.draft.as_ref();
        self.derived.outcome = draft.map(Draft::outcome);
        let newer = draft.filter(|draft| {
            draft.file.is_some() && self.has_people() && matches!(self.derived.outcome, Some(Ok(_)))
        });
        self.derived.update = newer.map(|draft| {
            Update::between(
                &self.plan,
                &draft.roster,
                draft.rules.id.as_ref(),
                &draft.decisions,
            )
        });
        self.derived.class_column = draft
            .filter(|draft| draft.file.is_some())
            .and_then(|draft| draft.roster.class_column());
        self.derived.checked = Some(Rc::clone(&self.incoming));
    }

    fn lay_out_grid(&mut self) {
        let stage = self.stage();
        let earlier = self.view.earlier.and_then(|index| {
            Some((
                index,
                &self.plan.earlier[index],
                Floor::read(&self.plan.earlier[index].floor).ok()?,
            ))
        });
        self.derived.earlier = earlier.as_ref().map(|(index, earlier, floor)| {
            let names = self.plan.names();
            let seated =
                Vec::from_iter(earlier.seats.iter().filter_map(|(key, spot)| {
                    Some((floor.desk_at(spot.cell())?, names.get(key)?))
                }));
            let called = short_names::called(seated.iter().map(|(_, name)| name.as_str()));
            let mut desks: BTreeMap<Desk, Vec<Called>> = BTreeMap::new();
            for (&(desk, _), name) in seated.iter().zip(called) {
                desks.entry(desk).or_default().push(name);
            }
            (*index, desks)
        });
        let grid = match &earlier {
            // History keeps only desks, so the furniture is shown if they are as they were.
            Some((_, earlier, floor)) if self.plan.rules.floor.as_ref() == Some(&earlier.floor) => {
                Grid::of_floor(floor, &self.plan.rules.fixture, stage)
            }
            Some((.., floor)) => Grid::of_floor(floor, &[], stage),
            None => Grid::new(self.bound(), &self.document().chart, stage),
        };
        let old = std::mem::replace(&mut self.derived.grid, grid);
        self.derived.pages = Camera::pages(&self.derived.grid, self.bound().floor.is_some());
        let is_other_room = (old.size, old.stage) != (self.derived.grid.size, stage);
        if is_other_room || self.view.camera.page >= self.derived.pages.len() {
            // A projector has no use for a view of the whole room that is too small for names.
            let (grid, pages) = (&self.derived.grid, &self.derived.pages);
            let plate = plate_in(
                Projection::whole(grid).area(Rect::new(0, 0, DESK.x, DESK.y)),
                false,
            );
            let is_nameless = self.view.sheet == Sheet::Present
                && !has_room_for_a_name(Point::new(plate.w, plate.h));
            self.view.camera = pages
                .get(usize::from(is_nameless))
                .or(pages.first())
                .copied()
                .unwrap_or_default();
        }
        if let Some(studio) = &mut self.studio {
            studio.furnish(&self.derived.grid);
        }
    }

    fn follow_camera(&mut self) {
        self.derived.desks = self.projection().desks(&self.derived.grid);
        let is_presenting = self.view.sheet == Sheet::Present;
        let has_shades = self.derived.colouring.is_some() && self.view.sheet == Sheet::Chart;
        let area = self
            .derived
            .desks
            .first()
            .map_or(Rect::default(), |desk| desk.area);
        let plate = if self.studio.is_some() {
            studio::plate_in(area, has_shades)
        } else {
            plate_in(area, has_shades)
        };
        let sizes = if is_presenting {
            13..=32
        } else if self.studio.is_some() {
            13..=13
        } else {
            13..=17
        };
        self.derived.name_style = NameStyle::for_all(
            &self.derived.called,
            Point::new(plate.w, plate.h),
            sizes,
            !is_presenting,
        );
        let held = self.picked().or_else(|| self.person_at(self.aim?.0));
        let choices = self
            .derived
            .desks
            .iter()
            .filter(|shown| shown.target.is_some())
            .map(|shown| shown.desk);
        let bad = held
            .filter(|_| self.view.sheet == Sheet::Chart)
            .map(|held| bad_desks(self.bound(), &self.document().chart, held, choices));
        self.derived.bad_desks = bad.unwrap_or_default();
    }
}
