//! `gomocup`.

use std::io::Write;
use std::time::Duration;

use super::arguments::player;
use super::prelude::*;
use crate::play::player::Player;
use crate::play::serve::{GOMOKU, serve};
use crate::play::strategy::Strategy;
use crate::repl::progress::check_interrupt;
use crate::text::refusal::refusal;

pub fn gomocup(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let player = if args.is_empty() { Player::BuiltIn(Strategy::Engine) } else { player(args)? };
    args.end()?;
    if session.is_interactive() {
        return Err(message!(brain_not_at_prompt).into());
    }
    let player = player.load(GOMOKU)?;
    session.screen.flush()?;
    // The manager sets the time of each move.
    let mut referee = session.referee(Duration::ZERO, &|| check_interrupt().is_err());
    referee.warm_up(&player, GOMOKU)?;
    Ok(serve(&player, &mut referee, refusal)?)
}
