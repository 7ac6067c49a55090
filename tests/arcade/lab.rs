use crate::player::Player;
use crate::program::Folder;
use glyphcade::Options;
use serde_json::json;

fn with_text(text: &str) -> Player {
    let mut player = Player::new("lab", 1, 1);
    player
        .run("click start")
        .session
        .run(&format!("paste {}", json!(text)))
        .unwrap();
    player
}

#[test]
fn golden_images() {
    let mut player = Player::new("lab", 1, 1);
    player
        .looks_like("lab-opening")
        .run("click start; move -1 -1")
        .looks_like("lab-empty");
    player
        .run("type Zoë’s e\u{301} 🇳🇿 👨\u{200D}👩\u{200D}👧")
        .looks_like("lab-bits");
    player
        .run("click clear; click example-5; move -1 -1")
        .looks_like("lab-garbling");
    player
        .run("click use-mended; click page-forms; move -1 -1")
        .looks_like("lab-forms");
    player
        .run("click page-decode; type 01001000 01101001; move -1 -1")
        .looks_like("lab-decode");
    with_text(&"The whole text is here: Zoë paid €5 for a 🍕. ".repeat(2))
        .run("click page-whole; move -1 -1")
        .looks_like("lab-whole");
}

#[test]
fn each_character_has_its_name_and_bytes_and_line_ends_are_kept() {
    let expected = json!([
        {"code": 233, "name": "LATIN SMALL LETTER E WITH ACUTE", "utf8": [195, 169], "utf16": [233]},
        {"code": 10, "name": "LINE FEED", "utf8": [10], "utf16": [10]},
        {"code": 128512, "name": "GRINNING FACE", "utf8": [240, 159, 152, 128], "utf16": [55357, 56832]},
    ]);
    let mut player = with_text("é\n😀");
    assert_eq!(
        player
            .sees("F0 9F 98 80")
            .sees("D83D DE00")
            .state("characters"),
        expected
    );
    player.run("key Left; key Left").sees("U+0065 + U+0301");
    with_text("e\u{301}").sees("the single code U+00E9");
    with_text("🇳🇿").sees("A flag has no code of its own");
}

#[test]
fn a_flipped_bit_changes_the_character_or_explains_why_it_is_none() {
    let mut player = with_text("Aé");
    assert_eq!(player.run("click bit-10").state("text"), "AÉ");
    assert_eq!(
        player
            .run("click bit-8")
            .sees("a character of 2 bytes")
            .state("text"),
        "AÉ"
    );
    assert_eq!(player.run("click bit-8; click step-up").state("text"), "AÊ");
    assert_eq!(
        player
            .run("click character-0; click bit-2; click step-down")
            .state("text"),
        "`Ê"
    );
    assert_eq!(
        player.run("key Ctrl+Z; key Ctrl+Z; type !").state("text"),
        "AÊ!"
    );
    assert_eq!(
        with_text("\u{D7FF}").run("click step-up").state("text"),
        "\u{E000}"
    );
    assert_eq!(
        with_text("\u{10FFFF}")
            .run("click step-up")
            .sees("<noncharacter>")
            .state("text"),
        "\u{10FFFF}"
    );
}

#[test]
fn text_can_be_garbled_mended_searched_for_and_copied_in_any_form() {
    let mut player = with_text("café");
    assert_eq!(
        player
            .run("click page-garbling; click use-as-western")
            .state("text"),
        "cafÃ©"
    );
    assert_eq!(player.run("click use-mended").state("text"), "café");
    assert_eq!(
        player
            .run("click page-search; type euro sign; key Enter")
            .state("text"),
        "café€"
    );
    player.run("click page-forms; click copy-utf8; click clear; key Ctrl+V");
    assert_eq!(player.state("text"), "63 61 66 C3 A9 E2 82 AC");
}

#[test]
fn ten_thousand_characters_are_taken_and_kept_and_more_is_refused() {
    let (folder, text) = (Folder::new(), "aé\t😀\n".repeat(2000));
    let open = || Player::with(Options::new("lab").data_dir(folder.path()));
    let mut player = open();
    player
        .run("click start")
        .session
        .run(&format!("paste {}", json!(text)))
        .unwrap();
    player.run("type x").sees("up to 10000 characters");
    player
        .run("click page-garbling; click use-as-western")
        .sees("up to 10000 characters")
        .run("close");
    assert_eq!(open().run("click carry-on").state("text"), text);
}

#[test]
fn broken_bytes_are_shown_as_a_program_would_show_them() {
    Player::new("lab", 1, 1)
        .run("click start; type é; click bit-0")
        .sees("would show C\u{FFFD}.");
}

#[test]
fn the_search_takes_the_keys_as_soon_as_it_opens() {
    let mut player = Player::new("lab", 1, 1);
    player.run("click start; press page-search; release page-search");
    assert_eq!(player.state("focused"), "query");
}

#[test]
fn a_short_text_is_shown_whole_with_its_sizes_and_a_long_one_is_turned_through() {
    let mut player = with_text("Hello World");
    assert_eq!(player.screen().series("character-").len(), 11);
    player
        .sees("ASCII: 77 bits, or 11 bytes")
        .sees("UTF-16: 22 bytes")
        .sees("UTF-32: 44 bytes");
    player
        .run("type é😀")
        .sees("ASCII cannot store é")
        .sees("UTF-8: 17 bytes")
        .sees("UTF-16: 28 bytes");
    let mut long = with_text(&"x".repeat(101));
    assert!(long.screen().series("character-").len() > 20);
    assert_eq!(
        long.run("click previous-page; click previous-page")
            .number("chosen"),
        0
    );
}

#[test]
fn typing_is_undone_a_word_at_a_time_and_can_be_redone() {
    let mut player = Player::new("lab", 1, 1);
    player.run("click start; click example-3");
    for letter in "to be".chars() {
        player.run(&format!("paste \"{letter}\""));
    }
    let mut after = |key: &str| player.run(&format!("key Ctrl+{key}")).state("text");
    assert_eq!(
        ["Z", "Z", "Z", "Z", "Y", "Y", "Y", "Y"].map(&mut after),
        [
            "AΑАto ",
            "AΑАto",
            "AΑА",
            "",
            "AΑА",
            "AΑАto",
            "AΑАto ",
            "AΑАto be"
        ]
    );
}

#[test]
fn a_paste_or_a_text_file_opens_from_the_card() {
    let folder = Folder::new();
    let utf16 = Vec::from_iter(
        "\u{FEFF}Zoë\r\nBo"
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    let mut player = Player::new("lab", 1, 1);
    assert_eq!(
        player
            .run(&format!("drop {}", folder.file("a.txt", utf16)))
            .state("text"),
        "Zoë\nBo"
    );
    player
        .run(&format!("drop {}", folder.file("b.png", b"\x89PNG\0\0")))
        .sees("cannot be read as text");
    player
        .run(&format!(
            "drop {}",
            folder.file("c.txt", "x".repeat(10_001))
        ))
        .sees("up to 10000");
    assert_eq!(player.state("text"), "Zoë\nBo");
    assert_eq!(Player::new("lab", 1, 1).run("type 42").state("text"), "42");
}

#[test]
fn codes_are_decoded_in_the_likeliest_base_or_the_chosen_one() {
    let mut player = Player::new("lab", 1, 1);
    assert_eq!(
        player
            .run("click start; click page-decode; type 48 69")
            .state("decoded"),
        "Hi"
    );
    assert_eq!(player.run("click base-decimal").state("decoded"), "0E");
    assert!(
        player
            .run("click base-binary")
            .sees("is not binary")
            .state("decoded")
            .is_null()
    );
    assert_eq!(
        player
            .run("click base-hex; click use-decoded")
            .state("text"),
        "Hi"
    );
}

#[test]
fn a_repair_is_shown_before_it_is_made_and_is_not_offered_for_sound_text() {
    let mut player = with_text("Lâ€™Ã©cole");
    assert_eq!(
        player
            .run("click page-garbling")
            .sees("L’école")
            .sees("Ã© → é")
            .state("text"),
        "Lâ€™Ã©cole"
    );
    assert_eq!(player.run("click use-mended").state("text"), "L’école");
    assert_eq!(player.screen().target("use-mended"), None);
}
