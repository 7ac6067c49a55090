//! The `glyphcade` program.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    glyphcade::main()
}

/// A browser runs the library, and has no use for a program.
#[cfg(target_family = "wasm")]
fn main() {}
