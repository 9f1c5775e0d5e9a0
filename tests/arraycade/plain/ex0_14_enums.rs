//! Step 0.14: a type with a few values, written plainly.

pub enum Ending {
    Win,
    Draw,
    Loss,
}

pub fn points(ending: Ending) -> u32 {
    let points = match ending {
        Ending::Loss => 0,
        Ending::Win => 3,
        _ => 1,
    };
    points
}
