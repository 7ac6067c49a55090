//! The chart as one picture, fit to pin on a wall.

use super::plate::{Standing, badge, plate};
use crate::games::seating::ABOUT;
use crate::games::seating::check::Problem;
use crate::games::seating::plan::{Chart, Plan};
use crate::stage::text::counted;
use crate::stage::theme::{BAD, BODY, DISPLAY, GOOD, HAIRLINE, LEAD, MUTED, TITLE};
use crate::stage::{Color, Point, Rect, Scene};
use std::collections::BTreeSet;

/// Past this the picture would be too large to print or to open.
const MOST_PEOPLE: usize = 2000;
const MOST_PROBLEMS_LISTED: usize = 12;
const MARGIN: i32 = 72;
const LABEL_WIDTH: i32 = 136;
const PITCH: Point = Point::new(236, 76);

pub fn wall_chart(plan: &Plan, chart: &Chart, problems: &[Problem]) -> Result<Scene, String> {
    let count = plan.roster.people.len();
    if count > MOST_PEOPLE {
        return Err(format!(
            "{count} people are past the limit of {MOST_PEOPLE} for one picture"
        ));
    }
    let longest = chart.0.iter().map(Vec::len).max().unwrap_or(0);
    let across = longest.clamp(3, (count / 3).isqrt().max(8));
    let width = 2 * MARGIN + LABEL_WIDTH + across as i32 * PITCH.x - 12;
    let height_of = |people: usize| people.div_ceil(across).max(1) as i32 * PITCH.y + 36;

    let mut notes: Vec<(String, Color)> = super::rule_lines(&plan.rules)
        .into_iter()
        .zip(1..)
        .map(|(line, number)| (format!("Rule {number} · {line}"), MUTED))
        .collect();
    notes.extend(
        problems
            .iter()
            .take(MOST_PROBLEMS_LISTED)
            .map(|problem| (problem.sentence(plan), BAD)),
    );
    notes.extend((problems.len() > MOST_PROBLEMS_LISTED).then(|| {
        (
            format!("And {} more.", problems.len() - MOST_PROBLEMS_LISTED),
            BAD,
        )
    }));
    let notes: Vec<(String, Color)> = notes
        .iter()
        .flat_map(|(note, color)| {
            BODY.wrap_within(note, width - 2 * MARGIN, 3)
                .into_iter()
                .map(|line| (line.into_owned(), *color))
        })
        .collect();
    let body: i32 = chart.0.iter().map(|row| height_of(row.len())).sum();

    let mut scene = Scene::sized(
        width,
        188 + body + 64 + 24 * notes.len() as i32 + MARGIN / 2,
    );
    scene.rect(scene.area, Color::WHITE);
    scene.rect(Rect::new(MARGIN, 60, 48, 6), ABOUT.accent);
    scene.text("Seating chart", Point::new(MARGIN, 108), DISPLAY);
    let people = if count == 1 {
        "1 person".to_owned()
    } else {
        format!("{count} people")
    };
    scene.text(
        &format!("{people} in {}", counted(chart.0.len(), "row")),
        Point::new(MARGIN, 156),
        BODY.color(MUTED),
    );
    let (verdict, color) = if problems.is_empty() {
        ("Success!".to_owned(), GOOD)
    } else {
        (counted(problems.len(), "problem"), BAD)
    };
    scene.text(
        &verdict,
        Point::new(width - MARGIN, 112),
        LEAD.color(color).right(),
    );

    let flagged: BTreeSet<_> = problems
        .iter()
        .filter_map(|problem| problem.person())
        .collect();
    let mut top = 188;
    for (people, number) in chart.0.iter().zip(1..) {
        scene.rect(Rect::new(MARGIN, top, width - 2 * MARGIN, 1), HAIRLINE);
        scene.text(
            &format!("Row {number}"),
            Point::new(MARGIN, top + 56),
            TITLE.color(ABOUT.accent),
        );
        for (place, &id) in people.iter().enumerate() {
            let (column, line) = ((place % across) as i32, (place / across) as i32);
            let area = Rect::new(
                MARGIN + LABEL_WIDTH + column * PITCH.x,
                top + 24 + line * PITCH.y,
                PITCH.x - 12,
                PITCH.y - 12,
            );
            let name = &plan.person(id).name;
            let style = if LEAD.wrap(name, area.w - 22).len() <= 2 {
                LEAD
            } else {
                BODY.bold()
            };
            plate(
                &mut scene,
                area,
                name,
                Standing::of(flagged.contains(&id), plan.is_free(id)),
                style,
            );
        }
        top += height_of(people.len());
    }
    scene.rect(Rect::new(MARGIN, top, width - 2 * MARGIN, 1), HAIRLINE);
    if plan.everyone().any(|id| plan.is_free(id)) {
        let key = scene.text(
            "free to move",
            Point::new(width - MARGIN, 156),
            BODY.color(MUTED).right(),
        );
        badge(&mut scene, Point::new(key.x - 16, 156), Standing::Free);
    }
    scene.text("Rules", Point::new(MARGIN, top + 34), BODY.bold());
    for ((note, color), y) in notes.iter().zip((top + 64..).step_by(24)) {
        scene.text(note, Point::new(MARGIN, y), BODY.color(*color));
    }
    Ok(scene)
}
