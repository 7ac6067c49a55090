//! The People sheet: adding, renaming and removing.

use super::{Editor, Question, Sheet};
use crate::planner::error::PlannerError;
use crate::planner::targets::{ADD_PERSON, CHOICE, NEW_LIST, REMOVE_PERSON, RENAME, SHOW};
use crate::planning::chart::PersonId;
use crate::planning::document::{Document, Names};
use crate::planning::roster::{Line, MOST_PEOPLE, Roster, tidy, without_remark};
use crate::planning::rules::{Rules, Word};
use crate::ui::Event;
use crate::words::msg;
use std::rc::Rc;

impl Editor {
    fn chosen_person(&self) -> Result<PersonId, PlannerError> {
        let index = self
            .listing
            .as_ref()
            .and_then(|listing| listing.chosen.first());
        let person = index.and_then(|&index| self.plan().by_name().get(index).copied());
        person.ok_or(PlannerError::NobodyChosen)
    }

    fn typed_name(&self) -> Result<String, PlannerError> {
        Some(tidy(self.field.text()))
            .filter(|name| !name.is_empty())
            .ok_or(PlannerError::NoName)
    }

    fn revise_people(
        &mut self,
        roster: Roster,
        rules: Rules,
        record_of: impl Fn(usize) -> Option<usize>,
    ) -> Result<(), PlannerError> {
        self.revise(
            self.document()
                .revised(Rc::new(roster), rules, record_of, Some),
        )?;
        self.ask(Question::People);
        Ok(())
    }

    fn add_person(&mut self) -> Result<(), PlannerError> {
        let name = self.typed_name()?;
        let mut roster = Roster::clone(&self.plan().roster);
        let rules = self.plan().settled_rules();
        if roster.lines.len() >= MOST_PEOPLE {
            return Err(PlannerError::ListIsFull { limit: MOST_PEOPLE });
        }
        // The filter would otherwise take a newcomer for a leaver.
        let mut line = Line::default();
        let filtered = rules
            .only
            .as_ref()
            .and_then(|only| roster.column_titled(&only.when.as_ref()?.0));
        if let Some((column, colleague)) = filtered.zip(self.plan().everyone().next()) {
            line.set(column, self.plan().line(colleague).cell(column));
        }
        roster.lines.push(line);
        roster.rename(roster.lines.len() - 1, &name);
        self.revise_people(roster, rules, Some)
    }

    fn rename_person(&mut self) -> Result<(), PlannerError> {
        let person = self.chosen_person()?;
        let name = self.typed_name()?;
        let plan = self.plan();
        let mut roster = Roster::clone(&plan.roster);
        roster.rename(plan.person(person).record, &name);
        let mut rules = plan.settled_rules();
        let line = plan.line(person);
        let written = plan.roster.written_name(line);
        let old = [
            plan.name(person).to_owned(),
            without_remark(&written).0,
            written,
        ]
        .map(|name| name.to_lowercase());
        let name = roster.written_name(&roster.lines[plan.person(person).record]);
        rules.rename(|word| {
            Some(if old.contains(&word.0.to_lowercase()) {
                Word(name.clone())
            } else {
                word.clone()
            })
        });
        self.revise_people(roster, rules, Some)
    }

    fn remove_person(&mut self) -> Result<(), PlannerError> {
        let plan = self.plan();
        let gone = plan.person(self.chosen_person()?).record;
        let mut roster = Roster::clone(&plan.roster);
        let line = roster.lines.remove(gone);
        let mut rules = plan.settled_rules();
        rules.follow(
            (&roster, [&line].into_iter()),
            (&roster, roster.lines.iter()),
        );
        self.revise_people(roster, rules, |record| {
            (record != gone).then(|| record - usize::from(record > gone))
        })
    }

    fn choose_person(&mut self, index: usize) {
        let Some(listing) = &mut self.listing else {
            return;
        };
        if listing.chosen.contains(&index) {
            return self.ask(Question::People);
        }
        listing.chosen = [index].into();
        let name = self
            .chosen_person()
            .map(|person| self.plan().name(person).to_owned());
        self.set_text(&name.unwrap_or_default());
        self.field.select_all();
    }

    pub(super) fn react_in_people(&mut self, event: Event) -> Result<(), PlannerError> {
        match event {
            Event::Submit if self.chosen_person().is_ok() => self.rename_person()?,
            Event::Submit | Event::Activate(ADD_PERSON) => self.add_person()?,
            Event::Activate(RENAME) => self.rename_person()?,
            Event::Activate(REMOVE_PERSON) => self.remove_person()?,
            Event::Activate(SHOW) => {
                let person = self.chosen_person()?;
                self.turn_to(Sheet::Chart);
                self.show_person(person);
            }
            Event::Activate(NEW_LIST) => {
                let names = Names {
                    roster: Some(msg!("planner-typed-list").to_string()),
                    rules: None,
                };
                self.revise(Document::open(
                    names,
                    Rc::new(Roster::empty()),
                    Rules::none(),
                    None,
                ))?;
                self.ask(Question::People);
            }
            Event::Activate(target) => {
                if let Some(index) = CHOICE.number_of(target) {
                    self.choose_person(index);
                }
            }
            _ => {}
        }
        Ok(())
    }
}
