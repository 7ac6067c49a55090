//! Which part of a chart is in view. Three rows show at a time, each as six desks or, if it is long, eighteen plates.

use super::arrangement::Desk;
use super::office::BENCHES;
use super::plan::Chart;
use crate::stage::{Rect, Series, Target};
use serde::{Deserialize, Serialize};

const DESK: Series = Series("desk");
pub const ACROSS: usize = 6;
const LINES: usize = 3;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Pages {
    pub current: usize,
    /// It is chosen once, so that a move never changes the look of the room.
    is_dense: bool,
}

impl Pages {
    pub fn new(chart: &Chart) -> Self {
        let longest = chart.0.iter().map(Vec::len).max().unwrap_or(0);
        Self {
            current: 0,
            is_dense: longest > ACROSS,
        }
    }

    pub fn is_dense(self) -> bool {
        self.is_dense
    }

    /// Desks of each row on one page.
    fn per_row(self) -> usize {
        if self.is_dense {
            ACROSS * LINES
        } else {
            ACROSS
        }
    }

    /// The first desk of every page.
    fn corners(self, chart: &Chart) -> impl Iterator<Item = Desk> {
        chart
            .0
            .chunks(BENCHES.len())
            .enumerate()
            .flat_map(move |(group, rows)| {
                let longest = rows.iter().map(Vec::len).max().unwrap_or(0).max(1);
                (0..longest).step_by(self.per_row()).map(move |place| Desk {
                    row: group * BENCHES.len(),
                    place,
                })
            })
    }

    pub fn count(self, chart: &Chart) -> usize {
        self.corners(chart).count()
    }

    pub fn corner(self, chart: &Chart) -> Desk {
        self.corners(chart)
            .take(self.current + 1)
            .last()
            .unwrap_or(Desk { row: 0, place: 0 })
    }

    /// Turns by some pages, round the ends. By none, it only makes sure that the page still exists.
    pub fn turn(&mut self, chart: &Chart, by: isize) {
        let count = self.count(chart);
        self.current =
            (self.current.min(count - 1) as isize + by).rem_euclid(count as isize) as usize;
    }

    pub fn show(&mut self, chart: &Chart, desk: Desk) {
        let corner = Desk {
            row: desk.row - desk.row % BENCHES.len(),
            place: desk.place - desk.place % self.per_row(),
        };
        self.current = self
            .corners(chart)
            .position(|other| other == corner)
            .unwrap_or(self.current);
    }

    /// Each desk in view with its target and its box. Targets are numbered across the page from `desk-0`.
    pub fn desks(self, chart: &Chart) -> impl Iterator<Item = (Desk, Target, Rect)> {
        let corner = self.corner(chart);
        (0..(chart.0.len() - corner.row).min(BENCHES.len()) * self.per_row()).map(move |slot| {
            let (bench, place) = (slot / self.per_row(), slot % self.per_row());
            let (x, y) = (
                (place % ACROSS) as i32 * 110 + 2,
                (place / ACROSS) as i32 * 26,
            );
            let area = BENCHES[bench].part(
                x,
                y,
                106,
                if self.is_dense() {
                    24
                } else {
                    BENCHES[bench].h
                },
            );
            (
                Desk {
                    row: corner.row + bench,
                    place: corner.place + place,
                },
                DESK.number(slot),
                area,
            )
        })
    }

    pub fn desk_at(self, chart: &Chart, target: Target) -> Option<Desk> {
        self.desks(chart)
            .nth(DESK.number_of(target)?)
            .map(|(desk, ..)| desk)
    }
}
