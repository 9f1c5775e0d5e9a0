//! A cap on the memory of a learner's code, which works the same on every system, and a count of
//! its allocations.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The most bytes that a learner's code may hold at once.
pub const MEMORY_LIMIT: usize = 256 << 20;

static HELD: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    // Each thread counts its own, because another one reads the parent's requests meanwhile.
    static ALLOCATED: Cell<usize> = const { Cell::new(0) };
    static FREED: Cell<usize> = const { Cell::new(0) };
}

/// The result of `work`, and how often it allocated. Outside the child, that is always 0.
pub fn allocations<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let before = ALLOCATED.get();
    let result = work();
    (result, ALLOCATED.get() - before)
}

/// The result of `work`, and how many of its allocations it did not free.
pub fn leaks<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let before = FREED.get();
    let (result, allocated) = allocations(work);
    (result, allocated.saturating_sub(FREED.get() - before))
}

/// Does `work` without counting what it allocates and frees.
pub fn uncounted(work: &mut dyn FnMut()) {
    let allocated = ALLOCATED.get();
    let freed = FREED.get();
    work();
    ALLOCATED.set(allocated);
    FREED.set(freed);
}

/// The system's allocator, except that it refuses to go past [`MEMORY_LIMIT`].
pub struct Capped;

// SAFETY: each request is either refused with a null pointer or passed to `System` unchanged.
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if HELD.fetch_add(layout.size(), Relaxed) + layout.size() > MEMORY_LIMIT {
            HELD.fetch_sub(layout.size(), Relaxed);
            return std::ptr::null_mut();
        }
        ALLOCATED.set(ALLOCATED.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        FREED.set(FREED.get() + 1);
        unsafe { System.dealloc(pointer, layout) }
    }
}
