//! Run with `--nocapture` for the table in the docs.

use super::players::{PLANNER, Style, TOOLS, Tool, play};
use crate::game::Setup;
use crate::games::cafe::rules::Visit;
use crate::games::cafe::score::tally;
use crate::scene::SECOND;

const SEEDS: u64 = 200;

struct Record {
    wins: Vec<bool>,
    mean_score: i32,
    actions_a_minute: usize,
}

impl Record {
    fn of(style: Style, level: u8) -> Self {
        let (mut wins, mut score, mut actions, mut ticks) = (Vec::new(), 0, 0, 0);
        for seed in 0..SEEDS {
            let mut visit = Visit::single(Setup::new(seed, level));
            actions += play(&mut visit, style, seed);
            ticks += visit.now as usize;
            wins.push(tally(&visit).won);
            score += tally(&visit).score();
        }
        Self {
            wins,
            mean_score: score / SEEDS as i32,
            actions_a_minute: actions * 60 * SECOND as usize / ticks,
        }
    }

    fn percent(&self) -> usize {
        100 * self.wins.iter().filter(|&&won| won).count() / self.wins.len()
    }
}

/// The percentage won at levels 1, 4 and 5.
fn row(style: Style) -> [usize; 3] {
    let percents = [1, 4, 5].map(|level| Record::of(style, level).percent());
    println!("| {style:?} | {percents:?} |");
    percents
}

#[test]
fn the_planner_wins_keeps_busy_and_every_deal_can_be_won() {
    for level in 1..=5 {
        let record = Record::of(PLANNER, level);
        println!(
            "level {level}: the planner wins {}%, with {} actions a minute",
            record.percent(),
            record.actions_a_minute
        );
        assert!(record.percent() >= if level == 1 { 95 } else { 75 });
        assert!(level == 1 || record.actions_a_minute >= 6);
        for (seed, _) in (0..).zip(record.wins).filter(|&(_, won)| !won) {
            let toolkits: [&[Tool]; 5] = [
                &[],
                &[Tool::Hush],
                &[Tool::Bun],
                &[Tool::Headphones],
                &[Tool::Reordering],
            ];
            let mut styles = toolkits.into_iter().flat_map(|without| {
                (0..30).map(move |reluctance| Style::Planner {
                    without,
                    reluctance,
                })
            });
            let is_won = styles.any(|style| {
                let mut visit = Visit::single(Setup::new(seed, level));
                play(&mut visit, style, seed);
                tally(&visit).won
            });
            assert!(is_won, "level {level}, seed {seed}");
        }
    }
}

#[test]
fn suiting_the_task_is_half_of_it_and_quiet_alone_is_not_enough() {
    let [first, fourth, fifth] = row(Style::Suiter(15));
    let [quiet_first, quiet_fourth, quiet_fifth] = row(Style::Quietest);
    assert!(
        first >= 90
            && [fourth, fifth]
                .iter()
                .all(|percent| (35..=60).contains(percent))
    );
    assert!(quiet_first >= 75 && quiet_fourth <= 30 && quiet_fifth <= 30);
}

#[test]
fn doing_next_to_nothing_loses() {
    for [first, fourth, fifth] in [Style::Still, Style::Buyer, Style::Random].map(row) {
        assert!(first <= 40 && fourth <= 5 && fifth <= 5);
    }
}

#[test]
fn every_tool_is_worth_having() {
    let whole = Record::of(PLANNER, 4).mean_score;
    static ALL: [Tool; TOOLS.len()] = TOOLS;
    let scores = ALL.each_ref().map(|tool| {
        Record::of(
            Style::Planner {
                without: std::slice::from_ref(tool),
                reluctance: 10,
            },
            4,
        )
        .mean_score
    });
    println!("{whole} with every tool; without each of {TOOLS:?}: {scores:?}");
    assert!(scores.iter().all(|&score| score < whole));
}

#[test]
fn a_nester_and_a_hopper_both_win() {
    let nester = Style::Planner {
        without: &[Tool::Coffee, Tool::Bun],
        reluctance: 25,
    };
    let hopper = Style::Planner {
        without: &[Tool::Headphones, Tool::Hush, Tool::Reordering],
        reluctance: 5,
    };
    for [_, fourth, fifth] in [nester, hopper].map(row) {
        assert!(fourth >= 60 && fifth >= 60);
    }
}
