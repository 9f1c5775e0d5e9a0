//! The `arraycade` program. The map of its modules is at the top of `lib.rs`.

fn main() -> std::process::ExitCode {
    arraycade::repl::main()
}
