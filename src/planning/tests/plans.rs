//! Named plans: short names, matching a newer list, and Undo.

use super::{file, hints};
use crate::geometry::Point;
use crate::planning::files::read_roster;
use crate::planning::roster::Roster;
use crate::planning::rules::{Rules, Word};
use crate::planning::seating_plan::{Change, Decisions, SeatingPlan, UndoHistory, Update};
use crate::planning::short_names::{Called, called};
use crate::random::Seed;
use std::collections::BTreeSet;
use std::rc::Rc;

fn list(text: &str) -> Roster {
    read_roster(&file("list.csv", text), &hints()).unwrap()
}

fn plan_of(text: &str) -> SeatingPlan {
    SeatingPlan::blank("7B".to_owned(), hints().today)
        .filled(Rc::new(list(text)), Rules::none())
        .unwrap()
        .0
}

fn changes(old: &str, new: &str, id: Option<&str>) -> Vec<Change> {
    let id = id.map(|title| Word(title.to_owned()));
    let update = Update::between(
        &plan_of(old),
        &list(new),
        id.as_ref(),
        &Decisions::default(),
    );
    update
        .changes
        .into_iter()
        .map(|(change, _)| change)
        .collect()
}

#[test]
fn a_short_name_has_just_enough_of_the_surname() {
    let pairs = [
        ("Ada Byron", "Ada"),
        ("Sam Khan", "Sam K."),
        ("Sam Lewis", "Sam Lew."),
        ("sam Lee", "sam Lee"),
        ("Okafor, Noor", "Noor"),
        ("Jo Park", "Jo (1)"),
        ("Jo Park", "Jo (2)"),
        ("Mr Diaz", "Mr Diaz"),
        ("J. Roy", "J. Roy"),
        ("Guest 1", "Guest 1"),
        ("Guest 120", "Guest 120"),
        ("王芳", "王芳"),
    ];
    let short = Vec::from_iter(
        called(pairs.iter().map(|pair| pair.0))
            .iter()
            .map(Called::short),
    );
    assert_eq!(short, pairs.map(|pair| pair.1));
}

#[test]
fn no_two_people_have_the_same_short_name() {
    let (given, surnames) = (
        ["Al", "al", "Alma", "Bo"],
        [
            "", " L", " Le", " Lee", " Leeds", " Lewis", " Ng", " de Wit", " de Waal",
        ],
    );
    for seed in 0..200 {
        let mut rng = Seed(seed).stream("test");
        let names =
            Vec::from_iter((0..20).map(|_| format!("{}{}", rng.pick(&given), rng.pick(&surnames))));
        let short = BTreeSet::from_iter(
            called(names.iter().map(String::as_str))
                .iter()
                .map(|name| name.short().to_lowercase()),
        );
        assert_eq!(short.len(), names.len(), "{names:?}");
    }
}

#[test]
fn a_corrected_or_changed_name_is_a_likely_rename_and_a_stranger_is_not() {
    let with = |name: &str| format!("Name\nBo Wu\nCy Ng\nDi Roy\n{name}");
    for (old, new) in [
        ("Katherine Jones", "Katharine Jones"),
        ("Émile Roux", "Emile Roux"),
        ("Łucja Møller", "Lucja Moller"),
        ("Ana Silva", "Silva, Ana"),
        ("Ana Silva", "Ana Maria Silva"),
        ("Ines Berg", "Ines Costa"),
    ] {
        assert_eq!(
            changes(&with(old), &with(new), None),
            [Change::Renamed {
                old: 3,
                new: 3,
                is_guess: true
            }],
            "{new}"
        );
    }
    for (old, new) in [
        ("Ada Ek", "Una Berg"),
        ("Ada Berg", "Una Berg"),
        ("Bo Lind", "Bo Haas"),
        ("Tom Ek", "Tim Ek"),
        ("李伟", "黎威"),
    ] {
        assert_eq!(
            changes(&with(old), &with(new), None),
            [Change::Joins { new: 3 }, Change::Leaves { old: 3 }],
            "{new}"
        );
    }
}

#[test]
fn an_id_decides_who_is_who_and_other_cells_tell_namesakes_apart() {
    let old = "No,Name\n007,Al Ek\n12,Bo Wu";
    assert_eq!(
        changes(old, "No,Name\n12,Bo Wu\n007,Zed Ito", Some("No")),
        [Change::Renamed {
            old: 0,
            new: 1,
            is_guess: false
        }]
    );
    assert_eq!(
        changes(old, "No,Name\n12,Bo Wu\n99,Al Ek", Some("No")),
        [Change::Joins { new: 1 }, Change::Leaves { old: 0 }]
    );
    assert_eq!(
        changes(
            "Name,Team\nSam Lee,Red\nAl Ek,Red\nSam Lee,Blue",
            "Name,Team\nSam Lee,Blue\nSam Lee,Red\nAl Ek,Red",
            None
        ),
        []
    );
}

#[test]
fn any_changes_are_undone_and_redone_exactly_even_from_a_save() {
    for seed in 0..30 {
        let mut rng = Seed(seed).stream("test");
        let mut plans = vec![plan_of(
            "Name,Team\nÉmile Roux,Rød\nZoë Ek,Blå\nAl Wu,\nBo Ng,Rød",
        )];
        let mut history = UndoHistory::of(&plans[0]);
        for step in 0..25 {
            let old = plans[step].clone();
            let (mut next, text) = (
                old.clone(),
                rng.pick(&["é", "è", "😀 \"x\"", "Zoe", "日本"]),
            );
            let record = rng.index(next.list.lines.len());
            match rng.index(5) {
                0 => next.add_person(&format!("A{text}")).unwrap(),
                1 => next.rename_person(record, &format!("B{text}")).unwrap(),
                2 => next.list_mut().lines[record].edit(1, text),
                3 => next.change_desk(Point::new(4, step as i32), None).unwrap(),
                _ => next.keep_arrangement(&old, hints().today),
            }
            next.settle_people(&old);
            history.record(&next);
            plans.push(next);
        }
        let mut history: UndoHistory =
            serde_json::from_str(&serde_json::to_string(&history).unwrap()).unwrap();
        assert!(
            plans
                .iter()
                .rev()
                .skip(1)
                .all(|plan| history.undo().unwrap().0 == *plan)
                && !history.can_undo()
        );
        assert!(
            plans
                .iter()
                .skip(1)
                .all(|plan| history.redo().unwrap().0 == *plan)
                && !history.can_redo()
        );
    }
}
