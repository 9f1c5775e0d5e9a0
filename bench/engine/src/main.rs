//! Matches and tuning for the engine. Run it through `bench/engine.sh`, which makes the copies.

extern crate self as arraycade;

/// The engine's words are not needed here.
macro_rules! message {
    ($($anything:tt)*) => {
        String::new()
    };
}

mod message {
    pub type Message = String;

    #[allow(non_upper_case_globals)]
    pub mod keys {
        pub const list_comma: () = ();
    }

    pub fn list(_: impl Iterator, _: ()) -> String {
        String::new()
    }
}

/// The sources under test, of which only a part is used here.
#[allow(unused)]
#[path = "../target/copies"]
mod copies {
    pub mod base;
    pub mod boards;
    pub mod chapters;
    pub mod engine;
    pub mod opening;
    #[path = "engine/player/shape.rs"]
    #[allow(clippy::duplicate_mod)]
    pub mod shape;
}

mod fit;
mod matches;
mod samples;
mod tune;

use std::time::Duration;

use copies::chapters::*;
use copies::{base, boards, engine, opening, shape};

fn main() {
    let mut words = std::env::args().skip(1);
    let command = words.next();
    let mut number = |default: usize| match words.next().map(|word| word.parse()) {
        None => default,
        Some(Ok(number @ 1..)) => number,
        Some(_) => usage(),
    };
    match command.as_deref() {
        Some("match") => {
            let (games, time) = (number(200), Duration::from_millis(number(50) as u64));
            matches::against_base(games, time, (number(15), number(15), number(5)));
        }
        Some("levels") => matches::levels(number(200)),
        Some("tune") => tune::print_weights(number(2000), number(5000) as u64),
        _ => usage(),
    }
}

fn usage() -> ! {
    eprintln!(
        "usage: match [GAMES [MILLISECONDS [ROWS COLS K]]] | levels [GAMES] | tune [GAMES [NODES]]"
    );
    std::process::exit(2);
}
