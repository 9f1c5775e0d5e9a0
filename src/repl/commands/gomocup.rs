//! `gomocup`.

use std::io::Write;
use std::time::Duration;

use super::prelude::*;
use crate::platform::signals::is_interrupted;
use crate::play::player::Player;
use crate::play::serve::{GOMOKU, serve};
use crate::play::strategy::Strategy;
use crate::text::refusal::refusal;

pub fn gomocup(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let player = if args.is_empty() { Player::BuiltIn(Strategy::Engine) } else { args.player()? };
    args.end()?;
    refuse_if(session.is_interactive(), message!(brain_not_at_prompt))?;
    let player = player.load(GOMOKU)?;
    session.screen.flush()?;
    // The manager sets the time of each move.
    let mut referee = session.referee(Duration::ZERO, &is_interrupted);
    referee.warm_up(&player, GOMOKU)?;
    Ok(serve(&player, &mut referee, refusal)?)
}
