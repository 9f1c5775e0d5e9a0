//! Step 6.1: tests for `place` and `outcome`.
//!
//! Each test checks one promise, and is named after it.

#[cfg(test)]
mod promises {
    use arraycade::ch1::{
        Board, LINES, Mark, Outcome, PlaceError, init, outcome, place,
    };

    /// The board after these cells are taken, by X and O in turn. It does not
    /// rely on `place`.
    fn after(cells: &[usize]) -> Board {
        let mut board = init();
        let mut mark = Mark::X;
        for cell in cells {
            board[cell - 1] = Some(mark);
            mark = mark.other();
        }
        board
    }

    #[test]
    fn a_move_changes_its_own_cell_and_no_other() {
        for cell in 1..=9 {
            for mark in [Mark::X, Mark::O] {
                let (mut board, mut expected) = (init(), init());
                expected[cell - 1] = Some(mark);
                assert_eq!(
                    place(&mut board, cell, mark),
                    Ok(()),
                    "cell {cell}"
                );
                assert_eq!(board, expected, "cell {cell}");
            }
        }
    }

    #[test]
    fn the_numbers_just_outside_the_board_are_refused() {
        for cell in [0, 10] {
            let mut board = init();
            assert_eq!(
                place(&mut board, cell, Mark::X),
                Err(PlaceError::NoSuchCell)
            );
            assert_eq!(board, init());
        }
    }

    #[test]
    fn a_taken_cell_is_refused_and_keeps_its_mark() {
        for mark in [Mark::X, Mark::O] {
            let mut board = after(&[5]);
            assert_eq!(place(&mut board, 5, mark), Err(PlaceError::Taken));
            assert_eq!(board, after(&[5]));
        }
    }

    #[test]
    fn every_line_wins_for_either_mark() {
        for line in LINES {
            for mark in [Mark::X, Mark::O] {
                let mut board = init();
                for index in line {
                    board[index] = Some(mark);
                }
                // The loser has moved too: twice if X wins, and three times if
                // O does.
                let free: Vec<usize> =
                    (0..9).filter(|index| !line.contains(index)).collect();
                board[free[0]] = Some(mark.other());
                board[free[1]] = Some(mark.other());
                if mark == Mark::O {
                    board[free[5]] = Some(Mark::X);
                }
                assert_eq!(
                    outcome(&board),
                    Outcome::Won(mark),
                    "indices {line:?}"
                );
            }
        }
    }

    #[test]
    fn a_game_without_a_line_goes_on_until_the_board_is_full() {
        let game = [1, 2, 3, 5, 4, 6, 8, 7, 9];
        for moves in 0..9 {
            assert_eq!(
                outcome(&after(&game[..moves])),
                Outcome::Ongoing,
                "{moves} moves"
            );
        }
        assert_eq!(outcome(&after(&game)), Outcome::Draw);
    }

    #[test]
    fn the_ninth_move_can_win() {
        assert_eq!(
            outcome(&after(&[1, 2, 3, 4, 5, 6, 8, 7, 9])),
            Outcome::Won(Mark::X)
        );
    }
}
