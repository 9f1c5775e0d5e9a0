//! Step 4.6.

use crate::ch4 as exercise;
use crate::course::syllabus::prelude::*;

const PARAMS: &[Param] = &[Param::Board, Param::Mark];

pub fn parts() -> Vec<Part> {
    let bits = probe!(|args| Ok(Value::Bits(exercise::bits(&args.board()?, args.mark()?))));
    let has_line = probe!(|args| {
        let found: bool = exercise::has_line(args.bitboards()?.0);
        Ok(found.into())
    });
    let winning_bits = probe!(|args| {
        let (mine, theirs) = args.bitboards()?;
        Ok(Value::Bits(exercise::winning_bits(mine, theirs)))
    });
    vec![
        Part::new("bits", PARAMS, || with_each_mark(|_| true), bits)
            .mistake("back_to_front", |case| {
                case.says(Value::Bits(mine(case).reverse_bits() >> 7))
            }),
        Part::new("has_line", PARAMS, subsets, has_line)
            .mistake("compares_the_whole", |case| {
                case.says(ch4::has_line(mine(case)) && mine(case).count_ones() == 3)
            })
            .mistake("one_bit_wins", |case| case.says(mine(case) != 0))
            .diagnosis(wrong_lines),
        Part::new("winning_bits", PARAMS, || with_each_mark(is_ongoing), winning_bits)
            .mistake("offers_their_cells", |case| {
                case.says(Value::Bits(ch4::winning_bits(mine(case), 0)))
            })
            .condition("completes_two_lines", |case| {
                let (board, mark) = (case.board(), case.mark());
                let needs = |cell: usize, line: &&[usize; 3]| {
                    line.iter().all(|&index| (index + 1 == cell) != (board[index] == Some(mark)))
                        && line.contains(&(cell - 1))
                };
                let lines = |cell| ch1::LINES.iter().filter(|line| needs(cell, line)).count();
                board.moves().into_iter().any(|cell| lines(cell) > 1)
            }),
    ]
}

fn mine(case: &Case) -> u16 {
    ch4::bits(&case.board(), case.mark())
}

/// All 512 sets of cells.
fn subsets() -> Vec<String> {
    let mut sets: Vec<u16> = (0..512).collect();
    sets = sorted_by(sets, |set| set.count_ones());
    let board = |set: &u16| std::array::from_fn(|index| (set >> index & 1 == 1).then_some(Mark::X));
    sets.iter().map(|set| format!("{} X", board_text(&board(set)))).collect()
}
