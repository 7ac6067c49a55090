use super::arrangement::{Arrangement, Desk};
use super::check::{Problem, check};
use super::plan::{PersonId, Plan};
use super::{export, office};
use crate::stage::{Point, Seed, UserFile};
use std::rc::Rc;

fn file(name: &str, bytes: impl AsRef<[u8]>) -> UserFile {
    UserFile {
        name: name.to_owned(),
        bytes: bytes.as_ref().to_vec(),
    }
}

fn plan(roster: impl AsRef<[u8]>, rules: Option<&str>) -> Result<Plan, String> {
    Plan::from_files(
        Some(&file("staff.csv", roster)),
        rules.map(|rules| file("rules.toml", rules)).as_ref(),
    )
}

fn report(plan: &Plan) -> String {
    export::text(
        plan,
        &plan.opening_chart(),
        &check(plan, &plan.opening_chart()),
    )
}

#[test]
fn the_studios_chart_follows_from_its_rules() {
    assert_eq!(
        report(&Plan::studio()),
        "Row 1: Anna, Bill, Ian\nRow 2: Charlie, Germaine, Harmony\nRow 3: Dave, Eileen, Frank\nSuccess!"
    );
}

#[test]
fn conflicts_are_reported_with_both_rules_and_the_unclaimed_fill_the_emptiest_row() {
    let expected = "Row 1: Jonathan\nRow 2: Bob\nRow 3: Dave\nFree to move: Bob\nProblem: Jonathan is claimed by rule 2 (fewer than 3 \
        years: row 1) and rule 3 (7 or more letters: row 2), and sits in row 1.";
    assert_eq!(
        report(&plan("Bob,5\nJonathan,1\nDave,8", None).unwrap()),
        expected
    );
}

#[test]
fn order_comes_from_a_collator() {
    let plan = plan("Zed,1\nÉmile,1\neva,1\nEd,1\nÅsa,1\nFay,1", None).unwrap();
    assert_eq!(
        plan.names(&plan.computed())[0],
        ["Åsa", "Ed", "Émile", "eva", "Fay", "Zed"]
    );
}

#[test]
fn rules_can_use_any_column_ranges_and_desks() {
    let roster = "Name,Years,Team,Floor\nAl,1,design,2\nBo,4,Design,\nCy,5,Sales,3\nDi,9,Sales,1";
    let rules = "rows = 2\ndesks_per_row = [1, 3]\n[[rule]]\nrow = 1\nwhen = 'team'\nis = 'DESIGN'\n[[rule]]\nrow = 2\nwhen = 'Floor'\nmore_than = 2\nat_most = 3";
    assert_eq!(
        report(&plan(roster, Some(rules)).unwrap()),
        "Row 1: Al, Bo\nRow 2: Cy, Di\nFree to move: Di\nProblem: Row 1 is overfull: 2 seated at 1 desk."
    );
    for (right, wrong, message) in [
        (
            "at_most",
            "at_mots",
            "rules.toml: line 11: unknown field `at_mots`",
        ),
        (
            "desks_per_row",
            "desks",
            "rules.toml: line 2: unknown field `desks`",
        ),
        (
            "'team'",
            "'Taem'",
            "rules.toml: line 3: the roster has no column \"Taem\"",
        ),
        (
            "row = 2",
            "row = 3",
            "rules.toml: line 7: there is no row 3",
        ),
        ("[1, 3]", "[1]", "rules.toml: line 2: desks_per_row must be"),
        (
            "is = 'DESIGN'",
            "",
            "rules.toml: line 3: a rule needs one of",
        ),
        (
            "at_most = 3",
            "at_most = 2",
            "rules.toml: line 7: no number is within both limits",
        ),
        (
            "at_most = 3",
            "at_most = '3'",
            "rules.toml: line 11: this must be a number",
        ),
        (
            "at_most = 3",
            "alphabetical = false",
            "rules.toml: line 11: alphabetical must stand above",
        ),
        (
            "'Floor'",
            "'Team'",
            "staff.csv: line 2: \"design\" is not a number",
        ),
    ] {
        let error = plan(roster, Some(&rules.replace(right, wrong)))
            .err()
            .unwrap();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_doubtful_number_is_an_error_and_a_value_that_nobody_has_is_noted() {
    let rule = |condition: &str| format!("rows = 1\n[[rule]]\nrow = 1\nwhen = 'Pay'\n{condition}");
    let roster = "Name;Years;Pay\nAl;1;52,000";
    assert!(
        plan(roster, Some(&rule("at_most = 60")))
            .err()
            .unwrap()
            .contains("could be thousands")
    );
    assert_eq!(
        plan(roster, Some(&rule("is = 'hihg'"))).unwrap().notes(),
        ["rule 2 (Pay is hihg: row 1) claims nobody"]
    );
}

#[test]
fn someone_added_to_a_saved_chart_with_no_desk_sits_in_order_and_namesakes_are_told_apart() {
    let plan = plan(
        "Row,Desk,Name,Years\n1,1,Al,1\n1,7,Cy,1\n1,,Bo,1\n2,1,Al,1",
        None,
    )
    .unwrap();
    assert!(
        report(&plan).starts_with(
            "Row 1: Al, Bo, Cy\nRow 2: Al\nRow 3:\nProblem: Al (line 5) sits in row 2"
        )
    );
}

#[test]
fn the_check_finds_what_is_wrong_with_any_chart() {
    let (plan, [anna, bill, ian]) = (Plan::studio(), [0, 1, 8].map(PersonId));
    let mut chart = plan.computed();
    chart.0[0] = vec![bill, anna];
    chart.0[2].insert(0, bill);
    let expected = [
        Problem::OutOfOrder {
            person: anna,
            after: bill,
        },
        Problem::WrongRow {
            person: bill,
            row: 2,
        },
        Problem::NotOnce(bill, 2),
        Problem::NotOnce(ian, 0),
    ];
    assert_eq!(check(&plan, &chart), expected);
}

#[test]
fn everyone_is_seated_exactly_once_through_any_edits_and_a_saved_chart_comes_back() {
    let names = [
        "Al",
        "Al",
        "al",
        "Émile",
        "Christopher",
        "=SUM(A1)",
        "-",
        "+Bo",
        "@x",
        "'=y",
        "\"Lee, Jo\"",
        "김민준",
        "Total",
        "Name",
    ];
    for seed in 0..300 {
        let mut rng = Seed(seed).stream("test");
        let lines: String = (0..rng.range(1..=30))
            .map(|_| {
                format!(
                    "{},{},=1\n",
                    rng.pick(&names),
                    f64::from(rng.range(0..=24)) / 2.0
                )
            })
            .collect();
        let plan = Rc::new(plan(format!("Name,Years,Team\n{lines}Zed,1,\n"), None).unwrap());
        let mut arrangement = Arrangement::new(Rc::clone(&plan));
        assert!(
            arrangement
                .problems
                .iter()
                .all(|problem| matches!(problem, Problem::Conflict { .. })),
            "seed {seed}"
        );
        for _ in 0..20 {
            let [from, to] = [(); 2].map(|()| Desk {
                row: rng.index(3),
                place: rng.index(12),
            });
            if rng.chance(60) {
                arrangement.put(from, to)
            } else {
                arrangement.file_in(from, to.row)
            }
            let mut seated = arrangement.chart.0.concat();
            seated.sort_unstable();
            assert!(seated.into_iter().eq(plan.everyone()), "seed {seed}");
        }
        let saved = export::csv(&plan, &arrangement.chart, &arrangement.problems);
        assert!(
            !String::from_utf8_lossy(&saved)
                .split([',', '\n'])
                .any(|cell| cell.starts_with(['=', '+', '-', '@']))
        );
        let reopened = Arrangement::new(Rc::new(self::plan(&saved, None).unwrap()));
        assert_eq!(
            reopened.plan.names(&reopened.chart),
            plan.names(&arrangement.chart),
            "seed {seed}"
        );
        assert_eq!(
            export::csv(&reopened.plan, &reopened.chart, &reopened.problems),
            saved
        );
        let edited = arrangement.chart.clone();
        while arrangement.undo() {}
        assert_eq!(arrangement.chart, plan.computed());
        while arrangement.redo() {}
        assert_eq!(arrangement.chart, edited);
    }
}

#[test]
fn the_robot_never_enters_a_wall_or_a_desk_and_reaches_any_click() {
    let (mut robot, mut rng) = (office::Robot::in_the_lobby(), Seed(1).stream("test"));
    for _ in 0..150 {
        let (way, goal) = (
            Point::new(rng.range(-1..=1), rng.range(-1..=1)),
            Point::new(rng.range(0..=799), rng.range(64..=599)),
        );
        (0..rng.range(1..=90)).for_each(|_| robot.push(way));
        assert!(office::is_clear(robot.0.at()));
        robot.walk_to(goal);
        while robot.0.is_walking() {
            robot.tick();
            assert!(
                crate::stage::Rect::around(robot.0.at(), 9, 9)
                    .points()
                    .any(office::is_clear)
            );
        }
        let nearer = robot.0.at().distance(goal) - 12;
        let mut around = crate::stage::Rect::around(goal, 2 * nearer, 2 * nearer).points();
        assert!(
            !around.any(|at| at.distance(goal) < nearer && office::is_clear(at)),
            "{goal:?}"
        );
    }
}
