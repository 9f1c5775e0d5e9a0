//! The program's own flags. They may stand anywhere, and all other arguments are the command.

use std::ffi::OsString;

use super::screen::Color;
use super::words::{fold, quoted};

#[derive(Default)]
pub struct Flags {
    pub seed: Option<u64>,
    pub color: Color,
    pub version: bool,
    pub command: Vec<String>,
}

impl Flags {
    pub fn parse(args: impl Iterator<Item = OsString>) -> Result<Flags, String> {
        let mut args = args.map(|arg| arg.to_string_lossy().into_owned());
        let mut flags = Flags::default();
        let mut help = false;
        while let Some(arg) = args.next() {
            let (name, attached) =
                arg.split_once('=').map_or((&*arg, None), |(name, value)| (name, Some(value)));
            let mut value =
                || fold(&attached.map(str::to_string).or_else(|| args.next()).unwrap_or_default());
            match name {
                "--seed" => {
                    let seed = value()
                        .parse()
                        .map_err(|_| "--seed needs a whole number, as in `--seed 7`")?;
                    flags.seed = Some(seed);
                }
                "--color" | "--colour" => {
                    flags.color = match &*value() {
                        "auto" => Color::Auto,
                        "always" => Color::Always,
                        "never" => Color::Never,
                        _ => return Err("--color needs `auto`, `always` or `never`".to_string()),
                    }
                }
                "--help" | "-h" => help = true,
                "--version" | "-V" => flags.version = true,
                "--" => flags.command.extend(args.by_ref()),
                _ if name.starts_with('-') && flags.command.is_empty() => {
                    return Err(format!(
                        "there is no flag {}; the flags are --seed, --color, --help and --version",
                        quoted(name)
                    ));
                }
                _ => flags.command.push(arg),
            }
        }
        if help {
            flags.command.truncate(1);
            flags.command.insert(0, "help".to_string());
        }
        Ok(flags)
    }
}
