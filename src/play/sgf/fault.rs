//! Why a file is not a game that we can load.

use std::error::Error;

use crate::ch1::Mark;
use crate::ch5::LoadError;

/// The most bytes in a file.
pub const MAX_FILE_SIZE: u64 = 4 << 20;
/// The most brackets that may be open at once. A game has at most 400 moves, so that is enough
/// for a variation at every one.
pub const MAX_DEPTH: usize = 1000;

#[derive(Debug)]
pub struct Fault {
    /// The line, counted from 1, and the text there that is at fault. `None` for the whole file.
    pub place: Option<(usize, String)>,
    pub cause: Cause,
}

#[derive(Debug)]
pub enum Cause {
    TooLarge,
    TooDeep,
    NoGame,
    /// A `[` has no `]`.
    UnclosedValue,
    /// The file ends before the game's last `)`.
    CutShort,
    /// The grammar does not allow this token here.
    Misplaced,
    /// A name has no value.
    NoValue,
    /// `GM` names another game.
    OtherGame,
    /// A property that takes one value has several.
    ManyValues,
    Pass,
    /// It is this side's turn, and not the other's.
    OutOfTurn(Mark),
    /// Someone already had this many in a row.
    AfterWin(usize),
    /// What a chapter, or the rules of a game, said against it.
    Refused(Box<dyn Error>),
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Fault {
        Fault { place: None, cause }
    }
}

impl From<LoadError> for Fault {
    fn from(error: LoadError) -> Fault {
        Cause::Refused(error.into()).into()
    }
}
