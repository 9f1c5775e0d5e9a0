//! Step 4.5. The positions count the work, so the learner's code has no say in the number.

use super::alphabeta::is_never_below_zero;
use super::minimax::never_negated;
use crate::boards::to_board;
use crate::ch4 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let canonical = probe!(|args| {
        let mut keys: Vec<Board> =
            images(&args.board()?).map(|image| exercise::canonical(&image)).to_vec();
        keys = sorted(keys);
        keys.dedup();
        Ok(record!(images { keys }).into())
    });
    let memo = probe!(|args| {
        let (board, scoring) = (args.board()?, args.seed()?);
        let (first, second) = (Counted::new(board, scoring), Counted::new(board, scoring));
        let mut table: HashMap<Board, i32> = HashMap::new();
        let value: i32 = exercise::memo(&first, &mut table);
        // What the table holds is not judged, but it tells why an answer is wrong.
        let stored = table.len();
        let mut entries = Vec::new();
        if stored < 10 {
            for (&key, &value) in &table {
                entries.push((key, value));
            }
        }
        let entries = sorted(entries);
        let again = exercise::memo(&second, &mut table);
        let (work, more) = (first.expanded(), second.expanded());
        Ok(record!(searched { value, work, again, more, stored, entries }).into())
    });
    vec![
        Part::new("canonical", &[Param::Board], boards, canonical)
            .rule(|args, yours| {
                let fits = |&image: &Board| yours["keys"].items() == [image.into()];
                match images(&args.board()?).iter().any(fits) {
                    true => Ok(()),
                    false => Err(record!(one_image).into()),
                }
            })
            .mistake("no_mirror_images", |case| {
                let images = images(&case.board());
                let has_own_mirror = images[4..].contains(&images[0]);
                if has_own_mirror { case.right() } else { case.yours()["keys"].items().len() == 2 }
            })
            .mistake("key_is_no_image", |case| {
                let images = images(&case.board()).map(Value::from);
                let keys = case.yours()["keys"].items();
                case.right() || keys.iter().any(|key| !images.contains(key))
            })
            .mistake("images_tie", |case| {
                let free = |key: &Value| as_board(key).map(|board| board.moves());
                let keys = case.yours()["keys"].items();
                case.returned() && keys.iter().all(|key| free(key) == free(&keys[0]))
            })
            .mistake("choice_depends_on_the_start", Case::returned),
        Part::new("memo", &[Param::Board, SCORING], scored_boards, memo)
            .rule(|args, yours| {
                let position = Counted::new(args.board()?, args.seed()?);
                let (value, most) =
                    (ch4::memo(&position, &mut HashMap::new()), position.expanded());
                let has_the_value =
                    yours["value"] == value.into() && yours["again"] == value.into();
                match has_the_value && count(yours, "work") <= most && count(yours, "more") <= 1 {
                    true => Ok(()),
                    false => Err(record!(within { value, most }).into()),
                }
            })
            .mistake("leaves_the_position", leaves_the_position)
            .mistake("table_stays_empty", |case| {
                case.returned() && count(case.yours(), "stored") == 0
            })
            .mistake("table_is_copied", |case| {
                case.returned() && count(case.yours(), "stored") <= 1
            })
            .mistake("never_below_zero", is_never_below_zero)
            .mistake("not_negated", |case| {
                case.number(1) != 0 || case.yours()["value"] == never_negated(&case.board()).into()
            })
            .mistake("stored_for_the_other_side", |case| {
                let is_negated = |entry: &Value| {
                    let [key, stored] = entry.items() else { return false };
                    as_board(key)
                        .is_some_and(|key| *stored == (-value(&key, case.number(1) as u64)).into())
                };
                let entries = case.yours()["entries"].items();
                let is_last_move = is_ongoing(&case.board()) && case.board().moves().len() == 1;
                !is_last_move || (!entries.is_empty() && entries.iter().all(is_negated))
            })
            .mistake("table_unused", |case| {
                case.returned() && case.yours()["work"] == case.yours()["more"]
            })
            .mistake("key_not_canonical", |case| {
                case.right() || (has_the_value(case) && count(case.yours(), "more") <= 1)
            })
            .mistake("not_found_again", |case| {
                has_the_value(case) && case.yours()["again"] == case.yours()["value"]
            }),
    ]
}

fn as_board(value: &Value) -> Option<Board> {
    if let Value::Grid(grid) = value { to_board(grid) } else { None }
}

fn count(yours: &Value, field: &str) -> u64 {
    yours[field].number().unwrap_or_default() as u64
}

fn has_the_value(case: &Case) -> bool {
    case.yours()["value"] == case.expected()["value"]
}
