//! Every command. To add one, write its function and give it a row in one of these files.

mod course;
mod games;
mod row;

use row::Row;

/// In the order of `help`.
pub fn commands() -> impl Iterator<Item = &'static Row> {
    games::ROWS.iter().chain(course::ROWS)
}
