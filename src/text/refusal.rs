//! Why a player made no move, and what to do.

use super::mentor;
use super::report::{Wording, crash, printed};
use super::style::Style;
use crate::course::judge::{Finding, JudgeError, Report};
use crate::course::mentor::Advice;
use crate::course::syllabus::Step;
use crate::message::{Message, keys, sanitize};
use crate::play::error::{BadMove, PlayError};
use crate::play::player::{ChooserCode, Player};

pub fn refusal(error: PlayError) -> Message {
    match error {
        PlayError::Refused(why) => why,
        PlayError::CannotRun(_, step, _, finding) if matches!(*finding, Finding::NotStarted) => {
            message!(player_not_started { step, id: step.id })
        }
        PlayError::CannotRun(player, step, source, finding) => {
            let lines =
                mentor::lines(step, &source, &Advice::bare(step, &source, Report::from(*finding)));
            let why = with_file_name(&Style::PLAIN.render(&lines), step, &player);
            match player {
                Player::File(_) => message!(player_file_cannot_run { player, step, why }),
                _ => message!(player_own_cannot_run { step, why }),
            }
        }
        PlayError::NoMove(bad) => {
            let BadMove { code, function, args, answer } = &*bad;
            let ChooserCode { name, step, .. } = &**code;
            let fault = with_file_name(&fault(&bad), step, name);
            let command = format!("try {} {args}", step.id);
            match name {
                Player::File(_) => message!(player_file_no_move { name, function, fault, command }),
                _ => {
                    let printed = printed(&answer.printed);
                    message!(player_own_no_move { function, id: step.id, fault, printed, command })
                }
            }
        }
        PlayError::Program(player, fault) if fault.key == keys::brain_hangs => {
            message!(brain_too_slow { player, fault })
        }
        PlayError::Program(player, fault) => message!(brain_no_move { player, fault }),
        PlayError::Judge(JudgeError::Machine(why)) => why,
        PlayError::Judge(JudgeError::Cancelled) => message!(judge_cancelled),
    }
}

/// What a chooser did in place of a move.
pub fn fault(BadMove { code, answer, .. }: &BadMove) -> String {
    match &answer.result {
        Err(why) => crash(why, &code.source),
        Ok(value) => {
            let value = sanitize(&Wording::of(code.step).show(value), 1);
            message!(player_not_a_free_cell { value }).to_string()
        }
    }
}

/// Every answer is compiled under its exercise's name. This gives a file its own name back.
fn with_file_name(text: &str, step: &Step, player: &Player) -> String {
    match player {
        Player::File(path) => text.trim_end().replace(&step.file(), &sanitize(path, 1)),
        _ => text.trim_end().to_string(),
    }
}
