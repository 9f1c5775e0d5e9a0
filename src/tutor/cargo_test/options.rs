//! The arguments that `cargo test` passes on, and which tests they select.

use std::ffi::OsString;

use crate::course::syllabus::Step;

#[derive(Default)]
pub struct TestOptions {
    pub filters: Vec<String>,
    skips: Vec<String>,
    exact: bool,
    pub list: bool,
    pub only_ignored: bool,
    pub shows_output: bool,
    pub help: bool,
    pub language: Option<String>,
}

impl TestOptions {
    pub fn parse(args: impl Iterator<Item = OsString>) -> TestOptions {
        let mut args = args.map(|arg| arg.to_string_lossy().into_owned());
        let mut options = TestOptions::default();
        while let Some(arg) = args.next() {
            let (name, attached) = arg.split_once('=').unzip();
            let mut value = || attached.map(str::to_string).or_else(|| args.next());
            match name.unwrap_or(&arg) {
                "--list" => options.list = true,
                "--exact" => options.exact = true,
                "--ignored" => options.only_ignored = true,
                "--nocapture" | "--no-capture" | "--show-output" => options.shows_output = true,
                "--help" | "-h" => options.help = true,
                "--lang" => options.language = Some(value().unwrap_or_default()),
                "--skip" => options.skips.extend(value()),
                "--format" | "--color" | "--test-threads" | "--logfile" | "-Z" => drop(value()),
                flag if flag.starts_with('-') => {}
                _ => options.filters.push(arg),
            }
        }
        options
    }

    pub fn selects_step(&self, step: &Step) -> bool {
        self.selects(&|filter| self.names_step(filter, step))
    }

    /// Whether the test of this name is selected, by the rules of Rust's own test runner.
    pub fn selects_test(&self, name: &str) -> bool {
        self.selects(&|filter| if self.exact { name == filter } else { name.contains(filter) })
    }

    /// The filters that ask for an exercise by its id, as `ex1_3` and `1.3` do.
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.filters.iter().filter(|filter| {
            let name = filter.rsplit(['/', '\\']).next().unwrap_or_default();
            name.to_lowercase().trim_start_matches("ex").starts_with(is_digit)
        })
    }

    /// Whether `filter` is a piece of the step's path that does not stop in the middle of a number.
    pub fn names_step(&self, filter: &str, step: &Step) -> bool {
        let mut piece = filter.to_lowercase().replace('\\', "/").replace("./", "");
        if self.exact {
            return piece == step.id || piece == step.stem();
        } else if piece.starts_with(is_digit) {
            piece = format!("ex{}", piece.replace('.', "_"));
        }
        step.file()
            .split(&piece)
            .skip(1)
            .any(|rest| !(piece.ends_with(is_digit) && rest.starts_with(is_digit)))
    }

    fn selects(&self, fits: &dyn Fn(&String) -> bool) -> bool {
        (self.filters.is_empty() || self.filters.iter().any(fits)) && !self.skips.iter().any(fits)
    }
}

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}
