//! `arena`.

use std::fs;
use std::io;
use std::path::Path;
use std::time::Duration;

use super::prelude::*;
use crate::ch6::{self, Score};
use crate::message::sanitize;
use crate::platform::process::cores;
use crate::play::arena::Match;
use crate::play::results::{Played, shortest_loss};
use crate::play::sgf;
use crate::text;

const MAX_GAMES: usize = 1_000_000;
const MAX_SAVED: usize = 10_000;
const MAX_THREADS: usize = 256;

pub fn arena(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let time = args.time(Duration::from_millis(100))?;
    let folder = args.flag("--save");
    let threads = args.number_flag("--threads").unwrap_or(cores());
    args.reject_if(
        !(1..=MAX_THREADS).contains(&threads),
        message!(arena_bad_threads { max: MAX_THREADS }),
    )?;
    let first = args.player()?;
    args.take("vs");
    let second = args.player()?;
    let games = args.number().unwrap_or(100);
    args.end()?;
    args.reject_if(
        !(1..=MAX_GAMES).contains(&games),
        message!(arena_bad_count { max: MAX_GAMES }),
    )?;

    let shape = session.state.game.shape;
    let players = [first.load(shape)?, second.load(shape)?];
    if let Some(folder) = &folder {
        args.reject_if(
            folder.is_empty() || games > MAX_SAVED,
            message!(arena_bad_save { max: MAX_SAVED }),
        )?;
        // Better to fail now than after a long match.
        fs::create_dir_all(folder).map_err(|error| cannot_save(folder, error))?;
    }
    let seed = session.state.dice.roll(u32::MAX as usize) as u64;
    let contest = Match { players, shape, games, allowance: session.allowance(time), seed };
    let progress = Progress::new(message!(busy_playing));
    let on_game = |score: Score| {
        progress.set_label(message!(busy_score { player: first, score }));
        progress.tick_of(score.counts().iter().sum(), games);
    };
    let games = contest.play(threads, &on_game, &|| progress.tick())?;
    let saved = folder.map_or(Ok(Vec::new()), |folder| save(&contest, &games, &folder));

    session.state.loss = shortest_loss(&games).map(|index| contest.replay(&games[index]));
    let files = saved.as_deref().unwrap_or_default();
    session.screen.print(text::arena::results(
        session.screen.style(),
        &contest,
        &games,
        &first,
        files,
    ))?;
    saved.map(drop)
}

/// Writes a file for each game, and returns their names in a form that is safe to show.
fn save(contest: &Match, games: &[Played], folder: &str) -> CommandResult<Vec<String>> {
    let progress = Progress::new(message!(busy_saving));
    let digits = games.len().to_string().len();
    let mut names = Vec::new();
    for (played, number) in games.iter().zip(1..) {
        if progress.tick_of(number, games.len()) {
            return Err(CommandError::Interrupted);
        }
        let path = Path::new(folder).join(format!("game-{number:0digits$}.sgf"));
        let text = sgf::write(&contest.replay(played), played.outcome);
        ch6::save(&path, &text).map_err(|error| cannot_save(folder, error))?;
        names.push(sanitize(&path.to_string_lossy(), 1));
    }
    Ok(names)
}

fn cannot_save(folder: &str, error: io::Error) -> CommandError {
    message!(arena_cannot_save { folder: quoted(folder), error }).into()
}
