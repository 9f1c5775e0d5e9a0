//! `audit`.

use std::io::Write;
use std::time::Duration;

use super::arguments;
use super::prelude::*;
use crate::boards::{board_text, to_grid};
use crate::ch1::{Board, Mark};
use crate::play::audit::{self, Blunder};
use crate::play::seat::Seat;
use crate::play::{Game, Shape};
use crate::repl::progress::Progress;
use crate::text::report::printed;

pub fn audit(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let player = arguments::player(args)?;
    args.end()?;
    let (progress, dice) =
        (Progress::new(message!(busy_auditing { player })), session.state.dice.clone());
    let cancel = || progress.tick();
    let mut table = session.table(Duration::from_secs(1), &cancel);
    table.allowance.repeats = true;
    let seat = Seat::new(&player, Shape::CLASSIC)?;
    if seat.rolls_dice() {
        let name = seat.player();
        return Err(format!(
            "`{name}` plays by chance, so it has no fixed set of games; try `arena {name} textbook`"
        )
        .into());
    }
    let mut choose = |board: &Board| -> CommandResult<usize> {
        let choice = table.choose(&seat, &Game::at(&to_grid(board), None)?)?;
        Ok(Shape::CLASSIC.number(choice.cell))
    };
    let results = [
        (Mark::X, audit::audit(Mark::X, &mut choose)?),
        (Mark::O, audit::audit(Mark::O, &mut choose)?),
    ];
    let printed = printed(&table.printed);
    drop(progress);
    // Looking must not use up the rolls that a game would get.
    session.state.dice = dice;

    let screen = &mut session.screen;
    writeln!(screen, "{printed}Every game against {}:", seat.player())?;
    for (mark, audit::Audit { won, drawn, lost, .. }) in &results {
        writeln!(
            screen,
            "as {mark}: {} games, {won} won, {drawn} drawn, {lost} lost",
            won + drawn + lost
        )?;
    }
    let losses =
        results.iter().filter_map(|(mark, audit)| Some((*mark, audit.shortest_loss.as_ref()?)));
    let Some((mark, game)) = losses.min_by_key(|(_, game)| game.len()) else {
        return Ok(writeln!(screen, "Nobody can beat {}.", seat.player())?);
    };
    let spaced =
        |cells: &[usize], gap| cells.iter().map(usize::to_string).collect::<Vec<_>>().join(gap);
    writeln!(screen, "A shortest loss, as {mark}: {}", spaced(game, " "))?;
    if let Some(Blunder { number, before, played, safe }) = audit::blunder(game, mark) {
        writeln!(
            screen,
            "Move {number} throws it away: {mark} takes {played}, and needed {}.",
            spaced(&safe, " or ")
        )?;
        writeln!(screen, "See it yourself:  position {}   then   analyze", board_text(&before))?;
    }
    Ok(())
}
