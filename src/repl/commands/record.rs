//! `moves`, `save` and `load`.

use std::path::Path;

use super::play::switch_to;
use super::prelude::*;
use crate::ch6;
use crate::message::sanitize;
use crate::play::sgf::{self, Loaded};
use crate::repl::args::normalize;
use crate::repl::session::State;
use crate::text::record;

pub fn moves(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let style = session.screen.style();
    let text = if args.take("all") {
        record::variations(style, &session.state.game)
    } else if args.take("sgf") {
        // A loaded name could hold control characters.
        sgf_text(&session.state).trim_end().replace(|it: char| it.is_control() && it != '\n', "")
    } else {
        record::moves(style, &session.state.game)
    };
    args.end()?;
    session.screen.println(text)
}

pub fn save(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let path = args.file()?;
    let file = sanitize(&path, 1);
    let backup = ch6::save(Path::new(&path), &sgf_text(&session.state))
        .map_err(|error| message!(sgf_cannot_save { file, error }))?;
    session.screen.println(match backup {
        Some(backup) => {
            message!(sgf_replaced { file, backup: sanitize(&backup.to_string_lossy(), 1) })
        }
        None => message!(sgf_saved { file }),
    })
}

pub fn load(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let (name, loaded) = named_game(&session.state, args)?;
    session.screen.print(record::loaded(session.screen.style(), &name, &loaded))?;
    switch_to(session, loaded.game)
}

/// The game of the `FILE` or the `--loss` that ends the line, and what to call it.
pub fn named_game(state: &State, args: &mut CommandArgs) -> CommandResult<(String, Loaded)> {
    let path = args.file()?;
    if normalize(&path) == "--loss" {
        let game = state.loss.clone().ok_or(message!(arena_no_loss))?;
        return Ok((message!(arena_loss_name).to_string(), Loaded { game, notes: Vec::new() }));
    }
    let name = sanitize(&path, 1);
    let loaded = sgf::load(&path).map_err(|error| record::load_error(&name, &error))?;
    Ok((name, loaded))
}

/// A computer's side that has no name yet gets its strategy's.
fn sgf_text(State { game, opponent, .. }: &State) -> String {
    let mut game = game.clone();
    if let Some((player, mark)) = opponent {
        game.players[*mark as usize].get_or_insert(player.to_string());
    }
    sgf::write(&game, game.outcome())
}
