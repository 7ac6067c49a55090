//! The Challenge: the board of Char & Codes, with the player doing the matching.

mod card;
mod deal;
mod figures;
mod idea;
mod lesson;
mod map;
mod message;
mod pairing;
mod reference;
mod review;
mod rules;
mod side;
mod view;
mod wider;

use crate::game::daily::Rota;
use crate::game::picker::Gesture;
use crate::game::review::Review;
use crate::game::{
    About, Cabinet, Effects, Game, History, Instruction, Level, Revision, Setup, Snapshot, Tempo,
    Unreadable, Worth,
};
use crate::games::board::border::Border;
use crate::games::board::placing::Code;
use crate::games::board::sections::MATCH;
use crate::random::Seed;
use crate::scene::text::counted;
use crate::scene::{Rect, Scene, Target};
use crate::ui::widgets::{Opening, Places};
use crate::ui::{Event, Held, Ui, theme};
use idea::Idea;
use message::Reading;
use pairing::Pairing;
use serde_json::{Value, json};

/// How many seeds are looked at for a deal that brings back what the player got wrong.
const CANDIDATE_SEEDS: usize = 128;

static ABOUT: About = About {
    name: "challenge",
    title: "Challenge",
    tagline: "Learn how text is stored, from A to UTF-8.",
    accent: theme::BLUE,
    revision: Revision::FIRST,
    tempo: Tempo::TurnBased,
    starts: &[Target::START],
    files: &[],
    levels: &idea::DESCRIPTIONS,
    unscored: None,
    goal: "Pair each character with its code, by two clicks or a drag. Some have no partner, and some codes \
        are only nearly right. When no pairs are left, press the button to say so.",
    controls: &[
        Instruction::Fixed("Click, click", "Pair a character with a code"),
        Instruction::Fixed("Drag", "The same, in one move"),
        Instruction::Fixed("Tab, arrows", "Move the focus"),
        Instruction::Fixed("Enter", "Pick what has the focus"),
        Instruction::Touch("Tap, tap", "Pair a character with a code"),
        Instruction::Touch("Drag", "Do the same in one move"),
    ],
    tips: &[
        "Nothing needs learning by heart: each level's card shows the method, and its reference stays on screen.",
        "A pair earns 100 points, up to 60 for speed, and 20 for each right pair just before it.",
        "A wrong pair costs 50 and a star, and a pair left on the board 75.",
        "Only the first sight of a deal earns stars, a best or mastery.",
        "Characters that you got wrong come back, at longer and longer intervals.",
    ],
};

pub struct ChallengeCabinet;

/// The characters that a deal asks for.
fn asked(seed: Seed, level: Level) -> Vec<char> {
    let pairs = match Idea::of(level) {
        Idea::Message => return message::text(seed).chars().collect(),
        idea if idea.has_chart() => wider::pairs(seed, idea),
        _ => deal::pairs(seed, level),
    };
    pairs.into_iter().map(Code::character).collect()
}

impl Cabinet for ChallengeCabinet {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(&self, setup: Setup) -> Box<dyn Game> {
        match Idea::of(setup.level) {
            Idea::Message => Box::new(Reading::new(setup)),
            _ => Box::new(Pairing::new(setup)),
        }
    }

    fn restore(&mut self, setup: Setup, snapshot: &Snapshot) -> Result<Box<dyn Game>, Unreadable> {
        Ok(match Idea::of(setup.level) {
            Idea::Message => Box::new(Reading::restored(setup, snapshot)?),
            _ => Box::new(Pairing::replayed(setup, snapshot.state()?)),
        })
    }

    fn backdrop(&self, scene: &mut Scene, ui: &Ui, opening: Opening) -> Places {
        card::backdrop(scene, ui, opening)
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        card::poster(scene, area);
    }

    fn draw_mastery(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        map::map(scene, area, &ui.history.mastery);
    }

    fn rota(&self) -> Option<Rota> {
        Some(Rota {
            slot: 1,
            levels: [1, 2, 3, 4, 6, 8, 10],
        })
    }

    fn review(&self, history: &History, _: &History) -> Option<Review> {
        Some(review::review(history))
    }

    /// Learning chooses the seed and leaves the deal alone, so the seed on screen still gives a friend this board.
    fn next_seed(&self, last: Setup, history: &History) -> Seed {
        let practice = |seed: Seed| -> u32 {
            asked(seed, last.level)
                .into_iter()
                .map(|character| history.mastery.urgency_of(&rules::lesson_of(character)))
                .sum()
        };
        // A message that was read before would be known by its words.
        let read: Vec<&str> = history
            .recent
            .iter()
            .filter(|record| Idea::of(record.level) == Idea::Message)
            .map(|record| message::text(record.seed))
            .collect();
        let is_new = |&seed: &Seed| {
            Idea::of(last.level) != Idea::Message || !read.contains(&message::text(seed))
        };
        let candidates = Border::seeds_unlike(last.seed)
            .take(CANDIDATE_SEEDS)
            .filter(is_new);
        candidates
            .min_by_key(|&seed| std::cmp::Reverse(practice(seed)))
            .unwrap_or(last.seed)
    }
}

impl Game for Pairing {
    fn handle(&mut self, event: Event, effects: &mut Effects) {
        if self.is_over {
            return;
        }
        if event == Event::Activate(MATCH) {
            self.is_over = true;
            effects.finish(self.attempt.outcome());
        } else if let Some(gesture) = Gesture::of(event, |target| self.open_piece(target)) {
            self.log.push(gesture);
            effects.cues.extend(self.play(gesture));
        }
    }

    fn draggable(&self, target: Target) -> bool {
        self.open_piece(target).is_some()
    }

    /// The relaxed pace has no time limit, but its result still says how long it took.
    fn animating(&self) -> bool {
        !self.is_over
    }

    fn tick(&mut self, _: Held, _: &mut Effects) {
        self.log.tick();
        self.wait(1);
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        view::play(scene, ui, self);
    }

    fn save(&self) -> Snapshot {
        let summary = format!("{} found", counted(self.attempt.found().len(), "pair"));
        let mut snapshot = Snapshot::new(&self.log, Worth::of_play(!self.log.is_empty()), summary);
        snapshot.missed = self.attempt.missed_so_far();
        snapshot
    }

    fn advice(&self) -> String {
        review::after_a_board(&self.attempt, self.setup.level).to_owned()
    }

    fn draw_report(&self, scene: &mut Scene, _: &Ui, area: Rect) {
        view::report(scene, area, &self.attempt);
    }

    fn state(&self) -> Value {
        let attempt = &self.attempt;
        json!({ "score": attempt.score(), "mistakes": attempt.mistakes(), "streak": attempt.streak(), "pairs": attempt.found().len() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::outcome::Lessons;

    #[test]
    fn a_character_that_went_wrong_comes_back_in_the_next_deal() {
        for (level, character) in [(1, 'Q'), (6, '#'), (7, 'λ'), (8, 'é'), (10, 'z')] {
            let deals_with_it = |history: &History| {
                let seeds = (0..20)
                    .map(|seed| ChallengeCabinet.next_seed(Setup::new(seed, level), history));
                seeds
                    .filter(|&seed| asked(seed, Level(level)).contains(&character))
                    .count()
            };
            let mut shaky = History::default();
            shaky.mastery.learn(&Lessons {
                missed: vec![character.to_string()],
                ..Lessons::default()
            });
            assert!(
                deals_with_it(&shaky) >= 15 && deals_with_it(History::EMPTY) <= 6,
                "{character}"
            );
        }
    }
}
