//! Whether a shape covers a pixel. It flattens the outline that the rasterizer paints and tests the pixel's
//! centre: by winding number for a fill, by distance for a stroke.

use super::shape::{Outline, Segment, Shape, Style, Xy};
use super::{Point, Rect};

pub fn covers(shape: &Shape, style: Style, pixel: Point) -> bool {
    if !shape.bounds(style).contains(pixel) {
        return false;
    }
    if style == Style::Fill && is_well_inside(shape, pixel) {
        return true;
    }
    let centre = (pixel.x as f32 + 0.5, pixel.y as f32 + 0.5);
    let outline = shape.outline(style);
    let edges = flatten(&outline);
    match outline.stroke_width {
        None => {
            edges
                .iter()
                .map(|&edge| crossing(edge, centre))
                .sum::<i32>()
                != 0
        }
        Some(width) => edges
            .iter()
            .any(|&edge| distance_squared(edge, centre) <= width * width / 4.0),
    }
}

/// Settles most pixels of a box or an ellipse without its outline. `pixel` is within the shape's bounds.
fn is_well_inside(shape: &Shape, Point { x, y }: Point) -> bool {
    match *shape {
        Shape::Rect { .. } => true,
        Shape::RoundRect { w, h, radius } => {
            (radius..w - radius).contains(&x) || (radius..h - radius).contains(&y)
        }
        Shape::Ellipse { w, h } => {
            Rect::new(w / 4 + 1, h / 4 + 1, w / 2 - 2, h / 2 - 2).contains(Point { x, y })
        }
        Shape::Path(_) => false,
    }
}

pub fn flatten(outline: &Outline) -> Vec<(Xy, Xy)> {
    let mut edges = Vec::with_capacity(64);
    let (mut first, mut last) = ((0.0, 0.0), (0.0, 0.0));
    // A fill closes its open contours; a stroke leaves them open.
    let closes_itself = outline.stroke_width.is_none();
    for &segment in &outline.segments {
        match segment {
            Segment::Move(to) => {
                edges.extend(closes_itself.then_some((last, first)));
                (first, last) = (to, to);
            }
            Segment::Line(to) => edges.push((std::mem::replace(&mut last, to), to)),
            Segment::Close => edges.push((std::mem::replace(&mut last, first), first)),
            Segment::Curve(a, b, to) => {
                let controls = [last, a, b, to];
                let length: f32 = controls
                    .windows(2)
                    .map(|w| (w[0].0 - w[1].0).abs() + (w[0].1 - w[1].1).abs())
                    .sum();
                let steps = (2.0 * length.sqrt()).ceil().max(2.0);
                for step in 1..=steps as i32 {
                    let next = on_curve(controls, step as f32 / steps);
                    edges.push((std::mem::replace(&mut last, next), next));
                }
            }
        }
    }
    edges.extend(closes_itself.then_some((last, first)));
    edges
}

pub fn on_curve(controls: [Xy; 4], t: f32) -> Xy {
    let u = 1.0 - t;
    let weights = [u * u * u, 3.0 * u * u * t, 3.0 * u * t * t, t * t * t];
    controls
        .iter()
        .zip(weights)
        .fold((0.0, 0.0), |sum, (point, w)| {
            (sum.0 + point.0 * w, sum.1 + point.1 * w)
        })
}

/// The direction in which an edge crosses the ray that runs right from `point`, or 0 if it does not.
fn crossing((from, to): (Xy, Xy), point: Xy) -> i32 {
    if (from.1 <= point.1) == (to.1 <= point.1) {
        return 0;
    }
    let x = from.0 + (to.0 - from.0) * (point.1 - from.1) / (to.1 - from.1);
    i32::from(x > point.0) * if to.1 > from.1 { 1 } else { -1 }
}

#[inline]
pub fn distance_squared((from, to): (Xy, Xy), point: Xy) -> f32 {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let along =
        ((point.0 - from.0) * dx + (point.1 - from.1) * dy) / (dx * dx + dy * dy).max(f32::EPSILON);
    let along = along.clamp(0.0, 1.0);
    let (gap_x, gap_y) = (from.0 + dx * along - point.0, from.1 + dy * along - point.1);
    gap_x * gap_x + gap_y * gap_y
}

/// Where the ink begins and ends along a level line. Contours may overlap, so a stroke lasts for as long as the winding number is not zero.
pub fn strokes(segments: Vec<Segment<Xy>>, y: f32) -> Vec<(f32, f32)> {
    let edges = flatten(&Outline {
        segments,
        stroke_width: None,
    });
    let crossing = edges
        .into_iter()
        .filter(|(from, to)| (from.1 <= y) != (to.1 <= y));
    let mut crossings = Vec::from_iter(crossing.map(|(from, to)| {
        let x = from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1);
        (x, if to.1 > from.1 { 1 } else { -1 })
    }));
    crossings.sort_by(|one, next| one.0.total_cmp(&next.0));
    let (mut strokes, mut winding, mut start) = (Vec::new(), 0, 0.0);
    for (x, turn) in crossings {
        if winding == 0 {
            start = x;
        }
        winding += turn;
        if winding == 0 {
            strokes.push((start, x));
        }
    }
    strokes
}
