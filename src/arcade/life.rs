//! A game's life: it is dealt, begun, played and recorded.

use super::current::{CurrentGame, Finish, Life, Phase, Play};
use super::giving_up::Loss;
use super::menu::Menu;
use super::{Arcade, Request};
use crate::game::card::Waiting;
use crate::game::effects::Ending;
use crate::game::outcome::{ABANDONED, LEFT_MODE, Lessons, Record};
use crate::game::{About, Category, Effects, Level, Outcome, Setup};
use crate::scene::{Sound, Target};
use crate::store::{Save, SaveId};
use crate::ui::{Command, Event};
use crate::words::msg;
use jiff::civil::Date;

impl Arcade {
    /// Deals a game's next seed and waits at its opening card.
    pub(super) fn open(&mut self, about: &'static About, level: Option<Level>) {
        let history = self.profile.history(about.name);
        let level = level.unwrap_or_else(|| self.shelf.usual_level(about, history));
        let pace = self.profile.settings().pace;
        let setup = self
            .shelf
            .next_setup(about, level, pace, history, &mut self.chance);
        self.take_up(Some(self.dealt(about, setup)));
    }

    pub(super) fn dealt(&self, about: &'static About, setup: Setup) -> CurrentGame {
        let setup = Setup {
            pace: self.profile.settings().pace,
            ..setup
        };
        let screen = self.shelf.game(about).deal(setup);
        CurrentGame {
            about,
            setup,
            screen,
            life: Life::Opening(Waiting::Fresh),
            is_repeat: self.has_seen(about, setup),
            date: self.date_of(about, setup),
            task: None,
            rivalry: self.rivalry_for(about, setup),
        }
    }

    fn has_seen(&self, about: &About, Setup { level, seed, .. }: Setup) -> bool {
        let is_same = |setup: Setup| (setup.level, setup.seed) == (level, seed);
        let is_known = self
            .profile
            .history(about.name)
            .mastery
            .has_seen(level, seed)
            || self
                .profile
                .saves(about.name)
                .iter()
                .any(|save| is_same(save.setup) && !save.snapshot.is_unseen);
        about.counts_first_sight_only() && is_known
    }

    /// Records the misses and shown answers of unfinished games, once each, so that starting again cannot erase them.
    pub(super) fn keep_misses(&mut self, about: &About) {
        let history = self.profile.history(about.name);
        let mut saves = self.profile.saves(about.name);
        saves.retain(
            |Save {
                 snapshot,
                 setup,
                 is_repeat,
                 ..
             }| match &snapshot.answered {
                Some(mode) => !history.has_answered(mode, setup.seed),
                None => {
                    !is_repeat
                        && !snapshot.missed.is_empty()
                        && !history.mastery.has_seen(setup.level, setup.seed)
                }
            },
        );
        let records: Vec<Record> = saves
            .iter()
            .map(|save| {
                let lessons = Lessons {
                    missed: save.snapshot.missed.clone(),
                    ..Lessons::default()
                };
                let outcome = Outcome {
                    mode: Some(ABANDONED),
                    lessons,
                    details: (save.snapshot.answered.iter())
                        .map(|mode| (LEFT_MODE.to_owned(), mode.as_str().into()))
                        .collect(),
                    ..Outcome::default()
                };
                record(about, save.setup, &outcome, self.now.to_rfc3339())
            })
            .collect();
        for record in records {
            self.profile.add_result(record);
        }
    }

    /// A try at a day's game that is dropped, or left for a second one, was still the first.
    pub(super) fn forfeit_first_try(&mut self, about: &About, day: Date) {
        let begun = self
            .profile
            .saves(about.name)
            .into_iter()
            .find(|save| save.date == Some(day) && !save.snapshot.is_unseen);
        if let Some(save) =
            begun.filter(|_| !self.profile.history(about.name).days.contains_key(&day))
        {
            let outcome = Outcome {
                mode: Some(ABANDONED),
                ..Outcome::default()
            };
            let record = record(about, save.setup, &outcome, self.now.to_rfc3339());
            self.profile.add_result(Record {
                date: Some(day),
                ..record
            });
        }
    }

    pub(super) fn redeal(&mut self, change: impl FnOnce(Setup) -> Setup) {
        match &self.current {
            Some(CurrentGame {
                task: Some(task), ..
            }) => self.open_task(*task),
            Some(current) => self.take_up(Some(self.dealt(current.about, change(current.setup)))),
            None => {}
        }
    }

    /// Replaces the current game, which is saved first if it is in play.
    pub(super) fn take_up(&mut self, current: Option<CurrentGame>) {
        self.save_now();
        self.current = current;
        self.stocked = None;
        self.restock();
        self.deliver(Event::Prepare);
        self.focus = None;
        self.scene = None;
        self.menus.clear();
        self.pointer.let_go();
    }

    /// Replaces the game and, if the old one had begun, begins the new one in the same way.
    pub(super) fn play_on(&mut self, replace: impl FnOnce(&mut Self, &'static About)) {
        let Some(current) = &self.current else { return };
        if current.task.is_some() {
            return self.show_tasks();
        }
        let start = current.start();
        replace(self, current.about);
        match start.map(|start| (start, self.loss_by(start))) {
            Some((_, Some(loss @ Loss::FirstTry(_)))) => self.open_menu(Menu::GiveUp(loss)),
            Some((start, _)) => self.begin(start),
            None => {}
        }
    }

    pub(super) fn new_play(&mut self, start: Target, id: Option<u64>) -> Life {
        let save_id = SaveId(self.chance.bits());
        Life::Playing(Play {
            start,
            save_id,
            id: id.unwrap_or(save_id.0),
            unsaved_ticks: 0,
            has_unsaved_move: true,
        })
    }

    pub(super) fn begin(&mut self, start: Target) {
        let life = self.new_play(start, None);
        if let Some(current) = &mut self.current {
            // A practice or an exam week is not the day's game, whatever its seed.
            current.date = current.date.filter(|_| start == Command::Start);
            let CurrentGame { about, date, .. } = *current;
            self.keep_misses(about);
            if let Some(day) = date {
                self.forfeit_first_try(about, day);
            }
        }
        let Some(current) = &mut self.current else {
            return;
        };
        current.life = life;
        current
            .screen
            .begin(start, self.profile.past(current.about));
        if let Some(rivalry) = current.rivalry.as_ref().filter(|_| start == Command::Start) {
            current.screen.race(&rivalry.rival);
        }
        self.play(Sound::Deal);
        // Otherwise the focus would be left on a Start that no longer does anything.
        self.focus = None;
        self.save_now();
    }

    /// A page loses the focus to each download, and to the tab that a list is copied from. What has no clock need not pause.
    pub(super) fn is_untimed_page(&self) -> bool {
        let is_untimed = |current: &CurrentGame| {
            matches!(current.about.kind, Category::Tool | Category::Unscored)
        };
        self.address.is_some() && self.current.as_ref().is_some_and(is_untimed)
    }

    /// Hands an event to the game unless a menu covers it. Until it has begun, only its library gets events.
    pub(super) fn send(&mut self, event: Event) {
        match self.uncovered_game().map(CurrentGame::phase) {
            None => {}
            Some(Phase::Ready) => self.send_to_library(event),
            Some(_) => self.deliver(event),
        }
    }

    pub(super) fn deliver(&mut self, event: Event) {
        let Some(current) = &mut self.current else {
            return;
        };
        let mut effects = Effects::default();
        current.screen.handle(event, &mut effects);
        if let Life::Playing(play) = &mut current.life {
            play.unsaved_ticks += i32::from(matches!(event, Event::Tick(_)));
            play.has_unsaved_move |=
                !matches!(event, Event::Press(..) | Event::Tick(_) | Event::Prepare);
        }
        self.carry_out(effects);
    }

    pub(super) fn tick_game(&mut self) {
        self.deliver(Event::Tick(self.held_controls()));
    }

    pub(super) fn carry_out(&mut self, effects: Effects) {
        for cue in effects.cues {
            self.play(cue);
        }
        if let Some(text) = effects.copied {
            self.copy(text);
        }
        if let Some(notice) = effects.notice {
            self.announce(notice);
        }
        for export in effects.exports {
            self.export(export);
        }
        if !effects.preloads.is_empty() {
            self.requests.push(Request::Preloads(effects.preloads));
        }
        for filing in effects.filings {
            self.file(filing);
        }
        if let Some(ending) = effects.ending {
            self.end_play(ending);
        }
    }

    fn end_play(&mut self, ending: Ending) {
        self.keep_task();
        let Some(current) = &mut self.current else {
            return;
        };
        let Life::Playing(Play {
            start, save_id, id, ..
        }) = current.life
        else {
            return;
        };
        let sound = match &ending {
            Ending::BackToOpening => Sound::Cleared,
            Ending::Result(outcome) if outcome.won || outcome.stars > Some(0) => Sound::Win,
            Ending::Result(_) => Sound::Loss,
        };
        current.life = match ending {
            Ending::BackToOpening => Life::Opening(Waiting::Returned),
            Ending::Result(outcome) => {
                // Another copy of the program may have finished this game, or had the day's first try.
                self.profile.refresh_histories();
                let outcome = if self.profile.history(current.about.name).has_finished(id) {
                    current.is_repeat = true;
                    Outcome {
                        verdict: Some(msg!("arcade-finished-elsewhere")),
                        ..outcome.into_repeat()
                    }
                } else if current.is_repeat {
                    outcome.into_repeat()
                } else {
                    *outcome
                };
                let history = self.profile.history(current.about.name);
                let (revision, setup) = (current.about.revision, current.setup);
                let earlier_best = match outcome.mode.filter(|_| outcome.has_own_best) {
                    Some(mode) => history.best_of(mode, revision, setup),
                    None => history.best(revision, setup),
                };
                let is_best_here =
                    outcome.mode.is_none() && history.beats_ghost(revision, setup, outcome.score());
                let is_first_try = current.is_first_try(history);
                let record = record(
                    current.about,
                    current.setup,
                    &outcome,
                    self.now.to_rfc3339(),
                );
                self.profile.add_result(Record {
                    date: current.date,
                    play: Some(id),
                    ghost: outcome.ghost.clone().filter(|_| is_best_here),
                    ..record
                });
                Life::Over(Box::new(Finish {
                    start,
                    outcome,
                    earlier_best,
                    is_first_try,
                    shows_points: false,
                }))
            }
        };
        if current.phase() == Phase::Ready {
            // A practice has ended, and the card is the day's again.
            let (about, setup) = (current.about, current.setup);
            let date = self.date_of(about, setup);
            if let Some(current) = &mut self.current {
                current.date = date;
            }
        }
        self.profile.finish_save(save_id);
        self.play(sound);
        self.focus = None;
    }
}

fn record(about: &About, setup: Setup, outcome: &Outcome, time: String) -> Record {
    Record {
        game: about.name.to_owned(),
        level: setup.level,
        seed: setup.seed,
        score: outcome.score(),
        won: outcome.won,
        pace: setup.pace,
        time,
        revision: about.revision,
        mode: outcome.mode.map(str::to_owned),
        stars: outcome.stars,
        date: None,
        play: None,
        ghost: None,
        lessons: outcome.lessons.clone(),
        details: outcome.details.clone(),
    }
}
