//! The steps of chapter 4.

mod alphabeta;
mod bitboard;
mod champion;
mod forks;
mod memo;
mod minimax;
mod tree;
mod window;

use super::step::{Chapter, Step};

#[rustfmt::skip]
pub const CHAPTER: Chapter = Chapter { folder: "ch4_search", rows: &[
    Step::new("4.1", "tree", tree::parts, "try 4.1 .../.../...").heavy(4),
    Step::new("4.2", "forks", forks::parts, "audit mine:4.2").practising(&["filter", "filter_map", "retain"]),
    Step::new("4.3", "minimax", minimax::parts, "new vs mine:4.3").heavy(4).practising(&["max_by_key", "min_by_key", "max_by"]),
    Step::new("4.4", "alphabeta", alphabeta::parts, "try 4.4 .../.../...").heavy(4),
    Step::new("4.5", "memo", memo::parts, "try 4.5 .../.../...").heavy(4),
    Step::new("4.6", "bitboard", bitboard::parts, "try 4.6 XX./.O./... X"),
    Step::new("4.7", "champion", champion::parts, "new 11x11 vs mine:4.7").heavy(10),
] };
