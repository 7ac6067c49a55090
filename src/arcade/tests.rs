//! The example game, played through the arcade from its card to its results.

use super::current::Phase;
use super::shelf::Shelf;
use super::{Arcade, Beginning};
use crate::random::Seed;
use crate::store::{Memory, Players};
use crate::ui::{Command, Input};
use crate::words::Language;
use jiff::civil::Date;
use std::sync::Arc;

fn click(arcade: &mut Arcade, name: &str) {
    let target = arcade.single_out(name).expect(name);
    let at = arcade.scene().point_in(target).unwrap();
    arcade.input(Input::Press(at));
    arcade.input(Input::Release(at));
}

#[test]
fn a_new_game_gets_its_card_saves_and_results_with_no_more_code() {
    let mut shelf = Shelf::new(Some(Seed(1)), None);
    shelf.add(Box::new(crate::games::example::OddOneOut));
    let players = Players::open(Arc::new(Memory::default()));
    let (profile, chance) = (players.profile(), Seed(1).stream("test"));
    let mut arcade = Arcade::new(Beginning {
        usual_language: Language::default(),
        asked_language: None,
        shelf,
        profile,
        players,
        chance,
        today: Date::MIN,
        game: None,
    });
    // A ninth game is in a row that has to be scrolled into view.
    assert_eq!(
        arcade
            .scene()
            .area_of(Command::Play("example").into())
            .filter(|area| area.h > 100),
        None
    );
    for name in ["play-example", "level-2", "start"] {
        click(&mut arcade, name);
    }

    let numbers: Vec<i32> = serde_json::from_value(arcade.state()["numbers"].take()).unwrap();
    let [even, odd] = [0, 1].map(|rest| {
        format!(
            "number-{}",
            numbers
                .iter()
                .position(|number| number % 2 == rest)
                .unwrap()
        )
    });
    for name in [&even, "pause", "all-games", "carry-on-example", &odd] {
        click(&mut arcade, name);
    }
    assert_eq!((numbers.len(), arcade.phase()), (8, Phase::Won));
    assert_eq!(arcade.state()["score"], 200);
    assert!(
        arcade
            .reading()
            .iter()
            .any(|statement| statement.words == "You found it")
    );
}
