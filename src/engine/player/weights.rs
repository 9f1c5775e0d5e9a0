//! The weights, fitted to the engine's own games. `bench/engine.sh tune` prints this file.
//!
//! A cell has a shape in each of four directions, which makes six pairs of shapes. Each pair has a
//! weight, and the cell is worth their sum. That is how two threes come to count for more than
//! twice one three. A difference of 1000 stands for odds of about 3 to 1.

/// A weight for each pair of shapes: the row is the better shape, and the column is the other.
pub type Pairs = [&'static [i16]; 12];

/// What it is worth to have the move.
pub const TEMPO: i32 = 646;

/// The score for the shapes of the side to move.
#[rustfmt::skip]
pub const MOVER: Pairs = [
    /* Dead      */ &[   0],
    /* One       */ &[  -1,    6],
    /* OpenOne   */ &[   6,    5,   15],
    /* WideOne   */ &[  11,   11,   10,    5],
    /* Two       */ &[   7,   -2,    3,   10,   17],
    /* OpenTwo   */ &[  11,    6,   20,   16,    8,   76],
    /* WideTwo   */ &[  17,   16,   -4,   18,   26,   74,   76],
    /* Three     */ &[  12,   22,   35,   35,   48,   78,  131,   96],
    /* OpenThree */ &[  83,   65,  101,  105,   92,  258,  286,  193,  375],
    /* WideThree */ &[  68,   20,   42,  127,   81,  232,  390,  280,  282,  300],
    /* Four      */ &[  98,   91,  141,  162,  161,  336,  404,  298,  314,  307,  348],
    /* OpenFour  */ &[   0,  -22,  -12,   -1,   -7,   44,   67,   54,  140,  133,  174,    0],
];

/// The score for the shapes of the other side.
#[rustfmt::skip]
pub const WAITER: Pairs = [
    /* Dead      */ &[   0],
    /* One       */ &[   1,   -6],
    /* OpenOne   */ &[  -6,   -5,  -15],
    /* WideOne   */ &[ -11,  -11,  -10,   -5],
    /* Two       */ &[  -8,   -4,   -6,  -11,  -15],
    /* OpenTwo   */ &[ -15,   -6,  -12,  -15,  -16,  -37],
    /* WideTwo   */ &[ -20,   -4,    4,  -15,  -19,  -46,  -50],
    /* Three     */ &[ -20,  -37,  -29,  -32,  -39,  -41,  -70,  -40],
    /* OpenThree */ &[ -62,  -51,  -79,  -82,  -83, -142, -151, -117, -229],
    /* WideThree */ &[ -27,   34,   13, -140,  -82, -119, -211, -148, -144, -204],
    /* Four      */ &[ -94,  -72, -141, -145, -153, -288, -307, -275, -590, -438, -410],
    /* OpenFour  */ &[   0,   22,   12,    1,    0,  -23,  -35,  -31, -108,  -87, -205,    0],
];

/// The appeal of a move, for the shapes that it makes.
#[rustfmt::skip]
pub const ATTACK: Pairs = [
    /* Dead      */ &[   0],
    /* One       */ &[ -96, -210],
    /* OpenOne   */ &[  -6,  -45, -346],
    /* WideOne   */ &[-142,  -75, -181,  -24],
    /* Two       */ &[  88,  189,   34,  100,  251],
    /* OpenTwo   */ &[ 240,  270,  186,  449,  383,  686],
    /* WideTwo   */ &[ 375,  535,  504,  934,  735,  934, 1155],
    /* Three     */ &[ 317,  539,  577,  808,  670, 1081, 1209, 1049],
    /* OpenThree */ &[ 724,  645, 1013, 1444, 1111, 1816, 1719, 1429, 3014],
    /* WideThree */ &[1037, 1009, 1367, 2050, 1467, 1712, 1690, 1416, 2527, 2763],
    /* Four      */ &[1203, 1046, 1615, 2059, 1519, 1976, 1887, 1851, 5916, 5581,  839],
    /* OpenFour  */ &[ 839,  839,  839,  839,  839,  839,  839,  839,  839,  839,  839,  839],
];

/// The appeal of a move, for the shapes that it prevents.
#[rustfmt::skip]
pub const DEFENCE: Pairs = [
    /* Dead      */ &[   0],
    /* One       */ &[ -97, -126],
    /* OpenOne   */ &[  21,  -13, -155],
    /* WideOne   */ &[-158,  -26, -290, -288],
    /* Two       */ &[  40,   61,  -72,  -83, -115],
    /* OpenTwo   */ &[ 183,  112,  -25,  103,  106,   81],
    /* WideTwo   */ &[ 313,  392,  198,  320,  206,  257,  561],
    /* Three     */ &[ 274,  346,  282,  434,  312,  484,  610,  610],
    /* OpenThree */ &[ 630,  576,  532, 1070,  960, 1027, 1172, 1233, 1632],
    /* WideThree */ &[ 823,  727,  911, 1661, 1339, 1484, 1537, 1473, 1258,  967],
    /* Four      */ &[ 854,  747, 1023, 1651, 1429, 1761, 1864, 1653, 2252, 1658, 2328],
    /* OpenFour  */ &[2072, 1599, 2400, 3262, 2729, 3001, 3035, 2358, 2287, 1579, 1641,  -74],
];
