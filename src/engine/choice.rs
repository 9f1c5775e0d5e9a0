//! What the player hands back: a move and the story of its search, as data.
//!
//! The length of a win or a loss counts the winner's moves. Except in [`Choice::cell`], a cell is
//! an index that counts from 0, row by row.

use super::value::Value;

/// A move, and why it was chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The row and column, from 0.
    pub cell: (usize, usize),
    /// Why. It claims no more than was proved.
    pub reason: Reason,
    /// What each stage of the search found.
    pub steps: Vec<Step>,
    /// The positions visited.
    pub nodes: u64,
}

/// Why a move was chosen. All but the last two are proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It completes a line.
    WinsAtOnce,
    /// It blocks the only threat.
    Blocks,
    /// It blocks one of several threats.
    BlocksInVain,
    /// It wins in this many moves, and no move wins sooner.
    WinsIn(u8),
    /// It wins in this many moves or fewer.
    WinsWithin(u8),
    /// It wins in the end.
    KeepsWin,
    /// The position is a draw, and stays one.
    KeepsDraw,
    /// Every move loses in the end.
    Loses,
    /// It loses in this many moves, and no move holds out longer.
    LosesIn(u8),
    /// Every move loses in this many moves or fewer.
    LosesWithin(u8),
    /// Every other move loses.
    OnlyMove,
    /// It scored best in a search of this depth. Likely lines go deeper, and others less deep.
    LooksBest(u32),
    /// There was no time to search.
    Unsearched,
}

/// What one stage of the search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// The cells that win at once.
    Wins(Vec<usize>),
    /// The cells where the other side would win at once.
    Blocks(Vec<usize>),
    /// Neither side can complete a line any more.
    NoLiveLines,
    /// The search for a win by threats.
    OwnThreats(Found),
    /// The solver's search for the quickest win.
    QuickestWin(Found),
    /// The board has too many cells for the solver.
    TooBigToSolve,
    /// The solver's value, unless its budget ran out.
    Solved(Option<Value>),
    /// The solver's move in a won position.
    WinningMove(usize),
    /// The solver's move in a drawn position.
    DrawingMove(usize),
    /// The solver's move in a lost position.
    SlowestLoss(usize),
    /// The search for the other side's win by threats, as if it were to move.
    EnemyThreats(Found),
    /// Every move loses to threats, and these last longest.
    LastToFall(Vec<usize>),
    /// The moves that are not proved to lose.
    Survivors(Vec<usize>),
    /// Alpha-beta finished no depth.
    NoDepth,
    /// The last depth that alpha-beta finished.
    Searched {
        /// How many moves it compared.
        candidates: usize,
        /// How far it looked, counting the moves of both sides.
        depth: u32,
    },
    /// What alpha-beta thinks of one of the best moves.
    Candidate(usize, Opinion),
}

/// What came of a search for a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    /// There is one.
    Win {
        /// Its first move.
        cell: usize,
        /// Its length.
        moves: u8,
    },
    /// The search ended without one.
    Nothing,
    /// The budget ran out first.
    OutOfBudget,
}

/// What alpha-beta thinks of a move. None of this is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opinion {
    /// It seems to win.
    Wins,
    /// It seems to lose.
    Loses,
    /// It is no better than a move that seems to win.
    NoBetter,
    /// Its score, where more is better.
    Score(i32),
    /// The search was cut once the score was seen to be no more than this.
    AtMost(i32),
}
