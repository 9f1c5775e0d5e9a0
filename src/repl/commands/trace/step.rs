//! `trace STEP`: one case of a step's check, line by line.

use super::viewer::show;
use crate::course::check::Part;
use crate::course::judge::{Cancel, Finding, Judge, Subject};
use crate::course::trace::{example, trace_case};
use crate::probe::LIVE;
use crate::repl::commands::prelude::*;
use crate::repl::commands::trial::{calls, cannot_run, comparison, own_source};
use crate::text::trace::TraceReport;

pub fn trace_step(session: &mut Session, step: &'static Step, typed: &[String]) -> CommandResult {
    let parts = step.parts();

    refuse_if(!parts.iter().any(Part::can_be_traced), message!(trace_not_for_tests { step }))?;
    // The name of a function, alone or before the arguments, chooses among several.
    let function = typed.first().filter(|word| parts.iter().any(|part| part.name == *word));
    let typed = &typed[usize::from(function.is_some())..];
    let mut calls = match typed {
        [] => (0..parts.len()).map(|index| (index, example(&parts[index]))).collect(),
        _ => calls(session, step, &parts, typed)?,
    };
    let is_wanted =
        |part: &Part| part.can_be_traced() && function.is_none_or(|name| part.name == name);
    calls.retain(|&(index, _)| is_wanted(&parts[index]));

    let course = course()?;
    let judge = Judge::new(course.cache());
    let source = own_source(&course, step)?;
    let refuse = |error| cannot_run(step, &source, error);
    let progress = Progress::new(message!(busy_compiling { step }));
    let cancel: Cancel = &|| progress.tick();
    let finding = typed.is_empty().then(|| judge.judge(step, &source, cancel)).transpose()?;
    let mut title = keys::trace_title;
    let mut chosen = None;
    match finding.map(|report| report.finding) {
        Some(Finding::Failed(failure)) if is_wanted(&parts[failure.part]) => {
            title = keys::trace_title_failing;
            chosen = Some((failure.part, failure.shown));
        }
        Some(why @ (Finding::DoesNotCompile(_) | Finding::Unreadable(_))) => {
            return Err(refuse(why.into()).into());
        }
        _ => {
            let mut subject =
                Subject::build(&judge.compiler, step, &source, cancel).map_err(refuse)?;
            // The first call that goes wrong, or else that of the function which names the step.
            for (index, args) in calls {
                let args = args.replace(LIVE, "eof");
                let answer = subject.call(index, &args, cancel)?;
                let case = parts[index].judge(args, answer);
                let is_right = case.right();
                if !is_right || chosen.is_none() || parts[index].name == step.name {
                    chosen = Some((index, case));
                }
                if !is_right {
                    break;
                }
            }
        }
    }
    let (index, mut case) = chosen.ok_or(message!(trace_wrong_function { id: step.id }))?;
    let part = &parts[index];
    let mut trace =
        trace_case(&judge.compiler, step, &source, index, &case.args, cancel).map_err(refuse)?;
    drop(progress);

    trace.differs |= part.is_call() && trace.run.differs_from(&case.answer.result);
    case.answer.printed.clear();
    let command = format!("trace {} {}", step.id, case.args);
    let command = command.trim_end();
    let report = TraceReport {
        title: Message::new(title, &[("step", &step), ("command", &command)]),
        outcome: comparison(session.screen.style(), step, part, &source, &case, "")?,
        plain: case.answer.result,
        source,
        trace,
    };
    show(&mut session.screen, &report)
}
