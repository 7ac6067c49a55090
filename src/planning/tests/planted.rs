//! Floors with a planted solution, for the solver's tests and its benchmark.
//!
//! Teams of 3 to 8 are grown on the floor until it is 85% full. A tenth as many pairs as people,
//! who are not neighbours there, are kept apart, and one person in twenty is fixed.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeSet;

type Cell = (usize, usize);

/// The width and depth of an island: one open floor, columns of pairs, pods, benches and bays.
const ISLANDS: [Cell; 7] = [(99, 99), (2, 99), (2, 2), (3, 2), (4, 2), (8, 2), (4, 4)];

fn desks(count: usize, (width, depth): Cell) -> Vec<Cell> {
    let across = (count.isqrt() + 3) / width.min(count.isqrt()) * width.min(count.isqrt());
    let spread = |index: usize, island: usize| index + index / island;
    (0..count)
        .map(|index| (spread(index / across, depth), spread(index % across, width)))
        .collect()
}

/// A roster and its rules.
pub fn planted(people: usize, seed: u64) -> (String, String) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let island = ISLANDS[seed as usize % ISLANDS.len()];
    let desks = desks((people * 100).div_ceil(85), island);
    let mut free: BTreeSet<Cell> = desks.iter().copied().collect();
    let mut seated: Vec<(Cell, usize)> = Vec::new();
    while seated.len() < people {
        let first = seated.len();
        let last = people.min(first + rng.random_range(3..=8));
        let mut edge = Vec::from_iter(free.iter().copied());
        while let Some(&cell) = edge.choose(&mut rng).filter(|_| seated.len() < last) {
            free.remove(&cell);
            seated.push((cell, first));
            let is_beside = |a: Cell, b: Cell| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1;
            edge = free
                .iter()
                .copied()
                .filter(|&cell| seated[first..].iter().any(|&(own, _)| is_beside(own, cell)))
                .collect();
        }
    }
    seated.shuffle(&mut rng);

    let lines = seated
        .iter()
        .enumerate()
        .map(|(person, (_, team))| format!("P{person},T{team}\n"));
    let width = desks.iter().map(|cell| cell.1).max().unwrap_or(0);
    let sign = |cell: Cell| if desks.contains(&cell) { 'x' } else { '.' };
    let floor: Vec<String> = (0..=desks[desks.len() - 1].0)
        .map(|row| (0..=width).map(|column| sign((row, column))).collect())
        .collect();
    let mut rules = format!("floor = {floor:?}\n[[together]]\nby = 'Team'\n");
    for _ in 0..people / 10 {
        let [one, other] = [(); 2].map(|()| rng.random_range(0..people));
        let [a, b] = [one, other].map(|person| seated[person].0);
        let island_of = |cell: Cell| (cell.0 / (island.1 + 1), cell.1 / (island.0 + 1));
        let beside_a = desks
            .iter()
            .filter(|&&cell| island_of(cell) == island_of(a));
        let is_one_table = island_of(a) == island_of(b) && beside_a.count() <= 8;
        if a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) > 1 && !is_one_table {
            rules += &format!("[[apart]]\npeople = ['P{one}', 'P{other}']\n");
        }
    }
    for (person, &((row, column), _)) in seated.iter().enumerate().take(people / 20) {
        let desk = floor[row][..=column].matches('x').count();
        rules += &format!(
            "[[fixed]]\nperson = 'P{person}'\nrow = {}\ndesk = {desk}\n",
            row + 1
        );
    }
    (
        String::from_iter(["Name,Team\n".to_owned()].into_iter().chain(lines)),
        rules,
    )
}
