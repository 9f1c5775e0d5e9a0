//! What can be traced: a case of a step, and any file with a `main`.

use std::ffi::OsString;
use std::process::ExitStatus;
use std::time::Duration;

use super::copy::TracedCopy;
use super::run::{AskLine, Run, Trace, build_copy, follow};
use crate::course::check::{CheckKind, Crash, Part};
use crate::course::judge::{
    BuildError, Cancel, Compiler, Executable, Finding, JudgeError, ProbeServer, Source, Target,
};
use crate::course::rust::lexer::tokens;
use crate::course::syllabus::{STEPS, Step};
use crate::probe::{Args, Value};

/// How long a program may run without asking for input.
const TIME_LIMIT: Duration = Duration::from_secs(5);

/// Runs one case of a part of `step` line by line. `source` must compile.
///
/// The result of a program is `Unit` if it succeeds.
pub fn trace_case(
    compiler: &Compiler,
    step: &Step,
    source: &Source,
    part: usize,
    args: &str,
    cancel: Cancel,
) -> Result<Trace, BuildError> {
    if let CheckKind::Program { script, .. } = step.parts()[part].kind {
        let script = script(&mut Args::new(args))?;
        let input: String = script.input.iter().map(|(text, _)| text.as_str()).collect();
        let program = LooseProgram::build(compiler, source, script.args, cancel)?;
        let mut lines = input.split_inclusive('\n');
        let plain = program.run(&mut |_| lines.next().unwrap_or_default().into(), cancel)?;
        return Ok(program.trace(compiler, &plain, cancel)?);
    }
    let (copy, executable) = build_copy(compiler, step, source, Target::Probes, cancel)?;
    let mut server = ProbeServer::start(executable, step.time_limit, false, cancel)?;
    server.request(part, &[args]);
    Ok(follow(server, &copy, Run::default(), &mut |_| String::new(), cancel)?)
}

/// A case that is not trivial, and still short. The cases come smallest first.
pub fn example(part: &Part) -> String {
    let mut cases = (part.cases)();
    let index = if cases.len() > 500 { cases.len() / 3 } else { (cases.len() / 2).min(3) };
    cases.swap_remove(index)
}

/// A file with a `main`, compiled, and its arguments.
pub struct LooseProgram {
    source: Source,
    args: Vec<OsString>,
    executable: Executable,
}

impl LooseProgram {
    pub fn build(
        compiler: &Compiler,
        source: &Source,
        args: Vec<OsString>,
        cancel: Cancel,
    ) -> Result<LooseProgram, BuildError> {
        let mut log = String::new();
        // The second is for code that names the type of `stdin()`, and for the true error messages.
        for source in [asking_for_input(source), source.clone()] {
            let (compiled, folder) =
                compiler.compile(&STEPS[0], &source, Target::Program, cancel)?;
            if compiled.succeeded {
                let executable = compiler.executable(folder, cancel)?;
                return Ok(LooseProgram { source, args, executable });
            }
            log = compiled.log;
        }
        Err(Finding::DoesNotCompile(log).into())
    }

    /// Runs it as it is.
    pub fn run(&self, ask: AskLine, cancel: Cancel) -> Result<Run, JudgeError> {
        let nothing = TracedCopy::new(Source { files: Vec::new() });
        Ok(self.follow(&self.executable, &nothing, ask, cancel)?.run)
    }

    /// Repeats the `plain` run line by line.
    pub fn trace(
        &self,
        compiler: &Compiler,
        plain: &Run,
        cancel: Cancel,
    ) -> Result<Trace, JudgeError> {
        let (copy, executable) =
            build_copy(compiler, &STEPS[0], &self.source, Target::Program, cancel)?;
        let mut lines = plain.input.iter().cloned();
        let mut trace =
            self.follow(&executable, &copy, &mut |_| lines.next().unwrap_or_default(), cancel)?;
        trace.differs = plain.result.as_ref().is_some_and(|result| trace.run.differs_from(result))
            || matches!(trace.run.result, Some(Ok(_))) && trace.run.printed != plain.printed;
        Ok(trace)
    }

    fn follow(
        &self,
        executable: &Executable,
        copy: &TracedCopy,
        ask: AskLine,
        cancel: Cancel,
    ) -> Result<Trace, JudgeError> {
        let mut server = ProbeServer::of_program(executable.clone(), &self.args, TIME_LIMIT)?;
        // A program that cannot ask gets all its input first.
        let mut run = Run::default();
        while self.source.contains("stdin()") && run.give_line(&mut server, ask) {}
        let mut trace = follow(server, copy, run, ask, cancel)?;
        if trace.run.result == Some(Err(Crash::Exit(ExitStatus::default().to_string()))) {
            trace.run.result = Some(Ok(Value::Unit));
        }
        Ok(trace)
    }
}

/// The same code, with the library's limit on memory, and with an input that asks for each line.
fn asking_for_input(source: &Source) -> Source {
    let mut copy = source.clone();
    for (file, copy) in source.files.iter().zip(&mut copy.files) {
        let code = tokens(&file.text);
        for (index, call) in code.windows(3).enumerate().rev() {
            if let ("stdin", "(", ")") = (call[0].text, call[1].text, call[2].text) {
                let path = code[..index].iter().rev();
                let path = path.take_while(|token| ["std", "io", ":"].contains(&token.text));
                let start = path.last().unwrap_or(&call[0]).start;
                copy.text
                    .replace_range(start..=call[2].start, "arraycade::probe::trace::AskingStdin");
            }
        }
    }
    copy.files[0].text += "\nextern crate arraycade as _;\n";
    copy
}
