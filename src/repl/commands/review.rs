//! `review`.

use std::time::Duration;

use super::prelude::*;
use super::record::named_game;
use crate::engine::{self, Limit};
use crate::repl::progress::check_interrupt;
use crate::text::review;

pub fn review(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let time = args.time(Duration::from_secs(5))?;
    let game = match args.is_empty() {
        true => session.state.game.clone(),
        false => named_game(&session.state, args)?.1.game,
    };
    refuse_if(game.record().moves.is_empty(), message!(review_no_moves))?;

    let cancel = busy(message!(busy_reviewing));
    let limit = Limit { effort: session.allowance(time).effort(), keep_going: &|_| !cancel() };
    let review = engine::review(game.record(), game.shape.k, &limit);
    check_interrupt()?;
    session.screen.print(review::review(session.screen.style(), &game, &review))
}
