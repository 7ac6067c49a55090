//! Games finished by a player who has only what a screen reader says, and the keyboard.

use crate::player::Player;

struct Listener(Player);

impl Listener {
    fn new(game: &str, seed: u64, level: u8) -> Self {
        Self(Player::new(game, seed, level))
    }

    fn labels(&mut self) -> Vec<String> {
        self.0
            .screen()
            .targets
            .into_iter()
            .map(|target| target.label)
            .collect()
    }

    /// Tabs until the label that is spoken begins so, and presses Enter.
    #[track_caller]
    fn press(&mut self, start: &str) -> &mut Self {
        let screen = self.0.screen();
        let target = screen
            .targets
            .iter()
            .find(|target| target.label.starts_with(start));
        self.0.press_by_keyboard(
            &target
                .unwrap_or_else(|| panic!("no {start:?} in {:?}", screen.targets))
                .name,
        );
        self
    }

    fn spoken(&mut self, role: &str) -> Vec<String> {
        let passages = self.0.screen().passages.into_iter();
        passages
            .filter(|passage| passage.role == role)
            .map(|passage| passage.name)
            .collect()
    }

    #[track_caller]
    fn is_told(&mut self, words: &str) -> &mut Self {
        let announced = [self.spoken("heading"), self.spoken("news")].concat();
        assert!(
            announced.iter().any(|news| news.contains(words)),
            "{words:?} is not in {announced:?}"
        );
        self
    }
}

#[test]
fn a_paragraph_is_one_passage_and_a_label_is_said_once() {
    let mut listener = Listener::new("codes", 12, 2);
    let passages = listener.is_told("Char & Codes").spoken("text");
    assert!(
        passages
            .iter()
            .any(|text| text.starts_with("A computer stores") && text.ends_with("see the answer."))
    );
    assert!(
        !passages.iter().any(|text| text == "Exit" || text == "65"),
        "{passages:?}"
    );
    let count = crate::codes::pairs(&listener.press("Start").0.screen()).len();
    let labels = listener
        .press("click to match")
        .is_told(&format!("{count} Matched"))
        .labels();
    let matched = labels
        .iter()
        .filter(|label| label.starts_with("Letter ") && label.ends_with(", matched"));
    assert_eq!(matched.count(), count);
}

#[test]
fn the_challenge_can_be_won_by_ear() {
    let mut listener = Listener::new("challenge", 3, 2);
    let labels = listener.press("Start").labels();
    let pairs: Vec<(&String, String)> = labels
        .iter()
        .filter(|label| label.starts_with("Letter ") || label.starts_with("Small letter "))
        .map(|label| {
            (
                label,
                format!("Code {}", label.chars().last().unwrap() as u8),
            )
        })
        .filter(|(_, code)| labels.contains(code))
        .collect();
    listener
        .press(pairs[0].0)
        .press(&pairs[1].1)
        .is_told("Not a pair");
    for (letter, code) in pairs {
        listener
            .press(letter)
            .press(&code)
            .is_told("100 for the pair");
    }
    listener
        .press("Finish")
        .is_told("You found every pair")
        .is_told("Your score is ");
}

#[test]
fn the_sliding_round_can_be_solved_by_its_numbers() {
    let mut listener = Listener::new("puzzle", 2, 1);
    let board = listener
        .press("Start")
        .press("Shuffle now")
        .spoken("news")
        .concat();
    let cells = board
        .split('.')
        .filter_map(|row| row.split_once(':'))
        .flat_map(|(_, row)| row.split(','));
    let tiles: Vec<u8> = cells.map(|cell| cell.trim().parse().unwrap_or(0)).collect();
    let route = glyphcade::solve(&tiles).unwrap();
    listener.press("Hint").is_told("Hint: slide tile ");
    for tile in route {
        listener.press(&format!("Tile {tile},"));
    }
    listener.is_told("Round 1 is done");
}

#[test]
fn a_chart_can_be_read_broken_and_mended_by_ear() {
    let mut listener = Listener::new("studio", 1, 1);
    listener
        .press("Start")
        .press("Walk into the studio")
        .0
        .run("wait 400");
    listener
        .is_told("Success!")
        .press("Row 1, desk 1: ")
        .is_told("Choose a desk")
        .press("Row 1, desk 2: ");
    assert!(
        listener
            .is_told("which breaks rule 1")
            .labels()
            .iter()
            .any(|label| label.ends_with("breaks a rule"))
    );
    listener.press("Undo").is_told("Success!");
}

#[test]
fn menus_say_their_states_and_notices_are_announced() {
    let mut listener = Listener::new("shelf", 1, 1);
    let screen = listener
        .press("Settings")
        .is_told("Settings")
        .press("Relaxed speed")
        .0
        .screen();
    let switch = screen.target("relaxed-pace").unwrap();
    assert_eq!(
        (switch.role.as_str(), switch.state.as_deref()),
        ("switch", Some("on"))
    );
    listener
        .press("The key for Up is W")
        .is_told("Press the new key")
        .0
        .run("key F1");
    listener.is_told("F1 is used");
    assert!(listener.0.session.run("focus nothing").is_err());
}
