//! Step 4.6.

use super::prelude::*;
use crate::ch4 as exercise;

pub fn parts() -> Vec<Part> {
    let bits = probe!(|args| {
        let bits: u16 = exercise::bits(&args.board()?, args.mark()?);
        Ok(format!("{bits:#011b}"))
    });
    let has_line = probe!(|args| {
        let found: bool = exercise::has_line(ch4::bits(&args.board()?, args.mark()?));
        Ok(found.to_string())
    });
    let winning_bits = probe!(|args| {
        let (board, mark) = (args.board()?, args.mark()?);
        let cells: u16 =
            exercise::winning_bits(ch4::bits(&board, mark), ch4::bits(&board, mark.other()));
        Ok(format!("{cells:#011b}"))
    });
    vec![
        Part::new("bits", "BOARD MARK", || with_each_mark(|_| true), bits)
            .mistake("Your bits are back to front. Index 0 is the lowest bit, `1 << 0`.", |case| {
                is(case, ch4::bits(&case.board(), case.mark()).reverse_bits() >> 7)
            }),
        Part::new("has_line", "BOARD MARK", subsets, has_line)
            .mistake(
                "You find a line only when there is no other mark. Mask first, with `&`, \
                 and then compare.",
                |case| {
                    let mine = ch4::bits(&case.board(), Mark::X);
                    case.says(ch4::has_line(mine) && mine.count_ones() == 3)
                },
            )
            .mistake(
                "One mark in a line is enough for you. `mine & mask` must be the whole \
                 mask, not just other than 0.",
                |case| case.says(ch4::bits(&case.board(), Mark::X) != 0),
            ),
        Part::new("winning_bits", "BOARD MARK", || with_each_mark(is_ongoing), winning_bits)
            .mistake(
                "You offer cells that the opponent holds. Clear them with `& !theirs`.",
                |case| is(case, ch4::winning_bits(ch4::bits(&case.board(), case.mark()), 0)),
            ),
    ]
}

fn is(case: &Case, bits: u16) -> bool {
    case.yours() == format!("{bits:#011b}")
}

/// All 512 sets of cells.
fn subsets() -> Vec<String> {
    let mut sets: Vec<u16> = (0..512).collect();
    sets.sort_by_key(|set| set.count_ones());
    let board = |set: &u16| std::array::from_fn(|index| (set >> index & 1 == 1).then_some(Mark::X));
    sets.iter().map(|set| format!("{} X", board_text(&board(set)))).collect()
}
