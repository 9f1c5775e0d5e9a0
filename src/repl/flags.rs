//! The program's own flags. They may stand anywhere, and all other arguments are the command.

use std::path::Path;

use lexopt::{Arg, Parser};

use super::args::{fold, quoted};
use super::screen::Color;
use crate::platform::names::argument;

#[derive(Default)]
pub struct Flags {
    pub seed: Option<u64>,
    pub color: Color,
    pub version: bool,
    pub command: Vec<String>,
}

impl Flags {
    pub fn parse(mut parser: Parser) -> Result<Flags, String> {
        let (mut flags, mut help) = (Flags::default(), false);
        let name = parser.bin_name().and_then(|path| Path::new(path).file_name());
        let is_brain = name.is_some_and(|name| name.to_string_lossy().starts_with("pbrain-"));
        let value =
            |parser: &mut Parser| fold(&parser.value().unwrap_or_default().to_string_lossy());
        loop {
            // A command has flags of its own, and `-1` may be an argument, so those go to it whole.
            if !flags.command.is_empty()
                && let Some(mut rest) = parser.try_raw_args()
                && let Some(arg) = rest.next_if(|arg| !is_ours(&arg.to_string_lossy()))
            {
                flags.command.push(argument(&arg));
                continue;
            }
            match parser.next().map_err(|error| error.to_string())? {
                None => break,
                Some(Arg::Value(word)) => flags.command.push(argument(&word)),
                Some(Arg::Long("help") | Arg::Short('h')) => help = true,
                Some(Arg::Long("version") | Arg::Short('V')) => flags.version = true,
                Some(Arg::Long("seed")) => {
                    let seed = value(&mut parser).parse();
                    flags.seed =
                        Some(seed.map_err(|_| "--seed needs a whole number, as in `--seed 7`")?);
                }
                Some(Arg::Long("color" | "colour")) => {
                    flags.color = match &*value(&mut parser) {
                        "auto" => Color::Auto,
                        "always" => Color::Always,
                        "never" => Color::Never,
                        _ => return Err("--color needs `auto`, `always` or `never`".to_string()),
                    }
                }
                Some(Arg::Long(name)) => return Err(unknown(&format!("--{name}"))),
                Some(Arg::Short(letter)) => return Err(unknown(&format!("-{letter}"))),
            }
        }
        // Piskvork gives a brain no arguments, and knows one by its name.
        if flags.command.is_empty() && is_brain {
            flags.command.push("gomocup".to_string());
        }
        if help {
            flags.command.truncate(1);
            flags.command.insert(0, "help".to_string());
        }
        Ok(flags)
    }
}

fn is_ours(arg: &str) -> bool {
    let name = arg.split('=').next().unwrap_or(arg);
    ["--", "--seed", "--color", "--colour", "--help", "-h", "--version", "-V"].contains(&name)
}

fn unknown(flag: &str) -> String {
    format!(
        "there is no flag {}; the flags are --seed, --color, --help and --version",
        quoted(flag)
    )
}
