//! The first saves had no `play`, and did not say which of them are long work.

use crate::game::Importance;
use crate::store::save::Save;

pub fn upgraded(mut save: Save) -> Save {
    if save.play == 0 {
        let has_moves = save.snapshot.worth > Importance::Untouched;
        save.play = save.id.0;
        save.snapshot.is_lasting |= match save.game.as_str() {
            "cafe" => save.start == "week" && has_moves,
            "seating" => has_moves || !save.snapshot.summary.starts_with("The studio's staff"),
            _ => false,
        };
    }
    save
}
