//! `audit`.

use std::time::Duration;

use super::prelude::*;
use crate::boards::to_grid;
use crate::ch1::{Board, Mark};
use crate::message::join;
use crate::play::{Game, Shape, audit};
use crate::text::report::printed;

pub fn audit(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let player = args.player()?;
    args.end()?;
    let player = player.load(Shape::CLASSIC)?;
    refuse_if(player.rolls_dice(), message!(audit_by_chance { player }))?;
    let cancel = busy(message!(busy_auditing { player }));
    let style = session.screen.style();
    let dice = session.state.dice.clone();
    let mut referee = session.referee(Duration::from_secs(1), &cancel);
    referee.allowance.repeats = true;
    let mut choose = |board: &Board| {
        let game = Game::at(&to_grid(board), None).expect("the audit plays legal moves");
        Ok(Shape::CLASSIC.number(referee.choose(&player, &game)?.cell))
    };
    let mut lines = vec![message!(audit_title { player }).to_string()];
    let mut losses = Vec::new();
    for mark in [Mark::X, Mark::O] {
        let (score, loss) = audit::audit(mark, &mut choose)?;
        let games: usize = score.counts().iter().sum();
        lines.push(style.fixed(message!(audit_score { mark, games, score })));
        losses.extend(loss.map(|game| (mark, game)));
    }
    match losses.into_iter().min_by_key(|(_, game)| game.len()) {
        None => lines.push(message!(audit_unbeatable { player }).to_string()),
        Some((mark, game)) => {
            lines.push(message!(audit_shortest_loss { mark, cells: join(&game, " ") }).to_string());
            lines.extend(audit::blunder(&game, mark).as_ref().map(Message::to_string));
        }
    }
    let text = printed(&referee.printed) + &join(lines, "\n");
    // An audit must not use up the rolls that a game would get.
    session.state.dice = dice;
    session.screen.println(text)
}
