//! A deal's life: it is dealt, begun, played and recorded.

use super::deal::{Deal, Finish, Life, Phase, Play, Waiting};
use super::{Arcade, Errand};
use crate::progress::SaveId;
use crate::stage::effects::Ending;
use crate::stage::outcome::{ABANDONED, Lessons, Record};
use crate::stage::{About, Answer, Effects, Event, Level, Outcome, Setup, Sound, Target};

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
                .any(|save| is_same(save.setup));
        about.counts_first_sight_only() && is_known
    }

    /// Records the misses in unfinished games, once each, so that starting again cannot erase them.
    pub(super) fn keep_misses(&mut self, about: &About) {
        let mastery = &self.profile.history(about.name).mastery;
        let mut saves = self.profile.saves(about.name);
        saves.retain(|save| {
            !save.is_repeat
                && !save.snapshot.missed.is_empty()
                && !mastery.has_seen(save.setup.level, save.setup.seed)
        });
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
                    ..Outcome::default()
                };
                record(about, save.setup, &outcome, self.now.to_rfc3339())
            })
            .collect();
        records
            .into_iter()
            .for_each(|record| self.profile.add_result(record));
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
            self.errands.push(Errand::LoadFaces(deal.game.faces()));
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
        if let Some(start) = start {
            self.begin(start);
        }
    }

    pub(super) fn new_play(&mut self, start: Target) -> Life {
        let save_id = SaveId(self.chance.bits());
        Life::Playing(Play {
            start,
            save_id,
            unsaved_ticks: 0,
            has_unsaved_move: true,
        })
    }

    pub(super) fn begin(&mut self, start: Target) {
        let life = self.new_play(start);
        if let Some(about) = self.deal.as_ref().map(|deal| deal.about) {
            self.keep_misses(about);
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

    /// Hands an event to the game, if it has begun and no menu covers it.
    pub(super) fn send(&mut self, event: Event) {
        if self
            .uncovered_deal()
            .is_some_and(|deal| deal.phase() != Phase::Ready)
        {
            self.deliver(event);
        }
    }

    /// The host's reply to the game's last request.
    pub fn answer(&mut self, answer: Answer) {
        self.deliver(Event::Answer(answer));
        self.settle();
    }

    fn deliver(&mut self, event: Event) {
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
        let Life::Playing(Play { start, save_id, .. }) = deal.life else {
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
                let outcome = if deal.is_repeat {
                    outcome.into_repeat()
                } else {
                    *outcome
                };
                let earlier_best = self
                    .profile
                    .history(deal.about.name)
                    .best(deal.about.revision, deal.setup);
                self.profile.add_result(record(
                    deal.about,
                    deal.setup,
                    &outcome,
                    self.now.to_rfc3339(),
                ));
                Life::Over(Box::new(Finish {
                    start,
                    outcome,
                    earlier_best,
                }))
            }
        };
        self.profile.drop_save(save_id);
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
        lessons: outcome.lessons.clone(),
        details: outcome.details.clone(),
    }
}
