//! `gomocup`.

use std::io::{self, Write};
use std::time::Duration;

use super::arguments::player;
use super::prelude::*;
use crate::play::player::Player;
use crate::play::seat::Seat;
use crate::play::serve::{GOMOKU, serve};
use crate::play::strategy::Strategy;
use crate::repl::progress::check_interrupt;

pub fn gomocup(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let player = if args.is_empty() { Player::BuiltIn(Strategy::Engine) } else { player(args)? };
    args.end()?;
    if session.is_interactive() {
        return Err("this is for another program to run, as `arraycade gomocup`; \
             to play here, type `new 15x15 vs engine`"
            .into());
    }
    let seat = Seat::new(&player, GOMOKU)?;
    session.screen.flush()?;
    // The manager sets the time of each move.
    let mut table = session.table(Duration::ZERO, &|| check_interrupt().is_err());
    table.warm_up(&seat, GOMOKU)?;
    let complain = |error| _ = writeln!(io::stderr(), "error: {}", CommandError::from(error));
    Ok(serve(&mut io::stdin().lock(), &mut io::stdout(), &seat, &mut table, complain)?)
}
