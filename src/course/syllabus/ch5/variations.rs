//! Step 5.5. A clone of the tree at each level shows in the allocations on a large one.

use super::games::is_right_but_for;
use crate::ch5 as exercise;
use crate::course::syllabus::prelude::*;

const GAMES: &[Param] = &[Param::Words("games", "abc ad e")];

pub fn parts() -> Vec<Part> {
    let count = probe!(|args| {
        let nodes: usize = exercise::count_nodes(&args.tree()?);
        Ok(nodes.into())
    });
    let insert = probe!(|args| {
        let mut tree: ch5::Tree = None;
        for game in args.games()? {
            exercise::insert(&mut tree, &game);
        }
        Ok(contents(&tree))
    });
    let games = probe!(|args| {
        let games: Vec<Vec<ch5::Cell>> = exercise::games(&args.tree()?);
        Ok(lettered(&games))
    });
    let large = probe!(|_| {
        let mut tree = large_tree(100);
        let long: Vec<ch5::Cell> = (0..=100).map(|col| (0, col)).collect();
        let ((nodes, games), count) = allocations(|| {
            exercise::insert(&mut tree, &[(2, 0)]);
            exercise::insert(&mut tree, &long);
            (exercise::count_nodes(&tree), exercise::games(&tree).len())
        });
        // An answer needs a few allocations for each of the 200 nodes, and a clone at each level
        // needs 5,000.
        if count > 4000 {
            note(record!(clones_at_each_level));
        }
        Ok(record!(large_tree { nodes, games }).into())
    });
    vec![
        Part::new("count_nodes", GAMES, cases, count)
            .mistake("only_next", |case| {
                case.says(ch5::games(&tree(case)).first().map_or(0, Vec::len))
            })
            .mistake("counts_games", |case| case.says(ch5::games(&tree(case)).len())),
        Part::new("insert", GAMES, cases, insert)
            .mistake("no_moves", |case| case.right() || case.panicked("index out of bounds"))
            .mistake("wrong_order", |case| {
                is_right_but_for(case, &["games"])
                    && sorted(&case.yours()["games"]) == sorted(&case.expected()["games"])
            })
            .mistake("instead_loses_a_move", |case| {
                match case.args.split(' ').collect::<Vec<_>>()[..] {
                    [_] => case.right(),
                    [one, other] if !case.args.contains('-') && one[..1] != other[..1] => {
                        case.yours()["nodes"] == (one.len() + other.len() - 1).into()
                    }
                    _ => case.returned(),
                }
            })
            .mistake("loses_games", |case| {
                case.right() || (case.args.contains(' ') && lacks_nodes(case))
            })
            .mistake("only_one_move", |case| {
                case.args.contains(' ')
                    || case.yours()["nodes"] == usize::from(case.args != "-").into()
            })
            .mistake("does_not_share", |case| {
                case.right() || case.yours()["nodes"].number() > case.expected()["nodes"].number()
            }),
        Part::new("games", GAMES, cases, games)
            .mistake("no_games", |case| case.returned() && case.yours().items().is_empty())
            .mistake("backwards", |case| {
                let turned = |game: &Value| String::from_iter(game.text().chars().rev());
                case.says(Vec::from_iter(case.expected().items().iter().map(turned)))
            })
            .mistake("wrong_order", |case| {
                case.returned() && sorted(case.yours()) == sorted(case.expected())
            })
            .mistake("only_next", |case| {
                case.says(Vec::from_iter(case.expected().items().first().cloned()))
            })
            .mistake("ends_early", |case| {
                sorted(case.expected()).iter().all(|game| sorted(case.yours()).contains(game))
            })
            .mistake("extra_moves", |case| {
                let (yours, due) = (case.yours().items(), case.expected().items());
                let has_all = |(yours, due): (&Value, &Value)| {
                    let mut rest = yours.text().chars();
                    due.text().chars().all(|cell| rest.any(|other| other == cell))
                };
                case.returned() && yours.len() == due.len() && yours.iter().zip(due).all(has_all)
            }),
        Part::new("games", &[Param::Choice(&["large"])], || listed(&["large"]), large),
    ]
}

fn tree(case: &Case) -> ch5::Tree {
    Args::new(&case.args).tree().expect("games")
}

fn lacks_nodes(case: &Case) -> bool {
    case.returned() && case.yours()["nodes"].number() < case.expected()["nodes"].number()
}

fn sorted(games: &Value) -> Vec<&str> {
    let mut games = Vec::from_iter(games.items().iter().map(Value::text));
    games.sort_unstable();
    games
}

/// Every list of up to three short games, and then long lists of long ones. `a` shares its row
/// with `b`, and its column with `d`.
fn cases() -> Vec<String> {
    const SHORT: [&str; 10] = ["-", "a", "b", "d", "ab", "ad", "ba", "da", "abd", "abc"];
    let mut all = sequences(&SHORT, " ", 3);
    let mut dice = Dice::new(55);
    let mut game = || {
        let mut free = Vec::from_iter('a'..='i');
        join((0..=dice.roll(9)).map(|_| free.remove(dice.roll(free.len().min(4)))), "")
    };
    for games in 4..40 {
        all.push(join((0..games).map(|_| game()), " "));
    }
    all
}
