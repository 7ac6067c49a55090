//! One game of Char & Codes: the player's marks, the match, and the moments that go with them.

use super::Action;
use super::rules::Round;
use crate::game::picker::{Gesture, Picker};
use crate::game::{Effects, Importance, Setup, Snapshot, Unreadable};
use crate::games::board::placing::{Code, Side};
use crate::games::board::tokens::{ARRIVAL, Piece};
use crate::scene::{Cue, Sound, Target};
use crate::ui::Event;
use crate::ui::motion::Animation;
use crate::words::msg;
use serde::{Deserialize, Serialize};

/// How long the line of one pair takes to cross.
pub const JOIN_TICKS: i32 = 12;

#[derive(Serialize, Deserialize)]
struct Saved {
    is_matched: bool,
    #[serde(default)]
    marks: Vec<[Code; 2]>,
    #[serde(default)]
    picked: Option<Piece>,
    #[serde(default)]
    animations: [Animation; 2],
}

pub struct Classic {
    pub setup: Setup,
    pub round: Round,
    pub picker: Picker<Piece>,
    pub arrival: Animation,
    pub joining: Animation,
}

/// The tick on which a pair sets out. However many there are, all have joined within a second.
pub fn sets_out(pair: usize, pairs: usize) -> i32 {
    1 + (pair * 10).min(pair * 44 / pairs) as i32
}

impl Classic {
    pub fn deal(setup: Setup) -> Self {
        Self {
            setup,
            round: Round::deal(setup),
            picker: Picker::default(),
            arrival: ARRIVAL,
            joining: Animation::default(),
        }
    }

    pub fn restored(setup: Setup, snapshot: &Snapshot) -> Result<Self, Unreadable> {
        let Saved {
            is_matched,
            marks,
            picked,
            animations: [arrival, joining],
        } = snapshot.state()?;
        let mut round = Round::deal(setup);
        Unreadable::unless(
            marks
                .iter()
                .all(|&[letter, code]| round.board.ends(letter, code).is_some()),
        )?;
        for [letter, code] in marks {
            round.mark(letter, code);
        }
        if is_matched {
            round.match_all();
        }
        Ok(Self {
            setup,
            round,
            picker: Picker { picked },
            arrival,
            joining,
        })
    }

    pub fn snapshot(&self) -> Snapshot {
        let matches = self.round.matches();
        let summary = match matches {
            Some(matches) => msg!("codes-summary-matched", count = matches.len()),
            None => msg!(
                "codes-summary-letters",
                count = self.round.board.side(Side::Letter).count()
            ),
        };
        let saved = Saved {
            is_matched: matches.is_some(),
            marks: self.round.marks.clone(),
            picked: self.picker.picked,
            animations: [self.arrival, self.joining],
        };
        Snapshot::new(
            &saved,
            Importance::of_play(saved.is_matched || !saved.marks.is_empty()),
            summary,
        )
    }

    /// The ellipse behind a target, while pairs can still be marked.
    fn open_piece(&self, target: Target) -> Option<Piece> {
        self.round
            .board
            .token(target)
            .filter(|_| self.round.matches().is_none())
            .map(|token| token.piece())
    }

    pub fn react(&mut self, event: Event, effects: &mut Effects) {
        if let Event::Tick(_) = event {
            self.advance(effects);
        } else if event.action() == Some(Action::Match) && self.round.matches().is_none() {
            self.match_all(effects);
        } else if let Some(gesture) = Gesture::of(event, |target| self.open_piece(target)) {
            effects.play(self.mark(gesture));
        }
    }

    fn match_all(&mut self, effects: &mut Effects) {
        self.round.match_all();
        self.picker.picked = None;
        self.arrival = Animation::default();
        match self.round.board.pairs().len() {
            0 => effects.play(Sound::Refusal),
            pairs => {
                self.joining = Animation::new(sets_out(pairs - 1, pairs) + JOIN_TICKS + 3);
                effects.play(Sound::Match);
            }
        }
    }

    /// A click on a marked ellipse, with nothing picked, takes its mark away.
    fn mark(&mut self, gesture: Gesture<Piece>) -> Sound {
        let marks = self.round.marks.len();
        if let (Gesture::Pick((side, code)), None) = (gesture, self.picker.picked) {
            self.round
                .marks
                .retain(|mark| mark[usize::from(side == Side::Code)] != code);
        }
        if self.round.marks.len() < marks {
            return Sound::Slide;
        }
        match self
            .picker
            .follow(gesture, |first, second| first.0 != second.0)
        {
            Some([(Side::Letter, letter), (_, code)] | [(Side::Code, code), (_, letter)]) => {
                self.round.mark(letter, code);
                Sound::Slide
            }
            None => Sound::Pick,
        }
    }

    /// How many pairs have joined at this age of the match.
    pub fn joined_at(&self, age: i32) -> usize {
        let pairs = self.round.matches().map_or(0, <[_]>::len);
        (0..pairs)
            .filter(|&pair| sets_out(pair, pairs) + JOIN_TICKS <= age)
            .count()
    }

    fn advance(&mut self, effects: &mut Effects) {
        self.arrival.wait(1);
        self.joining.wait(1);
        if let Some(age) = self.joining.age()
            && self.joined_at(age) > self.joined_at(age - 1)
        {
            let pairs = self
                .round
                .board
                .pairs()
                .len()
                .max(usize::from(Cue::HIGHEST_RISE));
            let rise = (self.joined_at(age) - 1) * usize::from(Cue::HIGHEST_RISE) / pairs;
            effects.play(Cue::from(Sound::Pick).raised(rise as i32));
        }
    }
}
