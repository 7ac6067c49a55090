//! What a player's results say of their running, and what to try after a run.

use super::ABOUT;
use super::career::Career;
use super::demand::{Demand, Family};
use super::missions::MISSIONS;
use super::programme::Mode;
use super::rules::Run;
use super::targets::drill;
use super::view::words;
use crate::game::History;
use crate::game::review::{Charted, Review, Suggestion, commonest};
use crate::scene::text::listed;

pub fn review(history: &History) -> Review {
    let runs = &history.recent;
    let times_costliest = |demand: Demand| {
        runs.iter()
            .filter(|run| {
                run.details
                    .get("costliest")
                    .is_some_and(|key| key == demand.key())
            })
            .count()
    };
    let costly = commonest(Demand::ALL, times_costliest);
    let names = listed(
        costly
            .iter()
            .take(3)
            .map(|&demand| words::name(demand).to_lowercase()),
    );
    let missions = format!(
        "{} of {} missions done.",
        Career::of(history).missions_done,
        MISSIONS.len()
    );
    let furthest = history
        .peak("metres")
        .map(|metres| format!(" Your furthest run is {metres} metres."));
    let gates = history
        .peak("gates_right")
        .map(|gates| format!(" Most gates right in one: {gates}."));
    let is_struggling = runs.last().is_some_and(|last| last.stars < Some(2));
    Review {
        known: missions + &furthest.unwrap_or_default() + &gates.unwrap_or_default(),
        missed: names.map(|names| format!("What has cost you most: {names}.")),
        figures: Vec::new(),
        charted: Charted::Scores,
        suggestion: costly
            .first()
            .filter(|_| is_struggling)
            .map(|&demand| Suggestion {
                reason: format!(
                    "{}: practise it for one stage, with nothing at stake.",
                    words::name(demand)
                ),
                label: "Practise it".to_owned(),
                game: ABOUT.name,
                level: history.suggested_level(ABOUT.top_level()),
                start: Some(drill(demand)),
            }),
    }
}

pub fn advice(run: &Run) -> &'static str {
    if run.mode == Mode::Check {
        return "One check says little by itself. Take it again another day, and compare the two costs.";
    }
    match run.tally.costliest().map(|(demand, _)| demand.family()) {
        Some(Family::Rule) => {
            "Say the stage’s rule to yourself as it begins, and move to an item’s lane while it is still far off."
        }
        Some(Family::Question) => {
            "Answer each question as soon as it shows. Then there is only the answer to keep until the gates."
        }
        Some(Family::Twist) => {
            "Look a row further up the road. Dodging comes before a hit, since a crash costs more than a miss."
        }
        None => "Nothing went wrong. The hard road at a fork pays double.",
    }
}
