//! The worst frame of a scripted run through each game from cold caches, and memory over an hour of play.
//! Each game runs in a process of its own, so that none finds fonts or memory left by another.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod games;

use glyphcade::{Options, Session};
use serde_json::Value;
use std::time::{Duration, Instant};

const MINUTE: u32 = 3600;

fn resident_megabytes() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?
            .split_whitespace()
            .next()?
            .parse::<u64>()
            .ok()
    });
    kilobytes.map_or("unknown".to_owned(), |kilobytes| {
        format!("{} MB", kilobytes / 1000)
    })
}

/// What a busy player does next, and whether that starts a new game.
fn next_step(session: &mut Session, turn: usize) -> (String, bool) {
    let screen: Value = serde_json::from_str(&session.run("dump").unwrap().unwrap()).unwrap();
    let names: Vec<&str> = screen["targets"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|target| target["name"].as_str())
        .collect();
    let stems = [
        "letter-", "code-", "card-", "lane-", "hit", "seat-", "drink", "desk-", "studio", "task-",
        "example-", "page-", "bit-", "part-", "done",
    ];
    let moves: Vec<&str> = names
        .iter()
        .copied()
        .filter(|name| stems.iter().any(|stem| name.starts_with(stem)))
        .collect();
    let name = match screen["state"]["hint_tile"].as_u64() {
        Some(tile) => format!("tile-{tile}"),
        None if screen["state"]["phase"] == "ready" => "start".to_owned(),
        None if names.contains(&"continue") => "continue".to_owned(),
        None if names.contains(&"tile-1") => "hint".to_owned(),
        None if names.contains(&"match") && turn % 40 == 20 => "match".to_owned(),
        None if names.contains(&"give-up") && (moves.is_empty() || turn % 8 == 7) => {
            "give-up".to_owned()
        }
        None if moves.is_empty() || names.contains(&"match") && turn % 40 == 39 => {
            "new-game".to_owned()
        }
        None => moves[turn * 7 % moves.len()].to_owned(),
    };
    (format!("click {name}"), name == "new-game")
}

fn measure(game: &str, level: u8) {
    let began = Instant::now();
    let mut session = Session::open(Options::new(game).seed(1).level(level)).unwrap();
    session.frame();
    let (first, mut worst, mut memory) = (began.elapsed(), [Duration::ZERO; 2], Vec::new());
    // A player takes a moment to find Start, and fonts load meanwhile.
    std::thread::sleep(Duration::from_millis(500));
    for tick in 0..60 * MINUTE {
        let step = (tick % 30 == 0).then(|| next_step(&mut session, tick as usize / 30));
        let began = Instant::now();
        step.iter()
            .for_each(|(step, _)| _ = session.run(step).unwrap());
        session.run("wait 1").unwrap();
        // Every frame of the first three minutes is drawn and timed, and after that one in six.
        if tick < 3 * MINUTE || tick % 6 == 0 {
            session.frame();
        }
        if tick < 3 * MINUTE {
            let worst = &mut worst[usize::from(step.is_some_and(|(_, deals)| deals))];
            *worst = began.elapsed().max(*worst);
        }
        memory.extend(
            [10, 30, 60]
                .map(|minutes| minutes * MINUTE - 1)
                .contains(&tick)
                .then(resident_megabytes),
        );
    }
    let ms = |time: Duration| format!("{:.1} ms", time.as_secs_f64() * 1000.0);
    let dealing = if worst[1].is_zero() {
        "–".to_owned()
    } else {
        ms(worst[1])
    };
    println!(
        "| {game} | {} | {} | {dealing} | {} |",
        ms(first),
        ms(worst[0]),
        memory.join(" | ")
    );
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    if let [_, flag, game, level] = &arguments[..]
        && flag == "--game"
    {
        return measure(game, level.parse().unwrap());
    }
    // `cargo test --benches` runs this too, without the flag.
    if arguments.iter().any(|argument| argument == "--bench") {
        println!(
            "| game | first frame | worst frame | worst with a new game | memory at 10 min | 30 min | 60 min |"
        );
        for (game, level) in games::all() {
            let mut child = std::process::Command::new(&arguments[0]);
            assert!(
                child
                    .args(["--game", &game, &level.to_string()])
                    .status()
                    .unwrap()
                    .success()
            );
        }
    }
}
