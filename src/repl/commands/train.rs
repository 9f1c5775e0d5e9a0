//! `train`.

use super::prelude::*;
use crate::play::training::{self, PRACTICE};
use crate::text::chart::chart;

const MAX_GAMES: usize = 1_000_000;

pub fn train(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let games = args.number().unwrap_or(PRACTICE);
    args.end()?;
    args.reject_if(
        !(1..=MAX_GAMES).contains(&games),
        message!(train_bad_count { max: MAX_GAMES }),
    )?;
    let progress = Progress::new(message!(train_progress));
    let cancel = |done| progress.tick_of(done, games);
    let stages = training::train(games, &mut session.state.dice, &cancel)
        .ok_or(CommandError::Interrupted)?;
    session.screen.print(chart(session.screen.style(), &stages))
}
