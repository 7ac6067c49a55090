//! Studio Seating: a chart computed from a roster and rules, shown by walking into the studio.

mod arrangement;
mod check;
pub mod export;
mod office;
mod pages;
mod plan;

mod rules;
mod targets;
#[cfg(test)]
mod tests;
mod view;
mod visit;

pub use check::check;
pub use plan::Plan;

pub use view::wall_chart;

use crate::roster::LARGEST_FILE;
use crate::stage::game::FileKind;
use crate::stage::{About, Cabinet, Game, Rect, Scene, Setup, UserFile, theme};
use std::cell::OnceCell;
use std::rc::Rc;

static ABOUT: About = About {
    name: "seating",
    title: "Studio Seating",
    tagline: "See a seating plan before anyone moves a desk.",
    accent: theme::TEAL,
    levels: &["The studio"],
    unscored: Some("Works with your own staff list"),
    goal: "Walk the robot from the lobby into the studio, and the seating chart turns on, rule by rule. \
           Then move people about and watch the check follow.",
    controls: &[
        ("Arrows", "Walk, or click the floor"),
        ("Click, drag", "Move or swap people"),
        ("Tab, Enter", "The same by keyboard"),
        ("U, R, P", "Undo, reset, save picture and CSV"),
        ("Q, E", "Turn the pages of a long chart"),
    ],
    tips: &[
        "Put someone on a row's label to seat them in that row in alphabetical order.",
        "Someone whom two rules claim sits by the first, and is reported. Someone whom none claims is free to move.",
        "Drop a CSV, .xlsx or typed staff list on the window, or a .toml file of rules.",
        "A saved CSV opens again with its arrangement.",
    ],
};

#[derive(Default)]
pub struct SeatingCabinet {
    roster: Option<UserFile>,
    rules: Option<UserFile>,
    plan: OnceCell<Rc<Plan>>,
}

impl Cabinet for SeatingCabinet {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(&self, setup: Setup) -> Box<dyn Game> {
        let base_name = |file: &UserFile| file.name.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
        let roster = self.roster.as_ref().map_or("The studio's staff".to_owned(), base_name);
        let source = self.rules.iter().fold(roster, |roster, rules| format!("{roster} · {}", base_name(rules)));
        Box::new(visit::Visit::new(setup, Rc::clone(self.plan.get_or_init(|| Rc::new(Plan::studio()))), source))
    }

    fn poster(&self, scene: &mut Scene, area: Rect) {
        view::poster(scene, area);
    }

    fn file_limit(&self) -> Option<u64> {
        Some(LARGEST_FILE)
    }

    fn load(&mut self, file: &UserFile, kind: FileKind) -> Result<(), String> {
        let plan = match kind {
            FileKind::Content => Plan::from_files(Some(file), self.rules.as_ref()),
            FileKind::Rules => Plan::from_files(self.roster.as_ref(), Some(file)),
        };
        self.plan = Rc::new(plan?).into();
        *(if kind == FileKind::Rules { &mut self.rules } else { &mut self.roster }) = Some(file.clone());
        Ok(())
    }
}
