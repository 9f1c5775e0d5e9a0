//! The mistakes in a game: the moves that turned a win or a draw into something worse.
//!
//! The game is read backwards. What a move was worth is then already known from the position after
//! it, and the search only has to ask whether another move was better.

use super::budget::{Budget, Limit};
use super::decision::MoveReason::*;
use super::player::{WIN, decide};
use super::solver::GameValue;
use crate::boards::outcome;
use crate::ch1::Outcome;
use crate::ch3::Grid;
use crate::ch5::{Cell, GameRecord, mover, replay};

/// From this score on, the engine's opinion is that the game is won: odds of about 20 to 1.
const WINNING: i32 = 3000;

/// Without a proof, another move must score this much more to count as better.
const MARGIN: i32 = 1000;

/// What [`review`] found.
pub struct Review {
    /// The mistakes, in the order of play. The last is the turning point, as the value of the game
    /// never changed after it.
    pub mistakes: Vec<Mistake>,
    /// Whether the value of every position was proved, so that no mistake can have been missed.
    pub exact: bool,
}

/// A move that made the game worse for the side that played it.
pub struct Mistake {
    /// Its place among the moves, from 0.
    pub index: usize,
    pub played: Variation,
    /// A move that keeps the value of the position.
    pub better: Variation,
}

/// A move, what it is worth to the side that plays it, and the play that shows this.
pub struct Variation {
    pub rating: Rating,
    /// The move, and then best play for both sides. It runs to the end of the game if the rating
    /// is proved and the budget allows. Otherwise it stops where the proofs do.
    pub moves: Vec<Cell>,
}

/// A score, and how sure it is.
#[derive(Clone, Copy)]
pub struct Rating {
    pub score: i32,
    /// `false` if this is only the engine's opinion.
    pub proved: bool,
}

impl Rating {
    fn proved(score: i32) -> Option<Rating> {
        Some(Rating { score, proved: true })
    }

    fn flipped(self) -> Rating {
        Rating { score: -self.score, ..self }
    }

    /// A draw that is not proved only means that neither side is far ahead.
    pub fn value(self) -> GameValue {
        match self.score {
            WINNING.. => GameValue::Win,
            score if score <= -WINNING => GameValue::Loss,
            _ => GameValue::Draw,
        }
    }
}

/// Reviews a game whose moves are legal. `limit` is for the whole review.
pub fn review(game: &GameRecord, k: usize, limit: &Limit) -> Review {
    let budget = &mut Budget::new(limit);
    let grids: Vec<_> = replay(game).collect();
    // Each position gets an equal part of what is left, and some parts are kept for the variations.
    let last = game.moves.len();
    let parts = |index: usize| (index + 2 + last / 4) as u32;
    let mut next = budget.with_share(parts(last), |budget| rate(&game.grid, k, budget));
    let mut exact = next.proved;
    let mut mistakes = Vec::new();
    for (index, &played) in game.moves.iter().enumerate().rev() {
        let after = next.flipped();
        next = after;
        if after.proved && after.score == WIN {
            continue;
        }
        let (better, rival) = budget.with_share(parts(index), |budget| {
            best(&grids[index], k, Some((played, after)), budget)
        });
        let rival = rival.filter(|rival| rival.proved || rival.score > after.score + MARGIN);
        next = rival.unwrap_or(Rating { proved: false, ..after });
        exact &= next.proved;
        if next.value() > after.value() && better != played {
            let played = Variation { rating: after, moves: vec![played] };
            let better = Variation { rating: next, moves: vec![better] };
            mistakes.insert(0, Mistake { index, played, better });
        }
    }
    for (nth, Mistake { index, played, better }) in mistakes.iter_mut().enumerate().rev() {
        let parts = nth.min(2) as u32 + 1;
        budget.with_share(2 * parts, |budget| play_out(&grids[*index], k, better, budget));
        budget.with_share(parts, |budget| play_out(&grids[*index], k, played, budget));
    }
    Review { mistakes, exact }
}

/// What any position is worth to the side to move.
fn rate(grid: &Grid, k: usize, budget: &mut Budget) -> Rating {
    let rating = match outcome(grid, k) {
        Outcome::Won(_) => Rating::proved(-WIN),
        Outcome::Draw => Rating::proved(0),
        Outcome::Ongoing => best(grid, k, None, budget).1,
    };
    rating.unwrap_or(Rating { score: 0, proved: false })
}

/// The best move, and its rating if there was time for one. A move whose rating is `known` is
/// chosen only if that is proved to be right.
fn best(
    grid: &Grid,
    k: usize,
    known: Option<(Cell, Rating)>,
    budget: &mut Budget,
) -> (Cell, Option<Rating>) {
    let overlooked = known.map(|((row, col), _)| row * grid.cols() + col);
    let decision = decide(grid, k, budget, overlooked.as_slice());
    let rating = match decision.reason {
        WinsAtOnce | WinsIn(_) | WinsWithin(_) | KeepsWin => Rating::proved(WIN),
        KeepsDraw => Rating::proved(0),
        BlocksInVain | Loses | LosesIn(_) | LosesWithin(_) => Rating::proved(-WIN),
        // Every other move loses, so the position is worth as much as this one.
        Blocks | OnlyMove => Some(match known {
            Some((cell, rating)) if cell == decision.cell => rating,
            _ => rate(&after(grid, decision.cell), k, budget).flipped(),
        }),
        LooksBest(_) | Unsearched => decision.score.map(|score| Rating { score, proved: false }),
    };
    (decision.cell, rating)
}

/// Adds best play to the first move of a variation, while that is proved to keep its value.
fn play_out(
    grid: &Grid,
    k: usize,
    Variation { rating, moves }: &mut Variation,
    budget: &mut Budget,
) {
    let mut grid = after(grid, moves[0]);
    let mut rating = rating.flipped();
    while rating.proved && outcome(&grid, k) == Outcome::Ongoing {
        // No move can save a lost game, so the loser's needs no proof, and gets less time.
        let is_lost = rating.value() == GameValue::Loss;
        let parts = if is_lost { 8 } else { 2 };
        let decision = budget.with_share(parts, |budget| decide(&grid, k, budget, &[]));
        if !is_lost && matches!(decision.reason, LooksBest(_) | Unsearched) {
            break;
        }
        moves.push(decision.cell);
        grid = after(&grid, decision.cell);
        rating = rating.flipped();
    }
}

fn after(grid: &Grid, cell: Cell) -> Grid {
    let mut next = grid.clone();
    next[cell] = Some(mover(grid));
    next
}
