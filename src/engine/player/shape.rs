//! What a mark on a free cell would make: a **shape** in each direction, and a **force** in all.
//!
//! The names are those of five in a row, but they go by what is missing, so they fit any k. A
//! "four" is missing one cell, a "three" two, and so on. With `*` as the new mark:
//!
//! ```text
//! O X X * X . .    Four        one line is missing one cell
//! . X X * X . .    OpenFour    two such lines: a fork
//! O X X * . . .    Three       one line is missing two cells
//! O . X * X . .    OpenThree   one more mark makes an open four
//! . . X * X . .    WideThree   the same, in two ways
//! ```

use std::sync::OnceLock;

/// The largest k with a table of shapes. Each step up would make the table 16 times as big.
const MAX_TABLE_K: usize = 5;

/// The best that a mark does along one direction, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LineShape {
    /// No live line passes through the cell.
    Dead,
    /// Four cells or more are missing.
    One,
    OpenOne,
    WideOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

use LineShape::*;

impl LineShape {
    /// Every shape, in order.
    pub const ALL: [LineShape; 13] = [
        Dead, One, OpenOne, WideOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four,
        OpenFour, Five,
    ];

    /// The shape of a mark in the middle of `window`, for the side that comes first in it.
    pub fn of(window: Window, k: usize) -> LineShape {
        // Among the fullest lines, count those that differ from the last in a single free cell.
        let mut fewest = u32::MAX;
        let mut ways = 0;
        let mut last = 0;
        for gap in gaps(window, k) {
            let missing = gap.count_ones();
            if missing < fewest {
                (fewest, ways, last) = (missing, 0, gap);
            } else if missing == fewest {
                ways += usize::from((gap ^ last).count_ones() == 2);
                last = gap;
            }
        }
        let by_ways = match fewest {
            0 => [Five; 3],
            1 => [Four, OpenFour, OpenFour],
            2 => [Three, OpenThree, WideThree],
            3 => [Two, OpenTwo, WideTwo],
            u32::MAX => [Dead; 3],
            _ => [One, OpenOne, WideOne],
        };
        by_ways[ways.min(2)]
    }
}

/// A free cell and the k - 1 cells on either side of it, as one set of bits for each side.
/// A cell beyond the edge of the board is in both sets.
pub type Window = [u64; 2];

/// What each live line through the middle of the window would be missing after a mark there.
pub fn gaps([own, enemy]: Window, k: usize) -> impl Iterator<Item = u64> {
    let lines = (0..k).map(move |first| ((1 << k) - 1) << first);
    lines.filter(move |line| line & enemy == 0).map(move |line| line & !own & !(1 << (k - 1)))
}

/// Gives both sides' shapes in a window, from a table if k is small.
pub struct ShapeTable {
    k: usize,
    table: Option<&'static [[LineShape; 2]]>,
}

impl ShapeTable {
    /// The first call for each k builds its table.
    pub fn new(k: usize) -> ShapeTable {
        static TABLES: [OnceLock<Vec<[LineShape; 2]>>; MAX_TABLE_K + 1] =
            [const { OnceLock::new() }; MAX_TABLE_K + 1];
        let table = TABLES.get(k).map(|table| &table.get_or_init(|| tabulate(k))[..]);
        ShapeTable { k, table }
    }

    /// The shapes for the two sides, in the order of the window.
    #[inline]
    pub fn get(&self, window: Window) -> [LineShape; 2] {
        match self.table {
            Some(table) => table[index(window, self.k)],
            None => both(window, self.k),
        }
    }
}

fn both([x, o]: Window, k: usize) -> [LineShape; 2] {
    [LineShape::of([x, o], k), LineShape::of([o, x], k)]
}

fn tabulate(k: usize) -> Vec<[LineShape; 2]> {
    let sets = (0..1 << (2 * k - 1)).filter(|set| set >> (k - 1) & 1 == 0);
    let mut table = vec![[Dead; 2]; 1 << (4 * k - 3)];
    for x in sets.clone() {
        for o in sets.clone() {
            table[index([x, o], k)] = both([x, o], k);
        }
    }
    table
}

/// The two sets, side by side. The middle of a window is always free, so one of them leaves it out.
fn index([x, o]: Window, k: usize) -> usize {
    let middle_dropped = (x >> k << (k - 1)) | (x & ((1 << (k - 1)) - 1));
    (middle_dropped << (2 * k - 1) | o) as usize
}

/// How strongly a mark forces the other side to answer, given its shapes in all four directions.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Force {
    /// The other side may play where it likes.
    #[default]
    Quiet,
    /// Two open threes. Only fours can save the other side.
    TwoThrees,
    /// A four, and little else.
    Four,
    /// A four, and a shape that may lead to the next one.
    FourAndMore,
    /// A four and an open three. It wins unless the block makes a four too.
    FourThree,
    /// Threats on two cells.
    Fork,
    /// A whole line.
    Five,
}

impl Force {
    /// The force of the two best among four sorted shapes.
    pub fn of([.., second, best]: [LineShape; 4]) -> Force {
        match (best, second) {
            (Five, _) => Force::Five,
            (OpenFour, _) | (Four, Four) => Force::Fork,
            (Four, OpenThree | WideThree) => Force::FourThree,
            (Four, OpenTwo | WideTwo | Three) => Force::FourAndMore,
            (Four, _) => Force::Four,
            (_, OpenThree | WideThree) => Force::TwoThrees,
            _ => Force::Quiet,
        }
    }
}
