//! `solve` and `analyze`.

use std::time::{Duration, Instant};

use super::play::ensure_ongoing;
use super::prelude::*;
use crate::ch1::Outcome;
use crate::ch3::Grid;
use crate::engine::{self, Analysis, Effort, GameValue, Limit, MAX_SOLVED_CELLS};
use crate::message::join;
use crate::play::Game;
use crate::repl::progress::check_interrupt;
use crate::text::board::board;

const DEFAULT_TIME: Duration = Duration::from_secs(10);

pub fn solve(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let time = args.time(DEFAULT_TIME)?;
    let game = args.shape()?.map_or_else(|| session.state.game.clone(), Game::new);
    args.end()?;
    let start = Instant::now();
    let (value, nodes) = match game.outcome() {
        Outcome::Won(_) => (Some(GameValue::Loss), 0),
        Outcome::Draw => (Some(GameValue::Draw), 0),
        Outcome::Ongoing => prove(&game, time, engine::solve).map(|it| (it.value, it.nodes))?,
    };
    session.screen.println(format!("{}\n{}", value_line(value), effort_line(nodes, start)))
}

pub fn analyze(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let time = args.time(DEFAULT_TIME)?;
    args.end()?;
    let game = &session.state.game;
    ensure_ongoing(game)?;
    let start = Instant::now();
    let Analysis { value, cells, nodes } = prove(game, time, engine::analyze)?;

    let letter = |cell| {
        let (_, value) = cells.iter().find(|(index, _)| index + 1 == game.shape.number(cell))?;
        Some(match value {
            Some(GameValue::Win) => ('W', Tone::Good),
            Some(GameValue::Draw) => ('D', Tone::Strong),
            Some(GameValue::Loss) => ('L', Tone::Bad),
            None => ('?', Tone::Faint),
        })
    };
    let cells_worth = |wanted| {
        let numbers =
            cells.iter().filter(|(_, value)| *value == wanted).map(|(index, _)| index + 1);
        Some(join(numbers, " ")).filter(|text| !text.is_empty())
    };
    let screen = &mut session.screen;
    screen.print(board(screen.style(), game, false, &letter))?;
    screen.println(message!(solve_legend { mark: game.turn() }))?;
    let best = value.and(cells_worth(value)).unwrap_or("unknown".into());
    screen.println(format!("{}\nbest: {best}", value_line(value)))?;
    if let Some(cells) = cells_worth(None) {
        screen.println(message!(solve_unproved { cells }))?;
    }
    screen.println(effort_line(nodes, start))
}

/// Runs a search with progress on the screen, for at most `time`.
fn prove(
    game: &Game,
    time: Duration,
    search: fn(&Grid, usize, &Limit) -> Analysis,
) -> CommandResult<Analysis> {
    let cells = game.shape.cells();
    refuse_if(cells > MAX_SOLVED_CELLS, message!(solve_too_big { max: MAX_SOLVED_CELLS, cells }))?;
    let progress = Progress::new(message!(busy_solving { nodes: 0 }));
    let keep_going = |nodes| {
        progress.set_label(message!(busy_solving { nodes }));
        !progress.tick()
    };
    let limit = Limit { effort: Effort::Time(time), keep_going: &keep_going };
    let analysis = search(game.grid(), game.shape.k, &limit);
    check_interrupt().map(|()| analysis)
}

// Scripts read these lines, and the one that starts with `best:`, so they are never translated.

fn value_line(value: Option<GameValue>) -> String {
    format!("value: {}", value.map_or("unknown", |value| ["loss", "draw", "win"][value as usize]))
}

fn effort_line(nodes: u64, start: Instant) -> String {
    format!("nodes: {nodes}, time: {:.2} s", start.elapsed().as_secs_f64())
}
