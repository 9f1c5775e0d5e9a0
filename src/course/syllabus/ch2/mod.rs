//! The steps of chapter 2.

mod fill;
mod formula;
mod print;
mod rectangle;
mod turn;
mod walk;
mod walls;

use super::step::{Chapter, Step};

#[rustfmt::skip]
pub const CHAPTER: Chapter = Chapter { folder: "ch2_spiral", rows: &[
    Step::new("2.1", "walls", walls::parts, "try 2.1 5"),
    Step::new("2.2", "turn", turn::parts, "try 2.2 up 3 4").practising(&["match"]),
    Step::new("2.3", "fill", fill::parts, "try 2.3 6"),
    Step::new("2.4", "print", print::parts, "try 2.4 10x10"),
    Step::new("2.5", "rectangle", rectangle::parts, "try 2.5 3x7 cw"),
    Step::new("2.6", "formula", formula::parts, "try 2.6 1000000000 123456789 987654321").optional(),
] };
