//! The road in perspective. Its lanes are fixed shapes, and all that moves on them is bands clipped from those
//! shapes, so a frame makes no new masks.

use super::sprites::{self, NIGHT};
use crate::games::runner::course::{Content, GATE_VIEW, Thing, VIEW};
use crate::games::runner::lanes::LANES;
use crate::games::runner::question::Question;
use crate::games::runner::targets::LANE;
use crate::stage::theme::{CARD, INK, LEAD};
use crate::stage::{Color, Figure, Pen, Point, Rect, Scene};

/// The distance at which things look half as large as beside the runner.
const FOCAL: f32 = 4500.0;
const BAND: i64 = 1100;
/// Items fall from the sky over this much road after they come into view.
const FALL: i64 = 2200;

const GROUND: Color = Color::hex(0x4A2F7A);
const TARMAC: Color = Color::hex(0x2A2252);
const ZONE: Color = Color::hex(0x5B4FB5);
pub const ZONE_EDGE: Color = Color::hex(0xE9E2FF);

/// Where the road lies in a picture.
#[derive(Clone, Copy)]
pub struct Camera {
    pub area: Rect,
    pub horizon: i32,
    /// The y of the runner's line.
    pub line: i32,
    /// The width of a lane at that line.
    pub lane_width: f32,
}

impl Camera {
    fn scale(self, ahead: i64) -> f32 {
        FOCAL / (FOCAL + ahead.max(-2000) as f32)
    }

    pub fn point(self, lane: f32, ahead: i64) -> Point {
        let scale = self.scale(ahead);
        let x = self.area.centre().x as f32 + (lane - 2.0) * self.lane_width * scale;
        Point::new(
            x.round() as i32,
            self.horizon + ((self.line - self.horizon) as f32 * scale).round() as i32,
        )
    }

    fn size(self, share_of_lane: f32, ahead: i64) -> i32 {
        (self.lane_width * share_of_lane * self.scale(ahead)).round() as i32
    }

    /// The strip of ground between two lane positions, from the horizon to the bottom of the picture.
    fn strips(self, spans: impl IntoIterator<Item = (f32, f32)>) -> Figure {
        let depth = (self.area.bottom() - self.horizon) as f32;
        let x =
            |lane: f32| (lane - 2.0) * self.lane_width * depth / (self.line - self.horizon) as f32;
        let pen = spans.into_iter().fold(Pen::new(), |pen, (from, to)| {
            pen.through([(0.0, 0.0), (x(to), depth), (x(from), depth)])
                .close()
        });
        pen.at(Point::new(self.area.centre().x, self.horizon))
    }

    fn band(self, near: i64, far: i64) -> Rect {
        let (top, bottom) = (self.point(0.0, far).y, self.point(0.0, near).y);
        Rect::new(self.area.x, top, self.area.w, bottom - top)
    }

    pub fn sky(self, scene: &mut Scene) {
        let sky = Rect {
            h: self.horizon - self.area.y,
            ..self.area
        };
        scene.gradient(sky, Color::hex(0x35287A), Color::hex(0xF79A6E));
        let (foot, unit) = (
            Point::new(sky.centre().x, self.horizon),
            sky.w as f32 / 100.0,
        );
        scene.clipped(sky, |scene| {
            scene.disc(foot, (7.0 * unit) as i32, Color::hex(0xFFE0A3));
            let far = [
                (-50.0, 0.0),
                (-50.0, -5.0),
                (-41.0, -9.0),
                (-32.0, -4.0),
                (-24.0, -7.0),
                (-9.0, 0.0),
                (10.0, 0.0),
                (22.0, -6.0),
                (28.0, -4.0),
                (39.0, -10.0),
                (50.0, -4.0),
                (50.0, 0.0),
            ];
            scene.fill(Figure::polygon(foot, unit, &far), Color::hex(0x8A4E8F));
            let near = [
                (-50.0, 0.0),
                (-50.0, -2.0),
                (-36.0, -4.0),
                (-16.0, 0.0),
                (18.0, 0.0),
                (33.0, -3.0),
                (42.0, -2.0),
                (50.0, -5.0),
                (50.0, 0.0),
            ];
            scene.fill(Figure::polygon(foot, unit, &near), Color::hex(0x643C85));
        });
    }

    /// The ground, the lanes and the zone, after `travelled` road units. `lit_lane` is the runner's.
    pub fn ground(
        self,
        scene: &mut Scene,
        travelled: i64,
        zone: i64,
        lit_lane: usize,
        is_playable: bool,
    ) {
        scene.gradient(
            Rect::new(
                self.area.x,
                self.horizon,
                self.area.w,
                self.area.bottom() - self.horizon,
            ),
            Color::hex(0x7A4688),
            GROUND.darker(25),
        );

        for lane in 0..LANES {
            // Each reaches under the next, or the ground would show through where they meet.
            let right = (lane as f32 + 0.7).min(4.5);
            scene
                .fill(self.strips([(lane as f32 - 0.5, right)]), TARMAC)
                .target(is_playable.then_some(LANE.number(lane)));
        }
        scene.clipped(self.band(0, zone), |scene| {
            scene.fill(self.strips([(-0.5, 4.5)]), ZONE);
            let lit = self.strips([(lit_lane as f32 - 0.5, lit_lane as f32 + 0.5)]);
            scene.fill(lit, ZONE.lighter(22));
        });
        let kerbs = self.strips([(-0.62, -0.5), (4.5, 4.62)]);
        let dashes = self.strips([0.5, 1.5, 2.5, 3.5].map(|line| (line - 0.02, line + 0.02)));
        scene.fill(kerbs.clone(), Color::hex(0xF2795F));
        for near in (-2..22)
            .step_by(2)
            .map(|band| band * BAND - travelled % (2 * BAND))
        {
            scene.clipped(self.band(near, near + BAND), |scene| {
                scene.fill(kerbs.clone(), ZONE_EDGE);
                scene.fill(dashes.clone(), Color::hex(0x9288CF));
            });
        }
        for edge in [0, zone] {
            let (left, right) = (self.point(-0.5, edge), self.point(4.5, edge));
            scene.rect(
                Rect::new(left.x, left.y - 1, right.x - left.x, 3),
                ZONE_EDGE,
            );
        }
        for ahead in (0..12)
            .rev()
            .map(|tree| tree * 2 * BAND - travelled % (2 * BAND))
        {
            let haze = NIGHT.mix(Color::hex(0x7A4688), (ahead.max(0) / 260) as i32);
            for side in [-1.9, 5.9] {
                sprites::cypress(scene, self.point(side, ahead), self.size(1.7, ahead), haze);
            }
        }
    }

    pub fn row(self, scene: &mut Scene, ahead: i64, content: &Content, things_fall: bool) {
        let things = match content {
            Content::Things(things) => things,
            Content::Gate(question) => return self.gates(scene, ahead, question),
            Content::NewTarget(_) => return,
        };
        let aloft = if things_fall {
            (ahead - (VIEW - FALL)).max(0) as f32 / FALL as f32
        } else {
            0.0
        };
        let drop = (aloft * aloft * (self.line - self.area.y) as f32 * 0.45) as i32;
        // Barriers and sparks rise out of the road over the same stretch.
        let grown = |share: f32| self.size(share * (1.0 - aloft * aloft), ahead);
        for (lane, thing) in things
            .iter()
            .enumerate()
            .filter_map(|(lane, thing)| Some((lane, (*thing)?)))
        {
            let foot = self.point(lane as f32, ahead);
            match thing {
                Thing::Barrier => sprites::barrier(scene, foot, grown(0.86)),
                Thing::Spark => sprites::spark(scene, foot, grown(0.52)),
                Thing::Item { kind, .. } => {
                    let radius = self.size(0.3, ahead) + 2;
                    scene.ellipse(Rect::around(foot, radius * 2, radius / 2), NIGHT);
                    sprites::item(scene, kind, foot.shifted(0, -radius * 6 / 5 - drop), radius);
                }
            }
        }
    }

    /// Far away, the signs are drawn wider than their lanes so that they can be read from the first.
    fn gates(self, scene: &mut Scene, ahead: i64, question: &Question) {
        let pitch = self
            .size(1.0, ahead)
            .max(44 + (6 * (GATE_VIEW - ahead) / GATE_VIEW) as i32);
        let (height, top) = (
            pitch * 3 / 5,
            self.point(2.0, ahead).y - self.size(1.0, ahead) - pitch * 3 / 5,
        );
        let left = self.area.centre().x - pitch * 5 / 2;
        for post in 0..=LANES as i32 {
            let foot = self.point(post as f32 - 0.5, ahead);
            let half = self.size(0.03, ahead).max(1);
            scene.rect(
                Rect::new(foot.x - half, top + height, 2 * half, foot.y - top - height),
                ZONE_EDGE,
            );
        }
        let beam = Rect::new(left - 2, top - 2, 5 * pitch + 4, height + 4);
        scene.clear_under(beam);
        scene.rect(beam, NIGHT);
        for (answer, place) in question.answers.iter().zip(0..) {
            let sign = Rect::new(left + place * pitch + 2, top + 1, pitch - 4, height - 2);
            scene.rect(sign, CARD);
            scene.text(
                &answer.to_string(),
                sign.centre(),
                LEAD.size((pitch / 8 * 4).min(44) as u16)
                    .color(INK)
                    .centred(),
            );
        }
    }
}
