//! What every printed page has: its size, its title and date, and any warning.

use super::PrintJob;
use crate::planning::seating_plan::Paper;
use crate::scene::{Color, Point, Rect, Scene};
use crate::ui::theme::{BAD, BODY, MUTED, TITLE};
use crate::words::{Message, dates, msg};

pub const PAGE_MARGIN: i32 = 44;

/// A page is drawn at 96 pixels to the inch, so that text of 12 pixels is printed at 9 points.
pub fn landscape(paper: Paper) -> Point {
    Point::new(paper.size().x * 4 / 3, paper.size().y * 4 / 3)
}

pub fn blank(size: Point) -> Scene {
    let mut scene = Scene::sized(size.x, size.y);
    scene.rect(scene.area, Color::WHITE);
    scene
}

/// Marks a page of a private copy, in its top right corner. Returns the width that this takes.
pub fn private_label(scene: &mut Scene, job: &PrintJob) -> i32 {
    if !job.is_private {
        return 0;
    }
    let (words, style) = (
        msg!("planner-private-label").text(),
        BODY.bold().color(Color::WHITE).centred(),
    );
    let width = style.width(&words) + 24;
    let area = Rect::new(scene.area.w - PAGE_MARGIN - width, 22, width, 28);
    scene.round(area, 4, BAD);
    scene.text(&words, area.centre(), style);
    width + 16
}

/// The room that is left under the heading of a page of this size.
pub fn body_of(job: &PrintJob, size: Point) -> Rect {
    let top = 104 + if job.warning().is_some() { 26 } else { 0 };
    Rect::new(
        PAGE_MARGIN,
        top,
        size.x - 2 * PAGE_MARGIN,
        size.y - top - PAGE_MARGIN + 8,
    )
}

/// A page with its heading. `subject` says what is on it.
pub fn headed(job: &PrintJob, size: Point, subject: &Message) -> Scene {
    let (mut scene, width) = (blank(size), size.x - 2 * PAGE_MARGIN);
    let taken = private_label(&mut scene, job);
    scene.fitted(
        &job.title(),
        Point::new(PAGE_MARGIN, 50),
        width - taken,
        TITLE.size(32),
    );
    let subject = job.report.day.map_or_else(
        || subject.clone(),
        |day| msg!("planner-subject-on", subject, day = day.label()),
    );
    scene.text(
        &subject.text(),
        Point::new(PAGE_MARGIN, 84),
        BODY.color(MUTED),
    );
    if job.options.has_date {
        scene.text(
            &dates::with_year(job.today).text(),
            Point::new(size.x - PAGE_MARGIN, 84),
            BODY.color(MUTED).right(),
        );
    }
    if let Some(warning) = job.warning() {
        scene.fitted(
            &warning.text(),
            Point::new(PAGE_MARGIN, 110),
            width,
            BODY.bold().color(BAD),
        );
    }
    scene
}
