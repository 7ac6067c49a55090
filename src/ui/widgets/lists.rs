//! Tables and lists. Either scrolls when it is given `scrolling`.

use crate::scene::{Color, Rect, Scene, Tone};
use crate::ui::layout::shares;
use crate::ui::theme::HAIRLINE;
use crate::ui::{Arrange, Stack, Text, Ui, View, Widget, art, column, row, small};
use crate::words::Message;
use std::borrow::Cow;

const GAP: i32 = 12;
const PADDING: i32 = 3;

/// Rows of cells under one another, with a line between the rows. Each row is read aloud as one passage.
pub struct Table<'a> {
    rows: Vec<Vec<View<'a>>>,
    /// The column that takes the room which the others leave.
    widest: usize,
}

pub fn table<'a>(widest: usize, rows: impl IntoIterator<Item = Vec<View<'a>>>) -> Table<'a> {
    Table {
        rows: rows.into_iter().collect(),
        widest,
    }
}

/// A table of labels and their figures.
pub fn figures<'a>(
    rows: impl IntoIterator<Item = (Message, impl Into<Cow<'a, str>>)>,
) -> Table<'a> {
    table(
        0,
        rows.into_iter()
            .map(|(label, figure)| vec![small(label).view(), small(figure).bold().right().view()]),
    )
}

impl Table<'_> {
    fn wishes(&self, ui: &Ui) -> Vec<i32> {
        let columns = 0..self.rows.first().map_or(0, Vec::len);
        columns
            .map(|column| {
                self.rows
                    .iter()
                    .map(|cells| cells[column].width(ui))
                    .max()
                    .unwrap_or(0)
            })
            .collect()
    }

    fn widths(&self, ui: &Ui, width: i32) -> Vec<i32> {
        let mut widths = self.wishes(ui);
        let room = width - GAP * (widths.len() as i32 - 1);
        shares(&mut widths, room);
        let spare = room - widths.iter().sum::<i32>();
        if let Some(widest) = widths.get_mut(self.widest) {
            *widest += spare;
        }
        widths
    }
}

fn row_height(ui: &Ui, cells: &[View], widths: &[i32]) -> i32 {
    cells
        .iter()
        .zip(widths)
        .map(|(cell, &width)| cell.height(ui, width))
        .max()
        .unwrap_or(0)
        + 2 * PADDING
}

impl Widget for Table<'_> {
    fn width(&self, ui: &Ui) -> i32 {
        self.wishes(ui).iter().map(|width| width + GAP).sum::<i32>() - GAP
    }

    fn height(&self, ui: &Ui, width: i32) -> i32 {
        let widths = self.widths(ui, width);
        self.rows
            .iter()
            .map(|cells| row_height(ui, cells, &widths))
            .sum()
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        let (widths, mut y) = (self.widths(ui, area.w), 0);
        for cells in &self.rows {
            let (height, mut x) = (row_height(ui, cells, &widths), 0);
            if y > 0 {
                scene.rect(area.part(0, y, area.w, 1), HAIRLINE);
            }
            scene.passage(Tone::Text, |scene| {
                for (cell, &width) in cells.iter().zip(&widths) {
                    cell.draw(
                        scene,
                        ui,
                        area.part(x, y + PADDING, width, height - 2 * PADDING),
                    );
                    x += width + GAP;
                }
            });
            y += height;
        }
    }
}

/// Paragraphs, each after a dot.
pub fn bullets<'a>(color: Color, items: impl IntoIterator<Item = Text<'a>>) -> Stack<'a> {
    let dot = move || {
        art(6, 0, move |scene, ui, area| {
            _ = scene.disc(area.at(3, 10 * ui.zoom / 100), 3, color)
        })
    };
    column![].all(items.into_iter().map(|item| row![dot(), item.grow()]))
}

/// A list of up to this many rows is drawn whole, so that a screen reader or a script can go straight to any row.
const MOST_DRAWN_WHOLE: usize = 48;

struct LongList<F> {
    count: usize,
    row: F,
}

impl<'a, F: Fn(usize) -> View<'a>> LongList<F> {
    fn pitch(&self, ui: &Ui, width: i32) -> i32 {
        if self.count == 0 {
            1
        } else {
            (self.row)(0).height(ui, width).max(1)
        }
    }
}

impl<'a, F: Fn(usize) -> View<'a>> Widget for LongList<F> {
    fn width(&self, _: &Ui) -> i32 {
        0
    }

    fn height(&self, ui: &Ui, width: i32) -> i32 {
        self.count as i32 * self.pitch(ui, width)
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        let (pitch, visible) = (self.pitch(ui, area.w), scene.visible());
        let row_at = |y: i32| ((y - area.y).max(0) / pitch) as usize;
        // A row on each side is drawn too, so that the keyboard has somewhere to go.
        let rows = match self.count {
            ..=MOST_DRAWN_WHOLE => 0..self.count,
            _ => row_at(visible.y - pitch)..self.count.min(row_at(visible.bottom()) + 2),
        };
        for row in rows {
            (self.row)(row).draw(scene, ui, area.part(0, row as i32 * pitch, area.w, pitch));
        }
    }
}

/// Rows of one height, of which only those in view are made. It costs the same however long it is.
pub fn long_list<'a>(count: usize, row: impl Fn(usize) -> View<'a> + 'a) -> View<'a> {
    LongList { count, row }.into()
}
