//! Noticing that an exercise calls the model answer of its own step.
//!
//! In the library that a check links with, each function that a learner is asked to write starts
//! with a call to [`enter`]. The chapters themselves know nothing of it.

use std::cell::Cell;
use std::panic::Location;
use std::sync::{Mutex, OnceLock};

use super::serve::note;
use crate::record;

static STEP: OnceLock<&str> = OnceLock::new();
static NOTED: Mutex<Vec<&Location>> = Mutex::new(Vec::new());

thread_local! {
    /// Whether such a function is running. What it calls in turn is not the learner's doing.
    static IS_INSIDE: Cell<bool> = const { Cell::new(false) };
}

/// From now on, calls of this step's model are noted.
pub fn watch(step: &'static str) {
    STEP.get_or_init(|| step);
}

/// Lives as long as the call.
pub struct Call {
    was_inside: bool,
}

/// Marks the start of `function`, whose head is on `line` of the model of `step`.
#[track_caller]
#[inline]
pub fn enter(step: &str, function: &str, line: u32) -> Call {
    let was_inside = IS_INSIDE.replace(true);
    if !was_inside && STEP.get() == Some(&step) {
        report(function, line, Location::caller());
    }
    Call { was_inside }
}

fn report(function: &str, own_line: u32, caller: &'static Location) {
    let (line, column) = (caller.line(), caller.column());
    // Some checks count allocations, so the library's own calls must not cause any.
    let is_ours = match caller.file().rsplit(['/', '\\']).take_while(|&name| name != "src").last() {
        Some("boards" | "probe") => true,
        // A call through a function pointer seems to come from the function's own head.
        Some("chapters") => line != own_line,
        _ => false,
    };
    if !is_ours
        && let Ok(mut noted) = NOTED.lock()
        && !noted.contains(&caller)
    {
        noted.push(caller);
        let file = caller.file().replace('\\', "/");
        note(record!(own_model { function, file, line, column }));
    }
}

impl Drop for Call {
    #[inline]
    fn drop(&mut self) {
        IS_INSIDE.set(self.was_inside);
    }
}
