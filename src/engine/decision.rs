//! What the player returns: a move, and how it was found.

use crate::ch5::Cell;
use crate::message::Message;

/// A move, and why it was chosen.
#[derive(Debug, PartialEq)]
pub struct Decision {
    pub cell: Cell,
    /// Why. It claims no more than was proved.
    pub reason: MoveReason,
    /// Alpha-beta's score for the side to move, if it finished a search. This is not proved.
    pub score: Option<i32>,
    /// What each stage of the search found.
    pub steps: Vec<Message>,
    /// The positions visited.
    pub nodes: u64,
}

/// Why a move was chosen. All but the last two are proved.
///
/// The length of a win or a loss counts the winner's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveReason {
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

impl MoveReason {
    pub fn message(self) -> Message {
        use MoveReason::*;
        match self {
            WinsAtOnce => message!(reason_wins_at_once),
            Blocks => message!(reason_blocks),
            BlocksInVain => message!(reason_blocks_in_vain),
            WinsIn(moves) => message!(reason_wins_in { moves }),
            WinsWithin(moves) => message!(reason_wins_within { moves }),
            KeepsWin => message!(reason_keeps_win),
            KeepsDraw => message!(reason_keeps_draw),
            Loses => message!(reason_loses),
            LosesIn(moves) => message!(reason_loses_in { moves }),
            LosesWithin(moves) => message!(reason_loses_within { moves }),
            OnlyMove => message!(reason_only_move),
            LooksBest(depth) => message!(reason_looks_best { depth }),
            Unsearched => message!(reason_unsearched),
        }
    }
}
