//! For the one step where a panic is the right answer.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static EXPECTED: Cell<bool> = const { Cell::new(false) };
}

/// Whether `code` panics. Such a panic prints nothing.
pub fn panics<T>(code: impl FnOnce() -> T) -> bool {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !EXPECTED.get() {
                usual(info);
            }
        }));
    });
    EXPECTED.set(true);
    let panicked = panic::catch_unwind(AssertUnwindSafe(code)).is_err();
    EXPECTED.set(false);
    panicked
}
