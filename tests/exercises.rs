//! Checks the learner's exercises under `cargo test`, as the `check` command does.

use arraycade::tutor::cargo_test::{self, TestOptions};

fn main() -> std::process::ExitCode {
    cargo_test::main(&TestOptions::parse(std::env::args_os().skip(1)))
}
