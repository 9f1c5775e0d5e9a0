//! Snapshots of boards and matrices.

use crate::support::{lock, lock_both};

pub fn boards() {
    lock_both(
        "board_3x3",
        &["new", "5", "show ascii", "position XX./OO./...", "3", "position XOX/XOO/OXX"],
    );
    lock_both("board_3x5", &["new 3x5", "place 2 5", "position XX.../OO.../.....", "1,3"]);
    lock_both("board_15x15", &["new 15x15", "8 8"]);
    lock("board_20x20", &[], &["new 20", "show ascii"]);
}

pub fn matrices() {
    lock_both(
        "spirals",
        &[
            "spiral 1",
            "spiral 3",
            "spiral 9",
            "spiral 10",
            "spiral 3x5",
            "spiral 4x2 cw",
            "spiral 9 at 5 5",
        ],
    );
}
