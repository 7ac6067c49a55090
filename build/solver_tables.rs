//! Makes the fifteen-puzzle solver's pattern databases, so that the program never waits for them.
//!
//! A breadth-first search runs back from the goal over the places of a pattern's tiles. Only their moves are
//! counted, which is what lets several patterns be added. The gap roams free among the other cells, so a
//! position is the tiles' places and the region that the gap is in.

#[path = "../src/games/puzzle/solver/patterns.rs"]
mod patterns;

use patterns::{BLOCK, ROW, ROW_OFFSET};

const LEFT_COLUMN: u16 = 0x1111;
const RIGHT_COLUMN: u16 = 0x8888;

pub fn all() -> Vec<u8> {
    let mut table = database(BLOCK);
    assert_eq!(table.len() * 4, ROW_OFFSET as usize);
    table.extend(database(ROW));
    table
}

fn neighbours(cells: u16) -> u16 {
    cells << 4 | cells >> 4 | (cells & !RIGHT_COLUMN) << 1 | (cells & !LEFT_COLUMN) >> 1
}

fn region(start: u16, free: u16) -> u16 {
    let mut reached = start;
    loop {
        let grown = reached | neighbours(reached) & free;
        if grown == reached {
            return reached;
        }
        reached = grown;
    }
}

fn database<const TILES: usize>(homes: [u8; TILES]) -> Vec<u8> {
    let cells_of =
        |key: u32| -> [u32; TILES] { std::array::from_fn(|tile| key >> (4 * tile) & 15) };
    let occupied = |cells: [u32; TILES]| cells.iter().fold(0u16, |set, cell| set | 1 << cell);
    let goal = homes
        .iter()
        .rev()
        .fold(0, |key, &home| key << 4 | u32::from(home));
    let mut gaps_seen = vec![0u16; 1 << (4 * TILES)];
    let mut table = vec![0u8; gaps_seen.len() / 4];
    gaps_seen[goal as usize] = !occupied(cells_of(goal));
    let mut frontier = vec![(goal, gaps_seen[goal as usize])];
    let mut moves = 0;
    while !frontier.is_empty() {
        moves += 1;
        for (key, gaps) in std::mem::take(&mut frontier) {
            let cells = cells_of(key);
            let free = !occupied(cells);
            for (tile, from) in cells.into_iter().enumerate() {
                let mut choices = neighbours(1 << from) & gaps;
                while choices != 0 {
                    let to = choices.trailing_zeros();
                    choices &= choices - 1;
                    let next = key ^ (from ^ to) << (4 * tile);
                    let seen = &mut gaps_seen[next as usize];
                    if *seen & 1 << from != 0 {
                        continue;
                    }
                    if *seen == 0 {
                        let straight = cells_of(next)
                            .into_iter()
                            .zip(homes)
                            .map(|(cell, home)| patterns::steps(4, cell as u8, home));
                        let detours = (moves - straight.sum::<u8>()) / 2;
                        table[next as usize / 4] |= detours.min(3) << (next % 4 * 2);
                    }
                    let gaps = region(1 << from, free ^ 1 << from ^ 1 << to);
                    *seen |= gaps;
                    frontier.push((next, gaps));
                }
            }
        }
    }
    table
}
