//! How long the planner takes to seat a list, to edit a large plan and to open many plans.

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

/// The slowest of these steps, each with its save and the frame that follows it.
fn slowest(session: &mut Session, steps: &str) -> Duration {
    session.frame();
    let times = steps.split(';').map(|step| {
        let began = Instant::now();
        session.run(step).unwrap();
        session.frame();
        began.elapsed()
    });
    times.max().unwrap()
}

fn list_of(people: usize, classes: usize) -> String {
    let lines = (0..people).map(|person| {
        format!(
            "\nName{} Family{person},Class {}",
            person * 7919 % 1000,
            person % classes
        )
    });
    format!(
        "paste {}",
        serde_json::Value::from(format!("Name,Class{}", String::from_iter(lines)))
    )
}

fn large_plan() {
    let mut session = Session::open(Options::new("seating")).unwrap();
    for step in [
        &list_of(1000, 100),
        "click done",
        "wait 600",
        "click people",
    ] {
        session.run(step).unwrap();
    }
    for (work, steps) in [
        (
            "scrolling",
            [["key PageDown"; 30], ["key PageUp"; 30]]
                .concat()
                .join(";"),
        ),
        (
            "sorting and finding",
            "click sort-2;click sort-0;type N;type a;key Backspace;key Backspace".to_owned(),
        ),
        (
            "editing a cell",
            ["click field-1;type X;key Enter;click cancel"; 5].join(";"),
        ),
        ("adding a person", ["type Ada;key Enter"; 5].join(";")),
        (
            "swapping and undoing",
            format!(
                "click chart;key E;{}",
                ["click desk-0;click desk-1;click undo"; 5].join(";")
            ),
        ),
    ] {
        println!(
            "1,000 people, {work}: slowest frame {:.1?}",
            slowest(&mut session, &steps)
        );
    }
}

fn many_plans(folder: &Path) {
    let data = folder.join("plans");
    _ = std::fs::remove_dir_all(&data);
    let open = || Session::open(Options::new("seating").data_dir(&data)).unwrap();
    let mut session = open();
    for step in [&list_of(3000, 100), "click every-class"] {
        session.run(step).unwrap();
    }
    let began = Instant::now();
    let mut session = open();
    slowest(&mut session, "wait 1");
    let opening = began.elapsed();
    let scrolling = slowest(&mut session, &["key PageDown"; 10].join(";"));
    println!("100 plans of 30: {opening:.1?} to the first frame, and {scrolling:.1?} to scroll");
}

fn main() {
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    large_plan();
    many_plans(folder);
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
