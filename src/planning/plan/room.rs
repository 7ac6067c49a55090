//! Gives a plan its room: the floor that its rules draw, or else rows that are long enough.

use super::Plan;
use super::desks::Furnishing;
use crate::planning::chart::Desk;
use crate::planning::floor::{Floor, LARGEST_TABLE};
use crate::planning::roster::MOST_ROWS;
use crate::planning::rules::fittings::{DeskDetails, walls};
use crate::planning::rules::{Rule, RuleId, RulesError};

impl Plan {
    pub(super) fn furnish(&mut self, farthest: Desk) -> Result<(), RulesError> {
        let saved = self.people.iter().filter_map(|person| person.saved_place);
        let wanted: Vec<Desk> = (saved.map(|place| Desk {
            row: place.row,
            place: place.desk.unwrap_or(0),
        }))
        .chain(self.pins.iter().map(|pin| pin.desk))
        .chain(
            self.rules
                .rule
                .iter()
                .flat_map(Rule::rows)
                .map(|row| Desk { row, place: 0 }),
        )
        .chain(self.rules.desk.iter().map(DeskDetails::place))
        .chain([farthest])
        .collect();
        let even = (self.people.len() * 2 / 3).isqrt().clamp(3, MOST_ROWS);
        self.rows = self.rules.stated_rows().unwrap_or_else(|| {
            wanted
                .iter()
                .map(|desk| desk.row + 1)
                .fold(even, usize::max)
        });
        if !self.rules.has_places() {
            return Ok(());
        }
        let mut floor = match &self.rules.floor {
            Some(rows) => Floor::read(rows)?,
            None => {
                let width = wanted
                    .iter()
                    .map(|desk| desk.place + 1)
                    .fold(self.roomy_width(), usize::max);
                let lengths: Vec<usize> = (0..self.rows)
                    .map(|row| self.desks_in(row).unwrap_or(width))
                    .collect();
                Floor::of_rows(&lengths)?
            }
        };
        if let Some(index) = self
            .pins
            .iter()
            .position(|pin| floor.seat(pin.desk).is_none())
        {
            let cause = RulesError::NoSuchDesk {
                desk: self.pins[index].desk,
            };
            return Err(self.rules.lines.blame("fixed", index, cause));
        }
        self.rules.check_against(&floor)?;
        floor.divide(&walls(&self.rules.fixture));
        self.furnishing = Furnishing::of(&self.rules, &floor);
        self.floor = Some(floor);
        Ok(())
    }

    /// Rows long enough for everyone, with desks to spare for those who must sit apart.
    fn roomy_width(&self) -> usize {
        let mut shares = vec![0.0; self.rows];
        for id in self.everyone().filter(|&id| !self.claims(id).is_empty()) {
            let rows = self.rows_for(id);
            rows.iter()
                .for_each(|&row| shares[row] += 1.0 / rows.len() as f64);
        }
        let needed = shares
            .into_iter()
            .map(|share| share.ceil() as usize)
            .fold(self.people.len().div_ceil(self.rows), usize::max);
        let apart = self
            .bonds
            .iter()
            .filter(|bond| matches!(bond.rule, RuleId::Apart(_)));
        let spaced = apart
            .map(|bond| {
                let distance = (self.rules.distance_of(bond.rule) as usize).max(2);
                // In a room that is one table, everyone is a neighbour.
                (distance * bond.members.len().div_ceil(self.rows.div_ceil(distance)))
                    .max(LARGEST_TABLE / self.rows)
            })
            .max();
        needed.max(spaced.unwrap_or(0)) + usize::from(!self.bonds.is_empty())
    }
}
