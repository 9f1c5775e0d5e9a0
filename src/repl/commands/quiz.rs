//! `quiz`: the lessons' questions, one at a time.

use super::arguments::steps;
use super::check::verdicts;
use super::loose_file::LooseFile;
use super::prelude::*;
use super::trace::trace_file;
use crate::course::judge::{Source, SourceFile, Verdict};
use crate::course::syllabus::Question;
use crate::message::Key;
use crate::text::markdown::render;
use crate::text::shuffled::shuffle;

/// How many questions are taken from several steps.
const MIXED_QUESTIONS: usize = 10;
/// What a question's program is called in a trace, and in the compiler's errors.
const FILE_NAME: &str = "question.rs";

pub fn quiz(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let questions = choose(session, args)?;
    let is_asking = session.screen.is_terminal && session.screen.has_keyboard;
    let mut right = 0;
    let mut missed = Vec::new();
    for (number, question) in (1..).zip(&questions) {
        let heading =
            message!(quiz_heading { step: question.step, number, total: questions.len() });
        let screen = &mut session.screen;
        screen.println(screen.paint(heading, Tone::Strong))?;
        screen.println(render(screen.style(), question.text))?;
        if !is_asking {
            continue;
        }
        let Some(letter) = ask_letter(session, question)? else { break };
        let screen = &mut session.screen;
        if letter == question.letter() {
            right += 1;
            screen.println(screen.paint(keys::quiz_right, Tone::Good))?;
        } else {
            missed.push(question.step.id);
            screen.println(screen.paint(keys::quiz_wrong, Tone::Bad))?;
        }
        screen.println(render(screen.style(), question.answer))?;
        if !offer_trace(session, question)? {
            break;
        }
    }
    if right + missed.len() > 0 {
        session.screen.println(message!(quiz_score { right, total: right + missed.len() }))?;
    }
    missed.first().map_or(Ok(()), |id| session.screen.println(message!(quiz_read_again { id })))
}

/// All the questions of one step, or some from several.
fn choose(session: &mut Session, args: &mut CommandArgs) -> CommandResult<Vec<Question>> {
    let chosen = if args.is_empty() {
        let mut all = verdicts(&course()?, &steps("all")?)?;
        all.retain(|&(_, verdict)| verdict == Verdict::Passed);
        all.into_iter().map(|(step, _)| step).collect()
    } else {
        match steps(&args.peek_all()) {
            Ok(several) if several.len() > 1 => several,
            _ => return Ok(session.last_step(args)?.questions()),
        }
    };
    let mut questions: Vec<Question> = chosen.into_iter().flat_map(Step::questions).collect();
    refuse_if(questions.is_empty(), message!(quiz_nothing_passes { id: STEPS[0].id }))?;
    shuffle(&mut questions, &mut session.state.dice);
    questions.truncate(MIXED_QUESTIONS);
    Ok(questions)
}

/// Asks until the answer is the letter of a choice. `None` means that the learner stops.
fn ask_letter(session: &mut Session, question: &Question) -> CommandResult<Option<String>> {
    while let Some(letter) = ask(session, keys::quiz_ask)? {
        if !question.choice(&letter).is_empty() {
            return Ok(Some(letter));
        }
        session.screen.println(keys::quiz_not_a_choice)?;
    }
    Ok(None)
}

/// Waits until the learner has read the answer, and returns whether they go on.
fn offer_trace(session: &mut Session, question: &Question) -> CommandResult<bool> {
    let compiles = !question.text.contains("compile_fail");
    while let Some(key) = ask(session, if compiles { keys::quiz_trace } else { keys::quiz_error })?
    {
        session.screen.println("")?;
        if key != "T" {
            return Ok(true);
        }
        let file = SourceFile { path: FILE_NAME.into(), text: question.program().into() };
        let program = LooseFile::compile(FILE_NAME, Source { files: vec![file] }, Vec::new());
        match program.and_then(|program| trace_file(session, FILE_NAME, program)) {
            Err(CommandError::Refused(why)) => session.screen.error(why),
            traced => traced?,
        }
    }
    Ok(false)
}

/// What the learner types, in upper case, unless it is `q` or the input ends.
fn ask(session: &mut Session, prompt: Key) -> CommandResult<Option<String>> {
    session.screen.print(format!("{prompt} "))?;
    let line = session.read_answer()?;
    let answer = line.trim().trim_end_matches('.').to_uppercase();
    Ok(Some(answer).filter(|answer| !line.is_empty() && answer != "Q"))
}
