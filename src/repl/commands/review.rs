//! `review`.

use std::io::Write;
use std::time::Duration;

use super::prelude::*;
use super::record::named_game;
use crate::engine::{self, Limit};
use crate::repl::progress::{Progress, check_interrupt};
use crate::text::review;

pub fn review(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let time = args.time(Duration::from_secs(5))?;
    let game = match args.is_empty() {
        true => session.state.game.clone(),
        false => named_game(&session.state, args)?.1.game,
    };
    let record = game.record();
    if record.moves.is_empty() {
        return Err("there is no move to review; play a game, or type `review FILE`".into());
    }

    let progress = Progress::new(message!(busy_reviewing));
    let keep_going = |_| !progress.tick();
    let limit = Limit { effort: session.allowance(time).effort(), keep_going: &keep_going };
    let review = engine::review(&record.start, game.shape().k, &record.moves, &limit);
    drop(progress);
    check_interrupt()?;
    Ok(write!(session.screen, "{}", review::review(session.screen.style(), &game, &review))?)
}
