//! The steps of chapter 5.

mod errors;
mod games;
mod generic;
mod menace;
mod record;
mod replay;
mod tokens;
mod undo;
mod variations;

use super::step::{Chapter, Step};

#[rustfmt::skip]
pub const CHAPTER: Chapter = Chapter { folder: "ch5_ownership", rows: &[
    Step::new("5.1", "record", record::parts, "try 5.1 .../.../... 1,1 0,2"),
    Step::new("5.2", "undo", undo::parts, "try 5.2 .../.../... 1 1,1 0,2"),
    Step::new("5.3", "tokens", tokens::parts, "try 5.3 (;PB[Zoë];B[cb])").practising(&["char_indices"]),
    Step::new("5.4", "replay", replay::parts, "try 5.4 .../.../... 1,1 0,2").practising(&["position", "find", "find_map"]),
    Step::new("5.5", "variations", variations::parts, "try 5.5 abc ad e"),
    Step::new("5.6", "errors", errors::parts, "try 5.6 5:3"),
    Step::new("5.7", "generic", generic::parts, "new vs mine:5.7").heavy(10),
    Step::new("5.8", "menace", menace::parts, "try 5.8"),
] };
