//! Runs the built program.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(
            self.out
                .lines()
                .last()
                .unwrap_or_else(|| panic!("no output: {}", self.err)),
        )
        .unwrap()
    }

    #[track_caller]
    pub fn refused(&self, cause: &str) {
        assert!(
            self.code == 2 && self.err.contains(cause),
            "exit {}, and {cause:?} is not in {:?}",
            self.code,
            self.err
        );
    }
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glyphcade"));
    command
        .args(arguments)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Starts a script that is left running, for the test to kill. Each of its dumps is a line.
pub fn started(
    game: &str,
    folder: &Folder,
    script: &str,
) -> (Child, Lines<BufReader<ChildStdout>>) {
    let arguments = [
        "headless",
        game,
        "--script",
        "-",
        "--data-dir",
        folder.path(),
    ];
    let mut child = command(&arguments).spawn().unwrap();
    let input = child.stdin.as_mut().unwrap();
    input.write_all(script.as_bytes()).unwrap();
    let dumps = BufReader::new(child.stdout.take().unwrap()).lines();
    (child, dumps)
}

pub fn glyphcade(arguments: &[&str]) -> Run {
    with_input(arguments, "")
}

pub fn with_input(arguments: &[&str], input: &str) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    // The program may stop reading at a bad line.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// A folder that is removed when the test ends.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }

    pub fn join(&self, name: &str) -> String {
        format!("{}/{name}", self.path())
    }

    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        std::fs::write(self.join(name), contents).unwrap();
        self.join(name)
    }
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}
