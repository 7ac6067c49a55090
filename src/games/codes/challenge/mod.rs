//! The Challenge: the board of Char & Codes, with the player doing the matching.

mod deal;
mod lesson;
mod rules;
mod view;

use super::board::{Side, Token};
use super::border::Border;
use super::furniture::{self, MATCH, Waiting};
use crate::stage::{
    About, Cabinet, Event, Game, Held, History, Pace, Phase, Rect, Request, Scene, Seed, Series, Setup, Target, Ui,
    theme,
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
        ("Click, click", "Pair a character with a code"),
        ("Drag", "The same, in one move"),
        ("Tab, arrows", "Move the focus"),
        ("Enter", "Pick what has the focus"),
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
        Box::new(Challenge { setup, stage: Stage::Waiting(Waiting::Calm), attempt: Attempt::deal(setup), picked: None })
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }

    /// Learning chooses the seed and leaves the deal alone, so the seed on screen still gives a friend this board.
    fn next_seed(&self, last: Setup, history: &History) -> Seed {
        let practice = |seed: Seed| -> u32 {
            let pairs = deal::pairs(seed, last.level);
            pairs.iter().filter_map(|code| history.trouble.get(&code.character().to_string())).sum()
        };
        let candidates = Border::seeds_unlike(last.seed).take(CANDIDATE_SEEDS);
        candidates.min_by_key(|&seed| std::cmp::Reverse(practice(seed))).unwrap_or(last.seed)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Waiting(Waiting),
    Playing,
    Over,
}

struct Challenge {
    setup: Setup,
    stage: Stage,
    attempt: Attempt,
    picked: Option<Token>,
}

impl Challenge {
    /// The ellipse behind a target, unless it is already paired.
    fn open_token(&self, target: Target) -> Option<Token> {
        self.attempt.board.token(target).copied().filter(|token| !self.attempt.found().contains(&token.code))
    }

    fn pick(&mut self, target: Target) {
        let Some(token) = self.open_token(target) else { return };
        match self.picked.take() {
            Some(first) if first == token => {}
            Some(first) if first.side == Side::Letter && token.side == Side::Code => {
                self.attempt.pair(first.code, token.code)
            }
            Some(first) if first.side != token.side => self.attempt.pair(token.code, first.code),
            _ => self.picked = Some(token),
        }
    }
}

impl Game for Challenge {
    fn phase(&self) -> Phase {
        match self.stage {
            Stage::Waiting(_) => Phase::Ready,
            Stage::Playing => Phase::Playing,
            Stage::Over if self.attempt.unfound().is_empty() => Phase::Won,
            Stage::Over => Phase::Lost,
        }
    }

    fn handle(&mut self, event: Event) -> Option<Request> {
        match (self.stage, event) {
            (Stage::Waiting(_), Event::Activate(Target::START)) => self.stage = Stage::Playing,
            (Stage::Waiting(_), Event::Activate(Target::NEW_GAME)) => {
                self.stage = Stage::Waiting(Waiting::PointingToStart)
            }
            (Stage::Playing, Event::Activate(MATCH)) => {
                self.stage = Stage::Over;
                return Some(Request::Finish(self.attempt.outcome()));
            }
            (Stage::Playing, Event::Activate(target)) => self.pick(target),
            (Stage::Playing, Event::Drop { from, onto: Some(onto), .. }) if from == onto => self.pick(from),
            (Stage::Playing, Event::Drop { from, onto: Some(onto), .. }) => {
                if let (Some(first), Some(second)) = (self.open_token(from), self.open_token(onto))
                    && first.side != second.side
                {
                    self.picked = Some(first);
                    self.pick(onto);
                }
            }
            _ => {}
        }
        None
    }

    fn claims(&self, target: Target) -> bool {
        target == Target::NEW_GAME && self.phase() == Phase::Ready
    }

    fn draggable(&self, target: Target) -> bool {
        self.open_token(target).is_some()
    }

    fn animating(&self) -> bool {
        self.stage == Stage::Playing && self.setup.pace == Pace::Normal
    }

    fn tick(&mut self, _: Held) -> Option<Request> {
        self.attempt.tick();
        None
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        match self.stage {
            Stage::Waiting(waiting) => {
                furniture::opening(
                    scene,
                    ui,
                    &ABOUT,
                    self.setup,
                    waiting,
                    ("Char & Codes", Series::PLAY.word("codes")),
                );
            }
            Stage::Playing | Stage::Over => view::play(scene, ui, self.setup, &self.attempt, self.picked),
        }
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
            let seeds = (0..200).map(|seed| ChallengeCabinet.next_seed(Setup::new(seed, 1), history));
            seeds
                .filter(|&seed| deal::deal(seed, Setup::new(0, 1).level).pairs().iter().any(|code| code.0 == b'Q'))
                .count()
        };
        let mut shaky = History::default();
        shaky.trouble.insert("Q".to_owned(), 2);
        assert!(boards_with_q(&shaky) > 4 * boards_with_q(History::EMPTY));
    }
}
