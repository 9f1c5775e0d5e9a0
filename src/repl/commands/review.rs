//! `review`.

use std::io::Write;
use std::time::Duration;

use super::record::named_game;
use crate::engine::{self, Limit};
use crate::repl::progress::{Progress, carry_on};
use crate::repl::session::Session;
use crate::repl::stop::Stop;
use crate::repl::words::Words;
use crate::text::mistakes;

pub fn review(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    let time = words.time(Duration::from_secs(5))?;
    let game = match words.is_empty() {
        true => session.state.game.clone(),
        false => named_game(&session.state, words)?.1.game,
    };
    let record = game.record();
    if record.moves.is_empty() {
        return Err("there is no move to review; play a game, or type `review FILE`".into());
    }

    let progress = Progress::spinner();
    let keep_going = |_| !progress.tick(0, || "going through the game".to_string());
    let limit = Limit { effort: session.allowance(time).effort(), keep_going: &keep_going };
    let review = engine::review(&record.start, game.shape().k, &record.moves, &limit);
    drop(progress);
    carry_on()?;
    Ok(write!(session.screen, "{}", mistakes::review(session.screen.style(), &game, &review))?)
}
