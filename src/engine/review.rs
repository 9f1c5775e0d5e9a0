//! The mistakes in a game: the moves that threw away a win or a draw.
//!
//! The game is read backwards. What a move was worth is then already known from the position after
//! it, and the search only has to ask whether another move was better.

use super::budget::{Budget, Limit};
use super::choice::{Choice, Opinion, Reason, Step};
use super::lines::mover;
use super::player::Thinker;
use super::value::Value;
use crate::ch1::Mark;
use crate::ch3::{Grid, judge_draw, winner};

/// A row and a column, from 0.
type Cell = (usize, usize);

/// From this score on, the engine's opinion is that the game is won: odds of about 20 to 1.
const WINNING: i32 = 3000;

/// The score that stands for the end of a game.
const WON: i32 = 1_000_000;

/// Without a proof, another move must score this much more to count as better.
const CLEARLY: i32 = 1000;

/// What [`review`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The mistakes, in the order of play.
    pub mistakes: Vec<Mistake>,
    /// Whether the value of every position was proved, so that no mistake can have been missed.
    pub exact: bool,
    /// The positions visited.
    pub nodes: u64,
}

impl Review {
    /// The mistake that settled the game. It is the last, as the value never changed after it.
    pub fn turning_point(&self) -> Option<&Mistake> {
        self.mistakes.last()
    }
}

/// A move that made the game worse for the side that played it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its place among the moves, from 0.
    pub index: usize,
    /// Who played it.
    pub mark: Mark,
    /// Where.
    pub played: Cell,
    /// What the game was worth to `mark` before it.
    pub before: Verdict,
    /// What the game was worth to `mark` after it.
    pub after: Verdict,
    /// A move that keeps the value `before`.
    pub better: Cell,
    /// Best play for both sides, starting with `better`. It runs to the end of the game if
    /// `before` is proved and the budget allows. Otherwise it stops where the proofs do.
    pub line: Vec<Cell>,
    /// The same for `after`, starting with `played`.
    pub refutation: Vec<Cell>,
}

impl Mistake {
    /// Whether it is certain that the move was a mistake.
    pub fn is_proved(&self) -> bool {
        self.before.proved && self.after.proved
    }
}

/// A value, and how sure it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The value. A draw that is not proved only means that neither side is far ahead.
    pub value: Value,
    /// `false` if this is only the engine's opinion.
    pub proved: bool,
}

/// A verdict with the score behind it.
#[derive(Clone, Copy)]
struct Rating {
    score: i32,
    proved: bool,
}

impl Rating {
    fn proved(score: i32) -> Rating {
        Rating { score, proved: true }
    }

    fn flipped(self) -> Rating {
        Rating { score: -self.score, ..self }
    }

    fn verdict(self) -> Verdict {
        let value = match self.score {
            WINNING.. => Value::Win,
            score if score <= -WINNING => Value::Loss,
            _ => Value::Draw,
        };
        Verdict { value, proved: self.proved }
    }
}

/// Reviews `moves`, played from `start`. `limit` is for the whole review.
///
/// The review ends where the game does, or before the first move that is not legal.
pub fn review(start: &Grid, k: usize, moves: &[Cell], limit: &Limit) -> Review {
    let mut budget = Budget::new(limit);
    let mut grids = vec![start.clone()];
    for &cell @ (row, col) in moves {
        let grid = &grids[grids.len() - 1];
        let legal = row < grid.rows() && col < grid.cols() && grid[cell].is_none();
        if !legal || ending(grid, k).is_some() {
            break;
        }
        grids.push(after(grid, cell));
    }
    let (mut mistakes, exact) = find_mistakes(&grids, k, moves, &mut budget);
    for (nth, mistake) in mistakes.iter_mut().enumerate().rev() {
        let (grid, parts) = (&grids[mistake.index], nth.min(2) as u32 + 1);
        mistake.line = budget.one_part_in(2 * parts, |budget| {
            play_out(grid, k, mistake.better, mistake.before, budget)
        });
        mistake.refutation = budget
            .one_part_in(parts, |budget| play_out(grid, k, mistake.played, mistake.after, budget));
    }
    Review { mistakes, exact, nodes: budget.nodes() }
}

/// The mistakes without their lines, and whether every value was proved.
fn find_mistakes(
    grids: &[Grid],
    k: usize,
    moves: &[Cell],
    budget: &mut Budget,
) -> (Vec<Mistake>, bool) {
    // Each position gets an equal part of what is left, and some parts are kept for the lines.
    let last = grids.len() - 1;
    let parts = |index: usize| (index + 2 + last / 4) as u32;
    let end = budget.one_part_in(parts(last), |budget| rate(&grids[last], k, budget));
    let (mut next, mut exact, mut mistakes) = (end, end.proved, Vec::new());
    for index in (0..last).rev() {
        let (grid, played, after) = (&grids[index], moves[index], next.flipped());
        next = after;
        if after.proved && after.score == WON {
            continue;
        }
        let (better, rival) =
            budget.one_part_in(parts(index), |budget| best(grid, k, Some((played, after)), budget));
        next = match rival {
            Some(rival) if rival.proved || rival.score > after.score + CLEARLY => rival,
            _ => Rating { proved: false, ..after },
        };
        exact &= next.proved;
        let (before, after) = (next.verdict(), after.verdict());
        if before.value > after.value && better != played {
            let (mark, line, refutation) = (mover(grid), Vec::new(), Vec::new());
            mistakes.push(Mistake { index, mark, played, before, after, better, line, refutation });
        }
    }
    mistakes.reverse();
    (mistakes, exact)
}

/// What any position is worth to the side to move.
fn rate(grid: &Grid, k: usize, budget: &mut Budget) -> Rating {
    let rating = ending(grid, k).or_else(|| best(grid, k, None, budget).1);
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
    let choice = Thinker::new(grid, k, budget).choose(overlooked.as_slice());
    let rating = match choice.reason {
        Reason::WinsAtOnce | Reason::WinsIn(_) | Reason::WinsWithin(_) | Reason::KeepsWin => {
            Some(Rating::proved(WON))
        }
        Reason::KeepsDraw => Some(Rating::proved(0)),
        Reason::BlocksInVain | Reason::Loses | Reason::LosesIn(_) | Reason::LosesWithin(_) => {
            Some(Rating::proved(-WON))
        }
        // Every other move loses, so the position is worth as much as this one.
        Reason::Blocks | Reason::OnlyMove => Some(match known {
            Some((cell, rating)) if cell == choice.cell => rating,
            _ => rate(&after(grid, choice.cell), k, budget).flipped(),
        }),
        Reason::LooksBest(_) | Reason::Unsearched => opinion(&choice),
    };
    (choice.cell, rating)
}

/// What alpha-beta thought of its best move.
fn opinion(choice: &Choice) -> Option<Rating> {
    let score = choice.steps.iter().find_map(|step| match *step {
        Step::Candidate(_, Opinion::Wins | Opinion::NoBetter) => Some(WON),
        Step::Candidate(_, Opinion::Loses) => Some(-WON),
        Step::Candidate(_, Opinion::Score(score) | Opinion::AtMost(score)) => Some(score),
        _ => None,
    })?;
    Some(Rating { score, proved: false })
}

/// `first` and the best play after it, for as long as that is proved to keep `verdict`.
fn play_out(
    grid: &Grid,
    k: usize,
    first: Cell,
    verdict: Verdict,
    budget: &mut Budget,
) -> Vec<Cell> {
    let (mut grid, mut line) = (after(grid, first), vec![first]);
    let mut value = verdict.value.flipped();
    while verdict.proved && ending(&grid, k).is_none() {
        // No move can save a lost game, so the loser's needs no proof, and gets less time.
        let parts = if value == Value::Loss { 8 } else { 2 };
        let choice = budget.one_part_in(parts, |budget| Thinker::new(&grid, k, budget).choose(&[]));
        if value > Value::Loss && matches!(choice.reason, Reason::LooksBest(_) | Reason::Unsearched)
        {
            break;
        }
        line.push(choice.cell);
        (grid, value) = (after(&grid, choice.cell), value.flipped());
    }
    line
}

/// The rating for the side to move, if the game is over.
fn ending(grid: &Grid, k: usize) -> Option<Rating> {
    let lost = winner(grid, k).map(|_| Rating::proved(-WON));
    lost.or_else(|| judge_draw(grid).then(|| Rating::proved(0)))
}

fn after(grid: &Grid, cell: Cell) -> Grid {
    let mut next = grid.clone();
    next[cell] = Some(mover(grid));
    next
}
