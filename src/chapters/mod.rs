//! The answer book: one module a step. Each is the model answer and the code
//! that the REPL runs.

#[path = "ch0_first_steps/mod.rs"]
pub mod ch0;
#[path = "ch1_tic_tac_toe/mod.rs"]
pub mod ch1;
#[path = "ch2_spiral/mod.rs"]
pub mod ch2;
#[path = "ch3_any_board/mod.rs"]
pub mod ch3;
#[path = "ch4_search/mod.rs"]
pub mod ch4;
#[path = "ch5_ownership/mod.rs"]
pub mod ch5;
#[path = "ch6_program/mod.rs"]
pub mod ch6;
#[path = "ch7_league/mod.rs"]
pub mod ch7;
