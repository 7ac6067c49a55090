//! Where the frame lies in a window of any size: as large as fits, centred, with bars beside it.

use crate::scene::{FRAME, Point, Rect};
use crate::ui::input::WindowSize;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};

/// Every pointer position in the bars is reported within this margin of the frame.
const BAR_MARGIN: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub window: PhysicalSize<u32>,
}

impl Viewport {
    /// `None` for a window with no area, such as a minimised one.
    pub fn new(window: PhysicalSize<u32>) -> Option<Self> {
        (window.width > 0 && window.height > 0).then_some(Self { window })
    }

    pub fn size(self) -> WindowSize {
        WindowSize::at(self.scale())
    }

    pub fn scale(self) -> f64 {
        (f64::from(self.window.width) / f64::from(FRAME.w))
            .min(f64::from(self.window.height) / f64::from(FRAME.h))
    }

    /// The window's pixels that show the frame.
    pub fn picture(self) -> Rect {
        let side = |length: i32| ((f64::from(length) * self.scale()).round() as i32).max(1);
        let (w, h) = (side(FRAME.w), side(FRAME.h));
        Rect::new(
            (self.window.width as i32 - w) / 2,
            (self.window.height as i32 - h) / 2,
            w,
            h,
        )
    }

    /// Whether a frame is already the size that it is shown at.
    pub fn fits(self, frame: Rect) -> bool {
        let picture = self.picture();
        (picture.w, picture.h) == (frame.w, frame.h)
    }

    pub fn is_whole_multiple(self, frame: Rect) -> bool {
        let picture = self.picture();
        picture.w % frame.w == 0 && picture.h == picture.w / frame.w * frame.h
    }

    /// The window's pixels that show a part of the frame.
    pub fn to_window(self, area: Rect) -> Rect {
        let scaled = |length: i32| (f64::from(length) * self.scale()).round() as i32;
        self.picture().part(
            scaled(area.x),
            scaled(area.y),
            scaled(area.w),
            scaled(area.h),
        )
    }

    /// The frame's pixel under the pointer. In the bars it lies outside the frame, where nothing can be hit.
    pub fn to_frame(self, pointer: PhysicalPosition<f64>) -> Point {
        let picture = self.picture();
        let along = |at: f64, start: i32, shown: i32, length: i32| {
            let pixel =
                (at.floor() + 0.5 - f64::from(start)) * f64::from(length) / f64::from(shown);
            pixel
                .floor()
                .clamp(-BAR_MARGIN, f64::from(length) + BAR_MARGIN) as i32
        };
        Point::new(
            along(pointer.x, picture.x, picture.w, FRAME.w),
            along(pointer.y, picture.y, picture.h, FRAME.h),
        )
    }
}

/// How many times 800x600 to open at: the screen's scale factor to the nearest quarter, less if that overflows it.
fn opening_scale(scale_factor: f64, screen: PhysicalSize<u32>) -> f64 {
    let room = Viewport::new(screen).map_or(f64::INFINITY, Viewport::scale);
    let comfortable = ((room * 0.9 * 4.0).floor() / 4.0).max(room.min(1.0));
    ((scale_factor * 4.0).round() / 4.0)
        .max(1.0)
        .min(comfortable)
}

/// The size that the window last had, within reason and the screen, or else one that suits the screen.
pub fn opening_size(
    scale_factor: f64,
    screen: PhysicalSize<u32>,
    last: Option<LogicalSize<f64>>,
) -> LogicalSize<f64> {
    const SMALLEST: LogicalSize<f64> = LogicalSize::new(200.0, 150.0);
    const UNKNOWN_SCREEN: PhysicalSize<u32> = PhysicalSize::new(3840, 2160);
    let Some(last) = last else {
        let scale = opening_scale(scale_factor, screen);
        return PhysicalSize::new(f64::from(FRAME.w) * scale, f64::from(FRAME.h) * scale)
            .to_logical(scale_factor);
    };
    let screen = Viewport::new(screen).map_or(UNKNOWN_SCREEN, |viewport| viewport.window);
    let room: LogicalSize<f64> = screen.to_logical(scale_factor);
    LogicalSize::new(
        last.width.min(room.width).max(SMALLEST.width),
        last.height.min(room.height).max(SMALLEST.height),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clicks_land_right_at_every_size_and_the_bars_are_outside() {
        for (width, height) in [
            (800, 600),
            (1600, 1200),
            (1280, 600),
            (801, 999),
            (333, 777),
            (3840, 2160),
            (1, 1),
        ] {
            let viewport = Viewport::new(PhysicalSize::new(width, height)).unwrap();
            let picture = viewport.picture();
            let under =
                |at: Point| viewport.to_frame(PhysicalPosition::new(at.x.into(), at.y.into()));
            assert!(Rect::new(0, 0, width as i32, height as i32).encloses(picture));
            assert!(
                FRAME.contains(under(picture.origin()))
                    && FRAME.contains(under(picture.at(picture.w - 1, picture.h - 1)))
            );
            for outside in [
                picture.at(-1, 0),
                picture.at(0, -1),
                picture.at(picture.w, 0),
                picture.at(0, picture.h),
            ] {
                assert!(
                    !FRAME.contains(under(outside)),
                    "{width}x{height} at {outside:?}"
                );
            }
            assert!(
                width == 1
                    || under(picture.at(picture.w / 4, picture.h * 2 / 3))
                        .distance(Point::new(200, 400))
                        <= 3
            );
        }
        assert_eq!(Viewport::new(PhysicalSize::new(0, 600)), None);
    }

    #[test]
    fn the_window_opens_at_a_size_that_suits_the_screen() {
        let scale = |factor, width, height| opening_scale(factor, PhysicalSize::new(width, height));
        assert_eq!(
            [
                scale(1.04, 1920, 1080),
                scale(2.0, 3840, 2160),
                scale(2.0, 1920, 1080),
                scale(1.0, 800, 600)
            ],
            [1.0, 2.0, 1.5, 1.0]
        );
        assert_eq!(scale(1.0, 640, 480), 0.8);
    }

    #[test]
    fn the_true_scale_decides_the_size_and_a_remembered_size_must_fit() {
        let size = |factor, last: Option<(u32, u32)>| {
            let size = opening_size(factor, PhysicalSize::new(1920, 1080), last.map(Into::into));
            (size.width.round(), size.height.round())
        };
        assert_eq!(
            [size(2.0, None), size(1.25, None)],
            [(600.0, 450.0), (800.0, 600.0)]
        );
        assert_eq!(size(1.0, Some((1000, 700))), (1000.0, 700.0));
        assert_eq!(size(2.0, Some((90_000, 0))), (960.0, 150.0));
    }
}
