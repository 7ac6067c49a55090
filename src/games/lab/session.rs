//! A visit to the Lab: its pages, and what each control does.

use super::encodings::Form;
use super::rules::{self, Bench};
use super::search::search;
use super::targets::{
    BIT, CHARACTER, CLEAR, COPY, EXAMPLE, FOUND, PAGE, STEP_DOWN, STEP_UP, TEXT, USE,
};
use crate::game::{Effects, Unreadable};
use crate::scene::{Sound, Target};
use crate::ui::Event;
use crate::ui::field::{Contents, TextField, TooLong};
use serde::{Deserialize, Serialize};

pub const TILES: usize = 10;
pub const MOST_FOUND: usize = 12;
const LONGEST_QUERY: usize = 100;

/// Each with what it shows.
pub const EXAMPLES: [(&str, &str); 6] = [
    ("é and e\u{301}", "One code point, or two"),
    ("🇳🇿", "A flag is two codes"),
    ("👨\u{200D}👩\u{200D}👧", "A family is five codes"),
    ("AΑА", "Three that look alike"),
    ("Aé€🚀", "One to four bytes"),
    ("cafÃ© â‚¬5", "Garbled, and mendable"),
];

#[derive(
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Page {
    #[default]
    Bits,
    Forms,
    Garbling,
    Search,
    Examples,
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    bench: rules::Saved,
    page: Page,
    query: Contents,
}

pub struct Lab {
    pub bench: Bench,
    pub page: Page,
    pub query: TextField,
    pub found: Vec<char>,
}

impl Default for Lab {
    fn default() -> Self {
        Self {
            bench: Bench::default(),
            page: Page::default(),
            query: TextField::new(String::new(), LONGEST_QUERY),
            found: Vec::new(),
        }
    }
}

impl Lab {
    pub fn saved(&self) -> Saved {
        Saved {
            bench: self.bench.saved(),
            page: self.page,
            query: self.query.contents(),
        }
    }

    pub fn restored(saved: Saved) -> Result<Self, Unreadable> {
        let mut lab = Self {
            bench: Bench::restored(saved.bench)?,
            page: saved.page,
            ..Self::default()
        };
        lab.query.restore(saved.query)?;
        lab.found = search(lab.query.text(), MOST_FOUND);
        Ok(lab)
    }

    pub fn react(&mut self, event: Event, effects: &mut Effects) {
        let done = match event {
            Event::Edited if self.page == Page::Search => {
                return self.found = search(self.query.text(), MOST_FOUND);
            }
            Event::Edited => return self.bench.follow_caret(),
            Event::Submit if self.page == Page::Search => self.press(FOUND.number(0), effects),
            Event::Submit => self
                .bench
                .field
                .insert("\n")
                .map(|()| self.bench.follow_caret()),
            Event::Activate(target) => self.press(target, effects),
            _ => Ok(()),
        };
        if let Err(too_long) = done {
            effects.notice = Some(too_long.to_string());
            effects.play(Sound::Refusal);
        }
    }

    fn press(&mut self, target: Target, effects: &mut Effects) -> Result<(), TooLong> {
        let bench = &mut self.bench;
        match target {
            CLEAR => bench.set_text("")?,
            TEXT => self.page = Page::Bits,
            Target::UNDO => bench.undo()?,
            Target::PREVIOUS_PAGE => bench.choose((bench.chosen / TILES).saturating_sub(1) * TILES),
            Target::NEXT_PAGE => bench.choose((bench.chosen / TILES + 1) * TILES),
            STEP_UP | STEP_DOWN => effects.play(if bench.step(target == STEP_UP) {
                Sound::Slide
            } else {
                Sound::Refusal
            }),
            _ => self.press_one_of_many(target, effects)?,
        }
        Ok(())
    }

    fn press_one_of_many(&mut self, target: Target, effects: &mut Effects) -> Result<(), TooLong> {
        let bench = &mut self.bench;
        let form = |word: &str| word.parse::<Form>().ok();
        if let Some(place) = CHARACTER.number_of(target) {
            bench.choose(place);
            self.page = Page::Bits;
        } else if let Some(bit) = BIT.number_of(target) {
            bench.flip(bit)?;
            effects.play(if bench.broken.is_some() {
                Sound::Mistake
            } else {
                Sound::Pick
            });
        } else if let Some(page) = PAGE.word_of(target).and_then(|word| word.parse().ok()) {
            self.page = page;
        } else if let Some(form) = COPY.word_of(target).and_then(form) {
            effects.copied = Some(form.of(bench.text()));
            effects.notice = Some(format!("Copied: {}.", form.label()));
        } else if let Some(form) = USE.word_of(target).and_then(form) {
            bench.set_text(&form.of(bench.text()))?;
            effects.play(if form == Form::Mended {
                Sound::Match
            } else {
                Sound::Slide
            });
        } else if let Some(&character) = FOUND
            .number_of(target)
            .and_then(|place| self.found.get(place))
        {
            bench.add(character)?;
            effects.play(Sound::Pickup);
        } else if let Some(&(text, _)) = EXAMPLE
            .number_of(target)
            .and_then(|place| EXAMPLES.get(place))
        {
            bench.set_text(text)?;
            bench.choose(usize::MAX);
            self.page = if Form::Mended.of(text) == text {
                Page::Bits
            } else {
                Page::Garbling
            };
            effects.play(Sound::Deal);
        }
        Ok(())
    }
}
