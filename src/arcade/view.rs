//! Builds the one Scene on screen, from whichever screen is on top.

use super::deal::{Deal, Phase};
use super::menu::Menu;
use super::screens::Left;
use super::{Arcade, screens, shelf};
use crate::game::History;
use crate::scene::Scene;
use crate::scene::speech::Statement;
use crate::store::Contrast;
use crate::ui::Ui;
use crate::ui::input::WindowSize;
use crate::ui::keyboard::Keyboard;

impl Arcade {
    /// The Scene on screen. What is hovered depends on the Scene, so a change there builds it twice.
    pub fn scene(&mut self) -> &Scene {
        let scene = self.scene.take().unwrap_or_else(|| {
            let scene = self.build_scene();
            let hover = self.pointer.at.and_then(|at| scene.hit(at));
            let focus = self
                .focus
                .filter(|&focus| scene.shows(focus))
                .or(self.games_field());
            if hover == self.pointer.hover && focus == self.focus {
                return scene;
            }
            self.pointer.hover = hover;
            self.focus = focus;
            self.build_scene()
        });
        self.scene.insert(scene)
    }

    pub fn is_over_target(&self) -> bool {
        self.pointer.hover.is_some()
    }

    pub(super) fn keyboard(&self) -> Keyboard<'_> {
        Keyboard {
            bindings: &self.profile.settings().bindings,
            layout: &self.layout,
        }
    }

    /// What the screen says, in the order of reading.
    pub fn reading(&mut self) -> Vec<Statement> {
        self.scene();
        self.composed(Scene::spoken()).reading()
    }

    /// Builds the Scene from nothing, for the hover and focus as they were last settled.
    pub fn build_scene(&self) -> Scene {
        self.composed(Scene::new())
    }

    fn companion_history(&self) -> &History {
        self.deal.as_ref().map_or(History::EMPTY, |deal| {
            super::next::companion_history(self.shelf.cabinet(deal.about), &self.profile)
        })
    }

    fn composed(&self, mut scene: Scene) -> Scene {
        let ui = Ui {
            hover: self.pointer.hover,
            pressed: self.pointer.pressed(),
            focus: self.focus,
            drag: self.pointer.drag(),
            motion: self.motion(),
            device: self.device,
            keyboard: self.keyboard(),
            history: self.profile.history(self.game_name()),
            companion: self.companion_history(),
        };
        self.draw(&mut scene, &ui);
        screens::focus_ring(&mut scene, self.focus);
        let is_page =
            !self.menus.is_empty() || self.deal.as_ref().and_then(Deal::shown_result).is_some();
        screens::notice(&mut scene, self.notice.as_deref(), is_page);
        if self.settings().contrast == Contrast::High {
            scene.heighten_contrast();
        }
        scene
    }

    fn hall(&self) -> screens::Hall<'_> {
        screens::Hall {
            shelf: &self.shelf,
            profile: &self.profile,
            player: &self.players.current.name,
            today: self.today,
        }
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        let deal = self.deal.as_ref();
        let about = deal.map_or(&shelf::ABOUT, |deal| deal.about);
        match (self.menus.last(), deal) {
            _ if self.farewell.is_some() => screens::farewell(scene),
            (Some(Menu::Pause), _) => {
                screens::pause(scene, ui, deal, !self.earlier_saves().is_empty());
                if self.window == WindowSize::Large {
                    screens::picture_offer(scene, ui, self.picture());
                }
            }
            (Some(Menu::Mastery), _) => screens::mastery(scene, ui, self.shelf.cabinet(about)),
            (Some(Menu::Help), _) => screens::help(scene, ui, about),
            (Some(Menu::Settings(waiting)), _) => screens::settings(
                scene,
                ui,
                self.settings(),
                self.picture(),
                *waiting,
                self.sounding.speaker,
            ),
            (Some(Menu::Earlier(list)), _) => screens::earlier_games(
                scene,
                ui,
                about,
                &self.profile,
                &self.earlier_saves(),
                *list,
            ),
            (Some(&Menu::GiveUp(loss)), _) => {
                screens::give_up(scene, ui, about, loss, self.try_under_way())
            }
            (Some(Menu::Seed(field)), _) => {
                screens::seed(scene, ui, about, field, self.address.is_some())
            }
            (Some(&Menu::Players(list)), _) => {
                screens::players(scene, ui, &self.players, self.arrival.as_ref(), list)
            }
            (Some(Menu::Name(naming, field)), _) => screens::name(scene, ui, *naming, field),
            (Some(&Menu::Today(day)), _) => screens::today(scene, ui, self.hall(), day),
            (Some(Menu::Progress(game)), _) => screens::progress(scene, ui, self.hall(), game),
            (None, None) => screens::shelf(scene, ui, self.hall()),
            (None, Some(deal)) if deal.phase() == Phase::Ready => {
                let latest = self.earlier_saves().first().copied();
                let left = self
                    .try_under_way()
                    .map(Left::ThisDeal)
                    .or(latest.map(Left::Other));
                screens::opening(
                    scene,
                    ui,
                    self.shelf.cabinet(about),
                    deal,
                    left,
                    &self.players.current.name,
                );
            }
            (None, Some(deal)) => match deal.shown_result() {
                Some(finish) => screens::results(scene, ui, deal, finish, self.link().as_deref()),
                None => deal.game.draw(scene, ui),
            },
        }
    }
}
