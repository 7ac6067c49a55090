use super::planted::planted;
use super::{open, seat};
use crate::planning::arrangement::Arrangement;
use crate::planning::chart::{Chart, PersonId};
use crate::planning::check::check;
use crate::planning::document::Document;
use crate::random::{Rng, Seed};

fn unsolved(people: usize, seeds: u64) -> Vec<u64> {
    let fails = |&seed: &u64| {
        let (roster, rules) = planted(people, seed);
        !seat(&roster, &rules, None).problems.is_empty()
    };
    (0..seeds).filter(fails).collect()
}

#[test]
fn planted_floors_are_solved() {
    for (people, seeds) in [(30, 70), (100, 21), (300, 7)] {
        assert_eq!(unsolved(people, seeds), [0; 0], "{people} people");
    }
}

#[test]
#[ignore = "the figures of docs/performance.md"]
fn ninety_nine_in_a_hundred_planted_floors_are_solved() {
    for people in [30, 60, 100, 200, 300] {
        let unsolved = unsolved(people, 700);
        println!(
            "{people} people: {} of 700 unsolved {unsolved:?}",
            unsolved.len()
        );
        assert!(unsolved.len() <= 7);
    }
}

/// The fewest moves of any chart that the check passes, found by trying them all.
fn fewest_moves(document: &Document, chart: &mut Chart, person: usize) -> Option<usize> {
    let plan = &document.plan;
    if person == plan.people.len() {
        let before = document.before.iter().flat_map(|before| &before.desks);
        let moved = before
            .zip(chart.desks(person))
            .filter(|(was, now)| was.is_some() && *was != now);
        return check(plan, chart).is_empty().then(|| moved.count());
    }
    let floor = plan.floor.as_ref().unwrap();
    let at_each_desk = (0..floor.cells.len()).filter_map(|seat| {
        let desk = Some(floor.desk(seat)).filter(|&desk| chart.at(desk).is_none())?;
        chart.put(desk, Some(PersonId(person)));
        let fewest = fewest_moves(document, chart, person + 1);
        chart.put(desk, None);
        fewest
    });
    at_each_desk.min()
}

fn small_case(rng: &mut Rng) -> [String; 3] {
    let floors: [&[&str]; 4] = [
        &["xxx", "xxx"],
        &["xx.x", "xx.x"],
        &["xx.xx.xx"],
        &["xxx", "x.x", ".x."],
    ];
    let floor = rng.pick(&floors);
    let desks: Vec<(usize, usize)> = (1..)
        .zip(floor)
        .flat_map(|(row, signs)| (1..=signs.matches('x').count()).map(move |desk| (row, desk)))
        .collect();
    let people = rng.range(3..=5) as usize;
    let roster: String = (0..people)
        .map(|person| format!("P{person},T{}\n", rng.index(3)))
        .collect();
    let mut rules = format!("floor = {floor:?}\nalphabetical = {}\n", rng.chance(15));
    for _ in 0..rng.range(1..=4) {
        let [one, other, ..] = rng.shuffled(0..people)[..] else {
            continue;
        };
        let (row, desk) = rng.pick(&desks);
        rules += &match rng.index(6) {
            0 => format!(
                "[[{}]]\nby = 'Team'\n",
                rng.pick(&["together", "together", "apart"])
            ),
            1 => format!("[[together]]\npeople = ['P{one}', 'P{other}']\n"),
            2 | 3 => format!("[[apart]]\npeople = ['P{one}', 'P{other}']\n"),
            4 => format!("[[fixed]]\nperson = 'P{one}'\nrow = {row}\ndesk = {desk}\n"),
            _ => format!("[[rule]]\npeople = ['P{one}', 'P{other}']\nrow = {row}\n"),
        };
    }
    let earlier = rng.shuffled(desks).into_iter().zip(1..=people);
    let previous: String = earlier
        .map(|((row, desk), person)| format!("{row},{desk},P{person}\n"))
        .collect();
    [
        format!("Name,Team\n{roster}"),
        rules,
        format!("Row,Desk,Name\n{previous}"),
    ]
}

fn moved(arrangement: &Arrangement) -> usize {
    arrangement
        .document
        .moves()
        .iter()
        .filter(|change| change.from.is_some() && change.to.is_some())
        .count()
}

#[test]
fn on_small_floors_it_agrees_with_trying_every_chart() {
    let mut impossible = 0;
    for seed in 0..150 {
        let [roster, rules, previous] = small_case(&mut Seed(seed).stream("test"));
        let document = open(&roster, &rules, Some(&previous)).unwrap();
        let fewest = fewest_moves(&document, &mut document.plan.empty_chart(), 0);
        let fresh = seat(&roster, &rules, None);
        let near = seat(&roster, &rules, Some(&previous));
        assert_eq!(
            fresh.problems.is_empty(),
            fewest.is_some(),
            "{roster}{rules}"
        );
        assert_eq!(
            near.problems.is_empty().then(|| moved(&near)),
            fewest,
            "{roster}{rules}{previous}"
        );
        assert_eq!(
            fresh.failure.is_some_and(|why| why.contains("impossible")),
            fewest.is_none(),
            "{roster}{rules}"
        );
        impossible += usize::from(fewest.is_none());
    }
    assert!((15..120).contains(&impossible), "{impossible}");
}

#[test]
fn a_conflict_on_a_large_floor_is_cut_down_to_its_rules_and_people() {
    let (roster, rules) = planted(100, 0);
    let torn =
        format!("{rules}[[together]]\npeople = ['Al', 'Bo']\n[[apart]]\npeople = ['Bo', 'Al']\n");
    let arrangement = seat(&(roster + "Al,\nBo,\n"), &torn, None);
    let failure = arrangement.failure.unwrap();
    assert!(
        failure.contains(
            "impossible to follow all of these rules for Al and Bo: rule 2 (sit together) and rule "
        ),
        "{failure}"
    );
    assert_eq!(
        (failure.matches("rule ").count(), arrangement.problems.len()),
        (2, 1)
    );
}

#[test]
fn what_is_not_proved_is_not_called_impossible() {
    // Only 25 of these 26 can sit apart, but showing so takes more search than is allowed.
    let roster: String = (0..26).map(|person| format!("P{person},T\n")).collect();
    let rules = format!("floor = {:?}\n[[apart]]\nby = 'Team'", ["xxxxxxxxxx"; 10]);
    let arrangement = seat(&format!("Name,Team\n{roster}"), &rules, None);
    assert!(arrangement.failure.unwrap().contains("one may exist"));
    assert_eq!(arrangement.document.chart.seated().count(), 26);
}

#[test]
fn a_joiner_who_takes_a_leavers_desk_moves_nobody_and_one_more_moves_few() {
    for seed in [0, 1, 5, 6] {
        let (roster, rules) = planted(100, seed);
        let chart = String::from_utf8(
            seat(&roster, &rules, None)
                .report()
                .csv(&Default::default()),
        )
        .unwrap();
        let replaced = seat(&roster.replace("P50,", "New,"), &rules, Some(&chart));
        assert_eq!(
            (replaced.problems.len(), moved(&replaced)),
            (0, 0),
            "seed {seed}"
        );
        let team = roster.lines().nth(60).unwrap().split(',').nth(1).unwrap();
        let grown = seat(&format!("{roster}New,{team}\n"), &rules, Some(&chart));
        assert!(
            grown.problems.is_empty() && moved(&grown) <= 12,
            "seed {seed}: {}",
            moved(&grown)
        );
    }
}
