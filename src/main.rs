//! The `arraycade` program. The map of its modules is at the top of `lib.rs`.

mod play;
mod repl;

fn main() -> std::process::ExitCode {
    repl::main()
}
