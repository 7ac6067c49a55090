//! Recent scores as bars.

use crate::game::Pace;
use crate::game::outcome::Record;
use crate::scene::{Color, Figure, Rect, Scene, Tone};
use crate::ui::theme::{CAPTION, EDGE, HAIRLINE, PAPER};

pub const TITLE: &str = "Recent results";

/// The latest is darkest, and a relaxed result is hollow. Their title stands above `area`.
pub fn bars(scene: &mut Scene, area: Rect, title: &str, recent: &[&Record], accent: Color) {
    let top = recent.iter().map(|record| record.score).max().unwrap_or(0);
    let any_relaxed = recent.iter().any(|record| record.pace == Pace::Relaxed);
    scene.passage(Tone::Text, |scene| {
        let title = match title {
            _ if !any_relaxed => title.to_owned(),
            TITLE => "Recent (hollow: relaxed)".to_owned(),
            _ => format!("{title} (hollow: relaxed)"),
        };
        scene.text(&title, area.at(0, -16), CAPTION);
        if !recent.is_empty() {
            scene.text(
                &format!("top {}", top.min(9_999_999)),
                area.at(area.w, -16),
                CAPTION.right(),
            );
        }
        recent
            .iter()
            .for_each(|record| scene.say(Tone::Text, area, record.score));
    });
    let pitch = (area.w / recent.len().max(1) as i32).min(26);
    // Places still to be filled show that one bar is the start of a chart.
    for index in recent.len() as i32..area.w / pitch {
        scene.rect(
            area.part(index * pitch, 0, pitch - 3, area.h),
            PAPER.mix(HAIRLINE, 40),
        );
    }
    for (record, index) in recent.iter().zip(0..) {
        let height =
            (i64::from(record.score) * i64::from(area.h) / i64::from(top.max(1))).max(3) as i32;
        let bar = Figure::rect(area.part(index * pitch, area.h - height, pitch - 3, height));
        let is_latest = index + 1 == recent.len() as i32;
        let color = if is_latest {
            accent
        } else {
            accent.lighter(45)
        };
        match record.pace {
            Pace::Normal => scene.fill(bar, color),
            Pace::Relaxed => scene.stroke(bar, 2.0, color),
        };
    }
    scene.rect(area.part(0, area.h, area.w, 1), EDGE);
}
