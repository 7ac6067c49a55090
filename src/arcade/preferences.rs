//! What the controls of the settings screen do.

use super::Arcade;
use super::actions::InSettings;
use super::current::Phase;
use super::menu::Menu;
use crate::game::Pace;
use crate::scene::{Point, Sound, Target};
use crate::store::{Settings, Sharpness};
use crate::ui::input::WindowSize;
use crate::ui::keyboard::Bindings;
use crate::ui::{Control, Motion, TextSize, percent_at};
use crate::words::Language;

const VOLUME_STEP: i32 = 10;

impl Arcade {
    pub(super) fn motion(&self) -> Motion {
        self.settings().motion.unwrap_or(self.device.motion)
    }

    pub fn language(&self) -> Language {
        let chosen = self.asked_language.or(self.settings().language);
        chosen.unwrap_or(self.usual_language)
    }

    /// Until the player chooses, a page that is large or dense is sharp, and the desktop is not.
    pub fn picture(&self) -> Sharpness {
        self.settings()
            .picture
            .unwrap_or(match (&self.address, self.window) {
                (Some(_), WindowSize::Large) => Sharpness::Sharp,
                _ => Sharpness::Classic,
            })
    }

    pub(super) fn answer_settings(&mut self, target: Target) {
        let Some(action) = target.action() else {
            return;
        };
        self.await_key(
            Control::ALL
                .into_iter()
                .find(|control| action == InSettings::Bind(control.name())),
        );
        let is_still = self.motion() == Motion::Reduced;
        match action {
            InSettings::Sound(audio) => self.set_audio(audio),
            InSettings::Language(tag) => {
                self.asked_language = None;
                self.change_settings(|settings| settings.language = tag.parse().ok());
            }
            InSettings::EffectsVolume | InSettings::MusicVolume => self.play_sample(target),
            _ => self.change_settings(|settings| match action {
                InSettings::Relaxed => {
                    settings.pace = if settings.pace == Pace::Normal {
                        Pace::Relaxed
                    } else {
                        Pace::Normal
                    }
                }
                InSettings::ReducedMotion => {
                    settings.motion = Some(if is_still {
                        Motion::Full
                    } else {
                        Motion::Reduced
                    })
                }
                InSettings::LargeText => settings.text = TextSize::Large,
                InSettings::NormalText => settings.text = TextSize::Normal,
                InSettings::Picture(picture) => settings.picture = Some(picture),
                InSettings::Contrast(contrast) => settings.contrast = contrast,
                InSettings::ResetKeys => settings.bindings = Bindings::default(),
                _ => {}
            }),
        }
    }

    fn play_sample(&mut self, slider: Target) {
        if slider == InSettings::MusicVolume {
            self.play_music_sample();
        } else {
            self.hush();
            self.play(Sound::Match);
        }
    }

    fn move_slider(&mut self, slider: Target, change: impl FnOnce(u8) -> u8) {
        let mut volumes = self.profile.settings().volumes;
        let volume = if slider == InSettings::MusicVolume {
            &mut volumes.music
        } else {
            &mut volumes.effects
        };
        *volume = change(*volume);
        if volumes != self.profile.settings().volumes {
            self.change_settings(|settings| settings.volumes = volumes);
            self.play_sample(slider);
        }
    }

    pub(super) fn drag_slider(&mut self, slider: Target, at: Point) {
        if let Some(area) = self.scene().area_of(slider) {
            self.move_slider(slider, |_| percent_at(area, at.x));
        }
    }

    /// Moves a slider that has the focus one step left or right. Returns whether there is one.
    pub(super) fn nudge_slider(&mut self, way: i32) -> bool {
        let step = VOLUME_STEP * way;
        let Some(slider) = self.focus.filter(|&focus| {
            (focus == InSettings::EffectsVolume || focus == InSettings::MusicVolume) && step != 0
        }) else {
            return false;
        };
        self.move_slider(slider, |percent| {
            (i32::from(percent) + step).clamp(0, 100) as u8
        });
        true
    }

    pub(super) fn await_key(&mut self, control: Option<Control>) {
        if let Some(Menu::Settings(waiting)) = self.menus.last_mut() {
            *waiting = control;
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.profile.change_settings(change);
        // A game under way keeps the pace that it was dealt with, so that its result is marked truly.
        if let Some(current) = &self.current
            && current.phase() == Phase::Ready
            && current.task.is_none()
            && current.setup.pace != self.profile.settings().pace
        {
            self.current = Some(self.dealt(current.about, current.setup));
        }
    }
}
