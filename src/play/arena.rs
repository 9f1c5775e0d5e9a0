//! A match between two players.

use super::game::Game;
use super::player::{Error, Seat, Table};
use super::shape::Shape;
use crate::ch1::Mark;
use crate::ch3::Dice;
use crate::ch6::Score;

/// Plays each opening twice, with the sides swapped. `on_game` is told the score so far.
pub fn play(
    seats: [Seat; 2],
    shape: Shape,
    games: usize,
    table: &mut Table,
    on_game: &dyn Fn(Score),
) -> Result<Score, Error> {
    let (mut score, mut start) = (Score::default(), Game::new(shape));
    for round in 0..games {
        if round % 2 == 0 {
            start = opening(shape, table.dice);
        }
        let (mut game, first) = (start.clone(), [Mark::X, Mark::O][round % 2]);
        while !game.is_over() {
            let choice = table.choose(seats[usize::from(game.turn() != first)], &game)?;
            game.play(choice.cell).expect("a player's move is legal");
        }
        score.add(game.outcome(), first);
        on_game(score);
        if (table.cancel)() {
            return Err(crate::course::judge::Error::Cancelled.into());
        }
    }
    Ok(score)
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
