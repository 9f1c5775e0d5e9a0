//! `tournament`.

use super::grade::{roster, take_paths};
use super::prelude::*;
use crate::class::naming::printable;
use crate::class::roster::Roster;
use crate::class::tournament::{Standing, Tournament};
use crate::repl::paths::normalize_words;

const DEFAULT_GAMES: usize = 4;
const MAX_GAMES: usize = 1000;

pub fn tournament(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let screen = &mut session.screen;
    let games = args.number_flag("--games").unwrap_or(DEFAULT_GAMES);
    let is_allowed = (1..=MAX_GAMES).contains(&games) && games.is_multiple_of(2);
    args.reject_if(!is_allowed, message!(tournament_bad_games { max: MAX_GAMES }))?;
    let board = normalize_words(&[args.flag("--board").unwrap_or("15x15".into())]);
    let shape = CommandArgs::new(board, Vec::new()).shape()?;
    let shape = shape.ok_or(CommandError::Usage(message!(tournament_bad_board)))?;
    let is_trusted = args.switch("--unconfined");
    let paths = take_paths(args);
    let roster = Roster { is_trusted, ..roster(screen, args, &paths)? };
    args.reject_if(roster.students.len() < 2, message!(tournament_too_few))?;

    let seed = session.state.dice.roll(u32::MAX as usize) as u64;
    let progress = Progress::new(message!(busy_playing));
    let tick = |done, total| progress.tick_of(done, total);
    let table = Tournament { shape, games, seed }.play(&roster, &tick)?;

    screen.println(message!(tournament_title { shape, games }))?;
    screen.println(screen.paint(message!(tournament_columns), Tone::Strong))?;
    for standing @ Standing { name, won, drawn, lost, .. } in &table {
        let rank = 1 + table.partition_point(|other| other.half_points() > standing.half_points());
        let points = standing.half_points() as f64 / 2.0;
        // The name comes last, so that no name can push the numbers out of line.
        let name = printable(name);
        screen.println(format!("{rank:>4}{points:>8.1}{won:>7}{drawn:>7}{lost:>7}  {name}"))?;
    }
    for Standing { name, forfeits, .. } in &table {
        let Some(why) = forfeits.first() else { continue };
        let line =
            message!(tournament_forfeits { student: printable(name), games: forfeits.len(), why });
        screen.println(screen.style().wrap(line, "", "  "))?;
    }
    Ok(())
}
