//! `new`, `place`, `show`, `ai`, `undo`, `redo` and `position`.

use std::time::Duration;

use super::prelude::*;
use crate::boards::{grid_text, parse_grid};
use crate::ch3::MoveError;
use crate::message::Key;
use crate::play::player::Player;
use crate::play::strategy::{Move, Strategy};
use crate::play::{Game, Shape};
use crate::repl::session::{State, THINKING_TIME};
use crate::text::board;
use crate::text::report::printed;

pub fn new(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let time = args.time(THINKING_TIME)?;
    let shape = args.shape()?.unwrap_or(Shape::CLASSIC);
    let player = args.take("vs").then(|| args.player()).transpose()?;
    let second = player.is_some() && !args.take("first") && args.take("second");
    args.end()?;

    let game = Game::new(shape);
    let mut news = message!(play_new_game { shape });
    session.state.opponent = None;
    if let Some(player) = player {
        session
            .referee(time, &busy(message!(busy_preparing { player })))
            .warm_up(&player, shape)?;
        let mark = if second { game.turn() } else { game.turn().other() };
        news = message!(play_new_game_against { shape, own: mark.other(), player, mark });
        session.state.opponent = Some((player, mark));
    }
    session.state.time = time;
    session.state.game = game;
    answer_and_show(session, format!("{news}\n"))
}

pub fn place(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let first =
        args.number().ok_or_else(|| args.missing(keys::args_no_cell, keys::args_not_cell))?;
    let second = args.number();
    args.end()?;
    let game = &mut session.state.game;
    ensure_ongoing(game)?;
    let Shape { rows, cols, .. } = game.shape;
    let cell = match second {
        None => game.shape.cell(first),
        Some(col) => first.checked_sub(1).zip(col.checked_sub(1)),
    };
    match cell.map_or(Err(MoveError::OffBoard), |cell| game.play(cell)) {
        Ok(()) => answer_and_show(session, String::new()),
        Err(MoveError::Taken) => Err(message!(play_taken).into()),
        Err(_) => Err(message!(play_off_board { cells: rows * cols, rows, cols }).into()),
    }
}

pub fn show(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let ascii = args.take("ascii");
    args.end()?;
    draw(session, ascii)
}

fn draw(session: &mut Session, ascii: bool) -> CommandResult {
    session.screen.print(board::with_status(session.screen.style(), &session.state.game, ascii))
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
        _ if !args.is_empty() => args.player()?,
        Some((opponent, _)) => opponent.clone(),
        None if state.game.shape == Shape::CLASSIC => Player::BuiltIn(Strategy::Textbook),
        None => Player::BuiltIn(Strategy::Engine),
    };
    args.end()?;
    ensure_ongoing(&state.game)?;
    Ok((player, time))
}

pub fn undo(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    args.end()?;
    while session.state.game.undo() {
        if session.state.opponent_to_move().is_none() {
            return draw(session, false);
        }
    }
    Err(message!(play_nothing_to_undo).into())
}

pub fn redo(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let all = args.take("all");
    args.end()?;
    let state = &mut session.state;
    state.game.history.redo().ok_or(message!(play_nothing_to_redo))?;
    if all {
        state.game.history.redo_all();
    } else if state.opponent_to_move().is_some() {
        state.game.history.redo();
    }
    answer_and_show(session, String::new())
}

pub fn position(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    if args.is_empty() {
        let game = &session.state.game;
        let k = if game.shape.has_usual_k() { String::new() } else { format!(" {}", game.shape.k) };
        return session.screen.println(grid_text(game.grid()) + &k);
    }
    let mut words = args.rest();
    let k = words.last().and_then(|word| word.parse().ok());
    words.pop_if(|_| k.is_some());
    // There may be spaces around a slash, or in place of it.
    let rows = words.join(" ").replace(" /", "/").replace("/ ", "/").replace(' ', "/");
    let game = parse_grid(&rows).and_then(|grid| Game::at(&grid, k));
    switch_to(session, game.map_err(CommandError::Usage)?)
}

/// Goes on with another game. The person takes the side to move, and the opponent stays if it can.
pub fn switch_to(session: &mut Session, game: Game) -> CommandResult {
    let stays = session.state.opponent.take().filter(|(player, _)| player.plays(game.shape));
    session.state.opponent = stays.map(|(player, _)| (player, game.turn().other()));
    session.state.game = game;
    draw(session, false)
}

pub fn ensure_ongoing(game: &Game) -> CommandResult {
    refuse_if(game.is_over(), message!(play_game_over))
}

/// Lets the opponent move if it is its turn. Nothing is printed until all has gone well.
fn answer_and_show(session: &mut Session, mut news: String) -> CommandResult {
    if let Some(player) = session.state.opponent_to_move()
        && !session.state.game.is_over()
    {
        news += &computer_move(session, &player, session.state.time)?;
    }
    session.screen.print(news)?;
    draw(session, false)
}

fn computer_move(session: &mut Session, player: &Player, time: Duration) -> CommandResult<String> {
    let (choice, news) = think(session, player, time, keys::play_plays)?;
    session.state.game.history.play(choice.cell);
    Ok(news)
}

/// The move that `player` chooses, and the lines that report it with this `sentence`.
pub fn think(
    session: &mut Session,
    player: &Player,
    time: Duration,
    sentence: Key,
) -> CommandResult<(Move, String)> {
    let cancel = busy(message!(busy_thinking { player }));
    let game = session.state.game.clone();
    let player = player.load(game.shape)?;
    let style = session.screen.style();
    let mut referee = session.referee(time, &cancel);
    let choice = referee.choose(&player, &game)?;
    let (row, col) = choice.cell;
    let cell =
        message!(play_cell { number: game.shape.number(choice.cell), row: row + 1, col: col + 1 });
    let cell = style.fixed(cell);
    let news = Message::new(
        sentence,
        &[("mark", &game.turn()), ("cell", &cell), ("player", &player), ("reason", &choice.reason)],
    );
    // A script reads this as one line, so it is only wrapped for a window.
    let news = if style.window.is_some() { style.prose(news) } else { style.fixed(news) + "\n" };
    Ok((choice, printed(&referee.printed) + &news))
}
