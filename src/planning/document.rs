//! A plan with its chart, and how one follows from a file or from the one before.

use super::chart::{Chart, Desk, PersonId, Place};
use super::file_error::FileError;
use super::floor::{Floor, Seat};
use super::plan::{Mismatch, Plan, saved_note};
use super::previous::Previous;
use super::roster::{LineError, Roster, RosterError, listed, without_remark};
use super::rows;
use super::rules::Rules;

use super::solver::{Brief, Goal, Solver, Verdict};
use super::unsharing::spread_out;
use crate::plain::safe::quoted;
use crate::random::Seed;
use crate::words::{Message, msg};
use serde::{Deserialize, Serialize};
use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::rc::Rc;

/// The files in use. `None` stands for the studio's roster, and for rules that came in no file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Names {
    pub roster: Option<String>,
    pub rules: Option<String>,
}

impl Names {
    /// With the file's name, and any flag that would help.
    pub fn blame(&self, mismatch: &Mismatch) -> FileError {
        let cause = match mismatch {
            Mismatch::Doubt(doubt) => doubt.question().and(doubt.flags()),
            Mismatch::Roster(
                RosterError::AtLine {
                    line,
                    cause: LineError::NoName,
                }
                | RosterError::AtLines {
                    line,
                    cause: LineError::NoName,
                    ..
                },
            ) => mismatch
                .sentence()
                .and(msg!("planning-answer-skip-line", line)),
            _ => mismatch.sentence(),
        };
        let is_in_rules = matches!(mismatch, Mismatch::Rules(_));
        let file = if is_in_rules {
            &self.rules
        } else {
            &self.roster
        };
        match file.clone() {
            Some(file) => FileError::Unreadable { file, cause },
            None if is_in_rules => FileError::InRules { cause },
            None => FileError::InStudioList { cause },
        }
    }
}

/// How things stood before the present roster came.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Before {
    /// For each person. Joiners have none.
    pub desks: Vec<Option<Desk>>,
    pub leavers: Vec<(String, Desk)>,
    /// These are saved, so they are text.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub name: String,
    /// `None` for a joiner.
    pub from: Option<Place>,
    /// `None` for a leaver.
    pub to: Option<Place>,
}

#[derive(Clone)]
pub struct Document {
    pub names: Names,
    pub plan: Rc<Plan>,
    pub chart: Chart,
    pub before: Option<Rc<Before>>,
    /// Those who were neighbours in an earlier seating. Each pair is in order.
    pub met: Rc<BTreeSet<[PersonId; 2]>>,
    /// What a solver has yet to do with the chart.
    pub goal: Option<Goal>,
}

/// The last row and the last place of any of these desks.
fn farthest(desks: impl Iterator<Item = Desk>) -> Desk {
    desks.fold(Desk::default(), |farthest, desk| Desk {
        row: farthest.row.max(desk.row),
        place: farthest.place.max(desk.place),
    })
}

impl Document {
    pub fn studio() -> Self {
        Self::opening(Names::default(), Plan::studio())
    }

    /// Seats people at `desks` as far as the room allows, and works from there toward `goal`.
    pub fn starting_from(names: Names, plan: Rc<Plan>, desks: &[Option<Desk>], goal: Goal) -> Self {
        let mut chart = plan.empty_chart();
        for (id, desk) in plan.everyone().zip(desks) {
            let is_open = |desk: &Desk| {
                (plan.floor.is_none() || chart.has(*desk))
                    && (chart.at(*desk).is_none() || plan.rules.days.is_some())
            };
            if let Some(desk) = desk.filter(is_open) {
                chart.add(desk, id);
            }
        }
        let is_whole = goal == Goal::Around && chart.seated().count() == plan.people.len();
        let (chart, goal) = match goal {
            _ if plan.floor.is_some() => (chart, Some(goal).filter(|_| !is_whole)),
            Goal::Afresh => (rows::afresh(&plan, None), None),
            Goal::Nearest => (rows::nearest(&plan, &chart), None),
            Goal::Around => (rows::around(&plan, &chart), None),
        };
        Self {
            names,
            plan,
            chart,
            before: None,
            met: Rc::default(),
            goal,
        }
    }

    /// With the arrangement that the roster was saved with, or else a new one.
    pub fn opening(names: Names, plan: Plan) -> Self {
        let mut saved: Vec<_> = plan
            .everyone()
            .filter_map(|id| Some((plan.person(id).saved_place?, id)))
            .collect();
        saved.sort_by_key(|&(place, id)| (place.desk.is_none(), place, id));
        let goal = if saved.is_empty() {
            Goal::Afresh
        } else {
            Goal::Around
        };
        let mut desks = vec![None; plan.people.len()];
        if plan.floor.is_some() {
            for (saved, id) in saved {
                desks[id.0] = saved.desk.map(|place| Desk {
                    row: saved.row,
                    place,
                });
            }
        } else {
            // In plain rows a desk's number gives only the order.
            let mut rows: Vec<Vec<PersonId>> = Vec::new();
            for (saved, id) in saved {
                rows.resize(rows.len().max(saved.row + 1), Vec::new());
                let row = &mut rows[saved.row];
                row.insert(
                    if saved.desk.is_some() {
                        row.len()
                    } else {
                        rows::place_for(&plan, id, row)
                    },
                    id,
                );
            }
            desks = Chart::of_rows(rows).desks(plan.people.len());
        }
        Self::starting_from(names, Rc::new(plan), &desks, goal)
    }

    pub fn open(
        names: Names,
        roster: Rc<Roster>,
        rules: Rules,
        previous: Option<&Previous>,
    ) -> Result<Self, Mismatch> {
        let Some(previous) = previous else {
            return Ok(Self::opening(
                names,
                Plan::new(roster, rules, Desk::default())?,
            ));
        };
        let mut rules = rules;
        let mut roster = Rc::unwrap_or_clone(roster);
        let mut before = Before::default();
        let matched = previous.matched(&roster, &rules, &mut before.notes);
        previous.hand_on(&mut roster, &matched);
        let gone = rules.follow(&previous.roster, &roster);
        if !gone.is_empty() {
            let names = listed(gone.iter().map(|name| quoted(&without_remark(&name.0).0)));
            let note = msg!("planning-taken-out-of-rules", names, count = gone.len());
            before.notes.insert(0, note.to_string());
        }
        let farthest = farthest(previous.desks.iter().map(|&(_, desk)| desk));
        let plan = Plan::new(Rc::new(roster), rules, farthest)?;

        let mut has_stayed = vec![false; previous.desks.len()];
        for person in &plan.people {
            let index = matched[person.record];
            index.iter().for_each(|&index| has_stayed[index] = true);
            before
                .desks
                .push(index.map(|index| previous.desks[index].1));
        }
        let left = previous
            .desks
            .iter()
            .zip(&has_stayed)
            .filter(|(_, has_stayed)| !**has_stayed);
        before.leavers = left
            .map(|(&(record, desk), _)| {
                (previous.roster.name(&previous.roster.lines[record]), desk)
            })
            .collect();
        let goal = if has_stayed.contains(&true) {
            Goal::Nearest
        } else {
            Goal::Afresh
        };
        let document = Self::starting_from(names, Rc::new(plan), &before.desks, goal);
        Ok(Self {
            before: Some(Rc::new(before)),
            ..document
        })
    }

    pub fn as_previous(&self) -> Previous {
        let desks = self
            .chart
            .seated()
            .map(|(desk, id)| (self.plan.person(id).record, desk));
        Previous {
            roster: Rc::clone(&self.plan.roster),
            desks: desks.collect(),
        }
    }

    /// The same people under other rules. Whoever can keeps their desk.
    pub fn revised(&self, rules: Rules) -> Result<Self, Mismatch> {
        let old = &self.plan;
        let plan = Plan::new(
            Rc::clone(&old.roster),
            rules,
            farthest(self.chart.seated().map(|(desk, _)| desk)),
        )?;
        let mut by_record = vec![None; old.roster.lines.len()];
        for (desk, id) in self.chart.seated() {
            by_record[old.person(id).record] = Some(desk);
        }
        let desks = Vec::from_iter(plan.people.iter().map(|person| by_record[person.record]));
        Ok(Self::starting_from(
            self.names.clone(),
            Rc::new(plan),
            &desks,
            Goal::Around,
        ))
    }

    pub fn solver(&self, seed: Seed) -> Option<Solver> {
        let (floor, goal) = (self.plan.floor.as_ref()?, self.goal?);
        let brief = Brief {
            plan: Rc::clone(&self.plan),
            chart: self.chart.clone(),
            met: Rc::clone(&self.met),
        };
        Some(Solver::new(brief, floor, goal, seed))
    }

    pub fn have_met(&self, one: PersonId, other: PersonId) -> bool {
        self.met.contains(&[one.min(other), one.max(other)])
    }

    /// Notes who were neighbours in an earlier seating on `floor`.
    pub fn recall(&mut self, floor: &Floor, seats: impl Iterator<Item = (Seat, PersonId)>) {
        let mut sitters = vec![Vec::new(); floor.cells.len()];
        seats.for_each(|(seat, id)| sitters[seat].push(id));
        let met = Rc::make_mut(&mut self.met);
        for (people, neighbours) in sitters.iter().zip(floor.neighbours.iter()) {
            for &one in people {
                let others = neighbours.iter().flat_map(|&seat| &sitters[seat]);
                met.extend(
                    others
                        .filter(|&&other| other > one)
                        .map(|&other| [one, other]),
                );
            }
        }
    }

    /// Takes a solver's best chart. Returns how the search ended, if it was free to keep the rules.
    pub fn conclude(&mut self, solver: &Solver) -> Option<Verdict> {
        self.chart = solver.chart();
        if self.goal == Some(Goal::Afresh) {
            spread_out(&self.plan, &mut self.chart);
        }
        let was_free = self.goal.take() != Some(Goal::Around);
        was_free.then(|| solver.verdict())
    }

    /// Who changes desk, then who joins, then who has left.
    pub fn moves(&self) -> Vec<Move> {
        self.moves_naming(|id| self.plan.name(id).to_owned())
    }

    /// The same, with the numbers that tell namesakes apart on their desks.
    pub fn moves_of_namesakes(&self) -> Vec<Move> {
        let called = LazyCell::new(|| self.plan.called());
        self.moves_naming(|id| called[id.0].full.clone())
    }

    fn moves_naming(&self, name_of: impl Fn(PersonId) -> String) -> Vec<Move> {
        let Some(before) = &self.before else {
            return Vec::new();
        };
        let now = self.chart.desks(self.plan.people.len());
        let place = |desk: Desk| self.plan.place(desk);
        let changed = self
            .plan
            .by_name()
            .into_iter()
            .filter(|id| now[id.0].is_some() && now[id.0] != before.desks[id.0]);
        let mut moves: Vec<Move> = changed
            .map(|id| Move {
                name: name_of(id),
                from: before.desks[id.0].map(place),
                to: now[id.0].map(place),
            })
            .collect();
        moves.sort_by_key(|change| change.from.is_none());
        moves.extend(before.leavers.iter().map(|(name, desk)| Move {
            name: name.clone(),
            from: Some(place(*desk)),
            to: None,
        }));
        moves
    }

    pub fn notes(&self) -> Vec<Message> {
        let own = self.before.iter().flat_map(|before| &before.notes);
        let own = own.map(|note| saved_note(note));
        own.chain(self.plan.notes.iter().cloned()).collect()
    }
}

impl Move {
    /// For a table that has the name in another column.
    pub fn change(&self) -> Message {
        match (&self.from, &self.to) {
            (Some(from), Some(to)) => msg!("planning-change-moves", from, to),
            (None, Some(to)) => msg!("planning-change-joins", to),
            (Some(from), None) => msg!("planning-change-leaves", from),
            (None, None) => msg!("planning-change-no-desk"),
        }
    }

    pub fn sentence(&self) -> Message {
        let name = &self.name;
        match (&self.from, &self.to) {
            (Some(from), Some(to)) => msg!("planning-moves", from, name, to),
            (None, Some(to)) => msg!("planning-joins", name, to),
            (Some(from), None) => msg!("planning-leaves", from, name),
            (None, None) => msg!("planning-problem-no-desk", name),
        }
    }
}
