//! The table of commands. It drives parsing, help and completion.

use super::command::{Command, Group, Syntax};
use super::prelude::*;
use super::{
    arena, audit, best, check, classic, edit, export, gomocup, grade, help, init, lesson, play,
    quiz, record, review, solve, spiral, table, tournament, trace, train, trial, watch,
};
use crate::course::api;
use crate::course::syllabus::{Term, search_key};
use crate::message::language;
use crate::play::player::Player;
use crate::repl::args::{closest, normalize};

/// A row of the table: the command's function, its name, its usage, some examples, and then the
/// fields of [`Command`] that do not have their default value.
macro_rules! command {
    ($file:ident::$run:ident, $name:expr, $usage:expr, $examples:expr $(, $field:ident: $value:expr)*) => {
        Command {
            run: $file::$run,
            file: stringify!($file),
            name: $name,
            usage: $usage,
            examples: &$examples,
            $($field: $value,)*
            ..Command::DEFAULT
        }
    };
}

#[rustfmt::skip]
static GROUPS: &[Group] = &[
    (keys::help_group_play, &[
        command!(play::new, "new", "[ROWSxCOLS [K]] [vs STRATEGY [first|second]] [--time SECONDS]",
            ["new 4x5 3 vs engine", "new", "new vs textbook second", "new 15x15 vs easy"],
            is_basic: true, steps: &["1.1", "3.2"]),
        command!(play::place, "place", "CELL | ROW COL",
            ["place 5", "place 2 3", "5", "2,3"],
            is_basic: true, steps: &["1.3", "1.4", "1.5", "3.4", "3.6"]),
        command!(play::show, "show", "[ascii]",
            ["show ascii", "show"],
            is_basic: true, steps: &["1.2", "3.3"]),
        command!(play::ai, "ai", "[STRATEGY] [--time SECONDS]",
            ["ai minimax", "ai", "ai mine", "ai engine --time 5", "ai file:ada.rs"],
            is_basic: true, steps: &["1.7", "3.5", "4.2", "4.3", "4.4", "4.6", "4.7", "5.8"]),
        command!(play::undo, "undo", "",
            ["undo"],
            steps: &["5.2"]),
        command!(play::redo, "redo", "[all]",
            ["redo", "redo all"],
            steps: &["5.2"]),
        command!(record::moves, "moves", "[all|sgf]",
            ["moves all", "moves", "moves sgf"],
            steps: &["5.1", "5.4", "5.5"]),
        command!(record::save, "save", "FILE",
            ["save game.sgf"],
            syntax: Syntax::Paths, steps: &["5.4"]),
        command!(record::load, "load", "FILE|--loss",
            ["load game.sgf", "load --loss"],
            syntax: Syntax::Paths, steps: &["5.1", "5.3", "5.4", "5.6"]),
        command!(play::position, "position", "[ROWS [K]]",
            ["position XO./.X./...", "position", "position XX../OO../..../.... 3"],
            steps: &["3.6"]),
        command!(classic::classic, "classic", "duel|computer|menu",
            ["classic duel", "classic computer", "classic menu"],
            steps: &["1.6", "1.8", "3.1", "3.7"]),
        command!(spiral::spiral, "spiral", "N|ROWSxCOLS [cw] [at ROW COL]",
            ["spiral 5", "spiral 3x7 cw", "spiral 1000000 at 500 500"],
            is_basic: true, is_paged: true, steps: &["2.3", "2.4", "2.5", "2.6"]),
    ]),
    (keys::help_group_inside, &[
        command!(trace::trace, "trace", "[STEP] [ARGS] | FILE.rs | spiral N | win | ai [STRATEGY]",
            ["trace 1.3", "trace 2.3 4", "trace hello.rs", "trace spiral 4", "trace win",
             "trace ai alphabeta"],
            syntax: Syntax::Verbatim, steps: &["2.3", "1.3", "3.6", "1.7", "4.1", "4.4"]),
        command!(solve::solve, "solve", "[ROWSxCOLS [K]] [--time SECONDS]",
            ["solve 5x5 4", "solve", "solve 7x7 5 --time 60"],
            uses_engine: true),
        command!(solve::analyze, "analyze", "[--time SECONDS]",
            ["analyze --time 30", "analyze"],
            uses_engine: true),
        command!(review::review, "review", "[FILE|--loss] [--time SECONDS]",
            ["review game.sgf", "review", "review --loss --time 30"],
            syntax: Syntax::Paths, is_paged: true, uses_engine: true),
        command!(audit::audit, "audit", "STRATEGY",
            ["audit textbook", "audit mine"],
            steps: &["4.5"]),
        command!(arena::arena, "arena", "A B [GAMES] [--time SECONDS] [--save DIR] [--threads N]",
            ["arena textbook random", "arena engine champion 10 --time 0.5",
             "arena mine file:ada.rs --save games", "arena exec:./pbrain-mine easy 20"],
            steps: &["6.3", "6.6"]),
        command!(best::best, "best", "[nim PILE...]",
            ["best nim 3 4 5", "best"],
            steps: &["5.7"]),
        command!(train::train, "train", "[GAMES]",
            ["train 30000", "train"],
            steps: &["5.8"]),
    ]),
    (keys::help_group_course, &[
        command!(check::exercises, "exercises", "",
            ["exercises"],
            is_paged: true),
        command!(lesson::lesson, "lesson", "[STEP] [examples]",
            ["lesson 1.3", "lesson win", "lesson", "lesson 1.3 examples"],
            is_basic: true, is_paged: true),
        command!(quiz::quiz, "quiz", "[STEP]",
            ["quiz 1.3", "quiz 2", "quiz"]),
        command!(lesson::next, "next", "",
            ["next"],
            is_basic: true, is_paged: true),
        command!(check::check, "check", "[STEP|all]",
            ["check 1.3", "check", "check all", "check 1.1-1.4,2"],
            is_basic: true, is_paged: true),
        command!(watch::watch, "watch", "[STEP]",
            ["watch 1.3", "watch"],
            is_basic: true),
        command!(edit::edit, "edit", "[STEP]",
            ["edit 1.3", "edit"]),
        command!(lesson::doc, "doc", "[NAME]",
            ["doc Grid", "doc Option", "doc closure", "doc Dice::roll", "doc"],
            is_paged: true),
        command!(trial::trial, "try", "[STEP] [ARGS] | FILE.rs",
            ["try 1.3 XXX/OO./... X", "try 2.3 6", "try 1.6", "try 1.6 5 5 1", "try hello.rs"],
            syntax: Syntax::Verbatim),
        command!(lesson::hint, "hint", "[STEP] [N]",
            ["hint 1.3 2", "hint"],
            is_basic: true, is_paged: true),
        command!(lesson::solution, "solution", "STEP [shuffled]",
            ["solution 1.3", "solution 1.3 shuffled"],
            is_paged: true),
        command!(init::reset, "reset", "STEP|CHAPTER|all",
            ["reset 1.3", "reset 2", "reset all"]),
        command!(init::init, "init", "DIR [--lang LANGUAGE]", ["init my-course", "init my-course --lang zh"],
            syntax: Syntax::Paths),
        command!(export::export, "export", "DIR",
            ["export my-game"],
            syntax: Syntax::Paths),
    ]),
    (keys::help_group_teaching, &[
        command!(grade::grade, "grade",
            "DIR... [--steps LIST] [--format FORMAT] [--output FILE] [--feedback DIR] [--unconfined]",
            ["grade class/*", "grade class/* --steps 1.1-1.4,2 --feedback week-2",
             "grade class/* --format summary", "grade class/* --format excel --output marks.csv"],
            syntax: Syntax::Paths),
        command!(tournament::tournament, "tournament", "DIR... [--games N] [--board SIZE] [--unconfined]",
            ["tournament class/*", "tournament class/* --games 10 --board 11x11"],
            syntax: Syntax::Paths, steps: &["4.7"]),
    ]),
    (keys::help_group_other, &[
        command!(gomocup::gomocup, "gomocup", "[STRATEGY]",
            ["gomocup hard", "gomocup"],
            uses_engine: true, steps: &["6.7"]),
        command!(table::help, "help", "[COMMAND|all]",
            ["help place", "help", "help all"],
            is_basic: true, is_paged: true),
        command!(table::quit, "quit", "",
            ["quit"],
            is_basic: true),
    ]),
];

fn commands() -> impl Iterator<Item = &'static Command> {
    GROUPS.iter().flat_map(|(_, commands)| *commands)
}

pub fn names() -> Vec<String> {
    commands().map(|command| command.name.to_string()).collect()
}

/// The command of this name, however it is typed.
pub fn find(word: &str) -> Result<&'static Command, Message> {
    let normalized = normalize(word);
    let name = match normalized.as_str() {
        "exit" => "quit",
        "analyse" => "analyze",
        "?" => "help",
        name => name,
    };
    commands().find(|command| command.name == name).ok_or_else(|| match closest(name, &names()) {
        Some(name) => message!(repl_misspelt_command { word: quoted(word), name }),
        None => message!(repl_unknown_command { word: quoted(word) }),
    })
}

/// The fixed words that may follow a command's name.
pub fn keywords(command: &Command) -> Vec<String> {
    let mut words = Vec::new();
    for word in command.usage.split([' ', '[', ']', '|']) {
        match word {
            "STEP" => {
                for step in STEPS.iter() {
                    words.extend([step.id.into(), step.name.into()]);
                }
            }
            "STRATEGY" | "A" => words.extend(Player::all().iter().map(Player::to_string)),
            "NAME" => {
                words.extend(api::items().iter().map(|item| item.name.to_lowercase()));
                for term in Term::all() {
                    words.extend(term.names_in(language()).concat().into_iter().map(search_key));
                }
            }
            "COMMAND" => words.extend(names()),
            _ if word.trim_start_matches('-').starts_with(char::is_lowercase) => {
                words.push(word.into())
            }
            _ => {}
        }
    }
    words
}

fn help(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let wants_all = args.take("all");
    let command = args.next().as_deref().map(find).transpose()?;
    args.end()?;
    match command {
        Some(command) => help::explain(&mut session.screen, command),
        None => help::list(session, GROUPS, wants_all),
    }
}

fn quit(_: &mut Session, args: &mut CommandArgs) -> CommandResult {
    args.end()?;
    Err(CommandError::Quit)
}
