//! The steps of chapter 0.

mod arrays;
mod closures;
mod compiler;
mod conditions;
mod enums;
mod functions;
mod hello;
mod imports;
mod input;
mod mutable;
mod numbers;
mod options;
mod patterns;
mod question;
mod ranges;
mod references;
mod repeat;
mod results;
mod shared;
mod strings;
mod tracing;
mod tuples;
mod variables;

use super::step::{Chapter, Step};

#[rustfmt::skip]
pub const CHAPTER: Chapter = Chapter { folder: "ch0_first_steps", rows: &[
    Step::new("0.1", "hello", hello::parts, "try 0.1").optional(),
    Step::new("0.2", "variables", variables::parts, "try 0.2").optional(),
    Step::new("0.3", "compiler", compiler::parts, "try 0.3").optional().practising(&["let"]),
    Step::new("0.4", "mutable", mutable::parts, "try 0.4").optional().practising(&["mut"]),
    Step::new("0.5", "numbers", numbers::parts, "try 0.5").optional().practising(&["as", "try_from", "try_into"]),
    Step::new("0.6", "functions", functions::parts, "try 0.6 2 3").optional(),
    Step::new("0.7", "conditions", conditions::parts, "try 0.7 4").optional().practising(&["if"]),
    Step::new("0.8", "arrays", arrays::parts, "try 0.8 2").optional(),
    Step::new("0.9", "ranges", ranges::parts, "try 0.9 3").optional().practising(&["for"]),
    Step::new("0.10", "repeat", repeat::parts, "try 0.10 10").optional().practising(&["while"]),
    Step::new("0.11", "tracing", tracing::parts, "trace 0.11 100").optional(),
    Step::new("0.12", "tuples", tuples::parts, "try 0.12 2 3").optional(),
    Step::new("0.13", "patterns", patterns::parts, "try 0.13 5").optional().practising(&["match"]),
    Step::new("0.14", "enums", enums::parts, "try 0.14 draw").optional().practising(&["match"]),
    Step::new("0.15", "imports", imports::parts, "try 0.15 4").optional().practising(&["use"]),
    Step::new("0.16", "options", options::parts, "try 0.16 x").optional(),
    Step::new("0.17", "references", references::parts, "try 0.17 .../.O./... 1 3").optional(),
    Step::new("0.18", "strings", strings::parts, "try 0.18 5").optional(),
    Step::new("0.19", "results", results::parts, "try 0.19 10").optional(),
    Step::new("0.20", "question", question::parts, "try 0.20 4 6").optional().practising(&["?"]),
    Step::new("0.21", "closures", closures::parts, "try 0.21 XXX/OO./... X").optional(),
    Step::new("0.22", "input", input::parts, "try 0.22 Ann").optional(),
] };
