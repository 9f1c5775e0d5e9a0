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
    Step::new("5.1", "record", record::parts, "ownership, moves, `Clone`, drop", "try 5.1 .../.../... 1,1 0,2"),
    Step::new("5.2", "undo", undo::parts, "shared and exclusive borrows", "try 5.2 .../.../... 1 1,1 0,2"),
    Step::new("5.3", "tokens", tokens::parts, "lifetimes, `&str`, UTF-8", "try 5.3 (;PB[Zoë];B[cb])"),
    Step::new("5.4", "replay", replay::parts, "`impl Iterator`, laziness", "try 5.4 .../.../... 1,1 0,2"),
    Step::new("5.5", "variations", variations::parts, "`Box`, recursive types", "try 5.5 abc ad e"),
    Step::new("5.6", "errors", errors::parts, "`From`, `Error`, `Box<dyn Error>`", "try 5.6 5:3"),
    Step::new("5.7", "generic", generic::parts, "generics, associated types, `dyn`", "new vs mine:5.7").heavy(10),
    Step::new("5.8", "menace", menace::parts, "`Rc<RefCell<_>>`", "try 5.8"),
] };
