//! Pause, help, a game's collection and the farewell. Each hides the game, so a paused player has nothing to study.

use super::settings::picture_choice;
use super::{footer, key_hint, saves_title};
use crate::arcade::actions::{InHomework, Shared};
use crate::arcade::current::CurrentGame;
use crate::arcade::shelf;
use crate::game::card::{controls, link, setup_label, task_label};
use crate::game::{About, Category, Game, Pace, Past};
use crate::scene::{Align, Color, FRAME, Point, Rect, Scene};
use crate::store::{Profile, Sharpness};
use crate::ui::table;
use crate::ui::theme::{BODY, CARD, GOLD, INK, LEAD, PAPER};
use crate::ui::{
    Arrange, Button, Command, PAGE_AREA, Text, Ui, bullets, button, caption, column, dash, grid,
    heading, page, row, rule, small, spacer, text, title,
};
use crate::words::{Message, msg};

fn standing<'a>(current: &CurrentGame, profile: &Profile) -> Text<'a> {
    let about = current.about;
    if current.save_id().is_some() && current.is_first_try(profile.history(about.name)) {
        small(msg!("arcade-pause-first-try")).bold()
    } else {
        caption(game_line(current))
    }
}

/// The game's title, with whatever tells this game from another.
pub fn game_line(current: &CurrentGame) -> Message {
    let CurrentGame {
        about, setup, task, ..
    } = *current;
    let game = &match current.side_game() {
        Some(side) => msg!("arcade-game-line", game = about.title, setup = side.name),
        None => about.title.clone(),
    };

    match about.kind {
        Category::Tool => game.clone(),
        _ if task.is_some() => msg!("arcade-game-line", game, setup = task_label(setup.level)),
        _ if !about.shows_level(current.side_game()) => msg!(
            "arcade-game-and-number",
            game,
            number = setup.seed.to_string()
        ),
        Category::Scored if setup.pace == Pace::Relaxed => {
            msg!("arcade-game-line-relaxed", game, setup = setup_label(setup))
        }
        _ => msg!("arcade-game-line", game, setup = setup_label(setup)),
    }
}

/// `picture` is the present choice, if the window is large enough for it to matter.
pub fn pause(
    scene: &mut Scene,
    ui: &Ui,
    current: Option<&CurrentGame>,
    profile: &Profile,
    picture: Option<Sharpness>,
) {
    let about = current.map_or(&*shelf::ABOUT, |current| current.about);
    let has_saves = !ui.is_homework
        && profile
            .saves(about.name)
            .iter()
            .any(|save| Some(save.id) != current.and_then(CurrentGame::save_id));
    let ways = [
        Some(link(Command::Help)),
        Some(link(Command::Settings)),
        current.map(|_| link(Command::AllGames)),
        has_saves.then(|| button(saves_title(about), Shared::SavedGames)),
    ];
    let new = if about.kind == Category::Tool {
        msg!("arcade-start-a-new-one")
    } else {
        msg!("arcade-new-game")
    };
    // A document is not dealt, and homework has one try, so neither can be started again.
    let dealt = current.filter(|current| {
        current.task.is_none() && (!about.has_library() || current.pause_choice().is_none())
    });
    let endings = [
        dealt.map(|_| button(msg!("card-start-again"), Shared::Restart)),
        dealt.map(|_| button(new, Shared::NewGame)),
        Some(button(msg!("link-exit"), Shared::Quit)),
    ];
    let side_by_side = |buttons: Vec<Button<'static>>| {
        let across = if buttons.len() == 3 { 3 } else { 2 };
        grid(across, 8, buttons).top()
    };
    let ends = row![].all(
        endings
            .into_iter()
            .flatten()
            .map(|ending| ending.small().grow()),
    );
    let own = current
        .and_then(CurrentGame::pause_choice)
        .or(ui
            .is_homework
            .then(|| (msg!("arcade-my-tasks"), InHomework::Tasks.into())))
        .map(|(label, target)| button(label, target));
    let picture = picture.map(|picture| {
        column![picture_choice(picture), caption(msg!("arcade-sharp-offer"))].card()
    });
    let choices = column![
        button(msg!("arcade-resume"), Shared::Resume).filled(about.accent),
        side_by_side(ways.into_iter().flatten().collect()),
        rule().padded(0, 12),
        own,
        ends,
        picture.map(|picture| picture.padded(0, 8))
    ];
    let top = column![
        dash(about.accent).aligned(Align::Centre),
        title(
            if current.is_some() {
                msg!("arcade-paused")
            } else {
                msg!("link-menu")
            },
            44
        )
        .centred(),
        current.map(|current| standing(current, profile).centred())
    ];
    scene.rect(FRAME, PAPER);
    let menu = column![
        top.gap(4),
        choices.padded(140, 0).scrolling("page"),
        key_hint(ui).map(Text::centred)
    ];
    menu.gap(16).middle().show(scene, ui, PAGE_AREA);
    scene.suggest(Shared::Resume);
}

pub fn help(scene: &mut Scene, ui: &Ui, about: &About) {
    let rules = column![text(&about.goal), controls(ui, about)]
        .gap(12)
        .scrolling("goal");
    let tips = column![
        text(msg!("arcade-good-to-know")).bold(),
        bullets(about.accent, about.tips.iter().map(small))
    ];
    let foot = footer(scene, ui, about.accent, None);
    page(
        scene,
        ui,
        heading(about.accent, caption(&about.title), msg!("link-help")),
        row![rules, tips.scrolling("page").card()].gap(24),
        foot,
    );
}

pub fn glossary(scene: &mut Scene, ui: &Ui, about: &About) {
    let entry = |(term, meaning): &(Message, Message)| {
        vec![
            text(term).bold().color(about.accent).top().wide(168),
            text(meaning).view(),
        ]
    };
    let foot = footer(scene, ui, about.accent, None);
    let list = table(1, about.glossary.iter().map(entry))
        .scrolling("page")
        .card();
    page(
        scene,
        ui,
        heading(about.accent, caption(&about.title), msg!("link-glossary")),
        list,
        foot,
    );
}

pub fn collection(scene: &mut Scene, ui: &Ui, game: &dyn Game, past: Past) {
    let about = game.about();
    if let Some((name, body)) = game.scores().and_then(|scores| scores.collection(past)) {
        let foot = footer(scene, ui, about.accent, None);
        page(
            scene,
            ui,
            heading(about.accent, caption(&about.title), name),
            body,
            foot,
        );
    }
}

pub fn farewell(scene: &mut Scene, ui: &Ui) {
    scene.gradient(FRAME, Color::hex(0x1B2340), Color::hex(0x4A2F52));
    let word = msg!("system-goodbye").text();
    let last = word.chars().count() as i32 - 1;
    for (letter, index) in word.chars().zip(0..) {
        let aside = 2 * index - last;
        let centre = Point::new(400 + 40 * aside, 232 + aside * aside);
        scene.ellipse(
            Rect::around(centre, 64, 44),
            Color::hsl(118 + 5 * index, 48, 68),
        );
        scene.silently(|scene| {
            scene.text(&letter.to_string(), centre, LEAD.color(INK).centred());
            scene.text(
                &u32::from(letter).to_string(),
                centre.shifted(0, 42),
                BODY.bold().color(GOLD).centred(),
            );
        });
    }
    let thanks = title(msg!("arcade-thanks"), 44).color(CARD).centred();
    column![spacer().share(2), thanks, spacer()].show(scene, ui, PAGE_AREA);
}
