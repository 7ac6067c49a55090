//! What a full redraw of each screen costs, beside copying one frame and beside two other renderers.

mod games;
mod peers;
#[path = "../src/window/resample.rs"]
mod resample;
mod screens;

use criterion::{Criterion, criterion_group, criterion_main};
use glyphcade::{Point, Renderer, Scene, Session};
use screens::Screen;
use std::hint::black_box;
use std::time::Duration;

fn redraw(criterion: &mut Criterion) {
    for Screen { name, mut sessions } in screens::all() {
        let mut group = criterion.benchmark_group(format!("redraw/{name}"));
        let (mut renderer, mut turns) = (Renderer::new(), (0..sessions.len()).cycle());
        let mut next = || turns.next().unwrap();
        group.bench_function("glyphcade", |bench| {
            bench.iter(|| _ = black_box(renderer.paint(&sessions[next()].scene())))
        });

        let frame = sessions[0].frame().rgba().to_vec();
        let mut copy = frame.clone();
        group.bench_function("memcpy", |bench| {
            bench.iter(|| black_box(&mut copy).copy_from_slice(black_box(&frame)))
        });

        group.bench_function("cold", |bench| {
            bench.iter(|| {
                renderer.clear_caches();
                black_box(renderer.paint(&sessions[next()].scene()));
            });
        });

        let scenes: Vec<Scene> = sessions.iter_mut().map(Session::scene).collect();
        let primitives: Vec<_> = scenes.iter().map(Scene::primitives).collect();
        for (peer_name, mut peer) in peers::all() {
            for (scene, primitives) in scenes.iter().zip(&primitives) {
                peers::assert_same_picture(
                    &format!("{name} by {peer_name}"),
                    renderer.paint(scene).rgba(),
                    peer.paint(primitives),
                );
            }
            group.bench_function(peer_name, |bench| {
                bench.iter(|| _ = black_box(peer.paint(&primitives[next()])))
            });
        }
    }
}

/// Sharp in a window of 1080 and of 2160 lines, beside copying a frame of that size.
fn sharp(criterion: &mut Criterion) {
    for Screen { name, mut sessions } in screens::all() {
        for (size, scale) in [("1080p", 1.8), ("4k", 3.6)] {
            let mut group = criterion.benchmark_group(format!("sharp-{size}/{name}"));
            let (mut renderer, mut turns) = (Renderer::new(), (0..sessions.len()).cycle());
            group.bench_function("glyphcade", |bench| {
                bench.iter(|| {
                    _ = black_box(
                        renderer.paint_scaled(&sessions[turns.next().unwrap()].scene(), scale),
                    )
                })
            });
            let frame = renderer.paint_scaled(&sessions[0].scene(), scale).rgba();
            let mut copy = frame.to_vec();
            group.bench_function("memcpy", |bench| {
                bench.iter(|| black_box(&mut copy).copy_from_slice(black_box(frame)))
            });
        }
    }
}

/// The software presenter filling a window with the Classic frame, beside copying that window's buffer.
fn enlarge(criterion: &mut Criterion) {
    let mut session = screens::fullest_codes();
    let pixels = session.frame().rgba().as_chunks().0.iter();
    let frame: Vec<u32> = pixels.map(|&pixel| u32::from_ne_bytes(pixel)).collect();
    for (size, stride, height) in [("1080p", 1920, 1080), ("4k", 3840, 2160)] {
        let mut group = criterion.benchmark_group(format!("enlarge-{size}"));
        let width = height * 4 / 3;
        let mut window = vec![0; stride * height];
        group.bench_function("glyphcade", |bench| {
            bench.iter(|| {
                let rows = window.chunks_exact_mut(stride).map(|line| {
                    line[width..].fill(black_box(1));
                    &mut line[..width]
                });
                let convert = |pixel: u32| pixel.swap_bytes() >> 8 | 0xFF << 24;
                resample::resample((&frame, 800), convert, (width, height), rows);
            })
        });
        let mut copy = window.clone();
        group.bench_function("memcpy", |bench| {
            bench.iter(|| black_box(&mut copy).copy_from_slice(black_box(&window)))
        });
    }
}

fn hit_test(criterion: &mut Criterion) {
    let scene = screens::fullest_codes().scene();
    let mut points = (0..1000)
        .map(|index| Point::new(index * 37 % 800, index * 91 % 600))
        .cycle();
    criterion.bench_function("hit-test/codes", |bench| {
        bench.iter(|| scene.target_at(points.next().unwrap()))
    });
}

/// The fullest board ten times over, each copy a little further along.
fn ten_times(criterion: &mut Criterion) {
    let (mut session, mut renderer) = (screens::fullest_codes(), Renderer::new());
    criterion.bench_function("ten-times/codes", |bench| {
        bench.iter(|| {
            let mut scene = session.scene();
            (1..10).for_each(|copy| scene.overlay(&session.scene(), Point::new(copy, copy)));
            black_box(renderer.paint(&scene));
        });
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_millis(1500)).sample_size(30);
    targets = redraw, sharp, enlarge, hit_test, ten_times
}
criterion_main!(benches);
