//! What lies behind an opening screen's controls. The arcade draws the controls themselves.

use super::controls;
use crate::game::{About, Setup};
use crate::scene::text::Align;
use crate::scene::{FRAME, Figure, Point, Rect, Scene, Target};
use crate::ui::Ui;
use crate::ui::theme::{BODY, DISPLAY, HAIRLINE, INK, MARGIN, PAPER};

#[derive(Clone, Copy)]
pub struct Opening {
    pub setup: Setup,
    /// New Game was pressed before Start.
    pub is_nudged: bool,
    /// There is a game to carry on.
    pub is_resumable: bool,
    /// The game that can be carried on is this very deal, and Enter carries it on.
    pub is_under_way: bool,
}

pub struct Link {
    pub label: &'static str,
    pub target: Target,
    pub area: Rect,
}

/// Where the controls of an opening screen go.
pub struct Places {
    /// How the deal's label and the level's description stand to their points.
    pub align: Align,
    pub deal_label: Point,
    pub first_level: Rect,
    pub level_description: Point,
    /// `None` if the backdrop has a Start of its own.
    pub start: Option<Rect>,
    pub carry_on: Rect,
    pub links: Vec<Link>,
    /// The most room that the player's name may take. It stands at the right.
    pub player: Rect,
    /// Free for the game's own choices.
    pub room: Rect,
}

/// The usual backdrop: title, goal and controls beside a picture, which `poster` fills.
pub fn card_backdrop(
    scene: &mut Scene,
    ui: &Ui,
    about: &About,
    opening: Opening,
    poster: impl FnOnce(&mut Scene, Rect),
) -> Places {
    const COLUMN: i32 = 360;
    scene.rect(FRAME, PAPER);
    scene.rect(Rect::new(MARGIN, 40, 48, 6), about.accent);
    scene.text(about.title, Point::new(MARGIN, 84), DISPLAY);
    let below_goal = scene.paragraph(about.goal, Point::new(MARGIN, 138), COLUMN, BODY);
    controls(scene, ui, about, Point::new(MARGIN, below_goal + 8), COLUMN);
    let picture = Rect::new(432, 40, 328, 272);
    scene.clipped(picture, |scene| {
        scene.silently(|scene| poster(scene, picture))
    });
    scene.stroke(Figure::rect(picture), 1.0, INK);
    scene.rect(Rect::new(MARGIN, 504, 720, 1), HAIRLINE);

    let link = |label, target, x| Link {
        label,
        target,
        area: Rect::new(x, 532, 104, 32),
    };
    let start_width = if opening.is_resumable { 104 } else { 196 };
    Places {
        align: Align::Left,
        deal_label: Point::new(MARGIN, if about.levels.len() > 1 { 412 } else { 482 }),
        first_level: Rect::new(MARGIN, 428, 36, 36),
        level_description: Point::new(MARGIN, 482),
        start: Some(Rect::new(MARGIN, 524, start_width, 48)),
        carry_on: Rect::new(152, 524, 264, 48),
        links: vec![
            link("How to play", Target::HELP, 432),
            link("Settings", Target::SETTINGS, 544),
            link("All games", Target::ALL_GAMES, 656),
        ],
        player: Rect::new(432, 7, 328, 26),
        room: Rect::new(432, 328, 328, 164),
    }
}
