//! Tests that play the product from outside: by clicks on real coordinates, and through the built program.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod architecture;
mod cafe;
mod carry_on;
mod challenge;
mod codes;
mod command_line;
mod contrast;
mod deals;
mod drills;
mod golden;
mod keeping;
mod keys;
mod lab;
mod layout;
mod learning;
mod links;
mod menus;
mod mishaps;
mod monkey;
mod planning;
mod player;
mod players;
mod preview;
mod privacy;
mod program;
mod progress;
mod puzzle;
mod rosters;
mod runner;
mod saved_data;
mod scrolling;
mod seating;
mod sharp;
mod slips;
mod sound;
mod source;
mod speech;
mod today;
mod touch;
mod unicode;
#[cfg(target_os = "linux")]
mod window;
mod words;
