//! Reading Rust source. It all works on tokens, so code that does not compile can be read too.
//! Macros are not expanded.

mod code_map;
mod cursor;
mod items;
pub mod lexer;
mod names;
mod walk;
mod walk_expression;

pub use code_map::{CodeMap, Point, PointKind};
pub use items::{Item, ItemKind, items, items_with_modules};
pub use names::{module_files, uses_function};
