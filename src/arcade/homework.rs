//! A pupil's way through an assignment: their name, its tasks one after another, and handing in.

use super::Arcade;
use super::actions::{InDialog, InHomework};
use super::current::{CurrentGame, Life, Phase};
use super::menu::Menu;
use crate::classes::assignment::{Assignment, AssignmentError};
use crate::classes::hand_in::{LONGEST_NAME, label};
use crate::classes::work::{HOMEWORK, Work};
use crate::game::card::Waiting;
use crate::game::{Export, Level, Pace, Revision, Setup};
use crate::random::Seed;
use crate::scene::Target;
use crate::store::{Save, SaveId};
use crate::ui::Command;
use crate::ui::field::TextField;
use crate::words::msg;
use std::cmp::Reverse;

/// Room for a whole message from a teacher, with the link in it.
const LONGEST_PASTE: usize = 5000;

pub struct Homework {
    pub work: Work,
    save_id: SaveId,
    /// The save that this one takes the place of, until it has been written once.
    replaced: Option<SaveId>,
}

impl Arcade {
    /// All homework that can be read, the latest first.
    pub(super) fn saved_homework(&self) -> Vec<(SaveId, Work)> {
        let saves = self.profile.saves(HOMEWORK).into_iter();
        saves
            .filter_map(|save| Some((save.id, Work::restored(&save.snapshot).ok()?)))
            .collect()
    }

    pub(super) fn show_homework_list(&mut self) {
        self.refresh_saves();
        self.open_menu(Menu::HomeworkList(
            TextField::new(String::new(), LONGEST_PASTE),
            None,
        ));
    }

    /// Asks for the pupil's name. Whoever used this computer last may be someone else.
    pub fn open_assignment(&mut self, text: &str) -> Result<(), AssignmentError> {
        self.ask_for_pupil(Assignment::find_in(text)?);
        self.settle();
        Ok(())
    }

    pub(super) fn is_on_shelf(&self) -> bool {
        self.current.is_none() && self.menus.is_empty()
    }

    /// Returns whether the text is an assignment, and has arrived where there is nothing to lose by opening it.
    pub(super) fn paste_assignment(&mut self, text: &str) -> bool {
        let is_on_card = self
            .uncovered_game()
            .is_some_and(|current| current.phase() == Phase::Ready && !current.about.has_library());
        let is_asked_for = matches!(self.menus.last(), Some(Menu::HomeworkList(..)));
        match (self.is_on_shelf() || is_on_card || is_asked_for).then(|| self.open_assignment(text))
        {
            None | Some(Err(AssignmentError::NoCode)) => return false,
            Some(Err(problem)) => self.announce(problem),
            Some(Ok(())) => {}
        }
        true
    }

    fn ask_for_pupil(&mut self, assignment: Assignment) {
        self.take_up(None);
        self.refresh_saves();
        let begun = self
            .saved_homework()
            .into_iter()
            .filter(|(_, work)| work.assignment == assignment);
        let mut names: Vec<String> = Vec::new();
        for name in begun.map(|(_, work)| work.hand_in.name) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        self.open_menu(Menu::Pupil {
            assignment,
            begun: names,
            name: TextField::new(String::new(), LONGEST_NAME),
        });
    }

    /// Another window may have had the same work open. What each has done is put together, and the furthest wins a clash.
    fn take_up_homework(&mut self, assignment: Assignment, name: &str) {
        self.refresh_saves();
        let mut own = self.saved_homework();
        own.retain(|(_, work)| work.is_of(&assignment, name));
        own.sort_by_key(|(_, work)| Reverse(work.hand_in.moves().concat().len()));
        let replaced = own.first().map(|&(id, _)| id);
        let joined = own
            .into_iter()
            .map(|(_, work)| work)
            .reduce(Work::joined_with);
        let work = joined.map_or_else(|| Work::new(assignment, name), Ok);
        let Ok(work) = work else {
            self.focus = None;
            return self.announce(msg!("arcade-type-your-name"));
        };
        self.homework = Some(Homework {
            work,
            save_id: SaveId(self.chance.bits()),
            replaced,
        });
        self.show_tasks();
    }

    pub(super) fn show_tasks(&mut self) {
        self.take_up(None);
        self.open_menu(Menu::Tasks);
    }

    /// The homework that the screen is about.
    pub(super) fn homework_on_screen(&self) -> Option<&Work> {
        let is_in_task = self
            .current
            .as_ref()
            .is_some_and(|current| current.task.is_some());
        let is_shown = is_in_task
            || self
                .menus
                .iter()
                .any(|menu| matches!(menu, Menu::Tasks | Menu::HandIn));
        self.homework
            .as_ref()
            .map(|homework| &homework.work)
            .filter(|_| is_shown)
    }

    pub(super) fn assignment_on_screen(&self) -> Option<&Assignment> {
        let asking = self.menus.iter().find_map(|menu| {
            if let Menu::Pupil { assignment, .. } = menu {
                Some(assignment)
            } else {
                None
            }
        });
        asking.or(self.homework_on_screen().map(|work| &work.assignment))
    }

    pub(super) fn open_task(&mut self, task: usize) {
        self.save_now();
        let Some(Homework { work, .. }) = self
            .homework
            .as_ref()
            .filter(|homework| !homework.work.hand_in.marks[task].is_finished)
        else {
            return self.show_tasks();
        };
        let Ok(screen) = work.screen(task) else {
            return self.announce(msg!("arcade-task-damaged"));
        };
        let (about, setup) = (
            work.assignment.tasks()[task].game().subject(),
            work.assignment.setup(&work.hand_in.name, task),
        );
        self.take_up(Some(CurrentGame {
            about,
            setup,
            screen,
            life: Life::Opening(Waiting::Fresh),
            is_repeat: false,
            date: None,
            task: Some(task),
            rivalry: None,
        }));
    }

    /// A task is saved inside its homework, so it has no save of its own to start again from.
    pub(super) fn keep_task(&mut self) {
        let (
            Some(CurrentGame {
                screen,
                task: Some(task),
                ..
            }),
            Some(homework),
        ) = (&self.current, &mut self.homework)
        else {
            return;
        };
        if homework.work.record(*task, &**screen).is_err() {
            return self.announce(msg!("arcade-task-not-kept"));
        }
        let save = Save {
            id: homework.save_id,
            play: homework.save_id.0,
            game: HOMEWORK.to_owned(),
            revision: Revision::FIRST,
            time: self.now,
            setup: Setup {
                seed: Seed(0),
                level: Level::FIRST,
                pace: Pace::Relaxed,
            },
            start: Target::from(Command::Start).to_string(),
            focus: None,
            is_repeat: false,
            date: None,
            finished_before: 0,
            attachment_checksum: None,
            snapshot: homework.work.save(),
        };
        self.profile.keep_save(save, homework.replaced.take());
    }

    pub(super) fn answer_pupil(&mut self, target: Target) {
        let Some(Menu::Pupil {
            assignment,
            begun,
            name,
        }) = self.menus.last().cloned()
        else {
            return;
        };
        if let Some(InHomework::Continue(number)) = target.action() {
            self.take_up_homework(assignment, &begun[number - 1]);
        } else if target == InDialog::Confirm {
            self.take_up_homework(
                assignment,
                &Vec::from_iter(name.text().split_whitespace()).join(" "),
            );
        }
    }

    pub(super) fn answer_homework_list(&mut self, target: Target) {
        let Some(Menu::HomeworkList(field, doomed)) = self.menus.last().cloned() else {
            return;
        };
        let save = |number: usize| {
            self.profile
                .saves(HOMEWORK)
                .get(number - 1)
                .map(|save| (save.id, Work::restored(&save.snapshot)))
        };
        match target.action() {
            Some(InHomework::Open) => {
                if let Err(problem) = self.open_assignment(field.text()) {
                    self.focus = None;
                    self.announce(problem);
                }
            }
            Some(InHomework::Continue(number)) => match save(number) {
                Some((_, Ok(work))) => self.take_up_homework(work.assignment, &work.hand_in.name),
                _ => self.announce(msg!("arcade-homework-damaged")),
            },
            Some(InHomework::Delete(number)) => {
                let id = save(number).map(|(id, _)| id);
                if let Some(id) = id.filter(|_| id == doomed) {
                    self.profile.drop_save(id);
                }
                self.change_menu(Menu::HomeworkList(field, id.filter(|_| id != doomed)));
            }
            _ => {}
        }
    }

    /// On the list of tasks, the hand-in, and a task's own screens.
    pub(super) fn answer_homework(&mut self, action: InHomework) {
        let Some(Homework { work, .. }) = &self.homework else {
            return;
        };
        let after = self
            .current
            .as_ref()
            .and_then(|current| current.task)
            .unwrap_or(0);
        match (action, work.next_task(after)) {
            (InHomework::NextTask, Some(task)) => self.open_task(task),
            (InHomework::Task(number), _) => self.open_task(number - 1),
            (InHomework::Practise(number), _) => {
                let task = work.assignment.tasks()[number - 1];
                self.open(task.game().subject(), Some(task.level));
            }
            (InHomework::NextTask | InHomework::HandIn, _) => {
                self.show_tasks();
                self.open_menu(Menu::HandIn);
            }
            (InHomework::Copy, _) => {
                self.copy(work.hand_in.line.clone());
                self.announce(msg!("arcade-hand-in-copied"));
            }
            (InHomework::SaveFile, _) => {
                let files = vec![("txt", format!("{}\n", work.hand_in.line).into_bytes())];
                self.export(Export {
                    name: format!("hand-in-{}", label(&work.hand_in.name)),
                    files,
                    ..Export::default()
                });
            }
            (InHomework::ChangePupil, _) => self.ask_for_pupil(work.assignment.clone()),
            _ => self.show_tasks(),
        }
    }
}
