//! Planning a room on screen: the list, its columns, the floor and the rules.

use crate::layout::inspect;
use crate::player::Player;
use crate::program::{Folder, fixture};
use glyphcade::Options;
use serde_json::{Value, json};

pub fn planner(folder: &Folder) -> Player {
    Player::with(
        Options::new("seating")
            .export_dir(folder.path())
            .date("2026-09-03")
            .unwrap(),
    )
}

/// A class of 28, with two Sams, two Jacks and a private remark.
pub fn class() -> String {
    let names = "Amelia Hughes,Oliver Bennett,Maximilian Papadopoulos,Noor Rahman (nut allergy),Łukasz Kowalski,Zoë Lind,\
        Sam Lee,Sam Lewis,Isla Murray,Mohammed Hassan,Freya Clarke,Kwame Mensah,Émile Roux,Priya Patel,Jack Wood,\
        Jack Walker,Sofia Costa,Chen Wei,Aisha Bello,Theo Wright,Grace O'Neill,Mateo Garcia,Ines Berg,Ravi Sharma,\
        Charlotte Fitzgerald,Ben Cole,Yusuf Demir,Evie Shaw";
    let line = |(index, name): (usize, &str)| {
        format!(
            "{name},{},{}\n",
            ["A", "B", "C"][index % 3],
            if index % 7 == 0 { "Y" } else { "" }
        )
    };
    String::from_iter(
        ["Name,Set,Front\n".to_owned()]
            .into_iter()
            .chain(names.split(',').enumerate().map(line)),
    )
}

/// Teams of five, as an office's export has them.
pub fn office(people: usize) -> String {
    let given = [
        "Ada", "Émile", "Noor", "Li", "Marta", "Zoë", "Bo", "Ines", "Tom", "Oksana", "Ravi",
        "Kwame", "Sofia",
    ];
    let family = [
        "Ek",
        "Wu",
        "Okafor",
        "Roy",
        "Papadopoulos",
        "Lind",
        "Costa",
        "Haas",
        "Ito",
        "Novak",
        "Diaz",
    ];
    let teams = ["Design", "Sales", "Print", "Web", "Legal", "Support"];
    let line = |index: usize| {
        let team = format!("{} {}", teams[index / 5 % 6], index / 30 + 1);
        let name = format!(
            "{}{},{}",
            given[index % 13],
            ["", "-Jo", "-Lou"][index / 143],
            family[index % 11]
        );
        format!(
            "{},{name},{team},20{:02}-03-01,Active\n",
            100 + index,
            index % 20
        )
    };
    String::from_iter(
        ["No,First name,Last name,Team,Hire date,Status\n".to_owned()]
            .into_iter()
            .chain((0..people).map(line)),
    )
}

impl Player {
    pub fn opens(&mut self, file: &str) -> &mut Self {
        self.run(&format!("click open; drop {file}"));
        if self.state("sheet") == "preview" {
            self.run("click done");
        }
        self
    }

    /// The first target whose label has these words in it.
    pub fn labelled(&mut self, words: &str) -> String {
        let found = self
            .screen()
            .targets
            .into_iter()
            .find(|target| target.label.contains(words));
        found
            .unwrap_or_else(|| panic!("nothing is labelled {words:?}"))
            .name
    }

    pub fn keeps_apart(&mut self, one: &str, other: &str) -> &mut Self {
        self.run("click rules; click add-apart; click choice-0");
        self.chooses(&format!("Choose {one}"))
            .chooses(&format!("Choose {other}"))
            .run("click done")
    }

    pub fn chooses(&mut self, words: &str) -> &mut Self {
        let target = self.labelled(words);
        self.run(&format!("click {target}"))
    }

    pub fn seated(&mut self) -> Vec<String> {
        let rows: Vec<Vec<String>> = serde_json::from_value(self.state("rows")).unwrap();
        let mut names = rows.concat();
        names.sort();
        names
    }
}

pub fn in_teams(folder: &Folder, people: usize) -> Player {
    let mut player = planner(folder);
    player
        .opens(&folder.file("staff.csv", office(people)))
        .run("click rules; click add-together")
        .chooses("same Team");
    player
        .run("click room; click layout-pods; click chart; wait 600; click colour")
        .chooses("Choose Team");
    player
}

#[test]
fn golden_images() {
    let folder = Folder::new();
    let mut player = in_teams(&folder, 30);
    player.run("click desk-6").looks_like("planner-seating");
    player
        .run("click columns; click column-3")
        .looks_like("planner-columns");
    player.run("click room").looks_like("planner-room");
    player
        .keeps_apart("Ada Ek", "Li Roy")
        .looks_like("planner-rules");
    in_teams(&folder, 300).looks_like("planner-whole");
}

#[test]
fn a_list_has_the_studios_rules_only_on_request() {
    let folder = Folder::new();
    let file = folder.file("staff.csv", office(60));
    assert_eq!(
        planner(&folder)
            .opens(&file)
            .sees("There are no rules to follow")
            .seated()
            .len(),
        60
    );
    planner(&folder)
        .run(&format!("drop {file}; click start; click studio; wait 400"))
        .sees("Success!")
        .run("click rules; click studio-rules; click chart")
        .sees("Problem 1 of");
    let mut after_the_room = planner(&folder);
    after_the_room
        .run("click room; click layout-pods")
        .opens(&file)
        .run("click rules")
        .sees("There are no rules");
    let mut player = planner(&folder);
    assert_eq!(
        player
            .run(r#"paste "Name\tTeam\r\nBo\tA\r\nAl\tB\r\n"; click done"#)
            .seated(),
        ["Al", "Bo"]
    );
    assert!(player.run("click undo").seated().is_empty());
}

#[test]
fn people_are_added_renamed_and_removed_and_rules_follow_them() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    player
        .run("click people; click new-list; click add-person")
        .sees("Type a name first");
    player.run("type Al; key Enter; type Bo; key Enter; type Cy; click add-person");
    player.run("click rules; click add-apart; click choice-0; type al; key Enter; type cy; key Enter; key Enter");
    player
        .run("click people")
        .chooses("Choose Al")
        .run("type Alma; click rename; click rules")
        .sees("Alma and Cy sit apart.");
    assert_eq!(
        player.run("click mend").sees("follows every rule").seated(),
        ["Alma", "Bo", "Cy"]
    );
    player
        .run("click people")
        .chooses("Choose Cy")
        .run("click remove-person; click confirm; click rules")
        .sees("There are no rules");
    assert_eq!(player.seated(), ["Alma", "Bo"]);
    player.run("click undo").sees("Alma and Cy sit apart.");
}

#[test]
fn the_columns_sheet_asks_what_the_headings_do_not_say() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    player.opens(&folder.file(
        "staff.csv",
        "Code,Contact,Status\nx1,Al,Here\nx2,Bo,Gone\nx3,Cy,Here",
    ));
    player
        .sees("Which column holds the names? The headings do not make it clear")
        .run("click done");
    assert_eq!(player.state("sheet"), "columns");
    player
        .run("click column-1; click as-names")
        .sees("3 people will be seated");
    player
        .run("click column-2; click as-filter")
        .chooses("Choose Here")
        .run("click done")
        .sees("2 people will be seated");
    assert_eq!(player.run("click done").seated(), ["Al", "Cy"]);

    player
        .run("click people; click new-list; click confirm")
        .opens(fixture("rosters/turkish-1254.csv").to_str().unwrap())
        .sees("Ayþe");
    player
        .run(&format!(
            "click my-plans; click open; drop {}",
            fixture("rosters/turkish-1254.csv").display()
        ))
        .run("click columns; click encoding")
        .chooses("Turkish")
        .run("click done");
    assert_eq!(player.seated(), ["Ayşe", "Çağla"]);
}

#[test]
fn rules_wait_for_their_roster_and_can_be_unloaded() {
    let folder = Folder::new();
    let rules = format!(
        "drop {}",
        folder.file(
            "teams.toml",
            "floor = ['xxx', 'xxx']\n[[together]]\nby = 'Team'"
        )
    );
    let roster = format!("drop {}", folder.file("staff.csv", office(5)));
    let mut player = planner(&folder);
    assert_eq!(
        player
            .run(&rules)
            .sees("will be used for the next list")
            .run(&roster)
            .state("floor"),
        json!(["xxx", "xxx"])
    );
    assert_eq!(
        planner(&folder)
            .run(&rules)
            .run("click unload-rules")
            .run(&roster)
            .state("floor"),
        Value::Null
    );
}

#[test]
fn desks_are_added_moved_and_removed_and_an_empty_one_stays_empty() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    player.run(r#"paste "Al\nBo\nCy\nDi\nEd\nFay"; click done; click room; click layout-pairs"#);
    assert_eq!(player.state("floor"), json!(["xx.xx", "xx.xx"]));
    let owner = player.state("rows")[0][0].clone();
    player.run(
        "press cell-0; release cell-402; click cell-5; click tool-move; click cell-1; click cell-0",
    );
    assert_eq!(player.state("floor"), json!(["x..xxx", "xx.xx.", "..x..."]));
    assert_eq!(player.state("rows")[2], json!([owner]));
    assert_eq!(
        player
            .run("click tool-place; click cell-402")
            .seated()
            .len(),
        6
    );
    player
        .run("click cell-0; click cell-3; click cell-4")
        .sees("only 5 desks for 6 people")
        .run("click chart")
        .sees("has no desk");
    player.run("click undo; click undo; click undo");
    let empty = player.labelled(": empty");
    player.run(&format!("press desk-0; release {empty}"));
    assert_eq!(player.labelled("Row 1, desk 1: empty"), "desk-0");
}

#[test]
fn another_arrangement_keeps_the_pinned_and_a_drag_marks_the_bad_desks() {
    let folder = Folder::new();
    let mut player = in_teams(&folder, 30);
    let label = |player: &mut Player| player.screen().target("desk-1").unwrap().label.clone();
    let pinned = label(player.run("click desk-1; click pin"));
    let rows = player.state("rows");
    assert_ne!(
        player
            .run("click another; wait 300")
            .sees("follows every rule")
            .state("rows"),
        rows
    );
    assert!(pinned.ends_with("pinned") && label(&mut player) == pinned);
    let bad = player
        .run("press desk-1; move 400 390")
        .labelled("would break a rule");
    player
        .run(&format!("release {bad}"))
        .sees("which breaks rule");
    player
        .run("click mend; wait 300")
        .sees("follows every rule");
}

#[test]
fn a_search_can_be_stopped_and_a_proved_conflict_is_named() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    player.opens(&folder.file("staff.csv", office(26)));
    let spaced = format!("floor = {:?}\n[[apart]]\nby = 'Status'", ["xxxxxxxxxx"; 10]);
    player
        .opens(&folder.file("spaced.toml", spaced))
        .run("wait 5")
        .sees("Searching");
    assert_eq!(player.state("success"), Value::Null);
    assert_eq!(
        player
            .run("click stop")
            .sees("one may exist")
            .state("success"),
        false
    );
    let torn = "floor = ['xxxxxxxxxxxxxx', 'xxxxxxxxxxxxxx']\n[[together]]\npeople = ['Ada Ek', 'Li Roy']\n[[apart]]\npeople = ['Ada Ek', 'Li Roy']";
    player
        .opens(&folder.file("torn.toml", torn))
        .run("click confirm; wait 600")
        .sees("it is impossible");
}

#[test]
fn a_newer_list_over_a_plan_lists_the_moves_and_saved_files_open_again() {
    let folder = Folder::new();
    let mut player = in_teams(&folder, 30);
    player
        .opens(&folder.file("newer.csv", office(30).replace("Ada,Ek", "Una,Berg")))
        .sees("Una Berg joins at")
        .sees("Ada Ek leaves");
    assert!(!player.screen().says("moves from") && player.state("exported") == false);
    let rows = player.state("rows").to_string();
    assert_eq!(
        player
            .run("click rules; click save-rules")
            .sees("Saved seating-rules.toml")
            .state("exported"),
        false
    );
    assert_eq!(
        player
            .run("click chart; click save-plan; click save")
            .sees("seating-chart.pdf")
            .state("exported"),
        true
    );
    assert_eq!(player.run("click another").state("exported"), false);

    let mut reopened = planner(&folder);
    assert_eq!(
        reopened
            .opens(&folder.join("private-seating-plan.json"))
            .state("rows")
            .to_string(),
        rows
    );
    reopened
        .run("click rules")
        .sees("People with the same Team sit together.");
    let mut afresh = planner(&folder);
    afresh
        .opens(&folder.join("seating-rules.toml"))
        .opens(&folder.join("newer.csv"));
    assert_eq!(afresh.state("floor"), player.state("floor"));
}

#[test]
fn a_large_floor_is_seen_whole_and_zooms_and_pans() {
    let folder = Folder::new();
    let mut player = in_teams(&folder, 300);
    let desks = |player: &mut Player| player.screen().series("desk-");
    assert!(desks(&mut player).is_empty());
    let near = desks(player.run("click 400 200; key I"));
    let panned = desks(player.run("press floor; move 200 250; release 200 250"));
    assert!(!near.is_empty() && !panned.is_empty() && panned != near);
    assert!(desks(player.run("wheel -9")).is_empty());
    player
        .run("key F; type emile wu; key Enter")
        .labelled(": Émile Wu");
}

#[test]
fn a_plan_is_carried_on_with_its_sheet_its_search_and_its_undo() {
    let folder = Folder::new();
    let open = || {
        Player::with(
            Options::new("seating")
                .seed(1)
                .data_dir(folder.join("data")),
        )
    };
    let mut first = open();
    first
        .opens(&folder.file("staff.csv", office(30)))
        .run("click room; click layout-pods; click people; type Una; key Enter");
    let pixels = first
        .run("click rules; click add-rows; click choice-0; type un; key Enter; move -1 -1")
        .pixels();
    first.run("close");
    let mut second = open();
    assert!(second.run("click carry-on; move -1 -1").pixels() == pixels);
    second
        .run("click done; click choice-0; click choice-1; click done")
        .sees("Una sits in row 1 or 2.");
    assert_eq!(second.run("click undo; click undo").seated().len(), 30);
    assert_eq!(second.run("click undo").state("floor")[0], "xxxxxx");
}

#[test]
fn leavers_are_filtered_by_their_leaving_date_and_the_plan_file_keeps_the_filter() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    player
        .opens(&folder.file("staff.csv", "Name,Left on\nAl,\nBo,30/09/2026\nCy (cover),"))
        .run("click columns; click column-1; click as-filter")
        .chooses("(empty)")
        .run("click done; click done; wait 200; click list-notes")
        .sees("is kept private and is not printed");
    assert_eq!(player.seated(), ["Al", "Cy"]);
    player.run("click save-plan").sees("Saved");
    let mut player = planner(&folder);
    player
        .opens(&folder.join("private-seating-plan.json"))
        .run("wait 200");
    assert_eq!(player.seated(), ["Al", "Cy"]);
}

/// Every screen of the planner, at its emptiest and with long names in it.
pub fn walk(prepare: &dyn Fn(&mut Player)) {
    let (folder, long) = (Folder::new(), "Wolfeschlegelsteinhausen ".repeat(7));
    let mut player = planner(&folder);
    prepare(&mut player);
    let mut visit = |steps: &str| {
        steps
            .split('|')
            .for_each(|steps| _ = inspect(player.run(steps)))
    };
    visit(
        "click new-plan|click room|click saved-rooms|click cancel; click rules|click chart|click history|click export",
    );
    let list = format!(
        "Title\n\nName,Class,Years,Email,{long}\n{long},7A,1,a,{long}\nAl Ek (asthma),7A,2,b\nSam Lee,7B,9,c\nSam Lee,7B,4,d\nTotal,,16"
    );
    let [list, newer] = [
        ("list.csv", list.clone()),
        (
            "newer.csv",
            list.replace("Al Ek", "Al Ekk").replace("7B,9", "7C,9"),
        ),
    ]
    .map(|(name, text)| folder.file(name, text));
    visit(&format!(
        "click open; drop {list}|click person-1|click columns; click column-1|click done; click people|click choice-3"
    ));
    visit(&format!(
        "click rename-plan|type {}; key Enter; click rules; click add-apart; click choice-0; click choice-0; click choice-3",
        &long[..58]
    ));
    visit(
        "click done; click studio-rules|click chart; click colour; click choice-1; click desk-0; click pin; click desk-0|click list-notes",
    );
    visit(&format!(
        "click room; click save-room; type {}; key Enter|click cell-0|click cancel; click saved-rooms; click delete-room-1",
        &long[..58]
    ));
    visit(&format!(
        "click cancel; click open; drop {newer}|click done; click history; click keep; click earlier-1|click chart; click present; click pick"
    ));
    visit(
        "click chart; click export; click private; click choice-3; click done|click my-plans|click options-1|click duplicate-plan; click options-1; click delete-plan|click delete-plan",
    );
    visit(&format!(
        "drop {list}|click open; drop {}; click done; click desk-3",
        folder.file("7B.csv", class())
    ));
    visit(&format!(
        "click my-plans; click open; drop {}; click done; click present|click chart",
        folder.file("staff.csv", office(400))
    ));
    crate::rooms::walk(prepare);
    for sheet in ["people", "room", "export"] {
        player.run(&format!("click {sheet}")).assert_legible();
        player.screen().assert_tidy(sheet);
    }
}

#[test]
fn a_rules_file_with_only_a_floor_changes_only_the_room() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    let rules = player
        .opens(&folder.file("7B.csv", class()))
        .keeps_apart("Amelia", "Ben")
        .state("rules");
    let desks = player.desks();
    player.opens(&folder.file("room.toml", format!("floor = {:?}", ["xxxxxxx"; 5])));
    assert_eq!(
        (
            player.state("rules"),
            player.state("floor")[0].take(),
            player.desks()
        ),
        (rules.clone(), json!("xxxxxxx"), desks)
    );
    player
        .opens(&folder.file("sets.toml", "[[apart]]\npeople = ['Ben Cole', 'Evie Shaw']"))
        .sees("Amelia Hughes and Ben Cole sit apart.");
    assert_eq!(player.run("click cancel").state("rules"), rules);
    player.opens(&folder.join("sets.toml")).run("click confirm");
    assert_eq!(
        (player.state("rules"), player.state("floor")[0].take()),
        (
            json!(["Ben Cole and Evie Shaw sit apart."]),
            json!("xxxxxxx")
        )
    );
}

#[test]
fn removing_a_pinned_desk_asks_and_a_desk_in_an_aisle_moves_nobody() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    player.opens(&folder.file("7B.csv", class())).run("click room; click layout-pairs; click chart; click desk-3; click pin; click history; click keep");
    let rows = player
        .run("click room; click cell-4")
        .sees("is pinned to row 1, desk 4")
        .run("click cancel")
        .state("rows");
    player
        .run("click cell-2; click chart; click list-moves")
        .sees("Nobody has moved");
    assert_eq!(
        (player.state("rows"), player.state("rules")),
        (
            rows,
            json!(["Charlotte Fitzgerald is pinned to row 1, desk 5."])
        )
    );
    assert_eq!(
        player
            .run("click room; click cell-4; click confirm")
            .state("rules"),
        json!([])
    );
}

#[test]
fn a_rule_offers_only_rows_with_desks_and_ticks_none() {
    let folder = Folder::new();
    let mut player = in_teams(&folder, 30);
    let screen = player
        .run("click rules; click add-rows; click choice-0; click choice-0; click done")
        .screen();
    assert_eq!(screen.series("choice-"), ["0", "1", "3", "4"]);
    assert!(screen.says("0 chosen"));
}

#[test]
fn nine_teams_have_nine_colours() {
    let folder = Folder::new();
    let mut player = in_teams(&folder, 45);
    let desks = player
        .run("move -1 -1")
        .screen()
        .targets
        .into_iter()
        .filter(|target| target.name.starts_with("desk-") && !target.label.ends_with("empty"));
    let colours = std::collections::BTreeSet::from_iter(
        desks.map(|desk| player.pixel(desk.x + desk.w - 3, desk.y + desk.h / 2)),
    );
    assert_eq!(colours.len(), 9);
}

#[test]
fn pointing_at_a_person_shows_their_rules_and_marks_whom_they_concern() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    player
        .opens(&folder.file("7B.csv", class()))
        .keeps_apart("Aisha", "Zoë")
        .run("click chart; move -1 -1");
    let (other, rule) = (
        player.screen().target("desk-27").unwrap().clone(),
        "Aisha Bello and Zoë Lind sit apart.",
    );
    let edge = |player: &mut Player| player.pixel(other.x, other.y + other.h / 2);
    let plain = edge(&mut player);
    assert!(!player.screen().says(rule));
    for steps in ["move desk-0", "move -1 -1; focus desk-0", "tap desk-0"] {
        assert_ne!(edge(player.run(steps).sees(rule)), plain, "{steps}");
    }
}
