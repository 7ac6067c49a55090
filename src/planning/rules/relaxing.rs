//! The next weaker form of a rule, for when rules conflict.

use super::preference::MOST_PREFERENCES;
use super::{Near, Preference, RuleId, Rules};

pub enum Relaxation {
    /// People who sit far apart need only not be neighbours.
    Closer,
    /// The rule becomes this preference.
    Prefer(Preference),
    Remove,
}

impl Rules {
    pub fn relaxation(&self, id: RuleId) -> Relaxation {
        let preference = match id {
            RuleId::Apart(index) if self.apart[index].distance.is_some() => {
                return Relaxation::Closer;
            }
            RuleId::Apart(index) => self.apart[index].by.clone().map(Preference::Mix),
            RuleId::Together(index) => self.together[index].by.clone().map(|by| {
                Preference::Near(Near {
                    by,
                    values: Vec::new(),
                })
            }),
            _ => None,
        };
        preference
            .filter(|_| self.prefer.len() < MOST_PREFERENCES)
            .map_or(Relaxation::Remove, Relaxation::Prefer)
    }

    pub fn relax(&mut self, id: RuleId) {
        match (self.relaxation(id), id) {
            (Relaxation::Closer, RuleId::Apart(index)) => self.apart[index].distance = None,
            (Relaxation::Prefer(preference), _) => {
                self.prefer.retain(|other| *other != preference);
                self.prefer.insert(0, preference);
                self.remove(id);
            }
            _ => self.remove(id),
        }
    }
}
