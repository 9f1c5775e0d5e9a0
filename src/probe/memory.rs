//! A cap on the memory of a learner's code, which works the same on every system.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The most bytes that a learner's code may hold at once.
pub const MEMORY_LIMIT: usize = 256 << 20;

static HELD: AtomicUsize = AtomicUsize::new(0);

/// The system's allocator, except that it refuses to go past [`MEMORY_LIMIT`].
pub struct Capped;

// SAFETY: each request is either refused with a null pointer or passed to `System` unchanged.
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if HELD.fetch_add(layout.size(), Relaxed) + layout.size() > MEMORY_LIMIT {
            HELD.fetch_sub(layout.size(), Relaxed);
            return std::ptr::null_mut();
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}
