//! `try`: the learner's functions, run beside the model's.

use super::loose_file::{rust_file, try_file};
use super::prelude::*;
use crate::course::check::{Case, Crash, Param, Part, Response, complete};
use crate::course::judge::{Activity, BuildError, Compiler, Course, Finding, Source, Subject};
use crate::message::list;
use crate::platform::signals::is_interrupted;
use crate::play::error::PlayError;
use crate::play::player::Player;
use crate::probe::{Event, LIVE, script_lines, sorted};
use crate::repl::progress::check_interrupt;
use crate::text::report::{Role, TextLine, Wording, all_printed, compare, crash, sanitize};
use crate::text::style::Style;

/// The most bytes that a live program may write between two answers.
const MAX_LIVE_OUTPUT: usize = 16 << 10;

pub fn trial(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    if let Some(path) = rust_file(args) {
        return try_file(session, &path, args.rest());
    }
    let named = args.next_as(syllabus::find);
    let typed = args.rest();
    let course = course()?;
    let step = session.select_step(named)?;
    let parts = step.parts();
    let calls = calls(session, step, &parts, &typed)?;

    let source = own_source(&course, step)?;
    let compiler = Compiler::new(course.cache());
    let started =
        Subject::build(&compiler, step, &source, &busy(message!(busy_compiling { step })));
    let mut code = started.map_err(|error| cannot_run(step, &source, error))?;

    // A person who answers a live program must see each question at once.
    if !calls.iter().any(|(_, args)| args.ends_with(LIVE)) {
        session.screen.hold();
    }
    let mut result = Ok(());
    for (index, args) in calls {
        let part = &parts[index];
        if !code.can_answer(part) {
            continue;
        }
        let answer = if args.ends_with(LIVE) {
            session.screen.println(message!(try_live { step, function: part.name }))?;
            live(session, &mut code, index, &args, None)?
        } else {
            beside_the_model(session, &compiler, &mut code, index, part, &args)?
        };
        if answer.result.is_err() {
            result = Err(CommandError::Failed(message!(try_crashed { step })));
        }
        if answer.is_fatal() {
            break;
        }
    }
    result
}

/// The learner's file. Some starters are there to be run, and the others get as far as their `todo!`.
pub fn own_source(course: &Course, step: &'static Step) -> Result<Source, PlayError> {
    let source = match course.answer(step) {
        Err(Finding::NotStarted) => course.read(step).map_err(Finding::Unreadable),
        answer => answer,
    };
    source.map_err(|why| cannot_run(step, &Source::new(step, ""), why.into()))
}

pub fn cannot_run(step: &'static Step, source: &Source, error: BuildError) -> PlayError {
    PlayError::of_build(Player::Mine(Some(step)), step, source, error)
}

/// Every function of the step that can take what was typed, with its full arguments.
pub fn calls(
    session: &Session,
    step: &Step,
    parts: &[Part],
    typed: &[String],
) -> CommandResult<Vec<(usize, String)>> {
    let game = session.state.game.defaults(&mut session.state.dice.clone());
    let typed = typed.join(" ");
    let mut calls: Vec<(usize, String)> = Vec::new();
    let mut problem = message!(try_too_many);
    for (index, part) in parts.iter().enumerate() {
        let Some(args) = complete(part.params, &typed, &game) else { continue };
        // Parts that differ only in their cases would show the same thing twice.
        let is_repeated = calls
            .iter()
            .any(|(other, done)| *done == args && parts[*other].probe.source == part.probe.source);
        match part.model(&args.replace(LIVE, "eof")) {
            Ok(_) if is_repeated => {}
            Ok(_) => calls.push((index, args)),
            Err(why) => problem = why,
        }
    }
    if calls.is_empty() {
        let mut usages = sorted(parts.iter().map(|part| usage(step, part)).collect());
        usages.dedup();
        let problem = sanitize(&problem.to_string(), 1);
        return Err(
            message!(try_bad_args { step, problem, usages: list(usages, keys::list_or) }).into()
        );
    }
    Ok(calls)
}

fn usage(step: &Step, part: &Part) -> String {
    let mut usage = format!("`try {}", step.id);
    for param in part.params {
        let name = match param {
            Param::Choice(_) => param.name(),
            _ => param.name().to_uppercase(),
        };
        usage += &format!(" [{name}{}]", if param.takes_the_rest() { "..." } else { "" });
    }
    usage + "`"
}

/// Calls the learner's function, and shows its answer beside the model's.
fn beside_the_model(
    session: &mut Session,
    compiler: &Compiler,
    code: &mut Subject,
    index: usize,
    part: &Part,
    args: &str,
) -> CommandResult<Response> {
    let mut answer = code.call(index, args, &is_interrupted)?;
    code.locate_panic(compiler, index, args, &mut answer, &is_interrupted)?;
    // The comparison would show only a few lines of this.
    let mut output = std::mem::take(&mut answer.printed);
    let keeps_reading =
        answer.result.as_ref().is_ok_and(|value| value.events() == [Event::KeepsReading]);
    if part.takes(Param::Script) && !answer.is_fatal() && !keeps_reading {
        // The comparison shows only what the check looks for. First, show the whole dialogue.
        let mut args: Vec<&str> = args.splitn(part.params.len(), ' ').collect();
        let script = args.pop().map(|script| script_lines(script.split(' ')));
        args.push(LIVE);
        live(session, code, index, &args.join(" "), script)?;
        output.clear();
    }

    let Subject { step, source, .. } = &*code;
    let case = part.judge(args.to_string(), answer);
    let text = comparison(session.screen.style(), step, part, source, &case, &output)?;
    session.screen.print(text)?;
    Ok(case.answer)
}

/// The learner's answer beside the model's, what their code printed, and a verdict.
pub fn comparison(
    style: Style,
    step: &Step,
    part: &Part,
    source: &Source,
    case: &Case,
    output: &str,
) -> CommandResult<String> {
    let model = part.model(&case.args)?;
    let mut lines =
        compare(step, part, source, case, (&keys::case_model.to_string(), &model), usize::MAX);
    lines.extend(Role::Detail.lines(&all_printed(output)));
    let verdict = match case.expected {
        None if case.answer.result == Ok(model) => style.paint(keys::try_same, Tone::Good),
        None if part.games.is_some() => keys::try_needs_games.to_string(),
        None => style.paint(keys::try_also_right, Tone::Good),
        Some(_) => style.paint(keys::try_wrong, Tone::Bad),
    };
    let heading = style.paint(format!("{step}: `{}`", part.name), Tone::Strong);
    let body = style.render(&TextLine::indented(lines));
    Ok(format!("{heading}\n{body}  {verdict}\n"))
}

/// Runs the learner's program until it ends, on lines from `script` or else from the person.
fn live(
    session: &mut Session,
    code: &mut Subject,
    part: usize,
    args: &str,
    script: Option<Vec<String>>,
) -> CommandResult<Response> {
    let mut script = script.map(Vec::into_iter);
    let mut written = 0;
    let mut ended = false;
    let child = code.server(part).ok_or(message!(try_not_live))?;
    child.request(part, &[args]);
    let answer = loop {
        check_interrupt()?;
        let (text, activity) = child.activity(&is_interrupted)?;
        session.screen.print(all_printed(&text))?;
        // Every activity counts for something, so that a silent loop of reads ends too.
        written += 8;
        match activity {
            Activity::Done(result) => break Response::bare(result),
            Activity::Notes(_) => {}
            _ if written > MAX_LIVE_OUTPUT => break Response::bare(Err(Crash::NeverWaits)),
            Activity::Writes(text) => {
                written += text.len();
                session.screen.print(sanitize(&text, MAX_LIVE_OUTPUT))?;
            }
            Activity::Reads if ended => child.type_in(""),
            Activity::Reads => {
                let line = match &mut script {
                    None => session.read_answer()?,
                    Some(lines) => {
                        let line = lines.next().unwrap_or_default();
                        session.screen.println(sanitize(line.trim_end(), 1))?;
                        line
                    }
                };
                written = 0;
                ended = line.is_empty();
                child.type_in(&line);
            }
        }
    };
    session.screen.end_line();
    let ending = match &answer.result {
        Ok(value) => sanitize(&Wording::of(&code.step).show(value), 2),
        Err(why) => crash(why, &code.source),
    };
    session.screen.println(message!(try_ending { ending }))?;
    Ok(answer)
}
