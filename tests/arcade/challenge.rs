use crate::codes::{letter_target, pairs};
use crate::player::Player;
use crate::program::Folder;
use glyphcade::Options;

/// By a step at a time, since a name may hold the semicolon that parts steps elsewhere.
pub fn join(player: &mut Player, letter: &str, code: &str) {
    for name in [letter, code] {
        player.session.run(&format!("click {name}")).unwrap();
    }
}

pub fn pair(player: &mut Player, letter: char) {
    join(
        player,
        &letter_target(letter),
        &format!("code-{}", u32::from(letter)),
    );
}

pub fn message(player: &mut Player) -> Option<String> {
    let codes: Vec<u8> = serde_json::from_value(player.state("codes")).ok()?;
    String::from_utf8(codes).ok()
}

pub fn clear_board(player: &mut Player) -> &mut Player {
    if let Some(message) = message(player) {
        return player.run(&format!("key Ctrl+A; type {message}; key Enter"));
    }
    pairs(&player.screen())
        .into_iter()
        .for_each(|letter| pair(player.run("wait 90"), letter));
    player.run("click match")
}

pub fn pair_wrongly(player: &mut Player) -> char {
    let screen = player.screen();
    let letter = pairs(&screen)[0];
    let code = screen
        .series("code-")
        .into_iter()
        .find(|code| *code != u32::from(letter).to_string())
        .unwrap();
    join(player, &letter_target(letter), &format!("code-{code}"));
    letter
}

#[test]
fn golden_images() {
    let mut player = Player::new("challenge", 8, 4);
    player
        .looks_like("challenge-opening")
        .run("click start; wait 200");
    let last = *pairs(&player.screen()).last().unwrap();
    pair(&mut player, last);
    pair_wrongly(player.run("wait 300"));
    player
        .looks_like("challenge-lesson")
        .run("click match; move -1 -1")
        .looks_like("challenge-results");
}

#[test]
fn every_level_can_be_won() {
    for level in 1..=9 {
        let mut player = Player::new("challenge", 21, level);
        assert_eq!(
            clear_board(player.run("click start"))
                .sees("You found every pair")
                .phase(),
            "won"
        );
        assert!(player.number("score") > 200);
    }
}

#[test]
fn clicks_a_drag_and_the_keyboard_all_pair() {
    let mut player = Player::new("challenge", 5, 3);
    let [a, b, c, ..] = pairs(&player.run("click start").screen())[..] else {
        panic!("too few pairs")
    };
    player.run(&format!("click code-{}; click letter-{a}", a as u8));
    player.run(&format!(
        "press letter-{b}; move 300 300; release code-{}",
        b as u8
    ));
    player
        .press_by_keyboard(&format!("letter-{c}"))
        .press_by_keyboard(&format!("code-{}", c as u8));
    assert_eq!(
        (
            player.number("pairs"),
            player.number("streak"),
            player.number("mistakes")
        ),
        (3, 3, 0)
    );
    assert_eq!(player.number("score"), 160 + 180 + 200);
    pair(&mut player, a);
    assert_eq!(player.number("score"), 540, "a pair counts once");
}

#[test]
fn a_wrong_pair_costs_and_teaches_and_missed_pairs_are_shown() {
    let mut player = Player::new("challenge", 2, 1);
    let all = pairs(&player.run("click start").screen());
    pair(&mut player, all[1]);
    let letter = pair_wrongly(&mut player);
    player.sees(&format!(
        "Its code is 64 + {} = {}",
        letter as u8 - 64,
        letter as u8
    ));
    assert_eq!(
        (
            player.number("score"),
            player.number("mistakes"),
            player.number("streak")
        ),
        (110, 1, 0)
    );
    assert_eq!(
        player
            .run("click match")
            .sees(&format!(
                "{letter} is {}. You did not find it.",
                letter as u8
            ))
            .phase(),
        "lost"
    );
}

#[test]
fn slower_play_scores_less() {
    let score_after = |wait: u32| {
        clear_board(Player::new("challenge", 3, 1).run(&format!("click start; wait {wait}")))
            .number("score")
    };
    assert!(score_after(0) > score_after(600));
}

#[test]
fn a_given_seed_deals_the_same_whatever_went_wrong_before() {
    let folder = Folder::new();
    let second_deal = |options: Options| {
        Player::with(options.seed(9))
            .run("click start; click new-game")
            .screen()
    };
    for seed in 0..5 {
        Player::with(Options::new("challenge").seed(seed).data_dir(folder.path()))
            .run("click start; click match");
    }
    assert_eq!(
        second_deal(Options::new("challenge").data_dir(folder.path())),
        second_deal(Options::new("challenge"))
    );
}
