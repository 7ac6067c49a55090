//! How long shortest solutions take, on seeded random boards.

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

fn solver(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solve");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (name, cells) in [("ten 3x3 boards", 9), ("ten 4x4 boards", 16)] {
        let (mut rng, mut board) = (
            Xoshiro256PlusPlus::seed_from_u64(1),
            (0..cells).collect::<Vec<u8>>(),
        );
        let shuffles = std::iter::repeat_with(|| {
            board.shuffle(&mut rng);
            board.clone()
        });
        let boards: Vec<Vec<u8>> = shuffles
            .filter(|board| glyphcade::solve(board).is_ok())
            .take(10)
            .collect();
        group.bench_function(name, |bench| {
            bench.iter(|| {
                boards
                    .iter()
                    .map(|board| glyphcade::solve(board))
                    .collect::<Vec<_>>()
            })
        });
    }
}

criterion_group!(benches, solver);
criterion_main!(benches);
