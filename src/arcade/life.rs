//! A deal's life: it is dealt, begun, played and recorded.

use super::deal::{Deal, Finish, Life, Phase, Play, Waiting};
use super::giving_up::Loss;
use super::menu::Menu;
use super::{Arcade, Errand};
use crate::game::effects::Ending;
use crate::game::outcome::{ABANDONED, LEFT_MODE, Lessons, Record};
use crate::game::{About, Effects, Level, Outcome, Setup};
use crate::scene::{Sound, Target};
use crate::store::{Save, SaveId};
use crate::ui::Event;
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

    pub(super) fn dealt(&self, about: &'static About, setup: Setup) -> Deal {
        let setup = Setup {
            pace: self.profile.settings().pace,
            ..setup
        };
        let game = self.shelf.cabinet(about).deal(setup);
        Deal {
            about,
            setup,
            game,
            life: Life::Opening(Waiting::Fresh),
            is_repeat: self.has_seen(about, setup),
            date: self.date_of(about, setup),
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
        records
            .into_iter()
            .for_each(|record| self.profile.add_result(record));
    }

    /// A try at a day's deal that is dropped, or left for a second one, was still the first.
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
        if let Some(deal) = &self.deal {
            self.take_up(Some(self.dealt(deal.about, change(deal.setup))));
        }
    }

    /// Replaces the deal in hand, which is saved first if it is in play.
    pub(super) fn take_up(&mut self, deal: Option<Deal>) {
        self.save_now();
        if let Some(deal) = &deal {
            self.errands.push(Errand::Chores(deal.game.chores()));
        }
        self.deal = deal;
        self.focus = None;
        self.scene = None;
        self.menus.clear();
        self.pointer.let_go();
    }

    /// Replaces the deal and, if the old one had begun, begins the new one in the same way.
    pub(super) fn play_on(&mut self, replace: impl FnOnce(&mut Self, &'static About)) {
        let Some(deal) = &self.deal else { return };
        let start = deal.start();
        replace(self, deal.about);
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
        if let Some(deal) = &mut self.deal {
            // A practice or an exam week is not the day's deal, whatever its seed.
            deal.date = deal.date.filter(|_| start == Target::START);
            let Deal { about, date, .. } = *deal;
            self.keep_misses(about);
            if let Some(day) = date {
                self.forfeit_first_try(about, day);
            }
        }
        let Some(deal) = &mut self.deal else { return };
        deal.life = life;
        if let Some(companion) = self.shelf.cabinet(deal.about).companion() {
            deal.game.consult(self.profile.history(companion));
        }
        deal.game
            .begin(start, self.profile.history(deal.about.name));
        self.play(Sound::Deal);
        // Otherwise the focus would be left on a Start that no longer does anything.
        self.focus = None;
        self.save_now();
    }

    /// A page loses the focus to each download, and to the tab that a list is copied from. What has no clock need not pause.
    pub(super) fn is_untimed_page(&self) -> bool {
        let is_untimed = |deal: &Deal| !self.shelf.cabinet(deal.about).has_results();
        self.address.is_some() && self.deal.as_ref().is_some_and(is_untimed)
    }

    /// Hands an event to the game, if it has begun and no menu covers it.
    pub(super) fn send(&mut self, event: Event) {
        if self
            .uncovered_deal()
            .is_some_and(|deal| deal.phase() != Phase::Ready)
        {
            self.deliver(event);
        }
    }

    pub(super) fn deliver(&mut self, event: Event) {
        let Some(deal) = &mut self.deal else { return };
        let mut effects = Effects::default();
        deal.game.handle(event, &mut effects);
        if let Life::Playing(play) = &mut deal.life {
            play.has_unsaved_move |= !matches!(event, Event::Press(..));
        }
        self.carry_out(effects);
    }

    pub(super) fn tick_game(&mut self) {
        let held = self.held_controls();
        let Some(deal) = &mut self.deal else { return };
        let mut effects = Effects::default();
        deal.game.tick(held, &mut effects);
        if let Life::Playing(play) = &mut deal.life {
            play.unsaved_ticks += 1;
        }
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Effects) {
        effects.cues.into_iter().for_each(|cue| self.play(cue));
        effects.copied.into_iter().for_each(|text| self.copy(text));
        effects
            .notice
            .into_iter()
            .for_each(|notice| self.announce(notice));
        self.errands
            .extend(effects.requests.into_iter().map(Errand::Request));
        if let Some(ending) = effects.ending {
            self.end_play(ending);
        }
    }

    fn end_play(&mut self, ending: Ending) {
        let Some(deal) = &mut self.deal else { return };
        let Life::Playing(Play {
            start, save_id, id, ..
        }) = deal.life
        else {
            return;
        };
        let sound = match &ending {
            Ending::BackToOpening => Sound::Cleared,
            Ending::Result(outcome) if outcome.won || outcome.stars > Some(0) => Sound::Win,
            Ending::Result(_) => Sound::Loss,
        };
        deal.life = match ending {
            Ending::BackToOpening => Life::Opening(Waiting::Returned),
            Ending::Result(outcome) => {
                // Another copy of the program may have finished this game, or had the day's first try.
                self.profile.refresh_histories();
                let outcome = if self.profile.history(deal.about.name).has_finished(id) {
                    deal.is_repeat = true;
                    Outcome {
                        verdict: Some("Finished in another window, so this is practice".to_owned()),
                        ..outcome.into_repeat()
                    }
                } else if deal.is_repeat {
                    outcome.into_repeat()
                } else {
                    *outcome
                };
                let history = self.profile.history(deal.about.name);
                let earlier_best = history.best(deal.about.revision, deal.setup);
                let is_first_try = deal.is_first_try(history);
                let record = record(deal.about, deal.setup, &outcome, self.now.to_rfc3339());
                self.profile.add_result(Record {
                    date: deal.date,
                    play: Some(id),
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
        if deal.phase() == Phase::Ready {
            // A practice has ended, and the card is the day's again.
            let (about, setup) = (deal.about, deal.setup);
            let date = self.date_of(about, setup);
            self.deal.iter_mut().for_each(|deal| deal.date = date);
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
        revision: Some(about.revision),
        mode: outcome.mode.map(str::to_owned),
        stars: outcome.stars,
        date: None,
        play: None,
        lessons: outcome.lessons.clone(),
        details: outcome.details.clone(),
    }
}
