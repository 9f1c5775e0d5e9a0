//! What the copy of a learner's file that `trace` makes calls, to say what it is doing.

use std::any::type_name;
use std::cell::Cell;
use std::fmt::{self, Debug, Write};
use std::io::{self, BufRead, BufReader, Read};
use std::ops::Deref;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::memory::uncounted;
use super::value::{Record, Value};
use super::wire::{Kind, send};
use crate::ch4::Position;
use crate::ch5::Playable;
use crate::record;

/// The most bytes that are sent of one value.
const MAX_TEXT: usize = 4000;

static HAS_STARTED: AtomicBool = AtomicBool::new(false);
/// The variables that have been looked at since the last event.
static VALUES: Mutex<Vec<Value>> = Mutex::new(Vec::new());

thread_local! {
    /// Only the first thread is followed, and not while a learner's `Debug` runs for our sake.
    static IS_FOLLOWED: Cell<bool> = Cell::new(!HAS_STARTED.swap(true, Relaxed) || other_thread());
    static DEPTH: Cell<usize> = const { Cell::new(0) };
}

fn other_thread() -> bool {
    uncounted(&mut || send(Kind::Note, &record!(other_thread).into()));
    false
}

/// Does the tracer's own `work`, which the learner's code and its check must not notice.
fn aside(work: &mut dyn FnMut()) {
    if !std::thread::panicking() && IS_FOLLOWED.replace(false) {
        uncounted(work);
        IS_FOLLOWED.set(true);
    }
}

/// One call of a function or a closure.
pub struct Call {
    depth: usize,
}

impl Call {
    pub fn enter(point: usize) -> Call {
        let call = Call { depth: DEPTH.get() + 1 };
        call.at(point);
        call
    }

    /// The code has reached this point. The result lets it stand in a condition.
    pub fn at(&self, point: usize) -> bool {
        self.tell(&|depth| {
            let values = VALUES.lock().map(|mut values| std::mem::take(&mut *values));
            record!(reached { depth, point, values: values.unwrap_or_default() })
        });
        true
    }

    pub fn test(&self, holds: bool) -> bool {
        self.tell(&|depth| record!(tested { depth, holds }));
        holds
    }

    /// Follow it with `.keep(binding)`.
    pub fn see<'a, T>(&self, value: &'a T) -> Readable<'a, T> {
        Readable(Opaque(value))
    }

    fn tell(&self, event: &dyn Fn(usize) -> Record) {
        DEPTH.set(self.depth);
        aside(&mut || send(Kind::Note, &event(self.depth).into()));
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        self.tell(&|depth| record!(left { depth }));
        DEPTH.set(self.depth - 1);
    }
}

/// Its method `keep` exists only if `T` has `Debug`. If not, the compiler goes on to [`Opaque`].
pub struct Readable<'a, T>(pub Opaque<'a, T>);
pub struct Opaque<'a, T>(&'a T);

impl<T: Debug> Readable<'_, T> {
    pub fn keep(&self, binding: usize) {
        keep(binding, type_name::<T>(), Some(self.0.0));
    }
}

impl<T> Opaque<'_, T> {
    pub fn keep(&self, binding: usize) {
        keep(binding, type_name::<T>(), None);
    }
}

impl<'a, T> Deref for Readable<'a, T> {
    type Target = Opaque<'a, T>;

    fn deref(&self) -> &Opaque<'a, T> {
        &self.0
    }
}

fn keep(binding: usize, type_name: &str, value: Option<&dyn Debug>) {
    aside(&mut || {
        let mut text = Limited(String::new());
        if value.is_some_and(|value| write!(text, "{value:?}").is_err()) {
            text.0.push('…');
        }
        if let Ok(mut values) = VALUES.lock() {
            values.push(Value::Tuple(vec![binding.into(), type_name.into(), text.0.into()]));
        }
    });
}

/// Text that refuses to grow long, so that even a value which contains itself comes to an end.
struct Limited(String);

impl Write for Limited {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.extend(text.chars().take(MAX_TEXT - self.0.len()));
        if self.0.len() < MAX_TEXT { Ok(()) } else { Err(fmt::Error) }
    }
}

/// These two replace the bounds of generic functions, so that the position can be shown.
pub trait ShownPosition: Position + Debug {}
impl<T: Position + Debug> ShownPosition for T {}
pub trait ShownPlayable: Playable + Debug {}
impl<T: Playable + Debug> ShownPlayable for T {}

/// Under `trace`, prints a piece of a scripted dialogue.
pub fn echo(bytes: &[u8]) {
    if HAS_STARTED.load(Relaxed) {
        print!("{}", String::from_utf8_lossy(bytes));
    }
}

/// Replaces `io::stdin()` in a program, and tells the parent whenever it needs a line.
pub struct AskingStdin;

impl AskingStdin {
    pub fn lock(&self) -> BufReader<AskingStdin> {
        BufReader::new(AskingStdin)
    }

    pub fn read_line(&self, line: &mut String) -> io::Result<usize> {
        self.lock().read_line(line)
    }

    pub fn lines(self) -> io::Lines<BufReader<AskingStdin>> {
        self.lock().lines()
    }
}

impl Read for AskingStdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        /// How many bytes have come and have not been read. It is `None` once the input has ended.
        static UNREAD: Mutex<Option<usize>> = Mutex::new(Some(0));
        let mut unread = UNREAD.lock().map_err(|_| io::ErrorKind::Other)?;
        let mut stdin = io::stdin().lock();
        if *unread == Some(0) {
            send(Kind::Read, &Value::Unit);
            *unread = Some(stdin.fill_buf()?.len()).filter(|&length| length > 0);
        }
        let amount = stdin.read(buffer)?;
        *unread = unread.map(|unread| unread.saturating_sub(amount));
        Ok(amount)
    }
}
