//! Checks the learner's exercises under `cargo test`, as the `check` command does.

use arraycade::course::judge::Format;

fn main() -> std::process::ExitCode {
    arraycade::tutor::cargo_test::main(Format::Json, arraycade::tutor::explain)
}
