//! `trace`: the learner's own code line by line, or one of our algorithms at work.

mod step;
mod viewer;

use std::io::Write;
use std::time::Duration;

use textwrap::core::display_width;

pub use step::trace_step;

use super::loose_file::{LooseFile, rust_file};
use super::play::{player_to_move, think};
use super::prelude::*;
use crate::course::check::Crash;
use crate::platform::terminal::{self, Keys};
use crate::play::player::Player;
use crate::repl::progress::check_interrupt;
use crate::text::board::board;
use crate::text::trace;
use crate::text::trace::TraceReport;

const MAX_SPIRAL_SIDE: usize = 20;

pub fn trace(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    if let Some(path) = rust_file(args) {
        return trace_file(session, &path, LooseFile::build(&path, args.rest())?);
    } else if args.take("mine") {
        return Err(message!(trace_mine).into());
    }
    // `win` alone is the algorithm. With arguments it is the step of that name.
    let named = if args.peek_all() == "win" { None } else { args.next_as(syllabus::find) };
    if named.is_some() || args.is_empty() {
        let step = session.select_step(named)?;
        return trace_step(session, step, &args.rest());
    }
    trace_algorithm(session, args)
}

pub fn trace_file(session: &mut Session, path: &str, file: LooseFile) -> CommandResult {
    let run = file.run(session, false)?;
    let label = message!(trace_compiling { file: quoted(path) });
    let trace = file.program.trace(&file.compiler, &run, &busy(label))?;
    let plain = run.result.unwrap_or(Err(Crash::TooMuchOutput));
    let outcome = format!("{}\n", file.ending(&plain));
    let title = message!(trace_title_file { file: quoted(path) });
    viewer::show(
        &mut session.screen,
        &TraceReport { title, source: file.source, trace, plain, outcome },
    )
}

fn trace_algorithm(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    if args.take("spiral") {
        let Some(n @ 1..=MAX_SPIRAL_SIDE) = args.number() else {
            return Err(CommandError::Usage(message!(trace_bad_side { max: MAX_SPIRAL_SIDE })));
        };
        args.end()?;
        return animate(&mut session.screen, &trace::spiral(n), true);
    }
    let game = session.state.game.clone();
    let (steps, news) = if args.take("win") {
        args.end()?;
        (trace::win(&game), None)
    } else if args.take("ai") {
        let (player, time) = player_to_move(&session.state, args)?;
        // A trace must not use up the roll that `ai` would get.
        let dice = session.state.dice.clone();
        let (choice, news) = think(session, &player, time, keys::play_would_play)?;
        session.state.dice = dice;
        match player {
            Player::BuiltIn(strategy) => (trace::ai(strategy, &game, choice), Some(news)),
            // The steps of a learner's code are whatever it prints, which is part of the news.
            _ => (Vec::new(), Some(news)),
        }
    } else {
        return Err(args.missing(keys::args_no_subject, keys::args_not_subject));
    };
    let screen = &mut session.screen;
    screen.print(board(screen.style(), &game, false, &|_| None))?;
    let frames: Vec<_> = steps.iter().map(|step| format!("{step}\n")).chain(news).collect();
    animate(screen, &frames, false)
}

/// Prints the frames. A terminal gets them one by one, each `over` the last if it fits the window.
fn animate(screen: &mut Screen, frames: &[String], over: bool) -> CommandResult {
    if !screen.can_redraw() {
        return screen.print(frames.concat());
    }
    let (height, width) = terminal::size();
    let fits = |frame: &String| {
        frame.lines().count() < height && frame.lines().all(|line| display_width(line) < width)
    };
    let over = over && frames.iter().all(fits);
    let pause = (Duration::from_secs(12) / frames.len() as u32)
        .min(Duration::from_millis(if over { 400 } else { 200 }));
    screen.println(screen.style().paint(message!(trace_any_key), Tone::Faint))?;
    // What is still in the buffer has plain line ends, which a raw terminal would draw as stairs.
    screen.flush()?;
    let keys = Keys::open();
    for (index, frame) in frames.iter().enumerate() {
        if index > 0 {
            keys.wait(pause).map_or_else(check_interrupt, |_| Err(CommandError::Interrupted))?;
            if over {
                // Up by the height of the last frame, and clear from there down.
                write!(screen, "\x1b[{}A\x1b[J", frames[index - 1].lines().count())?;
            }
        }
        let mut frame = frame.clone();
        for arrow in ["↓", "→", "↑", "←"] {
            frame = frame.replace(arrow, &screen.style().paint(arrow, Tone::Good));
        }
        screen.print(frame)?;
        screen.flush()?;
    }
    Ok(())
}
