//! The `glyphcade` program.

fn main() -> std::process::ExitCode {
    glyphcade::main()
}
