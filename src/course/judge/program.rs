//! Running a learner's program on a script, as a shell or another program would.

use std::time::Duration;

use super::crash;
use super::error::JudgeError;
use super::executable::Executable;
use crate::course::check::{Crash, ProgramInput, Ran, Response};
use crate::platform::process::{Cancel, Stderr, Stopped};
use crate::probe::Value;
use crate::record;

/// Runs `executable` on `script`. It has the time `limit` for each answer, and again for its exit.
/// `read` turns a run that did not crash into its result.
pub fn run(
    executable: &Executable,
    variable: Option<(&str, &str)>,
    script: &ProgramInput,
    limit: Duration,
    cancel: Cancel,
    read: &dyn Fn(Ran) -> Result<Value, Crash>,
) -> Result<Response, JudgeError> {
    let mut process = executable.spawn(
        &|command| _ = command.args(&script.args).envs(variable),
        Stderr::Separate,
        limit,
    )?;
    let mut stdout = String::new();
    let mut last_input = None;
    let asked = script.input.iter().try_for_each(|(text, is_question)| {
        process.send(text);
        process.set_timeout(limit);
        last_input = Some(text);
        let mut is_waiting = *is_question;
        while is_waiting {
            let line = process.read_until(b"\n", cancel)?.replace("\r\n", "\n");
            is_waiting = !(script.is_answer)(line.trim_end_matches('\n'));
            stdout += &line;
        }
        Ok(())
    });
    let stopped = asked.err().unwrap_or_else(|| {
        if script.input_ends {
            process.close_input();
            last_input = None;
        }
        process.set_timeout(limit);
        process.wait(cancel)
    });
    stdout += &process.take_stdout();
    let stderr = process.take_stderr();

    let (crash, printed) = crash::explain(stopped, &stderr)?;
    let mut answer = Response { printed: printed.to_string(), ..Response::bare(Err(crash)) };
    match stopped {
        Stopped::Exited(status) => {
            let is_own_exit = status.success() || matches!(answer.result, Err(Crash::Exit(_)));
            if let Some(code) = status.code().filter(|_| is_own_exit) {
                answer.result = read(Ran { code, stdout, stderr });
            }
        }
        Stopped::Timeout { .. } => {
            answer.notes.extend(last_input.map(|input| record!(hung_after { input: &**input })));
        }
        _ => {}
    }
    Ok(answer)
}
