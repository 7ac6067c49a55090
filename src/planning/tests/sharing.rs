//! Desks with labels and features, and desks that people share.

use super::preferences::pods;
use super::{csv, reopen, saved_plan, seat};
use crate::planning::chart::{Desk, PersonId};
use crate::planning::check::{Problem, bad_desks};
use crate::planning::days::Day;
use crate::planning::document::Document;
use crate::planning::export::Report;
use crate::planning::moving;
use crate::planning::rules::RuleId;
use crate::random::Seed;

const STAFF: &str = "Name,Desk need,Office days\nAl,Standing desk,Mon-Wed\nBo,,\"Thu, Fri\"\nCy,\"step free (ramp); 2 screens\",\nDi,none,Tue";
const ROOM: &str = "floor = ['xx.x']\nneeds = 'Desk need'\ndays = 'Office days'\n\
    [[desk]]\nrow = 1\ndesk = 1\nlabel = '=A1'\nhas = ['standing']\n\
    [[desk]]\nrow = 1\ndesk = 3\nlabel = '4.B01'\nhas = ['Step-free', 'two screens']\n\
    [[apart]]\npeople = ['Bo', 'Cy']\n[[fixed]]\nperson = 'Bo'\nrow = 1\ndesk = 1\n";

#[test]
fn people_get_what_they_need_and_every_export_has_the_labels() {
    let seated = seat(STAFF, ROOM, None);
    assert_eq!(
        seated.report().text(),
        "Row 1: Al / Bo [=A1], Di, Cy [4.B01]\nSuccess!"
    );
    assert_eq!(
        csv(&seated.document, &[]).replace('\r', ""),
        "\u{FEFF}Row,Desk,Name,Desk label\n1,1,Al,'=A1\n1,1,Bo,'=A1\n1,2,Di,\n1,3,Cy,4.B01\n"
    );
    assert!(seated.report().json(&Default::default()).contains(r#"{"row":1,"desk":1,"label":"=A1","name":"Al"},{"row":1,"desk":1,"label":"=A1","name":"Bo"}"#));
    let friday = Report {
        day: Some(Day::Friday),
        ..seated.report()
    };
    assert_eq!(
        friday.text(),
        "Row 1: Bo [=A1], (empty), Cy [4.B01]\nSuccess!"
    );
    assert_eq!(
        reopen(saved_plan(&seated.document)).chart,
        seated.document.chart
    );
}

#[test]
fn an_export_with_shared_desks_opens_with_its_aisles_and_labels() {
    let opened = reopen("Row,Desk,Name,Desk label\n1,1,Al,A1\n1,1,Bo,A1\n1,2,Cy,\n3,1,Di,B1");
    assert_eq!(opened.plan.rules.floor.as_deref().unwrap(), ["xx", "", "x"]);
    assert_eq!(opened.plan.label(Desk { row: 2, place: 0 }), Some("B1"));
    assert!(super::notes(&opened).concat().contains("Bo"));
}

#[test]
fn a_move_shares_a_desk_or_swaps_and_the_check_finds_a_clash() {
    let mut document = seat(STAFF, ROOM, None).document;
    let (plan, [al, bo, _, di]) = (document.plan.clone(), [0, 1, 2, 3].map(PersonId));
    let [first, second] = [0, 1].map(|place| Desk { row: 0, place });
    assert_eq!(
        bad_desks(&plan, &document.chart, di, [first].into_iter()),
        [first]
    );
    moving::put(&plan, &mut document.chart, di, first);
    assert_eq!(
        (
            Vec::from_iter(document.chart.all_at(first)),
            document.chart.at(second)
        ),
        (vec![bo, di], Some(al))
    );
    let clash = seat(
        "Row,Desk,Name,Days\n1,1,Al,Mon\n1,1,Bo,Mon-Tue",
        "floor = ['xx']\ndays = 'Days'",
        None,
    );
    assert_eq!(
        clash.problems,
        [Problem::Clash {
            person: bo,
            other: al
        }]
    );
}

#[test]
fn nobody_shares_while_there_are_desks_and_too_few_are_counted_by_day() {
    let staff = "Name,Days\nAl,Mon\nBo,Tue\nCy,Wed\nDi,Mon";
    let rules = |floor: &str| format!("floor = ['{floor}']\ndays = 'Days'");
    assert!(
        !seat(staff, &rules("xxxx"), None)
            .document
            .chart
            .has_sharers()
    );
    assert_eq!(seat(staff, &rules("xx"), None).problems, []);
    assert_eq!(
        seat(staff, &rules("x"), None).failure.unwrap(),
        "It is impossible to seat the 2 people who come in on Monday at 1 desk."
    );
    let joined = seat(
        &format!("{staff}\nEd,Fri"),
        &rules("xxxx"),
        Some("Row,Desk,Name\n1,1,Al\n1,2,Bo\n1,3,Cy\n1,4,Di"),
    );
    assert_eq!(
        (joined.problems.len(), joined.document.moves().len()),
        (0, 1)
    );
}

#[test]
fn someone_shares_with_a_pinned_person_if_that_desk_is_the_only_one_that_suits_them() {
    let rules = ROOM.replace("xx.x", "xx.xx");
    assert_eq!(seat(STAFF, &rules, None).problems, []);
}

#[test]
fn a_need_that_no_desk_meets_is_a_conflict_that_does_not_say_what_the_need_is() {
    let seated = seat(
        "Name,Need\nAl,wheelchair\nBo,",
        "floor = ['xx']\nneeds = 'Need'",
        None,
    );
    assert_eq!(seated.conflict, [RuleId::Needs]);
    assert!(!seated.report().text().contains("wheelchair"));
    assert_eq!(seated.document.plan.missing_features(), ["wheelchair"]);
    let area = "floor = ['xx.xx']\nneeds = 'Need'\n[[fixture]]\nkind = 'area'\nname = 'Quiet zone'\nrow = 1\ncolumn = 5";
    assert_eq!(
        seat("Name,Need\nAl,quiet zone", area, None)
            .document
            .chart
            .desk_of(PersonId(0)),
        Some(Desk { row: 0, place: 3 })
    );
}

#[test]
fn a_team_does_not_reach_through_a_wall() {
    let rules = "floor = ['xx.xx']\n[[together]]\npeople = ['Al', 'Bo', 'Cy']\n";
    assert_eq!(seat("Al\nBo\nCy", rules, None).problems, []);
    assert_eq!(
        seat(
            "Al\nBo\nCy",
            &format!("{rules}[[fixture]]\nkind = 'wall'\nrow = 1\ncolumn = 3"),
            None
        )
        .conflict,
        [RuleId::Together(0)]
    );
}

#[test]
fn planted_offices_with_teams_needs_and_days_are_solved() {
    for seed in 0..6 {
        let mut rng = Seed(seed).stream("test");
        let (mut lines, mut rules) = (
            Vec::new(),
            pods("xxx", 4, 3) + "needs = 'Need'\ndays = 'Days'\n[[together]]\nby = 'Team'\n",
        );
        // Each team has two pods side by side, and the last desk of each stays empty.
        for (pod, desk) in (0..12).flat_map(|pod| (0..5).map(move |desk| (pod, desk))) {
            let need = if rng.chance(12) { "standing" } else { "" };
            if !need.is_empty() {
                rules += &format!(
                    "[[desk]]\nrow = {}\ndesk = {}\nhas = ['standing']\n",
                    pod / 4 * 3 + desk / 3 + 1,
                    pod % 4 * 3 + desk % 3 + 1
                );
            }
            for days in if rng.chance(35) {
                &["Mon-Wed", "Thu/Fri"][..]
            } else {
                &[""]
            } {
                lines.push(format!("\nP{},T{},{need},{days}", lines.len(), pod / 2));
            }
        }
        let seated = seat(
            &format!("Name,Team,Need,Days{}", rng.shuffled(lines).concat()),
            &rules,
            None,
        );
        assert_eq!(seated.problems, [], "seed {seed}");
        let Document { plan, chart, .. } = &seated.document;
        let floor = plan.floor.as_ref().unwrap();
        let could_move = |(desk, id): (Desk, PersonId)| {
            let table = floor.neighbours[floor.seat(desk).unwrap()]
                .iter()
                .map(|&seat| floor.desk(seat));
            let empty = table.filter(|&desk| chart.at(desk).is_none());
            chart.all_at(desk).count() > 1
                && bad_desks(plan, chart, id, empty.clone()).len() < empty.count()
        };
        assert!(!chart.seated().any(could_move), "seed {seed}");
    }
}
