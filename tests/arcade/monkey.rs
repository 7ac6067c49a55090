//! Random clicks, drags, keys, text and waits, from a seed. Two players take the same steps. One of them
//! now and then leaves its game and carries it on from the save, and must go on exactly as the other.

use crate::languages::translations;
use crate::menus::games;
use crate::player::{Player, Screen};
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
const TEXTS: [&str; 8] = [
    "type 4é ",
    "type 7",
    "type Ann",
    "type שלום 😀",
    "type seed 5 level 2",
    "compose ´",
    r#"paste "Name\tTeam\nAl\tA\nBo\tA\nCy\tB""#,
    r#"paste "\u0000\u202e=1+1""#,
];
/// The ways out are chosen less often, or little time would be spent in play.
const EXITS: [&str; 8] = [
    "exit",
    "quit",
    "all-games",
    "pause",
    "save",
    "export-player",
    "new-deal",
    "restart",
];
/// Sessions are short, so that every level gets its share and one that wanders off to another game comes back.
const STEPS_A_SESSION: usize = 1000;
const MOST_FAILURES: usize = 40;

fn random_step(screen: &Screen, rng: &mut Xoshiro256PlusPlus) -> String {
    let anywhere = (rng.random_range(-20..820), rng.random_range(-20..620));
    let target = screen.targets.choose(rng);
    let target =
        target.filter(|target| !EXITS.contains(&target.name.as_str()) || rng.random_ratio(1, 8));
    let (x, y) = target.map_or(anywhere, |target| target.centre());
    let key = KEYS.choose(rng).unwrap();
    let finger = rng.random_range(0..3);
    match rng.random_range(0..234) {
        0..50 => format!("click {x} {y}"),
        50..56 => format!("click {} {}", anywhere.0, anywhere.1),
        56..68 => format!("press {x} {y}"),
        68..82 => format!("move {} {}", anywhere.0, anywhere.1),
        82..96 => format!("release {x} {y}"),
        96..136 => format!("key {key}"),
        136..141 => format!("down {key}"),
        141..143 => format!("repeat {key}"),
        143..147 => (*TEXTS.choose(rng).unwrap()).to_owned(),
        147 => format!("wheel {}", rng.random_range(-1..=1)),
        148..164 => format!("up {key}"),
        164..198 => format!("wait {}", rng.random_range(0..30)),
        198..200 => format!("wait {}", rng.random_range(0..1500)),
        200..210 => format!("touch down {finger} {x} {y}"),
        210..220 => format!("touch move {finger} {} {}", anywhere.0, anywhere.1),
        220..230 => format!("touch up {finger} {x} {y}"),
        _ => (*["key Escape", "key F1", "blur", "focus"]
            .choose(rng)
            .unwrap())
        .to_owned(),
    }
}

struct Twins {
    unbroken: Player,
    restored: Player,
}

impl Twins {
    fn run(&mut self, steps: &str) {
        self.unbroken.run(steps);
        self.restored.run(steps);
    }

    fn screen(&mut self, context: &str) -> Screen {
        let screen = self.unbroken.screen();
        screen.assert_tidy(context);
        assert_eq!(
            self.restored.screen().state,
            screen.state,
            "{context}: the restored game differs"
        );
        screen
    }

    /// Returns whether the pause menu could be reached.
    fn pause(&mut self) -> bool {
        self.run("up Escape");
        (0..6).any(|_| {
            self.run("key Escape");
            self.unbroken.screen().target("quit").is_some()
        })
    }

    fn save_and_restore(&mut self, game: &str) {
        // An input method drops its unfinished text when the window loses the focus.
        self.run("compose; blur; focus");
        self.restored
            .run(&format!("click all-games; click carry-on-{game}"));
        if self.restored.phase() == "playing" {
            // Escape would first close a page that is open in the planner.
            self.restored.run("blur; focus");
        }
        self.run("click resume; move -1 -1");
    }

    fn assert_warm_frame_is_true(&mut self, context: &str) {
        let warm = self.unbroken.session.frame().clone();
        let mut cold = Renderer::new();
        cold.clear_caches();
        assert!(
            *cold.paint(&self.unbroken.session.scene()) == warm,
            "{context}: a warm frame differs from a cold one"
        );
    }
}

fn one_session(game: &str, level: u8, seed: u64, language: &str) -> usize {
    let exports = Folder::new();
    let options = Options::new(game)
        .seed(seed)
        .level(level)
        .export_dir(exports.path())
        .date("2026-12-29")
        .unwrap();
    let mut twins = Twins {
        unbroken: Player::with(options.clone()),
        restored: Player::with(options),
    };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    twins.run(&format!("language {language}"));
    let mut screen = twins.screen(game);
    for count in 1..=STEPS_A_SESSION {
        let context = format!("{game} level {level} seed {seed} in {language}, step {count}");
        twins.run(&random_step(&screen, &mut rng));
        if count % 8 != 0 {
            continue;
        }
        screen = twins.screen(&context);
        if screen.state["phase"] == "exiting" {
            return count;
        }
        // A practice in the runner is not saved.
        if screen.state["phase"] == "playing"
            && rng.random_ratio(1, 8)
            && screen.state["practice"] != true
        {
            twins.save_and_restore(&screen.game);
        }
        if count % 48 == 0 {
            twins.unbroken.session.frame();
        }
        if count % 248 == 0 {
            twins.assert_warm_frame_is_true(&context);
            assert!(twins.pause(), "{context}: there is no way out");
            twins.run("key Escape");
        }
        // Left to itself, the shelf's monkey would spend its time in the games.
        if game == "shelf" && count % 56 == 0 && screen.game != game && twins.pause() {
            let page = ["today", "progress", "players"].choose(&mut rng).unwrap();
            twins.run(&format!("click all-games; click {page}"));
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
    let languages = [vec!["en".to_owned()], translations()].concat();
    let (mut done, mut seed, mut failed) = (0, 0, Vec::new());
    while (done < steps || seed < levels) && failed.len() < MOST_FAILURES {
        let language = &languages[(seed % levels + seed / levels) as usize % languages.len()];
        let level = 1 + (seed % levels) as u8;
        // A long run goes on after a fault, so that it finds them all.
        match std::panic::catch_unwind(|| one_session(game, level, seed, language)) {
            Ok(steps) => done += steps,
            Err(_) => {
                println!("That was {game} level {level} seed {seed} in {language}.");
                failed.push(seed)
            }
        }
        seed += 1;
    }
    assert!(failed.is_empty(), "{game} failed with the seeds {failed:?}");
    println!("{game} passed {done} steps");
}

#[test]
fn a_short_run_through_every_game_and_level() {
    games().iter().for_each(|game| run(game, 5000));
    run("shelf", 5000);
}

/// Between them, these found words that ran into others or out of their boxes, a hush that was heard late, one desk on
/// top of another, and a plan that could not be opened again.
#[test]
fn sessions_that_once_found_a_fault() {
    one_session("runner", 4, 13, "en");
    one_session("runner", 5, 304, "en");
    one_session("cafe", 1, 55, "en");
    one_session("codes", 2, 13, "de");
    one_session("challenge", 4, 23, "de");
    one_session("lab", 1, 44, "en");
    one_session("runner", 2, 326, "es");
    one_session("seating", 1, 116, "en");
    one_session("seating", 1, 261, "de");
    one_session("seating", 1, 562, "es");
}

#[test]
#[ignore = "takes half an hour; GLYPHCADE_MONKEY may name one game"]
fn a_million_steps_a_game() {
    std::thread::scope(|scope| {
        let is_wanted =
            |game: &String| std::env::var("GLYPHCADE_MONKEY").map_or(true, |only| only == *game);
        for game in games()
            .into_iter()
            .chain(["shelf".to_owned()])
            .filter(is_wanted)
        {
            scope.spawn(move || run(&game, 1_000_000));
        }
    });
}
