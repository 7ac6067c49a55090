//! How long Studio Seating takes from its files to a finished chart.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

#[path = "../src/planning/tests/planted.rs"]
mod planted;

use glyphcade::{Options, Session};
use std::path::Path;
use std::time::{Duration, Instant};

const FLOORS: u64 = 140;

/// The time in all, and that of the slowest tick.
fn seat(folder: &Path, roster: &str, rules: &str) -> (Duration, Duration) {
    let files = [("rules.toml", rules), ("staff.csv", roster)].map(|(name, text)| {
        std::fs::write(folder.join(name), text).unwrap();
        format!("drop {}", folder.join(name).display())
    });
    let mut session = Session::open(Options::new("seating").seed(0)).unwrap();
    let began = Instant::now();
    files.iter().for_each(|step| _ = session.run(step).unwrap());
    let mut spent = began.elapsed();
    let mut slowest = Duration::ZERO;
    session.run("click start").unwrap();
    while session
        .run("dump")
        .unwrap()
        .unwrap()
        .contains("\"searching\":true")
    {
        for _ in 0..10 {
            let began = Instant::now();
            session.run("wait 1").unwrap();
            slowest = slowest.max(began.elapsed());
            spent += began.elapsed();
        }
    }
    (spent, slowest)
}

fn main() {
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    for people in [30, 100, 300] {
        let floors = (0..FLOORS).map(|seed| planted::planted(people, seed));
        let (mut times, ticks): (Vec<_>, Vec<_>) = floors
            .map(|(roster, rules)| seat(folder, &roster, &rules))
            .unzip();
        times.sort();
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        println!(
            "{people} people: median {median:.1?}, worst {worst:.1?}, slowest tick {:.1?}",
            ticks.iter().max().unwrap()
        );
    }
    let lines = (0..100_000_u64).map(|person| {
        format!(
            "Name{} Family{person},{}\n",
            person * 7919 % 1000,
            person % 13
        )
    });
    let roster = String::from_iter(["Name,Years\n".to_owned()].into_iter().chain(lines));
    println!(
        "100,000 people in plain rows: {:.1?}",
        seat(folder, &roster, "rows = 200").0
    );
}
