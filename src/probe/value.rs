//! What a probe returns: a Rust value in a form that can be sent, compared and looked into.

use std::fmt::Debug;
use std::ops::Index;

use crate::boards::to_grid;
use crate::ch1::{Board, Mark, Outcome};
use crate::ch3::Grid;
use crate::message::Message;

/// The result of a call.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// `()`.
    Unit,
    Bool(bool),
    Number(i128),
    /// A number that is read as a set of bits.
    Bits(u16),
    Mark(Mark),
    Text(String),
    /// A board or a grid.
    Grid(Grid),
    /// Rows of numbers, which need not be of one length.
    Matrix(Vec<Vec<u32>>),
    List(Vec<Value>),
    Tuple(Vec<Value>),
    /// A value of an enum, such as `Some(5)` or `Taken`.
    Variant(String, Vec<Value>),
    Record(Record),
    /// What a function that asks questions did, in order.
    Dialogue(Vec<Event>),
}

/// Named values under a name of their own: a struct, or several facts that belong together.
///
/// Causes and tips are records too. A record holds no words: its name picks them from a catalogue.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub name: String,
    pub fields: Vec<(String, Value)>,
}

/// One thing that the check notices in a dialogue.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// It printed a board with these rows, as in `X../.O./...` or `#../.*./...`.
    Prints(String),
    /// It printed one of the step's key phrases.
    Says(String),
    Returns(Value),
    /// It left this many lines of its input unread.
    Unread(usize),
    /// The grid that it was given is now this one.
    Leaves(Grid),
    /// It went on reading after its input had ended.
    KeepsReading,
}

/// Makes a [`Record`], as in `record!(placed { result, board: next })` or `record!(no_move)`.
#[macro_export]
#[doc(hidden)]
macro_rules! record {
    (@value $field:ident) => { $field };
    (@value $field:ident $value:expr) => { $value };
    ($name:ident $({ $($field:ident $(: $value:expr)?),* $(,)? })?) => {
        $crate::probe::Record::new(stringify!($name))
            $($(.with(stringify!($field), $crate::record!(@value $field $($value)?)))*)?
    };
}

// The checks call these, and `from` below, in hundreds of places. A copy in each would slow the build.
impl Record {
    #[inline(never)]
    pub fn new(name: &str) -> Record {
        Record { name: name.to_string(), fields: Vec::new() }
    }

    #[inline(never)]
    pub fn with(mut self, field: &str, value: impl Into<Value>) -> Record {
        self.fields.push((field.to_string(), value.into()));
        self
    }

    pub fn get(&self, field: &str) -> Option<&Value> {
        self.fields.iter().find(|(name, _)| name == field).map(|(_, value)| value)
    }
}

impl Value {
    /// A value of an enum that carries no data.
    pub fn variant(variant: impl Debug) -> Value {
        Value::Variant(format!("{variant:?}"), Vec::new())
    }

    /// Whether this is the variant or the record of that name.
    pub fn is(&self, wanted: &str) -> bool {
        matches!(self, Value::Variant(name, _) | Value::Record(Record { name, .. }) if name == wanted)
    }

    pub fn number(&self) -> Option<i128> {
        if let Value::Number(number) = self { Some(*number) } else { None }
    }

    /// The text, or none if this is not text.
    pub fn text(&self) -> &str {
        if let Value::Text(text) = self { text } else { "" }
    }

    /// The rows, or none if this is not a matrix.
    pub fn rows(&self) -> &[Vec<u32>] {
        if let Value::Matrix(rows) = self { rows } else { &[] }
    }

    /// The events, or none if this is not a dialogue.
    pub fn events(&self) -> &[Event] {
        if let Value::Dialogue(events) = self { events } else { &[] }
    }

    /// What a list, a tuple or a variant holds.
    pub fn items(&self) -> &[Value] {
        match self {
            Value::List(items) | Value::Tuple(items) | Value::Variant(_, items) => items,
            _ => &[],
        }
    }

    /// The numbers in a chooser's `Some(5)` or `Some((1, 2))`, which may be the field `cell` of a
    /// record. There are none in `None`.
    pub fn chosen_cell(&self) -> Vec<usize> {
        let choice = if let Value::Record(_) = self { &self["cell"] } else { self };
        choice.numbers().into_iter().map(|number| number as usize).collect()
    }

    /// Every number inside, in order.
    pub fn numbers(&self) -> Vec<i128> {
        match self {
            Value::Number(number) => vec![*number],
            Value::Matrix(rows) => rows.iter().flatten().map(|&number| number.into()).collect(),
            Value::Record(record) => {
                record.fields.iter().flat_map(|(_, value)| value.numbers()).collect()
            }
            _ => self.items().iter().flat_map(Value::numbers).collect(),
        }
    }
}

/// A field of a record. It is `Unit` if there is no such field.
impl Index<&str> for Value {
    type Output = Value;

    fn index(&self, field: &str) -> &Value {
        match self {
            Value::Record(record) => record.get(field).unwrap_or(&Value::Unit),
            _ => &Value::Unit,
        }
    }
}

/// A value of an enum, with one value inside.
#[inline(never)]
pub fn holding(variant: &str, value: Value) -> Value {
    Value::Variant(variant.to_string(), vec![value])
}

macro_rules! conversions {
    ($($($from:ty),+ => |$value:pat_param| $made:expr;)*) => {$($(
        impl From<$from> for Value {
            #[inline(never)]
            fn from($value: $from) -> Value {
                $made
            }
        }
    )+)*};
}

conversions! {
    () => |()| Value::Unit;
    // So that a rule may read its arguments with `?`. The cases of a check never cause this.
    Message => |_| Value::Unit;
    bool => |truth| Value::Bool(truth);
    i32, i64, u8, u32, u64, usize => |number| Value::Number(number as i128);
    i128 => |number| Value::Number(number);
    Mark => |mark| Value::Mark(mark);
    &str => |text| Value::Text(text.to_string());
    String => |text| Value::Text(text);
    Grid => |grid| Value::Grid(grid);
    Board => |board| Value::Grid(to_grid(&board));
    Record => |record| Value::Record(record);
    Outcome => |outcome| match outcome {
        Outcome::Won(mark) => holding("Won", mark.into()),
        _ => Value::variant(outcome),
    };
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(option: Option<T>) -> Value {
        match option {
            Some(value) => holding("Some", value.into()),
            None => Value::variant(None::<()>),
        }
    }
}

impl<T: Into<Value>, E: Into<Value>> From<Result<T, E>> for Value {
    fn from(result: Result<T, E>) -> Value {
        match result {
            Ok(value) => holding("Ok", value.into()),
            Err(error) => holding("Err", error.into()),
        }
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Value {
        let mut values = Vec::new();
        for item in items {
            values.push(item.into());
        }
        Value::List(values)
    }
}

impl<A: Into<Value>, B: Into<Value>> From<(A, B)> for Value {
    fn from((first, second): (A, B)) -> Value {
        Value::Tuple(vec![first.into(), second.into()])
    }
}
