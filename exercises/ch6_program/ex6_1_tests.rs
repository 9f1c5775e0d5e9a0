//! Step 6.1: tests that catch bugs.
//! The lesson is ex6_1_tests.md, or `lesson 6.1`.

#[cfg(test)]
mod tests {
    #[allow(unused_imports)] // some are unused until you write the code
    use arraycade::ch1::{
        Board, LINES, Mark, Outcome, PlaceError, init, outcome, place,
    };

    #[test]
    fn a_new_game_is_not_over() {
        assert_eq!(outcome(&init()), Outcome::Ongoing);
    }

    #[test]
    fn a_taken_cell_is_refused() {
        todo!("write this test, and then more of your own")
    }
}
