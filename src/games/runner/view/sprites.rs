//! The things on the road. Sizes come in steps of two pixels, which keeps the cache of masks small.

use crate::games::runner::item::{Form, Kind, Pattern};
use crate::stage::motion::swing;
use crate::stage::{Color, Figure, Point, Rect, Scene};

pub const NIGHT: Color = Color::hex(0x191338);
const SPARK: Color = Color::hex(0x7DF0A0);

fn outline(form: Form, centre: Point, radius: i32) -> Figure {
    let scale = radius as f32;
    match form {
        Form::Circle => Figure::circle(centre, radius * 9 / 10),
        Form::Square => Figure::round(
            Rect::around(centre, radius * 8 / 5, radius * 8 / 5),
            radius / 8,
        ),
        Form::Triangle => Figure::polygon(centre, scale, &[(0.0, -1.2), (1.1, 0.7), (-1.1, 0.7)]),
        Form::Diamond => Figure::polygon(
            centre,
            scale,
            &[(0.0, -1.15), (0.85, 0.0), (0.0, 1.15), (-0.85, 0.0)],
        ),
        Form::Star => Figure::star(centre, scale * 1.2),
    }
}

pub fn item(scene: &mut Scene, kind: Kind, centre: Point, radius: i32) {
    let figure = outline(kind.form, centre, radius);
    scene.fill(outline(kind.form, centre, radius + 2 + radius / 12), NIGHT);
    match kind.pattern {
        Pattern::Solid => _ = scene.fill(figure, Color::hex(0xFFC93C)),
        Pattern::Hollow => {
            scene.fill(figure, Color::hex(0x62DDF5));
            scene.fill(outline(kind.form, centre, radius * 11 / 20), NIGHT);
        }
        Pattern::Striped => {
            scene.fill(figure.clone(), Color::hex(0xFF8FB8));
            for band in [-1, 0, 1] {
                let stripe = Rect::around(
                    centre.shifted(0, band * radius * 9 / 20),
                    4 * radius,
                    (radius / 5).max(1),
                );
                scene.clipped(stripe, |scene| _ = scene.fill(figure.clone(), NIGHT));
            }
        }
    }
}

pub fn spark(scene: &mut Scene, foot: Point, height: i32) {
    let bolt = [
        (0.22, -1.0),
        (-0.3, -0.42),
        (-0.02, -0.42),
        (-0.22, 0.0),
        (0.3, -0.6),
        (0.02, -0.6),
    ];
    scene.fill(Figure::polygon(foot, (height / 2 * 2) as f32, &bolt), SPARK);
}

pub fn barrier(scene: &mut Scene, foot: Point, width: i32) {
    let (height, leg) = (width * 9 / 20, (width / 14).max(1));
    let board = Rect::new(foot.x - width / 2, foot.y - height, width, height * 5 / 8);
    for x in [width / 6, width * 5 / 6 - leg] {
        scene.rect(board.part(x, 0, leg, height), Color::hex(0xB9B2D6));
    }
    scene.rect(board, Color::hex(0xE8432E));
    for stripe in [1, 3] {
        scene.rect(
            board.part(width * stripe / 5, 0, width / 5, board.h),
            Color::hex(0xFFF4E6),
        );
    }
}

pub fn cypress(scene: &mut Scene, foot: Point, height: i32, color: Color) {
    let step = 2 + height / 40 * 2;
    scene.fill(
        Figure::polygon(
            foot,
            (height / step * step) as f32,
            &[
                (0.0, -1.0),
                (0.17, -0.1),
                (0.02, -0.1),
                (0.02, 0.0),
                (-0.02, 0.0),
                (-0.02, -0.1),
                (-0.17, -0.1),
            ],
        ),
        color,
    );
}

/// The runner from behind, 64 pixels tall at a scale of 1. `stride` runs from 0 to 11 and round again.
pub fn runner(scene: &mut Scene, foot: Point, scale: f32, stride: i32, shirt: Color) {
    let (sway, skin) = (swing(stride, 12), Color::hex(0xF0B48A));
    let px = |length: f32| (length * scale).round() as i32;
    scene.ellipse(Rect::around(foot, px(40.0), px(10.0)), NIGHT);
    let hip = foot.shifted(0, -px(27.0 + 3.0 * sway.abs()));
    for side in [-1.0, 1.0] {
        let lift = 14.0 * (sway * side).max(0.0);
        let leg = [
            (5.0 * side, 0.0),
            (7.0 * side, 13.0 - lift / 3.0),
            (5.0 * side, 24.0 - lift),
        ];
        scene.stroke(
            Figure::polyline(hip, scale, &leg),
            7.0 * scale,
            skin.darker(12),
        );
        scene.disc(
            hip.shifted(px(leg[2].0), px(leg[2].1)),
            px(5.0),
            Color::WHITE,
        );
        let arm = [
            (10.0 * side, -20.0),
            (17.0 * side, -10.0 + 3.0 * sway * side),
            (13.0 * side, -8.0 + 9.0 * sway * side),
        ];
        scene.stroke(Figure::polyline(hip, scale, &arm), 5.5 * scale, skin);
    }
    scene.round(
        Rect::around(hip.shifted(0, px(2.0)), px(22.0), px(13.0)),
        px(4.0),
        Color::hex(0x2F7DE1),
    );
    scene.round(
        Rect::around(hip.shifted(0, -px(13.0)), px(24.0), px(24.0)),
        px(8.0),
        shirt,
    );
    scene.disc(hip.shifted(0, -px(31.0)), px(9.0), Color::hex(0x6B3A26));
    scene.rect(
        Rect::around(hip.shifted(0, -px(31.0)), 2 * px(9.0), px(3.0)),
        Color::hex(0xFF6B57),
    );
}
