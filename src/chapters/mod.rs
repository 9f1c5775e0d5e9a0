//! The answer book: one module a step. Each is the model answer and the code that the REPL runs.

pub mod ch1_tic_tac_toe;
pub mod ch2_spiral;
pub mod ch3_any_board;
pub mod ch4_search;
