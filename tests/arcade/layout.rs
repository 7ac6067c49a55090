//! A walk over every screen, holding each to the rules of the look.

use crate::languages::translations;
use crate::menus::games;
use crate::player::{Area, Player, Screen};
use crate::program::Folder;
use crate::{bits, cafe, challenge, classes, design, drills, puzzle, runner, seating};
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

fn overlap(a: &Area, b: &Area) -> bool {
    a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h
}

/// Set this to a folder to get a picture of each screen that the walk sees.
const PICTURES: &str = "GLYPHCADE_WALK_PICTURES";

/// Set this to a folder of `.ftl` files, or to a language, to walk in that alone.
const ON_TRIAL: &str = "GLYPHCADE_WALK_LANGUAGE";

thread_local! {
/// A walk in a translation goes on past a fault, so that the translator gets them all at once.
static NOTED: RefCell<Option<BTreeSet<String>>> = RefCell::default();
}

impl Screen {
    /// No text leaves its box, is cut or overlaps other text, and no target is under 24x24.
    #[track_caller]
    pub fn assert_tidy(&self, context: &str) {
        let mut faults = Vec::new();
        for (index, text) in self.texts.iter().enumerate() {
            let is_inside = |[x, y, w, h]: [i32; 4]| {
                text.x >= x && text.y >= y && text.x + text.w <= x + w && text.y + text.h <= y + h
            };
            if !is_inside([0, 0, 800, 600]) || !is_inside(text.room.unwrap()) {
                faults.push(format!("{text:?} leaves its box"));
            }
            if text.cut {
                faults.push(format!("{text:?} is cut"));
            }
            if let Some(other) = self.texts[..index]
                .iter()
                .find(|other| overlap(other, text))
            {
                faults.push(format!("{:?} overlaps {text:?}", other.name));
            }
        }
        let small = self
            .targets
            .iter()
            .filter(|target| target.w < 24 || target.h < 24);
        faults.extend(small.map(|target| format!("{target:?} is too small")));
        NOTED.with_borrow_mut(|noted| {
            if let Some(noted) = noted {
                noted.extend(
                    faults
                        .drain(..)
                        .map(|fault| format!("{}: {fault}", self.game)),
                );
            }
        });
        assert!(faults.is_empty(), "{context}: {faults:#?}");
    }
}

fn keep_picture(player: &mut Player, game: &str) {
    thread_local!(static COUNT: Cell<u32> = Cell::default());
    if let Ok(folder) = std::env::var(PICTURES) {
        let (test, number) = (std::thread::current(), COUNT.replace(COUNT.get() + 1));
        let test = test.name().unwrap().replace("::", "-");
        player.run(&format!("shot {folder}/{test}-{number:03}-{game}.png"));
    }
}

/// Scrolls each list to its end and back.
#[track_caller]
fn read_to_the_end(player: &mut Player, screen: &Screen) {
    for list in screen.series("scroll-bar-") {
        let [back, on] = match list.as_str() {
            "page" => ["previous-page".to_owned(), "next-page".to_owned()],
            _ => ["scroll-back", "scroll-on"].map(|arrow| format!("{arrow}-{list}")),
        };
        for arrow in [on, back] {
            while player.screen().target(&arrow).unwrap().state.is_none() {
                player
                    .run(&format!("click {arrow}"))
                    .screen()
                    .assert_tidy(&screen.game);
            }
        }
    }
}

#[track_caller]
pub fn inspect(player: &mut Player) -> &mut Player {
    let screen = player.screen();
    let game = &screen.game;
    keep_picture(player, game);
    screen.assert_tidy(game);
    player.assert_legible();
    let unnamed = screen
        .targets
        .iter()
        .find(|target| target.role.is_empty() || target.label.len() < 2);
    assert_eq!(unnamed, None, "{game}: a screen reader would say nothing");
    let mut reached = BTreeSet::new();
    loop {
        let focused = player.run("key Tab").screen();
        focused.assert_tidy(game);
        let name = focused.state["focused"].as_str().unwrap();
        assert!(
            focused.target(name).is_some(),
            "{game}: {name} is out of view"
        );
        if !reached.insert(name.to_owned()) {
            break;
        }
    }
    let missed = screen
        .targets
        .iter()
        .find(|target| !reached.contains(&target.name));
    assert_eq!(missed, None, "{game}: the keyboard cannot reach it");
    // A panel may show something else while a desk has the focus.
    player.run("click -1 -1");
    // A name that is covered by other targets is an error.
    for name in &reached {
        player
            .run("move -1 -1")
            .session
            .run(&format!("move {name}"))
            .unwrap();
        player.screen().assert_tidy(game)
    }
    read_to_the_end(player.run("move -1 -1"), &screen);
    player.run("click -1 -1")
}

fn walk_through(game: &str, player: &mut Player) {
    match game {
        "codes" => _ = inspect(player.run("click match")),
        "challenge" => {
            _ = inspect(challenge::clear_board(
                inspect(player.run("click match")).run("click restart"),
            ))
        }
        "bits" => {
            let mut rows = 0;
            while player.phase() == "playing" {
                // Each kind of question has a right answer and a wrong one, as long as the battery lasts.
                if rows % 3 == 1 && player.number("answers") - player.number("right") < 3 {
                    inspect(inspect(player).run("click give-up")).run("click continue");
                }
                bits::answer(player).screen().assert_tidy(game);
                rows += 1;
                player.run("click continue");
            }
            inspect(player);
        }
        "classes" => classes::walk(player),
        "lab" => {
            inspect(player.run("click example-2"));
            inspect(player.run("click bit-0"));
            player.run("click undo; type  Wolfeschlegelsteinhausen cafÃ© \u{1}e\u{301}\u{FE0F}");
            inspect(player.run("click page-decode; type 43 61 66 C3 A9"));
            inspect(player.run("type Z; click glossary")).run("click back");
            for page in ["bits", "whole", "forms", "garbling", "search"] {
                inspect(player.run(&format!("click page-{page}")));
            }
            inspect(player.run("type cyrillic yu"));
        }
        "puzzle" => {
            inspect(puzzle::solve_tiles(
                inspect(inspect(player.run("click continue")).run("click hint")),
                0,
            ));
            let (right, wrong) = puzzle::couples(inspect(player.run("click continue")));
            inspect(inspect(puzzle::connect(player, wrong)).run("click study"))
                .run("click continue");
            right
                .into_iter()
                .for_each(|couple| _ = inspect(puzzle::connect(player, couple)));
            inspect(player.run("click restart; wait 99999"));
        }
        "drills" => {
            while player.phase() == "playing" {
                inspect(drills::press_flaw(inspect(player)).run("wait 90")).run("click continue");
            }
            inspect(inspect(player).run("click drill-kern"));
            inspect(drills::kern(player, 2).run("click done; wait 60"));
            player.run("click continue; wait 9000; click drill-pairs");
            let (right, wrong) = puzzle::couples(inspect(player));
            inspect(inspect(puzzle::connect(player, wrong)).run("click study"))
                .run("click continue");
            inspect(puzzle::connect(player, right[0])).run("wait 9000");
        }
        "runner" => {
            inspect(runner::play_until(player, |state| {
                state["question"].is_string()
            }));
            inspect(runner::play_until(player, |state| {
                runner::gates_within(state, 19_000)
            }));
            inspect(inspect(player.run("wait 9000")).run("click over-time"));
            inspect(player.run("click restart; wait 600"));
            inspect(player.run("key Escape; key Escape; wait 30")).run("wait 9000");
        }
        "cafe" => {
            _ = inspect(
                cafe::study_until(inspect(player.run("key 1; wait 900")), |state| {
                    state["phase"] != "playing"
                })
                .run("wait 900"),
            );
            inspect(
                inspect(player.run("click all-games; click play-cafe; click endless; wait 1500"))
                    .run("wait 9000"),
            );
            player.run("click all-games; click play-cafe; click week");
            for _ in 0..5 {
                inspect(cafe::until_evening(player)).run("click choice-1");
            }
            inspect(player);
        }
        "studio" => {
            _ = inspect(
                inspect(player.run("click studio; wait 300")).run("click desk-0; click desk-12"),
            )
        }
        "seating" => {
            inspect(
                inspect(player.run("click studio; wait 300")).run("click desk-0; click desk-12"),
            );
            let (folder, long_name) = (Folder::new(), "Wolfeschlegelsteinhausen ".repeat(8));
            let rules: String = (1..=9)
                .map(|row| format!("[[rule]]\nrow = {row}\nwhen = 'years'\nat_least = {row}\n"))
                .collect();
            let files = [
                folder.file(
                    long_name.trim_end(),
                    format!("{long_name},9\n{}", seating::large_roster(500)),
                ),
                folder.file("r.toml", format!("rows = 10\n{rules}")),
            ];
            inspect(player.run(&format!("drop {}; drop {}", files[0], files[1])));
            inspect(
                inspect(player.run("click start; click studio; wait 300"))
                    .run("click next-problem; key Q"),
            );
            player.run("click my-plans; click start");
        }
        _ => _ = inspect(player.run("wait 600")),
    }
}

#[test]
fn every_screen_is_tidy_legible_named_and_can_be_reached_by_keyboard() {
    walk_everywhere(&games(), &|_| {});
}

#[test]
fn so_is_every_screen_in_high_contrast() {
    walk_everywhere(&games(), &|player| _ = player.in_high_contrast());
}

#[test]
fn so_is_every_screen_in_large_text() {
    walk_everywhere(&games(), &|player| _ = player.in_large_text());
}

#[test]
fn so_is_every_screen_in_a_longer_language() {
    walk_everywhere(&games(), &|player| _ = player.run("language long"));
}

#[test]
fn so_is_every_screen_of_every_translation_in_large_text() {
    let languages = std::env::var(ON_TRIAL).map_or_else(|_| translations(), |only| vec![only]);
    let faults = std::thread::scope(|scope| {
        let walks = Vec::from_iter(languages.iter().map(|language| {
            let walk = move || {
                NOTED.set(Some(BTreeSet::new()));
                walk_everywhere(&games(), &|player| {
                    _ = player.run(&format!("language {language}")).in_large_text()
                });
                Vec::from_iter(
                    NOTED
                        .take()
                        .unwrap()
                        .iter()
                        .map(|fault| format!("{language}, {fault}")),
                )
            };
            let name = language.rsplit(['/', '\\']).next().unwrap().to_owned();
            std::thread::Builder::new()
                .name(name)
                .spawn_scoped(scope, walk)
                .unwrap()
        }));
        Vec::from_iter(walks.into_iter().flat_map(|walk| walk.join().unwrap()))
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn walk_everywhere(games: &[String], prepare: &dyn Fn(&mut Player)) {
    crate::planning::walk(prepare);
    crate::homework::walk(prepare);
    crate::preview::walk(prepare);
    crate::today::walk(prepare);
    crate::progress::walk(prepare);
    crate::players::walk(prepare);
    design::walk(prepare);
    let mut shelf = Player::new("shelf", 1, 1);
    prepare(&mut shelf);
    inspect(inspect(inspect(&mut shelf).run("key F1")).run("key Escape; window large; key Escape"));
    inspect(shelf.run("speaker missing; click settings; key M"));
    shelf.run("click back; click quit").assert_legible();
    for game in games {
        let levels = Player::new(game, 1, 1)
            .screen()
            .series("level-")
            .len()
            .max(1) as u8;
        // The longest seed gives the longest captions.
        let runs = [(1, u64::MAX), (levels.div_ceil(2), 5), (levels, 6)];
        let is_tool = Player::new(game, 1, 1)
            .screen()
            .target("enter-seed")
            .is_none();
        for (level, seed) in runs.into_iter().take(if is_tool { 1 } else { 3 }) {
            let mut player = Player::new(game, seed, level);
            prepare(&mut player);
            inspect(inspect(inspect(&mut player).run("key F1")).run("click back; click start"));
            inspect(inspect(player.run("key Escape")).run("click settings"))
                .run("click back; click resume");
            walk_through(game, &mut player);
            inspect(player.run("key Escape; click new-deal; key Escape; click all-games"));
            inspect(inspect(player.run(&format!("click play-{game}"))).run("click earlier-games"));
            if player
                .run("click back")
                .screen()
                .target("enter-seed")
                .is_some()
            {
                inspect(player.run("click enter-seed")).run("click back");
            }
            if player.screen().target("mastery").is_some() {
                inspect(player.run("click mastery"));
            }
        }
    }
}
