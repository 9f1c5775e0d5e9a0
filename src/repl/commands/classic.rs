//! `classic`: the original programs, as the chapters retell them.

use std::cell::RefCell;
use std::io::{self, BufReader, Read, Write};

use super::prelude::*;
use crate::ch3::{Dice, Random};
use crate::repl::session::MAX_LINE_LENGTH;
use crate::{ch1, ch3};

pub fn classic(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let name = ["duel", "computer", "menu"].into_iter().find(|name| args.take(name));
    let name = name.ok_or_else(|| args.missing(keys::args_no_program, keys::args_not_program))?;
    args.end()?;
    let dice = Dice::new(session.state.dice.roll(1 << 30) as u64);
    let session = RefCell::new(session);
    // Each read brings a whole answer, which may have grown by being put in lower case.
    let input = &mut BufReader::with_capacity(2 * MAX_LINE_LENGTH, Console(&session));
    let output = &mut Console(&session);
    let result = match name {
        "duel" => ch1::duel(input, output).map(drop),
        "computer" => ch1::versus(input, output, ch1::autosele).map(drop),
        _ => ch3::play(input, output, &mut Random { dice }),
    };
    session.borrow_mut().screen.end_line();
    Ok(result?)
}

/// The session as a program's input or output.
struct Console<'a>(&'a RefCell<&'a mut Session>);

impl Write for Console<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().screen.write(bytes)
    }

    /// A question must stay unwritten, to become the prompt of the next read.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Read for Console<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.borrow_mut().read_answer().map_err(io::Error::other)?.as_bytes().read(buffer)
    }
}
