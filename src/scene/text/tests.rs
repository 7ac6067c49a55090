use super::layout::Glyph;
use super::shaping::Source;
use super::{Face, TextStyle, isolated, system, *};
use crate::scene::Point;
use crate::ui::theme::{BODY, LEAD, TITLE};

/// `scripts/make-test-font` draws its glyphs, in this order.
#[derive(Clone, Copy)]
enum Drawn {
    BehAlone = 2,
    BehFirst,
    BehMiddle,
    BehLast,
    Alef,
    Bet,
    Bar,
}

fn glyphs(text: &str) -> Vec<Glyph> {
    static ADOPTED: std::sync::Once = std::sync::Once::new();
    ADOPTED.call_once(|| {
        system::adopt(
            include_bytes!("../../../tests/fixtures/shaping.ttf"),
            "بאב\u{E000}",
        )
    });
    layout(text, Face::Ui, 100)
        .glyphs
        .iter()
        .map(|&(_, glyph)| glyph)
        .collect()
}

fn indices(text: &str) -> Vec<u16> {
    glyphs(text).iter().map(|glyph| glyph.index).collect()
}

#[test]
fn every_proportional_face_is_kerned() {
    for style in [LEAD, TITLE].into_iter().chain(
        [Face::Bitter, Face::LibreBaskerville, Face::Tinos].map(|face| TextStyle { face, ..TITLE }),
    ) {
        let style = style.size(100);
        assert!(
            style.width("AV") < style.width("A") + style.width("V") - 3,
            "{:?}",
            style.face
        );
    }
}

#[test]
fn ligatures_are_made_and_have_ink() {
    let line = layout("office", Face::PlayfairDisplay, 40);
    assert!(line.glyphs.len() < "office".len());
    for (_, glyph) in &line.glyphs {
        assert!(
            Face::PlayfairDisplay
                .font()
                .rasterize_indexed(glyph.index, 40.0)
                .0
                .width
                > 0
        );
    }
}

#[test]
fn arabic_is_joined_and_runs_from_the_right() {
    use Drawn::{BehAlone, BehFirst, BehLast, BehMiddle};
    assert_eq!(
        indices("ببب ب"),
        [BehAlone, BehLast, BehMiddle, BehFirst].map(|drawn| drawn as u16)
    );
}

#[test]
fn hebrew_is_turned_within_an_english_sentence_and_cut_short_on_its_left() {
    let [alef, bet] = [Drawn::Alef as u16, Drawn::Bet as u16];
    let [a, five, dots] = ["a", "5", "…"].map(|text| indices(text)[0]);
    assert_eq!(indices("אב a"), [bet, alef, a]);
    assert_eq!(indices("אב…"), [dots, bet, alef]);
    assert_eq!(
        indices(&format!("{} 5 a", isolated("אב"))),
        [bet, alef, five, a]
    );
}

#[test]
fn a_variable_font_is_drawn_and_spaced_at_regular_weight() {
    let glyph = glyphs("\u{E000}")[0];
    let Source::System(font) = glyph.source else {
        panic!("{glyph:?}")
    };
    assert_eq!(glyph.index, Drawn::Bar as u16);
    // At weight 100, its default, the bar is 10 wide on a step of 20.
    let (mut left, mut right) = (f32::MAX, f32::MIN);
    for segment in system::outline(font, glyph.index, 100.0) {
        segment.map(|(x, _)| (left, right) = (left.min(x), right.max(x)));
    }
    assert_eq!((right - left).round(), 40.0);
    assert_eq!(
        layout("\u{E000}\u{E000}", Face::Ui, 100).glyphs[1].0,
        Point::new(50, 0)
    );
}

#[test]
fn selectors_joiners_and_marks_of_direction_draw_nothing() {
    for text in [
        "A\u{FE0F}",
        "A\u{E0100}",
        "\u{200F}A\u{200D}",
        "\u{FEFF}A\u{AD}",
        "A\u{180B}",
    ] {
        assert_eq!(glyphs(text), glyphs("A"), "{text:?}");
    }
    assert_eq!(glyphs("\u{10FFFD}\u{FE0F}").len(), 1);
    assert!(glyphs("").is_empty() && glyphs("\u{FE0F}").is_empty());
}

#[test]
fn wrapping_keeps_every_letter_and_the_width() {
    let text = "The quick brown fox, Wolfeschlegelsteinhausenbergerdorff, jumps over it";
    for width in [20, 60, 150, 900] {
        let lines = BODY.wrap(text, width);
        assert!(
            lines.iter().all(|line| BODY.width(line) <= width),
            "{lines:?}"
        );
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    }
}

#[test]
fn lines_break_after_a_hyphen_and_never_at_a_no_break_space() {
    assert_eq!(BODY.wrap("Anna-Maria", 60), ["Anna-", "Maria"]);
    assert_eq!(BODY.wrap("a Dr\u{A0}Lee", 52), ["a", "Dr\u{A0}Lee"]);
}

#[test]
fn fitting_cuts_only_what_is_too_long_and_only_between_letters() {
    assert_eq!(BODY.fit("Anna", 80), "Anna");
    let long = "e\u{301}".repeat(40);
    let cut = BODY.fit(&long, 80);
    assert!(cut.ends_with("e\u{301}…") && BODY.width(&cut) <= 80);
}

#[test]
fn an_accent_is_drawn_the_same_however_it_is_encoded() {
    assert_eq!(glyphs("Jose\u{301}"), glyphs("José"));
}

#[test]
fn a_character_that_no_font_has_gets_a_placeholder() {
    assert_eq!(glyphs("\u{10FFFD}")[0].source, Source::Missing);
}

#[test]
fn a_search_from_any_guess_finds_the_same_place() {
    let all = Vec::from_iter(0..40);
    for (answer, guess) in (0..=40).flat_map(|answer| (0..45).map(move |guess| (answer, guess))) {
        assert_eq!(
            super::partition_near(&all, guess, |&one| one < answer),
            answer
        );
    }
}
