//! What the controls of the settings screen do.

use super::Arcade;
use super::deal::Phase;
use super::menu::Menu;
use super::targets::{
    BIND, CONTRAST, EFFECTS_VOLUME, MOTION, MUSIC_VOLUME, PACE, PICTURE, RESET_KEYS, SOUND,
};
use crate::game::Pace;
use crate::scene::{Direction, Point, Series, Sound, Target};
use crate::store::{Settings, Sharpness};
use crate::ui::input::WindowSize;
use crate::ui::keyboard::Bindings;
use crate::ui::widgets::percent_at;
use crate::ui::{Control, Motion};

const VOLUME_STEP: i32 = 10;

fn chosen<T: std::str::FromStr>(series: Series, target: Target) -> Option<T> {
    series.word_of(target)?.parse().ok()
}

pub fn is_slider(target: Target) -> bool {
    [EFFECTS_VOLUME, MUSIC_VOLUME].contains(&target)
}

impl Arcade {
    pub(super) fn motion(&self) -> Motion {
        self.settings().motion.unwrap_or(self.device.motion)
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
        self.await_key(
            Control::ALL
                .into_iter()
                .find(|control| target == BIND.word(control.name())),
        );
        match target {
            RESET_KEYS => self.change_settings(|settings| settings.bindings = Bindings::default()),
            PACE => self.change_settings(|settings| {
                settings.pace = match settings.pace {
                    Pace::Normal => Pace::Relaxed,
                    Pace::Relaxed => Pace::Normal,
                };
            }),
            MOTION => {
                let other = match self.motion() {
                    Motion::Full => Motion::Reduced,
                    Motion::Reduced => Motion::Full,
                };
                self.change_settings(|settings| settings.motion = Some(other));
            }
            _ if is_slider(target) => self.play_sample(target),
            _ => self.answer_choice(target),
        }
    }

    pub(super) fn answer_choice(&mut self, target: Target) {
        if let Some(picture) = chosen(PICTURE, target) {
            self.change_settings(|settings| settings.picture = Some(picture));
        } else if let Some(contrast) = chosen(CONTRAST, target) {
            self.change_settings(|settings| settings.contrast = contrast);
        } else if let Some(audio) = chosen(SOUND, target) {
            self.set_audio(audio);
        }
    }

    fn play_sample(&mut self, slider: Target) {
        if slider == MUSIC_VOLUME {
            self.play_music_sample();
        } else {
            self.hush();
            self.play(Sound::Match);
        }
    }

    fn move_slider(&mut self, slider: Target, change: impl FnOnce(u8) -> u8) {
        let mut volumes = self.profile.settings().volumes;
        let volume = if slider == MUSIC_VOLUME {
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

    /// Returns whether the direction belongs to a slider that has the focus.
    pub(super) fn nudge_slider(&mut self, direction: Direction) -> bool {
        let step = VOLUME_STEP * direction.step().x;
        let Some(slider) = self.focus.filter(|&focus| is_slider(focus) && step != 0) else {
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
        if let Some(deal) = &self.deal
            && deal.phase() == Phase::Ready
            && deal.setup.pace != self.profile.settings().pace
        {
            self.deal = Some(self.dealt(deal.about, deal.setup));
        }
    }
}
