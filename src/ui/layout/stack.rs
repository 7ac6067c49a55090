//! Rows and columns.

use super::{Arrange, View, Widget, spacer};
use crate::scene::{Align, Rect, Scene};
use crate::ui::Ui;
use smallvec::SmallVec;

/// These are worked out many times in each frame, so they stay off the heap.
type Sizes = SmallVec<[i32; 12]>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Down,
    Across,
    /// Across, and on to a new line when the next view does not fit.
    Wrapping(Align),
}

pub struct Stack<'a> {
    way: Way,
    gap: i32,
    views: Vec<View<'a>>,
}

/// Whatever can be put in a row or a column: one view, none, or several.
pub trait Views<'a> {
    fn add_to(self, views: &mut Vec<View<'a>>);
}

impl<'a, W: Widget + 'a> Views<'a> for W {
    fn add_to(self, views: &mut Vec<View<'a>>) {
        views.push(self.into());
    }
}

impl<'a> Views<'a> for View<'a> {
    fn add_to(self, views: &mut Vec<View<'a>>) {
        views.push(self);
    }
}

impl<'a, V: Into<View<'a>>> Views<'a> for Option<V> {
    fn add_to(self, views: &mut Vec<View<'a>>) {
        views.extend(self.map(V::into));
    }
}

impl<'a, V: Into<View<'a>>> Views<'a> for Vec<V> {
    fn add_to(self, views: &mut Vec<View<'a>>) {
        views.extend(self.into_iter().map(V::into));
    }
}

impl<'a> Stack<'a> {
    pub fn column() -> Self {
        Self {
            way: Way::Down,
            gap: 8,
            views: Vec::new(),
        }
    }

    pub fn row() -> Self {
        Self {
            way: Way::Across,
            ..Self::column()
        }
    }

    pub fn with(mut self, views: impl Views<'a>) -> Self {
        views.add_to(&mut self.views);
        self
    }

    pub fn all(mut self, views: impl IntoIterator<Item = impl Into<View<'a>>>) -> Self {
        self.views.extend(views.into_iter().map(Into::into));
        self
    }

    pub fn gap(self, gap: i32) -> Self {
        Self { gap, ..self }
    }

    /// A row that goes on to further lines, as words do.
    pub fn wrapping(self, align: Align) -> Self {
        Self {
            way: Way::Wrapping(align),
            ..self
        }
    }

    fn gaps(&self, count: usize) -> i32 {
        self.gap * (count as i32 - 1).max(0)
    }

    /// The views of each line.
    fn lines(&self, ui: &Ui, width: i32) -> impl Iterator<Item = &[View<'a>]> {
        let mut rest = &self.views[..];
        std::iter::from_fn(move || {
            let mut used = -self.gap;
            let fits = |view: &&View| {
                used += self.gap + view.width(ui);
                used <= width
            };
            let count = if self.way == Way::Across {
                rest.len()
            } else {
                rest.iter().take_while(fits).count()
            };
            rest.split_off(..count.max(1))
        })
    }

    /// If all cannot have what they ask for, the widest give way. Those that grow share what is then left.
    fn widths(&self, ui: &Ui, line: &[View], width: i32) -> Sizes {
        let room = width
            - self.gaps(line.len())
            - line.iter().filter_map(|view| view.fixed_width).sum::<i32>();
        let is_measured = line
            .iter()
            .any(|view| view.fixed_width.is_none() && view.share == 0);
        let wish = |view: &View| {
            if is_measured && view.fixed_width.is_none() {
                view.width(ui)
            } else {
                0
            }
        };
        let mut widths: Sizes = line.iter().map(wish).collect();
        shares(&mut widths, room);
        for (width, view) in widths.iter_mut().zip(line) {
            *width = view
                .fixed_width
                .unwrap_or(if view.share > 0 { 0 } else { *width });
        }
        grow(&mut widths, line, width - self.gaps(line.len()));
        widths
    }

    fn line_height(ui: &Ui, line: &[View], widths: &[i32]) -> i32 {
        line.iter()
            .zip(widths)
            .map(|(view, &width)| view.height(ui, width))
            .max()
            .unwrap_or(0)
    }

    /// If all cannot have what they ask for, only those that grow give way.
    fn heights(&self, ui: &Ui, area: Rect) -> Sizes {
        let room = area.h - self.gaps(self.views.len());
        let mut heights: Sizes = self
            .views
            .iter()
            .map(|view| view.height(ui, area.w))
            .collect();
        if heights.iter().sum::<i32>() > room {
            let growing = || {
                heights
                    .iter()
                    .zip(&self.views)
                    .filter(|(_, view)| view.share > 0)
            };
            let mut wishes: Sizes = growing().map(|(&height, _)| height).collect();
            let left = room - heights.iter().sum::<i32>() + wishes.iter().sum::<i32>();
            shares(&mut wishes, left);
            let places = heights
                .iter_mut()
                .zip(&self.views)
                .filter(|(_, view)| view.share > 0);
            places
                .zip(wishes)
                .for_each(|((height, _), given)| *height = given);
        }
        grow(&mut heights, &self.views, room);
        heights
    }
}

/// Cuts the largest wishes down to one size, until all fit in `room`.
pub fn shares(wishes: &mut [i32], mut room: i32) {
    if wishes.iter().sum::<i32>() > room {
        let mut order: SmallVec<[&mut i32; 12]> = wishes.iter_mut().collect();
        order.sort();
        for (left, wish) in (1..=order.len() as i32).rev().zip(order) {
            *wish = (*wish).min(room.max(0) / left);
            room -= *wish;
        }
    }
}

fn grow(sizes: &mut [i32], views: &[View], room: i32) {
    let mut spare = (room - sizes.iter().sum::<i32>()).max(0);
    let mut parts: i32 = views.iter().map(|view| view.share).sum();
    for (size, view) in sizes
        .iter_mut()
        .zip(views)
        .filter(|(_, view)| view.share > 0)
    {
        let given = spare * view.share / parts;
        (*size, spare, parts) = (*size + given, spare - given, parts - view.share);
    }
}

impl Widget for Stack<'_> {
    fn width(&self, ui: &Ui) -> i32 {
        let widths = self.views.iter().map(|view| view.width(ui));
        match self.way {
            Way::Down => widths.max().unwrap_or(0),
            _ => widths.sum::<i32>() + self.gaps(self.views.len()),
        }
    }

    fn height(&self, ui: &Ui, width: i32) -> i32 {
        let of_line = |line| Self::line_height(ui, line, &self.widths(ui, line, width)) + self.gap;
        let with_gaps: i32 = match self.way {
            Way::Down => self
                .views
                .iter()
                .map(|view| view.height(ui, width) + self.gap)
                .sum(),
            _ => self.lines(ui, width).map(of_line).sum(),
        };
        (with_gaps - self.gap).max(0)
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui, area: Rect) {
        let mut y = 0;
        if self.way == Way::Down {
            for (view, height) in self.views.iter().zip(self.heights(ui, area)) {
                view.draw(scene, ui, area.part(0, y, area.w, height));
                y += height + self.gap;
            }
            return;
        }
        for line in self.lines(ui, area.w) {
            let widths = self.widths(ui, line, area.w);
            let spare = area.w - widths.iter().sum::<i32>() - self.gaps(line.len());
            let (mut x, height) = match self.way {
                Way::Wrapping(align) => (align.offset(spare), Self::line_height(ui, line, &widths)),
                _ => (0, area.h),
            };
            for (view, width) in line.iter().zip(widths) {
                view.draw(scene, ui, area.part(x, y, width, height));
                x += width + self.gap;
            }
            y += height + self.gap;
        }
    }
}

/// Cells of equal width, so many to a row.
pub fn grid<'a>(
    across: usize,
    gap: i32,
    cells: impl IntoIterator<Item = impl Into<View<'a>>>,
) -> Stack<'a> {
    let mut cells = cells.into_iter().map(Arrange::grow).peekable();
    let rows = std::iter::from_fn(|| {
        cells.peek()?;
        let filled = cells
            .by_ref()
            .chain(std::iter::repeat_with(spacer))
            .take(across);
        Some(Stack::row().gap(gap).all(filled).grow())
    });
    Stack::column().gap(gap).all(rows)
}

#[cfg(test)]
mod tests {
    use super::shares;

    #[test]
    fn the_largest_wishes_give_way_first() {
        let mut wishes = [300, 20, 100, 500];
        shares(&mut wishes, 400);
        assert_eq!(wishes, [140, 20, 100, 140]);
        shares(&mut wishes, 1000);
        assert_eq!(wishes, [140, 20, 100, 140]);
    }
}
