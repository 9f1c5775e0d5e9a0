//! `solve` and `analyze`.

use std::io::Write;
use std::time::{Duration, Instant};

use super::arguments::shape;
use super::play::ensure_ongoing;
use super::prelude::*;
use crate::ch1::Outcome;
use crate::engine::{self, Effort, Limit, MAX_SOLVED_CELLS, Value};
use crate::play::Game;
use crate::repl::progress::{Progress, check_interrupt};
use crate::text::board::board;
use crate::text::style::Tone;

const DEFAULT_TIME: Duration = Duration::from_secs(10);

pub fn solve(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let time = args.time(DEFAULT_TIME)?;
    let game = shape(args)?.map_or_else(|| session.state.game.clone(), Game::new);
    args.end()?;
    let start = Instant::now();
    let (value, nodes) = match game.outcome() {
        Outcome::Won(_) => (Some(Value::Loss), 0),
        Outcome::Draw => (Some(Value::Draw), 0),
        Outcome::Ongoing => {
            let solution =
                prove(&game, time, |limit| engine::solve(&game.grid(), game.shape().k, limit))?;
            (solution.value, solution.nodes)
        }
    };
    Ok(writeln!(session.screen, "{}\n{}", value_line(value), effort_line(nodes, start))?)
}

pub fn analyze(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let time = args.time(DEFAULT_TIME)?;
    args.end()?;
    let (game, screen) = (&session.state.game, &mut session.screen);
    ensure_ongoing(game)?;
    let start = Instant::now();
    let analysis = prove(game, time, |limit| engine::analyze(&game.grid(), game.shape().k, limit))?;

    let letter = |cell| {
        analysis.cells.iter().find(|(free, _)| *free == cell).map(|(_, value)| match value {
            Some(Value::Win) => ('W', Tone::Good),
            Some(Value::Draw) => ('D', Tone::Strong),
            Some(Value::Loss) => ('L', Tone::Bad),
            None => ('?', Tone::Faint),
        })
    };
    let cells_worth = |wanted: Option<Value>| -> String {
        let cells = analysis.cells.iter().filter(|(_, value)| *value == wanted);
        cells.map(|(cell, _)| format!(" {}", game.shape().number(*cell))).collect()
    };
    let unproved = cells_worth(None);
    write!(screen, "{}", board(screen.style(), game, false, &letter))?;
    writeln!(screen, "For {}: W wins, D draws, L loses.", game.turn())?;
    writeln!(screen, "{}", value_line(analysis.value))?;
    let best =
        analysis.value.map(|value| cells_worth(Some(value))).filter(|cells| !cells.is_empty());
    writeln!(screen, "best:{}", best.unwrap_or(" unknown".to_string()))?;
    if !unproved.is_empty() {
        writeln!(screen, "not proved in time, and marked ?:{unproved}")?;
    }
    Ok(writeln!(screen, "{}", effort_line(analysis.nodes, start))?)
}

/// Runs a search with progress on the screen, for at most `time`.
fn prove<T>(game: &Game, time: Duration, search: impl FnOnce(&Limit) -> T) -> CommandResult<T> {
    let cells = game.shape().cells();
    if cells > MAX_SOLVED_CELLS {
        return Err(format!(
            "the solver takes up to {MAX_SOLVED_CELLS} cells, and this board has {cells}; \
             try `solve 7x7 5`, or `trace ai engine` for this position"
        )
        .into());
    }
    let progress = Progress::new(message!(busy_solving { nodes: 0 }));
    let keep_going = |nodes| {
        progress.set_label(message!(busy_solving { nodes }));
        !progress.tick()
    };
    let result = search(&Limit { effort: Effort::Time(time), keep_going: &keep_going });
    check_interrupt().map(|()| result)
}

fn value_line(value: Option<Value>) -> String {
    format!("value: {}", value.map_or("unknown".to_string(), |value| value.to_string()))
}

fn effort_line(nodes: u64, start: Instant) -> String {
    format!("nodes: {nodes}, time: {:.2} s", start.elapsed().as_secs_f64())
}
