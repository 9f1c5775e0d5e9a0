//! Checks the learner's exercises under `cargo test`, with the same runner as the `check` command.

fn main() -> std::process::ExitCode {
    arraycade::course::harness::main(env!("CARGO_MANIFEST_DIR"))
}
