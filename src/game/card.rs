//! The opening card that every game waits on. The arcade makes its parts, and the game arranges them.

use super::about::{About, Instruction, Shortcut};
use super::contract::Past;
use super::setup::{Level, Setup};
use crate::scene::{Align, Color, Figure, Rect, Scene, Target};
use crate::ui::theme::{HAIRLINE, INK};
use crate::ui::{
    Arrange, Button, Command, Control, Look, Stack, Ui, View, art, button, column, dash, page, row,
    small, spacer, table, tag, text, title,
};
use crate::words::{Message, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Waiting {
    Fresh,
    /// New Game was pressed before Start.
    Nudged,
    /// Play came back here by itself, as a practice does.
    Returned,
}

pub struct Card<'a> {
    pub about: &'static About,
    pub setup: Setup,
    pub past: Past<'a>,
    pub waiting: Waiting,
    /// The game on this card was left unfinished, and Enter continues it.
    pub is_under_way: bool,
    /// Says who is playing.
    pub player: View<'a>,
    /// The buttons of the levels, if there are several.
    pub levels: Option<Stack<'a>>,
    /// The game number, with the button that changes it. A tool has none.
    pub number: Option<View<'a>>,
    /// Continue and Saved games, if there is an unfinished game.
    pub saved: Option<View<'a>>,
    /// The buttons that race a ghost or take one in. Only a game that makes ghosts shows them.
    pub ghost: View<'a>,
    /// The targets of any shortcuts that this level has no use for.
    pub unused: Vec<Target>,
}

impl<'a> Card<'a> {
    /// The usual card: the goal, controls and levels beside a picture, with the game's own choices under that.
    pub fn draw(
        self,
        scene: &mut Scene,
        ui: &Ui,
        picture: impl Fn(&mut Scene, Rect) + 'a,
        choices: Option<View<'a>>,
    ) {
        self.draw_beside(scene, ui, column![framed(picture).grow(), choices].gap(12));
    }

    /// The same with anything at the right.
    pub fn draw_beside(self, scene: &mut Scene, ui: &Ui, right: Stack) {
        let about = self.about;
        let top = column![
            row![dash(about.accent), spacer(), self.player],
            title(&about.title, 36)
        ]
        .gap(0);
        let words = column![text(&about.goal), controls_without(ui, about, &self.unused)]
            .gap(12)
            .scrolling("goal");
        let level = self
            .levels
            .is_some()
            .then(|| small(level_line(about, self.setup.level)).bold());
        let body = row![
            column![words, self.levels, level, self.number].share(9),
            right.scrolling("choices").share(8)
        ]
        .gap(32);
        page(
            scene,
            ui,
            top,
            body,
            foot(self.is_under_way, about.accent, self.saved),
        );
    }
}

/// Start, any saved game, and the ways to other screens.
pub fn foot<'a>(is_under_way: bool, accent: Color, saved: Option<View<'a>>) -> Stack<'a> {
    let label = if is_under_way {
        msg!("card-start-again")
    } else {
        msg!("card-start")
    };
    let start = button(label, Command::Start).look(Look::chosen(!is_under_way, accent));
    let start = if saved.is_some() {
        start.view()
    } else {
        start.wide(196)
    };
    row![start, saved, spacer(), links()].wrapping(Align::Left)
}

pub fn links<'a>() -> Stack<'a> {
    row![].all(
        [Command::Help, Command::Settings, Command::AllGames]
            .map(|command| link(command).small().middle()),
    )
}

/// A game's picture, at least this tall. Its text is part of the picture, so it is not read aloud.
pub fn poster<'a>(height: i32, picture: impl Fn(&mut Scene, Rect) + 'a) -> View<'a> {
    art(0, height, move |scene, _, area| {
        if area.overlaps(scene.visible()) {
            scene.clipped(area, |scene| picture(scene, area))
        }
    })
    .silent()
}

pub fn framed<'a>(picture: impl Fn(&mut Scene, Rect) + 'a) -> View<'a> {
    poster(96, picture).drawn_by(|view, scene, ui, area| {
        view.draw(scene, ui, area);
        scene.stroke(Figure::rect(area), 1.0, INK);
    })
}

/// The button of a command that leads to another screen.
pub fn link<'a>(command: Command) -> Button<'a> {
    let label = match command {
        Command::Help => msg!("link-help"),
        Command::Settings => msg!("link-settings"),
        Command::AllGames => msg!("link-all-games"),
        Command::Pause => msg!("link-menu"),
        Command::Glossary => msg!("link-glossary"),
        _ => msg!("link-exit"),
    };
    button(label, command)
}

pub fn level_line(about: &About, level: Level) -> Message {
    msg!("card-level", level, description = about.describe(level))
}

/// The level and the game number, which are all that a friend needs to play the same game.
pub fn setup_label(setup: Setup) -> Message {
    msg!(
        "card-setup",
        level = setup.level,
        number = setup.seed.to_string()
    )
}

/// The keys of one line of the controls and what they do. A shortcut that a binding has taken is left out.
fn spelled_out(ui: &Ui, instruction: &Instruction, unused: &[Target]) -> Option<(String, String)> {
    let named = |shortcut: &Shortcut| {
        Some((
            ui.keyboard.name_of_shortcut(shortcut.key)?.to_string(),
            shortcut.does.to_string(),
        ))
    };
    let (keys, effects): (Vec<String>, Vec<String>) = instruction
        .shortcuts()
        .iter()
        .filter(|shortcut| !unused.contains(&shortcut.target))
        .filter_map(named)
        .unzip();
    Some(match instruction {
        Instruction::Fixed(keys, effect) | Instruction::Touch(keys, effect) => {
            (keys.to_string(), effect.to_string())
        }
        Instruction::Action(effect) => (ui.keyboard.name_of(Control::Action), effect.to_string()),
        Instruction::Shortcuts(all, effect)
            if all.len() == keys.len()
                || keys.len() > 1
                    && all
                        .iter()
                        .filter(|shortcut| !unused.contains(&shortcut.target))
                        .count()
                        == keys.len() =>
        {
            (keys.join(", "), effect.to_string())
        }
        _ if keys.is_empty() => return None,
        _ => (keys.join(", "), effects.join(" · ")),
    })
}

/// A game's keys, or on a touch screen its gestures, each beside what it does.
pub fn controls<'a>(ui: &Ui, about: &About) -> View<'a> {
    controls_without(ui, about, &[])
}

fn controls_without<'a>(ui: &Ui, about: &About, unused: &[Target]) -> View<'a> {
    let suits = |instruction: &&Instruction| {
        matches!(instruction, Instruction::Touch(..)) != ui.device.has_keys
    };
    let lines = about
        .controls
        .iter()
        .filter(suits)
        .filter_map(|instruction| spelled_out(ui, instruction, unused));
    table(
        1,
        lines.map(|(keys, effect)| {
            vec![
                tag(small(keys).bold(), HAIRLINE.lighter(25)).middle(),
                small(effect).view(),
            ]
        }),
    )
    .view()
}

/// What stands in the place of [`setup_label`] in homework.
pub fn task_label(level: Level) -> Message {
    msg!("card-task", level)
}
