//! What is drawn over every screen: the focus ring and notices.

use crate::scene::items::Drawing;
use crate::scene::shape::Shape;
use crate::scene::{Color, FRAME, Figure, Rect, Scene, Target, Tone};
use crate::ui::theme::{CARD, GOLD, INK, SMALL};

/// Dark inside light, so that it shows on any ground.
pub fn focus_ring(scene: &mut Scene, focus: Option<Target>) {
    let Some(focus) = focus else { return };
    let Some(area) = scene.area_of(focus) else {
        return;
    };
    let is_ellipse = scene.items.iter().any(|item| {
        item.target == Some(focus)
            && item.bounds() == area
            && matches!(
                item.drawing,
                Drawing::Shape {
                    shape: Shape::Ellipse { .. },
                    ..
                }
            )
    });
    let outer = area.inset(-5).intersection(FRAME);
    for (ring, width, color) in [(outer, 5.0, Color::WHITE), (outer.inset(1), 3.0, INK)] {
        scene.stroke(
            if is_ellipse {
                Figure::ellipse(ring)
            } else {
                Figure::round(ring, 10)
            },
            width,
            color,
        );
    }
}

/// A banner that clicks pass through, so that it never stands in the way of play.
/// It lies under the bar of a game, and above the title of a page.
pub fn notice(scene: &mut Scene, notice: Option<&str>, is_over_a_page: bool) {
    let Some(notice) = notice else { return };
    let style = SMALL.color(CARD);
    let lines = style.wrap_within(notice, 560, 9);
    let banner = Rect::new(
        100,
        if is_over_a_page { 12 } else { 68 },
        600,
        22 + style.leading() * lines.len() as i32,
    );
    scene.clear_under(banner);
    scene.round(banner, 8, INK);
    scene.round(banner.part(10, 10, 4, banner.h - 20), 2, GOLD);
    scene.passage(Tone::News, |scene| {
        scene.lines(notice, &lines, banner.at(26, 20), style.leading(), style)
    });
}
