//! `arena`.

use std::cell::Cell;
use std::io::Write;
use std::time::Duration;

use super::arguments::player;
use crate::ch6::Score;
use crate::play::arena;
use crate::repl::progress::Progress;
use crate::repl::session::Session;
use crate::repl::stop::Stop;
use crate::repl::words::Words;
use crate::text::report::printed;

const MOST_GAMES: usize = 1_000_000;

pub fn arena(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    let time = words.time(Duration::from_millis(100))?;
    let a = player(words)?;
    words.take("vs");
    let b = player(words)?;
    let games = words.number().unwrap_or(100);
    words.end()?;
    if !(1..=MOST_GAMES).contains(&games) {
        return Err(Stop::Usage("a match has 1 to 1,000,000 games".to_string()));
    }

    let shape = session.state.game.shape();
    let (progress, so_far) = (Progress::bar(games), Cell::new(Score::default()));
    let cancel = || {
        let score = so_far.get();
        progress.tick(score.counts().iter().sum(), || format!("{a}: {score}"))
    };
    let mut table = session.table(time, &cancel);
    let seats = [table.seat(a, shape)?, table.seat(b, shape)?];
    let score = arena::play(seats, shape, games, &mut table, &|score| so_far.set(score))?;
    let printed = printed(&table.printed);
    drop(progress);
    let [first, second] = seats.map(|seat| seat.player());
    Ok(writeln!(session.screen, "{printed}{first} against {second} on {shape}\n{a}: {score}")?)
}
