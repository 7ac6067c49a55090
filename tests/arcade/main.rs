//! Tests that play the product from outside: by clicks on real coordinates, and through the built program.

mod cafe;
mod challenge;
mod codes;
mod command_line;
mod golden;
mod menus;
mod player;
mod program;
mod puzzle;
mod runner;
mod seating;
#[cfg(target_os = "linux")]
mod window;
