//! The stages of choosing a move, from the surest to the least sure.
//!
//! Each stage either decides the move, or leaves the rest of the budget to the next.

use super::board::ShapeBoard;
use super::leaves::{DECISIVE, WIN};
use super::lookahead::{Ranking, ScoredMove, deepen};
use super::moves::{answers_to_fork, ranked};
use super::threats::{Attack, MAX_WIN_LENGTH, ThreatSearch};
use crate::ch3::Grid;
use crate::engine::budget::{Budget, OutOfBudget};
use crate::engine::decision::Decision;
use crate::engine::decision::MoveReason::{self, *};
use crate::engine::solver::{GameValue, MAX_SOLVED_CELLS, PerfectPlay, UNLIMITED};
use crate::message::{Message, keys, list};

/// How many cells a step names, and how many moves of the ranking are reported.
const MAX_SHOWN: usize = 6;

/// Each search for threats gets the budget divided by this. Alpha-beta finds most of the same
/// wins, so matches show no gain from more.
const THREAT_PARTS: u32 = 16;

/// A cell and the reason for it. `None` if a stage leaves the move to the next.
type StageResult = Option<(usize, MoveReason)>;

/// Runs the stages until one decides. Only a proof leads to one of the `overlooked` cells, unless
/// there is no other.
pub fn decide(grid: &Grid, k: usize, budget: &mut Budget, overlooked: &[usize]) -> Decision {
    let board = ShapeBoard::new(grid, k);
    let cells = ranked(&board, board.first_moves.clone());
    let mut stages = Stages { grid, k, budget, board, cells, score: None, steps: Vec::new() };
    let (cell, reason) = (stages.at_once())
        .or_else(|| stages.attack(THREAT_PARTS))
        .or_else(|| stages.solve())
        .or_else(|| stages.defend(THREAT_PARTS))
        .unwrap_or_else(|| stages.look_ahead(overlooked));
    let cell = (cell / grid.cols(), cell % grid.cols());
    Decision { cell, reason, score: stages.score, steps: stages.steps, nodes: budget.nodes }
}

/// What the stages share.
struct Stages<'a, 'b> {
    grid: &'a Grid,
    k: usize,
    budget: &'a mut Budget<'b>,
    board: ShapeBoard,
    /// The moves that are not known to lose, or else those that lose last. Never empty.
    cells: Vec<usize>,
    score: Option<i32>,
    steps: Vec<Message>,
}

impl Stages<'_, '_> {
    /// The solver, if the board is small enough for it.
    fn solver(&self) -> Option<PerfectPlay> {
        let fits = self.grid.rows() * self.grid.cols() <= MAX_SOLVED_CELLS;
        fits.then(|| PerfectPlay::new(self.grid, self.k, self.budget))
    }

    /// The moves that need no search.
    fn at_once(&mut self) -> StageResult {
        let wins: Vec<_> = self.board.threats(self.board.mover).collect();
        self.steps.push(message!(engine_wins { cells: cell_list(&wins) }));
        if let Some(&cell) = wins.first() {
            return Some((cell, WinsAtOnce));
        }
        let blocks: Vec<_> = self.board.threats(self.board.mover.other()).collect();
        self.steps.push(message!(engine_blocks { cells: cell_list(&blocks) }));
        match blocks[..] {
            [cell] => Some((cell, Blocks)),
            [cell, ..] => Some((cell, BlocksInVain)),
            [] if self.board.live_cells().next().is_some() => None,
            [] => {
                self.steps.push(message!(engine_no_live_lines));
                Some((self.cells[0], KeepsDraw))
            }
        }
    }

    /// Looks for a win by threats, on the budget divided by `parts`.
    fn attack(&mut self, parts: u32) -> StageResult {
        let found = self.budget.with_share(parts, |budget| {
            ThreatSearch::new(budget).shortest_win(&mut self.board, budget)
        });
        self.steps.push(message!(engine_own_threats { result: describe_win(&found) }));
        let (cell, moves) = found.ok()??;
        let quickest = self.solver().and_then(|mut it| self.quickest(&mut it, Some((cell, moves))));
        quickest.or(Some((cell, WinsWithin(moves))))
    }

    /// Asks the solver for the quickest win, which may start with a quiet move.
    fn quickest(&mut self, solver: &mut PerfectPlay, known: Option<(usize, u8)>) -> StageResult {
        let to_beat = known.map_or(UNLIMITED, |(_, moves)| moves);
        let found = self.budget.with_share(2, |budget| solver.quicker_win(to_beat, budget));
        let found = found.map(|win| win.or(known));
        self.steps.push(message!(engine_quickest_win { result: describe_win(&found) }));
        let (cell, moves) = found.ok()??;
        Some((cell, WinsIn(moves)))
    }

    /// Plays perfectly, if the solver can prove the value.
    fn solve(&mut self) -> StageResult {
        let Some(mut solver) = self.solver() else {
            self.steps.push(message!(engine_too_big));
            return None;
        };
        let Some(value) = self.budget.with_share(2, |budget| solver.value(budget)) else {
            self.steps.push(message!(engine_not_solved));
            return None;
        };
        match value {
            GameValue::Win => {
                self.steps.push(message!(engine_solved_win));
                self.quickest(&mut solver, None).or_else(|| {
                    let cell = solver.win_within(UNLIMITED, self.budget).ok()??;
                    self.steps.push(message!(engine_winning_move { cell: cell + 1 }));
                    Some((cell, KeepsWin))
                })
            }
            GameValue::Draw => {
                self.steps.push(message!(engine_solved_draw));
                let cell = solver.holding_for(UNLIMITED, self.budget).ok()??;
                self.steps.push(message!(engine_drawing_move { cell: cell + 1 }));
                Some((cell, KeepsDraw))
            }
            GameValue::Loss => {
                self.steps.push(message!(engine_solved_loss));
                let (cell, moves) = solver.slowest_loss(self.budget);
                self.steps.push(message!(engine_slowest_loss { cell: cell + 1 }));
                Some((cell, moves.map_or(Loses, LosesIn)))
            }
        }
    }

    /// If the other side could win by threats, drops the moves that do not prevent that.
    fn defend(&mut self, parts: u32) -> StageResult {
        let mut threats = ThreatSearch::new(self.budget);
        let found = self.budget.with_share(parts, |budget| {
            self.board.after_passing(|board| threats.shortest_win(board, budget))
        });
        self.steps.push(message!(engine_enemy_threats { result: describe_win(&found) }));
        found.ok()??;
        let lost = self.budget.with_share(parts, |budget| {
            drop_losers(&mut self.cells, &mut self.board, &mut threats, budget)
        });
        let cells = cell_list(&self.cells);
        if let Ok(Some(moves)) = lost {
            self.steps.push(message!(engine_all_lose { cells }));
            return Some((self.cells[0], LosesWithin(moves)));
        }
        self.steps.push(message!(engine_survivors { cells }));
        (self.cells.len() == 1).then(|| (self.cells[0], OnlyMove))
    }

    /// Takes the move that looks best.
    fn look_ahead(&mut self, overlooked: &[usize]) -> (usize, MoveReason) {
        let mut cells = self.cells.clone();
        narrow(&mut cells, |cell| !overlooked.contains(cell));
        if let Some(answers) = answers_to_fork(&self.board) {
            narrow(&mut cells, |cell| answers.contains(cell));
        }
        let Ranking { depth, moves } = deepen(&mut self.board, cells.clone(), self.budget);
        let Some(&ScoredMove { cell, score, .. }) = moves.first() else {
            self.steps.push(message!(engine_no_depth));
            return (cells[0], Unsearched);
        };
        self.steps.push(message!(engine_searched { count: moves.len(), depth }));
        self.steps.extend(moves.iter().take(MAX_SHOWN).map(describe_candidate));
        let sees_the_end = score.abs() > DECISIVE;
        self.score = Some(if sees_the_end { score.signum() * WIN } else { score });
        // Alpha-beta stops early when it sees the end of the game, which leaves time for a proof.
        let proved = match score {
            _ if !sees_the_end || self.budget.is_spent() => None,
            1.. => self.attack(1),
            _ => self.defend(1),
        };
        proved.unwrap_or((cell, LooksBest(depth as u32)))
    }
}

/// Keeps the `cells` that pass `test`, unless none does.
fn narrow(cells: &mut Vec<usize>, test: impl Fn(&usize) -> bool) {
    if cells.iter().any(&test) {
        cells.retain(test);
    }
}

/// Drops the `cells` that lose to threats, the quickest losses first. If that would leave none, it
/// keeps those that lose last, and returns how many moves the other side needs against them.
fn drop_losers(
    cells: &mut Vec<usize>,
    board: &mut ShapeBoard,
    threats: &mut ThreatSearch,
    budget: &mut Budget,
) -> Result<Option<u8>, OutOfBudget> {
    for moves in 2..=MAX_WIN_LENGTH {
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

/// Such as "cells 3, 5, 8".
fn cell_list(cells: &[usize]) -> Message {
    let numbers = list(cells.iter().take(MAX_SHOWN).map(|cell| cell + 1), keys::list_comma);
    match cells.len() {
        0 => message!(engine_no_cells),
        count @ ..=MAX_SHOWN => message!(engine_cells { count, numbers }),
        count => message!(engine_many_cells { numbers, more: count - MAX_SHOWN }),
    }
}

fn describe_win(found: &Result<Option<(usize, u8)>, OutOfBudget>) -> Message {
    match found {
        Ok(Some((cell, moves))) => message!(engine_found_win { moves, cell: cell + 1 }),
        Ok(None) => message!(engine_found_nothing),
        Err(OutOfBudget) => message!(engine_out_of_budget),
    }
}

fn describe_candidate(&ScoredMove { cell, score, cut }: &ScoredMove) -> Message {
    let cell = cell + 1;
    match cut {
        _ if score < -DECISIVE => message!(engine_seems_to_lose { cell }),
        true if score > DECISIVE => message!(engine_no_better { cell }),
        false if score > DECISIVE => message!(engine_seems_to_win { cell }),
        true => message!(engine_at_most { cell, score }),
        false => message!(engine_score { cell, score }),
    }
}
