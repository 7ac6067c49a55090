//! The settings screen.

use super::{menus, page};
use crate::arcade::sounding::MUTE_KEY;
use crate::arcade::targets::{
    BIND, CONTRAST, EFFECTS_VOLUME, MOTION, MUSIC_VOLUME, PACE, PICTURE, RESET_KEYS, SOUND,
};
use crate::game::Pace;
use crate::scene::{Figure, Rect, Role, Scene, Series, Target, Tone};
use crate::store::{Audio, Contrast, Settings, Sharpness};
use crate::ui::input::SpeakerState;
use crate::ui::theme::{
    BAD, BODY, CAPTION, CARD, EDGE, GOOD, HAIRLINE, INK, MARGIN, RADIUS, SMALL,
};
use crate::ui::widgets::{Look, button, panel, slider};
use crate::ui::{Control, Motion, Ui};

const RELAXED: Rect = Rect::new(MARGIN, 124, 352, 104);
const STILL: Rect = Rect::new(MARGIN, 236, 352, 84);
const SOUNDS: Rect = Rect::new(MARGIN, 328, 352, 164);
const KEYS: Rect = Rect::new(408, 124, 352, 256);
const LOOKS: Rect = Rect::new(408, 388, 352, 104);

pub fn settings(
    scene: &mut Scene,
    ui: &Ui,
    settings: &Settings,
    picture: Sharpness,
    waiting: Option<Control>,
    speaker: SpeakerState,
) {
    page(scene, INK, "For every game", "Settings");
    let pace = "No time limits, and slower real-time games. Results are marked as relaxed. A game under way keeps its pace.";
    let motion = "Things jump to their places, and scenery and ornaments stand still.";
    switch(
        scene,
        ui,
        RELAXED,
        PACE,
        ("Relaxed pace", pace),
        settings.pace == Pace::Relaxed,
    );
    switch(
        scene,
        ui,
        STILL,
        MOTION,
        ("Reduced motion", motion),
        ui.motion == Motion::Reduced,
    );
    sounds(scene, ui, settings, speaker);
    keys(scene, ui, waiting);
    panel(scene, LOOKS);
    picture_choice(scene, ui, LOOKS.part(20, 14, 312, 32), picture);
    let contrasts = [("Normal", Contrast::Normal), ("High", Contrast::High)];
    choice(
        scene,
        ui,
        LOOKS.part(20, 58, 312, 32),
        ("Contrast", CONTRAST),
        contrasts,
        settings.contrast,
    );
    menus::footer(scene, ui, INK);
}

fn picture_choice(scene: &mut Scene, ui: &Ui, row: Rect, picture: Sharpness) {
    let pictures = [("Classic", Sharpness::Classic), ("Sharp", Sharpness::Sharp)];
    choice(scene, ui, row, ("Picture", PICTURE), pictures, picture);
}

/// For the pause menu, while the window is large.
pub fn picture_offer(scene: &mut Scene, ui: &Ui, picture: Sharpness) {
    let card = Rect::new(16, 16, 252, 88);
    panel(scene, card);
    picture_choice(scene, ui, card.part(12, 10, 230, 30), picture);
    let advice = "Sharp paints every line and letter at the size of this window.";
    scene.paragraph(advice, card.at(12, 55), card.w - 24, CAPTION);
}

fn sounds(scene: &mut Scene, ui: &Ui, settings: &Settings, speaker: SpeakerState) {
    panel(scene, SOUNDS);
    let audios = [("On", Audio::On), ("Muted", Audio::Muted)];
    choice(
        scene,
        ui,
        SOUNDS.part(20, 14, 312, 32),
        ("Sound", SOUND),
        audios,
        settings.sound,
    );
    let volumes = [
        (
            "Effects",
            "Effects volume",
            EFFECTS_VOLUME,
            settings.volumes.effects,
        ),
        (
            "Music",
            "Music volume",
            MUSIC_VOLUME,
            settings.volumes.music,
        ),
    ];
    for ((word, label, target, percent), y) in volumes.into_iter().zip([58, 92]) {
        scene.silently(|scene| scene.text(word, SOUNDS.at(20, y + 14), BODY));
        slider(
            scene,
            ui,
            SOUNDS.part(88, y, 200, 28),
            label,
            target,
            percent,
        );
    }
    let (note, style) = match ui.keyboard.name_of_shortcut(MUTE_KEY) {
        _ if speaker == SpeakerState::Missing => (
            "No sound device answers, so play is silent.".to_owned(),
            SMALL.bold().color(BAD),
        ),
        _ if !ui.device.has_keys => return,
        Some(key) => (format!("{key} mutes and unmutes, on any screen."), CAPTION),
        None => (
            "Ctrl+M mutes and unmutes, on any screen.".to_owned(),
            CAPTION,
        ),
    };
    scene.text(&note, SOUNDS.at(20, 142), style);
}

fn keys(scene: &mut Scene, ui: &Ui, waiting: Option<Control>) {
    panel(scene, KEYS);
    scene.text("Keys", KEYS.at(20, 26), BODY.bold());
    button(
        scene,
        ui,
        KEYS.part(180, 12, 152, 28),
        "Reset keys",
        RESET_KEYS,
        Look::Plain,
    );
    for (control, y) in Control::ALL.into_iter().zip((48..).step_by(32)) {
        let name = control.name();
        let label = if control == Control::Action {
            "Action".to_owned()
        } else {
            format!("Move {name}")
        };
        let is_waiting = waiting == Some(control);
        let key = if is_waiting {
            "Press a key…".to_owned()
        } else {
            ui.keyboard.name_of(control)
        };
        let area = KEYS.part(180, y, 152, 28);
        scene.silently(|scene| scene.text(&label, KEYS.at(20, y + 14), BODY));
        button(
            scene,
            ui,
            area,
            &key,
            BIND.word(name),
            Look::chosen(is_waiting, INK),
        );
        scene.name(
            BIND.word(name),
            Role::Button,
            format_args!("Key for {}: {key}", label.to_lowercase()),
        );
        if is_waiting {
            scene.say(Tone::News, area, "Press a key, or Escape to cancel.");
        }
    }
    let note = "The arrows and Enter always work. These keys go by their position, and win over a game’s own.";
    scene.paragraph(note, KEYS.at(20, 221), KEYS.w - 32, CAPTION);
}

/// A title at the left of `row`, and at its right a button for each option.
fn choice<T: Copy + PartialEq + Into<&'static str>>(
    scene: &mut Scene,
    ui: &Ui,
    row: Rect,
    (title, series): (&str, Series),
    options: [(&str, T); 2],
    chosen: T,
) {
    scene.silently(|scene| scene.text(title, row.at(0, row.h / 2), BODY.bold()));
    for ((word, option), x) in options.into_iter().zip([row.w - 152, row.w - 74]) {
        let (target, is_chosen) = (series.word(option.into()), option == chosen);
        button(
            scene,
            ui,
            row.part(x, 0, 74, row.h),
            word,
            target,
            Look::chosen(is_chosen, INK),
        );
        scene.name(
            target,
            Role::Choice { is_chosen },
            format_args!("{title}: {word}"),
        );
    }
}

fn switch(
    scene: &mut Scene,
    ui: &Ui,
    area: Rect,
    target: Target,
    (title, meaning): (&str, &str),
    is_on: bool,
) {
    scene.round(area, RADIUS, CARD).target(target);
    scene.stroke(
        Figure::round(area, RADIUS),
        1.0,
        if ui.hover == Some(target) {
            INK
        } else {
            HAIRLINE
        },
    );
    scene.name(target, Role::Switch { is_on }, title);
    scene.silently(|scene| scene.text(title, area.at(20, 24), BODY.bold()));
    scene.paragraph(meaning, area.at(20, 49), area.w - 40, CAPTION);
    let track = area.part(area.w - 68, 11, 48, 26);
    scene.round(track, 13, if is_on { GOOD } else { EDGE });
    scene.disc(track.at(if is_on { 35 } else { 13 }, 13), 10, CARD);
    scene.silently(|scene| {
        scene.text(
            if is_on { "On" } else { "Off" },
            track.at(-10, 13),
            SMALL.bold().right(),
        )
    });
}
