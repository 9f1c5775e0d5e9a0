//! Step 0.1.

use super::shared::*;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let greeting = program(|_| Ok("Hello, world!\n".into()))
        .rule(|_, yours| match yours.text().to_lowercase().contains("hello") {
            true => Ok(()),
            false => Err(record!(greeting).into()),
        })
        .mistake("prints_nothing", prints_nothing)
        .mistake("no_hello", Case::returned);
    vec![greeting]
}
