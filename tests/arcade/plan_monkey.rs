//! Random presses in the planner. Nothing is lost unasked, and Undo gives back exactly the plan that there was.

use crate::planning::planner;
use crate::player::{Player, Screen};
use crate::program::Folder;
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::Value;

const TEXTS: [&str; 11] = [
    r#"paste "Name\tTeam\tYears\nAl Ek\tRed\t1\nBo Wu (tall)\tRed\t9\nSam Lee\tBlue\t2\nSam Lee\tRed\t4\nDi Roy\t\t5""#,
    r#"paste "Name\tTeam\nSam Lee\tBlue\nAl Eck\tBlue\nBo Wu\tRed\nSam Lee\tRed\nUna Berg\tRed""#,
    r#"paste "Name\tDesk need\nDi Roy\tLamp""#,
    r#"paste "Name\tClass\nEd Ito\t7A\nFay Oz\t7A\nGus Ng\t7B\nHal Ek\t7B""#,
    r#"paste "Name\tDays\tFriend\nAl Ek\tMon\tBo\nBo Wu\tTue-Fri\tDi\nDi Roy\tMon, Wed\tSam""#,
    "type A1",
    "type Ann",
    "type 3",
    "key Enter",
    "key Backspace",
    "wait 30",
];
/// These ask for a loss, answer a question about one, or go back to an earlier state of the plan.
const MAY_LOSE: [&str; 6] = ["confirm", "remove-", "pin", "undo", "redo", "update-plan"];
const SELDOM: [&str; 11] = [
    "pause",
    "help",
    "settings",
    "all-games",
    "players",
    "earlier-games",
    "start",
    "save",
    "save-plan",
    "save-rules",
    "my-plans",
];
const PARTS: [&str; 6] = ["plan", "people", "rules", "floor", "rows", "earlier"];

fn random_step(screen: &Screen, rng: &mut Xoshiro256PlusPlus) -> String {
    // A stem is drawn first, so that hundreds of desks do not crowd out the buttons.
    let stem = |name: &str| {
        name.trim_end_matches(|sign: char| sign.is_ascii_digit())
            .to_owned()
    };
    let is_wanted = |name: &str| {
        !SELDOM.contains(&name) || name == "my-plans" && screen.targets.len().is_multiple_of(4)
    };
    let mut stems = Vec::from_iter(
        screen
            .targets
            .iter()
            .filter(|target| is_wanted(&target.name))
            .map(|target| stem(&target.name)),
    );
    stems.dedup();
    let chosen = stems.choose(rng).unwrap().clone();
    let alike = Vec::from_iter(
        screen
            .targets
            .iter()
            .filter(|target| stem(&target.name) == chosen),
    );
    match rng.random_range(0..10) {
        0 => (*TEXTS.choose(rng).unwrap()).to_owned(),
        1 if alike.len() > 1 => format!(
            "press {}; release {}",
            alike.choose(rng).unwrap().name,
            alike.choose(rng).unwrap().name
        ),
        _ => format!("click {}", alike.choose(rng).unwrap().name),
    }
}

fn count(state: &Value, key: &str) -> usize {
    state[key].as_array().unwrap().len()
}

/// The whole plan as its file holds it, if the button for that is on screen and nothing is half done.
fn plan_file(player: &mut Player, folder: &Folder) -> Option<Vec<u8>> {
    let screen = player.screen();
    let is_settled = screen.state["searching"] == false
        && ["room", "rules", "chart", "export"]
            .iter()
            .any(|sheet| screen.state["sheet"] == *sheet);
    screen
        .target("undo")
        .zip(screen.target("save-plan"))
        .filter(|_| is_settled)?;
    player.run("click save-plan");
    let path = folder.join("private-seating-plan.json");
    let bytes = std::fs::read(&path).unwrap();
    std::fs::remove_file(path).unwrap();
    Some(bytes)
}

/// Returns how many changes were undone and compared.
fn one_session(seed: u64, steps: usize) -> usize {
    let (folder, mut rng) = (Folder::new(), Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut player = planner(&folder);
    player
        .run(TEXTS[0])
        .run("click done")
        .keeps_apart("Al", "Sam Lee (2)")
        .run("click chart; click desk-1; click pin");
    let mut compared = 0;
    for number in 0..steps {
        let file = rng
            .random_ratio(1, 3)
            .then(|| plan_file(&mut player, &folder))
            .flatten();
        let before = player.screen();
        let step = random_step(&before, &mut rng);
        let after = player.run(&step).screen();
        let (old, new, context) = (
            &before.state,
            &after.state,
            format!("seed {seed}, step {number}: {step}"),
        );
        after.assert_tidy(&context);
        let is_split = step.ends_with("every-class") && count(old, "people") == 0;
        assert!(
            count(new, "plans") >= count(old, "plans")
                || step.ends_with("delete-plan")
                || is_split
                || count(old, "people") == 0 && old["phase"] == "playing",
            "{context}"
        );
        // The studio, which has a robot, is not a plan.
        if old["phase"] != "playing"
            || !old["robot"].is_null()
            || new["phase"] != "playing"
            || count(old, "plans") != count(new, "plans")
        {
            continue;
        }
        // A list's changes, the lines that it leaves out and a rule's own questions have been read before they are accepted.
        let was_shown =
            before.target("done").is_some() || before.says("What should each row be sorted by?");
        let is_asked = was_shown
            || MAY_LOSE
                .iter()
                .any(|name| step.starts_with(&format!("click {name}")));
        assert!(
            is_asked
                || ["people", "rules"]
                    .iter()
                    .all(|key| count(new, key) >= count(old, key)),
            "{context}"
        );
        let is_history = step.ends_with("undo") || step.ends_with("redo");
        let is_plain = old["searching"] == false
            && before
                .target("text")
                .is_none_or(|_| before.target("rename").is_none());
        let has_changed = PARTS[1..].iter().any(|key| old[key] != new[key]);
        if has_changed
            && is_plain
            && !is_history
            && new["searching"] == false
            && after.target("undo").is_some()
        {
            let undone = player.run("click undo").screen().state;
            assert!(
                PARTS[1..].iter().all(|key| undone[key] == old[key]),
                "{context}: {undone} is not {old}"
            );
            if let Some((file, again)) = file.zip(plan_file(&mut player, &folder)) {
                assert!(file == again, "{context}");
            }
            let redone = player.run("click redo").screen().state;
            assert!(PARTS.iter().all(|key| redone[key] == new[key]), "{context}");
            compared += 1;
        }
    }
    compared
}

#[test]
fn a_short_run_loses_nothing_unasked_and_undoes_exactly() {
    let compared: usize = (0..6).map(|seed| one_session(seed, 400)).sum();
    assert!(compared > 50, "{compared}");
}

#[test]
#[ignore = "takes several minutes"]
fn a_long_run_does_too() {
    assert!((6..46).map(|seed| one_session(seed, 500)).sum::<usize>() > 400);
}
