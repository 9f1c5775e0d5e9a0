//! `tournament`.

use super::Teacher;
use crate::course::{model_with, step};
use crate::support::{assert_has, snapshot};

#[test]
fn a_tournament_ranks_champions_and_a_broken_one_forfeits() {
    let teacher = Teacher::new();
    let first_free = "return arraycade::ch3::free_cells(grid).first().copied();";
    teacher.answer("ann", "4.7", step("4.7").model());
    teacher.answer("twin", "4.7", step("4.7").model());
    teacher.answer("bo", "4.7", model_with("4.7", "champion", first_free));
    teacher.answer("illegal", "4.7", model_with("4.7", "champion", "return Some((99, 99));"));
    teacher.answer("panics", "4.7", model_with("4.7", "champion", "panic!(\"no idea\");"));
    teacher.answer("lent", "4.7", "pub use arraycade::ch4::champion;");
    teacher.answer("typo", "4.7", "pub fn champion(");
    teacher.answer("late", "4.7", step("4.7").starter());
    // It beats `random` before the board is this full, and then fails in a long game.
    let tires = "assert!(arraycade::ch3::free_cells(grid).len() > 60);";
    teacher.answer("tires", "4.7", model_with("4.7", "champion", tires));
    let ran = teacher.run("--seed 1 tournament class/* --board 9x9");
    assert_eq!((ran.code, &*ran.err), (0, ""));
    snapshot("tournament", &ran.out.replace('\\', "/"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_champion_that_does_not_start_forfeits_alone() {
    let teacher = Teacher::new();
    let model = step("4.7").model();
    let ends_before_main = r#"extern "C" fn end() { std::process::exit(3) }
        #[used] #[unsafe(link_section = ".init_array")] static END: extern "C" fn() = end;"#;
    teacher.answer("ann", "4.7", model);
    teacher.answer("bo", "4.7", format!("{model}{ends_before_main}"));
    let ran = teacher.run("tournament class/* --board 9x9 --games 2");
    assert_eq!((ran.code, &*ran.err), (0, ""));
    assert_has(&ran.out, "2.0      2      0      0  class/ann");
    assert_has(&ran.out, "class/bo forfeits 2 games: its program ends before its first move");
}

#[test]
fn of_several_champions_one_that_works_plays() {
    let teacher = Teacher::new();
    teacher.answer("ann", "4.7", "pub fn champion(");
    teacher.put("ann/ex4_7_champion (1).rs", step("4.7").model());
    teacher.answer("bo", "4.7", step("4.7").starter());
    let ran = teacher.run("tournament class/* --board 9x9");
    assert_has(&ran.out.replace('\\', "/"), "4.0      4      0      0  class/ann");
}
