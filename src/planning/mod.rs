//! Lists, rooms, rules, the solver, the checker and the plan's file. It knows no screen.

pub mod arrangement;
pub mod chart;
pub mod check;
pub mod days;
pub mod document;
pub mod export;
pub mod file_error;
pub mod files;
pub mod floor;
pub mod folding;
pub mod layouts;
pub mod migrate;
pub mod moving;
pub mod order;
pub mod outcome;
pub mod plan;
pub mod plan_file;
pub mod previous;
pub mod quantity;
pub mod roster;
pub mod rows;
pub mod rules;
pub mod seating_plan;
pub mod short_names;
pub mod solver;
#[cfg(not(target_family = "wasm"))]
pub mod stand_ins;
#[cfg(test)]
pub mod tests;
mod unsharing;
