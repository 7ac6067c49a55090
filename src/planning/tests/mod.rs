mod files;
mod planted;
mod solving;

use super::arrangement::Arrangement;
use super::chart::{Chart, Desk, PersonId};
use super::check::{Problem, bad_desks, check};
use super::document::Document;
use super::export::Kept;
use super::files::from_files;
use super::{plan_file, rows};
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::random::Seed;

fn file(name: &str, bytes: impl AsRef<[u8]>) -> UserFile {
    UserFile {
        name: name.to_owned(),
        bytes: bytes.as_ref().to_vec(),
    }
}

fn hints() -> Hints {
    Hints {
        has_studio_rules: true,
        ..Hints::on(jiff::civil::date(2026, 12, 25))
    }
}

pub fn plan(roster: impl AsRef<[u8]>, rules: Option<&str>) -> Result<Document, String> {
    let rules = rules.map(|rules| file("rules.toml", rules));
    from_files(
        [Some(&file("staff.csv", roster)), rules.as_ref(), None],
        &hints(),
    )
    .map_err(|error| error.to_string())
}

pub fn open(roster: &str, rules: &str, previous: Option<&str>) -> Result<Document, String> {
    let previous = previous.map(|chart| file("chart.csv", chart));
    from_files(
        [
            Some(&file("staff.csv", roster)),
            Some(&file("rules.toml", rules)),
            previous.as_ref(),
        ],
        &hints(),
    )
    .map_err(|error| error.to_string())
}

pub fn seat(roster: &str, rules: &str, previous: Option<&str>) -> Arrangement {
    solved(&open(roster, rules, previous).unwrap())
}

fn solved(document: &Document) -> Arrangement {
    Arrangement::solved(document.clone(), Seed(0))
}

/// With no flag and no other file.
fn reopen(saved: impl AsRef<[u8]>) -> Document {
    from_files(
        [Some(&file("saved", saved)), None, None],
        &Hints::on(hints().today),
    )
    .unwrap()
}

fn notes(document: &Document) -> Vec<String> {
    document.notes().iter().map(ToString::to_string).collect()
}

fn report(document: &Document) -> String {
    solved(document).report().text()
}

fn csv(document: &Document, kept: &[&str]) -> String {
    let titles = Vec::from_iter(kept.iter().map(|&title| title.to_owned()));
    let kept = Kept::named(&titles, &document.plan.roster).unwrap();
    String::from_utf8(solved(document).report().csv(&kept)).unwrap()
}

#[test]
fn the_studios_chart_follows_from_its_rules() {
    assert_eq!(
        report(&Document::studio()),
        "Row 1: Anna, Bill, Ian\nRow 2: Charlie, Germaine, Harmony\nRow 3: Dave, Eileen, Frank\nSuccess!"
    );
}

#[test]
fn conflicts_are_reported_with_both_rules_and_the_unclaimed_fill_the_emptiest_row() {
    let expected = "Row 1: Jonathan\nRow 2: Bob\nRow 3: Dave\nFree to move: Bob\nProblem: Jonathan sits in row 1. No row fits rule 2 (fewer than 3 \
        years of service: row 1) and rule 3 (names of 7 or more letters: row 2) at once.";
    assert_eq!(
        report(&plan("Bob,5\nJonathan,1\nDave,8", None).unwrap()),
        expected
    );
}

#[test]
fn order_comes_from_a_collator() {
    let plan = plan("Zed,1\nÉmile,1\neva,1\nEd,1\nÅsa,1\nFay,1", None).unwrap();
    assert_eq!(
        plan.plan.names(&plan.chart)[0],
        ["Åsa", "Ed", "Émile", "eva", "Fay", "Zed"]
    );
}

#[test]
fn rules_can_use_any_column_ranges_and_desks() {
    let roster = "Name,Years,Team,Floor\nAl,1,design,2\nBo,4,Design,\nCy,5,Sales,3\nDi,9,Sales,1";
    let rules = "rows = 2\ndesks_per_row = [1, 3]\n[[rule]]\nrow = 1\nwhen = 'team'\nis = 'DESIGN'\n[[rule]]\nrow = 2\nwhen = 'Floor'\nmore_than = 2\nat_most = 3";
    assert_eq!(
        report(&plan(roster, Some(rules)).unwrap()),
        "Row 1: Al, Bo\nRow 2: Cy, Di\nFree to move: Di\nProblem: Row 1 has 2 people but only 1 desk."
    );
    for (right, wrong, message) in [
        (
            "at_most",
            "at_mots",
            "rules.toml: Line 11: There is no setting \"at_mots\" here. You can use row, people, when,",
        ),
        (
            "desks_per_row",
            "desks",
            "rules.toml: Line 2: There is no setting \"desks\"",
        ),
        (
            "'team'",
            "'Taem'",
            "rules.toml: Line 3: The list has no column \"Taem\"",
        ),
        (
            "row = 2",
            "row = 3",
            "rules.toml: Line 7: There is no row 3",
        ),
        (
            "[1, 3]",
            "[1]",
            "rules.toml: Line 2: The setting \"desks_per_row\" must be",
        ),
        (
            "row = 2",
            "row = '2'",
            "rules.toml: Line 8: This value must be a whole number or a list",
        ),
        (
            "is = 'DESIGN'",
            "",
            "rules.toml: Line 3: This rule needs one of",
        ),
        (
            "at_most = 3",
            "at_most = 2",
            "rules.toml: Line 7: No number is within both limits",
        ),
        (
            "at_most = 3",
            "at_most = '3'",
            "rules.toml: Line 11: This value must be a number",
        ),
        (
            "at_most = 3",
            "alphabetical = false",
            "rules.toml: Line 11: Move the setting \"alphabetical\" to the top",
        ),
        (
            "'Floor'",
            "'Team'",
            "staff.csv: Line 2: The cell in the column \"Team\" is not a number",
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
        notes(&plan(roster, Some(&rule("is = 'hihg'"))).unwrap()),
        ["Nobody matches rule 2 (row 1). Check the spelling of its value."]
    );
}

#[test]
fn a_problem_cites_only_the_rules_that_are_broken() {
    let rules =
        "rows = 2\n[[rule]]\nrow = [1, 2]\npeople = ['Al']\n[[rule]]\nrow = 1\npeople = ['Al']";
    let text = report(&plan("Row,Desk,Name\n2,1,Al", Some(rules)).unwrap());
    assert!(
        text.ends_with("Al sits in row 2, which breaks rule 3 (row 1)."),
        "{text}"
    );
}

#[test]
fn a_note_saved_by_an_earlier_release_becomes_a_sentence() {
    for saved in ["only one was read", "Only one was read."] {
        assert_eq!(super::plan::saved_note(saved).text(), "Only one was read.");
    }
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
    let Document { plan, chart, .. } = Document::studio();
    let [anna, bill, ian] = [0, 1, 8].map(PersonId);
    let mut rows = chart.rows();
    rows[0] = vec![anna];
    rows[2].push(bill);
    let expected = [
        Problem::WrongRow {
            person: bill,
            row: 2,
        },
        Problem::OutOfOrder {
            person: bill,
            after: PersonId(5),
        },
        Problem::Unseated(ian),
    ];
    assert_eq!(check(&plan, &Chart::of_rows(rows)), expected);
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
        let document = plan(format!("Name,Years,Team\n{lines}Zed,1,\n"), None).unwrap();
        let mut arrangement = solved(&document);
        let plan = &document.plan;
        assert!(
            arrangement
                .problems
                .iter()
                .all(|problem| matches!(problem, Problem::Conflict { .. })),
            "seed {seed}"
        );
        for _ in 0..20 {
            let person = PersonId(rng.index(plan.people.len()));
            let to = Desk {
                row: rng.index(3),
                place: rng.index(12),
            };
            if rng.chance(60) {
                arrangement.put(person, to);
            } else {
                arrangement.file_in(person, to.row);
            }
            assert!(plan.fits(&arrangement.document.chart), "seed {seed}");
        }
        let saved = csv(&arrangement.document, &["Team"]);
        assert!(
            !saved
                .split([',', '\n'])
                .any(|cell| cell.starts_with(['=', '+', '-', '@']))
        );
        let reopened = reopen(&saved);
        let edited = arrangement.document.chart.clone();
        assert_eq!(
            Vec::from_iter(
                reopened
                    .chart
                    .seated()
                    .map(|(desk, id)| (desk, reopened.plan.name(id)))
            ),
            Vec::from_iter(edited.seated().map(|(desk, id)| (desk, plan.name(id)))),
            "seed {seed}"
        );
        assert_eq!(csv(&reopened, &["Team"]), saved);
        let plan_file = plan_file::write(&arrangement.document);
        assert_eq!(
            plan_file::write(&reopen(&plan_file)),
            plan_file,
            "seed {seed}"
        );
        while arrangement.undo() {}
        assert_eq!(arrangement.document.chart, rows::afresh(plan, None));
        while arrangement.redo() {}
        assert_eq!(arrangement.document.chart, edited);
    }
}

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
