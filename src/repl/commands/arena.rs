//! `arena`.

use std::cell::Cell;
use std::io::Write;
use std::time::Duration;

use crate::ch1::{Mark, Outcome};
use crate::ch3::Dice;
use crate::course::printed;

use crate::play::{Game, Shape};
use crate::repl::player::{Player, Table};
use crate::repl::progress::Progress;
use crate::repl::session::{Session, Stop};
use crate::repl::words::Words;

const MOST_GAMES: usize = 1_000_000;

pub fn arena(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    let effort = session.effort(words.time(Duration::from_millis(100))?);
    let a = Player::parse(words)?;
    words.take("vs");
    let b = Player::parse(words)?;
    let games = words.number().unwrap_or(100);
    words.end()?;
    if !(1..=MOST_GAMES).contains(&games) {
        return Err(Stop::Usage("a match has 1 to 1,000,000 games".to_string()));
    }

    let shape = session.state.game.shape();
    let progress = Progress::bar(games);
    // A's wins, draws and losses.
    let score = Cell::new([0; 3]);
    let summary = || {
        let [won, drawn, lost] = score.get();
        format!("{a}: {won} won, {drawn} drawn, {lost} lost")
    };
    let cancel = || progress.tick(score.get().iter().sum(), summary);
    let seats = [
        a.seat(shape, &mut session.running, &cancel)?,
        b.seat(shape, &mut session.running, &cancel)?,
    ];
    let mut table = Table {
        dice: &mut session.state.dice,
        running: &mut session.running,
        effort,
        cancel: &cancel,
        printed: String::new(),
    };

    let mut start = Game::new(shape);
    for round in 0..games {
        if round % 2 == 0 {
            start = opening(shape, table.dice);
        }
        let a_mark = [Mark::X, Mark::O][round % 2];
        let mut game = start.clone();
        while !game.is_over() {
            let choice = seats[usize::from(game.turn() != a_mark)].choose(&game, &mut table)?;
            game.play(choice.cell).map_err(|error| error.to_string())?;
        }
        let mut tally = score.get();
        tally[match game.outcome() {
            Outcome::Won(mark) if mark == a_mark => 0,
            Outcome::Won(_) => 2,
            _ => 1,
        }] += 1;
        score.set(tally);
        if cancel() {
            return Err(Stop::Interrupted);
        }
    }
    let (printed, summary) = (printed(&table.printed), summary());
    drop(progress);
    let [a, b] = seats.map(|seat| seat.player());
    Ok(writeln!(session.screen, "{printed}{a} against {b} on {shape}\n{summary}")?)
}

/// Random first moves, so that two players without luck do not repeat one game.
///
/// A small board gets one, because there a second could lose by force. A large one gets two,
/// near the centre.
fn opening(shape: Shape, dice: &mut Dice) -> Game {
    let mut near_centre = |side: usize| side.saturating_sub(5) / 2 + dice.roll(side.min(5));
    let mut game = Game::new(shape);
    let mut left = if shape.cells() > 64 { 2 } else { 1 };
    while left > 0 {
        left -= usize::from(game.play((near_centre(shape.rows), near_centre(shape.cols))).is_ok());
    }
    game
}
