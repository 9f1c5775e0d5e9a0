//! The stages of choosing a move, from the surest to the least sure.
//!
//! Each stage either settles the move, or leaves what it has not spent to the next.

use super::Choice;
use super::board::Board;
use super::lookahead::{DECISIVE, Scored, deepen};
use super::perfect::Perfect;
use super::threats::{Attack, LONGEST, Threats};
use crate::ch3::Grid;
use crate::engine::budget::{Budget, Limit, Spent};
use crate::engine::lines::row_and_col;
use crate::engine::solver::{MAX_SOLVED_CELLS, UNLIMITED, Value};

/// How many moves a step names before it only counts them.
const SHOWN: usize = 6;

/// A cell and the reason for it.
type Decision = (usize, String);

/// What the stages share.
pub struct Thinker<'a> {
    grid: &'a Grid,
    k: usize,
    budget: Budget<'a>,
    board: Board,
    /// The moves that are not known to lose, or else those that lose last. Never empty.
    cells: Vec<usize>,
    steps: Vec<String>,
}

impl<'a> Thinker<'a> {
    /// Gets ready for the position on `grid`, which has a free cell.
    pub fn new(grid: &'a Grid, k: usize, limit: &Limit<'a>) -> Thinker<'a> {
        let (budget, board) = (Budget::new(limit), Board::new(grid, k));
        Thinker {
            grid,
            k,
            budget,
            cells: board.heaviest(&board.free_cells(), usize::MAX),
            board,
            steps: Vec::new(),
        }
    }

    /// Runs the stages until one decides.
    pub fn choose(mut self) -> Choice {
        let (cell, reason) = (self.at_once())
            .or_else(|| self.attack())
            .or_else(|| self.solve())
            .or_else(|| self.defend())
            .unwrap_or_else(|| self.look_ahead());
        Choice {
            cell: row_and_col(self.grid, cell),
            reason,
            steps: self.steps,
            nodes: self.budget.nodes(),
        }
    }

    fn note(&mut self, stage: &str, finding: &str) {
        self.steps.push(format!("{stage}: {finding}"));
    }

    fn fits_solver(&self) -> bool {
        self.grid.rows() * self.grid.cols() <= MAX_SOLVED_CELLS
    }

    /// The moves that need no search.
    fn at_once(&mut self) -> Option<Decision> {
        let (own, enemy) = (self.board.mover, self.board.mover.other());
        let wins = self.board.threats(own);
        self.note("wins at once", &named(&wins));
        if let Some(&cell) = wins.first() {
            return Some((cell, "wins at once".into()));
        }
        let blocks = self.board.threats(enemy);
        self.note("wins to block", &named(&blocks));
        match blocks[..] {
            [] => {}
            [cell] => return Some((cell, "blocks a win".into())),
            [cell, ..] => return Some((cell, "blocks a win, but cannot block them all".into())),
        }
        if self.board.total(own).weight + self.board.total(enemy).weight > 0 {
            return None;
        }
        self.note("live lines", "none for either side");
        Some((self.cells[0], "keeps a proved draw".into()))
    }

    /// Looks for a win by threats.
    fn attack(&mut self) -> Option<Decision> {
        let search = |budget: &mut Budget| Threats::new().shortest_win(&mut self.board, budget);
        let found = self.budget.one_part_in(5, search);
        self.note("own win by threats", &described(&found));
        let (cell, moves) = found.ok()??;
        if self.fits_solver() {
            let mut perfect = Perfect::new(self.grid, self.k);
            if let Some(quickest) = self.quickest(&mut perfect, Some((cell, moves))) {
                return Some(quickest);
            }
        }
        Some((cell, format!("forces a win within {moves} moves")))
    }

    /// Asks the solver for the quickest win, which may start with a quiet move.
    fn quickest(&mut self, perfect: &mut Perfect, known: Option<(usize, u8)>) -> Option<Decision> {
        let to_beat = known.map_or(UNLIMITED, |(_, moves)| moves);
        let search = |budget: &mut Budget| perfect.quicker_win(to_beat, budget);
        let found = self.budget.one_part_in(2, search).map(|win| win.or(known));
        self.note("quickest win, by the exact solver", &described(&found));
        let (cell, moves) = found.ok()??;
        Some((cell, format!("forces a win in {moves} moves")))
    }

    /// Plays perfectly, if the solver can prove the value.
    fn solve(&mut self) -> Option<Decision> {
        if !self.fits_solver() {
            self.note("exact solver", "skipped, as the board is too big");
            return None;
        }
        let mut perfect = Perfect::new(self.grid, self.k);
        let Some(value) = self.budget.one_part_in(2, |budget| perfect.value(budget)) else {
            self.note("exact solver", "no proof within its share of the budget");
            return None;
        };
        self.note("exact solver", &format!("the position is a {value}"));
        match value {
            Value::Win => self.quickest(&mut perfect, None).or_else(|| {
                let cell = perfect.any_win(&mut self.budget)?;
                self.note("a move that wins in the end", &named(&[cell]));
                Some((cell, "keeps a proved win".into()))
            }),
            Value::Draw => {
                let cell = perfect.safe_move(&mut self.budget)?;
                self.note("a move that keeps the draw", &named(&[cell]));
                Some((cell, "keeps a proved draw".into()))
            }
            Value::Loss => {
                let (cell, moves) = perfect.slowest_loss(&mut self.budget);
                self.note("slowest loss found", &named(&[cell]));
                let length = moves.map_or(String::new(), |moves| format!(" in {moves} moves"));
                Some((cell, format!("delays a proved loss{length}")))
            }
        }
    }

    /// If the other side has a win by threats coming, drops the moves that let it through.
    fn defend(&mut self) -> Option<Decision> {
        let mut threats = Threats::new();
        let found = self.budget.one_part_in(6, |budget| {
            (self.board).after_passing(|board| threats.shortest_win(board, budget))
        });
        self.note("opponent's win by threats, if ignored", &described(&found));
        found.ok()??;
        let lost = self.budget.one_part_in(2, |budget| {
            drop_losers(&mut self.cells, &mut self.board, &mut threats, budget)
        });
        if let Ok(Some(moves)) = lost {
            self.note("every move loses; the last to fall", &named(&self.cells));
            let reason = format!("delays a proved loss within {moves} moves");
            return Some((self.cells[0], reason));
        }
        self.note("moves not proved to lose", &named(&self.cells));
        let reason = "is the only move not proved to lose";
        (self.cells.len() == 1).then(|| (self.cells[0], reason.into()))
    }

    /// Takes the move that looks best.
    fn look_ahead(&mut self) -> Decision {
        let found = deepen(&mut self.board, &self.cells, &mut self.budget);
        let Some((depth, ranking)) = found else {
            self.note("alpha-beta", "no depth finished within the budget");
            return (self.cells[0], "lies on the best lines, unsearched".into());
        };
        let ahead = format!("{depth} move{} ahead", if depth == 1 { "" } else { "s" });
        let finding = format!("{} candidates, {ahead}", ranking.len());
        self.note("alpha-beta", &finding);
        self.steps.extend(ranking.iter().take(SHOWN).map(scored));
        (ranking[0].cell, format!("looks best {ahead}, unproved"))
    }
}

/// Drops the `cells` that lose to threats, the quickest losses first. If that would leave none, it
/// keeps the last to fall and returns how many moves the other side needs against them.
fn drop_losers(
    cells: &mut Vec<usize>,
    board: &mut Board,
    threats: &mut Threats,
    budget: &mut Budget,
) -> Result<Option<u8>, Spent> {
    for moves in 2..=LONGEST {
        let before = cells.clone();
        let mut settled = true;
        for &cell in &before {
            match board.after(cell, |board| threats.attack(board, moves, budget))? {
                Attack::Wins(_) => cells.retain(|&other| other != cell),
                Attack::TooSlow => settled = false,
                Attack::Fails => {}
            }
        }
        if cells.is_empty() {
            *cells = before;
            return Ok(Some(moves));
        }
        if settled {
            break;
        }
    }
    Ok(None)
}

/// Cells by their numbers from 1, as in "cells 3, 5, 8".
fn named(cells: &[usize]) -> String {
    let numbers = cells.iter().take(SHOWN).map(|cell| (cell + 1).to_string());
    let numbers = numbers.collect::<Vec<_>>().join(", ");
    match cells.len() {
        0 => "none".into(),
        1 => format!("cell {numbers}"),
        2..=SHOWN => format!("cells {numbers}"),
        count => format!("cells {numbers} and {} more", count - SHOWN),
    }
}

/// The result of a search for a win.
fn described(found: &Result<Option<(usize, u8)>, Spent>) -> String {
    match found {
        Ok(Some((cell, moves))) => format!("{moves} moves, starting on cell {}", cell + 1),
        Ok(None) => "none found".into(),
        Err(Spent) => "none found within its share of the budget".into(),
    }
}

/// One line of the alpha-beta ranking.
fn scored(&Scored { cell, score, cut }: &Scored) -> String {
    let verdict = match score {
        _ if score < -DECISIVE => "seems to lose".into(),
        _ if score > DECISIVE && cut => "no better (cut)".into(),
        _ if score > DECISIVE => "seems to win".into(),
        _ if cut => format!("at most {score} (cut)"),
        _ => format!("score {score}"),
    };
    format!("  cell {}: {verdict}", cell + 1)
}
