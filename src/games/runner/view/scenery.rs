//! The land that each stage runs through.

use crate::scene::shape::Xy;
use crate::scene::{Color, Figure, Point, Rect, Scene};
use crate::words::{Message, msg};
use outlines::{CACTUS, CRYSTAL, CYPRESS, DOWNS, LAMP, MESAS, PALM, PEAKS, PINE, TOWERS};

pub struct Scenery {
    name: fn() -> Message,
    /// Overhead, and at the horizon.
    pub sky: [Color; 2],
    pub sun: Color,
    /// From the middle of the horizon, in hundredths of its width.
    sun_at: (i32, i32),
    skyline: &'static [Xy],
    hills: Color,
    /// At the horizon, and underfoot.
    pub ground: [Color; 2],
    pub kerb: Color,
    /// What stands by the road, one unit tall.
    prop: &'static [Xy],
    prop_color: Color,
}

const fn colors(first: u32, second: u32) -> [Color; 2] {
    [Color::hex(first), Color::hex(second)]
}

#[rustfmt::skip]
mod outlines {
    use crate::scene::shape::Xy;

    pub const PEAKS: &[Xy] = &[(-50., 0.), (-50., -5.), (-41., -9.), (-32., -4.), (-24., -7.), (-9., 0.), (10., 0.), (22., -6.), (28., -4.), (39., -10.), (50., -4.), (50., 0.)];
    pub const MESAS: &[Xy] = &[(-50., 0.), (-47., -6.), (-36., -6.), (-33., -2.), (-25., -2.), (-23., -4.), (-18., -4.), (-15., 0.), (18., 0.), (21., -3.), (27., -3.), (30., -8.), (41., -8.), (44., -3.), (50., -2.), (50., 0.)];
    pub const DOWNS: &[Xy] = &[(-50., 0.), (-50., -3.), (-44., -4.5), (-37., -5.), (-30., -4.), (-22., -2.), (-10., 0.), (8., 0.), (18., -1.5), (27., -3.5), (35., -4.), (43., -3.), (50., -1.5), (50., 0.)];
    pub const TOWERS: &[Xy] = &[(-50., 0.), (-50., -5.), (-45., -5.), (-45., -9.), (-40., -9.), (-40., -4.), (-35., -4.), (-35., -7.), (-29., -7.), (-29., -3.), (-20., -3.), (-20., -5.), (-16., -5.), (-16., 0.), (14., 0.), (14., -4.), (20., -4.), (20., -8.), (24., -10.), (28., -8.), (28., -3.), (35., -3.), (35., -6.), (43., -6.), (43., -9.), (50., -9.), (50., 0.)];

    pub const CYPRESS: &[Xy] = &[(0., -1.), (0.17, -0.1), (0.02, -0.1), (0.02, 0.), (-0.02, 0.), (-0.02, -0.1), (-0.17, -0.1)];
    pub const PINE: &[Xy] = &[(0., -1.), (0.16, -0.66), (0.07, -0.66), (0.23, -0.38), (0.11, -0.38), (0.3, -0.12), (0.03, -0.12), (0.03, 0.), (-0.03, 0.), (-0.03, -0.12), (-0.3, -0.12), (-0.11, -0.38), (-0.23, -0.38), (-0.07, -0.66), (-0.16, -0.66)];
    pub const CACTUS: &[Xy] = &[(-0.06, 0.), (-0.06, -0.26), (-0.23, -0.3), (-0.23, -0.56), (-0.14, -0.56), (-0.14, -0.38), (-0.06, -0.36), (-0.06, -0.76), (0., -0.8), (0.06, -0.76), (0.06, -0.48), (0.14, -0.5), (0.14, -0.66), (0.23, -0.66), (0.23, -0.42), (0.06, -0.38), (0.06, 0.)];
    pub const LAMP: &[Xy] = &[(-0.03, 0.), (-0.015, -0.84), (-0.07, -0.86), (-0.1, -0.98), (0., -1.05), (0.1, -0.98), (0.07, -0.86), (0.015, -0.84), (0.03, 0.)];
    pub const PALM: &[Xy] = &[(-0.04, 0.), (0., -0.74), (-0.18, -0.58), (-0.1, -0.78), (-0.34, -0.74), (-0.12, -0.88), (-0.2, -1.), (0.02, -0.88), (0.22, -1.), (0.16, -0.86), (0.38, -0.74), (0.13, -0.77), (0.22, -0.57), (0.05, -0.74), (0.04, 0.)];
    pub const CRYSTAL: &[Xy] = &[(-0.16, 0.), (-0.26, -0.34), (-0.1, -0.2), (-0.08, -0.6), (0.02, -0.8), (0.11, -0.56), (0.1, -0.22), (0.25, -0.44), (0.18, 0.)];
}

/// The first four are there from the start.
const FREE: usize = 4;

#[rustfmt::skip]
pub static SCENERIES: [Scenery; 8] = [
    Scenery { name: || msg!("runner-scenery-violet-hills"), sky: colors(0x35287A, 0xF79A6E), sun: Color::hex(0xFFE0A3), sun_at: (0, 0), skyline: PEAKS, hills: Color::hex(0x7E4889),
        ground: colors(0x7A4688, 0x38235C), kerb: Color::hex(0xF2795F), prop: CYPRESS, prop_color: Color::hex(0x191338) },
    Scenery { name: || msg!("runner-scenery-pine-morning"), sky: colors(0x3F8FC4, 0xD9F0E6), sun: Color::hex(0xFFFBE0), sun_at: (-30, -9), skyline: PEAKS, hills: Color::hex(0x6FA5B0),
        ground: colors(0x7FB58A, 0x2F6B4F), kerb: Color::hex(0xF2C14E), prop: PINE, prop_color: Color::hex(0x143D33) },
    Scenery { name: || msg!("runner-scenery-red-desert"), sky: colors(0xD9663D, 0xFFD98A), sun: Color::hex(0xFFF6D6), sun_at: (6, -2), skyline: MESAS, hills: Color::hex(0xB5503A),
        ground: colors(0xE8A764, 0xA8553A), kerb: Color::hex(0x2F8F83), prop: CACTUS, prop_color: Color::hex(0x2E5040) },
    Scenery { name: || msg!("runner-scenery-night-city"), sky: colors(0x0D1030, 0x3C4A9E), sun: Color::hex(0xE4ECFF), sun_at: (31, -12), skyline: TOWERS, hills: Color::hex(0x1B2158),
        ground: colors(0x2C3478, 0x10143A), kerb: Color::hex(0x3FC6D8), prop: LAMP, prop_color: Color::hex(0xF2C879) },
    Scenery { name: || msg!("runner-scenery-palm-coast"), sky: colors(0x1FA3B8, 0xFDEBC8), sun: Color::hex(0xFFFFFF), sun_at: (24, -8), skyline: DOWNS, hills: Color::hex(0x4FB0A5),
        ground: colors(0xF6DFA9, 0xD9AE6C), kerb: Color::hex(0xEF6F6C), prop: PALM, prop_color: Color::hex(0x17594F) },
    Scenery { name: || msg!("runner-scenery-snow-pass"), sky: colors(0x7C93C9, 0xF6DDE4), sun: Color::hex(0xFFF7EE), sun_at: (-8, 0), skyline: PEAKS, hills: Color::hex(0xB9C4E4),
        ground: colors(0xF1F3FB, 0xAEBBDD), kerb: Color::hex(0xD8454E), prop: PINE, prop_color: Color::hex(0x34477A) },
    Scenery { name: || msg!("runner-scenery-blossom-fields"), sky: colors(0x9C7BD1, 0xFFE3E0), sun: Color::hex(0xFFF4D9), sun_at: (0, -3), skyline: DOWNS, hills: Color::hex(0xD79BC0),
        ground: colors(0xB9D39A, 0x5E8F63), kerb: Color::hex(0xE9679B), prop: CYPRESS, prop_color: Color::hex(0xF29AC0) },
    Scenery { name: || msg!("runner-scenery-crystal-moon"), sky: colors(0x05060F, 0x1C3A4F), sun: Color::hex(0x6FB7E8), sun_at: (-26, -7), skyline: MESAS, hills: Color::hex(0x3A4756),
        ground: colors(0x6A7482, 0x272D38), kerb: Color::hex(0xA98BF2), prop: CRYSTAL, prop_color: Color::hex(0x8FE3DA) },
];

impl Scenery {
    pub fn name(&self) -> Message {
        (self.name)()
    }

    /// The latest to be unlocked comes second, so that it is soon seen.
    pub fn of_stage(stage: i32, unlocked: usize) -> &'static Self {
        let count = FREE + unlocked;
        &SCENERIES[(count - (stage as usize - 1) % count) % count]
    }

    pub fn unlocked_as(number: usize) -> &'static Self {
        &SCENERIES[FREE + number]
    }

    pub fn draw_sky(&self, scene: &mut Scene, sky: Rect) {
        let (foot, unit) = (
            Point::new(sky.centre().x, sky.bottom()),
            sky.w as f32 / 100.0,
        );
        scene.gradient(sky, self.sky[0], self.sky[1]);
        scene.clipped(sky, |scene| {
            let radius = if self.sun_at.1 < -4 { 3 } else { 7 };
            scene.disc(
                foot.shifted(self.sun_at.0 * sky.w / 100, self.sun_at.1 * sky.w / 100),
                radius * sky.w / 100,
                self.sun,
            );
            scene.fill(Figure::polygon(foot, unit, self.skyline), self.hills);
        });
    }

    /// `haze` is in percent. Heights come in steps, which keeps the cache of masks small.
    pub fn draw_prop(&self, scene: &mut Scene, foot: Point, height: i32, haze: i32) {
        let step = 2 + height / 40 * 2;
        scene.fill(
            Figure::polygon(foot, (height / step * step) as f32, self.prop),
            self.prop_color.mix(self.ground[0], haze),
        );
    }
}
