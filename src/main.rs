//! The `arraycade` program. The map of its modules is at the top of `lib.rs`.

use std::env::args_os;
use std::process::ExitCode;

use arraycade::tutor::cargo_test::{self, TestOptions};

fn main() -> ExitCode {
    // In a course folder, `cargo test` starts the program in this way.
    if args_os().nth(1).is_some_and(|arg| arg == "--cargo-test") {
        cargo_test::main(&TestOptions::parse(args_os().skip(2)))
    } else {
        arraycade::repl::main()
    }
}
