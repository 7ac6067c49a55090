use super::ground::Covers;
use super::{LINE_BYTES, Renderer, SHAPE_BYTES, Scale, render, render_scaled};
use crate::random::{Rng, Seed};
use crate::scene::items::Drawing;
use crate::scene::picture::{Original, Picture};
use crate::scene::shape::Shape;
use crate::scene::text;
use crate::scene::text::drawn::{self, Run, Typesetter};
use crate::scene::{Color, FRAME, Figure, Image, Pen, Point, Rect, Scene, Target};
use crate::ui::theme;
use std::rc::Rc;

const THING: Target = Target {
    stem: "thing",
    suffix: crate::scene::target::Suffix::None,
};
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
            let image = Image::from_fn(area.w, area.h, |_| Color::BLACK);
            let picture = Rc::new(Picture {
                original: Original::Photograph(Rc::new(image.clone())),
                image,
            });
            return scene
                .image(area.origin(), &picture, picture.area())
                .target(THING);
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
        renderer.cached_bytes() > (SHAPE_BYTES as usize - LINE_BYTES / 2) / 2,
        "the run must be long enough to fill a generation"
    );
    for step in [0, 2000, 3599] {
        assert_eq!(*renderer.paint(&scene_of(step)), render(&scene_of(step)));
    }
}

fn scales() -> impl Iterator<Item = Scale> + Clone {
    (0..=30).map(|step| Scale::nearest(1.0 + f64::from(step) * 0.1037))
}

#[test]
fn at_any_scale_neighbours_leave_no_seam_and_hairlines_are_whole_and_equal() {
    let mut tiled = blank();
    for cell in Rect::new(0, 0, 14, 14).points() {
        tiled.rect(Rect::new(cell.x * 7, cell.y * 7, 7, 7), Color::BLACK);
    }
    let mut ruled = blank();
    (3..90)
        .step_by(7)
        .for_each(|y| _ = ruled.rect(Rect::new(0, y, SIDE, 1), Color::BLACK));
    ruled.stroke(
        Figure::round(Rect::new(5, 91, 80, 40), 6),
        1.0,
        Color::BLACK,
    );
    for scale in scales() {
        let frame = render_scaled(&tiled, scale);
        assert!(
            frame
                .area
                .points()
                .all(|at| frame.color_at(at) == Color::BLACK),
            "{scale:?}"
        );

        let frame = render_scaled(&ruled, scale);
        let column: Vec<Color> = (0..frame.area.h)
            .map(|y| frame.color_at(Point::new(frame.area.w / 2, y)))
            .collect();
        let lines = column
            .split(|&color| color == Color::WHITE)
            .filter(|line| !line.is_empty());
        let expected = vec![Color::BLACK; scale.length(1) as usize];
        assert_eq!(lines.collect::<Vec<_>>(), [&expected[..]; 14], "{scale:?}");
    }
}

#[test]
fn a_click_means_the_same_in_an_enlarged_picture() {
    for (seed, scale) in (0..14 * 6).zip(scales().cycle()) {
        let mut scene = blank();
        add_random(&mut scene, &mut Seed(seed).stream("shapes"), seed % 14);
        let frame = render_scaled(&scene, scale);
        for point in scene.area.inset(2).points().step_by(3) {
            let mut near = scale
                .rect(Rect::around(point, 5, 5))
                .points()
                .map(|pixel| frame.color_at(pixel));
            let wrong = if scene.hit(point).is_some() {
                Color::WHITE
            } else {
                Color::BLACK
            };
            assert!(near.any(|color| color != wrong), "seed {seed} at {point:?}");
        }
    }
}

#[test]
fn passing_through_many_scales_leaves_only_the_last_in_the_caches() {
    let mut scene = blank();
    scene.text("Wavy", Point::new(4, 34), theme::TITLE);
    scene.disc(Point::new(40, 60), 30, Color::BLACK);
    let [mut dragged, mut fresh] = [(); 2].map(|()| Renderer::new());
    scales().for_each(|scale| _ = dragged.paint_at(&scene, scale));
    assert_eq!(
        dragged.paint_scaled(&scene, 1.5),
        fresh.paint_scaled(&scene, 1.5)
    );
    assert_eq!(dragged.cached_bytes(), fresh.cached_bytes());
    assert_eq!(
        [f64::NAN, -1.0, 9.0].map(|scale| fresh.paint_scaled(&scene, scale).width()),
        [96, 96, 384]
    );
}

/// Draws each run as a bar that is one em wide for each of its characters.
struct Bars;

impl Typesetter for Bars {
    fn has(&self, character: char) -> bool {
        character != '\u{F0003}'
    }

    fn width(&self, run: &Run) -> f32 {
        run.text.chars().count() as f32
    }

    fn draw(&self, run: &Run, em: f32) -> (Rect, Vec<u8>) {
        let area = Rect::new(
            0,
            -em as i32 / 2,
            (self.width(run) * em) as i32,
            em as i32 / 2,
        );
        (area, vec![255; (area.w * area.h) as usize])
    }
}

#[test]
fn a_host_draws_only_the_runs_that_no_font_has_and_at_the_scale_of_the_picture() {
    let style = theme::BODY.size(10).color(Color::hex(0));
    let painted = |text: &str, scale: f64| {
        let mut scene = blank();
        scene.text(text, Point::new(4, 40), style);
        render_scaled(&scene, Scale::nearest(scale))
    };
    let ink = |image: Image| image.rgba().chunks(4).filter(|pixel| pixel[0] == 0).count();
    let bundled = painted("Zoë 😀", 1.0);
    drawn::supply(&Bars);
    text::forget_layouts();
    assert!(painted("Zoë 😀", 1.0).rgba() == bundled.rgba());
    // No font has these, which are for private use.
    let name = "\u{F0001}\u{F0002}";
    assert_eq!(
        [1.0, 2.0].map(|scale| ink(painted(name, scale))),
        [100, 400]
    );
    assert_eq!(style.width(&format!("A{name}")), style.width("A") + 20);
    assert!(!text::lacks_font(name) && text::lacks_font("\u{F0003}"));
}

#[test]
fn leaving_out_hidden_ground_and_joining_glyphs_change_no_pixel() {
    let mut rng = Seed(5).stream("covers");
    for _ in 0..40 {
        let mut scene = Scene::new();
        scene.rect(FRAME, theme::PAPER);
        for _ in 0..12 {
            let at = Point::new(rng.range(-50..=700), rng.range(-50..=500));
            let area = Rect::new(at.x, at.y, rng.range(1..=500), rng.range(1..=400));
            let color = Color::hex(rng.range(0..=0xFF_FFFF) as u32);
            let clip = FRAME.inset(rng.range(0..=60));
            scene.clipped(clip, |scene| match rng.range(0..=3) {
                0 => _ = scene.rect(area, color),
                1 => _ = scene.rect(area, color.with_alpha(128)),
                2 => _ = scene.round(area, rng.range(0..=40), color),
                _ => _ = scene.text("Waffle, jiffy", at, theme::TITLE.color(color)),
            });
        }
        for scale in [Scale::ONE, Scale::nearest(1.8), Scale::nearest(1.37)] {
            let (whole, no_covers) = (scale.rect(FRAME), Covers::of(&[], scale));
            let mut plain = Renderer::for_frame(whole, scale);
            for item in &scene.items {
                match &item.drawing {
                    Drawing::Shape {
                        shape: shape @ Shape::RoundRect { .. },
                        style,
                        color,
                    } => plain.paint_shape(
                        &scale.shape(item.at, shape, *style),
                        scale.point(item.at),
                        scale.rect(item.clip),
                        *color,
                    ),
                    _ => plain.paint_enlarged(item, 0, &no_covers, whole),
                }
            }
            assert!(render_scaled(&scene, scale).pixels == plain.frame.pixels);
        }
    }
}

#[test]
fn a_backdrop_paints_what_its_items_would_wherever_it_is_and_however_it_is_cut() {
    let mut rng = Seed(7).stream("backdrops");
    let art = |scene: &mut Scene, area: Rect| {
        scene.disc(area.centre(), 30, theme::GOOD);
        scene.text("Ag", area.at(4, 12), theme::BODY);
    };
    for scale in [1.0, 1.37, 4.0] {
        let mut renderer = Renderer::new();
        for _ in 0..40 {
            let area = Rect::new(rng.range(-2..=2) * 20, rng.range(0..=1) * 50, 50, 50);
            let clip = Rect::new(0, rng.range(0..=1) * 9, SIDE, 80);
            let (mut kept, mut plain) = (blank(), blank());
            kept.clipped(clip, |scene| {
                _ = scene.backdrop("art", area, theme::GOLD, art)
            });
            plain.clipped(clip.intersection(area), |scene| {
                scene.rect(area, theme::GOLD);
                art(scene, area);
            });
            let expected = render_scaled(&plain, Scale::nearest(scale));
            for _ in 0..2 {
                assert!(
                    *renderer.paint_scaled(&kept, scale) == expected,
                    "{area:?} at {scale}"
                );
            }
        }
    }
}
