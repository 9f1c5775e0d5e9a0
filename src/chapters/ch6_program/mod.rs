//! Chapter 6: a program of your own.

mod files;

pub use files::save;
