//! Random clicks, drags, keys, waits and changes of focus, from a seed.

use crate::menus::games;
use crate::player::Player;
use crate::program::Folder;
use glyphcade::{Options, Renderer};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const KEYS: [&str; 28] = [
    "Left",
    "Right",
    "Up",
    "Down",
    "Left",
    "Right",
    "Up",
    "Up",
    "Space",
    "Space",
    "Enter",
    "Enter",
    "Tab",
    "Tab",
    "BackTab",
    "H",
    "U",
    "R",
    "Q",
    "E",
    "1",
    "2",
    "W",
    "P",
    "Ctrl+Z",
    "Ctrl+Y",
    "Backspace",
    "Shift+Home",
];

/// Sessions are short, so that every level gets its share and one that wanders off to another game comes back.
const STEPS_A_SESSION: usize = 1000;

fn assert_has_a_way_out(player: &mut Player) {
    player.run("up Escape");
    let has_quit = (0..5).any(|_| player.run("key Escape").screen().target("quit").is_some());
    assert!(
        has_quit || player.phase() == "exiting",
        "no way out of {:?}",
        player.screen().lines()
    );
    player.run("key Escape");
}

fn one_session(game: &str, level: u8, seed: u64, exports: &Folder) -> usize {
    let mut player = Player::with(
        Options::new(game)
            .seed(seed)
            .level(level)
            .export_dir(exports.path()),
    );
    let (mut rng, mut screen) = (Xoshiro256PlusPlus::seed_from_u64(seed), player.screen());
    for count in 1..=STEPS_A_SESSION {
        let context = format!("{game} level {level} seed {seed} step {count}");
        let anywhere = (rng.random_range(-20..820), rng.random_range(-20..620));
        // The ways out are chosen less often, or little time would be spent in play.
        let exits = [
            "exit",
            "quit",
            "all-games",
            "pause",
            "save",
            "new-deal",
            "restart",
        ];
        let target = screen
            .targets
            .choose(&mut rng)
            .filter(|target| !exits.contains(&target.name.as_str()) || rng.random_ratio(1, 8));
        let ((x, y), key) = (
            target.map_or(anywhere, |target| target.centre()),
            KEYS.choose(&mut rng).unwrap(),
        );
        player.run(&match rng.random_range(0..200) {
            0..50 => format!("click {x} {y}"),
            50..56 => format!("click {} {}", anywhere.0, anywhere.1),
            56..68 => format!("press {x} {y}"),
            68..82 => format!("move {} {}", anywhere.0, anywhere.1),
            82..96 => format!("release {x} {y}"),
            96..136 => format!("key {key}"),
            136..141 => format!("down {key}"),
            141..143 => format!("repeat {key}"),
            143 => "type 4é ".to_owned(),
            144..160 => format!("up {key}"),
            160..194 => format!("wait {}", rng.random_range(0..30)),
            194..196 => format!("wait {}", rng.random_range(0..1500)),
            _ => (*["key Escape", "key F1", "blur", "focus"]
                .choose(&mut rng)
                .unwrap())
            .to_owned(),
        });
        if player.session.is_closed() {
            return count;
        }
        if count % 8 == 0 {
            screen = player.screen();
            screen.assert_tidy(&context);
        }
        if count % 50 == 0 {
            let warm = player.session.frame().clone();
            if count % 250 == 0 {
                let mut cold = Renderer::new();
                cold.clear_caches();
                assert!(
                    *cold.paint(&player.session.scene()) == warm,
                    "{context}: a warm frame differs from a cold one"
                );
                assert_has_a_way_out(&mut player);
            }
        }
    }
    STEPS_A_SESSION
}

fn run(game: &str, steps: usize) {
    let levels = Player::new(game, 1, 1)
        .screen()
        .series("level-")
        .len()
        .max(1) as u64;
    let (mut done, mut seed) = (0, 0);
    while done < steps || seed < levels {
        done += one_session(game, 1 + (seed % levels) as u8, seed, &Folder::new());
        seed += 1;
    }
}

#[test]
fn a_short_run_through_every_game_and_level() {
    games().iter().for_each(|game| run(game, 5000));
    run("shelf", 5000);
}

#[test]
#[ignore = "takes some minutes"]
fn a_million_steps_a_game() {
    std::thread::scope(|scope| {
        for game in games().into_iter().chain(["shelf".to_owned()]) {
            scope.spawn(move || run(&game, 1_000_000));
        }
    });
}
