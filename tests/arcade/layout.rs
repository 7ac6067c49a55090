//! A walk over every screen, holding each to the rules of the look.

use crate::menus::games;
use crate::player::{Area, Player, Screen};
use crate::program::Folder;
use crate::{cafe, challenge, drills, puzzle, runner, seating};
use std::collections::BTreeSet;

fn overlap(a: &Area, b: &Area) -> bool {
    a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h
}

impl Screen {
    /// No text overlaps other text or leaves the frame, and no target is under 24x24.
    #[track_caller]
    pub fn assert_tidy(&self, context: &str) {
        for (index, text) in self.texts.iter().enumerate() {
            assert!(
                text.x >= 0 && text.y >= 0 && text.x + text.w <= 800 && text.y + text.h <= 600,
                "{context}: {text:?} leaves the frame"
            );
            assert_eq!(
                self.texts[..index]
                    .iter()
                    .find(|other| overlap(other, text)),
                None,
                "{context}: something overlaps {text:?}"
            );
        }
        assert_eq!(
            self.targets
                .iter()
                .find(|target| target.w < 24 || target.h < 24),
            None,
            "{context}: a target is too small"
        );
    }
}

#[track_caller]
pub fn inspect(player: &mut Player) -> &mut Player {
    let screen = player.screen();
    player.assert_legible();
    let unnamed = screen
        .targets
        .iter()
        .find(|target| target.role.is_empty() || target.label.len() < 2);
    assert_eq!(
        unnamed, None,
        "{}: a screen reader would say nothing",
        screen.game
    );
    let names: BTreeSet<String> = screen
        .targets
        .iter()
        .map(|target| target.name.clone())
        .collect();
    let reached = (0..names.len()).map(|_| {
        let focused = player.run("key Tab").screen();
        focused.assert_tidy(&screen.game);
        focused.state["focused"].as_str().unwrap().to_owned()
    });
    assert_eq!(
        reached.collect::<BTreeSet<_>>(),
        names,
        "{}: the keyboard cannot reach every target",
        screen.game
    );
    // A name that is covered by other targets is an error.
    names.iter().for_each(|name| {
        player.session.run(&format!("move {name}")).unwrap();
        player.screen().assert_tidy(&screen.game)
    });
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
        "lab" => {
            inspect(player.run("click example-2"));
            inspect(player.run("click bit-0"));
            player.run("click undo; type  Wolfeschlegelsteinhausen cafÃ© \u{1}e\u{301}\u{FE0F}");
            for page in ["bits", "forms", "garbling", "search"] {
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
        }
        "cafe" => {
            _ = inspect(
                cafe::study_until(inspect(player.run("click drink; wait 900")), |state| {
                    state["phase"] != "playing"
                })
                .run("wait 900"),
            );
            player.run("click all-games; click play-cafe; click week");
            for _ in 0..5 {
                inspect(cafe::until_evening(player)).run("click choice-1");
            }
            inspect(player);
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
        }
        _ => _ = inspect(player.run("wait 600")),
    }
}

#[test]
fn every_screen_is_tidy_legible_named_and_can_be_reached_by_keyboard() {
    walk_everywhere(|_| {});
}

#[test]
fn so_is_every_screen_in_high_contrast() {
    walk_everywhere(|player| _ = player.in_high_contrast());
}

fn walk_everywhere(prepare: fn(&mut Player)) {
    let mut shelf = Player::new("shelf", 1, 1);
    prepare(&mut shelf);
    inspect(inspect(inspect(&mut shelf).run("key F1")).run("key Escape; window large; key Escape"));
    inspect(shelf.run("speaker missing; click settings; key M"));
    shelf.run("click back; click quit").assert_legible();
    for game in &games() {
        let levels = Player::new(game, 1, 1)
            .screen()
            .series("level-")
            .len()
            .max(1) as u8;
        // The longest seed gives the longest captions.
        for (level, seed) in [(1, u64::MAX), (levels.div_ceil(2), 5), (levels, 6)] {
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
