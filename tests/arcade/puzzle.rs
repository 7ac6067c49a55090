use crate::player::Player;
use crate::program::{Folder, glyphcade, with_input};

fn tiles(player: &mut Player) -> Vec<u8> {
    serde_json::from_value(player.state("tiles")).unwrap()
}

fn shortest(player: &mut Player) -> Vec<u8> {
    glyphcade::solve(&tiles(player)).unwrap()
}

fn sliding(seed: u64, level: u8) -> Player {
    let mut player = Player::new("puzzle", seed, level);
    player.run("click start; click continue");
    player
}

pub fn solve_tiles(player: &mut Player, ticks_a_move: u32) -> &mut Player {
    shortest(player)
        .iter()
        .for_each(|tile| _ = player.run(&format!("wait {ticks_a_move}; click tile-{tile}")));
    player
}

fn pairing(seed: u64, level: u8) -> Player {
    let mut player = sliding(seed, level);
    solve_tiles(&mut player, 0).run("click continue");
    player
}

/// The places of the four pairs, and of two cards that have no partner or are not each other's.
pub fn couples(player: &mut Player) -> (Vec<[usize; 2]>, [usize; 2]) {
    let cards = player.state("cards").as_array().unwrap().clone();
    let every = (0..cards.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
    let (right, wrong): (Vec<_>, Vec<_>) =
        every.partition(|&[a, b]| cards[a]["family"] == cards[b]["family"]);
    let wrong = wrong
        .into_iter()
        .find(|couple| !couple.iter().any(|place| right[0].contains(place)))
        .unwrap();
    (right, wrong)
}

pub fn connect(player: &mut Player, [a, b]: [usize; 2]) -> &mut Player {
    player.run(&format!("click card-{a}; click card-{b}"))
}

#[test]
fn golden_images() {
    let mut player = Player::new("puzzle", 9, 3);
    player
        .looks_like("puzzle-opening")
        .run("click start; wait 100")
        .looks_like("puzzle-preview");
    player
        .run("click continue; wait 200; click hint")
        .looks_like("puzzle-tiles");
    solve_tiles(&mut player, 60)
        .looks_like("puzzle-finished")
        .run("click continue");
    let (right, wrong) = couples(&mut player);
    connect(connect(player.run("wait 400"), right[0]), wrong)
        .looks_like("puzzle-lesson")
        .run("wait 60");
    right[1..]
        .iter()
        .for_each(|&couple| _ = connect(player.run("wait 300"), couple));
    player.looks_like("puzzle-results");
    let (mut peeking, mut fullest) = (sliding(2, 8), pairing(2, 8));
    peeking.looks_like("puzzle-peek");
    fullest.run("click hint").looks_like("puzzle-fullest");
}

#[test]
fn a_player_at_a_human_pace_wins_every_level() {
    for level in 1..=8 {
        // Two seconds a move, half as many moves again as par, and twelve seconds a pair with one miss.
        let mut player = Player::new("puzzle", 40 + u64::from(level), level);
        let first = shortest(player.run("click start; wait 900"))[0];
        (0..player.number("par") / 4 * 2)
            .for_each(|_| _ = player.run(&format!("wait 120; click tile-{first}")));
        solve_tiles(&mut player, 120).run("click continue");
        let (right, wrong) = couples(&mut player);
        connect(player.run("wait 600"), wrong);
        right
            .into_iter()
            .for_each(|couple| _ = connect(player.run("wait 720"), couple));
        assert_eq!(player.phase(), "won", "level {level}");
    }
}

#[test]
fn quick_clean_play_reaches_every_levels_target() {
    for level in 1..=8 {
        let mut player = sliding(7, level);
        solve_tiles(&mut player, 120).run("click continue");
        couples(&mut player)
            .0
            .into_iter()
            .for_each(|couple| _ = connect(player.run("wait 480"), couple));
        let screen = player.screen();
        let target = screen.lines().iter().find_map(|line| {
            line.strip_prefix("Three stars at ")?[..4]
                .parse::<i64>()
                .ok()
        });
        assert!(player.number("score") >= target.unwrap(), "level {level}");
    }
}

#[test]
fn it_is_lost_by_either_clock_or_by_one_mistake_too_many() {
    for mut player in [sliding(1, 1), pairing(1, 1)] {
        let left = player.number("ticks_left");
        assert_eq!(player.run(&format!("wait {}", left - 1)).phase(), "playing");
        assert_eq!(player.run("wait 1").sees("Out of time").phase(), "lost");
    }
    let mut player = pairing(1, 8);
    let wrong = couples(&mut player).1;
    (0..3).for_each(|_| {
        assert_eq!(
            connect(&mut player, wrong).run("wait 60").phase(),
            "playing"
        )
    });
    assert_eq!(
        connect(&mut player, wrong)
            .sees("Cues most often missed")
            .phase(),
        "lost"
    );
}

#[test]
fn at_a_relaxed_pace_no_clock_runs() {
    let mut player = Player::new("puzzle", 1, 1);
    player
        .switch_on("relaxed-pace")
        .run("click start; wait 99999; click continue; wait 99999");
    assert_eq!(
        solve_tiles(&mut player, 0)
            .run("click continue; wait 99999")
            .phase(),
        "playing"
    );
}

#[test]
fn clicks_drags_and_arrows_slide_runs_and_tiles_follow_the_pointer() {
    let mut player = (0..200)
        .map(|seed| sliding(seed, 5))
        .find_map(|mut player| (tiles(&mut player)[3] == 0).then_some(player))
        .unwrap();
    let before = tiles(&mut player);
    player
        .run(&format!("click tile-{}", before[4]))
        .sees("not in line with the gap");
    assert_eq!(
        tiles(player.run(&format!("click tile-{}", before[0])))[..4],
        [0, before[0], before[1], before[2]]
    );
    assert_eq!(
        (player.number("moves"), tiles(player.run("key U; wait 20"))),
        (3, before.clone())
    );

    let name = format!("tile-{}", before[1]);
    let (x, y) = player.screen().target(&name).unwrap().centre();
    assert_eq!(
        player
            .run(&format!("press {x} {y}; move {} {}", x + 20, y + 9))
            .screen()
            .target(&name)
            .unwrap()
            .centre(),
        (x + 20, y)
    );
    assert_eq!(
        tiles(player.run(&format!("release {} {y}; wait 20", x + 20))),
        before
    );
    assert_eq!(
        tiles(player.run(&format!("press {x} {y}; release {} {y}", x + 70)))[..4],
        [before[0], 0, before[1], before[2]]
    );
    assert_eq!(tiles(player.run("key Left; key A")), before);
}

#[test]
fn hints_cost_once_lead_home_in_par_and_never_go_stale() {
    let mut player = sliding(5, 8);
    for _ in 0..player.number("par") {
        let tile = player.run("click hint; key H").number("hint_tile");
        assert!(
            player
                .run(&format!("click tile-{tile}"))
                .state("hint_tile")
                .is_null()
        );
    }
    let hints = player.number("par").to_string();
    assert!(
        player
            .sees("Round 1 cleared")
            .screen()
            .lines()
            .windows(2)
            .any(|pair| pair == [&hints, "Hints"])
    );
    let hinted =
        serde_json::from_value(player.run("click continue; click hint").state("hint_cards"))
            .unwrap();
    assert_eq!(connect(&mut player, hinted).number("pairs"), 1);
}

#[test]
fn only_moves_well_over_par_cost_points() {
    let score_after = |wasted: usize| {
        let mut player = sliding(1, 1);
        let first = shortest(&mut player)[0];
        (0..wasted).for_each(|_| _ = player.run(&format!("click tile-{first}")));
        solve_tiles(&mut player, 0).number("score")
    };
    assert!(score_after(2) == score_after(8) && score_after(40) < score_after(8));
}

#[test]
fn peeks_run_out() {
    let mut player = sliding(1, 8);
    (0..4).for_each(|_| {
        assert!(
            player
                .run("wait 180; click peek")
                .screen()
                .target("peek")
                .is_none()
        )
    });
    player
        .run("wait 180; click peek")
        .sees("used all your peeks");
}

#[test]
fn a_miss_counts_once_teaches_and_costs_no_time() {
    let mut player = pairing(3, 2);
    let (right, wrong) = couples(&mut player);
    assert_eq!(connect(&mut player, [0, 0]).number("mistakes"), 0);
    let left = connect(&mut player, wrong).number("ticks_left");
    connect(connect(&mut player, right[0]), wrong).run("click card-0");
    assert!(
        player.number("mistakes") == 1
            && player.number("pairs") == 0
            && player.state("picked").is_null()
    );
    assert_eq!(player.run("wait 50000").number("ticks_left"), left);
    for place in wrong {
        let family = player.state("cards")[place]["family"].clone();
        player.sees(family.as_str().unwrap());
    }
    player.run(&format!(
        "press card-{}; release card-{}",
        right[0][0], right[0][1]
    ));
    player
        .press_by_keyboard(&format!("card-{}", right[1][0]))
        .press_by_keyboard(&format!("card-{}", right[1][1]));
    assert_eq!(
        (
            player.run("wait 10").number("ticks_left"),
            player.number("pairs")
        ),
        (left - 10, 2)
    );
}

#[test]
fn your_own_picture_is_used_and_its_look_alike_tiles_are_numbered() {
    let folder = Folder::new();
    let picture = folder.join("sky.png");
    let ground = |x: u32| image::Rgb([[200, 0, 0], [0, 200, 0], [0, 0, 0]][x as usize / 100]);
    image::RgbImage::from_fn(300, 300, |x, y| {
        if y < 100 {
            image::Rgb([90, 160, 250])
        } else if y < 200 {
            ground(x)
        } else {
            image::Rgb([250, x as u8, 0])
        }
    })
    .save(&picture)
    .unwrap();
    let mut player = Player::new("puzzle", 1, 1);
    player
        .run(&format!("drop {}", folder.file("notes.png", "hello")))
        .sees("not a PNG or JPEG");
    player.run(&format!("drop {picture}; click start"));
    assert_eq!(player.pixel(100, 120), [90, 160, 250]);
    let screen = player.run("click continue").screen();
    let on_board = screen
        .texts
        .iter()
        .filter(|text| text.x < 510 && text.y > 90);
    assert_eq!(
        on_board
            .map(|text| text.name.as_str())
            .collect::<std::collections::BTreeSet<_>>(),
        ["1", "2", "3"].into()
    );
    glyphcade(&["headless", "puzzle", "--image", &folder.join("notes.png")])
        .refused("notes.png: this is not a PNG");
}

#[test]
fn solve_answers_or_gives_a_reason() {
    assert_eq!(glyphcade(&["solve", "1 2 3 4 5 6 0 7 8"]).out, "2: 7 8\n");
    let run = with_input(
        &["solve"],
        "1,2,3,4,5,6,7,8,0\r\n\n2 1 3 4 5 6 7 8 0\n8 6 7 2 5 4 3 0 1\n",
    );
    assert!(
        run.code == 1
            && run.out.starts_with("0:\n31: ")
            && run.err.contains("line 3: the board is unsolvable")
    );
    assert_eq!(
        glyphcade(&["solve", "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0"]).code,
        1
    );
    glyphcade(&["solve", "1", "2", "3"]).refused("9 or 16 numbers, not 3");
    glyphcade(&["solve", "1 1 3 4 5 6 7 8 0"]).refused("tile 1 is repeated");
    glyphcade(&["solve", "1 2 3 4 5 6 7 9 0"]).refused("9 is not a tile");
    glyphcade(&["solve", "1 2 x"]).refused("\"x\" is not a tile");
}
