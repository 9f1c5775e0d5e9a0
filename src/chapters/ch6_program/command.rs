//! Step 6.4: `spiral` as a command of its own.
//!
//! `main` only connects `run` to the outside world, so a test can call `run`
//! without a shell.

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

use arraycade::ch2::{Spiral, print, rectangle};

const USAGE: &str = "usage: spiral N|ROWSxCOLS [cw]";
const LONGEST_SIDE: usize = 100;

fn main() -> ExitCode {
    // `env::args()` would panic on an argument that is not Unicode.
    let args: Vec<String> = env::args_os()
        .skip(1)
        .map(|arg| arg.to_string_lossy().into_owned())
        .collect();
    let words: Vec<&str> = args.iter().map(|arg| arg.as_str()).collect();
    match run(&words, &mut io::stdout(), &mut io::stderr()) {
        Ok(code) => ExitCode::from(code),
        // The output was closed, or the disk is full.
        Err(_) => ExitCode::FAILURE,
    }
}

/// Does what `words` ask for, and returns the exit code.
pub fn run(
    words: &[&str],
    stdout: &mut impl Write,
    stderr: &mut impl Write,
) -> io::Result<u8> {
    if words == ["--help"] {
        writeln!(stdout, "{USAGE}")?;
        return Ok(0);
    }
    match parse(words) {
        Ok(spiral) => {
            write!(stdout, "{}", print(&rectangle(spiral)))?;
            Ok(0)
        }
        Err(why) => {
            writeln!(stderr, "error: {why}\n{USAGE}")?;
            Ok(2)
        }
    }
}

fn parse(words: &[&str]) -> Result<Spiral, String> {
    let (size, clockwise) = match words {
        [] => return Err("the size is missing".to_string()),
        [size] => (size, false),
        [size, "cw"] => (size, true),
        _ => return Err("only `cw` may follow the size".to_string()),
    };
    let (rows, cols) = size.split_once('x').unwrap_or((size, size));
    Ok(Spiral { rows: side(rows)?, cols: side(cols)?, clockwise })
}

fn side(text: &str) -> Result<usize, String> {
    match text.parse() {
        Ok(side) if (1..=LONGEST_SIDE).contains(&side) => Ok(side),
        _ => Err(format!("`{text}` is not a number from 1 to {LONGEST_SIDE}")),
    }
}
