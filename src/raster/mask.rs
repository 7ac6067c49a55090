//! Coverage kept as solid runs and loose edge pixels: runs are filled, and only the edges are blended.

use super::blend::{Ink, weight};
use crate::stage::{Color, Image, Point, Rect};

/// A solid stretch shorter than this is cheaper as edge pixels.
const SHORTEST_RUN: usize = 4;

struct Run {
    x: u16,
    y: u16,
    length: u16,
}

struct Edge {
    x: u16,
    y: u16,
    weight: u16,
}

#[derive(Default)]
pub struct Mask {
    /// Relative to the position that the mask is painted at.
    bounds: Rect,
    runs: Box<[Run]>,
    edges: Box<[Edge]>,
}

impl Mask {
    /// `coverage` holds one byte for each pixel of `bounds`, row by row.
    pub fn new(bounds: Rect, coverage: &[u8]) -> Self {
        let (mut runs, mut edges) = (Vec::new(), Vec::new());
        for (row, y) in coverage.chunks_exact(bounds.w.max(1) as usize).zip(0..) {
            let mut x = 0;
            while x < row.len() {
                let length = stretch(&row[x..]);
                match row[x] {
                    0 => {}
                    255 if length >= SHORTEST_RUN => runs.push(Run { x: x as u16, y, length: length as u16 }),
                    value => {
                        edges.extend((x..x + length).map(|x| Edge { x: x as u16, y, weight: weight(value) as u16 }))
                    }
                }
                x += length;
            }
        }
        Self { bounds, runs: runs.into(), edges: edges.into() }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.runs) + size_of_val(&*self.edges)
    }

    pub fn paint(&self, frame: &mut Image, at: Point, clip: Rect, color: Color) {
        let area = self.bounds.shifted(at.x, at.y);
        if !area.overlaps(clip) {
            return;
        }
        if clip.encloses(area) {
            self.paint_whole(frame, area.origin(), Ink::new(color));
        } else {
            self.paint_part(frame, area.origin(), clip, Ink::new(color));
        }
    }

    fn paint_whole(&self, frame: &mut Image, corner: Point, ink: Ink) {
        let stride = frame.area.w as usize;
        let pixels = &mut frame.pixels[corner.y as usize * stride + corner.x as usize..];
        for run in &self.runs {
            ink.fill(&mut pixels[usize::from(run.y) * stride + usize::from(run.x)..][..usize::from(run.length)]);
        }
        for edge in &self.edges {
            let pixel = &mut pixels[usize::from(edge.y) * stride + usize::from(edge.x)];
            *pixel = ink.over(*pixel, (u32::from(edge.weight) * ink.opacity) >> 8);
        }
    }

    fn paint_part(&self, frame: &mut Image, corner: Point, clip: Rect, ink: Ink) {
        let stride = frame.area.w;
        // Runs and edges are in row order, so the rows outside the clip need not be visited.
        let (top, bottom) = (clip.y - corner.y, clip.bottom() - corner.y);
        let runs = &self.runs[self.runs.partition_point(|run| i32::from(run.y) < top)..];
        let edges = &self.edges[self.edges.partition_point(|edge| i32::from(edge.y) < top)..];
        for run in runs.iter().take_while(|run| i32::from(run.y) < bottom) {
            let start = corner.shifted(run.x.into(), run.y.into());
            let part = Rect::new(start.x, start.y, run.length.into(), 1).intersection(clip);
            if !part.is_empty() {
                ink.fill(&mut frame.pixels[(part.y * stride + part.x) as usize..][..part.w as usize]);
            }
        }
        for edge in edges.iter().take_while(|edge| i32::from(edge.y) < bottom) {
            let at = corner.shifted(edge.x.into(), edge.y.into());
            if clip.contains(at) {
                let pixel = &mut frame.pixels[(at.y * stride + at.x) as usize];
                *pixel = ink.over(*pixel, (u32::from(edge.weight) * ink.opacity) >> 8);
            }
        }
    }
}

/// How many bytes at the start of `row` equal the first. Large masks are mostly long stretches.
fn stretch(row: &[u8]) -> usize {
    let same = [row[0]; 16];
    let quick = row.as_chunks::<16>().0.iter().take_while(|&&chunk| chunk == same).count() * 16;
    quick + row[quick..].iter().take_while(|&&value| value == row[0]).count()
}
