//! The steps of chapter 3.

mod display;
mod game;
mod grid;
mod menu;
mod player;
mod random;
mod winner;

use super::step::{Chapter, Step};

#[rustfmt::skip]
pub const CHAPTER: Chapter = Chapter { folder: "ch3_any_board", rows: &[
    Step::new("3.1", "menu", menu::parts, "try 3.1"),
    Step::new("3.2", "grid", grid::parts, "try 3.2 3x5 2 4"),
    Step::new("3.3", "display", display::parts, "try 3.3 XO.../..X../....."),
    Step::new("3.4", "player", player::parts, "try 3.4"),
    Step::new("3.5", "random", random::parts, "arena mine:3.5 textbook").practising(&["filter", "collect"]),
    Step::new("3.6", "winner", winner::parts, "try 3.6 XXO./.XO./..O./.... 3").practising(&["take_while"]),
    Step::new("3.7", "game", game::parts, "try 3.7"),
] };
