//! What earlier runs bring to this one: missions, scenery and a distance to beat. None of it is power.

use super::missions::{AT_A_TIME, MISSIONS, Mission};
use crate::game::History;
use serde::{Deserialize, Serialize};

/// The missions that open each scenery after the first four.
pub const UNLOCKS: [usize; 4] = [3, 8, 14, 21];

/// The records among a player's results.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Peaks {
    pub metres: i32,
    pub gates_right: i32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Career {
    on_offer: Vec<String>,
    pub missions_done: usize,
    pub best_metres: Option<i32>,
}

impl Career {
    pub fn of(history: &History) -> Self {
        let left: Vec<&Mission> = MISSIONS
            .iter()
            .filter(|mission| history.mastery.percent_of(mission.key).is_none())
            .collect();
        Self {
            on_offer: left
                .iter()
                .take(AT_A_TIME)
                .map(|mission| mission.key.to_owned())
                .collect(),
            missions_done: MISSIONS.len() - left.len(),
            best_metres: Some(history.peaks::<Peaks>().metres).filter(|&metres| metres > 0),
        }
    }

    pub fn missions(&self) -> Vec<&'static Mission> {
        self.on_offer
            .iter()
            .filter_map(|key| Mission::named(key))
            .collect()
    }

    pub fn unlocked(&self) -> usize {
        UNLOCKS
            .iter()
            .filter(|&&needed| self.missions_done >= needed)
            .count()
    }
}
