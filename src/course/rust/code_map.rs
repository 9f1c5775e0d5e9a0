//! Where the statements, the branches and the variables of some files are.

use std::ops::Range;

/// Everything in it is in the order of the text, and is named by its index. Places count in bytes.
#[derive(Default)]
pub struct CodeMap {
    pub points: Vec<Point>,
    pub functions: Vec<Function>,
    pub bindings: Vec<Binding>,
}

/// A place where code can be added without changing what the rest means.
pub struct Point {
    pub kind: PointKind,
    pub file: usize,
    pub at: usize,
    /// The statement, the arm or the head that runs from here.
    pub code: Range<usize>,
    pub function: Option<usize>,
    /// The bindings that can be named here, oldest first.
    pub scope: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PointKind {
    /// The two ends of a function's body. A function without a result has no `Leave`.
    Enter,
    Leave,
    /// Before a statement, or before the last expression of a block.
    Statement,
    /// After the last statement of a block that has no value.
    BlockEnd,
    /// The start of a match arm, or of one round of `for` or `loop`.
    Branch,
    /// Before the condition of `while` or `else if`.
    Retest,
    /// Around a condition that has no `let` in it.
    Condition,
    ConditionEnd,
    /// Around the value after `return`.
    Return,
    ReturnEnd,
    /// Around the body of an arm or a closure, which may have no braces.
    Open,
    Close,
    /// Before a struct or an enum that does not derive `Debug`.
    LacksDebug,
    /// Before `Position` or `Playable`, where it is a bound.
    GameBound,
}

/// A function, a closure, an `async` block or a macro's rule.
#[derive(Default)]
pub struct Function {
    /// A closure and a block have none. A macro's ends in `!`.
    pub name: Option<String>,
    pub file: usize,
    pub code: Range<usize>,
    /// Its return type, if a `let` can be given that type.
    pub result_type: Option<String>,
    /// The binding that stands for its result, if it has one.
    pub result: Option<usize>,
    pub is_const: bool,
}

/// A variable. One that shadows another is a binding of its own.
pub struct Binding {
    pub name: String,
    pub function: Option<usize>,
    /// Where it is named. If that is inside a loop, the end of the loop counts too.
    pub uses: Vec<usize>,
    /// Whether it is a parameter of a type such as `&mut Board`.
    pub is_mut_parameter: bool,
}

impl CodeMap {
    /// Whether `binding` belongs to the code around the closure that `point` is in.
    pub fn is_captured(&self, binding: usize, point: usize) -> bool {
        self.bindings[binding].function != self.points[point].function
    }

    /// Whether `binding` is not named after `point`, nor in the statement just before it.
    pub fn is_finished(&self, binding: usize, point: usize) -> bool {
        let statement = |it: &&Point| matches!(it.kind, PointKind::Statement | PointKind::Enter);
        let before = self.points[..point].iter().rfind(statement).map_or(0, |it| it.at);
        self.bindings[binding].uses.iter().all(|&place| place < before)
    }
}
