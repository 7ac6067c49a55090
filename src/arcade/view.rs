//! Builds the one Scene on screen, from whichever screen is on top.

use super::current::{CurrentGame, Phase};
use super::menu::Menu;
use super::screens::{self, Overview};
use super::{Arcade, shelf};
use crate::classes::work::HOMEWORK;
use crate::scene::speech::Statement;
use crate::scene::{Scene, Target};
use crate::store::Contrast;
use crate::ui::input::WindowSize;
use crate::ui::keyboard::Keyboard;
use crate::ui::layout::Scrolls;
use crate::ui::{Ui, focus};

use std::mem::{Discriminant, discriminant};

/// Which screen is showing, in as much detail as tells one screen from the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    game: &'static str,
    phase: Phase,
    menu: Option<Discriminant<Menu>>,
    is_asking: bool,
    page: &'static str,
}

impl Arcade {
    pub(super) fn place(&self) -> Place {
        let menu = self.menus.last();
        Place {
            game: self.game_name(),
            phase: self.phase(),
            menu: menu.map(discriminant),
            is_asking: menu.is_some_and(Menu::is_asking),
            page: self
                .current
                .as_ref()
                .map_or("", |current| current.screen.status().page),
        }
    }

    /// The Scene on screen. What is hovered depends on the Scene, so a change there builds it twice.
    pub fn scene(&mut self) -> &Scene {
        let scene = self.scene.take().unwrap_or_else(|| {
            // A list keeps its place while one of its rows asks a question.
            let place = Place {
                is_asking: false,
                ..self.place()
            };
            let listing = self
                .current
                .as_ref()
                .map_or(0, |current| current.screen.status().listing);
            if self.scrolled_place.replace((place, listing)) != Some((place, listing)) {
                self.scrolls = Scrolls::default();
            }
            let scene = self.build_scene();
            let hover = self.pointer.at.and_then(|at| scene.hit(at));
            let focus = self
                .focus
                .filter(|&focus| scene.shows(focus))
                .or(self.field_target());
            if hover == self.pointer.hover && focus == self.focus {
                return scene;
            }
            self.pointer.hover = hover;
            self.focus = focus;
            self.build_scene()
        });
        self.scene.insert(scene)
    }

    /// Lets `change` scroll the Scene on screen.
    pub(super) fn scroll_by<T>(&mut self, change: impl FnOnce(&mut Scrolls, &Scene) -> T) -> T {
        self.scene();
        let scene = self.scene.take().expect("it has just been built");
        change(&mut self.scrolls, &scene)
    }

    pub(super) fn reveal(&mut self, target: Target) {
        self.scroll_by(|scrolls, scene| scrolls.reveal(scene, target));
    }

    /// A long list makes only the rows that are in view, so each is turned from its top until the target is there.
    fn look_through_lists(&mut self, name: &str) -> Option<Target> {
        for list in 0..self.scene().scrollers.len() {
            let first = self.scene().scrollers.get(list)?.clone();
            let tops = (0..first.whole.h).step_by(first.area.h.max(1) as usize);
            for top in tops.chain([first.offset()]) {
                self.scroll_by(|scrolls, _| scrolls.scroll(&first, top - first.offset()));
                if let Some(target) = self.scene().target_named(name) {
                    return Some(target);
                }
            }
        }
        None
    }

    /// A target that a script names is meant: it is scrolled into view, and no earlier click makes this one a double.
    pub fn single_out(&mut self, name: &str) -> Option<Target> {
        self.pointer.first_click = None;
        let target = self
            .scene()
            .target_named(name)
            .or_else(|| self.look_through_lists(name))?;
        if self.scene().scrolled_area_of(target).is_some() {
            self.reveal(target);
        }
        Some(target)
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

    fn composed(&self, mut scene: Scene) -> Scene {
        self.language().take_up();
        let ui = Ui {
            hover: self.pointer.hover,
            pressed: self.pointer.pressed(),
            focus: self.focus,
            drag: self.pointer.drag(),
            motion: self.motion(),
            device: self.device,
            keyboard: self.keyboard(),
            zoom: self.settings().text as i32,
            scrolls: &self.scrolls,
            is_homework: self
                .current
                .as_ref()
                .is_some_and(|current| current.task.is_some()),
        };
        self.draw(&mut scene, &ui);
        focus::draw_ring(&mut scene, self.focus);
        if let Some(notice) = &self.notice {
            let is_page = !self.menus.is_empty()
                || self
                    .current
                    .as_ref()
                    .and_then(CurrentGame::shown_result)
                    .is_some();
            screens::notice(&mut scene, &ui, notice, is_page);
        }
        if self.settings().contrast == Contrast::High {
            scene.heighten_contrast();
        }
        scene
    }

    fn draw(&self, scene: &mut Scene, ui: &Ui) {
        let current = self.current.as_ref();
        let about = current.map_or(&*shelf::ABOUT, |current| current.about);
        let past = self.profile.past(about);
        let overview = Overview {
            shelf: &self.shelf,
            profile: &self.profile,
            player: &self.players.current.name,
            today: self.today,
        };
        let work = self.homework_on_screen();
        match (self.menus.last(), current) {
            _ if self.farewell.is_some() => screens::farewell(scene, ui),
            (Some(Menu::Pause), _) => {
                let picture = (self.window == WindowSize::Large).then(|| self.picture());
                screens::pause(scene, ui, current, &self.profile, picture);
            }
            (Some(Menu::Collection), _) => {
                screens::collection(scene, ui, self.shelf.game(about), past)
            }
            (Some(Menu::Glossary), _) => screens::glossary(scene, ui, about),
            (Some(Menu::HomeworkList(field, doomed)), _) => {
                screens::homework_list(scene, ui, &self.profile.saves(HOMEWORK), field, *doomed)
            }
            (
                Some(Menu::Pupil {
                    assignment,
                    begun,
                    name,
                }),
                _,
            ) => screens::pupil(scene, ui, assignment, begun, name),
            (Some(menu @ (Menu::Tasks | Menu::HandIn)), _) => {
                if let Some(work) = work {
                    if *menu == Menu::Tasks {
                        screens::tasks(scene, ui, work)
                    } else {
                        screens::hand_in(scene, ui, work)
                    }
                }
            }
            (Some(Menu::Help), _) => screens::help(scene, ui, about),
            (Some(&Menu::Settings(waiting)), _) => screens::settings(
                scene,
                ui,
                self.settings(),
                self.picture(),
                waiting,
                self.playback.speaker,
            ),
            (Some(&Menu::SavedGames(doomed)), _) => screens::saved_games(
                scene,
                ui,
                about,
                &self.profile,
                &self.earlier_saves(),
                doomed,
            ),
            (Some(&Menu::GiveUp(loss)), _) => {
                screens::give_up(scene, ui, about, loss, self.try_under_way())
            }
            (Some(Menu::Number(field)), _) => screens::game_number(scene, ui, about, field),
            (Some(&Menu::Players(list)), _) => {
                screens::players(scene, ui, &self.players, self.imported.as_ref(), list)
            }
            (Some(Menu::Name(naming, field)), _) => screens::name(scene, ui, *naming, field),
            (Some(&Menu::Today(day)), _) => screens::today(scene, ui, overview, day),
            (Some(Menu::Progress(game)), _) => screens::progress(scene, ui, overview, game),
            (None, None) => screens::shelf(scene, ui, overview),
            (None, Some(current)) if current.phase() == Phase::Ready => {
                let latest = self.latest_on_card();
                screens::card(
                    scene,
                    ui,
                    overview,
                    current,
                    self.try_under_way(),
                    latest,
                    work,
                );
            }
            (None, Some(current)) => match current.shown_result() {
                Some(finish) => {
                    screens::results(scene, ui, current, finish, past, self.link(), work)
                }
                None => current.screen.draw(scene, ui),
            },
        }
    }
}
