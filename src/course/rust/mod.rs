//! Reading Rust source.

pub mod lexer;
