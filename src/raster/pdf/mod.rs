//! Scenes as the pages of a PDF. Shapes stay shapes, and text stays text that can be searched.

mod drawn;

use crate::scene::items::{Drawing, Item};
use crate::scene::shape::{Segment, Shape, Style};
use crate::scene::text::{Line, ShapedLine, Source, as_shaped, system};
use crate::scene::{Color, Figure, PrintedPage, Rect};
use drawn::DrawnRuns;
use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use rustc_hash::FxHashMap;

#[derive(Default)]
struct Fonts {
    loaded: FxHashMap<Source, Option<Font>>,
    drawn: DrawnRuns,
}

impl Fonts {
    fn of(&mut self, source: Source) -> Option<Font> {
        let load = || match source {
            Source::Bundled(face) => Font::new(face.file().into(), 0),
            Source::System(font) => {
                let (file, face) = system::file(font);
                Font::new_variable(
                    file.into(),
                    face,
                    &[(Tag::new(b"wght"), system::REGULAR_WEIGHT)],
                )
            }
            Source::Drawn(_) | Source::Missing => None,
        };
        self.loaded.entry(source).or_insert_with(load).clone()
    }
}

fn ink(surface: &mut Surface, Color([red, green, blue, alpha]): Color, stroke_width: Option<f32>) {
    let paint: Paint = rgb::Color::new(red, green, blue).into();
    let opacity = NormalizedF32::new(f32::from(alpha) / 255.0).unwrap_or(NormalizedF32::ONE);
    surface.set_fill(stroke_width.is_none().then(|| Fill {
        paint: paint.clone(),
        opacity,
        ..Fill::default()
    }));
    surface.set_stroke(stroke_width.map(|width| Stroke {
        paint,
        opacity,
        width,
        line_join: LineJoin::Round,
        ..Stroke::default()
    }));
}

fn path(figure: &Figure, style: Style) -> Option<Path> {
    let outline = figure.shape.outline(style);
    let mut path = PathBuilder::new();
    for segment in &outline.segments {
        match segment.map(|(x, y)| (x + figure.at.x as f32, y + figure.at.y as f32)) {
            Segment::Move((x, y)) => path.move_to(x, y),
            Segment::Line((x, y)) => path.line_to(x, y),
            Segment::Curve(first, second, (x, y)) => {
                path.cubic_to(first.0, first.1, second.0, second.1, x, y)
            }
            Segment::Close => path.close(),
        }
    }
    path.finish()
}

fn shape(surface: &mut Surface, figure: &Figure, style: Style, color: Color) {
    let is_path = matches!(figure.shape, Shape::Path(_));
    ink(surface, color, style.width().filter(|_| is_path));
    if let Some(path) = path(figure, style) {
        surface.draw_path(&path);
    }
}

fn text(surface: &mut Surface, fonts: &mut Fonts, item: &Item, line: &Line, color: Color) {
    let text = as_shaped(&line.text);
    let ShapedLine {
        mut glyphs,
        spaces,
        width,
    } = ShapedLine::of(&text, line.face);
    glyphs.extend(spaces);
    glyphs.sort_by(|one, next| one.x.total_cmp(&next.x));
    let em = f32::from(line.size);
    // Each glyph stands for the text from where its letter begins to where the next one does.
    let letters = || glyphs.iter().map(|glyph| glyph.letter as usize);
    let end_of = |start: usize| {
        letters()
            .filter(|&other| other > start)
            .min()
            .unwrap_or(text.len())
    };
    let ends = glyphs.iter().skip(1).map(|next| next.x).chain([width]);
    let placed: Vec<_> = glyphs.iter().zip(ends).collect();
    for run in placed.chunk_by(|(one, _), (next, _)| one.source == next.source) {
        if let Source::Drawn(id) = run[0].0.source {
            for (glyph, end) in run {
                let start = Point::from_xy(item.at.x as f32 + glyph.x * em, item.at.y as f32);
                fonts.drawn.show(surface, id, start, em, color);
                fonts
                    .drawn
                    .write_unseen(surface, id, start, em, end - glyph.x);
            }
            continue;
        }
        let Some(font) = fonts.of(run[0].0.source) else {
            for (glyph, _) in run {
                let area = Rect::new(
                    (glyph.x * em) as i32 + 1,
                    -line.cap_height,
                    (em * 0.6) as i32,
                    line.cap_height,
                );
                shape(
                    surface,
                    &Figure::rect(area + item.at),
                    Style::stroke(1.0),
                    color,
                );
            }
            continue;
        };
        let glyphs = run.iter().map(|&(glyph, end)| KrillaGlyph {
            glyph_id: GlyphId::new(glyph.index.into()),
            text_range: glyph.letter as usize..end_of(glyph.letter as usize),
            x_advance: end - glyph.x,
            x_offset: 0.0,
            y_offset: -glyph.y,
            y_advance: 0.0,
            location: None,
        });
        let start = Point::from_xy(item.at.x as f32 + run[0].0.x * em, item.at.y as f32);
        ink(surface, color, None);
        surface.draw_glyphs(start, &glyphs.collect::<Vec<_>>(), font, &text, em, false);
    }
}

#[derive(Debug, thiserror::Error)]
pub enum PdfError {
    #[error("a page has no size")]
    EmptyPage,
    #[error(transparent)]
    Writing(#[from] krilla::error::KrillaError),
}

/// Each Scene is fitted to the middle of its page. Pictures and gradients are left out.
pub(crate) fn pdf(title: &str, pages: &[PrintedPage]) -> Result<Vec<u8>, PdfError> {
    let mut document = Document::new();
    document.set_metadata(
        Metadata::new()
            .title(title.to_owned())
            .creator("Glyphcade".to_owned()),
    );
    let mut fonts = Fonts::default();
    for PrintedPage { scene, size } in pages {
        let [width, height, drawn_width, drawn_height] =
            [size.x, size.y, scene.area.w, scene.area.h].map(|length| length as f32);
        let mut page = document
            .start_page_with(PageSettings::from_wh(width, height).ok_or(PdfError::EmptyPage)?);
        let mut surface = page.surface();
        let scale = (width / drawn_width).min(height / drawn_height);
        let (left, top) = (
            (width - scale * drawn_width) / 2.0,
            (height - scale * drawn_height) / 2.0,
        );
        surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, left, top));
        for item in &scene.items {
            let is_cropped = !item.clip.encloses(item.bounds().intersection(scene.area));
            let crop = is_cropped
                .then(|| path(&Figure::rect(item.clip), Style::Fill))
                .flatten();
            if let Some(crop) = &crop {
                surface.push_clip_path(crop, &FillRule::NonZero);
            }
            match &item.drawing {
                Drawing::Shape {
                    shape: outline,
                    style,
                    color,
                } => {
                    shape(
                        &mut surface,
                        &Figure {
                            at: item.at,
                            shape: outline.clone(),
                        },
                        *style,
                        *color,
                    );
                }
                Drawing::Text { line, color, .. } => {
                    text(&mut surface, &mut fonts, item, line, *color)
                }
                Drawing::Gradient { .. } | Drawing::Image { .. } | Drawing::Backdrop(_) => {}
            }
            if crop.is_some() {
                surface.pop();
            }
        }
        surface.pop();
    }
    Ok(document.finish()?)
}
