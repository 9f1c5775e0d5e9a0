//! The commands of the course, and the few others.

use super::row::Row;
use crate::repl::commands::{
    check, edit, export, gomocup, grade, help, init, lesson, trial, watch,
};
use crate::repl::error::CommandError;
use crate::repl::manual::{About, DEFAULT, Syntax};

#[rustfmt::skip]
pub static ROWS: &[Row] = &[
    (About {
        name: "exercises", usage: "", pages: true,
        group: "Course", summary: "list the steps, and how far you are",
        details: "Each is `not started`, `failing` or `passed`.",
        examples: &["exercises"],
        file: "check", ..DEFAULT
    }, check::exercises),
    (About {
        name: "lesson", usage: "[STEP]", is_basic: true, pages: true,
        group: "Course", summary: "read a lesson",
        details: "A STEP is an id such as 1.3, or a name such as win. Without one, a command takes \
                  the step in hand: the last that you used, or else the first that does not pass.",
        examples: &["lesson 1.3", "lesson win", "lesson"],
        file: "lesson", ..DEFAULT
    }, lesson::lesson),
    (About {
        name: "next", usage: "", is_basic: true, pages: true,
        group: "Course", summary: "move on to the following lesson",
        details: "That step becomes the step in hand.",
        examples: &["next"],
        file: "lesson", ..DEFAULT
    }, lesson::next),
    (About {
        name: "check", usage: "[STEP|all]", is_basic: true, pages: true,
        group: "Course", summary: "check your file",
        details: "It succeeds only on a pass. `cargo test` runs the same checks. It also takes \
                  chapters and ranges.",
        examples: &["check 1.3", "check", "check all", "check 1.1-1.4,2"],
        file: "check", ..DEFAULT
    }, check::check),
    (About {
        name: "watch", usage: "[STEP]", is_basic: true,
        group: "Course", summary: "check on every save",
        details: "It follows the file that you save, and moves on after a pass. The keys are l for \
                  the lesson, h for a hint, s for the list of steps, e to edit, n for the next step \
                  and q to quit.",
        examples: &["watch 1.3", "watch"],
        file: "watch/mod", ..DEFAULT
    }, watch::watch),
    (About {
        name: "edit", usage: "[STEP]",
        group: "Course", summary: "open your file in your editor",
        details: "The editor is the program that the variable VISUAL names, or else EDITOR.",
        examples: &["edit 1.3", "edit"],
        file: "edit", ..DEFAULT
    }, edit::edit),
    (About {
        name: "doc", usage: "[NAME]", pages: true,
        group: "Course", summary: "look up one of the course's types or functions",
        details: "It shows how to import it, its signature and its methods. Alone, it lists them all.",
        examples: &["doc Grid", "doc Dice::roll", "doc"],
        file: "lesson", ..DEFAULT
    }, lesson::doc),
    (About {
        name: "try", usage: "[STEP] [ARGS]", syntax: Syntax::Verbatim,
        group: "Course", summary: "run your code beside the model's",
        details: "Arguments that you leave out come from the current game, or are examples. A game \
                  loop without arguments runs for you to play. With them it runs on that script: \
                  a word is a line, a comma is a space, and `eof` ends it.",
        examples: &["try 1.3 XXX/OO./... X", "try 2.3 6", "try 1.6", "try 1.6 5 5 1"],
        file: "trial", ..DEFAULT
    }, trial::trial),
    (About {
        name: "hint", usage: "[STEP] [N]", is_basic: true, pages: true,
        group: "Course", summary: "get the next of three hints",
        details: "They go from a nudge to nearly the answer. N picks one.",
        examples: &["hint 1.3 2", "hint"],
        file: "lesson", ..DEFAULT
    }, lesson::hint),
    (About {
        name: "solution", usage: "STEP", pages: true,
        group: "Course", summary: "show the model answer",
        details: "It is the module that the REPL itself runs, and passes in place of the exercise.",
        examples: &["solution 1.3"],
        file: "lesson", ..DEFAULT
    }, lesson::solution),
    (About {
        name: "reset", usage: "STEP|CHAPTER|all",
        group: "Course", summary: "start a step again, keeping a backup",
        details: "Your text goes to a new file under backups/. A CHAPTER is a number, such as 2.",
        examples: &["reset 1.3", "reset 2", "reset all"],
        file: "init", ..DEFAULT
    }, init::reset),
    (About {
        name: "init", usage: "DIR", syntax: Syntax::Paths,
        group: "Course", summary: "write a course folder, or bring one up to date",
        details: "It never touches an exercise that is there. Any other file that it replaces is \
                  first copied to backups/.",
        examples: &["init my-course"],
        file: "init", ..DEFAULT
    }, init::init),
    (About {
        name: "export", usage: "DIR", syntax: Syntax::Paths,
        group: "Course", summary: "write your game as a cargo package of its own",
        details: "It has your code for each step that passes, and the model answer for the others, \
                  and it does not need arraycade. DIR must be new or empty. `lesson end` goes on \
                  from there.",
        examples: &["export my-game"],
        file: "export", ..DEFAULT
    }, export::export),
    (About {
        name: "grade", syntax: Syntax::Paths,
        usage: "DIR... [--steps LIST] [--format FORMAT] [--output FILE] [--feedback DIR]",
        group: "Teaching", summary: "check students' work, and print CSV",
        details: "Each DIR is one student's folder or zip, and may have wildcards. --steps takes \
                  steps, chapters and ranges, and adds a total. FORMAT is csv, excel, json, or \
                  summary for the class's commonest mistakes. --feedback writes a file for each \
                  student. It writes nothing in their folders, but it runs their code with your \
                  rights.",
        examples: &["grade class/*", "grade class/* --steps 1.1-1.4,2 --feedback week-2",
                    "grade class/* --format summary", "grade class/* --format excel --output marks.csv"],
        file: "grade", ..DEFAULT
    }, grade::grade),
    (About {
        name: "tournament", usage: "DIR... [--games N] [--board SIZE]", syntax: Syntax::Paths,
        group: "Teaching", summary: "rank students' champions",
        details: "Each student's step 4.7 plays 4 games against each other's, on 15x15. A broken \
                  one forfeits. It runs their code with your rights.",
        examples: &["tournament class/*", "tournament class/* --games 10 --board 11x11"],
        steps: &["4.7"], file: "grade", ..DEFAULT
    }, grade::tournament),
    (About {
        name: "gomocup", usage: "[STRATEGY]", syntax: Syntax::Players,
        group: "Other", summary: "play for a Gomocup manager, such as Piskvork",
        details: "It answers the protocol on stdin and stdout, with `engine` by default, and keeps \
                  to the manager's time and memory. A copy of this program whose name starts with \
                  `pbrain-` does the same without arguments.",
        examples: &["gomocup hard", "gomocup"],
        steps: &["6.7"], file: "gomocup", ..DEFAULT
    }, gomocup::gomocup),
    (About {
        name: "help", usage: "[COMMAND|all]", is_basic: true, pages: true,
        group: "Other", summary: "list the commands, or explain one",
        details: "It also names the steps and the source files behind a command.",
        examples: &["help place", "help", "help all"],
        file: "help", ..DEFAULT
    }, help::help),
    (About {
        name: "quit", usage: "", is_basic: true,
        group: "Other", summary: "leave; so do `exit` and Ctrl-D",
        details: "Ctrl-C stops only the running command.",
        examples: &["quit"],
        file: "table/course", ..DEFAULT
    }, |_, args| args.end().and(Err(CommandError::Quit))),
];
