//! `try`: the learner's functions, run beside the model's.

use std::io::Write;

use super::arguments::{course, take_in_hand};
use super::prelude::*;
use crate::course::check::{Crash, Param, Part, Response, complete};
use crate::course::judge::{Activity, Finding, Source};
use crate::course::syllabus::{self, Step};
use crate::play::error::PlayError::CannotRun;
use crate::play::player::Player;
use crate::play::running::{Running, defaults};
use crate::probe::{Event, LIVE, script_lines};
use crate::repl::dialogue::Dialogue;
use crate::repl::progress::{Progress, check_interrupt};
use crate::text::report::{TextLine, Wording, compare, crash, printed, sanitize};
use crate::text::style::Tone;

/// The most bytes that a live program may write between two answers.
const LONGEST_SPEECH: usize = 16 << 10;

pub fn trial(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let named = args.next_as(syllabus::find);
    let typed = args.rest();
    let course = course()?;
    let step = take_in_hand(session, named)?;
    let parts = step.parts();
    let calls = calls(session, step, &parts, &typed)?;

    let cannot_run =
        |source, why: Finding| CannotRun(Player::Mine(Some(step)), step, source, why.into());
    let unreadable = |file| cannot_run(Source::new(step, ""), Finding::Unreadable(file));
    let source = course.read(step).map_err(unreadable)?;
    let progress = Progress::new(message!(busy_compiling { step }));
    let started = Running::start(course.cache(), step, &source, &|| progress.tick());
    let mut code = match started {
        Ok(code) => code,
        Err(error) => return Err(cannot_run(source, error.into_finding()?).into()),
    };
    drop(progress);

    let mut crashed = false;
    for (index, args) in calls {
        let part = &parts[index];
        if !code.subject.can_answer(part) {
            continue;
        }
        let answer = if args.ends_with(LIVE) {
            writeln!(
                session.screen,
                "{step}: your `{}` is running. Answer `quit` to end its input.",
                part.name
            )?;
            live(session, &mut code, index, &args, None)?
        } else {
            let answer = code.call(index, &args, &|| check_interrupt().is_err())?;
            if part.takes(Param::Script)
                && !answer.is_fatal()
                && !answer
                    .result
                    .as_ref()
                    .is_ok_and(|value| value.events() == [Event::KeepsReading])
            {
                // The comparison shows only what the check looks for. First, show it all.
                let mut args: Vec<&str> = args.splitn(part.params.len(), ' ').collect();
                let script = args.pop().map(|script| script_lines(script.split(' ')));
                args.push(LIVE);
                live(session, &mut code, index, &args.join(" "), script)?;
            }
            beside_the_model(session, &code, part, &args, &answer)?;
            answer
        };
        crashed |= answer.result.is_err();
        if answer.is_fatal() {
            break;
        }
    }
    if crashed {
        Err(CommandError::Failed(format!("your {step} did not run to its end")))
    } else {
        Ok(())
    }
}

/// Every function of the step that can take what was typed, with its full arguments.
fn calls(
    session: &Session,
    step: &Step,
    parts: &[Part],
    typed: &[String],
) -> CommandResult<Vec<(usize, String)>> {
    let game = defaults(&session.state.game, &mut session.state.dice.clone());
    let typed: Vec<&str> = typed.iter().map(String::as_str).collect();
    let mut calls = Vec::new();
    let mut complaint = "those are too many arguments".to_string();
    for (index, part) in parts.iter().enumerate() {
        let Some(args) = complete(part.params, &typed, &game) else {
            continue;
        };
        match part.model(&args.replace(LIVE, "eof")) {
            // Parts that differ only in their cases would show the same thing twice.
            Ok(_)
                if calls.iter().any(|(other, done): &(usize, String)| {
                    *done == args && parts[*other].probe.source == part.probe.source
                }) => {}
            Ok(_) => calls.push((index, args)),
            Err(why) => complaint = sanitize(&why.to_string(), 1),
        }
    }
    if calls.is_empty() {
        let form = |part: &Part| {
            let slot = |param: &Param| match param {
                Param::Choice(_) => format!(" [{}]", param.name()),
                _ if param.takes_the_rest() => format!(" [{}...]", param.name().to_uppercase()),
                _ => format!(" [{}]", param.name().to_uppercase()),
            };
            format!("`try {}{}`", step.id, String::from_iter(part.params.iter().map(slot)))
        };
        let mut forms: Vec<String> = parts.iter().map(form).collect();
        forms.sort();
        forms.dedup();
        return Err(format!(
            "{step} cannot run on that: {complaint}\nType {}.",
            forms.join(" or ")
        )
        .into());
    }
    Ok(calls)
}

fn beside_the_model(
    session: &mut Session,
    code: &Running,
    part: &Part,
    args: &str,
    answer: &Response,
) -> CommandResult {
    let model = part.model(args)?;
    let screen = &mut session.screen;
    let case = part.judge(args.to_string(), answer.clone());
    let lines = TextLine::indented(compare(
        &code.subject.step,
        part,
        &code.subject.source,
        &case,
        ("model", &model),
        usize::MAX,
    ));
    let verdict = match case.expected {
        None if answer.result.as_ref() == Ok(&model) => screen.paint("The same.", Tone::Good),
        None if part.games.is_some() => {
            "Different. Only whole games show which is better.".to_string()
        }
        None => screen.paint("Different, and just as right.", Tone::Good),
        Some(_) => screen.paint("Yours is wrong here.", Tone::Bad),
    };
    let heading = screen.paint(&format!("{}: `{}`", code.subject.step, part.name), Tone::Strong);
    Ok(writeln!(screen, "{heading}\n{}  {verdict}", screen.style().render(&lines))?)
}

/// Runs the learner's program until it ends, on lines from `script` or else from the person.
fn live(
    session: &mut Session,
    code: &mut Running,
    part: usize,
    args: &str,
    script: Option<Vec<String>>,
) -> CommandResult<Response> {
    let mut script = script.map(Vec::into_iter);
    let mut dialogue = Dialogue::new(session);
    let (mut spoken, mut ended) = (0, false);
    let child = code.subject.server(part).ok_or("this step has no function to run live")?;
    child.request(part, &[args]);
    let answer = loop {
        check_interrupt()?;
        let (text, activity) = child.activity(&|| check_interrupt().is_err())?;
        dialogue.say(&printed(&text))?;
        // Every activity counts for something, so that a silent loop of reads ends too.
        spoken += text.len() + 8;
        match activity {
            Activity::Done(result) => break Response::bare(result),
            Activity::Notes(_) => {}
            _ if spoken > LONGEST_SPEECH => break Response::bare(Err(Crash::NeverWaits)),
            Activity::Writes(text) => {
                spoken += text.len();
                dialogue.say(&sanitize(&text, LONGEST_SPEECH))?;
            }
            Activity::Reads if ended => child.type_in(""),
            Activity::Reads => {
                let line = match &mut script {
                    None => dialogue.ask()?,
                    Some(lines) => {
                        let line = lines.next().unwrap_or_default();
                        dialogue.say(&format!("{}\n", sanitize(line.trim_end(), 1)))?;
                        line
                    }
                };
                (spoken, ended) = (0, line.is_empty());
                child.type_in(&line);
            }
        }
    };
    dialogue.finish()?;
    let ending = match &answer.result {
        Ok(value) => sanitize(&Wording::of(&code.subject.step).show(value), 2),
        Err(why) => crash(why, &code.subject.source),
    };
    writeln!(session.screen, "Your program: {ending}")?;
    Ok(answer)
}
