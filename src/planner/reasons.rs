//! Why someone sits where they do, for the plan's owner.

use super::editor::Editor;
use super::sentences::brief;
use crate::plain::safe::quoted;
use crate::planning::chart::PersonId;
use crate::planning::outcome::Seating;
use crate::planning::plan::Want;
use crate::planning::roster::listed;
use crate::words::{List, Message, msg};

impl Editor {
    fn names_of(&self, people: &[PersonId]) -> List {
        listed(
            people
                .iter()
                .map(|id| brief(&self.derived.called[id.0].full)),
        )
    }

    /// Says which needs no desk could meet, if there are any.
    pub fn missing_features(&self) -> Option<Message> {
        let missing = self.bound().missing_features();
        (!missing.is_empty()).then(|| {
            msg!(
                "planner-missing-features",
                features = listed(missing.iter().map(|feature| quoted(feature)))
            )
        })
    }

    /// What their desk gives them, and whom they share it with.
    fn desk_reasons(&self, id: PersonId) -> Vec<Message> {
        let (bound, Some(desk)) = (self.bound(), self.derived.desk_of[id.0]) else {
            return Vec::new();
        };
        let sharers = Vec::from_iter(
            self.document()
                .chart
                .all_at(desk)
                .filter(|&other| other != id),
        );
        let needs = (!bound.needs(id).is_empty()).then(|| {
            let needs = listed(bound.needs(id).iter().map(|need| brief(need)));
            msg!("planner-why-needs", needs)
        });
        let shares = (!sharers.is_empty())
            .then(|| msg!("planner-why-shares", names = self.names_of(&sharers)));
        needs.into_iter().chain(shares).collect()
    }

    /// Whether a preference is met for them, and how. `None` if it is not about them.
    fn preference_reason(&self, seating: &Seating, id: PersonId, index: usize) -> Option<Message> {
        let is_met = !self.arrangement.outcomes.get(index)?.missed.contains(&id);
        let is_in = |sets: &[Vec<PersonId>]| sets.iter().any(|set| set.contains(&id));
        let column = self.plan.rules.prefer[index]
            .columns()
            .first()
            .map(|column| brief(&column.0))
            .unwrap_or_default();
        Some(match &self.bound().wants[index] {
            Want::Mix(sets) | Want::Near(sets) if !is_in(sets) => return None,
            Want::Mix(_) if is_met => msg!("planner-why-mixed", column),
            Want::Mix(_) => msg!("planner-why-unmixed", column),
            Want::Near(_) if is_met => msg!("planner-why-near", column),
            Want::Near(_) => msg!("planner-why-far", column),
            Want::NewNeighbours if self.document().met.is_empty() => return None,
            Want::NewNeighbours if is_met => msg!("planner-why-new"),
            Want::NewNeighbours => msg!(
                "planner-why-old",
                names = self.names_of(&seating.old_neighbours(id))
            ),
            Want::Wishes { wishes, .. } if wishes[id.0].is_empty() => return None,
            Want::Wishes { wishes, .. } if is_met => {
                let mut friends = seating.neighbours(id);
                friends.retain(|friend| wishes[id.0].contains(friend));
                msg!("planner-why-friends", names = self.names_of(&friends))
            }
            Want::Wishes { wishes, .. } => msg!(
                "planner-why-no-friends",
                names = self.names_of(&wishes[id.0])
            ),
        })
    }

    /// Everything but their rules.
    pub fn reasons(&self, id: PersonId) -> Vec<Message> {
        let mut reasons = self.desk_reasons(id);
        let wants = &self.bound().wants;
        let Some(seating) = (!wants.is_empty())
            .then(|| Seating::of(self.document()))
            .flatten()
        else {
            return reasons;
        };
        reasons.extend(
            (0..wants.len()).filter_map(|index| self.preference_reason(&seating, id, index)),
        );
        let is_unclear = wants
            .iter()
            .any(|want| matches!(want, Want::Wishes { unclear, .. } if unclear.contains(&id)));
        reasons.extend(is_unclear.then(|| msg!("planner-why-unclear")));
        let has_missed = self
            .arrangement
            .outcomes
            .iter()
            .any(|outcome| outcome.missed.contains(&id));
        reasons.extend(has_missed.then(|| msg!("planner-why-missed")));
        let mut admirers = seating.neighbours(id);
        admirers.retain(|other| {
            wants.iter().any(
                |want| matches!(want, Want::Wishes { wishes, .. } if wishes[other.0].contains(&id)),
            )
        });
        reasons.extend(
            (!admirers.is_empty())
                .then(|| msg!("planner-why-named", names = self.names_of(&admirers))),
        );
        reasons
    }
}
