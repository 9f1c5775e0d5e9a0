use arraycade::ch1::*;

fn all_boards() -> Vec<Board> {
    let mut boards = Vec::new();
    for mut code in 0..3_usize.pow(9) {
        let mut board = init();
        for slot in &mut board {
            *slot = [None, Some(Mark::X), Some(Mark::O)][code % 3];
            code /= 3;
        }
        boards.push(board);
    }
    boards
}

#[test]
fn outcome_agrees_with_win() {
    for board in all_boards() {
        let expected = match (win(&board, Mark::X), win(&board, Mark::O)) {
            (true, true) => continue,
            (true, false) => Outcome::Won(Mark::X),
            (false, true) => Outcome::Won(Mark::O),
            _ if board.contains(&None) => Outcome::Ongoing,
            _ => Outcome::Draw,
        };
        assert!(arraycade::ch1::outcome(&board) == expected);
    }
}

#[test]
fn a_game_with_slips() -> Result<(), PlaceError> {
    let (mut board, mut copy) = (init(), init());
    for cell in 1..10 {
        let mark = turn(&copy);
        place(&mut board, cell, mark)?;
        copy[cell - 1] = Some(mark);
        assert_eq!(place(&mut board, cell, Mark::X).unwrap_err(), PlaceError::Taken);
        assert_eq!(place(&mut board, cell, Mark::O).unwrap_err(), PlaceError::Taken);
        assert_eq!(place(&mut board, 0, mark).unwrap_err(), PlaceError::NoSuchCell);
        assert_eq!(place(&mut board, 10, mark).unwrap_err(), PlaceError::NoSuchCell);
        assert_eq!(board, copy);
    }
    Ok(())
}

#[test]
#[should_panic]
fn there_is_no_cell_99() {
    place(&mut init(), 99, Mark::X).unwrap();
}
