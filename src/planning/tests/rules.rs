//! What each kind of rule means for a chart.

use super::*;

#[test]
fn together_and_apart_mean_what_the_manual_says() {
    let problems = |floor: &str, rule: &str, desks: &[(usize, usize)]| {
        let lines: String = desks
            .iter()
            .zip('a'..)
            .map(|((row, desk), name)| format!("{row},{desk},{name},T\n"))
            .collect();
        seat(
            &format!("Row,Desk,Name,Team\n{lines}"),
            &format!("floor = {floor}\n[[{rule}]]\nby = 'Team'"),
            None,
        )
        .problems
        .len()
    };
    let pods = "['xx.xx.xx', 'xx.xx.xx']";
    assert_eq!(problems(pods, "together", &[(1, 1), (2, 1), (2, 2)]), 0);
    assert_eq!(
        problems(pods, "together", &[(1, 1), (2, 2)]),
        1,
        "a corner does not join"
    );
    assert_eq!(
        problems(pods, "together", &[(1, 2), (1, 3)]),
        1,
        "a gap parts a group that fits an island"
    );
    assert_eq!(
        problems(pods, "together", &[(1, 1), (1, 2), (2, 1), (2, 2), (1, 3)]),
        0
    );
    assert_eq!(
        problems(pods, "together", &[(1, 1), (1, 2), (2, 1), (2, 2), (1, 5)]),
        1
    );
    assert_eq!(problems(pods, "apart", &[(1, 1), (2, 2)]), 1);
    assert_eq!(problems(pods, "apart", &[(1, 2), (1, 3)]), 0);
}

#[test]
fn the_desks_marked_for_someone_held_are_those_where_the_check_would_fail() {
    let roster = "Name,Team\nAl,A\nBo,A\nCy,B\nDi,B\nEd,\nFay,";
    let rules = "floor = ['xxx.xx', 'xxx.xx']\n[[together]]\nby = 'Team'\n[[apart]]\npeople = ['Al', 'Ed']\n\
        [[fixed]]\nperson = 'Fay'\nrow = 2\ndesk = 5\n[[rule]]\nrow = [1]\npeople = ['Cy']";
    let Document { plan, chart, .. } = seat(roster, rules, None).document;
    let floor = plan.floor.as_ref().unwrap();
    let desks = (0..10).map(|seat| floor.desk(seat));
    for (from, person) in chart.seated() {
        let fails = |&to: &Desk| {
            let mut chart = chart.clone();
            chart.swap(from, to);
            !check(&plan, &chart).is_empty()
        };
        assert_eq!(
            bad_desks(&plan, &chart, person, desks.clone()),
            Vec::from_iter(desks.clone().filter(fails))
        );
    }
}

#[test]
fn rules_name_people_by_name_or_id_and_leavers_are_left_out() {
    let roster = "No,Name,Status\n1,Al,Active\n2,Al,Active\n3,Bo,Left";
    let fixed = |more: &str, person: &str| {
        open(
            roster,
            &format!("floor = ['xxx']\n{more}\n[[fixed]]\nperson = {person}\nrow = 1\ndesk = 3"),
            None,
        )
    };
    assert!(
        fixed("", "'al'")
            .err()
            .unwrap()
            .contains("Line 3: \"al\" is the name of more than one person")
    );
    assert!(
        fixed("", "'Cy'")
            .err()
            .unwrap()
            .contains("\"Cy\" is not on the list")
    );
    assert_eq!(
        solved(&fixed("id = 'No'", "2").unwrap())
            .document
            .chart
            .at(Desk { row: 0, place: 2 }),
        Some(PersonId(1))
    );
    let active = fixed("only = { when = 'Status', is = 'active' }", "'Bo'").unwrap();
    assert_eq!(report(&active), "Row 1: Al, Al\nSuccess!");
    assert!(notes(&active).concat().contains("leaves out 1 of"));
    for (rules, message) in [
        (
            "floor = ['xo']",
            "Line 1: Row 1 of the room has the character 'o'",
        ),
        (
            "rows = 2\nfloor = ['x']",
            "Line 2: The setting \"floor\" already gives the rows",
        ),
        (
            "[[apart]]\npeople = ['Bo']",
            "Line 1: Each \"apart\" rule needs either",
        ),
        (
            "floor = ['x.x']\n[[fixed]]\nperson = 'Bo'\nrow = 1\ndesk = 3",
            "Line 2: The room has no row 1, desk 3",
        ),
        (
            "id = 'Name'",
            "Line 3: This person has the same ID as the person on line 2",
        ),
        ("language = 'not a code'", "is not a language code"),
        (
            "only = { when = 'Status', is = 'Actve' }",
            "Line 1: The filter leaves out everyone",
        ),
    ] {
        let error = open(roster, rules, None).err().unwrap_or_default();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn plain_rows_are_overfull_only_if_no_seating_fits() {
    for seed in 0..300 {
        let mut rng = Seed(seed).stream("test");
        let desks = [0; 4].map(|_| rng.range(1..=4));
        let mut rules = format!(
            "desks_per_row = {desks:?}\nalphabetical = {}\n",
            rng.chance(50)
        );
        let mut names = String::from("Name\n");
        // Everyone may sit in the row where a desk was counted for them, and in one other.
        let homes = (1..=4)
            .zip(desks)
            .flat_map(|(row, count)| (0..count).map(move |_| row));
        for (home, letter) in rng.shuffled(homes).into_iter().zip('a'..) {
            names += &format!("P{letter}\n");
            rules += &format!(
                "[[rule]]\nrow = [{}, {home}]\npeople = ['P{letter}']\n",
                rng.range(1..=4)
            );
        }
        for previous in [None, Some("Row,Desk,Name\n1,1,Pa\n2,1,Pb\n3,1,Pc")] {
            assert_eq!(
                seat(&names, &rules, previous).problems,
                [],
                "seed {seed}:\n{rules}"
            );
        }
    }
}

#[test]
fn in_plain_rows_joiners_take_leavers_desks() {
    let previous = "Row,Desk,Name\n1,1,Al\n1,2,Bo\n1,3,Cy\n2,1,Di\n2,2,Ed\n2,3,Fay";
    let text = |roster, rules| report(&open(roster, rules, Some(previous)).unwrap());
    let unordered = text("Al\nCy\nEd\nFay\nZed", "rows = 2\nalphabetical = false");
    assert!(
        unordered.starts_with("Row 1: Al, Zed, Cy\nRow 2: Fay, Ed\n"),
        "{unordered}"
    );
    assert_eq!(unordered.matches(" moves from ").count(), 1);
    assert!(!text("Al\nBo\nCy\nDi\nEve\nFay", "rows = 2").contains(" moves "));
}
