//! `train`.

use std::io::Write;

use crate::play::training::{self, PRACTICE};
use crate::repl::progress::Progress;
use crate::repl::session::Session;
use crate::repl::stop::Stop;
use crate::repl::words::Words;
use crate::text::chart::chart;

const MOST_GAMES: usize = 1_000_000;

pub fn train(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    let games = words.number().unwrap_or(PRACTICE);
    words.end()?;
    if !(1..=MOST_GAMES).contains(&games) {
        return Err(Stop::Usage("it plays 1 to 1,000,000 games; type no commas".to_string()));
    }
    let progress = Progress::bar(games);
    let cancel = |done| progress.tick(done, || "MENACE is playing itself".to_string());
    let stages =
        training::train(games, &mut session.state.dice, &cancel).ok_or(Stop::Interrupted)?;
    drop(progress);
    let text = chart(session.screen.style(), &stages);
    Ok(write!(session.screen, "{text}")?)
}
