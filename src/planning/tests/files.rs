//! What rules make of a list's cells, and what plan files and saved charts keep.

use super::*;
use crate::plain::hints::{DateOrder, Hints};
use crate::planning::chart::PersonId;
use crate::planning::document::Document;
use crate::planning::files::from_files;

#[test]
fn years_that_cannot_be_read_matter_only_to_rules_that_need_them() {
    for (roster, message) in [
        (
            "name,years\n\n\nAnna,\nBill,2",
            "Line 4: \"Anna\" has no years",
        ),
        (
            "name,years\n,1\nBo,2\nCy,x\nDi,",
            "There are also mistakes on lines 4 and 5. To leave out line 2, use --skip-line 2.",
        ),
        ("Anna\nBill,2\nCy,3", "Line 1: \"Anna\" has no years"),
        (
            "Anna – 2 years\nBill\nCy – 3",
            "Line 2: \"Bill\" has no years",
        ),
        (
            "Bill 3\nAnna about 3",
            "Line 2: \"Anna about 3\" has no years",
        ),
        (
            "Anna Lee\n\nBill – 9\n\nCy – 3",
            "Line 1: \"Anna Lee\" has no years",
        ),
        (
            "Anna,2,41\nBill,3,29",
            "Which column gives the years of service, \"column 2\" or \"column 3\"",
        ),
        (
            "Name,Tenure,Seniority\nAl,2,9",
            "Which column gives the years of service",
        ),
        ("Name,Started\nAl,01/12/2023\nBo,12/01/2018", ""),
    ] {
        let error = plan(roster, None).err().unwrap_or_default();
        assert!(
            error.contains(message) && error.is_empty() == message.is_empty(),
            "{roster:?} gave {error:?}"
        );
    }
    assert!(plan("name,years\nAnna,\nBill,x", Some("rows = 2")).is_ok());
    assert!(plan("Name,Tenure,Seniority\nAl,2,1", None).is_ok());
}

#[test]
fn the_order_of_day_and_month_is_asked_for_only_where_it_changes_the_chart() {
    let roster = file("staff.csv", "Name,Started\nAl,03/07/2023");
    let read = |today, dates| {
        from_files(
            [Some(&roster), None, None],
            &Hints {
                today,
                dates,
                ..hints()
            },
        )
    };
    let spring = jiff::civil::date(2026, 5, 1);
    assert!(read(hints().today, None).is_ok());
    assert!(
        read(spring, None)
            .err()
            .unwrap()
            .to_string()
            .contains("--dates")
    );
    let years = |order| {
        read(spring, Some(order)).unwrap().0.plan.people[0]
            .years
            .unwrap()
            .0
    };
    assert_eq!([years(DateOrder::Dmy), years(DateOrder::Mdy)], [2.0, 3.0]);
}

#[test]
fn rows_are_ordered_by_any_column_in_a_languages_own_order() {
    let first_row = |column: &[&str], more: &str| {
        let lines: String = column
            .iter()
            .zip('a'..)
            .map(|(cell, name)| format!("{name};{cell}\n"))
            .collect();
        let document = plan(
            format!("Name;Code\n{lines}"),
            Some(&format!("rows = 1\norder_by = 'code'\n{more}")),
        )
        .unwrap();
        document.plan.names(&document.chart)[0].concat()
    };
    assert_eq!(first_row(&["Östberg", "Zorn", "Olsson"], ""), "cab");
    assert_eq!(
        first_row(&["Östberg", "Zorn", "Olsson"], "language = 'sv'"),
        "cba"
    );
    assert_eq!(
        first_row(&["O'Neil", "Oakes", "de Wit", "Dean"], ""),
        "cdba"
    );
    assert_eq!(first_row(&["Room 10", "", "Room 9"], ""), "cab");
    assert_eq!(first_row(&["2.5", "-3", "2.25", "10"], ""), "bcad");
    assert_eq!(
        first_row(&["25/01/2020", "03/02/2019", "01/02/2020"], ""),
        "bac"
    );
    assert_eq!(first_row(&["Anna Bell", "Ann Smith"], ""), "ba");
    assert_eq!(
        first_row(&["02/01/2015", "unknown", "13/12/2014", ""], ""),
        "cabd"
    );
    assert_eq!(
        first_row(&["March 3, 2020", "1 Feb 2021", "2019-05-05"], ""),
        "cab"
    );
    assert_eq!(
        first_row(&["$1,200", "$950", "-$5", "$12,000.50"], ""),
        "cbad"
    );
    assert_eq!(first_row(&["1.200 €", "950 €", "80,5 €"], ""), "cba");
    assert_eq!(first_row(&["12,000", "950", "n/a"], ""), "bac");
    assert_eq!(first_row(&["1.125", "3", "2.375"], ""), "acb");
    assert_eq!(first_row(&["8", "7B", "7", "7A", "10"], ""), "cdbae");
    let unsure = plan(
        "Name,Born\nAl,02/01/2015\nBo,01/03/2015",
        Some("order_by = 'Born'"),
    );
    assert!(
        unsure
            .err()
            .unwrap()
            .contains("--dates dmy for day first, or --dates mdy")
    );
}

#[test]
fn a_plan_file_opens_with_its_floor_its_rules_and_every_column() {
    let rules = "floor = ['x.xx', '....', 'xx.x']\norder_by = 'Last name'\n[[apart]]\npeople = ['Al Ng', 'Bo Oz']";
    let list = "First name,Last name,Pay\nAl,Ng (tall),10\nBo,Oz,20\nCy,Ek,30\nTotal,,60";
    let first = seat(list, rules, None).document;
    let saved = String::from_utf8(super::saved_plan(&first)).unwrap();
    let reopened = reopen(format!("\u{FEFF}{}", saved.replace(',', ",\r\n")));
    let mut rules = reopened.plan.settled_rules();
    rules.spell_out(&reopened.plan.roster);
    assert_eq!(rules, first.plan.settled_rules());
    let cells = |document: &Document| {
        Vec::from_iter(
            document
                .plan
                .roster
                .lines
                .iter()
                .map(|line| line.cells.clone()),
        )
    };
    assert_eq!(cells(&reopened), cells(&first));
    assert_eq!(reopened.plan.roster.left_out.len(), 1);
    assert_eq!(reopened.chart, first.chart);

    for (right, wrong, message) in [
        ("\"version\":3", "\"version\":4", "a newer version"),
        (
            "\"name\":[0,1]",
            "\"name\":[0,99999999]",
            "do not fit together",
        ),
        (
            "\"seats\":{",
            "\"seats\":{\"7\":[0,0],",
            "do not fit together",
        ),
        ("\"number\":2", "\"number\":\"secret\"", "damaged at line 1"),
        ("glyphcade-plan", "other", "not a plan file"),
    ] {
        let error = plan(saved.replace(right, wrong), None).err().unwrap();
        assert!(
            error.contains(message) && !error.contains("secret"),
            "{error}"
        );
    }
}

#[test]
fn notes_typed_into_an_earlier_releases_chart_are_kept_whole_and_a_double_booking_is_reported() {
    let chart = "Row,Desk,Name,Years,Seating note\n1,1,Al,5,has no desk lamp · free to move\n\
        1,2,Bo,1,\"sits in row 3, against rule 2 (fewer than 3 years: row 1) (asked to)\"\n1,2,Cy,1,free to move in May";
    let document = reopen(chart);
    let typed = csv(&document, &["Seating note"]);
    assert!(
        typed.ends_with(
            "Al,has no desk lamp\r\n1,2,Bo,(asked to)\r\n1,3,Cy,free to move in May\r\n"
        ),
        "{typed}"
    );
    assert!(
        notes(&document)[0].contains("row 1, desk 2 to more than one person: \"Bo\" and \"Cy\".")
    );
    let newer = open("Al\nBo", "", Some(chart)).unwrap();
    assert!(csv(&newer, &["Seating note"]).contains("Al,has no desk lamp"));
}

#[test]
fn rules_find_people_by_their_legal_name_or_with_their_remark() {
    let list = "Name,Known as\nAlexandra Ng,Sasha\nSam Lee (7A),\nSam Lee (7B),\nBo (late),";
    let rules = "rows = 2\n[[rule]]\nrow = 2\npeople = ['Alexandra Ng', 'Sam Lee (7B)', 'Bo']";
    let document = open(list, rules, None).unwrap();
    assert_eq!(document.chart.rows()[1], [3, 2, 0].map(PersonId));
    assert_eq!(
        document.plan.names(&document.chart)[1],
        ["Bo", "Sam Lee", "Sasha Ng"]
    );
}
