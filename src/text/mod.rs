//! Data as words and pictures.

pub mod trace;
