use crate::player::{Player, Screen};

/// What follows `letter-` in a target's name.
pub fn character_of(name: &str) -> char {
    match name.strip_prefix("U+") {
        Some(digits) => char::from_u32(u32::from_str_radix(digits, 16).unwrap()).unwrap(),
        None => name.parse().unwrap(),
    }
}

pub fn letter_target(letter: char) -> String {
    if letter.is_whitespace() {
        format!("letter-U+{:04X}", u32::from(letter))
    } else {
        format!("letter-{letter}")
    }
}

/// The letters whose code is on the board too, in order.
pub fn pairs(screen: &Screen) -> Vec<char> {
    let letters = screen
        .series("letter-")
        .into_iter()
        .map(|name| character_of(&name));
    let mut pairs: Vec<char> = letters
        .filter(|&letter| {
            screen
                .target(&format!("code-{}", u32::from(letter)))
                .is_some()
        })
        .collect();
    pairs.sort_unstable();
    pairs
}

fn seed_with(level: u8, count: usize) -> u64 {
    (0..2000)
        .find(|&seed| {
            pairs(
                &Player::new("codes", seed, level)
                    .run("click start")
                    .screen(),
            )
            .len()
                == count
        })
        .unwrap()
}

#[test]
fn golden_images() {
    let mut player = Player::new("codes", 12, 2);
    player
        .looks_like("codes-before-start")
        .run("click 400 10; move -1 -1")
        .looks_like("codes-dealt");
    player.run("click match");
    let first = pairs(&player.screen())[0];
    player
        .run(&format!("move pair-{first}"))
        .looks_like("codes-matched");
    player
        .run("click 60 590; move -1 -1")
        .looks_like("codes-new-border")
        .run("click exit")
        .looks_like("codes-exit");
}

#[test]
fn no_match_shows_no_count() {
    let mut player = Player::new("codes", seed_with(1, 0), 1);
    let screen = player
        .run("click start; click match")
        .looks_like("codes-no-match")
        .screen();
    assert!(screen.says("No match") && !screen.says("Matched"));
}

#[test]
fn twenty_six_pairs_fit() {
    Player::new("codes", seed_with(3, 26), 3)
        .run("click start; click match")
        .sees("26 Matched")
        .looks_like("codes-26-pairs");
}

#[test]
fn nothing_is_dealt_until_the_top_border_is_clicked() {
    let mut player = Player::new("codes", 1, 1);
    let screen = player
        .run("click 400 250; click 10 300; click 790 300; click 400 590")
        .sees("Press Start")
        .screen();
    assert!(screen.state["phase"] == "ready" && screen.series("letter-").is_empty());
    let dealt = player.run("click 5 5").screen();
    assert!(dealt.state["phase"] == "playing" && dealt.series("letter-").len() >= 3);
    assert_eq!(player.run("click 795 40").screen(), dealt);
}

#[test]
fn matching_whitens_and_lists_exactly_the_pairs_and_only_once() {
    for seed in 0..12 {
        let mut player = Player::new("codes", seed, 2);
        let screen = player.run("click start; click match").screen();
        let pairs = pairs(&screen);
        let listed: Vec<&str> = screen
            .lines()
            .into_iter()
            .filter(|line| line.len() == 4 && line.contains(' '))
            .collect();
        assert_eq!(
            listed,
            pairs
                .iter()
                .map(|&letter| format!("{letter} {}", letter as u8))
                .collect::<Vec<_>>()
        );
        assert!(screen.says(&format!("{} Matched", pairs.len())));
        for letter in 'A'..='Z' {
            for name in [format!("letter-{letter}"), format!("code-{}", letter as u8)] {
                let Some(area) = screen.target(&name) else {
                    continue;
                };
                assert_eq!(
                    player.pixel(area.x + 6, area.centre().1) == [255; 3],
                    pairs.contains(&letter),
                    "{name}"
                );
            }
        }
        let before = player.pixels();
        assert!(player.run("click match").pixels() == before);
    }
}

#[test]
fn pointing_shows_the_forms_but_not_from_the_corner_of_the_box() {
    let mut player = Player::new("codes", seed_with(3, 26), 3);
    let letter = player.run("click start; move letter-I").screen();
    assert!(!letter.says("U+0049"));
    for name in ["letter-I", "code-73", "pair-I"] {
        player
            .run(&format!("click match; move {name}"))
            .sees("U+0049")
            .sees("0x49")
            .sees("01001001");
    }
    let area = letter.target("letter-I").unwrap();
    assert!(
        !player
            .run(&format!("move {} {}", area.x + 1, area.y + 1))
            .screen()
            .says("U+0049")
    );
}

#[test]
fn new_game_leaves_nothing_and_always_changes_the_border_within_its_hues() {
    let mut player = Player::new("codes", 4, 1);
    player.run("click start; click match; move -1 -1");
    for _ in 0..40 {
        let before = player.pixels();
        let screen = player.run("click new-game; move -1 -1").screen();
        assert!(
            screen.state["phase"] == "playing"
                && !screen.says("Matched")
                && !screen.says("No match")
        );
        let top = 800 * 48 * 4;
        let changed = before[..top]
            .iter()
            .zip(player.pixels())
            .filter(|(old, new)| old.abs_diff(*new) > 12)
            .count();
        assert!(
            changed > top / 4,
            "only {changed} bytes of the top border changed"
        );
        let ([r, g, b], left, right, bottom) = (
            player.pixel(90, 20),
            player.pixel(9, 300),
            player.pixel(790, 300),
            player.pixel(90, 580),
        );
        assert!(
            r == g
                && g == b
                && left[1] > left[0].max(left[2])
                && right[0] > right[1].max(right[2])
                && bottom[2] > bottom[0].max(bottom[1])
        );
        let seed = screen.state["seed"].as_u64().unwrap();
        assert!(
            Player::new("codes", seed, 1)
                .run("click start; move -1 -1")
                .pixels()
                == player.pixels()
        );
    }
}

#[test]
fn exit_closes_after_a_second() {
    let mut player = Player::new("codes", 1, 1);
    assert_eq!(
        player.run("click exit; blur; key Escape; wait 59").phase(),
        "exiting"
    );
    assert!(!player.session.is_closed() && player.run("wait 1").session.is_closed());
}

#[test]
fn a_button_acts_only_on_release_over_the_target_that_was_pressed() {
    let mut player = Player::new("codes", 1, 1);
    assert_eq!(player.run("press start").phase(), "ready");
    assert_eq!(
        player
            .run("release exit; press 400 250; release start; release start")
            .phase(),
        "ready"
    );
    assert_eq!(
        player
            .run("press start; move 400 300; release 10 10")
            .phase(),
        "playing"
    );
}

#[test]
fn it_plays_by_keyboard() {
    let mut player = Player::new("codes", 12, 2);
    let unfocused = player.pixels();
    assert!(player.run("key Tab").pixels() != unfocused);
    assert_eq!(player.run("key Down").state("focused"), "level-2");
    assert_eq!(player.run("key Right; key Space").state("level"), 3);
    player
        .press_by_keyboard("start")
        .press_by_keyboard("match")
        .sees("Matched");
    assert_eq!(player.press_by_keyboard("exit").phase(), "exiting");
}

#[test]
fn marks_are_counted_at_the_match_and_can_be_taken_back() {
    let mut player = Player::new("codes", 12, 2);
    let screen = player.run("click start").screen();
    let all = pairs(&screen);
    let [a, b, c, ..] = all[..] else {
        panic!("too few pairs")
    };
    let stray = screen
        .series("letter-")
        .into_iter()
        .find(|name| !all.contains(&character_of(name)))
        .unwrap();
    player.run(&format!(
        "click letter-{a}; click code-{}; press code-{}; release letter-{b}",
        a as u8, b as u8
    ));
    player
        .run(&format!("click letter-{stray}; click code-{}", c as u8))
        .sees("You have marked 3 pairs.");
    assert_eq!(
        player
            .run(&format!("click code-{}", b as u8))
            .number("marked"),
        2
    );
    player
        .run("click match; move -1 -1")
        .sees(&format!("You found 1 of the {}", all.len()))
        .sees("1 of your guesses was wrong.");
    assert_eq!(player.looks_like("codes-marked").number("found"), 1);
    assert!(
        !player
            .run("click new-game; click match")
            .screen()
            .says("You found")
    );
}

#[test]
fn the_deal_and_the_match_play_out_within_a_second_and_end_as_they_first_were() {
    let mut player = Player::new("codes", seed_with(3, 26), 3);
    for (step, moment) in [
        ("click start", "codes-arriving"),
        ("click match", "codes-joining"),
    ] {
        let (at_once, targets) = (
            player.run(step).run("move -1 -1").pixels(),
            player.screen().targets.len(),
        );
        assert!(player.run("wait 20").looks_like(moment).pixels() != at_once);
        assert_eq!(player.screen().targets.len(), targets);
        assert!(player.run("wait 40").pixels() == at_once);
    }
    player
        .run("key Escape; click restart; click match; wait 20")
        .sees("5 Matched")
        .run("wait 20")
        .sees("17 Matched");
    player.switch_on("reduced-motion").sees("26 Matched");
}
