//! The settings screen.

use super::footer;
use crate::arcade::actions::InSettings;
use crate::arcade::playback::MUTE_KEY;
use crate::game::Pace;
use crate::scene::{Align, Direction, Scene, Tone};
use crate::store::{Audio, Contrast, Settings, Sharpness};
use crate::ui::input::SpeakerState;
use crate::ui::theme::{BAD, INK};
use crate::ui::{
    Arrange, Control, Look, Motion, Stack, TextSize, Ui, button, caption, choices, column, grid,
    heading, page, panel, row, rule, slider, small, switch, text,
};
use crate::words::{Language, msg};

/// `waiting` is the control that is waiting for its new key.
pub fn settings(
    scene: &mut Scene,
    ui: &Ui,
    settings: &Settings,
    picture: Sharpness,
    waiting: Option<Control>,
    speaker: SpeakerState,
) {
    let play = column![
        switch(
            msg!("arcade-relaxed"),
            msg!("arcade-relaxed-meaning"),
            settings.pace == Pace::Relaxed,
            InSettings::Relaxed
        ),
        rule(),
        switch(
            msg!("arcade-less-motion"),
            msg!("arcade-less-motion-meaning"),
            ui.motion == Motion::Reduced,
            InSettings::ReducedMotion
        )
    ];
    let sizes = [
        (
            msg!("arcade-normal"),
            InSettings::NormalText,
            settings.text == TextSize::Normal,
        ),
        (
            msg!("arcade-large"),
            InSettings::LargeText,
            settings.text == TextSize::Large,
        ),
    ];
    let contrasts = [
        (msg!("arcade-normal"), Contrast::Normal),
        (msg!("arcade-high"), Contrast::High),
    ];
    let contrasts = contrasts.map(|(label, contrast)| {
        (
            label,
            InSettings::Contrast(contrast),
            contrast == settings.contrast,
        )
    });
    let looks = column![
        choices(msg!("arcade-text-size"), sizes),
        choices(msg!("arcade-contrast"), contrasts),
        picture_choice(picture)
    ];
    let keys = ui.device.has_keys.then(|| keys(ui, waiting).card());
    let body = row![
        column![play.card(), sounds(ui, settings, speaker).card()].grow(),
        column![looks.card(), keys].grow()
    ];
    let foot = footer(scene, ui, INK, None);
    page(
        scene,
        ui,
        heading(
            INK,
            caption(msg!("arcade-settings-caption")),
            msg!("link-settings"),
        ),
        column![
            languages()
                .padded(16, 6)
                .behind(|scene, _, area| panel(scene, area)),
            body.gap(16)
        ]
        .scrolling("page"),
        foot,
    );
}

/// It comes first, and each language has its own name, so that someone who cannot read this one finds theirs.
fn languages<'a>() -> Stack<'a> {
    let in_use = Language::in_use();
    let choice = |language: Language| {
        button(language.name(), InSettings::Language(language.tag()))
            .small()
            .choice(language == in_use, INK)
    };
    let all = row![
        text(msg!("system-language")).bold().grow(),
        row![]
            .gap(4)
            .all(Language::all().map(choice))
            .wrapping(Align::Right)
    ];
    column![
        all,
        (in_use != Language::default()).then(|| caption(msg!("system-translated-by-model")))
    ]
    .gap(2)
}

pub fn picture_choice<'a>(chosen: Sharpness) -> Stack<'a> {
    let pictures = [
        (msg!("arcade-classic"), Sharpness::Classic),
        (msg!("arcade-sharp"), Sharpness::Sharp),
    ];
    choices(
        msg!("arcade-picture"),
        pictures.map(|(label, picture)| (label, InSettings::Picture(picture), picture == chosen)),
    )
}

fn sounds<'a>(ui: &Ui, settings: &Settings, speaker: SpeakerState) -> Stack<'a> {
    let audios = [(msg!("ui-on"), Audio::On), (msg!("ui-off"), Audio::Muted)];
    let key = ui.keyboard.name_of_shortcut(MUTE_KEY).map_or_else(
        || msg!("keys-with-control", key = 'M').to_string(),
        String::from,
    );
    let note = match speaker {
        SpeakerState::Missing => Some(small(msg!("arcade-no-speaker")).bold().color(BAD)),
        SpeakerState::Working => ui
            .device
            .has_keys
            .then(|| caption(msg!("arcade-mute-key", key))),
    };
    column![
        choices(
            msg!("arcade-sound"),
            audios.map(|(label, audio)| (label, InSettings::Sound(audio), audio == settings.sound))
        ),
        slider(
            msg!("arcade-effects-volume"),
            settings.volumes.effects,
            InSettings::EffectsVolume
        ),
        slider(
            msg!("arcade-music-volume"),
            settings.volumes.music,
            InSettings::MusicVolume
        ),
        note
    ]
}

fn keys<'a>(ui: &Ui, waiting: Option<Control>) -> Stack<'a> {
    let binding = |control: Control| {
        let label = match control {
            Control::Move(Direction::Up) => msg!("arcade-key-up"),
            Control::Move(Direction::Left) => msg!("arcade-key-left"),
            Control::Move(Direction::Down) => msg!("arcade-key-down"),
            Control::Move(Direction::Right) => msg!("arcade-key-right"),
            Control::Action => msg!("arcade-key-action"),
        };
        let key = if waiting == Some(control) {
            "?".to_owned()
        } else {
            ui.keyboard.name_of(control)
        };
        let change = button(key.clone(), InSettings::Bind(control.name()))
            .small()
            .look(Look::chosen(waiting == Some(control), INK));
        row![
            small(&label).right().silent().grow(),
            change.spoken(msg!("arcade-key-for", key, label)).grow()
        ]
    };
    let note = match waiting {
        Some(_) => small(msg!("arcade-press-a-key")).bold().read_as(Tone::News),
        None => caption(msg!("arcade-keys-note")).view(),
    };
    let top = row![
        text(msg!("arcade-keys")).bold().grow(),
        button(msg!("arcade-reset-keys"), InSettings::ResetKeys).small()
    ];
    column![
        top,
        grid(2, 8, Control::ALL.map(binding)).padded(0, 2),
        note
    ]
}
