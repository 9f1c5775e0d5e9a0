//! The memory limit, measured by an allocator that counts.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use arraycade::ch3::initi_board;
use arraycade::engine::{Effort, Limit, MoveReason, choose};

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

/// The most bytes in use while choosing the first move on the largest board.
fn peak(bytes: usize) -> usize {
    // A table is sized for the whole budget, even if the search is stopped early.
    let limit = Limit { effort: Effort::Nodes(10_000_000), keep_going: &|nodes| nodes < 20_000 };
    BYTES.set((0, 0));
    let choice = choose(&initi_board(20, 20), 5, &limit, bytes);
    assert!(matches!(choice.reason, MoveReason::LooksBest(4..)), "{choice:?}");
    BYTES.get().1 as usize
}

#[test]
fn a_memory_limit_is_kept() {
    assert!(peak(usize::MAX) > 3 << 20, "the limit would not be tested");
    assert!(peak(3 << 20) <= 3 << 20);
    assert!(peak(0) <= 2 << 20);
}

#[test]
fn the_solver_keeps_to_it_too() {
    let (grid, limit) = (initi_board(4, 16), nodes(100_000));
    choose(&grid, 4, &nodes(0), 0); // This builds the tables that last.
    BYTES.set((0, 0));
    let choice = choose(&grid, 4, &limit, (2 << 20) + (100 << 10));
    assert!(choice.steps.iter().any(|step| step.key.0 == "engine_not_solved"), "{choice:?}");
    assert!(BYTES.get().1 < 200 << 10, "{} bytes", BYTES.get().1);
}
