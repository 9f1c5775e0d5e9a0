//! The memory limit, measured by an allocator that counts.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use arraycade::ch3::initi_board;
use arraycade::engine::{Reason, choose_within};

use crate::support::nodes;

thread_local! {
    /// The bytes that this thread holds, and the most that it has held.
    static BYTES: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

fn count(change: isize) {
    let (held, most) = BYTES.get();
    BYTES.set((held + change, most.max(held + change)));
}

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The most bytes in use while choosing the first move on a square board.
fn peak(side: usize, budget: u64, bytes: usize) -> usize {
    BYTES.set((0, 0));
    let choice = choose_within(&initi_board(side, side), 5, &nodes(budget), bytes).unwrap();
    assert!(matches!(choice.reason, Reason::LooksBest(4..)), "{choice:?}");
    BYTES.get().1 as usize
}

#[test]
fn a_memory_limit_is_kept() {
    assert!(peak(20, 600_000, usize::MAX) > 3 << 20, "the limit would not be tested");
    assert!(peak(20, 600_000, 3 << 20) <= 3 << 20);
}

#[test]
fn no_memory_at_all_still_gives_a_move_in_two_mib() {
    assert!(peak(8, 200_000, 0) <= 2 << 20);
}
