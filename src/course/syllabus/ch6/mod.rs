//! The steps of chapter 6.

mod brain;
mod command;
mod debug;
mod files;
mod modules;
mod referee;
mod tests;
mod threads;

use super::step::{Chapter, Step};

#[rustfmt::skip]
pub const CHAPTER: Chapter = Chapter { folder: "ch6_program", rows: &[
    Step::new("6.1", "tests", tests::parts, "try 6.1 ninth_move").patient(10),
    Step::new("6.2", "debug", debug::parts, "try 6.2 spiral 10").with_backtraces(),
    Step::new("6.3", "modules", modules::parts, "try 6.3"),
    Step::new("6.4", "command", command::parts, "try 6.4 3x7 cw").patient(10),
    Step::new("6.5", "files", files::parts, "try 6.5 a.sgf a.sgf a.sgf.1.bak").patient(10),
    Step::new("6.6", "threads", threads::parts, "try 6.6 match 200 4").patient(10),
    Step::new("6.7", "brain", brain::parts, "try 6.7 START 15; TURN 7,7; END").heavy(10),
] };
