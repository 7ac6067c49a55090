//! Preferences, and what "apart" and "together" mean at tables.

use super::{file, hints, notes, open, seat};
use crate::planning::arrangement::Arrangement;
use crate::planning::chart::{Chart, PersonId};
use crate::planning::document::Document;
use crate::planning::export::Kept;
use crate::planning::files::recall;
use crate::planning::outcome::outcomes;
use crate::planning::plan::Want;
use crate::planning::rules::{RuleId, Rules};
use crate::random::Seed;
use std::collections::BTreeSet;

pub fn pods(block: &str, across: usize, deep: usize) -> String {
    let row = vec![block; across].join(".");
    format!(
        "floor = {:?}\n",
        &[row.as_str(), &row, ""].repeat(deep)[..3 * deep - 1]
    )
}

fn json(arrangement: &Arrangement) -> serde_json::Value {
    serde_json::from_str(&arrangement.report().json(&Kept::default())).unwrap()
}

fn missed(document: &Document) -> Vec<usize> {
    outcomes(document)
        .iter()
        .map(|outcome| outcome.of - outcome.met)
        .collect()
}

/// The least that any chart misses, found by trying them all.
fn least_missed(document: &mut Document, person: usize) -> Option<Vec<usize>> {
    let plan = std::rc::Rc::clone(&document.plan);
    if person == plan.people.len() {
        return crate::planning::check::check(&plan, &document.chart)
            .is_empty()
            .then(|| missed(document));
    }
    let floor = plan.floor.as_ref().unwrap();
    // The two desks of a pair are alike, so they are filled from the left.
    let at_each_pair = (0..floor.cells.len()).step_by(2).filter_map(|left| {
        let desk = [left, left + 1]
            .map(|seat| floor.desk(seat))
            .into_iter()
            .find(|&desk| document.chart.at(desk).is_none())?;
        document.chart.put(desk, Some(PersonId(person)));
        let least = least_missed(document, person + 1);
        document.chart.put(desk, None);
        least
    });
    at_each_pair.min()
}

#[test]
fn in_small_classes_it_agrees_with_trying_every_chart() {
    for seed in 0..12 {
        let mut rng = Seed(seed).stream("test");
        let lines = (0..8).map(|pupil| {
            format!(
                "P{pupil},{},P{},P{}\n",
                ["F", "M"][pupil % 2],
                rng.index(8),
                rng.index(8)
            )
        });
        let roster = format!(
            "Name,Gender,Friend 1,Friend 2\n{}",
            String::from_iter(lines)
        );
        let preferences = rng.shuffled([
            "mix = 'Gender'",
            "new_neighbours = true",
            "wishes = ['Friend 1', 'Friend 2']",
        ]);
        let rules = format!(
            "floor = ['xx.xx.xx.xx']\n[[apart]]\npeople = ['P0', 'P1']\n[[prefer]]\n{}",
            preferences.join("\n[[prefer]]\n")
        );
        let mut document = open(&roster, &rules, None).unwrap();
        let earlier = rng
            .shuffled(0..8)
            .into_iter()
            .zip(1..)
            .map(|(pupil, desk)| format!("1,{desk},P{pupil}\n"));
        recall(
            &mut document,
            &file(
                "old.csv",
                format!("Row,Desk,Name\n{}", String::from_iter(earlier)),
            ),
            &hints(),
        )
        .unwrap();
        assert_eq!(document.met.len(), 4);
        let found = Arrangement::solved(document.clone(), Seed(0));
        assert_eq!(
            (found.problems.len(), Some(missed(&found.document))),
            (0, least_missed(&mut document, 0)),
            "{roster}{rules}"
        );
    }
}

#[test]
fn apart_means_not_at_one_table_and_a_distance_asks_for_more() {
    let rules = |floor: &str, more: &str| {
        format!("floor = {floor}\n[[apart]]\npeople = ['Al', 'Bo']\n{more}")
    };
    let ends = |last: usize| format!("Row,Desk,Name\n1,1,Al\n1,{last},Bo");
    assert_eq!(
        seat(&ends(8), &rules("['xxxxxxxx.x']", ""), None)
            .problems
            .len(),
        1
    );
    assert_eq!(
        seat(&ends(3), &rules("['xxxxxxxxx']", ""), None)
            .problems
            .len(),
        0
    );
    assert_eq!(
        seat(&ends(4), &rules("['xxxxxxxxx']", "distance = 4"), None)
            .problems
            .len(),
        1
    );
    let far = seat("Al\nBo", &rules("['xx.xx.xx']", "distance = 7"), None);
    assert_eq!(
        Vec::from_iter(far.document.chart.seated().map(|(desk, _)| desk.place)),
        [0, 5]
    );
    // A room that the rules leave open is made large enough.
    assert_eq!(
        seat("Al\nBo", "rows = 1\n[[apart]]\npeople = ['Al', 'Bo']", None).problems,
        []
    );
}

fn staff(sizes: &[usize]) -> String {
    let teams = sizes
        .iter()
        .enumerate()
        .flat_map(|(team, &size)| vec![team; size]);
    format!(
        "Name,Team\n{}",
        String::from_iter(
            teams
                .enumerate()
                .map(|(person, team)| format!("P{person},T{team}\n"))
        )
    )
}

#[test]
fn nine_teams_take_whole_pods() {
    let rules = pods("xxx", 5, 4) + "[[together]]\nby = 'Team'";
    let seated = seat(&staff(&[23, 19, 17, 14, 13, 11, 9, 7, 7]), &rules, None);
    let Document { plan, chart, .. } = &seated.document;
    let pairs = BTreeSet::from_iter(
        chart
            .seated()
            .map(|(desk, id)| (plan.line(id).cell(1), desk.row / 3, desk.place / 3)),
    );
    assert_eq!((seated.problems.len(), pairs.len()), (0, 25));
}

#[test]
fn with_pods_to_spare_no_two_teams_share_one() {
    let seated = seat(
        &staff(&[9, 7, 7, 4, 3]),
        &(pods("xxx", 3, 3) + "[[together]]\nby = 'Team'"),
        None,
    );
    let Document { plan, chart, .. } = &seated.document;
    let pairs = BTreeSet::from_iter(
        chart
            .seated()
            .map(|(desk, id)| ((desk.row / 3, desk.place / 3), plan.line(id).cell(1))),
    );
    assert_eq!(
        (
            pairs.len(),
            BTreeSet::from_iter(pairs.iter().map(|pair| pair.0)).len()
        ),
        (8, 8)
    );
}

#[test]
fn teams_that_are_to_be_near_get_neighbouring_tables_and_a_stopped_search_keeps_the_rules() {
    let rules = pods("xxx", 4, 3)
        + "[[together]]\nby = 'Team'\n[[prefer]]\nnear = { by = 'Team', values = ['t0', 'T7'] }";
    for seed in 0..3 {
        let document = open(&staff(&[6; 12]), &rules, None).unwrap();
        let mut stopped = Arrangement::new(
            document.clone(),
            crate::planning::arrangement::Progress::new(Seed(seed)),
        );
        assert!(stopped.is_searching());
        stopped.stop();
        assert_eq!(
            (
                stopped.problems.len(),
                stopped.document.chart.seated().count()
            ),
            (0, 72)
        );
        let [one, again] = [(); 2].map(|()| Arrangement::solved(document.clone(), Seed(seed)));
        assert_eq!(
            (one.outcomes[0].met, one.outcomes[0].of, &one.document.chart),
            (12, 12, &again.document.chart)
        );
    }
}

#[test]
fn a_newer_list_moves_nobody_for_a_preference_and_seats_the_joiner_by_it() {
    let rules = "floor = ['xx.xx.xx.xx']\n[[prefer]]\nwishes = 'Friend'";
    let seated = seat(
        "Name,Friend\nAl,Cy\nBo,\nCy,\nDi,Cy",
        rules,
        Some("Row,Desk,Name\n1,1,Al\n1,2,Bo\n1,7,Cy"),
    );
    let report = json(&seated);
    assert_eq!(
        (&report["moves"], &report["desks"][3]),
        (
            &serde_json::json!([]),
            &serde_json::json!({ "row": 1, "desk": 8, "name": "Di" })
        )
    );
    let expected = serde_json::json!([{ "kind": "wishes", "met": 1, "of": 2, "missed": ["Al"], "summary": "1 of 2 people sit with a friend whom they named." }]);
    assert_eq!(
        (&report["success"], &report["preferences"]),
        (&true.into(), &expected)
    );
}

#[test]
fn friends_are_found_as_pupils_write_them_and_a_doubtful_name_is_noted() {
    let roster = "Name,Friend's name\nZoë Lind,\"sam lee; Émile\"\nSam Lee,zoe\nSam Webb,Sam\n\"Roux, Émile\",Sam W. and Zoë\nBo Wu,Sam\nAl Ek,Don’t mind\nJoshua Ng,Zoë or Al\nDi Roy,Josh!";
    let document = open(roster, "[[prefer]]\nwishes = [\"Friend's name\"]", None).unwrap();
    let Want::Wishes { wishes, .. } = &document.plan.wants[0] else {
        panic!("these are wishes")
    };
    let places = Vec::from_iter(
        wishes
            .iter()
            .map(|friends| Vec::from_iter(friends.iter().map(|id| id.0))),
    );
    assert_eq!(
        places,
        [
            vec![1, 3],
            vec![0],
            vec![1],
            vec![0, 2],
            vec![],
            vec![],
            vec![0, 5],
            vec![6]
        ]
    );
    assert_eq!(notes(&document).len(), 1);
    assert!(notes(&document)[0].starts_with("A friend named by \"Bo Wu\" is not on the list"));
}

#[test]
fn in_long_rows_a_mix_alternates() {
    let roster =
        String::from_iter((0..20).map(|pupil| format!("\nP{pupil},{}", ["F", "M"][pupil / 10])));
    let seated = seat(
        &format!("Name,Gender{roster}"),
        "floor = ['xxxxxxxxxx', 'xxxxxxxxxx']\n[[prefer]]\nmix = 'Gender'",
        None,
    );
    for row in Chart::rows(&seated.document.chart) {
        assert!(row.windows(2).all(|pair| pair[0].0 / 10 != pair[1].0 / 10));
    }
}

#[test]
fn a_conflict_names_its_fewest_rules_and_relaxing_one_ends_it() {
    let rules = "floor = ['xx.xx', '', 'xx.xx']\n[[rule]]\nrow = [1, 3]\npeople = ['P0']\n[[rule]]\nrow = 1\npeople = ['P0']\n[[fixed]]\nperson = 'P0'\nrow = 3\ndesk = 1";
    assert_eq!(
        seat(&staff(&[5]), rules, None).conflict,
        [RuleId::Row(1), RuleId::Fixed(0)]
    );
    let rules = "floor = ['xx.xx', '', 'xx.xx']\n[[apart]]\nby = 'Team'";
    assert_eq!(seat(&staff(&[5]), rules, None).conflict, [RuleId::Apart(0)]);
    let mut relaxed = Rules::read(rules.as_bytes()).unwrap();
    relaxed.relax(RuleId::Apart(0));
    let seated = seat(&staff(&[5]), &relaxed.to_toml(), None);
    assert_eq!((seated.problems.len(), seated.outcomes.len()), (0, 1));
}

#[test]
fn a_mistake_in_a_preference_or_a_room_is_named_with_its_line() {
    for (part, message) in [
        (
            "[[prefer]]\nmix = 'Team'\nnew_neighbours = true",
            "Line 2: Each [[prefer]] needs exactly one",
        ),
        (
            "[[prefer]]\nmix = 'Taem'",
            "Line 2: The list has no column \"Taem\"",
        ),
        (
            "[[prefer]]\nmixx = 'Team'",
            "Line 3: There is no setting \"mixx\"",
        ),
        (
            "[[together]]\nby = 'Team'\ndistance = 3",
            "Line 2: Only [[apart]] can have a distance",
        ),
        (
            "[[desk]]\nrow = 1\ndesk = 9\nlabel = 'A'",
            "Line 2: The room has no row 1, desk 9",
        ),
        (
            "[[desk]]\nrow = 1\ndesk = 1\nlabel = 'A'\n[[desk]]\nrow = 1\ndesk = 2\nlabel = 'a'",
            "Line 6: Two desks would have the label",
        ),
        (
            "[[desk]]\nrow = 1\ndesk = 1\nfaces = 'up'",
            "Line 5: This value must be one of front, right, back and left",
        ),
        (
            "[[fixture]]\nkind = 'wall'\nrow = 1\ncolumn = 1",
            "Line 2: A wall or a piece of furniture cannot stand",
        ),
        (
            "[[fixture]]\nkind = 'wall'\nrow = 1\ncolumn = 3\nrows = 99999999999",
            "Line 2: This has no size",
        ),
        (
            "days = 'Team'",
            "Line 2: The days of \"P0\" and \"P1\" in the column \"Team\" are not clear",
        ),
    ] {
        let error = open(&staff(&[2]), &format!("floor = ['xx.xx']\n{part}"), None)
            .err()
            .unwrap();
        assert!(error.contains(message), "{error}");
    }
}
