//! Calling `rustc`: once for the chapters, and then for each version of a learner's file.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::{Cancel, Error, Part, Step, sources, tame, write_whole};
use crate::platform::process::{end_with_parent, isolate, kill_tree};

const LIBRARY: &str = "libarraycade.rlib";
const GLUE: &str = "check.rs";
const PATIENCE: Duration = Duration::from_secs(120);

fn rustc() -> Command {
    Command::new(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
}

/// The compiler's full version, as it would answer in `folder`.
pub fn version(folder: &Path) -> Result<Vec<u8>, Error> {
    match rustc().arg("-vV").current_dir(folder).stdin(Stdio::null()).output() {
        Ok(output) if output.status.success() => Ok(output.stdout),
        Ok(output) => Err(Error::Setup(format!(
            "`rustc` does not work; mend it with `rustup default stable`. It said: {}",
            String::from_utf8_lossy(&output.stderr).trim()
        ))),
        Err(_) => Err(Error::Setup(
            "this needs the Rust compiler, and `rustc` is not on the PATH; \
             install it from https://rustup.rs and open a new terminal"
                .to_string(),
        )),
    }
}

/// Compiles the chapters and the probes' helpers in `folder`, and returns the library.
pub fn library(folder: &Path, cancel: Cancel) -> Result<Vec<u8>, Error> {
    for (path, text) in sources::all() {
        write_whole(&folder.join(path), text.as_bytes())?;
    }
    let allocator = "#[global_allocator]\nstatic MEMORY: probe::Capped = probe::Capped;\n";
    fs::write(folder.join("src/lib.rs"), format!("{}{allocator}", sources::ROOT))?;
    let flags = [
        "src/lib.rs",
        "--crate-type=rlib",
        "--crate-name=arraycade",
        "-Copt-level=2",
        "-Clto=off",
        "-Cembed-bitcode=no",
    ];
    match run(folder, &flags, cancel)? {
        Ok(_) => Ok(fs::read(folder.join(LIBRARY))?),
        Err(errors) => Err(trouble(&errors)),
    }
}

/// Compiles `source` with its probes into `folder/check`.
///
/// The inner result is the compiler's first warnings, or else what the learner must mend.
pub fn exercise(
    folder: &Path,
    library: &[u8],
    step: &Step,
    source: &str,
    line_numbers: bool,
    cancel: Cancel,
) -> Result<Result<String, String>, Error> {
    let parts = step.parts();
    // The copy has the path of the original, so that rustc's messages point at the learner's file.
    write_whole(&folder.join(step.file()), source.as_bytes())?;
    fs::write(folder.join(LIBRARY), library)?;
    fs::write(folder.join(GLUE), glue(step, &parts))?;

    let library = format!("--extern=arraycade={LIBRARY}");
    // These two warnings are about tidiness, and never about a wrong answer.
    let mut flags = vec![GLUE, &library, "-Adead_code", "-Aunused_imports"];
    if line_numbers {
        flags.push("-Cdebuginfo=line-tables-only");
    } else {
        flags.push("-Cstrip=symbols");
        if step.searches() {
            flags.extend(["-Copt-level=1", "-Ccodegen-units=1"]);
        }
    }
    match run(folder, &flags, cancel)? {
        Ok(log) => {
            let own = messages(&log, "warning").into_iter().filter(|message| !message.is_in_glue());
            Ok(Ok(own.take(2).map(|message| format!("{}\n\n", tame(&message.text, 20))).collect()))
        }
        Err(log) => explain(step, &parts, source, &log).map(Err),
    }
}

/// The child's source. Probe `n`, counting from 0, is line `n + 2`.
fn glue(step: &Step, parts: &[Part]) -> String {
    let file = step.file();
    let mut text = format!(
        "#[path = {file:?}] mod exercise; use arraycade::probe::prelude::*; \
         fn main() {{ arraycade::probe::serve({file:?}, &[\n"
    );
    for part in parts {
        text += &format!("{},\n", part.probe.source.replace('\n', " "));
    }
    text + "]) }\n"
}

/// Runs rustc in `folder`, and returns its messages: as `Err` if it fails.
fn run(folder: &Path, flags: &[&str], cancel: Cancel) -> Result<Result<String, String>, Error> {
    let log = folder.join("errors.txt");
    let mut command = rustc();
    command
        .args(["--edition=2024", "--color=never", "-Coverflow-checks=on"])
        .args(flags)
        .current_dir(folder)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(File::create(&log)?);
    isolate(&mut command);
    end_with_parent(&mut command);
    let mut child = command.spawn()?;
    let start = Instant::now();
    loop {
        if let Some(status) = child.try_wait()? {
            let log = String::from_utf8_lossy(&fs::read(&log)?).into_owned();
            return Ok(if status.success() { Ok(log) } else { Err(log) });
        }
        let late = start.elapsed() > PATIENCE;
        if late || cancel() {
            kill_tree(&mut child);
            return Err(if late {
                trouble("it took more than two minutes")
            } else {
                Error::Cancelled
            });
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// One of rustc's messages, and the `file:line:column` that it points at.
struct Message {
    text: String,
    place: String,
}

impl Message {
    fn is_in_glue(&self) -> bool {
        self.place.starts_with(GLUE)
    }
}

/// The messages that start with `level`, and that point somewhere.
fn messages(log: &str, level: &str) -> Vec<Message> {
    let message = |text: &str| {
        let place = text.split_once("--> ")?.1.lines().next()?.to_string();
        text.starts_with(level).then(|| Message { text: text.to_string(), place })
    };
    log.replace('\r', "").split("\n\n").filter_map(message).collect()
}

/// Errors in the learner's file are shown as they are. Errors in the glue mean a wrong signature.
fn explain(step: &Step, parts: &[Part], source: &str, log: &str) -> Result<String, Error> {
    let file = step.file();
    let (in_glue, own): (Vec<_>, Vec<_>) =
        messages(log, "error").into_iter().partition(Message::is_in_glue);
    if !own.is_empty() {
        let mut text = format!("{file} does not compile. The compiler says:\n");
        text.extend(own.iter().take(3).map(|error| format!("\n{}\n", tame(&error.text, 40))));
        if own.len() > 3 {
            text += &format!(
                "\nAnd {} more. Mend the first, and others often go too.\n",
                own.len() - 3
            );
        }
        return Ok(text);
    }

    let is_missing_symbol = |line: &&str| {
        ["undefined symbol", "undefined reference", "unresolved external"]
            .iter()
            .any(|words| line.to_lowercase().contains(words))
    };
    // The linker names no line, but a function that is declared and not there is the learner's.
    if let Some(line) = log.lines().find(is_missing_symbol) {
        return Ok(format!(
            "{file} calls a function that does not exist. The linker says:\n\n{}",
            tame(line.trim(), 1)
        ));
    }

    let part_at =
        |place: &str| parts.get(place.split(':').nth(1)?.parse::<usize>().ok()?.checked_sub(2)?);
    let Some((error, part)) =
        in_glue.iter().find_map(|error| Some((error, part_at(&error.place)?)))
    else {
        return Err(trouble(log));
    };
    let mut text = format!(
        "the check cannot call `{}`. It needs exactly this, `pub` included:\n\n",
        part.name
    );
    for signature in part.needs.iter().filter_map(|fragment| step.signature(fragment)) {
        text += &format!("    {}\n", signature.replace('\n', "\n    "));
    }
    text.push('\n');
    // A complaint about a `?` is about the probe's own, and would only mislead.
    if let Some(headline) = error.text.lines().next().filter(|line| !line.contains("`?`")) {
        text += &format!("The compiler says: {headline}\n");
    }
    Ok(match source.lines().position(|line| line.contains(&part.needs[0])) {
        Some(index) => format!("{text}Yours is at {file}:{}\n", index + 1),
        None => format!("{text}Add it to {file}\n"),
    })
}

/// A failure that is not the learner's, such as a full disk or a missing linker.
fn trouble(errors: &str) -> Error {
    Error::Setup(format!(
        "rustc failed, and not over the exercise; see that the disk has room and that \
         `cargo build` works. It said:\n{}",
        tame(errors.trim(), 12)
    ))
}
