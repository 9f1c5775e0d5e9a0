//! The stages of choosing a move, from the surest to the least sure.
//!
//! Each stage either settles the move, or leaves what it has not spent to the next.

use super::board::Board;
use super::leaves::DECISIVE;
use super::lookahead::{Scored, deepen};
use super::moves::{answers_to_fork, ranked};
use super::perfect::Perfect;
use super::threats::{Attack, LONGEST, Threats};
use crate::ch3::Grid;
use crate::engine::budget::{Budget, Spent};
use crate::engine::choice::{Choice, Found, Opinion, Reason, Step};
use crate::engine::lines::row_and_col;
use crate::engine::solver::{MAX_SOLVED_CELLS, UNLIMITED};
use crate::engine::value::Value;

/// How many moves of the ranking are reported.
const SHOWN: usize = 6;

/// Each search for threats gets one part in this many of the budget. Alpha-beta finds most of the
/// same wins, so matches show no gain from more.
const THREAT_PARTS: u32 = 16;

/// A cell and the reason for it.
type Decision = (usize, Reason);

/// What the stages share.
pub struct Thinker<'a, 'b> {
    grid: &'a Grid,
    k: usize,
    budget: &'a mut Budget<'b>,
    board: Board,
    /// The moves that are not known to lose, or else those that lose last. Never empty.
    cells: Vec<usize>,
    steps: Vec<Step>,
}

impl<'a, 'b> Thinker<'a, 'b> {
    /// Gets ready for the position on `grid`, which has a free cell.
    pub fn new(grid: &'a Grid, k: usize, budget: &'a mut Budget<'b>) -> Thinker<'a, 'b> {
        let board = Board::new(grid, k);
        Thinker {
            grid,
            k,
            budget,
            cells: ranked(&board, board.free_cells(), usize::MAX),
            board,
            steps: Vec::new(),
        }
    }

    /// Runs the stages until one decides. Only a proof leads to one of the `overlooked` cells,
    /// unless there is no other.
    pub fn choose(mut self, overlooked: &[usize]) -> Choice {
        let (cell, reason) = (self.at_once())
            .or_else(|| self.attack(THREAT_PARTS))
            .or_else(|| self.solve())
            .or_else(|| self.defend(THREAT_PARTS))
            .unwrap_or_else(|| self.look_ahead(overlooked));
        Choice {
            cell: row_and_col(self.grid, cell),
            reason,
            steps: self.steps,
            nodes: self.budget.nodes(),
        }
    }

    fn fits_solver(&self) -> bool {
        self.grid.rows() * self.grid.cols() <= MAX_SOLVED_CELLS
    }

    /// The moves that need no search.
    fn at_once(&mut self) -> Option<Decision> {
        let (own, enemy) = (self.board.mover, self.board.mover.other());
        let wins: Vec<usize> = self.board.threats(own).collect();
        self.steps.push(Step::Wins(wins.clone()));
        if let Some(&cell) = wins.first() {
            return Some((cell, Reason::WinsAtOnce));
        }
        let blocks: Vec<usize> = self.board.threats(enemy).collect();
        self.steps.push(Step::Blocks(blocks.clone()));
        match blocks[..] {
            [] => {}
            [cell] => return Some((cell, Reason::Blocks)),
            [cell, ..] => return Some((cell, Reason::BlocksInVain)),
        }
        if self.board.live_cells().next().is_some() {
            return None;
        }
        self.steps.push(Step::NoLiveLines);
        Some((self.cells[0], Reason::KeepsDraw))
    }

    /// Looks for a win by threats, on one of `parts` parts of the budget.
    fn attack(&mut self, parts: u32) -> Option<Decision> {
        let search =
            |budget: &mut Budget| Threats::new(budget).shortest_win(&mut self.board, budget);
        let found = self.budget.one_part_in(parts, search);
        self.steps.push(Step::OwnThreats(outcome(&found)));
        let (cell, moves) = found.ok()??;
        if self.fits_solver() {
            let mut perfect = Perfect::new(self.grid, self.k, self.budget);
            if let Some(quickest) = self.quickest(&mut perfect, Some((cell, moves))) {
                return Some(quickest);
            }
        }
        Some((cell, Reason::WinsWithin(moves)))
    }

    /// Asks the solver for the quickest win, which may start with a quiet move.
    fn quickest(&mut self, perfect: &mut Perfect, known: Option<(usize, u8)>) -> Option<Decision> {
        let to_beat = known.map_or(UNLIMITED, |(_, moves)| moves);
        let search = |budget: &mut Budget| perfect.quicker_win(to_beat, budget);
        let found = self.budget.one_part_in(2, search).map(|win| win.or(known));
        self.steps.push(Step::QuickestWin(outcome(&found)));
        let (cell, moves) = found.ok()??;
        Some((cell, Reason::WinsIn(moves)))
    }

    /// Plays perfectly, if the solver can prove the value.
    fn solve(&mut self) -> Option<Decision> {
        if !self.fits_solver() {
            self.steps.push(Step::TooBigToSolve);
            return None;
        }
        let mut perfect = Perfect::new(self.grid, self.k, self.budget);
        let value = self.budget.one_part_in(2, |budget| perfect.value(budget));
        self.steps.push(Step::Solved(value));
        match value? {
            Value::Win => self.quickest(&mut perfect, None).or_else(|| {
                let cell = perfect.any_win(self.budget)?;
                self.steps.push(Step::WinningMove(cell));
                Some((cell, Reason::KeepsWin))
            }),
            Value::Draw => {
                let cell = perfect.safe_move(self.budget)?;
                self.steps.push(Step::DrawingMove(cell));
                Some((cell, Reason::KeepsDraw))
            }
            Value::Loss => {
                let (cell, moves) = perfect.slowest_loss(self.budget);
                self.steps.push(Step::SlowestLoss(cell));
                Some((cell, moves.map_or(Reason::Loses, Reason::LosesIn)))
            }
        }
    }

    /// If the other side has a win by threats coming, drops the moves that let it through.
    fn defend(&mut self, parts: u32) -> Option<Decision> {
        let mut threats = Threats::new(self.budget);
        let found = self.budget.one_part_in(parts, |budget| {
            (self.board).after_passing(|board| threats.shortest_win(board, budget))
        });
        self.steps.push(Step::EnemyThreats(outcome(&found)));
        found.ok()??;
        let lost = self.budget.one_part_in(parts, |budget| {
            drop_losers(&mut self.cells, &mut self.board, &mut threats, budget)
        });
        if let Ok(Some(moves)) = lost {
            self.steps.push(Step::LastToFall(self.cells.clone()));
            return Some((self.cells[0], Reason::LosesWithin(moves)));
        }
        self.steps.push(Step::Survivors(self.cells.clone()));
        (self.cells.len() == 1).then(|| (self.cells[0], Reason::OnlyMove))
    }

    /// Takes the move that looks best.
    fn look_ahead(&mut self, overlooked: &[usize]) -> Decision {
        let mut cells = self.cells.clone();
        narrow(&mut cells, |cell| !overlooked.contains(cell));
        if let Some(answers) = answers_to_fork(&self.board) {
            narrow(&mut cells, |cell| answers.contains(cell));
        }
        let Some((depth, ranking)) = deepen(&mut self.board, &cells, self.budget) else {
            self.steps.push(Step::NoDepth);
            return (cells[0], Reason::Unsearched);
        };
        self.steps.push(Step::Searched { candidates: ranking.len(), depth });
        self.steps.extend(ranking.iter().take(SHOWN).map(candidate));
        // Alpha-beta stops early when it sees the end of the game, which leaves time for a proof.
        let proved = match ranking[0].score {
            score if score.abs() <= DECISIVE || self.budget.is_spent() => None,
            1.. => self.attack(1),
            _ => self.defend(1),
        };
        proved.unwrap_or((ranking[0].cell, Reason::LooksBest(depth)))
    }
}

/// Keeps the `cells` that pass `test`, unless none does.
fn narrow(cells: &mut Vec<usize>, test: impl Fn(&usize) -> bool) {
    if cells.iter().any(&test) {
        cells.retain(test);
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

/// The result of a search for a win.
fn outcome(found: &Result<Option<(usize, u8)>, Spent>) -> Found {
    match *found {
        Ok(Some((cell, moves))) => Found::Win { cell, moves },
        Ok(None) => Found::Nothing,
        Err(Spent) => Found::OutOfBudget,
    }
}

/// One line of the alpha-beta ranking.
fn candidate(&Scored { cell, score, cut }: &Scored) -> Step {
    let opinion = match score {
        _ if score < -DECISIVE => Opinion::Loses,
        _ if score > DECISIVE && cut => Opinion::NoBetter,
        _ if score > DECISIVE => Opinion::Wins,
        _ if cut => Opinion::AtMost(score),
        _ => Opinion::Score(score),
    };
    Step::Candidate(cell, opinion)
}
