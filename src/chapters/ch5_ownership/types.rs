//! The types that the steps share with the exercises.

/// A row and a column, counted from 0.
pub type Cell = (usize, usize);

/// What a piece of a saved game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// `(`, which starts a game or a variation.
    Open,
    /// `)`, which ends one.
    Close,
    /// `;`, which starts a group of properties, such as one move and its
    /// comment.
    Semicolon,
    /// The name of a property, in capitals.
    Name,
    /// What stands between `[` and `]`.
    Value,
    /// A `[` that no `]` closes, and all that follows it.
    Unclosed,
    /// Any other character.
    Stray,
}

/// Games that begin alike, with each shared move kept once. `None` is a tree
/// with no moves.
pub type Tree = Option<Box<Node>>;

/// One move in a [`Tree`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// The cell that was played.
    pub cell: Cell,
    /// The moves that were played after this one.
    pub next: Tree,
    /// The moves that were played instead of this one.
    pub instead: Tree,
}
