//! Where a text or a matrix differs from the right one.

use crate::course::check::Case;
use crate::probe::{Record, Value};
use crate::record;

/// Takes one kind of difference out of a text.
type Mend = fn(&str) -> String;

pub fn difference(cases: &[Case], shown: &Case) -> Option<Record> {
    let wrong = Vec::from_iter(cases.iter().filter(|case| !case.right() && case.returned()));
    match (shown.yours(), shown.expected()) {
        (Value::Text(yours), Value::Text(right)) => {
            let pairs = Vec::from_iter(
                wrong.iter().map(|case| (case.yours().text(), case.expected().text())),
            );
            in_all_texts(&pairs).or_else(|| in_one_text(yours, right))
        }
        (Value::Matrix(yours), Value::Matrix(right)) => {
            shape(yours, right).or_else(|| in_all_matrices(&wrong))
        }
        (Value::Record(yours), Value::Record(right)) if yours.name == right.name => {
            let differs = |field: &&(String, Value)| {
                wrong.iter().any(|case| case.yours()[&field.0] != case.expected()[&field.0])
            };
            let fields =
                Vec::from_iter(right.fields.iter().filter(differs).map(|(name, _)| name.as_str()));
            (fields.len() < right.fields.len() && !fields.is_empty())
                .then(|| record!(only_fields { fields }))
        }
        (Value::Tuple(_), Value::Tuple(_)) => {
            let is_right = |index| {
                wrong.iter().all(|case| {
                    case.yours().items().get(index) == case.expected().items().get(index)
                })
            };
            [(0, "only_the_second"), (1, "only_the_first")]
                .into_iter()
                .find(|(index, _)| is_right(*index))
                .map(|(_, name)| Record::new(name))
        }
        _ => None,
    }
}

fn in_all_texts(pairs: &[(&str, &str)]) -> Option<Record> {
    let alike: [(&str, Mend); 5] = [
        ("last_line_end", |text| text.trim_end_matches('\n').to_string()),
        ("blank_lines", |text| {
            Vec::from_iter(text.lines().filter(|line| !line.is_empty())).join("\n")
        }),
        ("line_ends", |text| text.replace(['\n', '\r'], "")),
        ("spaces_at_line_ends", |text| Vec::from_iter(text.lines().map(str::trim_end)).join("\n")),
        ("spaces", |text| text.replace(' ', "")),
    ];
    let (name, _) = alike
        .into_iter()
        .find(|(_, blur)| pairs.iter().all(|(yours, right)| blur(yours) == blur(right)))?;
    let (yours, right) = pairs[0];
    let amount = match yours.len().cmp(&right.len()) {
        std::cmp::Ordering::Less => record!(too_few),
        std::cmp::Ordering::Equal => record!(misplaced),
        std::cmp::Ordering::Greater => record!(too_many),
    };
    Some(record!(only_layout { what: Record::new(name), amount }))
}

fn in_one_text(yours: &str, right: &str) -> Option<Record> {
    let Some((index, (mine, theirs))) =
        yours.lines().zip(right.lines()).enumerate().find(|(_, (mine, theirs))| mine != theirs)
    else {
        return Some(record!(line_count {
            yours: yours.lines().count(),
            right: right.lines().count()
        }));
    };
    let same = mine.chars().zip(theirs.chars()).take_while(|(a, b)| a == b).count();
    let from = |line: &str| String::from_iter(line.chars().chain(['\n']).skip(same).take(8));
    Some(record!(text_differs {
        line: index + 1,
        column: same + 1,
        yours: from(mine),
        right: from(theirs)
    }))
}

fn shape(yours: &[Vec<u32>], right: &[Vec<u32>]) -> Option<Record> {
    if yours.len() != right.len() {
        return Some(record!(row_count { yours: yours.len(), right: right.len() }));
    }
    let row = (0..right.len()).find(|&row| yours[row].len() != right[row].len())?;
    Some(record!(row_length { row, yours: yours[row].len(), right: right[row].len() }))
}

/// One cell whose number is wrong.
struct Slip {
    /// Whether it is in the first row, the last row, the first column and the last column.
    edges: [bool; 4],
    yours: u32,
    right: u32,
}

fn in_all_matrices(wrong: &[&Case]) -> Option<Record> {
    let mut slips = Vec::new();
    for case in wrong {
        let (mine, theirs) = (case.yours().rows(), case.expected().rows());
        shape(mine, theirs).map_or(Some(()), |_| None)?;
        for (row, numbers) in theirs.iter().enumerate() {
            for (col, &right) in
                numbers.iter().enumerate().filter(|&(col, &right)| mine[row][col] != right)
            {
                let edges = [row == 0, row + 1 == theirs.len(), col == 0, col + 1 == numbers.len()];
                slips.push(Slip { edges, yours: mine[row][col], right });
            }
        }
    }
    let first = slips.first()?;
    let names = ["first_row", "last_row", "first_column", "last_column"];
    let edge = (0..4).find(|&edge| slips.iter().all(|slip| slip.edges[edge]));
    let is_constant = slips.iter().all(|slip| slip.yours == first.yours);
    Some(match edge {
        Some(edge) => record!(only_at_edge {
            edge: Record::new(names[edge]),
            yours: first.yours,
            right: first.right
        }),
        None if is_constant => record!(cells_hold { yours: first.yours }),
        None => {
            let shown = wrong[0].yours().numbers().into_iter().zip(wrong[0].expected().numbers());
            record!(first_misplaced {
                number: shown
                    .filter(|(yours, right)| yours != right)
                    .map(|(_, right)| right)
                    .min()?
            })
        }
    })
}
