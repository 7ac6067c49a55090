use super::{Renderer, render};
use crate::stage::{
    Color, FRAME, Figure, Image, Pen, Point, Rect, Rng, Scene, Seed, Target, theme,
};
use std::rc::Rc;

const THING: Target = Target::named("thing");
const SIDE: i32 = 96;

fn blank() -> Scene {
    blank_of_width(SIDE)
}

fn blank_of_width(width: i32) -> Scene {
    let mut scene = Scene::sized(width, SIDE);
    scene.rect(scene.area, Color::WHITE);
    scene
}

/// One black item of the given kind, often hanging over an edge.
fn add_random(scene: &mut Scene, rng: &mut Rng, kind: u64) {
    let area = Rect::new(
        rng.range(-30..=80),
        rng.range(-30..=80),
        rng.range(8..=70),
        rng.range(8..=70),
    );
    let mut corner = || {
        (
            rng.range(0..=700) as f32 / 10.0,
            rng.range(0..=700) as f32 / 10.0,
        )
    };
    let figure = match kind / 2 {
        0 => Figure::rect(area),
        1 => Figure::round(area, area.w / 3),
        2 => Figure::ellipse(area),
        3 => Figure::polygon(
            area.origin(),
            1.0,
            &[corner(), corner(), corner(), corner(), corner()],
        ),
        4 => Pen::new()
            .start(corner())
            .curve(corner(), corner(), corner())
            .at(area.origin()),
        5 => Pen::new()
            .arc(
                (0.0, 0.0),
                area.w as f32,
                area.h as f32,
                area.h as f32 * 4.0,
            )
            .close()
            .at(area.centre()),
        _ if kind.is_multiple_of(2) => {
            return scene
                .gradient(area, Color::BLACK, Color::BLACK)
                .target(THING);
        }
        _ => {
            let image = Rc::new(Image::from_fn(area.w, area.h, |_| Color::BLACK));
            return scene.image(area.origin(), &image, image.area).target(THING);
        }
    };
    match kind % 2 {
        0 => scene.fill(figure, Color::BLACK).target(THING),
        _ => scene
            .stroke(figure, rng.range(2..=6) as f32, Color::BLACK)
            .target(THING),
    }
}

#[test]
fn the_hit_test_agrees_with_the_paint_to_within_a_pixel() {
    let mut hits = 0;
    for seed in 0..14 * 20 {
        let mut scene = blank();
        add_random(&mut scene, &mut Seed(seed).stream("shapes"), seed % 14);
        let frame = render(&scene);
        for point in scene.area.inset(1).points() {
            let near = || {
                Rect::around(point, 3, 3)
                    .points()
                    .map(|pixel| frame.color_at(pixel))
            };
            if scene.hit(point).is_some() {
                hits += 1;
                assert!(
                    near().any(|color| color != Color::WHITE),
                    "seed {seed}: a hit on nothing at {point:?}"
                );
            } else {
                assert!(
                    near().any(|color| color != Color::BLACK),
                    "seed {seed}: a miss on paint at {point:?}"
                );
            }
        }
    }
    assert!(hits > 50_000);
}

#[test]
fn the_corner_of_an_ellipses_box_misses() {
    let mut scene = blank();
    scene
        .ellipse(Rect::new(10, 10, 60, 40), Color::BLACK)
        .target(THING);
    assert_eq!(scene.hit(Point::new(40, 30)), Some(THING));
    assert_eq!(scene.hit(Point::new(13, 13)), None);
}

#[test]
fn clipping_changes_no_pixel_inside_and_paints_none_outside() {
    let window = Rect::new(20, 31, 47, 33);
    for seed in 0..140 {
        let draw = |scene: &mut Scene| {
            add_random(scene, &mut Seed(seed).stream("shapes"), seed % 14);
            scene.text(
                "Wavy",
                Point::new(seed as i32 - 40, 34),
                theme::TITLE.color(theme::BLUE.with_alpha(200)),
            );
        };
        // Only a frame of the usual width has a quick way for unclipped masks.
        let (mut whole, mut part) = (blank_of_width(FRAME.w), blank());
        draw(&mut whole);
        part.clipped(window, draw);
        let (whole_frame, part_frame) = (render(&whole), render(&part));
        for point in part.area.points() {
            let expected = if window.contains(point) {
                whole_frame.color_at(point)
            } else {
                Color::WHITE
            };
            assert_eq!(
                part_frame.color_at(point),
                expected,
                "seed {seed} at {point:?}"
            );
            assert!(window.contains(point) || part.hit(point).is_none());
        }
    }
}

#[test]
fn huge_empty_and_distant_shapes_are_safe() {
    let mut scene = blank();
    for area in [
        Rect::new(-9000, 5, 40, 40),
        Rect::new(5, 9000, 40, 40),
        Rect::new(5, 5, 0, 9),
        Rect::new(9, 9, -4, -4),
    ] {
        scene.ellipse(area, Color::BLACK);
        scene.rect(area, Color::BLACK);
        scene.stroke(Figure::round(area, 9), 3.0, Color::BLACK);
    }
    scene.fill(Pen::new().at(Point::new(4, 4)), Color::BLACK);
    assert_eq!(render(&scene), render(&blank()));
    scene.disc(Point::new(0, 0), 20_000, Color::BLACK);
    assert_eq!(render(&scene), Image::from_fn(SIDE, SIDE, |_| Color::BLACK));
}

#[test]
fn translucent_runs_and_edges_blend_alike_and_stay_opaque() {
    let mut scene = blank();
    let veil = Color::hex(0x2080C0).with_alpha(100);
    scene.rect(Rect::new(0, 0, 20, 20), veil);
    scene.fill(
        Figure::polygon(
            Point::new(40, 0),
            1.0,
            &[(0.0, 0.0), (2.0, 0.0), (2.0, 9.0), (0.0, 9.0)],
        ),
        veil,
    );
    let frame = render(&scene);
    assert_eq!(frame.color_at(Point::new(5, 5)), Color::hex(0xA7CDE6));
    assert_eq!(frame.color_at(Point::new(40, 5)), Color::hex(0xA7CDE6));
}

#[test]
fn the_cache_stays_bounded_and_eviction_changes_no_pixel() {
    let mut renderer = Renderer::new();
    let scene_of = |step: i32| {
        let mut scene = blank();
        scene.stroke(
            Figure::ellipse(Rect::new(0, 0, 100 + step % 60, 100 + step / 60)),
            2.0,
            Color::BLACK,
        );
        scene
    };
    for step in 0..3600 {
        renderer.paint(&scene_of(step));
        assert!(renderer.cached_bytes() <= 8 << 20);
    }
    assert!(
        renderer.cached_bytes() > 3 << 20,
        "the run must be long enough to fill a generation"
    );
    for step in [0, 2000, 3599] {
        assert_eq!(*renderer.paint(&scene_of(step)), render(&scene_of(step)));
    }
}
