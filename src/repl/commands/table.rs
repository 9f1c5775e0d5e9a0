//! Every command. To add one, write its function and give it a row here.

use super::{
    arena, audit, best, check, classic, edit, export, grade, help, init, lesson, play, record,
    solve, spiral, trace, train, trial, watch,
};
use crate::repl::manual::{About, Syntax, USUAL};
use crate::repl::session::Session;
use crate::repl::stop::Stop;
use crate::repl::words::Words;

type Run = fn(&mut Session, &mut Words) -> Result<(), Stop>;

#[rustfmt::skip]
pub static COMMANDS: &[(About, Run)] = &[
    (About {
        name: "new", usage: "[ROWSxCOLS [K]] [vs STRATEGY [first|second]]", is_basic: true,
        group: "Play", summary: "start a game, of any size, against anyone",
        details: "Sides are 3 to 20, and K or more in a row win. K is by default the least of the \
                  rows, the columns and 5. With `vs` the computer answers each move, and `second` \
                  lets it start.",
        examples: &["new 4x5 3 vs engine", "new", "new vs textbook second", "new 15x15"],
        steps: &["1.1", "3.2"], file: "play", ..USUAL
    }, play::new),
    (About {
        name: "place", usage: "CELL | ROW COL", is_basic: true,
        group: "Play", summary: "make a move; the numbers alone do the same",
        details: "Cells are numbered from 1, row by row. Rows and columns count from 1.",
        examples: &["place 5", "place 2 3", "5", "2,3"],
        steps: &["1.3", "1.4", "1.5", "3.4", "3.6"], file: "play", ..USUAL
    }, play::place),
    (About {
        name: "show", usage: "[ascii]", is_basic: true,
        group: "Play", summary: "show the board",
        details: "On a terminal, (X) is the last move and [X] is part of the winning line. `ascii` \
                  draws in the tutorial's style.",
        examples: &["show ascii", "show"],
        steps: &["1.2", "3.3"], file: "play", ..USUAL
    }, play::show),
    (About {
        name: "ai", usage: "[STRATEGY]", is_basic: true,
        group: "Play", summary: "let the computer make the next move",
        details: "`random`, `champion` and `engine` play on any board. `textbook`, `forks`, \
                  `minimax`, `alphabeta` and `menace` play on 3x3. `mine` is your latest move \
                  chooser, and `mine:STEP` the one from that step. The default is the game's \
                  opponent, or else `textbook` on 3x3 and `engine` elsewhere.",
        examples: &["ai minimax", "ai", "ai mine"],
        steps: &["1.7", "3.5", "4.2", "4.3", "4.4", "4.6", "4.7", "5.8"], file: "play", ..USUAL
    }, play::ai),
    (About {
        name: "undo", usage: "",
        group: "Play", summary: "take back a move",
        details: "Against the computer, it goes back to your last turn.",
        examples: &["undo"],
        steps: &["5.2"], file: "play", ..USUAL
    }, play::undo),
    (About {
        name: "redo", usage: "[all]",
        group: "Play", summary: "play a move again that you took back",
        details: "Against the computer, it brings back the answer too. A new move ends the chance.",
        examples: &["redo", "redo all"],
        steps: &["5.2"], file: "play", ..USUAL
    }, play::redo),
    (About {
        name: "moves", usage: "[all|sgf]",
        group: "Play", summary: "list the moves of the game",
        details: "`all` lists every variation that you have tried, and `sgf` prints what `save` \
                  would write.",
        examples: &["moves all", "moves", "moves sgf"],
        steps: &["5.1", "5.4", "5.5"], file: "record", ..USUAL
    }, record::moves),
    (About {
        name: "save", usage: "FILE", syntax: Syntax::Paths,
        group: "Play", summary: "write the game to a file, as SGF",
        details: "A file that is already there is kept, under a name such as game.sgf.1.bak.",
        examples: &["save game.sgf"],
        steps: &["5.4"], file: "record", ..USUAL
    }, record::save),
    (About {
        name: "load", usage: "FILE", syntax: Syntax::Paths,
        group: "Play", summary: "read a game from an SGF file",
        details: "It takes the main line of the first game. A file may have 4 MiB, and variations \
                  may be 1,000 deep. A bad file leaves the game as it was.",
        examples: &["load game.sgf"],
        steps: &["5.1", "5.3", "5.4", "5.6"], file: "record", ..USUAL
    }, record::load),
    (About {
        name: "position", usage: "[ROWS [K]]",
        group: "Play", summary: "print the position, or set one up",
        details: "Rows of X, O and . are joined by /. A position that no game can reach is refused.",
        examples: &["position XO./.X./...", "position", "position XX../OO../..../.... 3"],
        steps: &["3.6"], file: "play", ..USUAL
    }, play::position),
    (About {
        name: "classic", usage: "duel|computer|menu",
        group: "Play", summary: "run one of the three original programs",
        details: "`duel` and `computer` are the textbook's, and `menu` is the tutorial's. They ask \
                  their own questions; answer `quit` to come back early.",
        examples: &["classic duel", "classic computer", "classic menu"],
        steps: &["1.6", "1.8", "3.1", "3.7"], file: "classic", ..USUAL
    }, classic::classic),
    (About {
        name: "spiral", usage: "N|ROWSxCOLS [cw] [at ROW COL]", is_basic: true, pages: true,
        group: "Play", summary: "print a number spiral, or one cell of it",
        details: "It goes down first, or right first with `cw`. Sides are 1 to 10,000, and up to \
                  1,000,000,000 with `at`.",
        examples: &["spiral 5", "spiral 3x7 cw", "spiral 1000000 at 500 500"],
        steps: &["2.3", "2.4", "2.5", "2.6"], file: "spiral", ..USUAL
    }, spiral::spiral),
    (About {
        name: "trace", usage: "spiral N | win | ai [STRATEGY]",
        group: "Look inside", summary: "watch an algorithm work, step by step",
        details: "The game is not changed. N is 1 to 20. On a terminal, any key stops the show.",
        examples: &["trace spiral 4", "trace win", "trace ai alphabeta"],
        steps: &["2.3", "1.3", "3.6", "1.7", "4.1", "4.4"], file: "trace", ..USUAL
    }, trace::trace),
    (About {
        name: "solve", usage: "[ROWSxCOLS [K]] [--time SECONDS]",
        group: "Look inside", summary: "prove who wins with perfect play",
        details: "It solves the current position, or an empty board, of up to 64 cells. The value \
                  is for the side to move, and is `unknown` if the time (10 s by default) runs out.",
        examples: &["solve 5x5 4", "solve", "solve 7x7 5 --time 60"],
        file: "solve", ..USUAL
    }, solve::solve),
    (About {
        name: "analyze", usage: "[--time SECONDS]",
        group: "Look inside", summary: "prove the value of every free cell",
        details: "`best:` lists the cells that keep the value. The limits are those of `solve`.",
        examples: &["analyze --time 30", "analyze"],
        file: "solve", ..USUAL
    }, solve::analyze),
    (About {
        name: "audit", usage: "STRATEGY",
        group: "Look inside", summary: "play every possible 3x3 game against a strategy",
        details: "It counts the results on each side, and shows a shortest loss.",
        examples: &["audit textbook", "audit mine"],
        steps: &["4.5"], file: "audit", ..USUAL
    }, audit::audit),
    (About {
        name: "arena", usage: "A B [GAMES] [--time SECONDS]",
        group: "Look inside", summary: "hold a match between two strategies",
        details: "It plays 100 games by default, on the current board size. Each random opening is \
                  played twice, with the sides swapped. The time is the engine's for each move, \
                  and is 0.1 s by default.",
        examples: &["arena textbook random", "arena engine champion 10 --time 0.5"],
        file: "arena", ..USUAL
    }, arena::arena),
    (About {
        name: "best", usage: "[nim PILE...]",
        group: "Look inside", summary: "get a best move at 3x3, or at Nim",
        details: "One generic search serves both games. Nim has up to 3 piles and 12 sticks.",
        examples: &["best nim 3 4 5", "best"],
        steps: &["5.7"], file: "best", ..USUAL
    }, best::best),
    (About {
        name: "train", usage: "[GAMES]",
        group: "Look inside", summary: "watch MENACE learn, as a chart",
        details: "New matchboxes play themselves, 100,000 times by default. The strategy `menace` \
                  has had that much practice of its own, and `train` does not change it.",
        examples: &["train 30000", "train"],
        steps: &["5.8"], file: "train", ..USUAL
    }, train::train),
    (About {
        name: "exercises", usage: "", pages: true,
        group: "Course", summary: "list the steps, and how far you are",
        details: "Each is `not started`, `failing` or `passed`.",
        examples: &["exercises"],
        file: "check", ..USUAL
    }, check::exercises),
    (About {
        name: "lesson", usage: "[STEP]", is_basic: true, pages: true,
        group: "Course", summary: "read a lesson",
        details: "A STEP is an id such as 1.3, or a name such as win. Without one, a command takes \
                  the step in hand: the last that you used, or else the first that does not pass.",
        examples: &["lesson 1.3", "lesson win", "lesson"],
        file: "lesson", ..USUAL
    }, lesson::lesson),
    (About {
        name: "next", usage: "", is_basic: true, pages: true,
        group: "Course", summary: "move on to the following lesson",
        details: "That step becomes the step in hand.",
        examples: &["next"],
        file: "lesson", ..USUAL
    }, lesson::next),
    (About {
        name: "check", usage: "[STEP|all]", is_basic: true, pages: true,
        group: "Course", summary: "check your file",
        details: "It succeeds only on a pass. `cargo test` runs the same checks.",
        examples: &["check 1.3", "check", "check all"],
        file: "check", ..USUAL
    }, check::check),
    (About {
        name: "watch", usage: "[STEP]", is_basic: true,
        group: "Course", summary: "check on every save",
        details: "It follows the file that you save, and moves on after a pass. The keys are l for \
                  the lesson, h for a hint, s for the list of steps, e to edit, n for the next step \
                  and q to quit.",
        examples: &["watch 1.3", "watch"],
        file: "watch/mod", ..USUAL
    }, watch::watch),
    (About {
        name: "edit", usage: "[STEP]",
        group: "Course", summary: "open your file in your editor",
        details: "The editor is the program that the variable VISUAL names, or else EDITOR.",
        examples: &["edit 1.3", "edit"],
        file: "edit", ..USUAL
    }, edit::edit),
    (About {
        name: "doc", usage: "[NAME]", pages: true,
        group: "Course", summary: "look up one of the course's types or functions",
        details: "It shows how to import it, its signature and its methods. Alone, it lists them all.",
        examples: &["doc Grid", "doc Dice::roll", "doc"],
        file: "lesson", ..USUAL
    }, lesson::doc),
    (About {
        name: "try", usage: "[STEP] [ARGS]", syntax: Syntax::Verbatim,
        group: "Course", summary: "run your code beside the model's",
        details: "Arguments that you leave out come from the current game, or are examples. A game \
                  loop without arguments runs for you to play. With them it runs on that script: \
                  a word is a line, a comma is a space, and `eof` ends it.",
        examples: &["try 1.3 XXX/OO./... X", "try 2.3 6", "try 1.6", "try 1.6 5 5 1"],
        file: "trial", ..USUAL
    }, trial::trial),
    (About {
        name: "hint", usage: "[STEP] [N]", is_basic: true, pages: true,
        group: "Course", summary: "get the next of three hints",
        details: "They go from a nudge to nearly the answer. N picks one.",
        examples: &["hint 1.3 2", "hint"],
        file: "lesson", ..USUAL
    }, lesson::hint),
    (About {
        name: "solution", usage: "STEP", pages: true,
        group: "Course", summary: "show the model answer",
        details: "It is the module that the REPL itself runs, and passes in place of the exercise.",
        examples: &["solution 1.3"],
        file: "lesson", ..USUAL
    }, lesson::solution),
    (About {
        name: "reset", usage: "STEP|CHAPTER|all",
        group: "Course", summary: "start a step again, keeping a backup",
        details: "Your text goes to a new file under backups/. A CHAPTER is a number, such as 2.",
        examples: &["reset 1.3", "reset 2", "reset all"],
        file: "init", ..USUAL
    }, init::reset),
    (About {
        name: "init", usage: "DIR", syntax: Syntax::Paths,
        group: "Course", summary: "write a course folder, or bring one up to date",
        details: "It never touches an exercise that is there. Any other file that it replaces is \
                  first copied to backups/.",
        examples: &["init my-course"],
        file: "init", ..USUAL
    }, init::init),
    (About {
        name: "export", usage: "DIR", syntax: Syntax::Paths,
        group: "Course", summary: "write your game as a cargo package of its own",
        details: "It has your code for each step that passes, and the model answer for the others, \
                  and it does not need arraycade. DIR must be new or empty. `lesson end` goes on \
                  from there.",
        examples: &["export my-game"],
        file: "export", ..USUAL
    }, export::export),
    (About {
        name: "grade", usage: "DIR...", syntax: Syntax::Paths,
        group: "Course", summary: "check students' folders, and print CSV",
        details: "It writes nothing in their folders, but it runs their code with your rights.",
        examples: &["grade class/one class/two"],
        file: "grade", ..USUAL
    }, grade::grade),
    (About {
        name: "help", usage: "[COMMAND|all]", is_basic: true, pages: true,
        group: "Other", summary: "list the commands, or explain one",
        details: "It also names the steps and the source files behind a command.",
        examples: &["help place", "help", "help all"],
        file: "help", ..USUAL
    }, help::help),
    (About {
        name: "quit", usage: "", is_basic: true,
        group: "Other", summary: "leave; so do `exit` and Ctrl-D",
        details: "Ctrl-C stops only the running command.",
        examples: &["quit"],
        file: "table", ..USUAL
    }, |_, words| words.end().and(Err(Stop::Quit))),
];
