//! Whether a board can be solved by what its letters show.
//!
//! A pair is fair if, for each look-alike on the board, some visible trait is in both of its letters
//! and is visibly lacking in the look-alike's own letter.

use super::anatomy::Signs;
use super::cue::Misses;
use super::deal::{Card, Couple, couples, deal};
use super::distance;
use super::lesson::Giveaway;
use super::levels::Recipe;
use crate::random::{Rng, Seed};
use crate::scene::Face;
use std::cmp::Reverse;

/// Faces nearer than this are look-alikes. No two on a board of level 1 are.
const ALIKE: u16 = 85;
const CANDIDATE_SEEDS: usize = 512;
const CANDIDATE_BOARDS: usize = 6;
const MOST_MENDS: usize = 12;

fn is_told_from([first, second]: [Card; 2], rival: Card) -> bool {
    let signs = |card: Card| Signs::of(first.face, rival.face, card.letter);
    !signs(first)
        .shared_with(signs(second))
        .shared_with(signs(rival))
        .is_empty()
}

/// The places of the look-alikes that a pair cannot be told from.
fn rivals(cards: &[Card], couple: Couple) -> impl Iterator<Item = usize> {
    let pair = couple.map(|place| cards[place]);
    let is_alike =
        move |face: Face| face != pair[0].face && distance::overall(face, pair[0].face) < ALIKE;
    (0..cards.len())
        .filter(move |&place| is_alike(cards[place].face) && !is_told_from(pair, cards[place]))
}

/// How many pairs are not fair, and how many look-alikes make them so.
fn unfairness(cards: &[Card]) -> (usize, usize) {
    let doubts = couples(cards).map(|couple| rivals(cards, couple).count());
    doubts.fold((0, 0), |(pairs, all), doubts| {
        (pairs + doubts.min(1), all + doubts)
    })
}

/// Of many seeds that may follow `last`, the one whose board is fairest.
pub fn fairest_seed(last: Seed, recipe: &Recipe, is_new: impl Fn(Seed) -> bool) -> Seed {
    fairest_of(last.successors().take(CANDIDATE_SEEDS), recipe, is_new)
        .unwrap_or_else(|| last.next())
}

pub fn fairest_of(
    seeds: impl Iterator<Item = Seed>,
    recipe: &Recipe,
    is_new: impl Fn(Seed) -> bool,
) -> Option<Seed> {
    let mut best = None;
    for seed in seeds {
        let cards = deal(seed, recipe);
        let unfairness = unfairness(&cards);
        if best.is_none_or(|(least, _)| unfairness < least) && is_new(seed) {
            best = Some((unfairness, seed));
            if unfairness == (0, 0) {
                break;
            }
        }
    }
    best.map(|(_, seed)| seed)
}

/// Gives one card the letter that leaves the fewest doubts.
fn change_letter(cards: &mut [Card], place: usize, rng: &mut Rng) {
    let faces: Vec<Face> = cards.iter().map(|card| card.face).collect();
    let Card {
        face,
        letter: before,
    } = cards[place];
    let mut letters = rng.shuffled(distance::telling_letters(face, &faces));
    letters.retain(|&letter| {
        let others = || {
            cards
                .iter()
                .enumerate()
                .filter(|&(other, _)| other != place)
        };
        let is_partners = others()
            .any(|(_, card)| card.face == face && card.letter.eq_ignore_ascii_case(&letter));
        !is_partners && others().filter(|(_, card)| card.letter == letter).count() < 2
    });
    let best = letters.into_iter().min_by_key(|&letter| {
        cards[place].letter = letter;
        unfairness(cards).1
    });
    cards[place].letter = best.unwrap_or(before);
}

fn mended(mut cards: Vec<Card>, rng: &mut Rng) -> Option<Vec<Card>> {
    for _ in 0..MOST_MENDS {
        let doubt = couples(&cards)
            .find_map(|couple| Some([couple[0], couple[1], rivals(&cards, couple).next()?]));
        let Some(places) = doubt else {
            return Some(cards);
        };
        change_letter(&mut cards, rng.pick(&places), rng);
    }
    None
}

/// A wholly fair board, chosen for turning on the cues that have been missed.
pub fn fair_board(rng: &mut Rng, recipe: &Recipe, misses: Misses) -> Vec<Card> {
    let boards = std::iter::repeat_with(|| mended(deal(Seed::drawn_from(rng), recipe), rng));
    let practice = |cards: &Vec<Card>| -> u32 {
        let cues = couples(cards).map(|couple| Giveaway::of(cards, couple).feature.cue());
        cues.map(|cue| u32::from(misses.of(cue))).sum()
    };
    let fair = boards.flatten().take(CANDIDATE_BOARDS);
    fair.min_by_key(|cards| Reverse(practice(cards)))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::typefaces::Cue;
    use crate::games::typefaces::levels::RECIPES;

    use crate::games::typefaces::levels::PAIRS;

    const DEALS: u64 = 200;

    fn fair_pairs(cards: &[Card]) -> usize {
        PAIRS - unfairness(cards).0
    }

    /// The percentages of boards that are wholly fair, and of pairs that are.
    fn fairness(board: impl Fn(Seed) -> Vec<Card>) -> (u64, u64) {
        let fair: Vec<u64> = (0..DEALS)
            .map(|seed| fair_pairs(&board(Seed(seed))) as u64)
            .collect();
        let whole = fair.iter().filter(|&&pairs| pairs == PAIRS as u64).count() as u64;
        (100 * whole / DEALS, 25 * fair.iter().sum::<u64>() / DEALS)
    }

    #[test]
    fn every_days_board_is_wholly_fair() {
        use crate::game::Scores;
        use crate::games::puzzle::GraphicPuzzle;
        let puzzle = GraphicPuzzle::default();
        let daily = puzzle.daily().unwrap();
        for day in jiff::civil::date(2027, 1, 1)
            .series(jiff::Span::new().days(1))
            .take(365)
        {
            let level = daily.level(day);
            let seed = puzzle.seed_of_the_day(&daily.seeds(day), level);
            assert_eq!(unfairness(&deal(seed, level.of(&RECIPES))), (0, 0), "{day}");
        }
    }

    /// With `--nocapture`, this prints the table in docs/balance.md.
    #[test]
    fn chosen_seeds_are_far_fairer_than_any_seed() {
        for (recipe, level) in RECIPES.iter().zip(1..) {
            let any = fairness(|seed| deal(seed, recipe));
            let chosen = fairness(|seed| deal(fairest_seed(seed, recipe, |_| true), recipe));
            println!(
                "| {level} | {}% | {}% | {}% | {}% |",
                any.0, any.1, chosen.0, chosen.1
            );
            assert!(
                chosen.1 >= 80 && chosen.0 >= if level <= 5 { 95 } else { 30 },
                "level {level}"
            );
        }
    }

    #[test]
    fn a_pair_is_not_fair_by_a_trait_that_only_one_of_its_letters_has() {
        let card = |letter, face| Card { letter, face };
        let slab = card('R', Face::RobotoSlab);
        assert!(is_told_from(
            [card('M', Face::Roboto), card('r', Face::Roboto)],
            slab
        ));
        assert!(!is_told_from(
            [card('M', Face::Roboto), card('e', Face::Roboto)],
            slab
        ));
    }

    #[test]
    fn drill_boards_are_all_fair_and_lean_to_the_cues_that_were_missed() {
        for recipe in &RECIPES {
            for seed in 0..10 {
                let cards = fair_board(&mut Seed(seed).stream("test"), recipe, Misses::default());
                assert_eq!(
                    (cards.len(), fair_pairs(&cards)),
                    (2 * PAIRS + recipe.distractors, PAIRS)
                );
            }
        }
        for cue in [
            Cue::Serifs,
            Cue::XHeight,
            Cue::Contrast,
            Cue::Aperture,
            Cue::Terminals,
        ] {
            let asked = |misses: Misses| -> usize {
                let boards = (0..40)
                    .map(|seed| fair_board(&mut Seed(seed).stream("test"), &RECIPES[3], misses));
                let count = |cards: Vec<Card>| {
                    couples(&cards)
                        .filter(|&couple| Giveaway::of(&cards, couple).feature.cue() == cue)
                        .count()
                };
                boards.map(count).sum()
            };
            let (plain, leaning) = (asked(Misses::default()), asked(Misses::default().with(cue)));
            assert!(4 * leaning > 5 * plain, "{cue:?}: {plain} and {leaning}");
        }
    }
}
