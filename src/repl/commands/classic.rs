//! `classic`: the original programs, as the chapters retell them.

use super::prelude::*;
use crate::ch3::{Dice, Random};
use crate::repl::dialogue;
use crate::{ch1, ch3};

pub fn classic(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let name = ["duel", "computer", "menu"].into_iter().find(|name| args.take(name));
    let name = name.ok_or_else(|| args.missing(keys::args_no_program, keys::args_not_program))?;
    args.end()?;
    let dice = Dice::new(session.state.dice.roll(1 << 30) as u64);
    dialogue::run(session, |input, output| match name {
        "duel" => ch1::duel(input, output).map(drop),
        "computer" => ch1::versus(input, output, ch1::autosele).map(drop),
        _ => ch3::play(input, output, &mut Random { dice }),
    })
}
