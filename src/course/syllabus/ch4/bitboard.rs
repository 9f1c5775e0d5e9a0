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
            .mistake("back_to_front", |case| case.says(Value::Bits(mine(case).reverse_bits() >> 7)))
            .mistake("index_for_a_bit", |case| {
                let indices = || (0..9).filter(|index| mine(case) >> index & 1 == 1);
                case.says(Value::Bits(indices().sum()))
                    || case.says(Value::Bits(indices().fold(0, |all, index| all | index)))
            })
            .mistake("one_bit_too_high", |case| case.says(Value::Bits(mine(case) << 1)))
            .mistake("one_cell_only", has_one_cell_at_most),
        Part::new("has_line", PARAMS, subsets, has_line)
            .mistake("compares_the_whole", |case| {
                case.says(ch4::has_line(mine(case)) && mine(case).count_ones() == 3)
            })
            .mistake("one_bit_wins", |case| case.says(mine(case) != 0))
            .mistake("inside_a_line", |case| case.says(masks().any(|mask| mine(case) & !mask == 0)))
            .diagnosis(wrong_lines),
        Part::new("winning_bits", PARAMS, || with_each_mark(is_ongoing), winning_bits)
            .mistake("offers_their_cells", |case| {
                case.says(Value::Bits(ch4::winning_bits(mine(case), 0)))
            })
            .mistake("offers_own_cells", |case| {
                case.right() || matches!(case.yours(), Value::Bits(bits) if bits & mine(case) != 0)
            })
            .mistake("one_cell_only", has_one_cell_at_most)
            .mistake("adds_a_bit_twice", |case| {
                let free = !ch4::bits(&case.board(), case.mark().other());
                let missing =
                    || masks().map(|mask| mask & !mine(case)).filter(|bits| bits.count_ones() == 1);
                case.says(Value::Bits(missing().sum::<u16>() & free))
                    || case.says(Value::Bits(missing().map(|bit| bit & free).sum()))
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

fn masks() -> impl Iterator<Item = u16> {
    ch1::LINES.into_iter().map(|line| line.iter().map(|index| 1 << index).sum())
}

fn has_one_cell_at_most(case: &Case) -> bool {
    let (Value::Bits(yours), Value::Bits(due)) = (case.yours(), case.expected()) else {
        return false;
    };
    yours.count_ones() <= 1 && yours & !due == 0
}

/// All 512 sets of cells.
fn subsets() -> Vec<String> {
    let mut sets: Vec<u16> = (0..512).collect();
    sets = sorted_by(sets, |set| set.count_ones());
    let board = |set: &u16| std::array::from_fn(|index| (set >> index & 1 == 1).then_some(Mark::X));
    listed(sets.iter().map(|set| format!("{} X", board_text(&board(set)))))
}
