//! `try`: the learner's functions, run beside the model's.

use std::io::Write;

use crate::course::{self, Answer, Crash, Event, Part, Step};
use crate::probe::{ENDLESS, LIVE, script_lines};

use super::lesson::take_in_hand;
use crate::repl::dialogue::Dialogue;
use crate::repl::progress::{Progress, carry_on};
use crate::repl::running::{Running, defaults};
use crate::repl::screen::Tone;
use crate::repl::session::{Session, Stop, course};
use crate::repl::view;
use crate::repl::words::Words;

/// The most bytes that a live program may write between two answers.
const LONGEST_SPEECH: usize = 16 << 10;

pub fn trial(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    let named = words.next_as(Step::find);
    let typed = words.rest();
    let course = course()?;
    let step = take_in_hand(session, named)?;
    let parts = step.parts();
    let calls = calls(session, step, &parts, &typed)?;

    let source = course.read(step)?;
    let progress = Progress::spinner();
    let mut code = Running::start(&course, step, source, &|| {
        progress.tick(0, || format!("compiling {step}"))
    })?;
    drop(progress);

    let mut crashed = false;
    for (index, args) in calls {
        let part = &parts[index];
        let answer = if args.ends_with(LIVE) {
            writeln!(
                session.screen,
                "{step}: your `{}` is running. Answer `quit` to end its input.",
                part.name
            )?;
            live(session, &mut code, index, &args, None)?
        } else {
            let answer = code.call(index, &args, &|| carry_on().is_err())?;
            if part.usage.ends_with("INPUT...")
                && !answer.is_fatal()
                && answer.result.as_deref() != Ok(ENDLESS)
            {
                // The comparison shows only what the check looks for. First, show it all.
                let mut words: Vec<&str> = args.splitn(part.parameters().count(), ' ').collect();
                let script = words.pop().map(|script| script_lines(script.split(' ')));
                words.push(LIVE);
                live(session, &mut code, index, &words.join(" "), script)?;
            }
            beside_the_model(session, &code, part, &args, &answer)?;
            answer
        };
        crashed |= answer.result.is_err();
        if answer.is_fatal() {
            break;
        }
    }
    if crashed { Err(Stop::Failed(format!("your {step} did not run to its end"))) } else { Ok(()) }
}

/// Every function of the step that can take what was typed, with its full arguments.
fn calls(
    session: &Session,
    step: &Step,
    parts: &[Part],
    typed: &[String],
) -> Result<Vec<(usize, String)>, Stop> {
    let game = defaults(&session.state.game, &mut session.state.dice.clone());
    let typed: Vec<&str> = typed.iter().map(String::as_str).collect();
    let mut calls = Vec::new();
    let mut complaint = "those are too many arguments".to_string();
    for (index, part) in parts.iter().enumerate() {
        let Some(args) = part.arguments(&typed, &game) else {
            continue;
        };
        match part.model(&args.replace(LIVE, "eof")) {
            Ok(_) => calls.push((index, args)),
            Err(why) => complaint = course::tame(&why, 1),
        }
    }
    if calls.is_empty() {
        let mut forms: Vec<String> = parts
            .iter()
            .map(|part| format!("`{}`", format!("try {} {}", step.id, part.form()).trim_end()))
            .collect();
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
    answer: &Answer,
) -> Result<(), Stop> {
    let model = part.model(args)?;
    let screen = &mut session.screen;
    let text = course::compare(part, args, answer, ("model", &model), &code.source);
    let verdict = match part.objection(args, answer) {
        None if answer.result.as_ref() == Ok(&model) => screen.paint("The same.", Tone::Good),
        None if part.is_judged_by_games() => {
            "Different. Only whole games show which is better.".to_string()
        }
        None => screen.paint("Different, and just as right.", Tone::Good),
        Some(_) => screen.paint("Yours is wrong here.", Tone::Bad),
    };
    let heading = screen.paint(&format!("{}: `{}`", code.step, part.name), Tone::Strong);
    Ok(writeln!(screen, "{heading}\n{}  {verdict}", view::report(screen, &text))?)
}

/// Runs the learner's program until it ends, on lines from `script` or else from the person.
fn live(
    session: &mut Session,
    code: &mut Running,
    part: usize,
    args: &str,
    script: Option<Vec<String>>,
) -> Result<Answer, Stop> {
    let mut script = script.map(Vec::into_iter);
    let mut dialogue = Dialogue::new(session);
    let (mut spoken, mut ended) = (0, false);
    code.learner.request(part, &[args]);
    let answer = loop {
        carry_on()?;
        let (printed, event) = code.learner.event(&|| carry_on().is_err())?;
        dialogue.say(&course::printed(&printed))?;
        // Every event counts for something, so that a silent loop of reads ends too.
        spoken += printed.len() + 8;
        match event {
            Event::Done(answer) => break answer,
            _ if spoken > LONGEST_SPEECH => {
                break Answer { result: Err(Crash::Babble), printed: String::new() };
            }
            Event::Write(text) => {
                spoken += text.len();
                dialogue.say(&course::tame(&text, LONGEST_SPEECH))?;
            }
            Event::Read if ended => code.learner.type_in(""),
            Event::Read => {
                let line = match &mut script {
                    None => dialogue.ask()?,
                    Some(lines) => {
                        let line = lines.next().unwrap_or_default();
                        dialogue.say(&format!("{}\n", course::tame(line.trim_end(), 1)))?;
                        line
                    }
                };
                (spoken, ended) = (0, line.is_empty());
                code.learner.type_in(&line);
            }
        }
    };
    dialogue.finish()?;
    let ending = match &answer.result {
        Ok(text) => course::tame(text, 2),
        Err(crash) => course::explain(crash, &code.source),
    };
    writeln!(session.screen, "{}Your program: {ending}", course::printed(&answer.printed))?;
    Ok(answer)
}
