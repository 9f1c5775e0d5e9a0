//! Step 6.4: `spiral` as a command.
//! The lesson is ex6_4_command.md, or `lesson 6.4`.

#![allow(unused_imports)] // some are unused until you write the code

use std::env;
use std::process::ExitCode;

use arraycade::ch2::{Spiral, print, rectangle};

const USAGE: &str = "usage: spiral N|ROWSxCOLS [cw]";

fn main() -> ExitCode {
    todo!("read the arguments, and print the spiral or {USAGE}")
}
