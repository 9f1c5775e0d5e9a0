//! Compiling a traced copy, and following it while it runs.

use super::copy::TracedCopy;
use super::events::TraceEvent;
use super::recorder::Recorder;
use crate::course::check::Crash;
use crate::course::judge::{
    Activity, BuildError, Cancel, Compiler, Executable, JudgeError, MAX_OUTPUT, ProbeServer,
    Source, Target,
};
use crate::course::syllabus::Step;
use crate::probe::Value;

/// A run is cut at this many events.
pub const MAX_EVENTS: usize = 5000;
const MAX_ATTEMPTS: usize = 20;

/// Gets all that has been printed, and gives the next line of input. An empty one ends the input.
pub type AskLine<'a> = &'a mut dyn FnMut(&str) -> String;

#[derive(Default)]
pub struct Run {
    /// The lines of input are in it too, as they would be on a terminal.
    pub printed: String,
    pub input: Vec<String>,
    /// It is `None` if the run was cut.
    pub result: Option<Result<Value, Crash>>,
}

#[derive(Default)]
pub struct Trace {
    pub events: Vec<TraceEvent>,
    pub run: Run,
    /// In the functions that were called, the file's index and the number of each line that was not.
    pub lines_not_run: Vec<(usize, usize)>,
    /// The functions whose lines cannot be shown.
    pub untraced: Vec<String>,
    /// Whether some of the code ran on a thread that was not followed.
    pub has_other_threads: bool,
    /// Whether the copy is known to have behaved in another way than the original.
    pub differs: bool,
}

impl Run {
    /// Gives the program one line, and says whether the input goes on.
    pub(super) fn give_line(&mut self, server: &mut ProbeServer, ask: AskLine) -> bool {
        let line = ask(&self.printed);
        self.printed += &line;
        self.input.push(line.clone());
        server.feed(&line)
    }

    /// Whether it has ended in another way than `plain`. Two crashes of one kind count as the same.
    pub fn differs_from(&self, plain: &Result<Value, Crash>) -> bool {
        match (&self.result, plain) {
            (None, _) => false,
            (Some(Err(one)), Err(other)) => {
                std::mem::discriminant(one) != std::mem::discriminant(other)
            }
            (Some(result), _) => result != plain,
        }
    }
}

/// Compiles a copy of `source`, again and again until the compiler refuses nothing in it.
pub fn build_copy(
    compiler: &Compiler,
    step: &Step,
    source: &Source,
    target: Target,
    cancel: Cancel,
) -> Result<(TracedCopy, Executable), JudgeError> {
    let mut step = *step;
    step.is_optimised = false;
    let mut copy = TracedCopy::new(source.clone());
    for _ in 0..MAX_ATTEMPTS {
        let (compiled, folder) = match compiler.compile(&step, &copy.write(), target, cancel) {
            Err(BuildError::Judge(error)) => return Err(error),
            Err(BuildError::Rejected(_)) => break,
            Ok(compiled) => compiled,
        };
        if compiled.succeeded {
            return Ok((copy, compiler.executable(folder, cancel)?));
        } else if !copy.learn(&compiled.log) {
            break;
        }
    }
    Err(message!(trace_impossible).into())
}

/// Waits for the end of what `server` is running. Only a traced `copy` gives events.
pub fn follow(
    mut server: ProbeServer,
    copy: &TracedCopy,
    mut run: Run,
    ask: AskLine,
    cancel: Cancel,
) -> Result<Trace, JudgeError> {
    let mut recorder = Recorder::new(copy);
    let mut trace = Trace::default();
    while run.result.is_none()
        && recorder.events.len() < MAX_EVENTS
        && run.printed.len() <= MAX_OUTPUT
    {
        let (text, activity) = server.activity(cancel)?;
        run.printed += &text;
        match activity {
            Activity::Done(result) => {
                recorder.finish(run.printed.len());
                run.result = Some(result);
            }
            Activity::Notes(note) if note.name == "other_thread" => trace.has_other_threads = true,
            Activity::Notes(note) => _ = recorder.note(&note, run.printed.len()),
            Activity::Reads => _ = run.give_line(&mut server, ask),
            Activity::Writes(_) => {}
        }
    }
    if let Some(Err(Crash::Panic { place: Some(place), .. })) = &run.result
        && let Some(last) = recorder.events.last_mut()
        && copy.source.files[last.file].path == place.file
        && copy.untraced().is_empty()
        && !trace.has_other_threads
    {
        last.line = place.line;
        last.last_line = place.line;
    }
    trace.lines_not_run = recorder.lines_not_run();
    trace.untraced = copy.untraced();
    trace.events = recorder.events;
    Ok(Trace { run, ..trace })
}
