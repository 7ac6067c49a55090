//! The screens of round 1: the preview and the board.

use super::Sliding;
use super::layout::cell_size;
use crate::games::puzzle::ABOUT;
use crate::games::puzzle::artwork::{Artwork, SIZE};
use crate::games::puzzle::board::Board;
use crate::games::puzzle::moves::{TileAction, tile_at};
use crate::games::typefaces::actions::Action;
use crate::games::typefaces::points::{HINT_COST, free_moves};
use crate::scene::{Color, Direction, Figure, Handling, Point, Rect, Role, Scene, Tone};
use crate::ui::theme::{BAD, CAPTION, CARD, GOLD, INK, SMALL};
use crate::ui::{
    Arrange, Command, Look, Ui, View, art, button, caption, column, figures, icons, meter, row,
    text, title,
};
use crate::words::{Message, msg};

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

/// `countdown` is the ticks left and the ticks in all, except at Relaxed speed.
pub fn preview(
    scene: &mut Scene,
    ui: &Ui,
    artwork: Option<&Artwork>,
    sliding: &Sliding,
    countdown: Option<(i32, i32)>,
) {
    whole_picture(scene, artwork);
    let later = match sliding.peeks_left {
        None => msg!("puzzle-preview-copy"),
        Some(peeks) => msg!("puzzle-preview-peeks", peeks),
    };
    let side = sliding.tiles.board.side();
    let words = column![
        caption(msg!("puzzle-round-one")),
        title(msg!("puzzle-preview-heading"), 28),
        text(msg!("puzzle-preview-task", side)),
        text(later)
    ];
    let time = countdown.map(|(left, whole)| meter(left, whole, ABOUT.accent));
    column![
        words.scrolling("side"),
        time,
        button(msg!("puzzle-shuffle"), Action::Continue).filled(ABOUT.accent)
    ]
    .gap(12)
    .show(scene, ui, SIDE);
    scene.suggest(Action::Continue);
}

pub fn play(scene: &mut Scene, ui: &Ui, artwork: &Artwork, sliding: &Sliding) {
    board(scene, ui, artwork, sliding);
    let tiles = &sliding.tiles;
    let moves = msg!("puzzle-moves-free", free = free_moves(tiles.par));
    let counts = figures([
        (moves, tiles.moves.to_string()),
        (msg!("puzzle-fewest-moves"), tiles.par.to_string()),
    ]);
    let hinted_way = tiles
        .hint
        .and_then(|tile| tiles.board.run_to(tile))
        .map(|(way, _)| way);
    let (advice, style) = match (&sliding.refusal, hinted_way) {
        (Some(refusal), _) => (refusal.clone(), SMALL.bold().color(BAD)),
        (None, Some(way)) => (hint(way, tiles.hint_is_shortest()), SMALL.bold()),
        (None, None) => (
            ui.device
                .keys_or_touch(msg!("puzzle-slide-by-keys"), msg!("puzzle-slide-by-touch")),
            CAPTION,
        ),
    };
    let tone = if sliding.refusal.is_some() {
        Tone::News
    } else {
        Tone::Text
    };
    if let Some((tile, way)) = tiles.hint.zip(hinted_way) {
        scene.say(
            Tone::News,
            BOARD.part(0, 1, SIZE, SIZE - 1),
            spoken_hint(tile, way),
        );
    }
    let undo = button(msg!("ui-undo"), Command::Undo)
        .small()
        .look(Look::available(tiles.can_undo()));
    let redo = button(msg!("puzzle-redo"), Command::Redo)
        .small()
        .look(Look::available(tiles.can_redo()));
    let notes = column![counts, text(advice).style(style).read_as(tone)]
        .gap(4)
        .scrolling("side");
    // A hint costs points, so it stands apart from Undo and Redo.
    let buttons = column![
        row![undo.grow(), redo.grow()],
        button(msg!("puzzle-hint", cost = HINT_COST), Action::Hint)
    ]
    .gap(16);
    column![reference(artwork, sliding).high(SIDE.w), notes, buttons]
        .gap(6)
        .show(scene, ui, SIDE);
}

fn hint(way: Direction, is_shortest: bool) -> Message {
    let slide = match way {
        Direction::Left => msg!("puzzle-hint-left"),
        Direction::Right => msg!("puzzle-hint-right"),
        Direction::Up => msg!("puzzle-hint-up"),
        Direction::Down => msg!("puzzle-hint-down"),
    };
    slide.and(if is_shortest {
        msg!("puzzle-hint-shortest")
    } else {
        msg!("puzzle-hint-longer")
    })
}

fn spoken_hint(tile: u8, way: Direction) -> Message {
    match way {
        Direction::Left => msg!("puzzle-spoken-hint-left", tile),
        Direction::Right => msg!("puzzle-spoken-hint-right", tile),
        Direction::Up => msg!("puzzle-spoken-hint-up", tile),
        Direction::Down => msg!("puzzle-spoken-hint-down", tile),
    }
}

/// The board in numbers, for a player who cannot see the picture.
fn spoken_board(board: &Board) -> Option<Message> {
    let word = |&tile: &u8| match tile {
        0 => msg!("puzzle-spoken-gap").to_string(),
        _ => tile.to_string(),
    };
    let rows = board.tiles().chunks(board.side()).enumerate();
    Message::sentences(rows.map(|(index, row)| {
        let tiles = row.iter().map(word).collect::<Vec<_>>().join(", ");
        msg!("puzzle-spoken-row", tiles, number = index + 1)
    }))
}

fn board(scene: &mut Scene, ui: &Ui, artwork: &Artwork, sliding: &Sliding) {
    let (board, glide) = (&sliding.tiles.board, &sliding.glide);
    let (cell, solved) = (cell_size(board), Board::solved(board.side()));
    let square = |place: Point| Rect::new(place.x * cell, place.y * cell, cell, cell).inset(2);
    let carried = ui
        .drag
        .and_then(|drag| sliding.carried(tile_at(drag.from)?, drag.offset));
    scene.stroke(Figure::rect(BOARD.inset(-4)), 4.0, INK);
    scene.rect(BOARD, TRAY);
    scene.say(Tone::Text, BOARD, msg!("puzzle-spoken-task"));
    if scene.is_spoken()
        && let Some(rows) = spoken_board(board)
    {
        scene.say(Tone::News, BOARD, rows);
    }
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
            TileAction::Tile(tile.into()).into(),
        );
        scene
            .image(
                area.origin(),
                &artwork.picture,
                square(solved.place_of(tile)),
            )
            .target(target);
        let place = board.place_of(tile).shifted(1, 1);
        let (row, column) = (place.y, place.x);
        let label = if board.place_of(tile) == solved.place_of(tile) {
            msg!("puzzle-tile-in-place", column, row, tile)
        } else {
            msg!("puzzle-tile", column, row, tile)
        };
        scene.name(target, Role::Button, label);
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
        scene.handle(TileAction::Tile(tile.into()), Handling::Drag);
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

fn reference<'a>(artwork: &'a Artwork, sliding: &Sliding) -> View<'a> {
    if let Some(peeks) = sliding.peeks_left.filter(|_| !sliding.peek.running()) {
        let peek =
            button(msg!("puzzle-peek", peeks), TileAction::Peek).look(Look::available(peeks > 0));
        return column![text(msg!("puzzle-picture-hidden")).centred(), peek]
            .gap(12)
            .middle()
            .card();
    }
    let solved = Board::solved(sliding.tiles.board.side());
    art(0, 0, move |scene, _, area| {
        scene.image(area.origin(), &artwork.thumbnail, artwork.thumbnail.area());
        scene.stroke(Figure::rect(area), 1.0, INK);
        let cell = area.w / solved.side() as i32;
        for &tile in &artwork.numbered {
            let place = solved.place_of(tile);
            number(
                scene,
                area.at(place.x * cell + 15, place.y * cell + 15),
                tile,
            );
        }
    })
}
