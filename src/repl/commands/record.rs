//! `moves`, `save` and `load`.

use std::io::Write;
use std::path::Path;

use super::play::{draw, take_up};
use super::prelude::*;
use crate::ch1::Mark;
use crate::ch6;
use crate::play::sgf::{self, Loaded};
use crate::repl::args::normalize;
use crate::repl::session::State;
use crate::text::record;
use crate::text::report::sanitize;

pub fn moves(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let (style, game) = (session.screen.style(), &session.state.game);
    let text = if args.take("all") {
        record::variations(style, game)
    } else if args.take("sgf") {
        // A loaded name could hold control characters.
        String::from_iter(
            saved(&session.state).chars().filter(|&it| it == '\n' || !it.is_control()),
        )
    } else {
        record::moves(style, game)
    };
    args.end()?;
    Ok(write!(session.screen, "{text}")?)
}

pub fn save(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let (path, name) = file(args)?;
    let backup = ch6::save(Path::new(&path), &saved(&session.state)).map_err(|error| {
        format!(
            "cannot save {name}: {error}\n\
             Name a file in a folder that you may write in, as in `save game.sgf`."
        )
    })?;
    writeln!(session.screen, "Saved {name}.")?;
    if let Some(backup) = backup {
        let backup = sanitize(&backup.to_string_lossy(), 1);
        writeln!(session.screen, "The file that was there is now {backup}.")?;
    }
    Ok(())
}

pub fn load(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let (name, loaded) = named_game(&session.state, args)?;
    write!(session.screen, "{}", record::loaded(&name, &loaded))?;
    take_up(&mut session.state, loaded.game);
    draw(session, false)
}

/// The game of the `FILE` or the `--loss` that ends the line, and what to call it.
pub fn named_game(state: &State, args: &mut CommandArgs) -> CommandResult<(String, Loaded)> {
    let (path, name) = file(args)?;
    if normalize(&path) == "--loss" {
        let game = state.loss.clone().ok_or(
            "there is no loss from a match in this run; hold one with `arena`, \
             and add `--save DIR` to keep its games",
        )?;
        return Ok(("the shortest loss".to_string(), Loaded { game, variations: 0, games: 1 }));
    }
    let loaded = sgf::load(Path::new(&path)).map_err(|fault| record::fault(&name, &fault))?;
    Ok((name, loaded))
}

/// The one path that ends the line, and the same in a form that is safe to show.
fn file(args: &mut CommandArgs) -> CommandResult<(String, String)> {
    let path = args.next().ok_or_else(|| args.missing(keys::args_no_file, keys::args_not_file))?;
    if !args.is_empty() {
        return Err(CommandError::Usage(
            "name one file, in quotes if its name has spaces".to_string(),
        ));
    }
    let name = sanitize(&path, 1);
    Ok((path, name))
}

/// The game as SGF. A computer's side that has no name yet gets its strategy's.
fn saved(State { game, opponent, .. }: &State) -> String {
    let mut game = game.clone();
    if let Some((player, mark)) = opponent {
        game.players[usize::from(*mark == Mark::O)].get_or_insert(player.to_string());
    }
    sgf::write(&game)
}
