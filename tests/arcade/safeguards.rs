//! What the program does unasked must not lose work, show private details or give a wrong result.

use crate::planning::{class, planner};
use crate::plans::on_day;
use crate::player::Player;
use crate::program::{Folder, glyphcade};
use glyphcade::Options;
use serde_json::json;

#[test]
fn seat_replaces_only_a_plan_that_it_read_or_can_make_again() {
    let folder = Folder::new();
    let (one, other) = (
        folder.file("one.csv", class()),
        folder.file("other.csv", "Name\nAl\nBo\n"),
    );
    let plan = folder.join("plan.json");
    for _ in 0..2 {
        assert_eq!(glyphcade(&["seat", &one, "--plan", &plan]).code, 0);
    }
    let saved = std::fs::read(&plan).unwrap();
    glyphcade(&["seat", &other, "--plan", &plan]).refused("it holds another plan");
    assert_eq!(std::fs::read(&plan).unwrap(), saved);
    assert_eq!(
        glyphcade(&["seat", &other, "--previous", &plan, "--plan", &plan]).code,
        0
    );
}

#[test]
fn years_of_service_go_up_as_a_plan_gets_older() {
    let folder = Folder::new();
    let list = folder.file(
        "staff.csv",
        "Name,Start date\nAl,2024-01-15\nBo,2010-01-15\n",
    );
    let plan = folder.join("plan.json");
    glyphcade(&["seat", &list, "--date", "2025-02-01", "--plan", &plan]);
    let chart = glyphcade(&[
        "seat",
        &plan,
        "--date",
        "2030-02-01",
        "--keep",
        "Years",
        "--format",
        "csv",
    ]);
    assert!(
        chart.out.contains(",Al,6\r\n"),
        "{}{}",
        chart.out,
        chart.err
    );
}

#[cfg(unix)]
#[test]
fn other_users_cannot_read_a_private_export() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new();
    planner(&folder)
        .run(&format!("drop {}", folder.file("class.csv", class())))
        .run("click chart; click export; click save-plan; click private; click cancel; click save")
        .run("key Escape; click all-games; click players; click export-player");
    for name in [
        "private-seating-plan.json",
        "private-seating-chart.pdf",
        "glyphcade-Player-1.zip",
    ] {
        let mode = std::fs::metadata(folder.join(name))
            .unwrap()
            .permissions()
            .mode();
        assert_eq!(mode & 0o077, 0, "{name}");
    }
}

fn with_class(folder: &Folder) -> Player {
    let mut player = on_day(folder, 3);
    player.run(&format!(
        "drop {}; click chart",
        folder.file("7A.csv", class())
    ));
    player
}

#[test]
fn a_plan_opens_on_its_seating_and_not_on_the_private_step_that_was_left() {
    let folder = Folder::new();
    with_class(&folder).run("click people").sees("Front");
    assert_eq!(
        on_day(&folder, 4).run("click plan-1").state("sheet"),
        "chart"
    );
}

#[test]
fn deleting_a_plan_takes_a_second_press() {
    let folder = Folder::new();
    let mut player = with_class(&folder);
    player
        .run("click my-plans; click options-1; click delete-plan")
        .sees("Press again");
    assert!(
        player
            .run("click cancel")
            .screen()
            .target("plan-1")
            .is_some()
    );
}

#[test]
fn moves_can_be_listed_from_an_older_seating() {
    let folder = Folder::new();
    drop(with_class(&folder));
    on_day(&folder, 4).run("click plan-1; click desk-1; click desk-2");
    let mut player = on_day(&folder, 5);
    player.run("click plan-1; click desk-3; click desk-4");
    let moves = |player: &mut Player| {
        let passages = player.run("click chart; move -1 -1").screen().passages;
        passages
            .iter()
            .filter(|passage| passage.name.contains(" moves from "))
            .count()
    };
    assert_eq!(moves(player.run("click list-moves")), 2);
    assert_eq!(
        moves(player.run("click history; click earlier-2; click moves-from")),
        4
    );
}

#[test]
fn a_newcomer_who_has_no_desk_is_mentioned_at_once() {
    let folder = Folder::new();
    let mut player = on_day(&folder, 3);
    let list = folder.file("six.csv", "Name\nAl\nBo\nCy\nDi\nEd\nFay\n");
    player.run(&format!(
        "drop {list}; click room; click layout-rows; click people"
    ));
    player
        .run("type Gus; key Enter")
        .sees("Someone has no desk now");
}

#[test]
fn a_double_given_name_stays_whole_on_its_desk() {
    let folder = Folder::new();
    let lines = (0..30).map(|number| format!("\nFernández Etxeberria {number};Ana"));
    let list = format!(
        "Apellidos;Nombre\nGarcía Villanueva;María José{}",
        String::from_iter(lines)
    );
    let mut player = planner(&folder);
    player
        .run(&format!(
            "drop {}; click chart; click present",
            folder.file("1A.csv", list)
        ))
        .sees("José");
}

#[test]
fn text_from_the_lab_is_exported_only_when_its_box_is_ticked() {
    let folder = Folder::new();
    let mut player = Player::with(
        Options::new("lab")
            .data_dir(folder.join("data"))
            .export_dir(folder.path()),
    );
    player.run("click start; type my secret; key Escape; click all-games; click players; click export-player");
    player.run("click with-photos; click export-player");
    let has_lab = |name: &str| {
        String::from_utf8_lossy(&std::fs::read(folder.join(name)).unwrap()).contains("saves/lab-")
    };
    assert_eq!(
        ["glyphcade-Player-1.zip", "glyphcade-Player-1-2.zip"].map(has_lab),
        [false, true]
    );
}

#[test]
fn years_go_up_however_a_plan_is_opened_and_that_is_not_a_step_of_undo() {
    let folder = Folder::new();
    let on = |game: &str, date: &str| {
        let options = glyphcade::Options::new(game).data_dir(folder.join("data"));
        crate::player::Player::with(options.date(date).unwrap())
    };
    let list = folder.file("staff.csv", "Name,Start date\nAl,2010-01-15\n");
    on("seating", "2025-02-01")
        .run(&format!("drop {list}; click people"))
        .run("type Bo; key Enter; close");
    let mut player = on("shelf", "2030-02-01");
    player.run("click carry-on-seating; click chart; click colour; type Years; key Enter");
    assert_eq!(player.state("people"), json!(["Al", "Bo"]));
    assert!(player.screen().says("20") && !player.screen().says("15"));
    player.run("click undo").sees("20");
    assert_eq!(player.state("people"), json!(["Al"]));
}

#[test]
fn a_list_with_no_column_left_offers_no_use_for_one() {
    let folder = Folder::new();
    let mut player = crate::plans::on_day(&folder, 1);
    player.run("click new-plan; click columns");
    assert!(player.screen().target("as-start").is_some());
    player.run("click as-names; click delete-column");
    assert!(player.screen().target("as-start").is_none());
    player.run("click cancel; click people; type Al; key Enter");
    assert_eq!(player.state("people"), json!(["Al"]));
}

#[test]
fn a_start_date_that_is_typed_into_a_new_plan_counts_up_to_today() {
    crate::plans::on_day(&Folder::new(), 1).run("click new-plan; type Al; key Enter; click add-column; type Joined; key Enter")
        .run("click field-1; type 2010-01-15; key Enter; click columns; click column-1; click as-start; click done")
        .run("click chart; click colour; type Years; key Enter")
        .sees("16");
}
