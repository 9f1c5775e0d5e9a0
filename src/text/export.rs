//! What is said of an exported package.

use crate::course::folder::Origin;
use crate::course::syllabus::Step;

const README: &str = "\
# my-game

Tic-tac-toe, number spirals and game search, from the arraycade course. It needs Rust, and nothing else.

| Command | Does |
|---|---|
| `cargo run` | plays the games |
| `cargo run --bin spiral -- 3x7 cw` | prints a spiral |
| `cargo build --release --bin pbrain-mine` | builds the Gomocup brain, in `target/release/` |
| `cargo test` | runs the tests |

## Who wrote what

A step is a module of its chapter: 1.3 is `src/ch1/win.rs`. The two programs are in `src/bin/`, and the tests
of step 6.1 are in `tests/`. All other files come from the course, which is under the MIT licence. One such as
`duel_model.rs` is a model answer that is kept beside yours, for the helpers that later steps take from it.

| Step | Code |
|---|---|
";

pub fn readme(origins: &[(&Step, Origin)]) -> String {
    let rows = origins.iter().map(|(step, origin)| format!("| {step} | {} |\n", whose(*origin)));
    README.to_string() + &String::from_iter(rows)
}

/// How many steps are the learner's, and a line for each whose fate may be a surprise.
pub fn summary(origins: &[(&Step, Origin)]) -> String {
    let own = origins.iter().filter(|(_, origin)| matches!(origin, Origin::Learner { .. })).count();
    let mut text = format!(
        "It has your code for {own} of the {} steps. Its README.md says which.\n",
        origins.len()
    );
    for (step, origin) in origins {
        if !matches!(origin, Origin::NotStarted | Origin::Learner { own_tests_pass: true }) {
            text += &format!("  {step}: {}\n", whose(*origin));
        }
    }
    text
}

fn whose(origin: Origin) -> &'static str {
    match origin {
        Origin::Learner { own_tests_pass: true } => "yours",
        Origin::Learner { own_tests_pass: false } => "yours, with a test of your own that fails",
        Origin::NotStarted => "the model's, since yours is not started",
        Origin::Failing => "the model's, since yours does not pass",
        Origin::DoesNotFit => "the model's, since yours passes, but does not fit the other steps",
    }
}
