//! All that a plain `cargo test` runs: the tests of the chapters, and then the learner's exercises.
//!
//! They are one program with a `main` of its own. So a failing test of ours cannot keep the
//! exercises from running, and `cargo test ex1_3` prints nothing about the tests that it leaves out.

mod chapters;
mod drawings;
#[allow(dead_code, reason = "the other test programs use the rest")]
#[path = "../arraycade/support.rs"]
mod support;

use std::panic::catch_unwind;
use std::process::ExitCode;

use arraycade::platform::process::{cores, parallel_map};
use arraycade::tutor::cargo_test::{self, TestOptions};

/// The name that selects our tests, as in `cargo test chapters`.
const OURS: &str = "chapters";

macro_rules! tests {
    ($($test:path,)*) => { &[$((stringify!($test), $test)),*] };
}

const TESTS: &[(&str, fn())] = tests![
    chapters::the_game_has_its_known_size,
    chapters::a_win_on_the_ninth_move_is_a_win,
    chapters::random_play_ends_as_is_known,
    chapters::autosele_passes_over_a_win_as_often_as_the_textbook,
    chapters::the_three_ways_to_a_spiral_agree,
    chapters::the_table_and_the_scan_agree_on_every_position,
    chapters::winner_agrees_with_a_plain_reference_on_every_shape,
    chapters::the_random_player_is_uniform,
    chapters::a_seed_keeps_its_rolls,
    chapters::the_searches_do_the_work_that_the_lessons_say,
    drawings::boards,
    drawings::matrices,
];

fn main() -> ExitCode {
    let options = TestOptions::parse(std::env::args_os().skip(1));
    let is_only_ours = options.filters == [OURS];
    let wants_ours = is_only_ours || (options.filters.is_empty() && options.selects_test(OURS));
    let mut ours_pass = true;
    if wants_ours && !options.help && !options.only_ignored {
        if options.list {
            println!("{OURS}: test");
        } else {
            ours_pass = run_our_tests();
        }
    }
    let exercises = if is_only_ours { ExitCode::SUCCESS } else { cargo_test::main(&options) };
    if ours_pass { exercises } else { ExitCode::FAILURE }
}

fn run_our_tests() -> bool {
    println!("\nrunning {} tests", TESTS.len());
    let results = parallel_map(TESTS.len(), cores(), &|index| {
        let (name, test) = TESTS[index];
        let passes = catch_unwind(test).is_ok();
        println!("test {name} ... {}", if passes { "ok" } else { "FAILED" });
        passes
    });
    let failed = results.iter().filter(|&&passes| !passes).count();
    let result = if failed == 0 { "ok" } else { "FAILED" };
    println!("\ntest result: {result}. {} passed; {failed} failed", results.len() - failed);
    failed == 0
}
