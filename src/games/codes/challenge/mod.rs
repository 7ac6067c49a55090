//! The Challenge: the board of Char & Codes, with the player doing the matching.

mod deal;
mod lesson;
mod rules;
mod view;

use super::board::{Code, Side};
use super::border::Border;
use super::furniture::{self, MATCH};
use crate::stage::picker::{Gesture, Picker};
use crate::stage::snapshot::{MoveLog, Replayed};
use crate::stage::text::counted;
use crate::stage::widgets::{Opening, Places};
use crate::stage::{
    About, Cabinet, Effects, Event, Game, Held, History, Instruction, Pace, Rect, Revision, Scene,
    Seed, Series, Setup, Snapshot, Sound, Target, Tempo, Ui, Unreadable, Worth, theme,
};
use rules::Attempt;
use serde_json::{Value, json};

/// How many seeds are looked at for a board that brings back what the player got wrong.
const CANDIDATE_SEEDS: usize = 16;

static ABOUT: About = About {
    name: "challenge",
    title: "Challenge",
    tagline: "Do the matching yourself, from decimal up to binary.",
    accent: theme::BLUE,
    revision: Revision::FIRST,
    tempo: Tempo::TurnBased,
    starts: &[Target::START],
    files: &[],
    levels: &[
        "A few capitals, in decimal",
        "Capitals and lower case",
        "Letters and digits",
        "Codes as U+ hexadecimal",
        "Codes in binary",
    ],
    unscored: None,
    goal: "Pair each character with its code, by two clicks or a drag. Some have no partner, and some codes \
           are only nearly right. When no pairs are left, press the button to say so.",
    controls: &[
        Instruction::Fixed("Click, click", "Pair a character with a code"),
        Instruction::Fixed("Drag", "The same, in one move"),
        Instruction::Fixed("Tab, arrows", "Move the focus"),
        Instruction::Fixed("Enter", "Pick what has the focus"),
    ],
    tips: &[
        "A capital is 64 plus its place in the alphabet, a small letter 96 plus its place, and a digit 48 plus its value.",
        "A pair earns 100 points, up to 60 for speed, and 20 for each right pair just before it.",
        "A wrong pair costs 50, and a pair left on the board 75. Clear the board without a mistake for three stars.",
        "Characters that you got wrong come back more often.",
    ],
};

pub struct ChallengeCabinet;

impl Cabinet for ChallengeCabinet {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(&self, setup: Setup) -> Box<dyn Game> {
        Box::new(Challenge::new(setup))
    }

    fn restore(&mut self, setup: Setup, snapshot: &Snapshot) -> Result<Box<dyn Game>, Unreadable> {
        let log: MoveLog<Gesture<Piece>> = snapshot.state()?;
        let mut challenge = Challenge::new(setup);
        log.replay(|step| match step {
            Replayed::Wait(ticks) => challenge.attempt.wait(ticks),
            Replayed::Move(gesture) => challenge.play(gesture),
        });
        Ok(Box::new(Challenge { log, ..challenge }))
    }

    fn backdrop(&self, scene: &mut Scene, ui: &Ui, opening: Opening) -> Places {
        furniture::backdrop(
            scene,
            ui,
            &ABOUT,
            opening,
            ("Char & Codes", Series::PLAY.word("codes")),
        )
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }

    /// Learning chooses the seed and leaves the deal alone, so the seed on screen still gives a friend this board.
    fn next_seed(&self, last: Setup, history: &History) -> Seed {
        let practice = |seed: Seed| -> u32 {
            let pairs = deal::pairs(seed, last.level);
            pairs
                .iter()
                .filter_map(|code| history.trouble.get(&code.character().to_string()))
                .sum()
        };
        let candidates = Border::seeds_unlike(last.seed).take(CANDIDATE_SEEDS);
        candidates
            .min_by_key(|&seed| std::cmp::Reverse(practice(seed)))
            .unwrap_or(last.seed)
    }
}

/// One ellipse, by what it shows.
type Piece = (Side, Code);

struct Challenge {
    setup: Setup,
    attempt: Attempt,
    picker: Picker<Piece>,
    log: MoveLog<Gesture<Piece>>,
    is_over: bool,
}

impl Challenge {
    fn new(setup: Setup) -> Self {
        Self {
            setup,
            attempt: Attempt::deal(setup),
            picker: Picker::default(),
            log: MoveLog::default(),
            is_over: false,
        }
    }

    fn is_open(&self, &(side, code): &Piece) -> bool {
        self.attempt.board.find(side, code).is_some() && !self.attempt.found().contains(&code)
    }

    /// The ellipse behind a target, unless it is already paired.
    fn open_piece(&self, target: Target) -> Option<Piece> {
        let token = self.attempt.board.token(target)?;
        Some((token.side, token.code)).filter(|piece| self.is_open(piece))
    }

    fn play(&mut self, gesture: Gesture<Piece>) {
        if !gesture.all(|piece| self.is_open(piece)) {
            return;
        }
        match self
            .picker
            .follow(gesture, |first, second| first.0 != second.0)
        {
            Some([(Side::Letter, letter), (_, code)] | [(Side::Code, code), (_, letter)]) => {
                self.attempt.pair(letter, code)
            }
            None => {}
        }
    }
}

impl Game for Challenge {
    fn handle(&mut self, event: Event, effects: &mut Effects) {
        if self.is_over {
            return;
        }
        if event == Event::Activate(MATCH) {
            self.is_over = true;
            effects.finish(self.attempt.outcome());
        } else if let Some(gesture) = Gesture::of(event, |target| self.open_piece(target)) {
            let verdicts = self.attempt.verdicts.len();
            self.log.push(gesture);
            self.play(gesture);
            let (Gesture::Pick((side, code)) | Gesture::Drag(_, (side, code))) = gesture;
            let x = self
                .attempt
                .board
                .find(side, code)
                .map_or(0, |token| token.area.centre().x);
            effects.play(match self.attempt.streak() {
                _ if self.attempt.verdicts.len() == verdicts => Sound::Pick.at(x),
                0 => Sound::Mistake.at(x),
                streak => Sound::Match.at(x).raised(streak - 1),
            });
        }
    }

    fn draggable(&self, target: Target) -> bool {
        self.open_piece(target).is_some()
    }

    fn animating(&self) -> bool {
        !self.is_over && self.setup.pace == Pace::Normal
    }

    fn tick(&mut self, _: Held, _: &mut Effects) {
        self.log.tick();
        self.attempt.wait(1);
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        let picked = self
            .picker
            .picked
            .and_then(|(side, code)| self.attempt.board.find(side, code));
        view::play(scene, ui, self.setup, &self.attempt, picked.copied());
    }

    fn save(&self) -> Snapshot {
        let summary = format!("{} found", counted(self.attempt.found().len(), "pair"));
        Snapshot::new(&self.log, Worth::of_play(!self.log.is_empty()), summary)
    }

    fn draw_report(&self, scene: &mut Scene, _: &Ui, area: Rect) {
        view::report(scene, area, &self.attempt);
    }

    fn state(&self) -> Value {
        let attempt = &self.attempt;
        json!({
            "score": attempt.score(), "mistakes": attempt.mistakes(), "streak": attempt.streak(), "pairs": attempt.found().len(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn characters_that_went_wrong_come_back_more_often() {
        let boards_with_q = |history: &History| {
            let seeds =
                (0..200).map(|seed| ChallengeCabinet.next_seed(Setup::new(seed, 1), history));
            seeds
                .filter(|&seed| {
                    deal::deal(seed, Setup::new(0, 1).level)
                        .pairs()
                        .iter()
                        .any(|code| code.0 == b'Q')
                })
                .count()
        };
        let mut shaky = History::default();
        shaky.trouble.insert("Q".to_owned(), 2);
        assert!(boards_with_q(&shaky) > 4 * boards_with_q(History::EMPTY));
    }
}
