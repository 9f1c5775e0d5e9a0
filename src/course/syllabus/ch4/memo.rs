//! Step 4.5. The positions count the work, so the learner's code has no say in the number.

use crate::ch4 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let canonical = probe!(|args| {
        let mut keys: Vec<Board> =
            images(&args.board()?).map(|image| exercise::canonical(&image)).to_vec();
        keys.sort();
        keys.dedup();
        Ok(record!(images { keys }).into())
    });
    let memo = probe!(|args| {
        let (board, scoring) = (args.board()?, args.seed()?);
        let (first, second) = (Counted::new(board, scoring), Counted::new(board, scoring));
        let mut table: HashMap<Board, i32> = HashMap::new();
        let value: i32 = exercise::memo(&first, &mut table);
        let again = exercise::memo(&second, &mut table);
        Ok(record!(searched { value, work: first.expanded(), again, more: second.expanded() })
            .into())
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
            }),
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
            .mistake("table_unused", |case| {
                case.right()
                    || (has_the_value(case) && case.yours()["work"] == case.yours()["more"])
            })
            .mistake("key_not_canonical", |case| {
                case.right() || (has_the_value(case) && count(case.yours(), "more") <= 1)
            }),
    ]
}

fn count(yours: &Value, field: &str) -> u64 {
    yours[field].number().unwrap_or_default() as u64
}

fn has_the_value(case: &Case) -> bool {
    case.yours()["value"] == case.expected()["value"]
}
