//! The steps of chapter 1.

mod autosele;
mod duel;
mod init;
mod list;
mod outcome;
mod place;
mod versus;
mod win;

use super::step::{Chapter, Step};

#[rustfmt::skip]
pub const CHAPTER: Chapter = Chapter { folder: "ch1_tic_tac_toe", rows: &[
    Step::new("1.1", "init", init::parts, "try 1.1 8"),
    Step::new("1.2", "list", list::parts, "try 1.2 XO./.X./..."),
    Step::new("1.3", "win", win::parts, "try 1.3 XO./OX./..X X").practising(&["any", "all"]),
    Step::new("1.4", "place", place::parts, "try 1.4 0"),
    Step::new("1.5", "outcome", outcome::parts, "try 1.5 XOX/OXO/OXX").practising(&["match"]),
    Step::new("1.6", "duel", duel::parts, "try 1.6"),
    Step::new("1.7", "autosele", autosele::parts, "new vs mine:1.7").practising(&["find", "or_else"]),
    Step::new("1.8", "versus", versus::parts, "try 1.8"),
] };
