//! Undo and redo for a whole plan.
//!
//! The plan is held as the JSON of each of its fields, and a step is the stretch of that text which it replaced. So
//! every kind of change is undone exactly, and a small change to a large plan costs little to keep and to save.

use super::SeatingPlan;
use crate::planning::plan::Plan;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::collections::{BTreeMap, VecDeque};

const MOST_STEPS: usize = 200;

/// The last step is kept whatever its size.
const MOST_BYTES: usize = 1 << 20;
type Fields = BTreeMap<String, Box<RawValue>>;

/// Puts `text` in place of the bytes of one field from `start` to `end`.
#[derive(Clone, Serialize, Deserialize)]
struct Splice {
    field: String,
    start: usize,
    end: usize,
    text: String,
}
type Step = Vec<Splice>;

#[derive(Clone, Serialize, Deserialize)]
pub struct UndoHistory {
    plan: Fields,
    undo: VecDeque<Step>,
    redo: Vec<Step>,
}

fn fields_of(plan: &SeatingPlan) -> Fields {
    let json = serde_json::to_string(plan).expect("a plan is plain data");
    serde_json::from_str(&json).expect("a plan is an object")
}

fn plan_of(fields: &Fields) -> Option<SeatingPlan> {
    serde_json::from_str(&serde_json::to_string(fields).ok()?).ok()
}

/// The step that turns `from` into `to`.
fn step_between(from: &Fields, to: &Fields) -> Step {
    let splice = |(field, to): (&String, &RawValue)| {
        let (from, to) = (from.get(field)?.get(), to.get());
        let alike = |pair: &(u8, u8)| pair.0 == pair.1;
        (from != to).then(|| {
            let start =
                to.floor_char_boundary(from.bytes().zip(to.bytes()).take_while(alike).count());
            let tail = from[start..]
                .bytes()
                .rev()
                .zip(to[start..].bytes().rev())
                .take_while(alike)
                .count();
            let end = to.ceil_char_boundary(to.len() - tail);
            Splice {
                field: field.clone(),
                start,
                end: from.len() - (to.len() - end),
                text: to[start..end].to_owned(),
            }
        })
    };
    to.iter()
        .map(|(field, value)| (field, &**value))
        .filter_map(splice)
        .collect()
}

/// `None` if the step does not fit, as in a damaged save.
fn after(fields: &Fields, step: &Step) -> Option<Fields> {
    let mut next = fields.clone();
    for Splice {
        field,
        start,
        end,
        text,
    } in step
    {
        let value = next.get_mut(field)?;
        *value = RawValue::from_string(
            [value.get().get(..*start)?, text, value.get().get(*end..)?].concat(),
        )
        .ok()?;
    }
    Some(next)
}

impl UndoHistory {
    pub fn of(plan: &SeatingPlan) -> Self {
        Self {
            plan: fields_of(plan),
            undo: VecDeque::new(),
            redo: Vec::new(),
        }
    }

    pub fn plan(&self) -> Option<SeatingPlan> {
        plan_of(&self.plan)
    }

    /// It is the same for two plans that are the same.
    pub fn checksum(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        for value in self.plan.values() {
            hasher.update(value.get().as_bytes());
        }
        hasher.finalize()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Makes `plan` the present one, as a step that can be undone.
    pub fn record(&mut self, plan: &SeatingPlan) {
        let next = fields_of(plan);
        self.undo.push_back(step_between(&next, &self.plan));
        self.plan = next;
        self.redo.clear();
        let mut bytes = 0;
        let affordable = self.undo.iter().rev().take(MOST_STEPS).take_while(|step| {
            bytes += step.iter().map(|splice| splice.text.len()).sum::<usize>();
            bytes <= MOST_BYTES
        });
        let surplus = self.undo.len() - affordable.count().max(1);
        self.undo.drain(..surplus);
    }

    /// Makes `plan` the result of the last step, as when a search has ended.
    pub fn amend(&mut self, plan: &SeatingPlan) {
        let next = fields_of(plan);
        let before = self
            .undo
            .pop_back()
            .and_then(|step| after(&self.plan, &step));
        self.undo.extend(
            before
                .map(|before| step_between(&next, &before))
                .filter(|step| !step.is_empty()),
        );
        self.plan = next;
        self.redo.clear();
    }

    /// Applies a step, and returns the plan that it gives with the step that leads back.
    fn take(&mut self, step: &Step) -> Option<((SeatingPlan, Plan), Step)> {
        let next = after(&self.plan, step)?;
        let plan = plan_of(&next)?;
        let bound = plan.checked()?;
        let back = step_between(&next, &self.plan);
        self.plan = next;
        Some(((plan, bound), back))
    }

    pub fn undo(&mut self) -> Option<(SeatingPlan, Plan)> {
        let step = self.undo.pop_back()?;
        let (plan, back) = self.take(&step)?;
        self.redo.push(back);
        Some(plan)
    }

    pub fn redo(&mut self) -> Option<(SeatingPlan, Plan)> {
        let step = self.redo.pop()?;
        let (plan, back) = self.take(&step)?;
        self.undo.push_back(back);
        Some(plan)
    }
}
