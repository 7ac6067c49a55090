//! Measures a composition. Each measure asks only what the books on layout agree on, and leaves the rest to taste.

use super::paint;
use super::piece::{Block, Piece};
use crate::games::drills::making::Quality;
use crate::games::drills::moves::Layer;
use crate::scene::items::Drawing;
use crate::scene::{Align, Color, Point, Rect, Scene};
use crate::words::{Message, msg, numbers};

/// Edges that are this near count as shared.
const SHARED: i32 = 2;
pub const MARGIN: i32 = 24;
const LEAST_GAP: i32 = 8;
/// The most of a page, in percent, that may be left empty along one side.
const MOST_EMPTY: i32 = 35;
/// How many times as tall as the next text the leading one should be.
pub const LEAD_TIMES: i32 = 2;

/// What a measure draws on the work.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Line(Point, Point),
    Shade(Rect),
    /// A frame with a figure on it, and whether that is good enough.
    Figure(Rect, String, bool),
}

pub struct Measure {
    pub layer: Layer,
    /// From 0 to 1.
    pub share: f32,
    pub finding: Message,
    pub notes: Vec<Note>,
}

pub struct Critique(pub [Measure; 4]);

impl Critique {
    pub fn of(piece: &Piece) -> Self {
        Self([
            alignment(piece),
            hierarchy(piece),
            margins(piece),
            contrast(piece),
        ])
    }

    pub fn weakest(&self) -> &Measure {
        self.0.iter().fold(&self.0[0], |weakest, next| {
            if next.share < weakest.share {
                next
            } else {
                weakest
            }
        })
    }

    /// The weakest measure counts most, because one bad fault spoils a design that is right in every other way.
    pub fn quality(&self) -> Quality {
        let mean = self.0.iter().map(|measure| measure.share).sum::<f32>() / 4.0;
        Quality::of_share(0.35 * mean + 0.65 * self.weakest().share)
    }
}

/// Rises from `none` to `enough`. It starts above zero, so that a product still shows the other factors.
fn ramp(value: f32, none: f32, enough: f32) -> f32 {
    0.05 + 0.95 * ((value - none) / (enough - none)).clamp(0.0, 1.0)
}

/// The nearest line that a block could share with another or with the page, and by how much it misses.
fn nearest_line(piece: &Piece, areas: &[Rect; 4], block: Block) -> (i32, Note) {
    let (own, page) = (areas[block as usize], piece.page());
    // Of text on two lines, only the side that it is aligned by is an edge.
    let has = |block: Block, align: Align| !piece.is_stacked(block) || piece.align(block) == align;
    let x = |area: Rect, align: Align| area.x + align.offset(area.w);
    let upright = |align: Align, other: Rect| {
        let (both, x_of_other) = (own.union(other), x(other, align));
        (
            (x(own, align) - x_of_other).abs(),
            Note::Line(
                Point::new(x_of_other, both.y),
                Point::new(x_of_other, both.bottom()),
            ),
        )
    };
    let mut lines = Vec::from_iter(has(block, Align::Centre).then(|| upright(Align::Centre, page)));
    for other in Block::ALL.into_iter().filter(|&other| other != block) {
        let area = areas[other as usize];
        let shared = [Align::Left, Align::Centre, Align::Right]
            .into_iter()
            .filter(|&align| has(block, align) && has(other, align));
        lines.extend(shared.map(|align| upright(align, area)));
        let both = own.union(area);
        for (here, y) in [(own.y, area.y), (own.bottom(), area.bottom())] {
            lines.push((
                (here - y).abs(),
                Note::Line(Point::new(both.x, y), Point::new(both.right(), y)),
            ));
        }
    }
    if block == Block::Picture && own.h == page.h {
        lines.push((0, Note::Line(own.origin(), own.at(0, own.h))));
    }
    lines
        .into_iter()
        .min_by_key(|&(miss, _)| miss)
        .expect("there are other blocks")
}

fn alignment(piece: &Piece) -> Measure {
    let areas = Block::ALL.map(|block| piece.area(block));
    let nearest = Block::ALL.map(|block| (block, nearest_line(piece, &areas, block)));
    let (mut notes, mut share) = (Vec::new(), 0.0);
    for (block, (miss, line)) in &nearest {
        notes.push(line.clone());
        notes.extend(
            (*miss > SHARED).then(|| Note::Figure(piece.ink(*block), miss.to_string(), false)),
        );
        share += if *miss <= SHARED {
            1.0
        } else {
            0.4 * ramp(*miss as f32, 64.0, 0.0)
        } / 4.0;
    }
    let strays = nearest.iter().filter(|(_, (miss, _))| *miss > SHARED);
    let finding = match strays.clone().max_by_key(|(_, (miss, _))| *miss) {
        None => msg!("drills-critique-aligned"),
        Some((block, (pixels, _))) => msg!("drills-critique-strays", count = strays.count()).and(
            msg!("drills-critique-stray", pixels, block = block.subject()),
        ),
    };
    Measure {
        layer: Layer::Alignment,
        share,
        finding,
        notes,
    }
}

fn hierarchy(piece: &Piece) -> Measure {
    let page = piece.page();
    let picture_leads = piece.lead == Block::Picture;
    let (first, picture) = (
        if picture_leads {
            Block::Title
        } else {
            piece.lead
        },
        piece.area(Block::Picture),
    );
    let others = Block::TEXTS.into_iter().filter(|&block| block != first);
    let next = others
        .map(|block| piece.cap_height(block))
        .max()
        .unwrap_or(1);
    let tenths = 10 * piece.cap_height(first) / next;
    let (width, cover) = (
        100 * piece.area(first).w / page.w,
        100 * picture.w * picture.h / (page.w * page.h),
    );
    let (least_tenths, least_width, least_cover) = if picture_leads {
        (15, 35, 40)
    } else {
        (10 * LEAD_TIMES, 40, 12)
    };
    let (block, times) = (first.subject(), numbers::decimal(tenths as f32 / 10.0, 1));
    let asked = numbers::decimal(least_tenths as f32 / 10.0, 1);
    let parts = [
        (
            ramp(tenths as f32, 10.0, least_tenths as f32),
            msg!("drills-critique-lead-small", block, times, asked),
        ),
        (
            ramp(width as f32, 0.0, least_width as f32),
            msg!(
                "drills-critique-lead-narrow",
                block,
                width,
                least = least_width
            ),
        ),
        (
            ramp(cover as f32, 0.0, least_cover as f32),
            msg!("drills-critique-picture-small", cover, least = least_cover),
        ),
    ];
    let share = parts.iter().map(|part| part.0).product();
    let shortfall = Message::sentences(
        parts
            .into_iter()
            .filter(|part| part.0 < 1.0)
            .map(|part| part.1),
    );
    let met = msg!("drills-critique-lead", block, times, cover);
    let notes = vec![
        Note::Figure(
            picture,
            msg!("ui-percent", percent = cover).to_string(),
            cover >= least_cover,
        ),
        Note::Figure(
            piece.ink(first),
            format!("×{times}"),
            tenths >= least_tenths && width >= least_width,
        ),
    ];
    Measure {
        layer: Layer::Hierarchy,
        share,
        finding: shortfall.unwrap_or(met),
        notes,
    }
}

/// The distance between two boxes, which is zero if they overlap.
fn gap(one: Rect, other: Rect) -> i32 {
    let both = one.union(other);
    (both.w - one.w - other.w)
        .max(both.h - one.h - other.h)
        .max(0)
}

/// Where a line of text comes nearest to another block's text or to the edge of the picture, and how near.
fn tightest_gap(piece: &Piece) -> (Rect, i32) {
    let lines = Vec::from_iter(Block::TEXTS.into_iter().flat_map(|block| {
        piece
            .lines(block)
            .into_iter()
            .map(move |line| (block, line.ink))
    }));
    let (picture, mut gaps) = (piece.area(Block::Picture), Vec::new());
    for &(block, ink) in &lines {
        let others = lines.iter().filter(|other| other.0 != block);
        gaps.extend(others.map(|&(_, other)| (ink.union(other), gap(ink, other))));
        // Text may lie wholly on the picture, and its contrast then decides. Across its edge, it is crowded.
        gaps.extend((!picture.encloses(ink.inset(2))).then(|| (ink, gap(ink, picture))));
    }
    gaps.into_iter()
        .min_by_key(|&(_, gap)| gap)
        .unwrap_or_default()
}

fn margins(piece: &Piece) -> Measure {
    let (page, areas) = (piece.page(), Block::ALL.map(|block| piece.area(block)));
    let margin_of = |block: Block| {
        let area = areas[block as usize];
        let sides = [
            area.x,
            area.y,
            page.w - area.right(),
            page.h - area.bottom(),
        ];
        // A picture may run right off the page.
        sides
            .into_iter()
            .filter(|&side| side > 0 || block != Block::Picture)
            .min()
            .unwrap_or(MARGIN)
    };
    let (tightest, pixels) = Block::ALL
        .map(|block| (block, margin_of(block)))
        .into_iter()
        .min_by_key(|&(_, margin)| margin)
        .unwrap_or((Block::Title, 0));
    let (crowded, between) = tightest_gap(piece);
    let used = areas.into_iter().reduce(Rect::union).unwrap_or(page);
    let bands = [
        Rect { w: used.x, ..page },
        Rect { h: used.y, ..page },
        page.part(used.right(), 0, page.w - used.right(), page.h),
        page.part(0, used.bottom(), page.w, page.h - used.bottom()),
    ];
    let band = bands
        .into_iter()
        .max_by_key(|band| band.w * band.h)
        .unwrap_or_default();
    let empty = 100 * band.w * band.h / (page.w * page.h);
    let outside = Block::ALL.map(|block| ramp(margin_of(block) as f32, -12.0, MARGIN as f32));
    let inside = ramp(between as f32, 0.0, LEAST_GAP as f32);
    let live = page.inset(MARGIN);
    let sides = [
        (0, 0, page.w, MARGIN),
        (0, live.bottom(), page.w, MARGIN),
        (0, MARGIN, MARGIN, live.h),
        (live.right(), MARGIN, MARGIN, live.h),
    ];
    let mut notes = Vec::from(sides.map(|(x, y, w, h)| Note::Shade(Rect::new(x, y, w, h))));
    let tight = Block::ALL
        .into_iter()
        .filter(|&block| margin_of(block) < MARGIN);
    notes.extend(
        tight.map(|block| Note::Figure(piece.ink(block), margin_of(block).to_string(), false)),
    );
    let finding = if inside < 1.0 {
        notes.push(Note::Figure(crowded, between.to_string(), false));
        msg!("drills-critique-crowded")
    } else if pixels < MARGIN {
        let tight = msg!(
            "drills-critique-tight",
            pixels,
            block = tightest.subject(),
            least = MARGIN
        );
        if tightest == Block::Picture {
            tight.and(msg!("drills-critique-bleed"))
        } else {
            tight
        }
    } else if empty > MOST_EMPTY {
        notes.push(Note::Figure(
            band.inset(6),
            msg!("ui-percent", percent = empty).to_string(),
            false,
        ));
        msg!("drills-critique-empty", empty)
    } else {
        msg!("drills-critique-margins", least = MARGIN)
    };
    Measure {
        layer: Layer::Margins,
        share: outside.iter().product::<f32>()
            * inside
            * ramp(empty as f32, 80.0, MOST_EMPTY as f32),
        finding,
        notes,
    }
}

fn color_at(scene: &Scene, at: Point) -> Option<Color> {
    match scene.items.iter().rfind(|item| item.covers(at))?.drawing {
        Drawing::Shape { color, .. } => Some(color),
        _ => None,
    }
}

/// The contrast that all but the worst twentieth of a block's ground reaches, in tenths.
fn contrast_of(piece: &Piece, backdrop: &Scene, block: Block) -> i32 {
    let lines = piece.lines(block);
    let spots = lines.iter().flat_map(|line| {
        let area = line.area;
        Rect::new(0, 0, 32, 4).points().map(move |spot| {
            area.at(
                area.w * (2 * spot.x + 1) / 64,
                area.h * (2 * spot.y + 1) / 8,
            )
        })
    });
    let ratio = |ground: Color| (10.0 * piece.color(block).contrast(ground)) as i32;
    let mut ratios = Vec::from_iter(spots.filter_map(|at| color_at(backdrop, at)).map(ratio));
    ratios.sort_unstable();
    ratios.get(ratios.len() / 20).copied().unwrap_or(10)
}

fn contrast(piece: &Piece) -> Measure {
    let backdrop = paint::backdrop(piece, 100);
    // WCAG asks less of type of 18 points, which is 24 pixels.
    let least = |block: Block| {
        if piece.setting(block).size >= 24.0 {
            30
        } else {
            45
        }
    };
    let written = |tenths: i32| numbers::decimal(tenths as f32 / 10.0, 1);
    let all = Block::TEXTS.map(|block| {
        let tenths = contrast_of(piece, &backdrop, block);
        (
            block,
            tenths,
            ramp(tenths as f32, 10.0, least(block) as f32),
        )
    });
    let (weakest, tenths, _) = all
        .into_iter()
        .min_by(|one, next| one.2.total_cmp(&next.2).then(one.1.cmp(&next.1)))
        .unwrap_or(all[0]);
    let (block, ratio) = (weakest.subject(), written(tenths));
    let finding = if tenths < least(weakest) {
        msg!(
            "drills-critique-faint",
            block,
            ratio,
            least = written(least(weakest))
        )
    } else {
        msg!("drills-critique-contrast", ratio)
    };
    let notes = all.map(|(block, tenths, _)| {
        Note::Figure(piece.ink(block), written(tenths), tenths >= least(block))
    });
    Measure {
        layer: Layer::Contrast,
        share: all.iter().map(|block| block.2).product(),
        finding,
        notes: notes.into(),
    }
}
