mod files;
mod plans;
mod planted;
mod preferences;
mod rules;
mod sharing;
mod solving;

use super::arrangement::Arrangement;
use super::chart::{Chart, Desk, PersonId};
use super::check::{Problem, bad_desks, check};
use super::document::Document;
use super::export::Kept;
use super::files::from_files;
use super::plan_file;
use crate::plain::UserFile;
use crate::plain::hints::Hints;
use crate::planning::moving;
use crate::planning::seating_plan::SeatingPlan;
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
    .map(|(document, _)| document)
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
    .map(|(document, _)| document)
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
    .0
}

fn saved_plan(document: &Document) -> Vec<u8> {
    plan_file::write(&SeatingPlan::default().holding(&document.plan, &document.chart))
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
                moving::put(plan, &mut arrangement.document.chart, person, to);
            } else {
                moving::file_in(plan, &mut arrangement.document.chart, person, to.row);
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
        let plan_file = saved_plan(&arrangement.document);
        assert_eq!(saved_plan(&reopen(&plan_file)), plan_file, "seed {seed}");
    }
}
