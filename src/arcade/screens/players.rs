//! The players of this computer.

use super::dialogs::cancel;
use super::footer;
use crate::arcade::actions::{InDialog, InPlayers};
use crate::arcade::menu::{Asked, PlayerList};
use crate::scene::text::isolated;
use crate::scene::{Scene, Tone};
use crate::store::{Erasure, ImportedPlayer, Players};
use crate::ui::theme::{BAD, INK};
use crate::ui::{
    Arrange, Stack, Ui, button, caption, column, dialog, grid, heading, lead, page, row, rule,
    spacer, text, tick_box,
};
use crate::words::{Message, msg};

pub fn players(
    scene: &mut Scene,
    ui: &Ui,
    players: &Players,
    imported: Option<&ImportedPlayer>,
    list: PlayerList,
) {
    match (list.asked, imported) {
        (Some(Asked::Erase(erasure)), _) => {
            return ask_to_erase(scene, ui, &players.current.name, erasure);
        }
        (Some(Asked::Merge), Some(imported)) => return ask_to_merge(scene, ui, imported),
        _ => {}
    }
    let names = players.all.iter().zip(1..).map(|(player, number)| {
        let choice = button(&player.name, InPlayers::Choose(number))
            .shortened()
            .choice(player.id == players.current.id, INK);
        choice.spoken(msg!("arcade-play-as", name = player.name))
    });
    let arrivals = row![
        button(msg!("arcade-add-player"), InPlayers::Add).grow(),
        button(msg!("arcade-import-player"), InPlayers::Import).grow()
    ];
    let everyone = column![
        caption(msg!("arcade-choose-player")),
        grid(2, 8, names).top().scrolling("page"),
        arrivals
    ];
    let top = heading(
        INK,
        caption(msg!("arcade-players-caption")),
        msg!("arcade-players"),
    );
    let foot = footer(scene, ui, INK, None);
    page(
        scene,
        ui,
        top,
        row![
            everyone.grow(),
            current(&players.current.name, list)
                .scrolling("player")
                .card()
        ]
        .gap(24),
        foot,
    );
}

fn current(name: &str, list: PlayerList) -> Stack<'_> {
    let deed = |label: Message, action: InPlayers, meaning: Message| {
        row![
            button(label, action).small().middle().share(2),
            caption(meaning).share(5)
        ]
        .gap(12)
    };
    let who = column![caption(msg!("arcade-playing-now")), lead(name).shortened()]
        .gap(0)
        .read_as(Tone::News);
    column![
        row![
            who.grow(),
            button(msg!("arcade-rename"), InPlayers::Rename)
                .small()
                .middle()
        ],
        rule(),
        deed(
            msg!("arcade-export"),
            InPlayers::Export,
            msg!("arcade-export-meaning")
        ),
        tick_box(
            msg!("arcade-with-plans"),
            list.with_plans,
            InPlayers::WithPlans
        ),
        tick_box(
            msg!("arcade-with-photos"),
            list.with_photos,
            InPlayers::WithPhotos
        ),
        spacer(),
        rule(),
        deed(
            msg!("arcade-reset"),
            InPlayers::Reset,
            msg!("arcade-reset-meaning")
        ),
        deed(
            msg!("arcade-remove"),
            InPlayers::Remove,
            msg!("arcade-remove-meaning")
        )
    ]
}

fn ask_to_merge(scene: &mut Scene, ui: &Ui, ImportedPlayer { player, twin, .. }: &ImportedPlayer) {
    let name = isolated(&player.name);
    let reason = match twin.as_ref().filter(|twin| !twin.is_called(&player.name)) {
        Some(twin) => msg!("arcade-merge-results", name, other = isolated(&twin.name)),
        None => msg!("arcade-merge-name", name),
    };
    let meaning = msg!("arcade-merge-meaning");
    let answers = row![
        button(msg!("arcade-merge"), InPlayers::Merge).filled(INK),
        button(msg!("arcade-keep-both"), InPlayers::KeepBoth),
        cancel(InDialog::Cancel)
    ];
    let body = column![text(reason).bold().breaking_words(), text(meaning)].read_as(Tone::News);
    dialog(
        scene,
        ui,
        msg!("arcade-merge-title"),
        column![body],
        answers,
    );
}

fn ask_to_erase(scene: &mut Scene, ui: &Ui, name: &str, erasure: Erasure) {
    let name = isolated(name);
    let (question, loss, answer) = match erasure {
        Erasure::Progress => (
            msg!("arcade-reset-title"),
            msg!("arcade-reset-loss", name),
            msg!("arcade-reset-yes"),
        ),
        Erasure::Everything => (
            msg!("arcade-remove-title"),
            msg!("arcade-remove-loss", name),
            msg!("arcade-remove-yes"),
        ),
    };
    let warning = text(msg!("arcade-erase-warning")).color(BAD);
    let body = column![text(loss).bold().breaking_words(), warning].read_as(Tone::News);
    dialog(
        scene,
        ui,
        question,
        column![body],
        row![
            cancel(InDialog::Cancel),
            spacer(),
            button(answer, InDialog::Confirm).filled(BAD)
        ],
    );
    scene.suggest(InDialog::Cancel);
}
