use super::{Estimate, Found, Search, any_route, shortest, shortest_within};
use crate::games::puzzle::board::Board;
use crate::random::Seed;
use crate::scene::Direction;
use std::collections::HashMap;

/// The true distance of every board within `depth` moves of the goal.
fn breadth_first(side: usize, depth: usize) -> HashMap<Board, usize> {
    let mut distances = HashMap::from([(Board::solved(side), 0)]);
    let mut frontier = vec![Board::solved(side)];
    for distance in 1..=depth {
        for board in std::mem::take(&mut frontier) {
            for next in Direction::ALL
                .into_iter()
                .filter_map(|way| board.after(board.tile_that_slides(way)?))
            {
                distances.entry(next).or_insert_with(|| {
                    frontier.push(next);
                    distance
                });
            }
        }
    }
    distances
}

fn solves(board: Board, moves: &[u8]) -> bool {
    moves
        .iter()
        .try_fold(board, |board, &tile| board.after(tile))
        .is_some_and(|end| end.is_solved())
}

#[test]
fn it_agrees_with_breadth_first_search_on_every_eight_puzzle() {
    let distances = breadth_first(3, 40);
    assert_eq!(distances.len(), 181_440);
    assert_eq!(distances.values().max(), Some(&31));
    assert_eq!(
        distances
            .values()
            .filter(|&&distance| distance == 31)
            .count(),
        2
    );
    for (board, distance) in distances {
        let moves = shortest(&board);
        assert!(
            moves.len() == distance && solves(board, &moves),
            "{board:?}"
        );
        assert_eq!(Board::new(board.tiles()), Ok(board));
    }
}

#[test]
fn it_agrees_with_breadth_first_search_near_the_fifteen_puzzles_goal() {
    for (board, distance) in breadth_first(4, 14) {
        assert_eq!(shortest(&board).len(), distance, "{board:?}");
    }
}

#[test]
fn the_pattern_databases_never_lengthen_a_route() {
    for seed in 0..60 {
        let board = Board::solved(4).wandered(&mut Seed(seed).stream("test"), 40);
        let moves = shortest(&board);
        let mut plain = Search::shortest(&board, usize::MAX);
        let manhattan = (0..16)
            .map(|cell| plain.distances[usize::from(plain.cells[cell])][cell])
            .sum();
        let estimate = Estimate {
            manhattan,
            detours: [0, 0],
        };
        assert!(solves(board, &moves));
        assert!(
            !plain.descend::<false>(board.cell_of(0), usize::MAX, estimate, moves.len() - 2),
            "seed {seed}"
        );
    }
}

#[test]
fn a_budget_stops_the_search_and_a_longer_route_is_found_instead() {
    let board = Board::solved(4).wandered(&mut Seed(1).stream("test"), 2000);
    assert_eq!(shortest_within(&board, 80, 100), Found::OutOfBudget);
    assert_eq!(shortest_within(&board, 10, 100), Found::Nothing);
    assert!(matches!(any_route(&board, 200_000), Found::Route(moves) if solves(board, &moves)));
}

#[test]
fn a_search_in_instalments_ends_as_an_unbroken_one_does() {
    for seed in 0..30 {
        let board = Board::solved(4).wandered(&mut Seed(seed).stream("test"), 44);
        let mut search = Search::shortest(&board, 44);
        let mut instalments = (0..40).map(|_| search.spend(97));
        let found = instalments.find(|found| *found != Found::OutOfBudget);
        assert_eq!(
            found.unwrap_or(Found::OutOfBudget),
            shortest_within(&board, 44, 40 * 97)
        );
    }
}
