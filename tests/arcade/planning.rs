//! Planning a room on screen: the list, its columns, the floor and the rules.

use crate::layout::inspect;
use crate::player::Player;
use crate::program::{Folder, fixture};
use glyphcade::Options;
use serde_json::{Value, json};

fn planner(folder: &Folder) -> Player {
    Player::with(Options::new("seating").seed(1).export_dir(folder.path()))
}

/// Teams of five, as an office's export has them.
fn office(people: usize) -> String {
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
    fn opens(&mut self, file: &str) -> &mut Self {
        self.run(&format!("click open; drop {file}"));
        if self.state("sheet") == "preview" {
            self.run("click done");
        }
        self
    }

    /// The first target whose label has these words in it.
    fn labelled(&mut self, words: &str) -> String {
        let found = self
            .screen()
            .targets
            .into_iter()
            .find(|target| target.label.contains(words));
        found
            .unwrap_or_else(|| panic!("nothing is labelled {words:?}"))
            .name
    }

    fn chooses(&mut self, words: &str) -> &mut Self {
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

fn in_teams(folder: &Folder, people: usize) -> Player {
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
    player.run("click desk-7").looks_like("seating-floor");
    player.run("click columns").looks_like("seating-columns");
    player.run("click room").looks_like("seating-room");
    player
        .run("click rules; click add-apart; click choice-0; click choice-2; click choice-9")
        .looks_like("seating-choosing");
    player.run("click done").looks_like("seating-rules");
    in_teams(&folder, 300)
        .looks_like("seating-whole")
        .run("click find; type ines ito; key Enter")
        .looks_like("seating-found");
}

#[test]
fn every_sheet_keeps_to_the_look() {
    let folder = Folder::new();
    let mut player = in_teams(&folder, 60);
    inspect(inspect(&mut player).run("click zoom-in"));
    for sheet in ["people", "columns", "rules"] {
        inspect(player.run(&format!("click {sheet}")));
    }
    inspect(player.run("click people; click new-list"));
    inspect(player.run("click room; click layout-horseshoe"));
    inspect(player.run("click chart"));
}

#[test]
fn a_list_has_the_studios_rules_only_on_request() {
    let folder = Folder::new();
    let file = folder.file("staff.csv", office(60));
    assert_eq!(
        planner(&folder)
            .opens(&file)
            .sees("Success!")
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
    assert_eq!(player.run("click undo").seated().len(), 9);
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
        .sees("Alma and Cy: sit apart");
    assert_eq!(
        player.run("click mend").sees("Success!").seated(),
        ["Alma", "Bo", "Cy"]
    );
    player
        .run("click people")
        .chooses("Choose Cy")
        .run("click remove-person; click rules")
        .sees("There are no rules");
    assert_eq!(player.seated(), ["Alma", "Bo"]);
    player.run("click undo").sees("Alma and Cy: sit apart");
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
        .run("click people; click new-list")
        .opens(fixture("rosters/turkish-1254.csv").to_str().unwrap())
        .sees("Ayþe");
    player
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
            .sees("Success!")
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
    player.run("click mend; wait 300").sees("Success!");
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
        .run("wait 600")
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
    reopened.run("click rules").sees("same Team: sit together");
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
    let near = desks(player.run("click 400 200; wheel 1; key I"));
    let panned = desks(player.run("press 400 395; move 200 300; release 200 300"));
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
    second.run("click done; click done").sees("Una: row 1 or 2");
    assert_eq!(second.run("click undo; click undo").seated().len(), 30);
    assert_eq!(second.run("click undo").state("floor"), Value::Null);
}

#[test]
fn leavers_are_filtered_by_their_leaving_date_and_the_plan_file_keeps_the_filter() {
    let folder = Folder::new();
    let mut player = planner(&folder);
    player
        .opens(&folder.file("staff.csv", "Name,Left on\nAl,\nBo,30/09/2026\nCy (cover),"))
        .run("click columns; click column-1; click as-filter")
        .chooses("(empty)")
        .run("click done; click done; wait 200")
        .sees("is kept private and is not printed");
    assert_eq!(player.seated(), ["Al", "Cy"]);
    player.run("click save-plan").sees("Saved");
    let mut player = planner(&folder);
    player
        .opens(&folder.join("private-seating-plan.json"))
        .run("wait 200");
    assert_eq!(player.seated(), ["Al", "Cy"]);
}
