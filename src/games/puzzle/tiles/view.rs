//! The screens of round 1: the preview and the board.

use super::Sliding;
use super::layout::cell_size;
use crate::games::puzzle::ABOUT;
use crate::games::puzzle::artwork::{Artwork, SIZE};
use crate::games::puzzle::board::Board;
use crate::games::typefaces::points::{HINT_COST, free_moves};
use crate::games::typefaces::targets::{CONTINUE, HINT, PEEK, TILE};
use crate::scene::text::counted;
use crate::scene::{Color, Figure, Point, Rect, Role, Scene, Target, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BAD, BODY, CAPTION, CARD, GOLD, INK, SMALL, TITLE};
use crate::ui::widgets::{Look, button, icons, ledger, meter, panel};

pub const BOARD: Rect = Rect::new(28, 92, SIZE, SIZE);
pub const SIDE: Rect = Rect::new(536, 88, 240, 488);
const TRAY: Color = Color::hex(0xB5AD9D);

/// Bare paper, while there is no picture yet.
pub fn whole_picture(scene: &mut Scene, artwork: Option<&Artwork>) {
    scene.stroke(Figure::rect(BOARD.inset(-4)), 4.0, INK);
    match artwork {
        Some(artwork) => scene.image(BOARD.origin(), &artwork.picture, artwork.picture.area()),
        None => scene.rect(BOARD, CARD),
    };
}

/// `countdown` is the ticks left and the ticks in all, unless the pace is relaxed.
pub fn preview(
    scene: &mut Scene,
    ui: &Ui,
    artwork: Option<&Artwork>,
    sliding: &Sliding,
    countdown: Option<(i32, i32)>,
) {
    whole_picture(scene, artwork);
    scene.text("Round 1 of 2", SIDE.at(0, 8), CAPTION);
    scene.text("Look closely", SIDE.at(0, 42), TITLE);
    let later = match sliding.peeks_left {
        None => "A small copy stays beside the board.".to_owned(),
        Some(peeks) => format!(
            "After this you get only {} at it.",
            counted(peeks, "short peek")
        ),
    };
    let side = sliding.tiles.board.side();
    let task = format!(
        "This picture is about to be cut {side} by {side} and shuffled. Its bottom right corner becomes the gap."
    );
    let below = scene.paragraph(&task, SIDE.at(0, 88), SIDE.w, BODY);
    scene.paragraph(&later, Point::new(SIDE.x, below + 12), SIDE.w, BODY);
    if let Some((left, whole)) = countdown {
        meter(
            scene,
            SIDE.part(0, 368, SIDE.w, 8),
            left,
            whole,
            ABOUT.accent,
        );
    }
    // Well away from where Hint will be, so that a double click does not buy one.
    button(
        scene,
        ui,
        SIDE.part(0, 304, SIDE.w, 48),
        "Shuffle now",
        CONTINUE,
        Look::Filled(ABOUT.accent),
    );
    scene.default_target = Some(CONTINUE);
}

pub fn play(scene: &mut Scene, ui: &Ui, artwork: &Artwork, sliding: &Sliding) {
    board(scene, ui, artwork, sliding);
    reference(scene, ui, artwork, sliding);
    let tiles = &sliding.tiles;
    let moves = format!("Moves (up to {} are free)", free_moves(tiles.par));
    ledger(
        scene,
        SIDE.part(0, 250, SIDE.w, 24),
        [
            (moves.as_str(), tiles.moves.to_string()),
            ("Par (the fewest possible)", tiles.par.to_string()),
        ],
    );
    let hinted_way = tiles
        .hint
        .and_then(|tile| tiles.board.run_to(tile))
        .map(|(way, _)| way);
    let (advice, style) = match (sliding.refusal, hinted_way) {
        (Some(refusal), _) => (refusal.to_owned(), SMALL.bold().color(BAD)),
        (None, Some(way)) if tiles.hint_is_shortest() => (
            format!("Slide the marked tile {way}. It is on a shortest way home."),
            SMALL.bold(),
        ),
        (None, Some(way)) => (
            format!("Slide the marked tile {way}. It leads home, though a shorter way may exist."),
            SMALL.bold(),
        ),
        (None, None) => (
            ui.device
                .keys_or_touch(
                    "Click or drag a tile in line with the gap, or use the arrows.",
                    "Swipe, or tap a tile in line with the gap.",
                )
                .to_owned(),
            CAPTION,
        ),
    };
    let tone = if sliding.refusal.is_some() {
        Tone::News
    } else {
        Tone::Text
    };
    scene.passage(tone, |scene| {
        scene.paragraph(&advice, SIDE.at(0, 324), SIDE.w, style)
    });
    if let Some((tile, way)) = tiles.hint.zip(hinted_way) {
        scene.say(
            Tone::News,
            BOARD.part(0, 1, SIZE, SIZE - 1),
            format_args!("Hint: slide tile {tile} {way}."),
        );
    }
    button(
        scene,
        ui,
        SIDE.part(0, 392, 116, 40),
        "Undo",
        Target::UNDO,
        Look::available(tiles.can_undo()),
    );
    button(
        scene,
        ui,
        SIDE.part(124, 392, 116, 40),
        "Redo",
        Target::REDO,
        Look::available(tiles.can_redo()),
    );
    button(
        scene,
        ui,
        SIDE.part(0, 440, SIDE.w, 48),
        &format!("Hint (−{HINT_COST})"),
        HINT,
        Look::Plain,
    );
}

/// The board in numbers, for a player who cannot see the picture.
struct Spoken<'a>(&'a Board);

impl std::fmt::Display for Spoken<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let word = |&tile: &u8| {
            if tile == 0 {
                "gap".to_owned()
            } else {
                tile.to_string()
            }
        };
        let rows = self.0.tiles().chunks(self.0.side()).zip(1..);
        let rows: Vec<String> = rows
            .map(|(row, number)| {
                format!(
                    "Row {number}: {}.",
                    row.iter().map(word).collect::<Vec<_>>().join(", ")
                )
            })
            .collect();
        rows.join(" ").fmt(formatter)
    }
}

fn board(scene: &mut Scene, ui: &Ui, artwork: &Artwork, sliding: &Sliding) {
    let (board, glide) = (&sliding.tiles.board, &sliding.glide);
    let (cell, solved) = (cell_size(board), Board::solved(board.side()));
    let square = |place: Point| Rect::new(place.x * cell, place.y * cell, cell, cell).inset(2);
    let carried = ui
        .drag
        .and_then(|drag| sliding.carried(TILE.number_of(drag.from)? as u8, drag.offset));
    scene.stroke(Figure::rect(BOARD.inset(-4)), 4.0, INK);
    scene.rect(BOARD, TRAY);
    scene.say(
        Tone::Text,
        BOARD,
        "Put the tiles in order from 1, row by row, with the gap last.",
    );
    scene.say(Tone::News, BOARD, Spoken(board));
    // Dots tell the gap from a plain tile of the tray's colour.
    let gap = (square(board.place_of(0)) + BOARD.origin()).centre();
    for dot in Rect::new(-2, -2, 5, 5).points() {
        scene.disc(
            gap.shifted(dot.x * cell / 6, dot.y * cell / 6),
            2,
            TRAY.darker(30),
        );
    }
    let mut marks = Vec::new();
    for &tile in board.tiles().iter().filter(|&&tile| tile != 0) {
        let offset = match &carried {
            Some(((way, run), along)) if run.contains(&tile) => way.by(*along),
            _ if glide.tiles.contains(&tile) => glide
                .offset
                .towards(Point::default(), ui.eased(glide.timer)),
            _ => Point::default(),
        };
        let (area, target) = (
            square(board.place_of(tile)) + BOARD.origin() + offset,
            TILE.number(tile.into()),
        );
        scene
            .image(
                area.origin(),
                &artwork.picture,
                square(solved.place_of(tile)),
            )
            .target(target);
        let place = board.place_of(tile).shifted(1, 1);
        let state = if board.place_of(tile) == solved.place_of(tile) {
            ", in place"
        } else {
            ""
        };
        scene.name(
            target,
            Role::Button,
            format_args!("Tile {tile}, row {}, column {}{state}", place.y, place.x),
        );
        if artwork.numbered.contains(&tile) {
            number(scene, area.at(16, 16), tile);
        }
        marks.extend(
            board
                .run_to(tile)
                .map(|(way, _)| (tile, area, way, ui.hover == Some(target))),
        );
    }
    for (tile, area, way, is_hovered) in marks {
        if sliding.tiles.hint == Some(tile) {
            scene.stroke(Figure::rect(area), 7.0, INK);
            scene.stroke(Figure::rect(area), 5.0, GOLD);
            scene.disc(area.centre(), 24, INK);
            scene.disc(area.centre(), 22, GOLD);
            icons::arrow(scene, area.centre(), 12.0, way, INK);
        } else if is_hovered {
            let edge = area.centre() + way.by(cell / 2 - 18);
            scene.disc(edge, 13, CARD);
            scene.stroke(Figure::circle(edge, 13), 1.0, INK);
            icons::arrow(scene, edge, 6.0, way, INK);
        }
    }
}

fn number(scene: &mut Scene, centre: Point, tile: u8) {
    scene.disc(centre, 12, INK);
    scene.silently(|scene| {
        scene.text(
            &tile.to_string(),
            centre,
            SMALL.bold().color(CARD).centred(),
        )
    });
}

fn reference(scene: &mut Scene, ui: &Ui, artwork: &Artwork, sliding: &Sliding) {
    let area = SIDE.part(0, 0, SIDE.w, SIDE.w);
    if sliding.peeks_left.is_none() || sliding.peek.running() {
        scene.image(area.origin(), &artwork.thumbnail, artwork.thumbnail.area());
        scene.stroke(Figure::rect(area), 1.0, INK);
        let solved = Board::solved(sliding.tiles.board.side());
        let cell = area.w / solved.side() as i32;
        for &tile in &artwork.numbered {
            number(
                scene,
                area.at(
                    solved.place_of(tile).x * cell + 15,
                    solved.place_of(tile).y * cell + 15,
                ),
                tile,
            );
        }
        return;
    }
    let peeks = sliding.peeks_left.unwrap_or(0);
    panel(scene, area);
    scene.text(
        "The picture is put away",
        area.at(area.w / 2, 84),
        BODY.centred(),
    );
    button(
        scene,
        ui,
        Rect::around(area.at(area.w / 2, 136), 168, 40),
        &format!("Peek ({peeks} left)"),
        PEEK,
        Look::available(peeks > 0),
    );
}
