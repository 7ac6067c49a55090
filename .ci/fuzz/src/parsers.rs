//! Feeds the parser that the `PARSER` variable names.

#![no_main]

use glyphcade::fuzzing;
use std::sync::LazyLock;

static PARSER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("PARSER").as_deref() {
    Ok("steps") => fuzzing::steps,
    Ok("boards") => fuzzing::boards,
    Ok("rosters" | "plans") => fuzzing::rosters,
    Ok("rules") => fuzzing::rules,
    Ok("saved-data") => fuzzing::saved_data,
    Ok("workbooks") => fuzzing::workbooks,
    Ok("archives") => fuzzing::archives,
    Ok("pastes") => fuzzing::pastes,
    Ok("saves") => fuzzing::saves,
    Ok("assignments") => fuzzing::assignments,
    Ok("hand-ins") => fuzzing::hand_ins,
    Ok("ghosts") => fuzzing::ghosts,
    _ => panic!("set PARSER to one of the names in scripts/fuzz"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| PARSER(bytes));
