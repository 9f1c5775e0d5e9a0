//! `new`, `place`, `show`, `ai`, `undo`, `redo` and `position`.

use std::io::Write;
use std::time::Duration;

use super::arguments::{self, shape};
use super::prelude::*;
use crate::boards::{grid_text, parse_grid};
use crate::ch3::MoveError;
use crate::play::player::Player;
use crate::play::seat::Seat;
use crate::play::strategy::{Move, Strategy};
use crate::play::{Game, Shape};
use crate::repl::progress::Progress;
use crate::repl::session::{State, THINKING_TIME};
use crate::text::board;
use crate::text::report::printed;

pub fn new(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let time = args.time(THINKING_TIME)?;
    let shape = shape(args)?.unwrap_or(Shape::CLASSIC);
    let player = args.take("vs").then(|| arguments::player(args)).transpose()?;
    let second = player.is_some() && !args.take("first") && args.take("second");
    args.end()?;

    let game = Game::new(shape);
    let mut news = format!("New game: {shape}.");
    (session.state.opponent, session.state.time) = (None, time);
    if let Some(player) = player {
        let progress = Progress::new(message!(busy_preparing { player }));
        let cancel = || progress.tick();
        session.table(time, &cancel).warm_up(&Seat::new(&player, shape)?, shape)?;
        let mark = if second { game.turn() } else { game.turn().other() };
        news += &format!(" You are {}, and {player} is {mark}.", mark.other());
        session.state.opponent = Some((player, mark));
    }
    session.state.game = game;
    answer_and_show(session, news + "\n")
}

pub fn place(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let first =
        args.number().ok_or_else(|| args.missing(keys::args_no_cell, keys::args_not_cell))?;
    let second = args.number();
    args.end()?;
    let game = &mut session.state.game;
    ensure_ongoing(game)?;
    let Shape { rows, cols, .. } = game.shape();
    let cell = match second {
        None => game.shape().cell(first),
        Some(col) => first.checked_sub(1).zip(col.checked_sub(1)),
    };
    match cell.map_or(Err(MoveError::OffBoard), |cell| game.play(cell)) {
        Ok(()) => answer_and_show(session, String::new()),
        Err(MoveError::Taken) => {
            Err("that cell is taken; choose a free one, as `show` draws them".into())
        }
        Err(_) => Err(format!(
            "that is off the board; type a cell from 1 to {}, or a row from 1 to {rows} \
             and a column from 1 to {cols}",
            rows * cols
        )
        .into()),
    }
}

pub fn show(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let ascii = args.take("ascii");
    args.end()?;
    draw(session, ascii)
}

pub fn draw(session: &mut Session, ascii: bool) -> CommandResult {
    let text = board::with_status(session.screen.style(), &session.state.game, ascii);
    Ok(write!(session.screen, "{text}")?)
}

pub fn ai(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let (player, time) = player_to_move(&session.state, args)?;
    let news = computer_move(session, &player, time)?;
    answer_and_show(session, news)
}

/// The strategy and the time on the line, or else the game's. The game must have a move left.
pub fn player_to_move(state: &State, args: &mut CommandArgs) -> CommandResult<(Player, Duration)> {
    let time = args.time(state.time)?;
    let player = match &state.opponent {
        _ if !args.is_empty() => arguments::player(args)?,
        Some((opponent, _)) => opponent.clone(),
        None => Player::BuiltIn(Strategy::default_for(state.game.shape())),
    };
    args.end()?;
    ensure_ongoing(&state.game)?;
    Ok((player, time))
}

pub fn undo(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    args.end()?;
    let State { game, opponent, .. } = &mut session.state;
    while game.undo() {
        if opponent.as_ref().is_none_or(|(_, mark)| *mark != game.turn()) {
            return draw(session, false);
        }
    }
    Err("there is no move of yours to take back; make one with `place`, or type `new`".into())
}

pub fn redo(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let all = args.take("all");
    args.end()?;
    let State { game, opponent, .. } = &mut session.state;
    if !game.redo() {
        return Err("there is no move to play again; `redo` follows an `undo`".into());
    }
    if all {
        game.redo_all();
    } else if opponent.as_ref().is_some_and(|(_, mark)| *mark == game.turn()) {
        game.redo();
    }
    answer_and_show(session, String::new())
}

pub fn position(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let game = &session.state.game;
    let mut rows = String::new();
    while let Some(piece) =
        args.next_as(|word| word.parse::<usize>().is_err().then(|| word.to_string()))
    {
        // Spaces may stand round a slash, or in place of it.
        let joined = rows.is_empty() || rows.ends_with('/') || piece.starts_with('/');
        rows += &format!("{}{piece}", if joined { "" } else { "/" });
    }
    if rows.is_empty() {
        args.end()?;
        let shape = game.shape();
        let k = if shape.has_usual_k() { String::new() } else { format!(" {}", shape.k) };
        return Ok(writeln!(session.screen, "{}{k}", grid_text(&game.grid()))?);
    }
    let k = args.number();
    args.end()?;
    let game = parse_grid(&rows)
        .map_err(String::from)
        .and_then(|grid| Game::at(&grid, k))
        .map_err(CommandError::Usage)?;
    take_up(&mut session.state, game);
    draw(session, false)
}

/// Goes on with another game. The person takes the side to move, and the opponent stays if it can.
pub fn take_up(state: &mut State, game: Game) {
    let stays = state.opponent.take().filter(|(player, _)| player.plays(game.shape()));
    state.opponent = stays.map(|(player, _)| (player, game.turn().other()));
    state.game = game;
}

pub fn ensure_ongoing(game: &Game) -> CommandResult {
    if game.is_over() { Err("the game is over; type `new`, or `undo`".into()) } else { Ok(()) }
}

/// Lets the opponent move if it is its turn. Nothing is printed until all has gone well.
fn answer_and_show(session: &mut Session, mut news: String) -> CommandResult {
    let State { game, opponent, time, .. } = &session.state;
    if let Some((player, mark)) = opponent.clone()
        && mark == game.turn()
        && !game.is_over()
    {
        news += &computer_move(session, &player, *time)?;
    }
    write!(session.screen, "{news}")?;
    draw(session, false)
}

fn computer_move(session: &mut Session, player: &Player, time: Duration) -> CommandResult<String> {
    let (choice, news) = think(session, player, time, "plays")?;
    session.state.game.play(choice.cell).map_err(|error| error.to_string())?;
    Ok(news)
}

/// The move that `player` chooses, and the lines that tell of it with this `verb`.
pub fn think(
    session: &mut Session,
    player: &Player,
    time: Duration,
    verb: &str,
) -> CommandResult<(Move, String)> {
    let progress = Progress::new(message!(busy_thinking { player }));
    let cancel = || progress.tick();
    let game = session.state.game.clone();
    let mut table = session.table(time, &cancel);
    let seat = Seat::new(player, game.shape())?;
    let choice = table.choose(&seat, &game)?;
    let (row, col) = choice.cell;
    let news = format!(
        "{}{} {verb} {} (row {}, column {}), {}: {}\n",
        printed(&table.printed),
        game.turn(),
        game.shape().number(choice.cell),
        row + 1,
        col + 1,
        seat.player(),
        choice.reason
    );
    Ok((choice, news))
}
