//! Step 4.5. The positions count the work, so the learner's code has no say in the number.

use super::prelude::*;
use crate::ch4 as exercise;

pub fn parts() -> Vec<Part> {
    let canonical = probe!(|args| {
        let mut results: Vec<Board> =
            images(&args.board()?).iter().map(exercise::canonical).collect();
        results.sort();
        results.dedup();
        let texts: Vec<String> = results.iter().map(board_text).collect();
        Ok(format!("its eight images give [{}]", texts.join(", ")))
    });
    let memo = probe!(|args| {
        let (board, scoring) = (args.board()?, args.seed()?);
        let (first, second) = (Counted::new(board, scoring), Counted::new(board, scoring));
        let mut table: HashMap<Board, i32> = HashMap::new();
        let value: i32 = exercise::memo(&first, &mut table);
        let again = exercise::memo(&second, &mut table);
        let (work, more) = (first.expanded(), second.expanded());
        Ok(format!("{value} after expanding {work} positions; asked again, {again} after {more}"))
    });
    vec![
        Part::new("canonical", "BOARD", boards, canonical)
            .rule(|args, yours| {
                let fits = |image: &Board| {
                    yours == format!("its eight images give [{}]", board_text(image))
                };
                match images(&args.board()?).iter().any(fits) {
                    true => Ok(()),
                    false => Err("the same board for all eight, itself one of them".to_string()),
                }
            })
            .mistake("You try the four turns, but not their mirror images.", |case| {
                let images = images(&case.board());
                let has_own_mirror = images[4..].contains(&images[0]);
                if has_own_mirror { case.right() } else { case.yours().matches('/').count() == 4 }
            }),
        Part::new("memo", "BOARD SCORING=0", scored_boards, memo)
            .glossary(SCORING)
            .rule(|args, yours| {
                let position = Counted::new(args.board()?, args.seed()?);
                let (value, most) =
                    (ch4::memo(&position, &mut HashMap::new()), position.expanded());
                match numbers(yours)[..] {
                    [first, work, again, more]
                        if [first, again] == [i64::from(value); 2]
                            && work <= most as i64
                            && more <= 1 =>
                    {
                        Ok(())
                    }
                    _ => Err(format!(
                        "{value} after expanding at most {most}; asked again, {value} after at \
                         most 1"
                    )),
                }
            })
            .mistake(LEAVES_THE_POSITION, leaves_the_position)
            .mistake(
                "Asked again, you do all the work again. Look in `table` before you search, \
                 and store the value afterwards.",
                |case| {
                    case.right()
                        || (has_the_value(case)
                            && numbers(case.yours())[1] == numbers(case.yours())[3])
                },
            )
            .mistake(
                "Your values are right, but you expand mirror images of positions that you \
                 know. Use `canonical` for the key.",
                |case| case.right() || (has_the_value(case) && numbers(case.yours())[3] <= 1),
            ),
    ]
}

fn numbers(text: &str) -> Vec<i64> {
    text.split([' ', ';']).filter_map(|word| word.parse().ok()).collect()
}

fn has_the_value(case: &Case) -> bool {
    numbers(case.yours()).first() == numbers(case.expected()).first()
}
