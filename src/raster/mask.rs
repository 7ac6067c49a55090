//! Coverage kept as solid runs and edges: runs are filled, and only the edges are blended, four pixels at a time.

use super::blend::{Ink, Weights};
use crate::scene::{Color, Image, Point, Rect};

/// A solid stretch shorter than this is cheaper as part of an edge.
const SHORTEST_RUN: usize = 8;
const EDGE_WIDTH: usize = 4;

/// A place in a mask.
#[derive(Clone, Copy)]
struct Spot {
    x: u16,
    y: u16,
    /// How far it is from the mask's corner in the frame, to save a multiplication.
    offset: u32,
}

impl Spot {
    fn new(x: usize, y: u16, stride: i32) -> Self {
        Self {
            x: x as u16,
            y,
            offset: u32::from(y) * stride as u32 + x as u32,
        }
    }

    /// Its index in the frame, when the mask's corner is at `origin`.
    fn in_frame(self, origin: i32) -> usize {
        self.offset.wrapping_add_signed(origin) as usize
    }
}

#[derive(Clone, Copy)]
struct Run {
    start: Spot,
    length: u16,
}

#[derive(Clone, Copy)]
struct Edge {
    start: Spot,
    weights: Weights,
}

#[derive(Default)]
pub struct Mask {
    /// Relative to the position that the mask is painted at. It takes in the empty end of the last edge of a row.
    bounds: Rect,
    runs: Box<[Run]>,
    edges: Box<[Edge]>,
}

impl Mask {
    /// `coverage` holds one byte for each pixel of `bounds`, row by row. The mask can be
    /// painted only on a frame that is `stride` pixels wide.
    pub fn new(mut bounds: Rect, coverage: &[u8], stride: i32) -> Self {
        let (mut runs, mut edges) = (Vec::new(), Vec::new());
        for (row, y) in coverage.chunks_exact(bounds.w.max(1) as usize).zip(0..) {
            let mut x = 0;
            while x < row.len() {
                let length = if matches!(row[x], 0 | 255) {
                    stretch(&row[x..])
                } else {
                    1
                };
                x += match (row[x], length) {
                    (0, length) => length,
                    (255, length) if length >= SHORTEST_RUN => {
                        runs.push(Run {
                            start: Spot::new(x, y, stride),
                            length: length as u16,
                        });
                        length
                    }
                    _ => {
                        let weights = Weights::new(std::array::from_fn(|at| {
                            row.get(x + at).copied().unwrap_or(0)
                        }));
                        edges.push(Edge {
                            start: Spot::new(x, y, stride),
                            weights,
                        });
                        EDGE_WIDTH
                    }
                };
            }
            bounds.w = bounds.w.max(x as i32);
        }
        Self {
            bounds,
            runs: runs.into(),
            edges: edges.into(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.runs) + size_of_val(&*self.edges)
    }

    #[inline]
    pub fn paint(&self, frame: &mut Image, at: Point, clip: Rect, color: Color) {
        let area = self.bounds.shifted(at.x, at.y);
        if !self.paint_if_whole(frame, at, clip, color) && area.overlaps(clip) {
            self.paint_part(frame, area.origin(), clip, color);
        }
    }

    /// Paints it unless some of it is clipped, and returns whether it did.
    #[inline]
    pub fn paint_if_whole(&self, frame: &mut Image, at: Point, clip: Rect, color: Color) -> bool {
        let area = self.bounds.shifted(at.x, at.y);
        let is_whole = clip.encloses(area) && !area.is_empty();
        if is_whole {
            paint_rows(frame, area.origin(), (&self.runs, &self.edges), color);
        }
        is_whole
    }

    #[inline(never)]
    fn paint_part(&self, frame: &mut Image, corner: Point, clip: Rect, color: Color) {
        let stride = frame.area.w;
        // Runs and edges are in row order, so the rows outside the clip need not be visited.
        let (top, bottom) = (clip.y - corner.y, clip.bottom() - corner.y);
        let runs = &self.runs[self
            .runs
            .partition_point(|run| i32::from(run.start.y) < top)..];
        let edges = &self.edges[self
            .edges
            .partition_point(|edge| i32::from(edge.start.y) < top)..];
        // Most masks that are clipped lose only whole rows, to a band or to a list that scrolls.
        if corner.x >= clip.x && corner.x + self.bounds.w <= clip.right() {
            let runs = &runs[..runs.partition_point(|run| i32::from(run.start.y) < bottom)];
            let edges = &edges[..edges.partition_point(|edge| i32::from(edge.start.y) < bottom)];
            return paint_rows(frame, corner, (runs, edges), color);
        }
        let ink = Ink::new(color);
        let visible = |Spot { x, y, .. }: Spot, length: i32| {
            let start = corner.shifted(x.into(), y.into());
            let (left, right) = (start.x.max(clip.x), (start.x + length).min(clip.right()));
            let pixels = (start.y * stride + left) as usize..(start.y * stride + right) as usize;
            (left < right).then_some(((left - start.x) as usize, pixels))
        };
        for run in runs
            .iter()
            .take_while(|run| i32::from(run.start.y) < bottom)
        {
            if let Some((_, pixels)) = visible(run.start, run.length.into()) {
                ink.fill(&mut frame.pixels[pixels]);
            }
        }
        for edge in edges
            .iter()
            .take_while(|edge| i32::from(edge.start.y) < bottom)
        {
            let Some((hidden, pixels)) = visible(edge.start, EDGE_WIDTH as i32) else {
                continue;
            };
            let pixels = &mut frame.pixels[pixels];
            if let Some(quad) = pixels.first_chunk_mut() {
                ink.blend(quad, edge.weights);
            } else {
                let (mut quad, shown) = ([0; EDGE_WIDTH], hidden..hidden + pixels.len());
                quad[shown.clone()].copy_from_slice(pixels);
                ink.blend(&mut quad, edge.weights);
                pixels.copy_from_slice(&quad[shown]);
            }
        }
    }
}

/// Every one of the runs and edges must lie on the frame, though `corner` may be above it.
fn paint_rows(frame: &mut Image, corner: Point, (runs, edges): (&[Run], &[Edge]), color: Color) {
    let ink = Ink::new(color);
    let origin = corner.y * frame.area.w + corner.x;

    let pixels = &mut frame.pixels[..];
    for run in runs {
        ink.fill(&mut pixels[run.start.in_frame(origin)..][..usize::from(run.length)]);
    }
    if ink.is_opaque() {
        blend_edges::<true>(pixels, origin, edges, ink);
    } else {
        blend_edges::<false>(pixels, origin, edges, ink);
    }
}

#[inline]
fn blend_edges<const IS_OPAQUE: bool>(pixels: &mut [u32], origin: i32, edges: &[Edge], ink: Ink) {
    for edge in edges {
        let start = edge.start.in_frame(origin);
        if let Some(quad) = pixels
            .get_mut(start..start + EDGE_WIDTH)
            .and_then(<[u32]>::first_chunk_mut)
        {
            ink.blend_as::<IS_OPAQUE>(quad, edge.weights);
        }
    }
}

/// Masks that are being joined into one. Its rows are out of order, so it is only for [`Mask::paint_if_whole`].
#[derive(Default)]
pub struct Joined {
    bounds: Option<Rect>,
    runs: Vec<(Point, Run)>,
    edges: Vec<(Point, Edge)>,
}

impl Joined {
    pub fn add(&mut self, mask: &Mask, at: Point) {
        let area = mask.bounds.shifted(at.x, at.y);
        if !area.is_empty() {
            self.bounds = Some(self.bounds.map_or(area, |bounds| bounds.union(area)));
            self.runs
                .extend(mask.runs.iter().map(|&run| (area.origin(), run)));
            self.edges
                .extend(mask.edges.iter().map(|&edge| (area.origin(), edge)));
        }
    }

    pub fn into_mask(self, stride: i32) -> Mask {
        let bounds = self.bounds.unwrap_or_default();
        let moved = |corner: Point, Spot { x, y, .. }: Spot| {
            let place = corner.shifted(x.into(), y.into()) - bounds.origin();
            Spot::new(place.x as usize, place.y as u16, stride)
        };
        Mask {
            bounds,
            runs: self
                .runs
                .into_iter()
                .map(|(corner, run)| Run {
                    start: moved(corner, run.start),
                    ..run
                })
                .collect(),
            edges: self
                .edges
                .into_iter()
                .map(|(corner, edge)| Edge {
                    start: moved(corner, edge.start),
                    ..edge
                })
                .collect(),
        }
    }
}

/// How many bytes at the start of `row` equal the first. Large masks are mostly long stretches.
fn stretch(row: &[u8]) -> usize {
    let same = [row[0]; 16];
    let quick = row
        .as_chunks::<16>()
        .0
        .iter()
        .take_while(|&&chunk| chunk == same)
        .count()
        * 16;
    quick
        + row[quick..]
            .iter()
            .take_while(|&&value| value == row[0])
            .count()
}
