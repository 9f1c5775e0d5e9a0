//! `trace`: shows what `text::trace` records.

use std::io::Write;
use std::time::Duration;

use super::play::{player_to_move, think};
use super::prelude::*;
use crate::platform::terminal::{self, Keys};
use crate::play::player::Player;
use crate::repl::progress::check_interrupt;
use crate::repl::screen::Screen;
use crate::text::board::board;
use crate::text::style::Tone;
use crate::text::trace;

const LARGEST_SPIRAL: usize = 20;

pub fn trace(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    if args.take("spiral") {
        let n = args.number().filter(|n| (1..=LARGEST_SPIRAL).contains(n));
        let n =
            n.ok_or(CommandError::Usage(format!("N is a number from 1 to {LARGEST_SPIRAL}")))?;
        args.end()?;
        return animate(&mut session.screen, &trace::spiral(n), true);
    }
    let game = session.state.game.clone();
    let steps = if args.take("win") {
        args.end()?;
        trace::win(&game)
    } else if args.take("ai") {
        let (player, time) = player_to_move(&session.state, args)?;
        // Looking must not use up the roll that `ai` would get.
        let dice = session.state.dice.clone();
        let (choice, news) = think(session, &player, time, "would play")?;
        session.state.dice = dice;
        let mut steps = match player {
            Player::BuiltIn(strategy) => trace::ai(strategy, &game, choice),
            // The steps of a learner's code are whatever it prints, which is part of the news.
            _ => Vec::new(),
        };
        steps.push(news.trim_end().to_string());
        steps
    } else {
        return Err(args.missing(keys::args_no_subject, keys::args_not_subject));
    };
    let screen = &mut session.screen;
    write!(screen, "{}", board(screen.style(), &game, false, &|_| None))?;
    animate(screen, &steps.iter().map(|step| format!("{step}\n")).collect::<Vec<_>>(), false)
}

/// Prints the frames. A terminal gets them one by one, each `over` the last if it fits the window.
fn animate(screen: &mut Screen, frames: &[String], over: bool) -> CommandResult {
    if !screen.can_redraw() {
        return Ok(write!(screen, "{}", frames.concat())?);
    }
    let (height, width) = terminal::size();
    let fits = |frame: &String| {
        frame.lines().count() < height && frame.lines().all(|line| line.chars().count() < width)
    };
    let over = over && frames.iter().all(fits);
    let pause = (Duration::from_secs(12) / frames.len() as u32)
        .min(Duration::from_millis(if over { 400 } else { 200 }));
    writeln!(screen, "{}", screen.paint("(any key stops)", Tone::Faint))?;
    let keys = Keys::open();
    for (index, frame) in frames.iter().enumerate() {
        if index > 0 {
            keys.wait(pause).map_or_else(check_interrupt, |_| Err(CommandError::Interrupted))?;
            if over {
                // Up by the height of the last frame, and clear from there down.
                write!(screen, "\x1b[{}A\x1b[J", frames[index - 1].lines().count())?;
            }
        }
        let arrows = ["↓", "→", "↑", "←"].iter();
        let painted = arrows.fold(frame.clone(), |frame, arrow| {
            frame.replace(arrow, &screen.paint(arrow, Tone::Good))
        });
        write!(screen, "{painted}")?;
        screen.flush()?;
    }
    Ok(())
}
