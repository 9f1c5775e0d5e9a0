//! `arena`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use super::arguments::player;
use super::prelude::*;
use crate::ch6::{self, Score};
use crate::platform::process::cores;
use crate::play::arena::Match;
use crate::play::results::Results;
use crate::play::seat::Seat;
use crate::repl::args::quoted;
use crate::repl::progress::Progress;
use crate::text;
use crate::text::report::sanitize;

const MAX_GAMES: usize = 1_000_000;
const MAX_SAVED: usize = 10_000;
const MAX_THREADS: usize = 256;

pub fn arena(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let time = args.time(Duration::from_millis(100))?;
    let (folder, threads) = (args.flag("--save"), threads(args)?);
    let a = player(args)?;
    args.take("vs");
    let b = player(args)?;
    let games = args.number().unwrap_or(100);
    args.end()?;
    if !(1..=MAX_GAMES).contains(&games) {
        return Err(CommandError::Usage("a match has 1 to 1,000,000 games".to_string()));
    }
    if folder.as_ref().is_some_and(|folder| folder.is_empty() || games > MAX_SAVED) {
        return Err(CommandError::Usage(
            "--save needs a folder, and at most 10,000 games".to_string(),
        ));
    }

    let shape = session.state.game.shape();
    let seats = [Seat::new(&a, shape)?, Seat::new(&b, shape)?];
    if let Some(folder) = &folder {
        // Better to fail now than after a long match.
        fs::create_dir_all(folder).map_err(|error| cannot_save(folder, error))?;
    }
    let seed = session.state.dice.roll(u32::MAX as usize) as u64;
    let contest = Match { seats, shape, games, allowance: session.allowance(time), seed };
    let progress = Progress::new(message!(busy_playing));
    let on_game = |score: Score| {
        progress.set_label(message!(busy_score { player: a, score }));
        progress.tick_of(score.counts().iter().sum(), games);
    };
    let results = contest.play(threads, &on_game, &|| progress.tick())?;
    let saved = folder.map_or(Ok(Vec::new()), |folder| save(&results, &folder, &progress));
    drop(progress);

    session.state.loss = results.shortest_loss().map(|index| results.game(index));
    let files = saved.as_deref().unwrap_or_default();
    let report = text::arena::results(session.screen.style(), &results, &a, files);
    write!(session.screen, "{report}")?;
    saved.map(drop)
}

/// Takes `--threads N`. The default is one for each core.
fn threads(args: &mut CommandArgs) -> CommandResult<usize> {
    match args.flag("--threads").map(|text| text.parse()) {
        None => Ok(cores()),
        Some(Ok(threads @ 1..=MAX_THREADS)) => Ok(threads),
        Some(_) => {
            Err(CommandError::Usage(format!("--threads needs a number from 1 to {MAX_THREADS}")))
        }
    }
}

/// Writes a file for each game, and returns their names in a form that is safe to show.
fn save(results: &Results, folder: &str, progress: &Progress) -> CommandResult<Vec<String>> {
    progress.set_label(message!(busy_saving));
    let digits = results.games.len().to_string().len();
    let save_one = |index: usize| {
        if progress.tick_of(index, results.games.len()) {
            return Err(CommandError::Interrupted);
        }
        let path = Path::new(folder).join(format!("game-{:0digits$}.sgf", index + 1));
        ch6::save(&path, &results.sgf(index)).map_err(|error| cannot_save(folder, error))?;
        Ok(sanitize(&path.to_string_lossy(), 1))
    };
    (0..results.games.len()).map(save_one).collect()
}

fn cannot_save(folder: &str, error: io::Error) -> CommandError {
    CommandError::Refused(format!(
        "cannot save the games in {}: {error}\n\
         Name a folder that you may write in, as in `--save games`.",
        quoted(folder)
    ))
}
