//! A plan's people: the table, their identities, and newer lists.

use crate::planning::{class, office, planner};
use crate::player::Player;
use crate::program::Folder;
use serde_json::json;
use std::collections::BTreeMap;

impl Player {
    /// Each seated person's row and desk, as the desks in view are labelled. Namesakes have their numbers.
    pub fn desks(&mut self) -> BTreeMap<String, String> {
        let screen = self.run("click chart").screen();
        let desks = screen
            .targets
            .iter()
            .filter(|target| target.name.starts_with("desk-"));
        let labels = desks.filter_map(|target| target.label.split_once(": "));
        let people = labels.map(|(place, name)| {
            (
                name.split(", ").next().unwrap().to_owned(),
                place.to_owned(),
            )
        });
        people.filter(|(name, _)| name != "empty").collect()
    }

    fn previews(&mut self, file: &str) -> &mut Self {
        self.run(&format!("click open; drop {file}"))
    }

    /// The names in the table, from the top.
    fn listed(&mut self) -> Vec<String> {
        let targets = self.screen().targets.into_iter();
        targets
            .filter_map(|target| {
                Some(
                    target
                        .label
                        .strip_prefix("Choose ")?
                        .split_once(". ")?
                        .0
                        .to_owned(),
                )
            })
            .collect()
    }
}

fn with_class(folder: &Folder) -> Player {
    let mut player = planner(folder);
    player.opens(&folder.file("7B.csv", class()));
    player
}

#[test]
fn golden_images() {
    let folder = Folder::new();
    let mut player = with_class(&folder);
    player
        .run("click people; click choice-3; click away; click field-20001")
        .looks_like("planner-people");
    let newer = class()
        .replace("Oliver Bennett", "Una Novak")
        .replace("Murray", "Murry")
        .replace("Mensah,C", "Mensah,A");
    player
        .previews(&folder.file("newer.csv", newer))
        .run("click change-3")
        .looks_like("planner-changes");
}

#[test]
fn the_table_sorts_finds_and_is_edited_with_new_columns_and_notes() {
    let folder = Folder::new();
    let mut player = with_class(&folder);
    assert_eq!(
        player.run("click people; type lukasz").listed(),
        ["Łukasz Kowalski"]
    );
    assert_eq!(
        player.run("key Ctrl+A; key Delete; click sort-0").listed()[0],
        "Zoë Lind"
    );
    assert_eq!(
        player.run("click sort-2").listed()[..2],
        ["Aisha Bello", "Amelia Hughes"]
    );
    player
        .run("click sort-0; click field-3; type Glasses; key Enter; type Left-handed; click cancel")
        .sees("Glasses");
    assert!(!player.screen().says("Left-handed"));
    player
        .run("click add-column; type set; key Enter")
        .sees("already a column called");
    player.run("key Ctrl+A; type Reading; key Enter; click field-4; type 11; click field-10004; type 9; click chart");
    player.run("click people; click sort-5");
    assert_eq!(player.listed()[..2], ["Amelia Hughes", "Aisha Bello"]);
    assert_eq!(player.run("type glasses").listed(), ["Aisha Bello"]);
    assert_eq!(
        player
            .run("click chart; click find; type lukasz; key Enter")
            .state("picked"),
        "Łukasz Kowalski"
    );
}

#[test]
fn a_thousand_people_scroll_and_only_those_in_view_are_drawn() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    let list = String::from_iter((0..1000).map(|number| format!("Guest {number}\n")));
    player
        .opens(&folder.file("guests.txt", list))
        .run("click people");
    assert!(player.screen().targets.len() < 60);
    assert_eq!(
        player
            .run("press scroll-bar-page; move 770 590; release 770 590")
            .listed()
            .last()
            .unwrap(),
        "Guest 999"
    );
    player
        .run("click choice-999; type Zed; key Enter; type zed")
        .sees("Zed");
    assert_eq!(player.seated().len(), 1000);
}

#[test]
fn typed_names_fill_a_room_that_grows_and_nobody_moves() {
    let mut player = planner(&Folder::new());
    let mut desks = player.run("click new-plan").desks();
    for number in 0..30 {
        let now = player
            .run(&format!("click people; type Guest {number}; key Enter"))
            .desks();
        assert!(now.len() == number + 1 && desks.iter().all(|(name, desk)| now[name] == *desk));
        desks = now;
    }
}

#[test]
fn rules_and_desks_wait_for_people_who_are_filtered_out_or_away() {
    let folder = Folder::new();
    let mut player = with_class(&folder);
    player
        .keeps_apart("Amelia", "Aisha")
        .run("click mend; wait 100");
    let (rules, desks) = (player.state("rules"), player.desks());
    player
        .run("click columns; click column-1; click as-filter")
        .chooses("Choose B")
        .run("click done; click done")
        .sees("1 rule is waiting");
    assert_eq!(player.seated().len(), 9);
    player
        .run("click save-plan; click my-plans")
        .opens(&folder.join("private-seating-plan.json"));
    player.run("click columns; click column-1; click as-filter; click done");
    assert_eq!(
        (player.state("rules"), player.desks()),
        (rules.clone(), desks.clone())
    );
    player
        .run("click people")
        .chooses("Choose Amelia")
        .run("click away; click rules")
        .sees("waiting for Amelia Hughes");
    assert_eq!(player.seated().len(), 27);
    player
        .run("click people")
        .chooses("Choose Amelia")
        .run("click away");
    assert_eq!((player.state("rules"), player.desks()), (rules, desks));
}

#[test]
fn chosen_columns_are_remembered_and_only_the_joiner_and_the_leaver_change() {
    let folder = Folder::new();
    let list = |last: &str| {
        format!("Contact,Called\nIda Berg,Al Ek\nTom Haas,Bo Wu\nEce Oz,Cy Ng\nLi Roy,{last}")
    };
    for answer in ["click header", "click preview; click not-person"] {
        let mut player = planner(&folder);
        player
            .previews(&folder.file("7B.csv", list("Di Ito")))
            .run("click column-1; click as-names")
            .sees("a person or a heading")
            .run(answer)
            .run("click done")
            .keeps_apart("Al", "Cy");
        assert_eq!(player.seated(), ["Al Ek", "Bo Wu", "Cy Ng", "Di Ito"]);
        let (rules, mut desks) = (player.state("rules"), player.desks());
        player
            .previews(&folder.file("newer.csv", list("Una Lind")))
            .sees("Una Lind joins.")
            .sees("Di Ito leaves.");
        assert_eq!(player.screen().series("change-").len(), 2);
        let freed = desks.remove("Di Ito").unwrap();
        desks.insert("Una Lind".to_owned(), freed);
        assert_eq!(
            (player.run("click done").state("rules"), player.desks()),
            (rules, desks)
        );
    }
}

#[test]
fn a_reply_from_some_people_changes_only_those_and_each_change_can_be_refused() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    let rows = player
        .opens(&folder.file("staff.csv", office(120)))
        .state("rows");
    let reply = office(18)
        .replace("Design 1", "Brand")
        .replace(",Active", ",");
    player
        .previews(&folder.file("reply.csv", reply))
        .sees("102 people who are not on it leave");
    assert_eq!(player.screen().series("change-").len(), 5);
    player
        .sees("Ada Ek: Team changes from Design 1 to Brand.")
        .run("click change-0; click done; click people; type brand");
    assert_eq!((player.listed().len(), player.state("rows")), (4, rows));
    player
        .previews(&folder.join("reply.csv"))
        .run("click complete-list; click done");
    assert_eq!(player.seated().len(), 18);
    assert_eq!(player.run("click undo").seated().len(), 120);
}

#[test]
fn what_was_changed_by_hand_survives_a_newer_list_and_nobody_else_moves() {
    let folder = Folder::new();
    let mut player = with_class(&folder);
    player
        .keeps_apart("Maximilian", "Ben")
        .run("click people; type Maxi")
        .chooses("Choose Maximilian")
        .run("type Max P; key Enter");
    player.run("type Ms Diaz; key Enter; click field-1; type Top; key Enter");
    // He is put next to Ben on purpose.
    let desk = player.run("click chart").labelled("Max P");
    player.run(&format!("press {desk}; release desk-1"));
    let (rules, desks) = (player.state("rules"), player.desks());
    assert_eq!(player.state("success"), false);
    player
        .opens(&folder.file("newer.csv", class() + "Una Novak,A,\n"))
        .run("wait 10");
    let mut now = player.desks();
    assert!(now.remove("Una Novak").is_some());
    assert_eq!((player.state("rules"), now), (rules, desks));
    player.run("click people").sees("Top");
}

#[test]
fn a_likely_rename_keeps_its_rules_unless_they_are_different_people() {
    let folder = Folder::new();
    let mut player = with_class(&folder);
    let newer = folder.file("newer.csv", class().replace("Isla Murray", "Isla Murry"));
    player
        .keeps_apart("Isla", "Ben")
        .previews(&newer)
        .sees("Isla Murray is probably now Isla Murry.")
        .run("click done");
    assert_eq!(
        player.state("rules"),
        json!(["Ben Cole and Isla Murry sit apart."])
    );
    player
        .run("click undo")
        .previews(&newer)
        .run("click different-0")
        .sees("Isla Murray leaves, and is taken out of 1 rule.");
    assert_eq!(player.run("click done").state("rules"), json!([]));
}

#[test]
fn namesakes_have_their_own_rules_and_keep_their_desks_when_the_list_is_sorted_again() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    player
        .opens(&folder.file("7B.csv", "Name,Set\nSam Lee,A\nAl Ek,A\nSam Lee,B\nBo Wu,B"))
        .keeps_apart("Sam Lee (1)", "Sam Lee (2)");
    let desks = player.run("click mend; wait 100").desks();
    assert_eq!(player.state("success"), true);
    player
        .previews(&folder.file(
            "sorted.csv",
            "Name,Set\nBo Wu,B\nSam Lee,B\nSam Lee,A\nAl Ek,A",
        ))
        .sees("changes nothing")
        .run("click done");
    assert_eq!(player.desks(), desks);
}

#[test]
fn the_desk_of_someone_who_is_away_waits_for_them() {
    let folder = Folder::new();
    let mut player = with_class(&folder);
    let desks = player.desks();
    player
        .run("click people")
        .chooses("Choose Amelia")
        .run("click away; click chart")
        .sees("(away)");
    player
        .opens(&folder.file("newer.csv", class() + "Una Novak,A,\n"))
        .run("click room")
        .sees("29 people");
    player
        .run("click people")
        .chooses("Choose Amelia")
        .run("click away");
    let mut now = player.desks();
    assert!(now.remove("Una Novak").is_some());
    assert_eq!(now, desks);
}

#[test]
fn a_column_of_ids_is_used_unasked_and_a_column_that_numbers_the_lines_is_not() {
    let list = |heading: &str, last: &str| {
        format!("{heading},Name\n1,Al Ek\n2,Bo Wu\n3,Cy Ng\n4,Di Roy\n5,Ed Ito\n{last}")
    };
    let changes = |heading: &str| {
        let folder = Folder::new();
        let mut player = planner(&folder);
        player.opens(&folder.file("staff.csv", list(heading, "6,Fay Oz\n7,Gus Berg")));
        player.previews(&folder.file("newer.csv", list(heading, "6,Una Lind\n8,Gus Berg")));
        player.screen().lines().join(" ")
    };
    let by_id = changes("Employee ID");
    for change in [
        "Fay Oz is now Una Lind.",
        "Gus Berg joins.",
        "Gus Berg leaves.",
    ] {
        assert!(by_id.contains(change), "{by_id}");
    }
    let by_name = changes("No");
    assert!(
        by_name.contains("Fay Oz leaves.") && !by_name.contains("Gus Berg leaves."),
        "{by_name}"
    );
}

#[test]
fn a_joiner_keeps_their_desk_when_an_earlier_seating_comes_back_and_moves_number_namesakes() {
    let folder = Folder::new();
    let mut player = with_class(&folder);
    player
        .opens(&folder.file("newer.csv", class() + "Una Novak,A,\nSam Lee,B,\n"))
        .sees("Sam Lee (2) joins");
    let desks = player.run("press desk-28; release desk-29").desks();
    player.run("press desk-0; release desk-1; click history; click earlier-1; click restore");
    assert_eq!(player.desks(), desks);
}

#[test]
fn a_script_reaches_any_row_by_name_and_a_new_order_begins_at_the_top() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    player
        .opens(&folder.file("staff.csv", office(200)))
        .run("click people; click choice-150; click cancel");
    assert!(player.session.run("click choice-200").is_err());
    assert!(player.screen().target("choice-150").is_some());
    assert!(
        player
            .run("click sort-0")
            .screen()
            .target("choice-199")
            .is_some()
    );
}
